//! What never changes while the server runs: the page, its scripts, and the facts that it starts from.

use hyper::body::Bytes;
use include_dir::{Dir, File, include_dir};
use nqueens_core::CatalogueEntry;
use nqueens_report::strategies::StrategyJson;
use nqueens_report::trace::Searcher;
use nqueens_report::trace::page::document::{PLAYER, with_player};
use serde_json::json;

use super::jobs::Workbench;
use super::limits;
use super::reply::{HTML, JSON};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");
const STYLES: [&str; 3] = ["frame.css", "setup/setup.css", "views/views.css"];

pub struct Assets {
    page: Bytes,
    about: Bytes,
}

impl Assets {
    pub fn new(workbench: &Workbench) -> Self {
        let text = |name| WEB.get_file(name).and_then(File::contents_utf8).expect("the page has this file");
        Self {
            page: with_player(text("workbench.html"))
                .replace("/* own style */", &STYLES.map(text).concat())
                .into(),
            about: about(workbench).to_string().into(),
        }
    }

    /// The media type and the content at `path`. Scripts are served as they are written, from inside the binary.
    pub fn get(&self, path: &str) -> Option<(&'static str, Bytes)> {
        match path.strip_prefix('/')? {
            "" => Some((HTML, self.page.clone())),
            "about" => Some((JSON, self.about.clone())),
            name => {
                let file = name
                    .strip_prefix("player/")
                    .map_or_else(|| WEB.get_file(name), |name| PLAYER.get_file(name));
                let script = file.filter(|file| file.path().extension() == Some("js".as_ref()))?;
                Some(("text/javascript; charset=utf-8", Bytes::from_static(script.contents())))
            }
        }
    }
}

/// The facts that the page starts from, served at `/about`. `web/server.js` has their type.
fn about(workbench: &Workbench) -> serde_json::Value {
    let strategy = |entry: &CatalogueEntry| {
        let Searcher { backtracks, is_complete, .. } = Searcher::of(entry.solver);
        let mut facts = json!(StrategyJson::from(entry));
        (facts["backtracks"], facts["isComplete"]) = (backtracks.into(), is_complete.into());
        facts
    };
    json!({
        "program": workbench.program,
        "version": env!("CARGO_PKG_VERSION"),
        "strategies": workbench.catalogue.entries().iter().map(strategy).collect::<Vec<_>>(),
        "limits": {
            "size": limits::SIZE,
            "steps": limits::STEPS,
            "totalSteps": limits::TOTAL_STEPS,
            "solutions": limits::SOLUTIONS,
            "trials": limits::TRIALS,
            "seconds": limits::JOB_TIME.as_secs_f64(),
            "timeout": limits::RUN_TIMEOUT.as_secs_f64(),
            "budget": limits::RUN_BUDGET.as_secs_f64(),
        },
    })
}
