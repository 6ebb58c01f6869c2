//! The traits that a strategy implements, and the values that pass through them.

mod configured;
mod context;
mod event;
mod info;
mod observer;
mod recorder;
mod search;
mod setting;
mod settings;
#[expect(clippy::module_inception, reason = "each file is named after its trait")]
mod solver;
mod state;
mod tracer;
mod units;

pub use configured::Configured;
pub use context::{Context, Logbook};
pub use event::{Effort, Event, Move, Watcher};
pub use info::{Info, Job, plain_name};
pub use observer::Observer;
pub use recorder::Recorder;
pub use search::Search;
pub use setting::{Setting, SettingKind, hyphenated};
pub use settings::Settings;
pub use solver::{Sink, Solver};
pub use state::{Jump, State, Value};
pub use units::{Evaluator, Scheme, Sealed, Units};
