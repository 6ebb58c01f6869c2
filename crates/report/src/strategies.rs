//! The catalogue, as a table for people and as JSON.

use std::io::{self, Write};

use nqueens_core::{Catalogue, CatalogueEntry, Grid, Job, Setting, SettingKind};
use serde::Serialize;

use crate::escape::printable;
use crate::table::Align::{Left, Right};
use crate::table::{Column, Table};

/// The width of a line, without the two spaces before it.
const WIDTH: usize = 98;
/// The room for a name. A longer one gets a line of its own.
const NAME_WIDTH: usize = 16;
const COLUMNS: [Column; 5] =
    [("name", Left), ("commands", Left), ("boards", Left), ("largest N", Right), ("idea", Left)];
const COMMANDS: [(Job, &str); 4] =
    [(Job::List, "solve"), (Job::Count, "count"), (Job::Find, "find"), (Job::Trace, "trace")];

pub fn write_table(catalogue: &Catalogue, out: &mut dyn Write) -> io::Result<()> {
    let rows: Vec<_> = catalogue.entries().iter().map(cells).collect();
    let table = Table::new(&COLUMNS, &rows);
    let indent = table.last_column_start();
    writeln!(out, "  {}", table.heading())?;
    let mut family = "";
    for (entry, mut row) in catalogue.entries().iter().zip(rows) {
        if std::mem::replace(&mut family, entry.family) != entry.family {
            writeln!(out, "\n{family}")?;
        }
        if row[0].is_empty() {
            writeln!(out, "  {}", entry.solver.label())?;
        }
        row[4] = textwrap::wrap(&row[4], WIDTH - indent).join(&format!("\n  {:indent$}", ""));
        writeln!(out, "  {}", table.line(&row))?;
    }
    writeln!(
        out,
        "\nAn open board has no given queens or blocked squares. The largest N is that of an open board."
    )?;
    writeln!(out, "Above N = {}, solve and count need a heavily constrained board.", Grid::MAX_SIZE)?;
    writeln!(out, "`nqueens strategies NAME` describes one strategy, and what its settings mean.")
}

/// Describes one strategy: what it does, its pseudocode and its settings.
pub fn write_one(entry: &CatalogueEntry, out: &mut dyn Write) -> io::Result<()> {
    let (name, info) = (entry.solver.label(), entry.solver.info());
    let wrapped = |text: &str, indent: &str| {
        textwrap::fill(
            &printable(text),
            textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent),
        )
    };
    let commands: Vec<_> =
        COMMANDS.iter().filter(|(job, _)| info.does(*job)).map(|(_, command)| *command).collect();
    let boards = if info.constraints { "any board" } else { "an open board" };
    let largest = entry
        .max_open_size()
        .map(|size| format!(" An open board may have N up to {size}."))
        .unwrap_or_default();
    writeln!(out, "{}", wrapped(&format!("{name}: {}", info.summary), ""))?;
    writeln!(out, "{}", wrapped(&format!("It works in {}, on {boards}.{largest}", commands.join(", ")), ""))?;
    if !info.pseudocode.is_empty() {
        writeln!(out)?;
    }
    for (_, line) in info.pseudocode {
        writeln!(out, "  {}", printable(line))?;
    }
    if info.settings.is_empty() {
        return writeln!(out, "\nIt has no settings.");
    }
    writeln!(out, "\nIts settings, with their defaults. Give them as in -s {name}:KEY=VALUE:KEY=VALUE")?;
    for setting in info.settings {
        let default = setting.default_text().map(|default| format!("={default}")).unwrap_or_default();
        writeln!(out, "\n  {}{default}", setting.name)?;
        writeln!(out, "{}", wrapped(setting.meaning, "      "))?;
        writeln!(out, "{}", wrapped(&format!("values: {}", setting.values()), "      "))?;
    }
    Ok(())
}

/// The cells under [`COLUMNS`]. The first cell is empty if the name is too long for it.
fn cells(entry: &CatalogueEntry) -> [String; 5] {
    let (name, info) = (entry.solver.label(), entry.solver.info());
    let commands =
        COMMANDS.map(
            |(job, command)| {
                if info.does(job) { command.to_owned() } else { format!("{:1$}", "-", command.len()) }
            },
        );
    let keys: Vec<_> = info.settings.iter().map(|setting| setting.name).collect();
    let settings = if keys.is_empty() { String::new() } else { format!("\nsettings: {}", keys.join(", ")) };
    [
        if name.chars().count() > NAME_WIDTH { "" } else { name }.to_owned(),
        commands.join(" "),
        if info.constraints { "any" } else { "open" }.to_owned(),
        entry.max_open_size().map_or("-".to_owned(), |size| size.to_string()),
        info.summary.replace(char::is_control, " ") + &settings,
    ]
}

/// A strategy as `strategies -f json` describes it.
#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are the fields of a format")]
pub struct StrategyJson {
    name: String,
    summary: &'static str,
    lists: bool,
    counts: bool,
    finds: bool,
    traces: bool,
    constraints: bool,
    max_size: usize,
    family: &'static str,
    max_open_size: Option<usize>,
    settings: Vec<SettingJson>,
}

#[derive(Serialize)]
struct SettingJson {
    name: &'static str,
    meaning: &'static str,
    /// As it would be typed.
    default: Option<String>,
    #[serde(flatten)]
    kind: KindJson,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum KindJson {
    Choice { values: &'static [&'static str] },
    Whole { min: u64, max: u64 },
    Real { min: f64, max: f64 },
    Board,
}

impl From<&Setting> for SettingJson {
    fn from(setting: &Setting) -> Self {
        let kind = match setting.kind {
            SettingKind::Choice(values) => KindJson::Choice { values },
            SettingKind::Whole { min, max, .. } => KindJson::Whole { min, max },
            SettingKind::Real { min, max, .. } => KindJson::Real { min, max },
            _ => KindJson::Board,
        };
        Self { name: setting.name, meaning: setting.meaning, default: setting.default_text(), kind }
    }
}

impl From<&CatalogueEntry<'_>> for StrategyJson {
    fn from(entry: &CatalogueEntry) -> Self {
        let info = entry.solver.info();
        Self {
            name: entry.solver.label().to_owned(),
            summary: info.summary,
            lists: info.does(Job::List),
            counts: info.does(Job::Count),
            finds: info.does(Job::Find),
            traces: info.does(Job::Trace),
            constraints: info.constraints,
            max_size: info.max_size,
            family: entry.family,
            max_open_size: entry.max_open_size(),
            settings: info.settings.iter().map(Into::into).collect(),
        }
    }
}

/// Writes an array with an object for each of `entries`.
pub fn write_json(entries: &[CatalogueEntry], out: &mut dyn Write) -> io::Result<()> {
    let all: Vec<_> = entries.iter().map(StrategyJson::from).collect();
    writeln!(out, "{}", serde_json::to_string_pretty(&all)?)
}
