//! Search trees and sheets of boards. `.ci/figures` has other programs draw them.

use std::collections::BTreeMap;
use std::fs;

use nqueens_core::{Job, Strategy};
use serde_json::Value;

use crate::support::{Run, nqueens, stdout};

/// Each node of a digraph, as the labels on the way to it and its class.
fn paths(graph: &str) -> Vec<String> {
    let (mut nodes, mut ways) = (Vec::new(), BTreeMap::<&str, String>::new());
    for line in graph.lines() {
        let value = line.split('"').nth(1).unwrap_or_default();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [parent, "->", child, ..] => {
                let way = format!("{}{value} ", ways.get(parent).map_or("", String::as_str));
                assert!(ways.insert(child, way).is_none(), "{child} has two parents");
            }
            [node, class, ..] if class.starts_with("[class=") => nodes.push((node, value)),
            _ => {}
        }
    }
    nodes
        .iter()
        .map(|(node, class)| format!("{}{class}", ways.get(node).map_or("", String::as_str)))
        .collect()
}

fn marks(picture: &str, name: &str) -> usize {
    picture.matches(&format!(r##"href="#{name}" transform="translate"##)).count()
}

fn boards(picture: &str) -> usize {
    picture.matches(r#"class="board""#).count()
}

#[track_caller]
fn shows(line: &str, texts: &[&str]) -> String {
    let picture = nqueens(&format!("{line} -f svg")).run().stdout;
    for text in texts {
        assert!(picture.contains(&format!("{text}</text>")), "{line} lacks {text:?}");
    }
    assert!(picture.ends_with("</svg>\n") && !picture.contains("NaN"), "{line}");
    picture
}

/// The number that follows the first `before` in `text`.
fn number_after(text: &str, before: &str) -> Option<f64> {
    text.split_once(before)?.1.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.parse().ok()
}

fn size_of(picture: &str) -> [f64; 2] {
    [" width=\"", " height=\""].map(|name| number_after(picture, name).unwrap())
}

/// The font size of a picture's smallest text, once the picture is fitted to 1280×720.
fn smallest_text(picture: &str) -> f64 {
    let font_size = |text: &str| {
        let class = text.split_once("class=\"").unwrap().1.split('"').next().unwrap();
        let rule = picture.split_once(&format!(".{class}{{")).and_then(|(_, rest)| rest.split('}').next());
        rule.and_then(|rule| number_after(rule, "font-size:"))
            .or_else(|| number_after(picture, "font-size=\""))
            .unwrap()
    };
    let [width, height] = size_of(picture);
    picture.split("<text ").skip(1).map(font_size).reduce(f64::min).unwrap()
        * (1280.0 / width).min(720.0 / height)
}

#[test]
fn small_figures_can_be_read_on_a_slide() {
    for line in [
        "trace 4 --all -s scan,forward-check",
        "trace 4 -s scan --rejected",
        "trace 8 -s scan",
        "trace 8 --all -s scan,mrv",
        "solve 8 --unique",
        "find 1000",
    ] {
        let smallest = smallest_text(&shows(line, &[]));
        assert!(smallest >= 11.0, "{line}: {smallest}");
    }
}

#[test]
fn every_figure_is_landscape_and_white() {
    for line in [
        "trace 0",
        "trace 12 -s mrv",
        "trace 30 -s scan --steps 200",
        "trace 5 --all -s scan,mrv,mirror",
        "solve 8",
        "find 8",
    ] {
        let picture = shows(line, &[]);
        let [width, height] = size_of(&picture);
        assert!(width > 1.25 * height, "{line}: {width}×{height}");
        let paper = format!(r#"<rect class="paper" width="{width}" height="{height}""#);
        assert!(
            picture.contains(&paper) && picture.contains(".paper{fill:#fff}") && !picture.contains("@media"),
            "{line}"
        );
    }
}

#[test]
fn no_board_of_a_figure_covers_another_or_leaves_the_page() {
    for line in ["trace 4 --all -s scan,mirror,mrv,bitmask --rejected", "trace 6 -s scan,mrv", "solve 7"] {
        let picture = shows(line, &[]);
        let frames = picture.lines().filter(|line| line.starts_with("<rect x="));
        let frames: Vec<_> = frames
            .map(|frame| [" x=\"", " y=\"", " width=\""].map(|name| number_after(frame, name).unwrap()))
            .collect();
        assert!(frames.len() > 30, "{line}");
        let [width, height] = size_of(&picture);
        for (index, &[x, y, side]) in frames.iter().enumerate() {
            assert!(x + side < width && y + side < height, "{line}");
            assert!(
                frames[..index].iter().all(|other| (other[0] - x).abs().max((other[1] - y).abs()) > side),
                "{line}"
            );
        }
    }
}

#[test]
fn rejected_squares_are_leaves_on_request() {
    let graph = stdout("trace 4 -s scan --rejected --squares from-1 -f dot");
    let nodes = paths(&graph);
    assert_eq!((nodes.len(), nodes.iter().filter(|path| path.ends_with("rejected")).count()), (27, 18));
    let first = [
        "node",
        "1,1 node",
        "1,1 2,1 rejected",
        "1,1 2,2 rejected",
        "1,1 2,3 dead-end",
        "1,1 2,3 3,1 rejected",
    ];
    assert_eq!(nodes[..6], first);
    assert!(graph.contains("9 nodes, 2 dead ends"));

    let picture = shows("trace 4 -s scan --rejected", &["9 nodes, 2 dead ends", ">rejected square"]);
    assert_eq!((boards(&picture), marks(&picture, "rejected")), (9, 18 + 1));
    shows("trace 4 -s scan --rejected --steps 2", &["the search stopped here"]);
    shows("trace 4 --all -s bitmask --rejected", &["No step rejects a square."]);
    for format in ["text", "jsonl", "html"] {
        nqueens(&format!("trace 4 --rejected -f {format}")).run().exits(2).says("use -f svg or -f dot");
    }
}

#[test]
#[ignore = "needs python3"]
fn compilers_draw_the_squares_that_a_program_rejects() {
    let tree = |searcher| paths(&stdout(&format!("trace 4 {searcher} --rejected -f dot")));
    assert_eq!(tree("--program tests/programs/watch/sets.py"), tree("-s scan"));
}

#[test]
fn a_figure_names_its_constraints() {
    let words = "Constraints: given queens d5 b4; blocked squares a1.";
    for command in ["trace", "solve", "find"] {
        shows(&format!("{command} 8 --queen b4,d5 --block a1"), &[words]);
    }
    assert!(stdout("trace 8 --queen b4,d5 --block a1 -f dot").contains(words));
    shows("find 8 --queen b4 --squares from-1", &["given queens 5,2.", ">8"]);
}

#[test]
fn the_tree_of_four_queens_is_that_of_the_textbooks() {
    let graph = stdout("trace 4 --all -s scan -f dot");
    let nodes = paths(&graph);
    assert_eq!((nodes.len(), graph.matches(" -> ").count()), (17, 16));
    let leaves: Vec<_> = nodes.iter().filter(|path| !path.ends_with("node")).collect();
    let expected = [
        "0,0 1,2 dead-end",
        "0,0 1,3 2,1 dead-end",
        "0,1 1,3 2,0 3,2 solution",
        "0,2 1,0 2,3 3,1 solution",
        "0,3 1,0 2,2 dead-end",
        "0,3 1,1 dead-end",
    ];
    assert_eq!(leaves, expected);

    let texts = ["17 nodes, 4 dead ends", "complete, with 2 solutions.", ">3,1", ">dead end"];
    let picture = shows("trace 4 --all -s scan", &texts);
    // The legend has one more of each mark.
    assert_eq!((boards(&picture), marks(&picture, "dead-end"), marks(&picture, "solution")), (17, 5, 3));
}

#[test]
fn every_tree_has_the_nodes_and_dead_ends_of_its_search() {
    let has_tree =
        |strategy: &Strategy| [Job::Trace, Job::List].map(|job| strategy.solver().info().does(job));
    for strategy in Strategy::all().filter(|strategy| has_tree(strategy) == [true; 2]) {
        for size in [0, 1, 3, 6] {
            let line = format!("trace {size} --all -s {strategy}");
            let events = stdout(&format!("{line} -f jsonl"));
            let end: Value = serde_json::from_str(events.lines().last().unwrap()).unwrap();
            let nodes = paths(&stdout(&format!("{line} -f dot")));
            let count = |class| nodes.iter().filter(|path| path.ends_with(class)).count();
            assert_eq!(end["nodes"], nodes.len(), "{line}");
            assert_eq!(end["dead_ends"], count("dead-end"), "{line}");
            assert_eq!(end["solutions"], (count("solution") + 2 * count("mirrored")).to_string(), "{line}");
            shows(&line, &[]);
        }
    }
}

#[test]
fn each_strategy_has_a_tree_of_its_own() {
    let line = "trace 4 --all -s scan,mirror";
    assert_eq!(paths(&stdout(&format!("{line} -f dot"))).len(), 17 + 9);
    assert_eq!(boards(&shows(line, &["mirror, N = 4: 9 nodes, 2 dead ends", "its mirror image"])), 17 + 9);
}

#[test]
fn trees_in_one_picture_all_have_boards_or_none_has() {
    assert_eq!(boards(&shows("trace 6 --all -s arc-consistency", &[])), 45);
    assert_eq!(boards(&shows("trace 6 --all -s arc-consistency,scan", &[])), 0);
}

#[test]
fn a_cut_is_stated_in_the_picture() {
    for (flags, words) in [
        ("4", "Stopped at the first solution"),
        ("4 --steps 1", "Cut short by --steps"),
        ("4 --steps 1", "the search stopped here"),
        ("40 --steps 1000000 --timeout 1ms", "Cut short by --timeout"),
    ] {
        for format in ["svg", "dot"] {
            let figure = nqueens(&format!("trace {flags} -s scan -f {format}")).run().stdout;
            assert!(figure.contains(words), "{flags} {format}");
        }
    }
}

#[test]
fn a_larger_tree_loses_its_boards_and_then_its_labels() {
    assert_eq!(boards(&shows("trace 8 -s scan", &["114 nodes, 42 dead ends", ">7,3"])), 0);
    for (size, steps) in [(8, 100_000), (11, 1_000_000), (64, 100_000)] {
        let shape =
            shows(&format!("trace {size} --all -s bitmask --steps {steps}"), &["its shape is drawn."]);
        assert!(shape.len() < 1_000_000 && !shape.contains(">0,0<"), "{size}");
    }
}

#[test]
fn a_tree_shows_the_constraints_as_they_were_typed() {
    shows("trace 4 --queen b4 --block a1", &[">b4", ">d3", ">given queen", ">blocked square"]);
    shows("trace 4 --queen b4 --block b4", &["no solution.", "b4 (0,1) stands on a blocked square."]);
}

#[test]
fn the_extension_picks_the_format_and_a_refusal_keeps_the_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("tree.svg", "<svg"), ("tree.dot", "digraph"), ("tree.gv", "digraph")] {
        let path = folder.path().join(name);
        let run = |flags: &str| nqueens(&format!("trace 4 {flags} -o")).arg(&path).run();
        run("").exits(0);
        run("-s scan,min-conflicts").exits(2).says("min-conflicts walks no search tree");
        run("--steps 1000001").exits(2).says("up to 1000000 steps");
        assert!(fs::read_to_string(&path).unwrap().starts_with(start));
    }
}

#[test]
fn a_sheet_says_what_it_holds() {
    shows("solve 4", &["N = 4: 2 solutions", "No. 2", ">3"]);
    shows("solve 3", &["there is no solution"]);
    shows("find 3", &["there is no solution"]);
    shows("find 8", &["a solution"]);
    shows("solve 8 --limit 0", &["no solution was asked for"]);
    shows("solve 8 --limit 3", &["the first 3 solutions"]);
    shows("solve 8 --unique", &["12 solutions", "rotation and reflection."]);
    shows("solve 8 --queen b4,d5 --block a8", &[">h", ">8", ">given queen", ">blocked square"]);
    assert!(shows("find 10000", &[">9000"]).len() < 250_000);
}

#[test]
fn a_sheet_says_so_if_it_leaves_the_blocked_squares_out() {
    // 316² is just under 100,000.
    for (size, is_marked) in [(316, true), (317, false)] {
        let board = format!("{}\n", "x".repeat(size)).repeat(size);
        let sheet = nqueens("find --board - -f svg").run_on(&board).exits(1).stdout;
        assert_eq!(sheet.contains("M315.5 315.5"), is_marked);
        assert_eq!(sheet.contains("too many to mark</text>"), !is_marked);
    }
}

#[test]
fn a_banned_line_runs_through_its_squares() {
    // These are row + column = 4 and 8, and row - column = 4 and -3.
    let board = "letting n = 6 letting diags = [[4,1], [8,1], [9,0], [2,0]]";
    let sheet = nqueens("solve --board - -f svg").run_on(board).exits(0).stdout;
    for part in ["M0 5L5 0", "M3 6L6 3", "M0 4l2 2", "M3 0l3 3", ">banned line<"] {
        assert!(sheet.contains(part), "{part}");
    }
}
