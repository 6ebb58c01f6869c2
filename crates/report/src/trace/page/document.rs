//! The files in `player/`, put together into one document that needs no network.

use std::collections::BTreeMap;
use std::io;

use include_dir::{Dir, include_dir};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

/// The player's markup, style and scripts. The scripts import each other as `player/NAME.js`.
pub static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/player");

/// The player's style sheets. A later one may override an earlier one.
const STYLES: [&str; 6] = ["base.css", "board.css", "fields.css", "history.css", "panel.css", "player.css"];

/// The characters that must be percent-encoded in a `data:` URL.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#');

/// The page that plays `trace`.
pub fn page(trace: &impl Serialize) -> io::Result<String> {
    // The trace is filled in last, since users' text in it could look like one of the other placeholders.
    let page = with_player(file("page.html")).replacen("/* modules */", &script_safe_json(&import_map())?, 1);
    Ok(page.replacen("/* trace */", &script_safe_json(trace)?, 1))
}

/// Puts the player's style and templates into their places in `page`.
pub fn with_player(page: &str) -> String {
    page.replace("/* style */", &STYLES.map(file).concat()).replace("<!-- player -->", file("player.html"))
}

fn file(name: &str) -> &'static str {
    PLAYER.get_file(name).and_then(include_dir::File::contents_utf8).expect("the player has this file")
}

/// An import map that gives each script a `data:` URL holding the script's own text. The scripts can then
/// import each other as ordinary modules, although the page is a single file.
fn import_map() -> serde_json::Value {
    let scripts = PLAYER.files().filter(|file| file.path().extension() == Some("js".as_ref()));
    let addresses = scripts.filter_map(|script| {
        let code = utf8_percent_encode(script.contents_utf8()?, RESERVED);
        Some((format!("player/{}", script.path().display()), format!("data:text/javascript,{code}")))
    });
    serde_json::json!({ "imports": addresses.collect::<BTreeMap<_, _>>() })
}

/// JSON that cannot end the `<script>` element that holds it.
fn script_safe_json(value: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn markup_in_the_data_stays_text() {
        let text = json!("if a < b: </script><!--");
        assert!(!script_safe_json(&text).unwrap().contains('<'));
        assert_eq!(serde_json::from_str::<Value>(&script_safe_json(&text).unwrap()).unwrap(), text);
    }
}
