//! What a comparison shows, in a few sentences. None of them claims a difference that is within the spread.

use nqueens_core::{Measurement, Status};

use super::cells::efficiency;
use super::results::Comparison;
use super::trial_cells::percent;
use crate::escape::printable;
use crate::human::{listed, seconds, several, three_digits};

/// Sentences on speed-up beyond this many would only repeat the table.
const MOST_SPEEDUPS: usize = 3;
/// A list of more rows than this would not be read.
const MOST_NAMED: usize = 4;
/// A single sample has no spread. It is taken to be off by this share of itself, which is more than noise makes it.
const SINGLE_SAMPLE_ERROR: f64 = 0.5;

/// The sentences on time are about one size: the largest of those at which the most rows have a time.
pub fn findings(comparison: &Comparison) -> Vec<String> {
    let is_timed = |row: &&Measurement| row.ratio.is_some();
    let Some(board) = comparison.boards().max_by_key(|board| board.iter().filter(is_timed).count()) else {
        return Vec::new();
    };
    let mut rows: Vec<_> =
        board.iter().filter(is_timed).filter(|row| comparison.is_first_of_entrant(row)).collect();
    rows.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    // With several trials, the median of the nodes and that of the time need not be of one search.
    let is_one_search = |row: &Measurement| row.trials.as_ref().is_none_or(|trials| trials.count() == 1);
    let trees: Vec<_> =
        rows.iter().copied().filter(|row| row.nodes.is_some() && is_one_search(row)).collect();
    let speedups = rows.iter().filter_map(|row| speedup(board, row)).take(MOST_SPEEDUPS);
    let growth = rows.first().and_then(|row| growth(comparison, row));
    let mut sentences: Vec<_> = [fastest(&rows), same_nodes(&trees), smallest_tree(&trees)]
        .into_iter()
        .flatten()
        .chain(speedups)
        .collect();
    // A strategy that solves no trial has no time, and yet that is a result, so this may be a larger size.
    let (success_size, success) =
        comparison.boards().rev().find_map(|board| Some((board[0].size, success(board)?))).unzip();
    if let Some(first) = sentences.first_mut() {
        let threads = match comparison.threads[..] {
            [fewest, _, ..] if rows.len() > 1 => format!(" and on {}", several(fewest, "thread")),
            _ => String::new(),
        };
        let size = if success_size == Some(board[0].size) {
            "that size".to_owned()
        } else {
            format!("N = {}", board[0].size)
        };
        first.insert_str(0, &format!("At {size}{threads}, "));
    }
    success.into_iter().chain(sentences).chain(untimed(comparison, board)).chain(growth).collect()
}

/// How often the trials found a solution, if some strategy's did not always. That matters more than their speed.
fn success(board: &[Measurement]) -> Option<String> {
    let share = |row: &Measurement| {
        let trials = row.trials.as_ref().filter(|trials| trials.count() > 1)?;
        Some((trials.success().value, name(row)))
    };
    let mut shares: Vec<_> = board.iter().filter_map(share).collect();
    shares.sort_by(|a, b| b.0.total_cmp(&a.0));
    // On a board without a solution, a share of none would read as a failure.
    let is_unsolvable = board.iter().any(|row| row.status == Status::Ok && row.solutions == Some(0));
    let worst = shares.last().filter(|worst| worst.0 < 1.0 && !is_unsolvable)?;
    let words = |(share, name): &(f64, String)| format!("{} for {name}", percent(*share));
    let figures = if shares.len() > MOST_NAMED {
        format!("between {} and {}", words(worst), words(&shares[0]))
    } else {
        listed(shares.iter().map(words))
    };
    Some(format!("At N = {}, the share of trials that found a solution is {figures}.", board[0].size))
}

/// Names those who are missing from the ranking, since they may well be slower than its slowest.
fn untimed(comparison: &Comparison, board: &[Measurement]) -> Option<String> {
    let rows = board.iter().filter(|row| row.ratio.is_none() && comparison.is_first_of_entrant(row));
    let names: Vec<_> = rows.map(|row| format!("{} ({})", name(row), row.status)).collect();
    let who = match names.len() {
        0 => return None,
        1..=MOST_NAMED => listed(names),
        many => format!("{many} of them"),
    };
    Some(format!("At N = {}, there is no time for {who}.", board[0].size))
}

fn ratio(row: &Measurement) -> f64 {
    row.ratio.unwrap_or(f64::NAN)
}

fn name(row: &Measurement) -> String {
    printable(&row.strategy)
}

/// Whether two figures that follow from the rows' median times differ by more than their two spreads together.
fn are_apart(rows: [&Measurement; 2], figure: fn(&Measurement) -> Option<f64>) -> bool {
    differ(rows.map(|row| (figure(row), row.relative_spread())))
}

/// Each figure comes with its spread, as a share of it.
fn differ(figures: [(Option<f64>, Option<f64>); 2]) -> bool {
    let [a, b] = figures.map(|(figure, spread)| Some((figure?, spread.unwrap_or(SINGLE_SAMPLE_ERROR))));
    a.zip(b).is_some_and(|((a, of_a), (b, of_b))| (a - b).abs() > a * of_a + b * of_b)
}

