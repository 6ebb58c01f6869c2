//! The strategies on offer, by name: the built-in ones, and the user's own.

use std::collections::HashSet;
use std::fmt;

use crate::board::{Error, Grid, Problem};
use crate::run::Runner;
use crate::solver::{Configured, Job, SettingKind, Solver, plain_name};
use crate::strategy::Strategy;

const OWN_FAMILY: &str = "Your own";
/// The least share of its letters that a misspelt name must have right to get a suggestion.
const LEAST_LIKENESS: f64 = 0.7;

/// Looks solvers up as the command's `-s` does. Its errors are [`Error::Refused`], and name a way out.
///
/// ```
/// use nqueens_core::{Catalogue, Solver};
///
/// let catalogue = Catalogue::new(&[])?;
/// assert_eq!(catalogue.find("Hash_Set")?.label(), "hash-set");
/// assert_eq!(catalogue.find("backtrack:value=LCV:variable=mrv")?.label(), "backtrack:variable=mrv:value=lcv");
/// assert!(catalogue.find("dlx").is_err_and(|error| error.to_string().contains("dancing-links")));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Catalogue<'a> {
    entries: Vec<CatalogueEntry<'a>>,
}

/// A solver in the [`Catalogue`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct CatalogueEntry<'a> {
    /// The solver, which is looked up by its [label](Solver::label).
    pub solver: &'a dyn Solver,
    /// The heading of its group, such as "The three classics".
    pub family: &'static str,
}

impl<'a> Catalogue<'a> {
    /// The built-in strategies, and then your `own`. Fails if one of yours has a label that could not select it.
    pub fn new(own: &[&'a dyn Solver]) -> Result<Self, Error> {
        let built_in =
            |strategy: Strategy| CatalogueEntry { solver: strategy.solver(), family: strategy.family() };
        let mut catalogue = Self { entries: Strategy::all().map(built_in).collect() };
        for &solver in own {
            let name = solver.label();
            if let Some(why) = catalogue.objection_to(name) {
                return Err(Error::Refused(format!("a strategy cannot be called {name:?}: {why}")));
            }
            if let Some(why) = objection_to_settings(solver) {
                return Err(Error::Refused(format!("the strategy {name:?} cannot have its settings: {why}")));
            }
            catalogue.entries.push(CatalogueEntry { solver, family: OWN_FAMILY });
        }
        Ok(catalogue)
    }

    fn objection_to(&self, name: &str) -> Option<String> {
        if name.contains(char::is_control) {
            Some("the name holds a control character".to_owned())
        } else if name.contains(',') {
            Some("a comma separates the names in a list of strategies".to_owned())
        } else if plain_name(name).is_empty() {
            Some("the name is empty, apart from spaces, - and _".to_owned())
        } else {
            let taken = self.get(name)?.solver.label();
            Some(format!("the catalogue has {taken:?} already. Case, - and _ do not tell names apart"))
        }
    }

    /// The entries in their order, in which each family stands together.
    pub fn entries(&self) -> &[CatalogueEntry<'a>] {
        &self.entries
    }

    /// The solvers of the [`entries`](Self::entries).
    pub fn solvers(&self) -> impl Iterator<Item = &'a dyn Solver> + Clone {
        self.entries.iter().map(|entry| entry.solver)
    }

