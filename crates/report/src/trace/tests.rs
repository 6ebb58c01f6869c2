//! Traces a strategy that is not in the catalogue, as a user might write it.

use nqueens_core::{Grid, Info, Observer, Problem, Runner, Search, Stop};

use super::{Ending, Format, Options, record};
use crate::square_names::SquareNames;

/// Places three queens, and rejects 3,2 after its look-ups. The queen on 0,2 attacks that square along its column,
/// and the one on 1,4 along its `/`. The one on 2,0 does not attack it.
struct LooksUp(&'static [(&'static str, i64)]);

impl Search for LooksUp {
    const INFO: Info = Info::new("looks-up", "").remembers(&[
        ("by row", "row", ""),
        ("by column", "column", ""),
        ("up", "rising", ""),
        ("down", "falling", ""),
        ("plain", "", ""),
    ]);

    fn search(&self, _: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        for (row, col) in [(0, 2), (1, 4), (2, 0)] {
            observer.place(row, col)?;
        }
        for &(name, key) in self.0 {
            observer.look_up(name, key);
        }
        observer.reject(3, 2)
    }
}

fn log(search: &impl Search, state: bool) -> String {
    let (problem, names, mut bytes) = (Problem::new(5).unwrap(), SquareNames::default(), Vec::new());
    let mut writer = Format::Text.start(&mut bytes, &problem, &names, false).unwrap();
    let options = Options { all: true, steps: 100, state };
    record(Runner::new(search), &problem, options, &mut *writer, || Ending::Timeout).unwrap();
    drop(writer);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_look_up_names_its_queen_only_if_that_queen_attacks() {
    let (on_diagonal, in_column) = ("1,4 attacks it along the diagonal", "0,2 attacks it along column 2");
    for (look_ups, expected) in [
        (&[("by row", 0), ("by row", 1)][..], on_diagonal),
        (&[("by row", 1), ("by row", 0)], in_column),
        (&[("by column", 4)], on_diagonal),
        (&[("up", 5), ("down", 1)], on_diagonal),
        (&[("by row", 2)], in_column),
        (&[("by row", -1), ("by row", 99), ("down", 1), ("plain", 1), ("unknown", 1)], in_column),
        (&[], in_column),
    ] {
        for state in [false, true] {
            let log = log(&LooksUp(look_ups), state);
            assert!(log.contains(&format!("Reject 3,2: the queen on {expected}")), "{look_ups:?}: {log}");
        }
    }
}