/// `rows` are in order of their times, here and below.
fn fastest(rows: &[&Measurement]) -> Option<String> {
    let &[best, .., worst] = rows else { return None };
    let is_slower = |row| differ([best, row].map(|row| (row.ratio, row.ranking_spread())));
    let rivals: Vec<_> = rows.iter().filter(|row| !is_slower(row)).map(|row| name(row)).collect();
    let lead = match &rivals[..] {
        [_] => format!("{} is the fastest", name(best)),
        _ if rivals.len() > MOST_NAMED => {
            format!("the timings are too uncertain to tell which of {} is the fastest", rivals.len())
        }
        _ => format!("the timings are too uncertain to tell which of {} is the fastest", listed(rivals)),
    };
    let times = three_digits(ratio(worst) / ratio(best));
    let measure = if rows.iter().any(|row| row.is_partly_answered()) {
        "if the time of failed trials counts too, "
    } else {
        ""
    };
    Some(if is_slower(worst) {
        format!("{measure}{lead}. The slowest, {}, takes {times} times as long.", name(worst))
    } else {
        format!("{measure}{lead}.")
    })
}

/// The largest group with equal nodes, whose times can differ only in the cost of a node.
fn same_nodes(rows: &[&Measurement]) -> Option<String> {
    let like = |row: &Measurement| -> Vec<_> {
        rows.iter().copied().filter(|other| other.nodes == row.nodes).collect()
    };
    let group =
        rows.iter().rev().map(|row| like(row)).max_by_key(Vec::len).filter(|group| group.len() > 1)?;
    let names = |rows: &[&Measurement]| listed(rows.iter().map(|row| name(row)));
    let cost = |row: &Measurement| row.seconds_per_node().map(seconds);
    let costs = group.chunk_by(|a, b| !are_apart([a, b], Measurement::seconds_per_node)).map(|alike| {
        Some(match alike {
            [least, .., most] if cost(least) != cost(most) => {
                format!("{} to {} in {}", cost(least)?, cost(most)?, names(alike))
            }
            _ => format!("{} in {}", cost(alike[0])?, names(alike)),
        })
    });
    let costs = listed(costs.collect::<Option<Vec<_>>>()?);
    let nodes = several(usize::try_from(group[0].nodes?).ok()?, "node");
    Some(format!("{} each visit {nodes}, and a node costs {costs}.", names(&group)))
}

/// Why the smallest tree is not the fastest search, if it is not.
fn smallest_tree(rows: &[&Measurement]) -> Option<String> {
    let (&quickest, &smallest) = (rows.first()?, rows.iter().min_by_key(|row| row.nodes)?);
    let dearer = three_digits(smallest.seconds_per_node()? / quickest.seconds_per_node()?);
    let (fewest, more) = (smallest.nodes?, quickest.nodes?);
    are_apart([smallest, quickest], |row| row.seconds).then(|| {
        let (smallest, quickest) = (name(smallest), name(quickest));
        format!(
            "{smallest} visits {fewest} nodes against the {more} of {quickest}, and yet is slower, since a node \
             costs it {dearer} times as much."
        )
    })
}

/// What the most threads gain for the entrant whose row on the fewest is `first`.
fn speedup(board: &[Measurement], first: &Measurement) -> Option<String> {
    let is_later = |row: &&Measurement| row.strategy == first.strategy && row.threads > first.threads;
    let last = board.iter().filter(is_later).rfind(|row| row.speedup.is_some())?;
    let (name, fewest, most) = (name(first), first.threads, last.threads);
    let (speedup, is_sure) = (last.speedup?, are_apart([first, last], |row| row.seconds));
    Some(if is_sure && speedup < 1.0 {
        format!(
            "{name} takes {} times as long on {most} threads as on {fewest}.",
            three_digits(1.0 / speedup)
        )
    } else if is_sure {
        let (times, efficiency) = (three_digits(speedup), efficiency(last)?);
        format!(
            "{name} is {times} times as fast on {most} threads as on {fewest}, an efficiency of {efficiency}."
        )
    } else if first.spread.and(last.spread).is_none() {
        format!("{name} has too few runs to be sure of its speed-up: a larger --budget gives more.")
    } else {
        format!("{name} shows no sure difference between {fewest} and {most} threads.")
    })
}