    fn get(&self, name: &str) -> Option<CatalogueEntry<'a>> {
        self.entries.iter().copied().find(|entry| plain_name(entry.solver.label()) == plain_name(name))
    }

    /// The solver of this name, with the settings that follow the name, as in `hill-climbing:sideways=100`.
    /// Case, `-` and `_` do not matter.
    pub fn find(&self, text: &str) -> Result<Configured<'a>, Error> {
        match self.split(text)? {
            (entry, Some(settings)) => Configured::new(entry.solver, settings),
            (entry, None) => Ok(entry.solver.into()),
        }
    }

    /// The entry that [`find`](Self::find) would take its solver from. Any settings are ignored.
    pub fn entry(&self, text: &str) -> Result<CatalogueEntry<'a>, Error> {
        self.split(text).map(|(entry, _)| entry)
    }

    /// Splits `text` into a strategy and its settings.
    fn split<'t>(&self, text: &'t str) -> Result<(CatalogueEntry<'a>, Option<&'t str>), Error> {
        // A user's strategy may have colons in its own name, so the longest name is tried first.
        let mut ends = text.match_indices(':').map(|(colon, _)| colon).chain([text.len()]).rev();
        if let Some(found) = ends.find_map(|end| Some((self.get(&text[..end])?, text.get(end + 1..)))) {
            return Ok(found);
        }
        let name = text.split(':').next().unwrap_or(text);
        // What looks like a setting or a column was probably cut off its strategy by a comma.
        let way_out = if name.contains('=') || name.trim().parse::<u32>().is_ok() {
            "A setting follows its strategy after a colon, as in hill-climbing:sideways=100:start=1-3-0-0"
                .to_owned()
        } else {
            self.suggest(name)
        };
        Err(Error::Refused(format!("there is no strategy called {name:?}. {way_out}")))
    }

    /// [`find`](Self::find) for several solvers. Each comes once, however it was spelt.
    pub fn find_all(&self, texts: &[String]) -> Result<Vec<Configured<'a>>, Error> {
        let mut solvers = texts.iter().map(|text| self.find(text)).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        solvers.retain(|solver| seen.insert(solver.label().to_owned()));
        Ok(solvers)
    }

    /// Points to the strategies that `typed` is a misspelling of, or another name for. Failing that, lists all.
    fn suggest(&self, typed: &str) -> String {
        let other_names = Strategy::all()
            .flat_map(|strategy| strategy.other_names().map(move |name| (name, strategy.solver())));
        let names = self.solvers().map(|solver| (solver.label(), solver)).chain(other_names);
        let scored: Vec<_> =
            names.filter_map(|(name, solver)| Some((likeness(typed, name)?, name, solver))).collect();
        // Of equally good names, the first is taken, which is a strategy's own.
        let Some(&(_, best, solver)) = scored.iter().min_by(|a, b| b.0.total_cmp(&a.0)) else {
            return format!("Choose from {}", labels(self.solvers()));
        };
        let meant: Vec<_> =
            scored.iter().filter(|(_, name, _)| *name == best).map(|&(.., solver)| solver).collect();
        let suggestion = if solver.label() == best {
            format!("Did you mean '{best}'?")
        } else if let [only] = meant[..] {
            format!("The nearest is '{}': {}.", only.label(), only.info().summary)
        } else {
            format!("These are kinds of {best}: {}.", labels(meant))
        };
        format!("{suggestion} `nqueens strategies` describes them all")
    }

    /// The solver that will do `job` for `solver`: itself, or the one that it delegates to, as `auto`
    /// does. A refusal names the strategies that can.
    pub fn require<'s>(
        &self,
        solver: &'s dyn Solver,
        job: Job,
        problem: &Problem,
    ) -> Result<&'s dyn Solver, Error> {
        Runner::new(solver).solver_for(job, problem).map_err(|refusal| {
            // If only its settings are in the way, the user needs no other strategy.
            let plain = self.entry(solver.label()).map(|entry| entry.solver);
            if plain.is_ok_and(|plain| plain.label() != solver.label() && can(plain, job, problem)) {
                return refusal;
            }
            let able = labels(self.solvers().filter(|&other| can(other, job, problem)));
            if !able.is_empty() {
                return Error::Refused(format!("{refusal}. These can: {able}"));
            }
            let way_out =
                if job == Job::Find { "" } else { ". `nqueens find` gives one solution at any size" };
            let limit = if problem.is_open() {
                format!("N goes up to {}", Grid::MAX_SIZE)
            } else {
                refusal.to_string()
            };
            Error::Refused(format!(
                "no strategy can {job} the solutions of a board this large ({limit}){way_out}"
            ))
        })
    }

    /// [`require`](Self::require) for several solvers. Each comes once, even if `auto` stands for another of them.
    pub fn require_all<'s>(
        &self,
        solvers: &'s [Configured],
        job: Job,
        problem: &Problem,
    ) -> Result<Vec<&'s dyn Solver>, Error> {
        let mut able =
            solvers.iter().map(|solver| self.require(solver, job, problem)).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        able.retain(|&solver| seen.insert(solver.label()));
        Ok(able)
    }
}

/// Why a user could not type one of the solver's settings, if that is so.
fn objection_to_settings(solver: &dyn Solver) -> Option<String> {
    let settings = solver.info().settings;
    let is_untypable = |word: &&str| {
        plain_name(word).is_empty() || word.contains([':', '=', ',']) || word.contains(char::is_control)
    };
    let mut names = HashSet::new();
    settings.iter().find_map(|setting| {
        let words = if let SettingKind::Choice(words) = setting.kind { words } else { &[] };
        if let Some(word) = words.iter().copied().chain([setting.name]).find(is_untypable) {
            return Some(format!("{word:?} is empty, or holds a colon, a comma, = or a control character"));
        }
        (!names.insert(plain_name(setting.name)))
            .then(|| format!("two of them are called {:?}", setting.name))
    })
}

impl CatalogueEntry<'_> {
    /// The largest open board on which the solver does any of its jobs. That may be less than its `max_size`:
    /// `propagate` reaches that only if nearly every queen is given.
    pub fn max_open_size(&self) -> Option<usize> {
        let jobs = [Job::List, Job::Count, Job::Find, Job::Trace];
        let accepts = |size| {
            let does = |problem, job| self.solver.info().does(job) && can(self.solver, job, problem);
            Problem::new(size).as_ref().is_ok_and(|problem| jobs.into_iter().any(|job| does(problem, job)))
        };
        // Small sizes are tried one by one, since a solver may refuse some of them, such as the odd ones.
        let mut accepted = (0..=Grid::MAX_SIZE).rfind(|&size| accepts(size))?;
        let mut refused = Problem::MAX_SIZE + 1;
        while accepted + 1 < refused {
            let middle = accepted.midpoint(refused);
            if accepts(middle) { accepted = middle } else { refused = middle }
        }
        Some(accepted)
    }
}

impl fmt::Debug for CatalogueEntry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} in {:?}", self.solver.label(), self.family)
    }
}

/// How close `typed` is to `name`, up to 1, or `None` if it is neither a misspelling of it (`bitmsk`), nor its
/// start or end (`hash`), nor a longer form (`forward-checking`).
fn likeness(typed: &str, name: &str) -> Option<f64> {
    let (typed, name) = (plain_name(typed), plain_name(name));
    let is_end_of =
        |part: &str, whole: &str| part.len() >= 3 && (whole.starts_with(part) || whole.ends_with(part));
    let is_longer_form = name.len() >= 4 && is_end_of(&name, &typed);
    let likeness = strsim::normalized_damerau_levenshtein(&typed, &name);
    (likeness >= LEAST_LIKENESS || is_end_of(&typed, &name) || is_longer_form).then_some(likeness)
}

fn can(solver: &dyn Solver, job: Job, problem: &Problem) -> bool {
    Runner::new(solver).solver_for(job, problem).is_ok()
}

fn labels<'a>(solvers: impl IntoIterator<Item = &'a dyn Solver>) -> String {
    solvers.into_iter().map(Solver::label).collect::<Vec<_>>().join(", ")
}
