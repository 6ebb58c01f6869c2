//! The searches that depend on luck: their rates against published ones, and their traces against a recount.

use std::sync::OnceLock;

use nqueens_core::{Effort, Error, Event, Move, Runner, Solver, Square, Stop, Value, verify};

use crate::support::{named, open};

const LOCAL: [&str; 4] = ["hill-climbing", "annealing", "iterative-repair", "genetic"];
/// How many standard errors a sample may be off. The seeds are fixed, so no test passes only now and then.
const LEEWAY: f64 = 3.5;

/// The steps of each trial that was solved, and of each that was not, for the seeds from 0.
fn sample(name: &str, size: usize, trials: u64) -> [Vec<f64>; 2] {
    let (search, problem) = (named(name), open(size));
    let [mut solved, mut failed] = [Vec::new(), Vec::new()];
    for seed in 0..trials {
        let mut last = Effort::default();
        let end = Runner::new(&search).seed(seed).trace(&problem, |event, effort| {
            last = *effort;
            if let Event::Solution(columns) = event {
                verify(&problem, columns).unwrap();
            }
            Ok(())
        });
        assert!(matches!(end, Ok(_) | Err(Error::GaveUp)), "{name}: {end:?}");
        if end.is_ok() { &mut solved } else { &mut failed }.push(last.steps.unwrap_or(last.nodes) as f64);
    }
    [solved, failed]
}

/// Asserts that `values` have the `expected` mean, which was rounded by up to `rounding`, and came from a
/// sample of `peers` values. An exact figure has infinitely many peers.
#[track_caller]
fn assert_mean(what: &str, values: &[f64], expected: f64, rounding: f64, peers: f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    let error = (variance / count + variance / peers).sqrt();
    assert!((mean - expected).abs() <= LEEWAY * error + rounding, "{what}: {mean} ± {error}, not {expected}");
}

/// 1 for each solved trial, and 0 for each other one.
fn successes([solved, failed]: &[Vec<f64>; 2]) -> Vec<f64> {
    [vec![1.0; solved.len()], vec![0.0; failed.len()]].concat()
}

/// Russell and Norvig, Artificial Intelligence: A Modern Approach. With sideways moves the book has 21 and 64
/// steps, where its own definition gives 19 and 61, so only that rate is compared.
#[test]
fn hill_climbing_has_the_rates_of_russell_and_norvig() {
    let plain = sample("hill-climbing", 8, 20_000);
    assert_mean("rate", &successes(&plain), 0.14, 0.005, f64::INFINITY);
    assert_mean("steps when solved", &plain[0], 4.0, 0.5, f64::INFINITY);
    assert_mean("steps when stuck", &plain[1], 3.0, 0.5, f64::INFINITY);
    let sideways = sample("hill-climbing:sideways=100", 8, 10_000);
    assert_mean("rate with sideways moves", &successes(&sideways), 0.94, 0.005, f64::INFINITY);
    let restarting = sample("hill-climbing:restarts=1000", 8, 4000);
    assert_mean("steps with restarts", &restarting[0], 22.0, 0.5, f64::INFINITY);
}

/// Brassard and Bratley, Algorithmics: Theory and Practice. For each number of rows by lot: the chance of
/// success, and the nodes on success and on failure.
#[test]
fn las_vegas_has_the_table_of_brassard_and_bratley() {
    let table = [
        (1.0, 114.0, None),
        (1.0, 39.63, None),
        (0.8750, 22.53, Some(39.67)),
        (0.4931, 13.48, Some(15.10)),
        (0.2618, 10.31, Some(8.79)),
        (0.1624, 9.33, Some(7.29)),
        (0.1357, 9.05, Some(6.98)),
        (0.1293, 9.0, Some(6.97)),
        (0.1293, 9.0, Some(6.97)),
    ];
    for (rows, (chance, on_success, on_failure)) in table.into_iter().enumerate() {
        let name = format!("las-vegas:random={rows}");
        let trials = sample(&name, 8, 20_000);
        assert_mean(&name, &successes(&trials), chance, 0.00005, f64::INFINITY);
        assert_mean(&name, &trials[0], on_success, 0.005, f64::INFINITY);
        match on_failure {
            Some(nodes) => assert_mean(&name, &trials[1], nodes, 0.005, f64::INFINITY),
            None => assert!(trials[1].is_empty(), "{name}"),
        }
    }
}