/// Says nothing if some trials failed, since the median may then be the time that it takes to give up.
fn growth(comparison: &Comparison, row: &Measurement) -> Option<String> {
    let smaller = comparison.predecessor(row)?;
    if smaller.is_partly_answered()
        || row.is_partly_answered()
        || !are_apart([smaller, row], |row| row.seconds)
    {
        return None;
    }
    let nodes = row.nodes.zip(smaller.nodes).map(|(nodes, fewer)| three_digits(nodes as f64 / fewer as f64));
    let nodes = nodes.map_or(String::new(), |times| format!(", for {times} times the nodes"));
    let times = three_digits(comparison.growth(row)?);
    Some(format!(
        "{} takes {times} times as long at N = {} as at N = {}{nodes}.",
        name(row),
        row.size,
        smaller.size
    ))
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Job, Problem, Race, Strategy};

    use super::super::tests::{comparison, row, timed};
    use super::*;

    /// Each row is a name, its milliseconds and its nodes. The spreads are 1 in 32.
    fn said(rows: &[(&str, f64, u64)]) -> String {
        let best = rows.iter().map(|row| row.1).fold(f64::INFINITY, f64::min);
        let rows =
            rows.iter().map(|&(name, time, nodes)| timed(8, name, time / 1e3, time / best, Some(nodes)));
        findings(&comparison(rows.collect())).join(" ")
    }

    #[test]
    fn time_is_explained_by_nodes_and_their_cost() {
        assert_eq!(
            said(&[("a", 8.0, 1000), ("b", 2.0, 1000), ("c", 4.0, 100)]),
            "At N = 8, b is the fastest. The slowest, a, takes 4.00 times as long. \
             b and a each visit 1000 nodes, and a node costs 2.00 µs in b and 8.00 µs in a. \
             c visits 100 nodes against the 1000 of b, and yet is slower, since a node costs it 20.0 times as much."
        );
    }

    #[test]
    fn no_difference_within_the_spread_is_claimed() {
        assert_eq!(
            said(&[("a", 2.1, 1000), ("b", 2.0, 1000), ("c", 2.05, 100)]),
            "At N = 8, the timings are too uncertain to tell which of b, c and a is the fastest. \
             b and a each visit 1000 nodes, and a node costs 2.00 µs to 2.10 µs in b and a."
        );
    }

    #[test]
    fn a_ranking_by_the_time_per_answer_is_as_sure_as_the_interval_of_that_time() {
        let mut race = Race::new([Strategy::HillClimbing.solver()]).job(Job::Find).trials(50);
        let mut time = race.run(&Problem::new(8).unwrap()).unwrap()[0].seconds_per_answer.unwrap();
        for (reach, is_sure) in [(0.5, true), (3.5, false)] {
            let mut rows = vec![timed(8, "a", 1.0, 1.0, None), timed(8, "b", 4.0, 4.0, None)];
            (time.value, time.high) = (4.0, 4.0 + reach);
            rows[1].seconds_per_answer = Some(time);
            assert_eq!(findings(&comparison(rows))[0].contains("a is the fastest"), is_sure);
        }
    }

    #[test]
    fn a_single_sample_proves_only_a_wide_gap() {
        for (time, expected) in [
            (1.9, "At N = 8, the timings are too uncertain to tell which of a and b is the fastest."),
            (9.0, "At N = 8, a is the fastest. The slowest, b, takes 9.00 times as long."),
        ] {
            let mut rows = vec![timed(8, "a", 1.0, 1.0, None), timed(8, "b", time, time, None)];
            rows[1].spread = None;
            assert_eq!(findings(&comparison(rows)), [expected]);
        }
    }

    #[test]
    fn a_time_on_more_threads_never_stands_in_for_a_timeout() {
        let mut rows = vec![row(8, "a", Status::Timeout, None)];
        for (name, threads, time) in [("a", 2, 1.0), ("b", 1, 2.0), ("c", 1, 8.0)] {
            rows.push(timed(8, name, time, time, None));
            rows.last_mut().unwrap().threads = threads;
        }
        let results = Comparison { threads: vec![1, 2], ..comparison(rows) };
        assert_eq!(
            findings(&results),
            [
                "At N = 8 and on 1 thread, b is the fastest. The slowest, c, takes 4.00 times as long.",
                "At N = 8, there is no time for a (timeout)."
            ]
        );
    }

    #[test]
    fn a_solver_that_finds_on_one_thread_is_ranked_in_a_race_on_more() {
        let rows = vec![timed(8, "a", 1.0, 1.0, None), timed(8, "b", 4.0, 4.0, None)];
        let results = Comparison { threads: vec![2], ..comparison(rows) };
        assert_eq!(
            findings(&results),
            ["At N = 8, a is the fastest. The slowest, b, takes 4.00 times as long."]
        );
    }

    #[test]
    fn growth_and_speedup_are_told_if_they_are_sure() {
        for (time, expected) in [
            (2.5, "At N = 9, a is 1.60 times as fast on 2 threads as on 1, an efficiency of 80%."),
            (8.0, "At N = 9, a takes 2.00 times as long on 2 threads as on 1."),
            (3.9, "At N = 9, a shows no sure difference between 1 and 2 threads."),
        ] {
            let mut rows = [(8, 1.0, 10), (9, 4.0, 30), (9, time, 30)]
                .map(|(size, time, nodes)| timed(size, "a", time, 1.0, Some(nodes)));
            (rows[2].threads, rows[2].speedup, rows[2].efficiency) = (2, Some(4.0 / time), Some(2.0 / time));
            let results = Comparison { threads: vec![1, 2], ..comparison(rows.to_vec()) };
            let growth = "a takes 4.00 times as long at N = 9 as at N = 8, for 3.00 times the nodes.";
            assert_eq!(findings(&results), [expected, growth]);
        }
    }
}
