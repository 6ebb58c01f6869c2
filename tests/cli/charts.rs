//! The charts of `compare`, measured as they would stand on a slide.

use crate::support::{Run, nqueens, stdout};

const SLIDE: (f64, f64) = (1280.0, 720.0);
const QUICK: &str = "--budget 1ms --timeout 5m";

struct Chart {
    svg: String,
    size: (f64, f64),
    labels: Vec<Label>,
}

#[derive(Debug)]
struct Label {
    text: String,
    class: String,
    font_size: f64,
    across: (f64, f64),
    down: (f64, f64),
}

impl Chart {
    fn of(flags: &str) -> Self {
        let svg = stdout(&format!("compare {flags} -f svg"));
        assert!(!svg.contains("NaN") && !svg.contains("inf\""), "{flags}");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let root = document.root_element();
        let style = root.children().find(|node| node.has_tag_name("style")).unwrap().text().unwrap();
        let label = |node: roxmltree::Node| {
            let (text, class) =
                (node.text().unwrap().to_owned(), node.attribute("class").unwrap().to_owned());
            // Of the rules for a class, the last one wins.
            let rules = style.rsplit('}').filter_map(|rule| rule.strip_prefix(&format!(".{class}{{")));
            let mut sizes = rules.filter_map(|rule| rule.split_once("font-size:")?.1.split_once("px"));
            let font_size = sizes.next().map_or(number(root, "font-size"), |(size, _)| size.parse().unwrap());
            // A letter of a wide font, such as Verdana, takes about this share of the font's size.
            let width = 0.58 * font_size * text.chars().count() as f64;
            let anchor =
                ["start", "middle", "end"].iter().position(|&end| Some(end) == node.attribute("text-anchor"));
            let (left, base) = (number(node, "x") - width * anchor.unwrap() as f64 / 2.0, number(node, "y"));
            let down = (base - 0.8 * font_size, base + 0.2 * font_size);
            Label { text, class, font_size, across: (left, left + width), down }
        };
        let labels = root.descendants().filter(|node| node.has_tag_name("text")).map(label).collect();
        Self { size: (number(root, "width"), number(root, "height")), labels, svg }
    }

    /// The size of the smallest text, once the chart is fitted to a slide.
    fn smallest_text(&self) -> f64 {
        let zoom = f64::min(SLIDE.0 / self.size.0, SLIDE.1 / self.size.1);
        zoom * self.labels.iter().map(|label| label.font_size).reduce(f64::min).unwrap()
    }

    fn texts(&self, class: &str) -> Vec<&str> {
        self.labels.iter().filter(|label| label.class == class).map(|label| label.text.as_str()).collect()
    }
}

#[test]
fn a_slide_has_legible_text() {
    for (flags, least) in [
        ("4-12 -s scan,hash-set,bitmask --plot time", 14.0),
        ("4-9", 11.0),
        ("8", 11.0),
        ("8 --trials 20 -s hill-climbing,las-vegas,annealing", 14.0),
        ("4-8 --trials 20 -s hill-climbing,las-vegas,annealing", 11.0),
    ] {
        let smallest = Chart::of(&format!("{flags} {QUICK}")).smallest_text();
        assert!(smallest >= least, "{flags}: {smallest} px");
    }
}

#[test]
fn no_label_overlaps_another_or_leaves_the_page() {
    let long = "backtrack:variable=middle:value=middle:inference=arc-consistency";
    let races = [
        "6",
        "1-6",
        "6 --task find",
        "1-6 --trials 5",
        "6 -j 1,2,64",
        "5-6 -j 1,2",
        "8 --queen b4 --block a1",
    ];
    let races =
        races.iter().flat_map(|race| [format!("{race} {QUICK}"), format!("{race} {QUICK} -s scan,{long}")]);
    let failing =
        ["30", "30-31", "4 30"].map(|sizes| format!("{sizes} -s scan,mrv --budget 1ms --timeout 50ms"));
    for flags in races.chain(failing) {
        let Chart { size, labels, .. } = Chart::of(&flags);
        let meet = |a: (f64, f64), b: (f64, f64)| a.0 < b.1 && b.0 < a.1;
        for (index, label) in labels.iter().enumerate() {
            let Label { across, down, .. } = *label;
            assert!(
                across.0 >= 0.0 && down.0 >= 0.0 && across.1 <= size.0 && down.1 <= size.1,
                "{flags}: {label:?}"
            );
            let other =
                labels[..index].iter().find(|other| meet(across, other.across) && meet(down, other.down));
            assert!(other.is_none(), "{flags}: {label:?} and {other:?}");
        }
    }
}

