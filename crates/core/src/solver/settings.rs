//! The values that a user has given to a strategy's settings.

use std::borrow::Cow;
use std::fmt;

use super::info::plain_name;
use super::setting::{Chosen, Setting};

/// The values of a strategy's [`Setting`]s in one run, from [`Context::settings`](crate::Context::settings).
/// A setting that the user left alone has its default.
///
/// Each method panics if it is given a setting of another kind than it reads.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The values that differ from their defaults, in the order of their declaration.
    changed: Vec<(Setting, Chosen)>,
}

#[expect(clippy::missing_panics_doc, reason = "the type's docs say it once for all methods")]
impl Settings {
    pub(super) const DEFAULT: &'static Self = &Self { changed: Vec::new() };

    /// Reads a list such as `sideways=100:restarts=5`. The error reads on from the strategy's name.
    pub(super) fn parse(declared: &[Setting], text: &str) -> Result<Self, String> {
        let mut given = vec![None; declared.len()];
        for pair in text.split(':') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let Some(at) = declared.iter().position(|setting| plain_name(setting.name) == plain_name(key))
            else {
                return Err(unknown(declared, key));
            };
            let Setting { name, .. } = declared[at];
            let Some(chosen) = declared[at].parse(value) else {
                let values = declared[at].values();
                return Err(if value.trim().is_empty() {
                    format!("needs a value after {name}=, which is {values}")
                } else {
                    format!("does not take {name}={}: {name} is {values}", value.escape_debug())
                });
            };
            if given[at].replace(chosen).is_some() {
                return Err(format!("is given {name} twice. To compare two values, name the strategy twice"));
            }
        }
        let given = declared.iter().zip(given).filter_map(|(&setting, chosen)| Some((setting, chosen?)));
        let settings =
            Self { changed: given.filter(|(setting, chosen)| *chosen != setting.default()).collect() };
        for (&setting, &other) in declared.iter().filter_map(|setting| Some((setting, setting.below?))) {
            let (value, bound) = (settings.whole(setting), settings.whole(other));
            if value >= bound {
                let (name, other) = (setting.name, other.name);
                return Err(format!(
                    "does not take {name}={value}: it must be less than {other}, which is {bound}"
                ));
            }
        }
        Ok(settings)
    }

    /// The meaning is compared too, since a solver may hand its context to another one, which has a setting
    /// of the same name.
    fn value(&self, setting: Setting) -> Cow<'_, Chosen> {
        let changed =
            self.changed.iter().find(|(own, _)| own.name == setting.name && own.meaning == setting.meaning);
        changed.map_or_else(|| Cow::Owned(setting.default()), |(_, chosen)| Cow::Borrowed(chosen))
    }

    /// The word that was picked for a [`Setting::choice`], as it was declared.
    pub fn choice(&self, setting: Setting) -> &'static str {
        let Chosen::Word(word) = *self.value(setting) else { panic!("{} is no choice", setting.name) };
        word
    }

    /// The value of a [`Setting::whole`] or a [`Setting::limit`].
    pub fn whole(&self, setting: Setting) -> u64 {
        match *self.value(setting) {
            Chosen::Whole(number) => number,
            Chosen::Unset => u64::MAX,
            _ => panic!("{} is no whole number", setting.name),
        }
    }

    /// The value of a [`Setting::real`].
    pub fn real(&self, setting: Setting) -> f64 {
        let Chosen::Real(number) = *self.value(setting) else { panic!("{} is no real number", setting.name) };
        number
    }

    /// The columns that were given for [`Setting::START`], if any.
    pub(crate) fn start(&self) -> Option<&[u32]> {
        self.changed.iter().find_map(|(_, chosen)| match chosen {
            Chosen::Board(columns) => Some(&columns[..]),
            _ => None,
        })
    }
}

/// What follows a strategy's name in its label: nothing, or such as `:sideways=100:restarts=5`.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changed.iter().try_for_each(|(setting, chosen)| write!(f, ":{}={chosen}", setting.name))
    }
}

/// Refuses `key`, and says what there is instead.
fn unknown(declared: &[Setting], key: &str) -> String {
    // The user may have left out the key, as in `backtrack:mrv`.
    let is_its_word = |setting: &&Setting| matches!(setting.parse(key), Some(Chosen::Word(_)));
    let meant: Vec<_> =
        declared.iter().filter(is_its_word).map(|setting| format!("{}={key}", setting.name)).collect();
    let names: Vec<_> = declared.iter().map(|setting| setting.name).collect();
    match (&names[..], &meant[..]) {
        ([], _) => "has no settings. `nqueens strategies` shows which strategies have some".to_owned(),
        (_, []) => format!("has no setting called {key:?}. It has {}", names.join(", ")),
        _ => format!(
            "has no setting called {key:?}. Did you mean {}? It has {}",
            meant.join(" or "),
            names.join(", ")
        ),
    }
}
