//! Draws trees from made-up events, as a faulty solver might send them, under a name that looks like markup.

use nqueens_core::{Effort, Event, Problem, Square};

use crate::square_names::SquareNames;
use crate::trace::{Ending, Format, Options, Recorder, Searcher};

const NAME: &str = "</text>&lt;\"]\\N\u{ffff}\\";

fn written(format: Format, events: &[Event<'static>]) -> String {
    let (problem, names) = (Problem::new(4).unwrap(), SquareNames::new(4, [Square::new(0, 1)]));
    let mut bytes = Vec::new();
    let mut writer = format.start(&mut bytes, &problem, &names, true).unwrap();
    let options = Options { all: true, steps: u64::MAX, state: false };
    let searcher = Searcher { name: NAME, backtracks: true, is_complete: true, ..Searcher::default() };
    let mut recorder = Recorder::begin(searcher, &problem, options, &mut *writer).unwrap();
    for &event in events {
        recorder.add(event, &Effort::default(), None).unwrap();
    }
    recorder.end(Some(Ending::Exhausted), None).unwrap();
    writer.finish().unwrap();
    drop(writer);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_name_stays_text() {
    let picture = written(Format::Svg, &[]);
    let picture = roxmltree::Document::parse(&picture).unwrap();
    let title = "</text>&lt;\"]\\N\u{fffd}\\, N = 4: 1 node, 0 dead ends";
    assert!(picture.descendants().any(|node| node.text() == Some(title)));
    let graph = written(Format::Dot, &[]);
    assert!(graph.contains("label=\"&lt;/text&gt;&amp;lt;\\\"]\\\\N\u{fffd}\\\\, N = 4"), "{graph}");
}

#[test]
fn a_faulty_trace_still_gives_a_tree() {
    let (corner, outside) = (Square::new(0, 0), Square::new(usize::MAX, 99));
    let events = [
        Event::Remove(corner),
        Event::Solution(&[9, 9, 9, 9, 9]),
        Event::DeadEnd,
        Event::Place(outside),
        Event::Reject(outside),
        Event::Place(corner),
        Event::Remove(outside),
        Event::Solution(&[]),
    ];
    let picture = written(Format::Svg, &events);
    assert!(roxmltree::Document::parse(&picture).is_ok() && picture.contains("3 nodes"));
    assert_eq!(written(Format::Dot, &events).matches(" -> ").count(), 3);
    assert!(written(Format::Text, &events).contains("9 9 9"));
}

#[test]
fn a_trace_that_never_backs_up_gives_a_small_picture() {
    let events: Vec<_> = (0..50_000).map(|at| Event::Place(Square::new(at, 2 * at))).collect();
    assert!(written(Format::Svg, &events).len() < 50_000);
}
