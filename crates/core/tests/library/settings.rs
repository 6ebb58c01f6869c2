//! Settings, and `backtrack` in every combination of its own.

use nqueens_core::{
    Catalogue, Checkpoint, Configured, Context, Event, Info, Job, Part, Runner, Setting, Solver, Stop,
    Strategy, conformance, merge,
};

use crate::support::{named, open};

/// For N = 6 and N = 8: the nodes in all, and up to the first solution. A separate program computed them from
/// the textbook's definitions.
const TREES: [(&str, &str, &str, [[u64; 2]; 2]); 27] = [
    ("first", "first", "none", [[153, 32], [2057, 114]]),
    ("first", "first", "forward-check", [[131, 28], [1725, 89]]),
    ("first", "first", "arc-consistency", [[45, 12], [769, 21]]),
    ("first", "middle", "none", [[153, 26], [2057, 15]]),
    ("first", "middle", "forward-check", [[131, 22], [1725, 11]]),
    ("first", "middle", "arc-consistency", [[45, 10], [769, 10]]),
    ("first", "lcv", "none", [[153, 46], [2057, 56]]),
    ("first", "lcv", "forward-check", [[131, 40], [1725, 48]]),
    ("first", "lcv", "arc-consistency", [[45, 14], [769, 15]]),
    ("middle", "first", "none", [[153, 30], [2057, 16]]),
    ("middle", "first", "forward-check", [[137, 25], [1613, 14]]),
    ("middle", "first", "arc-consistency", [[47, 10], [737, 10]]),
    ("middle", "middle", "none", [[153, 63], [2057, 96]]),
    ("middle", "middle", "forward-check", [[137, 59], [1613, 62]]),
    ("middle", "middle", "arc-consistency", [[47, 17], [737, 21]]),
    ("middle", "lcv", "none", [[153, 9], [2057, 9]]),
    ("middle", "lcv", "forward-check", [[137, 9], [1613, 9]]),
    ("middle", "lcv", "arc-consistency", [[47, 7], [737, 9]]),
    ("mrv", "first", "none", [[119, 28], [1361, 76]]),
    ("mrv", "first", "forward-check", [[119, 28], [1361, 76]]),
    ("mrv", "first", "arc-consistency", [[45, 12], [739, 21]]),
    ("mrv", "middle", "none", [[119, 20], [1361, 11]]),
    ("mrv", "middle", "forward-check", [[119, 20], [1361, 11]]),
    ("mrv", "middle", "arc-consistency", [[45, 10], [739, 10]]),
    ("mrv", "lcv", "none", [[119, 37], [1361, 40]]),
    ("mrv", "lcv", "forward-check", [[119, 37], [1361, 40]]),
    ("mrv", "lcv", "arc-consistency", [[45, 14], [739, 15]]),
];

fn backtrack(variable: &str, value: &str, inference: &str) -> Configured<'static> {
    named(&format!("backtrack:variable={variable}:value={value}:inference={inference}"))
}

fn nodes(runner: Runner, size: usize, stops: bool) -> u64 {
    let watcher = |event: Event, _: &_| match event {
        Event::Solution(_) if stops => Err(Stop::Enough),
        _ => Ok(()),
    };
    runner.trace(&open(size), watcher).unwrap().1.nodes
}

#[test]
fn backtrack_walks_the_tree_of_each_combination() {
    for (variable, value, inference, expected) in TREES {
        let solver = backtrack(variable, value, inference);
        let measured = [6, 8].map(|size| [false, true].map(|stops| nodes(Runner::new(&solver), size, stops)));
        assert_eq!(measured, expected, "{}", solver.label());
    }
}

#[test]
fn backtrack_is_right_in_each_combination() {
    for variable in ["first", "middle", "mrv", "random"] {
        for value in ["first", "middle", "lcv", "random"] {
            for inference in ["none", "forward-check", "arc-consistency"] {
                conformance(&backtrack(variable, value, inference)).unwrap();
            }
        }
    }
}

#[test]
fn a_random_order_of_squares_changes_the_way_to_the_first_solution_but_not_the_tree() {
    let solver = named("backtrack:value=random");
    let by_seed =
        |stops| (0..20).map(|seed| nodes(Runner::new(&solver).seed(seed), 8, stops)).collect::<Vec<_>>();
    assert_eq!(by_seed(false), [2057; 20]);
    assert_eq!(by_seed(true), by_seed(true));
    assert!(by_seed(true).iter().collect::<std::collections::HashSet<_>>().len() > 10);
}

#[test]
fn a_label_has_the_changed_settings_in_their_declared_order() {
    for (typed, label) in [
        (
            "Backtrack:Inference=ARC_CONSISTENCY:value=first:variable=mrv",
            "backtrack:variable=mrv:inference=arc-consistency",
        ),
        ("annealing:steps=1e5:cooling=.90:temperature=1.0", "annealing:cooling=0.9:steps=100000"),
        ("annealing:temperature=-0:steps=10_000", "annealing:temperature=0"),
        ("las-vegas:random=all:restarts=0", "las-vegas"),
        ("hill-climbing:start=01-3-0-0: sideways = 2 ", "hill-climbing:sideways=2:start=1-3-0-0"),
    ] {
        assert_eq!(named(typed).label(), label);
        assert_eq!(named(label).label(), label);
    }
}

