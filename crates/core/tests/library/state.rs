//! The state that strategies report, against what follows from the queens on the board.

use std::collections::{BTreeMap, HashSet};

use nqueens_core::{
    Event, Grid, Info, Job, Line, Observer, Problem, Runner, Search, Solver, Square, Stop, Strategy, Value,
};

use crate::support::open;

/// A step, with the queens that it leaves on the board.
struct Moment {
    event: Option<Event<'static>>,
    queens: Vec<Square>,
    values: BTreeMap<&'static str, Value>,
    looked_up: Vec<(&'static str, i64)>,
}

/// The steps of a whole trace, without its solutions.
fn steps(solver: &dyn Solver, problem: &Problem) -> Vec<Moment> {
    let (mut steps, mut queens) = (Vec::new(), Vec::new());
    let traced = Runner::new(solver).trace_with_state(problem, |event, _, state| {
        let event = match event {
            None => None,
            Some(Event::Place(square)) => {
                queens.push(square);
                Some(Event::Place(square))
            }
            Some(Event::Remove(square)) => {
                queens.retain(|&queen| queen != square);
                Some(Event::Remove(square))
            }
            Some(Event::Reject(square)) => Some(Event::Reject(square)),
            Some(Event::DeadEnd) => Some(Event::DeadEnd),
            Some(_) => return Ok(()),
        };
        let values = state.values().iter().cloned().collect();
        steps.push(Moment { event, queens: queens.clone(), values, looked_up: state.looked_up().to_vec() });
        Ok(())
    });
    traced.unwrap();
    steps
}

fn signed(square: Square) -> (i64, i64) {
    (square.row.try_into().unwrap(), square.col.try_into().unwrap())
}

fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

fn unattacked(size: usize, queens: &[Square]) -> Vec<Square> {
    let squares = (0..size * size).map(|at| Square::new(at / size, at % size));
    squares.filter(|&square| !queens.iter().any(|&queen| attack(queen, square))).collect()
}

/// Boards with given queens, blocked squares and a banned line. The last two have no solution from the start.
fn constrained() -> [Problem; 5] {
    let board = |given: &[(usize, usize)], blocked: &[(usize, usize)]| {
        let mut problem = open(8);
        for &(row, col) in given {
            problem.give(Square::new(row, col)).unwrap();
        }
        for &(row, col) in blocked {
            problem.block(Square::new(row, col)).unwrap();
        }
        problem
    };
    let mut banned = board(&[], &[(0, 0), (3, 4), (7, 2)]);
    banned.ban(Line::Rising(7)).unwrap();
    [
        board(&[(4, 1), (3, 3), (0, 2)], &[]),
        board(&[(5, 6)], &[(0, 0), (2, 2)]),
        banned,
        board(&[(0, 0)], &[(5, 1), (5, 2), (5, 3), (5, 4), (5, 6), (5, 7)]),
        board(&[(1, 1), (4, 4)], &[]),
    ]
}

/// Whether the given queens and blocked squares leave `square` for a queen.
fn is_allowed(problem: &Problem, square: Square) -> bool {
    let is_safe = |square| problem.given().all(|queen| queen == square || !attack(queen, square));
    problem.given().all(is_safe) && is_safe(square) && !problem.forbids(square)
}

impl Moment {
    fn mask(&self, name: &str) -> &[bool] {
        match &self.values[name] {
            Value::Mask(bits) => bits,
            other => panic!("{name} is {other:?}"),
        }
    }

    fn numbers(&self, name: &str) -> &[i64] {
        match &self.values[name] {
            Value::List(numbers) | Value::Set(numbers) => numbers,
            other => panic!("{name} is {other:?}"),
        }
    }

    fn squares(&self, name: &str) -> &[Square] {
        match &self.values[name] {
            Value::Squares(squares) => squares,
            other => panic!("{name} is {other:?}"),
        }
    }

