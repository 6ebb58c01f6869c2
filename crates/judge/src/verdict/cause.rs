//! The usual mistakes, and the evidence that points to each.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::evidence::{Clash, Evidence};
use super::looser::{self, Without};

/// The likely mistake behind a wrong answer. It serializes as its name, such as `ignores-rising`, and
/// displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    KeepsState,
    FindsNothing,
    BoardsNotCopied,
    IgnoresRising,
    IgnoresFalling,
    IgnoresDiagonals,
    IgnoresColumns,
    IgnoresOneDiagonal,
    StopsAtFirst,
    ClassesNotSolutions,
    Repeats,
    IgnoresN,
    DeclinesSmall,
    DoesNotUndo,
}

impl Cause {
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// Whether this cause puts the mistake in the search's tests of a square.
    pub fn blames_a_test(self) -> bool {
        matches!(
            self,
            Self::IgnoresRising
                | Self::IgnoresFalling
                | Self::IgnoresDiagonals
                | Self::IgnoresColumns
                | Self::IgnoresOneDiagonal
        )
    }

    /// The first cause that the evidence of all sizes fits. A right answer has none.
    ///
    /// `keeps_state` says that a program was right in a fresh process, and wrong on a second call in it.
    pub fn of<'a>(evidence: impl IntoIterator<Item = &'a Evidence>, keeps_state: bool) -> Option<Self> {
        let sizes = Sizes(evidence.into_iter().collect());
        if !keeps_state && sizes.all(|size| size.is_right) {
            return None;
        }
        let rows: [(Self, &dyn Fn() -> bool); 11] = [
            (Self::KeepsState, &|| keeps_state),
            (Self::FindsNothing, &|| sizes.find_nothing()),
            (Self::BoardsNotCopied, &|| sizes.have_boards_all_alike()),
            (Self::IgnoresRising, &|| sizes.clash_on(&[Clash::Rising])),
            (Self::IgnoresFalling, &|| sizes.clash_on(&[Clash::Falling])),
            (Self::IgnoresDiagonals, &|| {
                sizes.clash_on(&[Clash::Rising, Clash::Falling]) || sizes.count(Without::Diagonals)
            }),
            (Self::IgnoresColumns, &|| sizes.clash_on(&[Clash::Column]) || sizes.count(Without::Columns)),
            (Self::IgnoresOneDiagonal, &|| sizes.count(Without::OneDiagonal)),
            (Self::StopsAtFirst, &|| sizes.stop_at_first()),
            (Self::ClassesNotSolutions, &|| sizes.all(|size| size.is_one_per_class)),
            (Self::Repeats, &|| sizes.repeat_right_boards()),
        ];
        rows.into_iter().find(|(_, fits)| fits()).map(|(cause, _)| cause)
    }
}

/// The fewest faulty boards from whose clashes a cause is drawn. One or two fit some cause by chance.
const TELLING_BOARDS: usize = 3;

/// The evidence of an answer that is wrong for at least one of its sizes.
struct Sizes<'a>(Vec<&'a Evidence>);

impl Sizes<'_> {
    fn all(&self, holds: impl Fn(&Evidence) -> bool) -> bool {
        self.0.iter().all(|size| holds(size))
    }

    fn any(&self, holds: impl Fn(&Evidence) -> bool) -> bool {
        self.0.iter().any(|size| holds(size))
    }

    fn find_nothing(&self) -> bool {
        self.all(|size| size.size < 4 || size.given == 0) && self.any(|size| size.size >= 4 && !size.is_right)
    }

    fn have_boards_all_alike(&self) -> bool {
        let are_alike = |size: &Evidence| size.boards.as_ref().is_some_and(|boards| boards.are_alike);
        // Boards that were all emptied read as boards for N = 0, so their number cannot be compared.
        self.all(|size| (size.solutions == Some(size.given) || size.size == 0) && are_alike(size))
            && self.any(|size| size.given > 1)
    }

    /// Whether the faulty boards of all sizes together show exactly these kinds of clash, and no other. The
    /// clashes of a search's steps say nothing about its tests.
    fn clash_on(&self, lines: &[Clash]) -> bool {
        let boards = self.0.iter().filter_map(|size| size.boards.as_ref());
        self.0.iter().map(|size| size.faulty()).sum::<usize>() >= TELLING_BOARDS
            && !self.any(Evidence::shows_steps)
            && boards.flat_map(|boards| &boards.clashes).collect::<BTreeSet<_>>() == lines.iter().collect()
    }

    /// Whether the stated counts are those of a search `without` one of its tests, at every size for which
    /// that search's count is known.
    fn count(&self, without: Without) -> bool {
        let fits = |size: &Evidence| looser::count(without, size.size).map(|count| count == size.given);
        self.all(|size| size.boards.is_none() && fits(size) != Some(false))
            && self.any(|size| !size.is_right && fits(size) == Some(true))
    }

    fn stop_at_first(&self) -> bool {
        self.all(|size| size.faulty() == 0 && size.solutions.is_some_and(|count| size.given == count.min(1)))
    }

    fn repeat_right_boards(&self) -> bool {
        self.all(|size| size.faulty() == 0)
            && self.any(|size| size.boards.as_ref().is_some_and(|boards| boards.has_repeats))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KeepsState => {
                "the first call is right and the second is not, so a global or static variable may keep its value"
            }
            Self::FindsNothing => {
                "nothing is found, so the search may reject every square, or never record a full board"
            }
            Self::BoardsNotCopied => {
                "the number of boards is right but they are all alike, so the board may be stored without a copy"
            }
            Self::IgnoresRising => {
                "every clash is on a `/` diagonal, so the test of row + column may be missing or wrong"
            }
            Self::IgnoresFalling => {
                "every clash is on a `\\` diagonal, so the test of row - column may be missing or wrong"
            }
            Self::IgnoresDiagonals => {
                "queens are kept out of each other's columns but not diagonals, so those tests may be missing or wrong"
            }
            Self::IgnoresColumns => {
                "queens are kept off each other's diagonals but not columns, so that test may be missing or wrong"
            }
            Self::IgnoresOneDiagonal => {
                "this is what a search counts if it tests the diagonals of only one direction"
            }
            Self::StopsAtFirst => "there is one solution where more exist, so the search may stop at its first",
            Self::ClassesNotSolutions => {
                "there is one solution for each class under symmetry, but rotations and reflections count too"
            }
            Self::Repeats => "the boards are right but some come twice, so the search may reach them in two ways",
            Self::DoesNotUndo => "a variable still holds something of a queen that was taken back",
            Self::IgnoresN => "it prints the same answer for every N, so its N may be a constant",
            Self::DeclinesSmall => "it tests N before it searches, as an assignment may demand",
        })
    }
}