#[test]
fn a_wrong_setting_is_refused_with_the_right_ones() {
    for (typed, way_out) in [
        ("backtrack:variabel=mrv", "It has variable, value, inference"),
        ("backtrack:", "It has variable, value, inference"),
        ("backtrack:lcv", "Did you mean value=lcv?"),
        ("backtrack:variable=mvr", "first, middle, mrv or random"),
        ("backtrack:variable", "first, middle, mrv or random"),
        ("backtrack:value=lcv:value=first", "name the strategy twice"),
        ("scan:variable=mrv", "scan has no settings"),
        ("hill:sideways=1", "Did you mean 'hill-climbing'?"),
        ("value=lcv", "follows its strategy after a colon"),
        ("hill-climbing:sideways=-1", "a whole number from 0 to"),
        ("hill-climbing:sideways=1.5", "a whole number from 0 to"),
        ("hill-climbing:sideways=all", "a whole number from 0 to"),
        ("hill-climbing:restarts=99999999999999999999999", "a whole number from 0 to"),
        ("hill-climbing:start=1-2-3", "from 0 to N - 1"),
        ("annealing:cooling=1.1", "a number from 0 to 1"),
        ("annealing:cooling=nan", "a number from 0 to 1"),
        ("annealing:temperature=inf", "a number from 0 to"),
        ("genetic:population=0", "from 1 to 100000"),
        ("genetic:population=1e12", "from 1 to 100000"),
        ("genetic:population=5:elite=5", "less than population, which is 5"),
    ] {
        let message = Catalogue::new(&[]).unwrap().find(typed).unwrap_err().to_string();
        assert!(message.contains(way_out), "{typed}: {message}");
    }
    let refusal = Runner::new(&named("annealing:start=1-0")).find(&open(8)).unwrap_err().to_string();
    assert!(refusal.contains("N = 2, not 8"), "{refusal}");
}

const STEPS: Setting = Setting::whole("steps", 7, 0..=9, "what the count is to be");

/// A user's solver, with a colon in its name and a setting that built-in strategies have too.
struct Echo(&'static [Setting]);

impl Solver for Echo {
    fn info(&self) -> Info {
        Info::new("scan:echo", "tells its setting").only(&[Job::Count, Job::Find]).with_settings(self.0)
    }

    fn count(&self, _: Part, context: Context) -> Result<u128, Stop> {
        Ok(context.settings().whole(STEPS).into())
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        Strategy::IterativeRepair.solver().find(part, context)
    }
}

#[test]
fn a_users_strategy_has_settings_of_its_own() {
    let catalogue = Catalogue::new(&[&Echo(&[STEPS])]).unwrap();
    let count = |text| Runner::new(&catalogue.find(text).unwrap()).count(&open(4)).unwrap();
    assert_eq!(["scan", "scan:echo", "scan:echo:steps=3"].map(count), [2, 7, 3]);
    // The strategy that it calls on keeps its own 1000 steps.
    assert!(Runner::new(&catalogue.find("scan:echo:steps=0").unwrap()).find(&open(20)).is_ok());
}

#[test]
fn settings_that_nobody_could_type_are_refused() {
    const WITH_COMMA: Setting = Setting::choice("order", &["left,right"], "");
    assert!(Catalogue::new(&[&Echo(&[STEPS, STEPS])]).unwrap_err().to_string().contains("two of them"));
    assert!(Catalogue::new(&[&Echo(&[WITH_COMMA])]).unwrap_err().to_string().contains("left,right"));
}

#[test]
fn a_checkpoint_keeps_to_its_settings() {
    let (folder, board) = (tempfile::tempdir().unwrap(), open(9));
    let shard = |solver: &dyn Solver, index| {
        let runner = Runner::new(solver);
        let saved = runner.resume(&board, &Checkpoint::new(&folder).shard(index, 3).unwrap())?;
        let label = saved.solver().label().to_owned();
        saved.run().map(|_| label)
    };
    let label = "backtrack:variable=mrv:value=random";
    assert_eq!(shard(&named(label), 1).unwrap(), label);
    for other in ["backtrack", "backtrack:variable=mrv"] {
        let refusal = shard(&named(other), 2).unwrap_err().to_string();
        assert!(refusal.contains(&format!("it has the strategy {label}, not {other}")), "{refusal}");
    }
    assert_eq!(shard(&named("backtrack:value=random:inference=none:variable=mrv"), 2).unwrap(), label);
    assert_eq!(shard(Strategy::Auto.solver(), 3).unwrap(), label);
    assert_eq!(merge(&[&folder]).unwrap().total, Some(352));
}
