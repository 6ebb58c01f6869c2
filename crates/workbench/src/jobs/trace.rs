//! A trace: for the workbench's player, and as the files that `trace` writes.

use anyhow::{Result, ensure};
use nqueens_core::{Job, Runner};
use nqueens_report::trace::page::Page;
use nqueens_report::trace::{Ending, Format, Options, record};

use super::call::Call;
use crate::limits::{STEPS, TOTAL_STEPS};

pub fn data(call: &Call) -> Result<()> {
    write(call, None)
}

pub fn page(call: &Call) -> Result<()> {
    write(call, Some(Format::Html))
}

pub fn tree(call: &Call) -> Result<()> {
    write(call, Some(Format::Svg))
}

/// Traces the query's strategies and sends the result in `format`. Without a format, it sends only the JSON
/// that the workbench's own player needs.
fn write(call: &Call, format: Option<Format>) -> Result<()> {
    let Call { workbench, query, cancel, output } = call;
    let problem = query.problem()?;
    let chosen = call.named()?;
    let solvers = workbench.catalogue.require_all(&chosen, Job::Trace, &problem)?;
    let is_tree = format == Some(Format::Svg);
    for solver in &solvers {
        ensure!(
            !is_tree || solver.info().walks_tree(),
            "{} walks no search tree: leave it out",
            solver.label()
        );
    }
    let steps = query.number("steps", 1..=STEPS.min(TOTAL_STEPS / solvers.len() as u64))?;
    let options = Options { all: query.text("all") == "1", steps, state: !is_tree };
    let seed = query.number("seed", 0..=u64::MAX)?;

    let names = query.names(&problem)?;
    let mut bytes = Vec::new();
    let mut writer = match format {
        Some(format) => format.start(&mut bytes, &problem, &names, false)?,
        None => Box::new(Page::data_alone(&mut bytes, &problem, names.clone())),
    };
    for solver in solvers {
        let runner = Runner::new(solver).seed(seed).cancel_on(cancel);
        record(runner, &problem, options, &mut *writer, || Ending::Timeout)?;
    }
    writer.finish()?;
    drop(writer);
    output(bytes);
    Ok(())
}