/// One sample at N = 8 from plain definitions in Python: the trials, those that were solved, and the mean
/// steps of the solved and of the failed ones.
#[test]
fn the_local_searches_fare_as_their_definitions_do() {
    for (name, trials, solved, steps_solved, steps_failed) in [
        ("hill-climbing", 10_000, 1357, 4.1, Some(3.1)),
        ("hill-climbing:sideways=100", 10_000, 9406, 18.9, Some(61.1)),
        ("hill-climbing:pick=random", 10_000, 1347, 5.9, Some(4.8)),
        ("hill-climbing:restarts=1000", 4000, 4000, 22.6, None),
        ("annealing:cooling=0.9:steps=300", 4000, 1558, 160.0, Some(300.0)),
        ("iterative-repair", 4000, 3762, 61.6, Some(1000.0)),
        ("annealing", 1000, 991, 1116.2, Some(10_000.0)),
        ("genetic", 300, 129, 446.9, Some(1000.0)),
        ("genetic:elite=10", 300, 284, 148.7, Some(1000.0)),
    ] {
        let ours = sample(name, 8, trials);
        let (trials, solved) = (trials as f64, f64::from(solved));
        assert_mean(name, &successes(&ours), solved / trials, 0.0, trials);
        assert_mean(name, &ours[0], steps_solved, 0.05, solved);
        match steps_failed {
            Some(steps) => assert_mean(name, &ours[1], steps, 0.05, trials - solved),
            None => assert!(ours[1].is_empty(), "{name}"),
        }
    }
}

fn attacking_pairs(columns: &[usize]) -> u64 {
    let attack = |a: usize, b: usize| [0, a - b].contains(&columns[a].abs_diff(columns[b]));
    (0..columns.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| attack(a, b)).count() as u64
}

fn after(columns: &[usize], row: usize, col: usize) -> Vec<usize> {
    [&columns[..row], &[col], &columns[row + 1..]].concat()
}

#[test]
fn every_cost_in_a_trace_is_that_of_a_recount() {
    for (name, size) in
        LOCAL.into_iter().chain(["hill-climbing:restarts=5"]).flat_map(|name| [(name, 3), (name, 9)])
    {
        let (mut columns, mut moves) = (vec![0; size], 0);
        let end = Runner::new(&named(name)).seed(1).trace_with_state(&open(size), |event, _, state| {
            match event {
                Some(Event::Place(Square { row, col })) => columns[row] = col,
                Some(Event::Move(step) | Event::Refuse(step)) => {
                    let Move { row, from, col, cost, .. } = step;
                    assert_eq!(
                        (from, cost),
                        (columns[row], attacking_pairs(&after(&columns, row, col))),
                        "{name}"
                    );
                    columns[row] = if event == Some(Event::Move(step)) { col } else { from };
                    moves += 1;
                }
                Some(Event::Generation { best, cost }) => {
                    assert!(best.iter().map(|&col| col as usize).eq(columns.iter().copied()));
                    assert_eq!(cost, attacking_pairs(&columns));
                }
                _ => {}
            }
            if let Some((_, Value::Numbers(costs))) = state.values().iter().find(|(name, _)| *name == "costs")
            {
                assert_eq!(costs.len(), size * (size - 1));
                for &(Square { row, col }, cost) in costs {
                    assert_eq!(cost.cast_unsigned(), attacking_pairs(&after(&columns, row, col)));
                }
            }
            if moves < 500 { Ok(()) } else { Err(Stop::Enough) }
        });
        assert!(moves > 0 && matches!(end, Ok(_) | Err(Error::GaveUp)), "{name} at N = {size}");
    }
}