    fn set_of(&self, key: fn(i64, i64) -> i64) -> Vec<i64> {
        let mut keys: Vec<_> =
            self.queens.iter().map(|&queen| signed(queen)).map(|(r, c)| key(r, c)).collect();
        keys.sort_unstable();
        keys
    }
}

#[test]
fn watching_the_state_changes_no_event_and_no_effort() {
    for solver in Strategy::all().map(Strategy::solver).filter(|solver| solver.info().does(Job::Trace)) {
        for limit in [1, 2, 9, 40, usize::MAX] {
            let (mut plain, mut watched) = (Vec::new(), Vec::new());
            let note = |log: &mut Vec<String>, line| {
                log.push(line);
                if log.len() == limit { Err(Stop::Enough) } else { Ok(()) }
            };
            let runner = Runner::new(solver);
            let plain_end =
                runner.trace(&open(6), |event, effort| note(&mut plain, format!("{event:?} {effort:?}")));
            let watched_end = runner.trace_with_state(&open(6), |event, effort, state| {
                assert!(!state.values().is_empty(), "{}", solver.info().name);
                event.map_or(Ok(()), |event| note(&mut watched, format!("{event:?} {effort:?}")))
            });
            assert_eq!((plain, format!("{plain_end:?}")), (watched, format!("{watched_end:?}")));
        }
    }
}

#[test]
fn the_array_the_sets_and_the_flags_hold_the_queens_at_every_step() {
    for step in steps(Strategy::Scan.solver(), &open(7)) {
        assert!(step.numbers("queens").iter().copied().eq(step.queens.iter().map(|&queen| signed(queen).1)));
        if let Some(Event::Reject(square)) = step.event {
            let &(_, row) = step.looked_up.last().unwrap();
            assert!(attack(step.queens[usize::try_from(row).unwrap()], square));
        }
    }
    for step in steps(Strategy::HashSet.solver(), &open(7)) {
        assert_eq!(step.numbers("differences"), step.set_of(|row, col| row - col));
        if let Some(Event::Reject(_)) = step.event {
            let hits: Vec<_> =
                step.looked_up.iter().map(|(name, key)| step.numbers(name).contains(key)).collect();
            assert_eq!(hits.iter().position(|&hit| hit), Some(hits.len() - 1));
        }
    }
    for step in steps(Strategy::Arrays.solver(), &open(7)) {
        let raised = |name| (0..).zip(step.numbers(name)).filter(|&(_, &flag)| flag == 1).map(|(at, _)| at);
        assert!(raised("columns").eq(step.set_of(|_, col| col)));
        assert!(raised("rising").eq(step.set_of(|row, col| row + col)));
        assert!(raised("falling").eq(step.set_of(|row, col| 7 + row - col)));
    }
}

#[test]
fn free_follows_from_the_masks_that_are_shown() {
    for problem in constrained().into_iter().chain([open(8)]) {
        let mut first_untried = 0;
        for step in steps(Strategy::Bitmask.solver(), &problem) {
            match step.event {
                Some(Event::Place(_)) => first_untried = 0,
                Some(Event::Remove(square)) => first_untried = square.col + 1,
                _ => {}
            }
            let row = step.queens.len();
            let allowed: Vec<_> =
                (0..8).map(|col| row < 8 && is_allowed(&problem, Square::new(row, col))).collect();
            assert_eq!(
                step.values.get("allowed"),
                (!problem.is_open()).then_some(&Value::Mask(allowed.clone()))
            );
            let is_attacked =
                |col: usize| ["columns", "left", "right"].iter().any(|name| step.mask(name)[col]);
            let free: Vec<_> =
                (0..8).map(|col| allowed[col] && !is_attacked(col) && col >= first_untried).collect();
            assert_eq!(step.mask("free"), free, "{:?}", step.queens);
        }
    }
}

#[test]
fn every_state_keeps_to_the_constraints() {
    let solvers = Strategy::all().filter(|&strategy| strategy != Strategy::Auto).map(Strategy::solver);
    for solver in solvers.filter(|solver| solver.info().does(Job::Trace) && solver.info().does(Job::List)) {
        let info = solver.info();
        for problem in constrained().iter().filter(|_| info.constraints) {
            for step in steps(solver, problem) {
                let place = format!("{} at {:?}", info.name, step.queens);
                for (name, value) in &step.values {
                    let has_caption = info.captions.iter().any(|caption| caption.0 == *name);
                    assert!(has_caption || matches!(value, Value::Note(_)), "{name} of {place}");
                    if let Value::Squares(squares) = value {
                        assert!(
                            squares.iter().all(|&square| is_allowed(problem, square)),
                            "{name} of {place}"
                        );
                    }
                }
                // Only a placed queen is in a strategy's data, and a given one is placed when its row is reached.
                if step.values.contains_key("queens") {
                    assert!(
                        step.numbers("queens").iter().copied().eq(step.queens.iter().map(|&at| signed(at).1))
                    );
                }
                if let Some(Value::Set(columns)) = step.values.get("columns") {
                    assert_eq!(*columns, step.set_of(|_, col| col), "{place}");
                }
                if step.values.contains_key("covered") {
                    assert_eq!(step.numbers("covered"), step.set_of(|row, _| row), "{place}");
                }
            }
        }
    }
}

#[test]
fn mirror_has_the_masks_of_bitmask() {
    let placed = |strategy: Strategy| -> BTreeMap<_, _> {
        let steps = steps(strategy.solver(), &open(7)).into_iter();
        steps
            .filter(|step| matches!(step.event, Some(Event::Place(_))))
            .map(|step| (step.queens, step.values))
            .collect()
    };
    let (half, whole) = (placed(Strategy::Mirror), placed(Strategy::Bitmask));
    assert!(2 * half.len() > whole.len() && half.iter().all(|(queens, values)| whole[queens] == *values));
}

#[test]
fn looking_ahead_leaves_the_unattacked_squares_and_names_those_struck_out() {
    for strategy in
        [Strategy::ForwardCheck, Strategy::Mrv, Strategy::MostConstrained, Strategy::ArcConsistency]
    {
        for pair in steps(strategy.solver(), &open(7)).windows(2) {
            let [before, step] = pair else { unreachable!() };
            let free = unattacked(7, &step.queens);
            let remaining = step.squares("remaining");
            let has_empty_row = (0..7).any(|row| step.queens.iter().chain(remaining).all(|at| at.row != row));
            match strategy {
                Strategy::ArcConsistency => assert!(remaining.iter().all(|square| free.contains(square))),
                // It stops striking out at a row that is empty.
                Strategy::ForwardCheck if has_empty_row => {}
                _ => assert_eq!(remaining, free, "{strategy}"),
            }
            if let Some(Event::Place(queen)) = step.event {
                assert!(step.squares("struck").iter().all(|&square| attack(queen, square)), "{strategy}");
                let is_gone = |square: &&Square| square.row != queen.row && !remaining.contains(square);
                let gone: HashSet<_> = before.squares("remaining").iter().filter(is_gone).collect();
                let named =
                    ["struck", "unsupported"].into_iter().filter(|name| step.values.contains_key(name));
                assert_eq!(gone, named.flat_map(|name| step.squares(name)).collect(), "{strategy}");
            }
        }
    }
}

#[test]
fn the_links_count_the_free_squares_of_each_open_row() {
    for step in steps(Strategy::DancingLinks.solver(), &open(7)) {
        assert_eq!(step.numbers("covered"), step.set_of(|row, _| row));
        if let Some(Event::Place(_)) | None = step.event {
            let free = unattacked(7, &step.queens);
            for row in (0..7).filter(|&row| step.queens.iter().all(|queen| queen.row != row)) {
                let squares = free.iter().filter(|square| square.row == row).count();
                assert_eq!(step.numbers("rows")[row], squares.try_into().unwrap());
            }
        }
    }
}

#[test]
fn a_jump_passes_only_rows_that_are_not_to_blame() {
    let steps = steps(Strategy::Backjump.solver(), &open(8));
    let jumps: Vec<_> = steps.iter().filter(|step| step.values.contains_key("jump")).collect();
    assert!(!jumps.is_empty());
    for step in jumps {
        let Some(Event::Remove(square)) = step.event else { panic!("{:?}", step.event) };
        assert!(step.numbers("blamed").iter().all(|&row| row < signed(square).0));
    }
}

#[test]
fn a_repair_counts_the_attacks_on_each_queen() {
    let steps = steps(Strategy::MinConflicts.solver(), &open(6));
    assert!(steps.iter().any(|step| step.numbers("conflicts") != [0; 6]));
    for step in steps {
        let attacks = |row| {
            let own = step.queens.iter().find(|queen| queen.row == row);
            own.map_or(0, |&own| {
                step.queens.iter().filter(|&&other| other != own && attack(own, other)).count()
            })
        };
        assert!(
            step.numbers("conflicts").iter().copied().eq((0..6).map(|row| attacks(row).try_into().unwrap()))
        );
    }
}

#[test]
fn an_entry_that_a_search_forgets_to_take_out_shows() {
    struct Forgetful;
    impl Search for Forgetful {
        const INFO: Info = Info::new("forgetful", "never empties its set");

        fn search(&self, _: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
            let mut columns = HashSet::new();
            for col in 0..2 {
                columns.insert(col);
                observer.place(0, col)?;
                observer.state(|state| state.set("columns", &columns));
                observer.remove(0, col)?;
            }
            Ok(())
        }
    }
    let steps = steps(&Forgetful, &open(4));
    let second = steps.iter().find(|step| step.queens == [Square::new(0, 1)]).unwrap();
    assert_eq!(second.numbers("columns"), [0, 1]);
}

#[test]
fn nobody_describes_a_state_that_nobody_watches() {
    struct Undescribed;
    impl Search for Undescribed {
        const INFO: Info = Info::new("undescribed", "");

        fn search(&self, _: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
            observer.state(|_| panic!("the state was asked for"));
            observer.solution()
        }
    }
    let runner = Runner::new(&Undescribed);
    assert_eq!(runner.count(&open(0)).unwrap(), 1);
    assert_eq!(runner.trace(&open(0), |_, _| Ok(())).unwrap().1.nodes, 1);
    assert_eq!(runner.trace_with_look_ups(&open(0), |_, _, _| Ok(())).unwrap().1.nodes, 1);
}
