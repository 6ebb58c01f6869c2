//! The JSON's fields as columns. A null is an empty cell.

use std::io::Write;

use anyhow::Result;
use serde_json::Value;

use super::{Comparison, json};

pub fn write(comparison: &Comparison, out: &mut impl Write) -> Result<()> {
    // In memory, because the csv crate's errors would hide a closed pipe.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for (index, row) in comparison.rows.iter().enumerate() {
        let fields = json::fields(comparison, row);
        if index == 0 {
            sheet.write_record(fields.iter().map(|(name, _)| name))?;
        }
        sheet.write_record(fields.into_iter().map(|(_, value)| match value {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        }))?;
    }
    Ok(out.write_all(&sheet.into_inner()?)?)
}
