//! Every format, on made-up timings.

use std::time::Duration;

use nqueens_core::{Measurement, Status, Strategy};

use super::{Comparison, Format, ProgramFacts, Task, Timed};

pub fn row(size: usize, strategy: &str, status: Status, solutions: Option<u128>) -> Measurement {
    let mut row = Measurement::new(size, strategy);
    (row.status, row.solutions) = (status, solutions);
    row
}

pub fn timed(size: usize, strategy: &str, seconds: f64, ratio: f64, nodes: Option<u64>) -> Measurement {
    let mut row = row(size, strategy, Status::Ok, Some([92, 352, 724][size - 8]));
    (row.seconds, row.spread, row.runs) = (Some(seconds), Some(seconds / 32.0), 40);
    (row.ratio, row.ratio_spread) = (Some(ratio), (ratio > 1.0).then_some(ratio / 16.0));
    (row.nodes, row.dead_ends) = (nodes, nodes.map(|nodes| nodes / 3));
    (row.squares_tried, row.checks) = (nodes.map(|nodes| nodes * 7), nodes.map(|nodes| nodes * 20));
    row
}

pub fn comparison(rows: Vec<Measurement>) -> Comparison {
    Comparison {
        rows,
        complete: true,
        task: Task::Count,
        board: None,
        threads: vec![1],
        cores: 2,
        seed: 0,
        trials: None,
        timeout: Duration::from_secs(2),
        cpu: "Wood & <Beads>, 2 GHz".to_owned(),
        vectors: "avx2",
        version: "1.2.3",
        programs: Vec::new(),
        baseline: None,
        each: false,
        plot: None,
    }
}

fn sample() -> Comparison {
    let mut wrong = row(9, "mirror", Status::Mismatch, Some(406));
    wrong.fault = Some("counts 406, but bitmask counts 352".to_owned());
    let mut auto = timed(10, "auto", 0.001, 1.0, None);
    (auto.delegate, auto.spread, auto.runs) = (Some("simd".to_owned()), None, 1);
    comparison(vec![
        timed(8, "scan", 0.5, 12_500.0, Some(2057)),
        timed(8, "bitmask", 0.000_08, 2.0, Some(2057)),
        timed(8, "mirror", 0.000_04, 1.0, Some(1029)),
        row(9, "scan", Status::Timeout, None),
        timed(9, "bitmask", 0.0004, 1.0, Some(8394)),
        wrong,
        row(10, "scan", Status::Skipped, None),
        row(10, "mirror", Status::GaveUp, None),
        auto,
    ])
}

pub fn text(comparison: &Comparison, format: Format) -> String {
    let mut bytes = Vec::new();
    format.write(comparison, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Compares a format with its snapshot. The colours and shapes of a chart's markers are cut out first, since
/// they change whenever the order of the catalogue does.
fn snapshot(name: &str, comparison: &Comparison, format: Format) {
    let printed = text(comparison, format);
    let plain = printed.lines().map(|line| match line.split_once(" stroke=") {
        Some((marker, _)) => marker.split_once('m').map_or(marker, |(place, _)| place),
        None => line,
    });
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, plain.collect::<Vec<_>>().join("\n"));
    });
}

#[test]
fn every_format_shows_every_status() {
    for format in [Format::Table, Format::Markdown, Format::Csv, Format::Json, Format::Svg] {
        snapshot(&format!("{format:?}").to_lowercase(), &sample(), format);
    }
}

#[test]
fn a_table_has_columns_for_programs_and_a_baseline() {
    let mut crashed = row(8, "./queens {n}", Status::Failed, None);
    crashed.fault = Some("crashed: it exited with code 3".to_owned());
    let rows = [("scan", 0.001, 1.0), ("mine.cpp", 0.002, 2.0), ("all.py", 0.5, 500.0)];
    let mut results =
        comparison(rows.map(|(name, seconds, ratio)| timed(8, name, seconds, ratio, None)).to_vec());
    results.rows.push(crashed);
    for (name, timed, bytes) in [("mine.cpp", Timed::Call, 3_400_000), ("all.py", Timed::Process, 1 << 30)] {
        results.rows.iter_mut().find(|row| row.strategy == name).unwrap().memory = Some(bytes);
        results.programs.push(ProgramFacts {
            name: name.to_owned(),
            timed,
            own_task: Some(Task::Solve),
            remembers: false,
        });
    }
    results.programs.push(ProgramFacts {
        name: "./queens {n}".to_owned(),
        timed: Timed::Process,
        own_task: None,
        remembers: false,
    });
    let baseline = r#"[{"n": 8, "strategy": "scan", "seconds": 0.00105, "spread": 0.00003},
        {"n": 8, "strategy": "mine.cpp", "seconds": 0.004, "spread": 0.001},
        {"n": 8, "strategy": "all.py", "seconds": 0.25}]"#;
    results.baseline = serde_json::from_str(baseline).unwrap();
    snapshot("table_of_programs", &results, Format::Table);
}

#[test]
fn one_size_is_a_chart_of_dots() {
    let mut one_size = sample();
    one_size.rows.retain(|row| row.size == 9);
    snapshot("svg_one_size", &one_size, Format::Svg);
}

#[test]
fn the_table_fits_100_columns_whatever_the_numbers() {
    let longest = Strategy::all().map(|strategy| strategy.solver().info().name).max_by_key(|name| name.len());
    let mut rows = vec![row(250_000_000, longest.unwrap(), Status::Mismatch, Some(u128::MAX))];
    for (count, figure) in [(u64::MAX, 3e13), (999_999_999, 999_999.0), (1, 1.5)] {
        let mut huge = row(250_000_000, "auto", Status::Ok, Some(u128::MAX));
        (huge.delegate, huge.seconds, huge.spread) = (longest.map(str::to_owned), Some(9e9), Some(9e10));
        (huge.ratio, huge.ratio_spread) = (Some(figure), Some(figure));
        [huge.nodes, huge.squares_tried, huge.dead_ends, huge.checks] = [Some(count); 4];
        rows.push(huge);
    }
    let table = text(&comparison(rows), Format::Table);
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
}

#[test]
fn json_cut_short_stays_unclosed() {
    let parse = |complete| {
        serde_json::from_str::<serde_json::Value>(&text(&Comparison { complete, ..sample() }, Format::Json))
    };
    assert_eq!(parse(true).unwrap().as_array().unwrap().len(), sample().rows.len());
    assert!(parse(false).unwrap_err().is_eof());
}