/// The book's figure has this board, turned on its side: its cost is 17, and eight moves lower that to 12.
#[test]
fn hill_climbing_sees_the_figure_of_russell_and_norvig() {
    let mut seen = Vec::new();
    let climber = named("hill-climbing:start=4-5-6-3-4-5-6-5");
    let end = Runner::new(&climber).trace_with_state(&open(8), |_, _, state| match state.values() {
        [("cost", Value::Number(cost)), ("costs", Value::Numbers(costs))] => {
            assert_eq!(*cost, 17);
            seen = costs.iter().map(|&(_, cost)| cost).filter(|&cost| cost <= 12).collect();
            Err(Stop::Enough)
        }
        _ => Ok(()),
    });
    assert!(end.is_ok());
    assert_eq!(seen, [12; 8]);
}

#[test]
fn a_find_and_a_trace_with_one_seed_are_the_same_search() {
    for name in LOCAL.into_iter().chain(["las-vegas", "backtrack:variable=random:value=random"]) {
        let solver = named(name);
        for runner in (0..20).map(|seed| Runner::new(&solver).seed(seed)) {
            let mut traced = None;
            let end = runner.trace(&open(6), |event, _| {
                let Event::Solution(columns) = event else { return Ok(()) };
                traced = Some(columns.to_vec());
                Err(Stop::Enough)
            });
            assert_eq!(runner.find(&open(6)).ok(), end.ok().map(|_| traced), "{name}");
        }
    }
}

/// The explanation of the first seed with which `solver` gives up.
fn first_explanation(solver: &dyn Solver, size: usize) -> String {
    let explanation = OnceLock::new();
    let runner = Runner::new(solver).explain_giving_up(&explanation);
    assert!((0..100).any(|seed| matches!(runner.seed(seed).find(&open(size)), Err(Error::GaveUp))));
    explanation.into_inner().unwrap()
}

#[test]
fn the_setting_that_a_search_advises_helps() {
    for (name, size) in [
        ("las-vegas", 8),
        ("hill-climbing", 8),
        ("hill-climbing:sideways=3", 8),
        ("annealing", 40),
        ("annealing:temperature=100:cooling=1:steps=50", 8),
        ("iterative-repair:steps=30", 50),
        ("genetic:steps=100", 8),
    ] {
        let explanation = first_explanation(&named(name), size);
        let advice = explanation.split(' ').find(|word| word.contains('=')).unwrap();
        let keys: Vec<_> = advice.split([':', '=']).collect();
        let kept = name.split(':').filter(|pair| !keys.contains(&pair.split('=').next().unwrap()));
        let advised = kept.chain([advice]).collect::<Vec<_>>().join(":");
        let [before, after] = [name, &advised].map(|name| sample(name, size, 20)[0].len());
        assert!(after >= before + 5, "{name} solves {before} of 20, and {advised} solves {after}");
    }
}

#[test]
fn no_setting_is_advised_where_there_is_no_solution() {
    for name in LOCAL.into_iter().chain(["las-vegas"]) {
        let explanation = first_explanation(&named(name), 3);
        assert!(explanation.contains("scan") && !explanation.contains('='), "{explanation}");
    }
}

#[test]
fn the_local_searches_take_a_thousand_queens() {
    let board = open(1000);
    for name in ["iterative-repair:steps=10000", "annealing:temperature=0:steps=1e8"] {
        verify(&board, &Runner::new(&named(name)).find(&board).unwrap().unwrap()).unwrap();
    }
    for name in ["hill-climbing", "genetic"] {
        let watcher =
            |_: Event, effort: &Effort| if effort.steps < Some(3) { Ok(()) } else { Err(Stop::Enough) };
        assert_eq!(Runner::new(&named(name)).trace(&board, watcher).unwrap().1.steps, Some(3));
    }
}