#[test]
fn plot_draws_one_plot_alone() {
    let trials = [("success", "Trials solved, with"), ("steps", "Trials solved within")];
    let costs = [("time", "Median time"), ("nodes", "Nodes (log"), ("checks", "Checks")];
    for (race, plots) in [
        ("6 -s las-vegas,scan --trials 50", [&trials[..], &costs].concat()),
        ("3-6 -s las-vegas,scan --trials 50", [&trials[..], &costs].concat()),
        ("6 -s scan", [&costs[..], &[("depth", "Nodes at each depth")]].concat()),
        ("5-6 -s scan -j 1,2", vec![("speedup", "Speed-up over 1 thread, for N = 6"), costs[0]]),
    ] {
        let all = Chart::of(&format!("{race} {QUICK}"));
        assert_eq!(all.texts("heading").len(), plots.len(), "{race}");
        for ((plot, start), heading) in plots.into_iter().zip(all.texts("heading")) {
            assert!(heading.starts_with(start), "{race}: {heading}");
            assert_eq!(Chart::of(&format!("{race} {QUICK} --plot {plot}")).texts("heading"), [heading]);
        }
    }
    let empty = Chart::of(&format!("6 -s construct --trials 5 --plot steps {QUICK}"));
    assert!(empty.svg.contains("Nothing in this race has a value"), "{}", empty.svg);
}

#[test]
fn a_plot_of_success_alone_says_why_a_line_stops_and_names_it_at_its_last_height() {
    let chart = Chart::of("40-44 -s brute-force,construct --trials 1 --timeout 0.1 --plot success");
    let height = |text: &str| chart.labels.iter().find(|label| label.text == text).expect(text).down.0;
    assert!(height("timeout at 40–42") > height("25%"), "{}", chart.svg);
}

#[test]
fn a_plot_that_the_race_cannot_have_is_refused() {
    for (flags, words) in [
        ("--plot time", "add -o FILE.svg"),
        ("--plot success -f svg", "add --trials"),
        ("--plot memory -f svg", "add --program"),
        ("--plot speedup -f svg", "-j 1,2,4"),
        ("--plot depth -f svg --trials 5", "leave out --trials"),
        ("--plot colour -f svg", "possible values: time"),
    ] {
        assert_eq!(nqueens(&format!("compare 8 {flags}")).run().exits(2).says(words).stdout, "");
    }
}

#[test]
fn depth_is_that_of_the_largest_size() {
    // These are the well-known numbers of ways to place queens safely on the first rows of a chessboard.
    let chart = Chart::of(&format!("6-8 -s scan --plot depth {QUICK}"));
    for (depth, nodes) in [1, 8, 42, 140, 344, 568, 550, 312, 92].into_iter().enumerate() {
        assert!(chart.svg.contains(&format!(">scan, depth {depth}: {nodes}<")), "{depth}");
    }
}

#[test]
fn a_constrained_board_is_named_on_a_page_that_stays_white() {
    let Chart { svg, .. } = Chart::of(&format!("8 -s scan --queen b4,d5 --block a1 {QUICK}"));
    assert!(["b4", "d5", "a1", ".paper{fill:#fff}"].iter().all(|words| svg.contains(words)), "{svg}");
    assert!(!svg.contains("@media"), "{svg}");
}
