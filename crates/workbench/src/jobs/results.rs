//! The results of a race, as the page shows and saves them. `web/views/results.js` has their type.

use anyhow::Result;
use nqueens_core::Measurement;
use nqueens_report::comparison::cells::{self, Columns};
use nqueens_report::comparison::{Comparison, Format, Plot, findings, trial_cells};
use serde_json::{Value, json};

/// The plots that a race of strategies on one thread can have: each with its name in `--plot`, and the table that
/// has its figures.
const PLOTS: [(Plot, &str, &str); 6] = [
    (Plot::Time, "time", "time"),
    (Plot::Nodes, "nodes", "effort"),
    (Plot::Checks, "checks", "effort"),
    (Plot::Depth, "depth", "effort"),
    (Plot::Success, "success", "trials"),
    (Plot::Steps, "steps", "trials"),
];

/// The results have a chart for each plot, so that the page can switch between them without racing again. Drawing
/// those sets the comparison's `plot`, which is `None` afterwards.
pub fn results(comparison: &mut Comparison) -> Result<Value> {
    let mut charts = Vec::new();
    for (plot, name, table) in PLOTS {
        // The plot of times stays even if it is empty, since it says why.
        if plot == Plot::Time || plot.has_values(comparison) {
            comparison.plot = Some(plot);
            charts.push(json!({ "plot": name, "svg": file(comparison, Format::Svg)?, "table": table }));
        }
    }
    comparison.plot = None;
    charts.push(json!({ "plot": "all", "svg": file(comparison, Format::Svg)? }));

    let mut tables = vec![
        table(comparison, "time", |row| cells::time_columns(comparison, row), |_| false),
        table(comparison, "effort", |row| cells::effort_columns(row, cells::short_count), |_| false),
    ];
    if comparison.trials().next().is_some() {
        tables.push(table(comparison, "trials", trial_cells::columns, |row| row.trials.is_some()));
    }
    let method = [vec![comparison.method(), comparison.machine()], comparison.notes_on_trials()].concat();
    // A median time would flatter a strategy whose trials fail quickly.
    let is_about_success =
        comparison.trials.is_some() || comparison.rows.iter().any(Measurement::is_partly_answered);
    Ok(json!({
        "usualPlot": if is_about_success { "success" } else { "time" },
        "sizes": comparison.boards().count(),
        "findings": findings(comparison),
        "charts": charts,
        "tables": tables,
        "method": method.join("; "),
        "files": { "csv": file(comparison, Format::Csv)?, "md": file(comparison, Format::Markdown)? },
    }))
}

fn file(comparison: &Comparison, format: Format) -> Result<String> {
    let mut bytes = Vec::new();
    format.write(comparison, &mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}

/// A row that failed says why, in place of its `columns`. It keeps them if they are `still_telling`, as those of
/// trials are even if none found a solution. A wrong answer is always reported.
fn table(
    comparison: &Comparison,
    name: &str,
    columns: impl Fn(&Measurement) -> Columns,
    still_telling: impl Fn(&Measurement) -> bool,
) -> Value {
    let row = |row: &Measurement| {
        json!({
            "strategy": cells::strategy_name(row),
            "figures": columns(row).into_iter().map(|(_, cell)| cell).collect::<Vec<_>>(),
            "failure": cells::failure(comparison, row).filter(|_| !still_telling(row)),
            "fault": row.fault,
        })
    };
    let board = |rows: &[Measurement]| {
        let headline = cells::headline(comparison.task, rows);
        json!({ "headline": headline, "rows": rows.iter().map(row).collect::<Vec<_>>() })
    };
    json!({
        "name": name,
        "headings": columns(&Measurement::default()).into_iter().map(|(heading, _)| heading).collect::<Vec<_>>(),
        "boards": comparison.boards().map(board).collect::<Vec<_>>(),
    })
}
