//! The results of `compare`: as tables, as records for programs, and as a chart.

pub mod baseline;
pub mod cells;
mod chart;
mod each;
mod findings;
mod programs;
mod record;
mod results;
mod table;
mod task;
#[cfg(test)]
mod tests;
pub mod trial_cells;

use std::io::{self, Write};

pub use self::chart::Plot;
pub use self::findings::findings;
pub use self::programs::{ProgramFacts, Timed};
use self::record::Record;
pub use self::results::Comparison;
pub use self::task::Task;
use super::escape::spreadsheet;
use super::records::{write_array, write_csv};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Table,
    Markdown,
    Csv,
    Json,
    Svg,
}

impl Format {
    pub fn write(self, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
        if comparison.rows.is_empty() {
            return Ok(());
        }
        let records = comparison.rows.iter().map(|row| Record::new(comparison, row));
        match self {
            Self::Table => table::write_text(comparison, out),
            Self::Markdown => table::write_markdown(comparison, out),
            Self::Csv if comparison.each => write_csv(out, each::records(comparison, spreadsheet)),
            Self::Json if comparison.each => {
                write_array(out, each::records(comparison, str::to_owned), comparison.complete)
            }
            Self::Csv => write_csv(out, records.map(Record::for_spreadsheet)),
            Self::Json => write_array(out, records, comparison.complete),
            Self::Svg => chart::write(comparison, out),
        }
    }
}
