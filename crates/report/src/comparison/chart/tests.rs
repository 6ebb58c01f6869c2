//! What a chart draws for made-up measurements. `tests/cli/charts.rs` measures its layout.

use nqueens_core::{Measurement, Status};

use super::Plot;
use crate::comparison::tests::{comparison, row, text, timed};
use crate::comparison::{Comparison, Format};

fn chart(rows: Vec<Measurement>) -> String {
    text(&comparison(rows), Format::Svg)
}

/// The points of each line whose attributes include `style`, from the bottom layer up.
fn lines(chart: &str, style: &str) -> Vec<Vec<(f64, f64)>> {
    let point = |point: &str| point.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()));
    let lines = chart.lines().filter(|line| line.starts_with("<polyline") && line.contains(style));
    lines.map(|line| line.split('"').nth(1).unwrap().split(' ').filter_map(point).collect()).collect()
}

const THICK: &str = r#"stroke-width="3.5""#;

#[test]
fn a_line_has_a_gap_where_its_strategy_gave_up() {
    let remark_and_stretches = |failing: &[usize]| {
        let rows = (8..=13).map(|size| {
            let mut row = row(size, "scan", Status::GaveUp, None);
            if !failing.contains(&size) {
                (row.status, row.seconds) = (Status::Ok, Some(0.1));
            }
            row
        });
        let chart = chart(rows.collect());
        let remark = chart.split(['<', '>']).find(|text| text.contains("gave up")).unwrap().to_owned();
        (remark, lines(&chart, THICK).iter().map(Vec::len).collect::<Vec<_>>())
    };
    assert_eq!(remark_and_stretches(&[11]), ("gap: gave up at 11".to_owned(), vec![3, 2]));
    assert_eq!(remark_and_stretches(&[9, 13]), ("gave up at 9, 13".to_owned(), vec![1, 3]));
}

#[test]
fn a_classic_is_drawn_last_and_leads_a_shared_line() {
    let board = |size| {
        [("mine", 0.1), ("scan", 0.1), ("mrv", 0.2)]
            .map(|(name, seconds)| timed(size, name, seconds, 1.0, None))
    };
    let chart = chart([board(8), board(9)].concat());
    assert!(chart.lines().rfind(|line| line.starts_with("<polyline")).unwrap().contains(THICK), "{chart}");
    assert!(chart.contains(r#"class="classic">scan<"#) && chart.contains(">= mine<"), "{chart}");
}

#[test]
fn checks_part_the_strategies_whose_nodes_coincide_and_may_be_zero() {
    let board = |size, nodes| {
        let mut rows = ["scan", "hash-set", "bitmask"].map(|name| timed(size, name, 0.1, 1.0, Some(nodes)));
        (rows[1].checks, rows[2].checks) = (Some(777), Some(0));
        rows
    };
    let lines = chart([board(8, 2057), board(9, 8394)].concat());
    let (nodes, checks) = lines.split_once(">Nodes (log").unwrap().1.split_once(">Checks (log").unwrap();
    assert!(nodes.contains(">= hash-set<") && nodes.contains(">= bitmask<"), "{nodes}");
    assert!(checks.contains(">hash-set, N = 9: 777<") && !checks.contains(">= "), "{checks}");
    let dots = chart(board(8, 2057).to_vec());
    assert!(dots.contains(">777<") && dots.contains(">0<"), "{dots}");
    assert!(![lines, dots].iter().any(|chart| chart.contains("NaN") || chart.contains("inf")));
}

#[test]
fn a_chart_of_nothing_but_timeouts_says_so() {
    for sizes in [20..=20, 20..=21] {
        let chart = chart(sizes.map(|size| row(size, "scan", Status::Timeout, None)).collect());
        assert!(chart.contains(">timeout") && !chart.contains("NaN"), "{chart}");
    }
}

#[test]
fn the_captions_name_the_board_as_text_and_a_race_that_was_cut_short() {
    let whole = comparison(vec![timed(8, "scan", 0.1, 1.0, None)]);
    assert!(!text(&whole, Format::Svg).contains("unfinished"));
    let cut = Comparison { complete: false, board: Some("given <queens> & more".to_owned()), ..whole };
    let chart = text(&cut, Format::Svg);
    assert!(chart.contains("unfinished") && chart.contains(">given &lt;queens&gt; &amp; more<"), "{chart}");
}

/// A race in which `scan` gains exactly as much as it can from 4 threads over 2, and nothing from 8.
fn on_threads(plot: Plot, cores: usize) -> String {
    let board = |size| {
        [(2_u32, 1.0), (4, 2.0), (8, 2.0)].map(|(threads, speedup)| {
            let mut row = timed(size, "scan", f64::from(threads).recip(), 1.0, Some(2057));
            (row.threads, row.speedup) = (threads as usize, Some(speedup));
            row
        })
    };
    let race = comparison([board(8), board(9)].concat());
    text(&Comparison { threads: vec![2, 4, 8], cores, plot: Some(plot), ..race }, Format::Svg)
}

#[test]
fn a_perfect_speedup_lies_on_the_ideal_line() {
    let chart = on_threads(Plot::Speedup, 8);
    let (ideal, scan) = (&lines(&chart, "dasharray")[0], &lines(&chart, THICK)[0]);
    let ideal_height =
        |x: f64| ideal[0].1 + (ideal[1].1 - ideal[0].1) * (x - ideal[0].0) / (ideal[1].0 - ideal[0].0);
    let is_ideal: Vec<_> = scan.iter().map(|&(x, y)| (y - ideal_height(x)).abs() < 0.5).collect();
    assert_eq!(is_ideal, [true, true, false]);
}

#[test]
fn only_more_threads_than_cores_are_shaded() {
    for (cores, is_shaded) in [(4, true), (8, false)] {
        let chart = on_threads(Plot::Speedup, cores);
        assert_eq!([r#"class="shade""#, "Shaded: "].map(|mark| chart.contains(mark)), [is_shaded; 2]);
    }
}

#[test]
fn a_line_keeps_to_one_count_of_threads() {
    let lengths = |plot| lines(&on_threads(plot, 8), THICK).iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(lengths(Plot::Time), [2, 2, 2]);
    assert_eq!(lengths(Plot::Nodes), [2]);
}
