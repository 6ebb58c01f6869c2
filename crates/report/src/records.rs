//! Writes records for scripts to read: as lines of JSON, as a JSON array or as CSV.

use std::io::{self, Write};

use serde::Serialize;

/// Writes `value` as one line of JSON. The line goes out in a single write, so that a timeout never leaves
/// half of it.
pub fn write_json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)
}

/// Writes a JSON array with an object on each line. An array that is not complete stays unclosed, so that no
/// script takes it for the whole result.
pub fn write_array(
    out: &mut dyn Write,
    records: impl Iterator<Item = impl Serialize>,
    is_complete: bool,
) -> io::Result<()> {
    for (index, record) in records.enumerate() {
        write!(out, "{}\n{}", if index == 0 { "[" } else { "," }, serde_json::to_string(&record)?)?;
    }
    writeln!(out, "{}", if is_complete { "\n]" } else { "" })
}

/// Writes CSV with a column for each field. A `None` becomes an empty cell.
pub fn write_csv(out: &mut dyn Write, records: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
    // Build the CSV in memory, a batch at a time, and write it ourselves. The csv crate wraps I/O errors in its
    // own, which would hide a closed pipe from the caller.
    let (mut records, mut is_first) = (records.peekable(), true);
    while records.peek().is_some() {
        let has_headers = std::mem::take(&mut is_first);
        let mut sheet = csv::WriterBuilder::new().has_headers(has_headers).from_writer(Vec::new());
        for record in records.by_ref().take(1024) {
            sheet.serialize(record)?;
        }
        sheet.flush()?;
        out.write_all(sheet.get_ref())?;
    }
    Ok(())
}
