//! What a solver says about itself.

use super::setting::Setting;
use crate::board::Grid;

/// Something that a solver may be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Job {
    /// List every solution.
    List,
    /// Count the solutions.
    Count,
    /// Give any one solution.
    Find,
    /// Report the search step by step.
    Trace,
}

/// A solver's name and abilities.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is an ability of its own")]
pub struct Info {
    /// The name, in lower case with hyphens.
    pub name: &'static str,
    /// The idea, in a line.
    pub summary: &'static str,
    pub(crate) jobs: &'static [Job],
    /// Whether the solver honours given queens and blocked squares.
    pub constraints: bool,
    /// The largest N that the solver takes.
    pub max_size: usize,
    /// Whether the solver finds solutions in lexicographic order.
    pub(crate) ordered: bool,
    /// What [`with_tree`](Self::with_tree) has declared, if anything.
    pub(crate) tree: Option<bool>,
    /// Lines of pseudocode, as pairs of an [event](crate::Event)'s name and the line that causes that event.
    /// The name is `place`, `remove`, `reject`, `dead-end`, `solution`, `move`, `refuse` or `generation`, or
    /// `""` for a line that causes none.
    pub pseudocode: &'static [(&'static str, &'static str)],
    /// Captions for the values of the solver's [`State`](crate::State): each value's name, its direction, and
    /// what it means.
    ///
    /// The direction says which lines of the board a set's keys, a mask's bits or a list's indexes stand for.
    /// It is `row`, `column`, `rising` (`/`, by row + column), `falling` (`\`, by row − column), or `""` for
    /// none. A page draws a set or a mask on those lines, and a trace learns from it which queen a
    /// [look-up](crate::Observer::look_up) has found.
    ///
    /// A list with the direction `bars` is drawn as a bar chart. A note that holds a number and has the
    /// direction `curve` is drawn in the chart of a local search.
    pub captions: &'static [(&'static str, &'static str, &'static str)],
    /// The choices that the solver leaves to its user.
    pub settings: &'static [Setting],
    /// Whether the solver's state has a note [`why`](crate::State::why) or a [jump](crate::State::jumps), which
    /// a trace shows even if it was not asked for the state.
    pub gives_reasons: bool,
    /// Whether a count tries the first queen only in the left half of its row, and gets the rest by
    /// mirroring.
    pub(crate) mirrors: bool,
    /// Whether the solver is `auto`. For `auto` alone, the runner simplifies the board, and finds the first
    /// solutions of a listing by a separate method.
    pub(crate) is_auto: bool,
}

impl Info {
    /// A backtracker's abilities: every job, with constraints, up to [`Grid::MAX_SIZE`], in any order.
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            summary,
            jobs: &[Job::List, Job::Count, Job::Find, Job::Trace],
            constraints: true,
            max_size: Grid::MAX_SIZE,
            ordered: false,
            tree: None,
            pseudocode: &[],
            captions: &[],
            settings: &[],
            gives_reasons: false,
            mirrors: false,
            is_auto: false,
        }
    }

    /// Declares that the solver does only these jobs.
    #[must_use]
    pub const fn only(self, jobs: &'static [Job]) -> Self {
        Self { jobs, ..self }
    }

    /// Declares that the solver takes N up to `max_size`.
    #[must_use]
    pub const fn up_to(self, max_size: usize) -> Self {
        Self { max_size, ..self }
    }

    /// Declares that the solver takes only open boards, which have no given queens or blocked squares.
    #[must_use]
    pub const fn without_constraints(self) -> Self {
        Self { constraints: false, ..self }
    }

    /// Declares that the solver finds solutions in lexicographic order, so that they can be passed on at
    /// once. Otherwise the runner sorts them.
    #[must_use]
    pub const fn in_order(self) -> Self {
        Self { ordered: true, ..self }
    }

    /// Declares whether the solver [walks a search tree](Self::walks_tree).
    #[must_use]
    pub const fn with_tree(self, walks_tree: bool) -> Self {
        Self { tree: Some(walks_tree), ..self }
    }

    /// Sets the [`pseudocode`](Self::pseudocode).
    #[must_use]
    pub const fn explained(self, pseudocode: &'static [(&'static str, &'static str)]) -> Self {
        Self { pseudocode, ..self }
    }

    /// Sets the [`captions`](Self::captions) for the solver's state.
    #[must_use]
    pub const fn remembers(self, captions: &'static [(&'static str, &'static str, &'static str)]) -> Self {
        Self { captions, ..self }
    }

    /// Declares the solver's [`Setting`]s, in the order in which its label will name them.
    #[must_use]
    pub const fn with_settings(self, settings: &'static [Setting]) -> Self {
        Self { settings, ..self }
    }

    /// Declares that the solver [gives reasons](Self::gives_reasons) for its steps.
    #[must_use]
    pub const fn with_reasons(self) -> Self {
        Self { gives_reasons: true, ..self }
    }

    /// Whether the solver does `job`.
    pub fn does(&self, job: Job) -> bool {
        self.jobs.contains(&job)
    }

    /// Whether the solver walks a search tree, as a backtracker does and a local search does not. Only a tree
    /// has nodes and dead ends, and can be drawn. By default a solver has one if it can list or count.
    pub fn walks_tree(&self) -> bool {
        self.tree.unwrap_or_else(|| self.does(Job::List) || self.does(Job::Count))
    }
}

/// What all spellings of a name share: `Hash_Set` and `hash-set` are both `hashset`.
pub fn plain_name(name: &str) -> String {
    name.trim().replace(['-', '_'], "").to_lowercase()
}
