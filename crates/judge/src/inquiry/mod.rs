//! Judges a program: learns its [`task`], tries it at each of its [`sizes`], sees whether a failure is only
//! [`partial`], and looks for a flag to give as [`advice`].

mod advice;
mod partial;
mod sizes;
mod task;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use crate::failure::{Failure, Outcome, catch};
use crate::judgement::{Basis, Findings, Judgement};
use crate::limits::Limits;
use crate::program::build::Purpose;
use crate::program::source::Function;
use crate::program::submission::Submission;
use crate::program::{Program, Reply};
use crate::reply::Attempt;
use crate::search;

/// The sizes that LeetCode asks for.
const LEETCODE_SIZES: RangeInclusive<usize> = 1..=9;
/// The default sizes are LeetCode's and this one, which shows up a table of answers or an array of 9.
pub const EXTRA_SIZE: usize = 10;
/// Being too slow for [`EXTRA_SIZE`] is no fault, so it is not worth waiting long for.
const EXTRA_TIMEOUT: Duration = Duration::from_secs(3);

/// Builds the program and judges it at each of `sizes`, which must be in ascending order. Without `sizes`,
/// those are 1 to [`EXTRA_SIZE`].
///
/// If a file has both of LeetCode's functions, both are judged. The result is that of the one that fails at
/// the smaller size, or that of the count if neither fails.
pub fn judge(submission: &Submission, sizes: Option<&[usize]>, limits: Limits) -> Result<Judgement> {
    let (first, others) = submission.functions().split_first().unzip();
    let mut reported = build(submission, first, limits)?;
    let mut judgement = judge_built(submission, first, reported.clone(), sizes)?;
    for function in others.unwrap_or_default() {
        if judgement.found.outcome() == Outcome::NoBuild {
            break;
        }
        let program = build(submission, Some(function), limits)?;
        // Beside `totalNQueens`, a `solveNQueens` that returns a number is only its helper.
        if let Ok(program) = &program
            && catch(program.run(1))?.is_ok_and(|(reply, _)| reply.text.parse::<u128>().is_ok())
        {
            continue;
        }
        let other = judge_built(submission, Some(function), program.clone(), sizes)?;
        // On a tie the listing is reported, since its boards show more of the mistake than a count does.
        let is_sooner = judgement.found.failure.is_none() || other.found.size <= judgement.found.size;
        if other.found.failure.is_some() && is_sooner {
            (judgement, reported) = (other, program);
        }
    }
    if let Ok(program) = &reported {
        search::diagnose(program, &mut judgement.found)?;
    }
    Ok(judgement)
}

fn build<'a>(
    submission: &'a Submission,
    function: Option<&'a Function>,
    limits: Limits<'a>,
) -> Result<Result<Program<'a>, Failure>> {
    limits.poll()?;
    catch(Program::build(submission, function, Purpose::Judging, limits))
}

/// Judges one `function` of the submission, or with `None` the whole program.
fn judge_built(
    submission: &Submission,
    function: Option<&Function>,
    program: Result<Program, Failure>,
    sizes: Option<&[usize]>,
) -> Result<Judgement> {
    let found = match program {
        Ok(program) => {
            let mut inquiry = Inquiry::new(program);
            let mut found = inquiry.conduct(sizes.unwrap_or(&LEETCODE_SIZES.collect::<Vec<_>>()))?;
            if sizes.is_none() {
                inquiry.try_extra_size(&mut found)?;
            }
            partial::beyond_leetcode(&mut found);
            advice::add(&mut inquiry, submission, &mut found)?;
            found
        }
        Err(failure) => {
            Findings { task: submission.known_task(function), failure: Some(failure), ..Findings::default() }
        }
    };
    let basis = match (function, submission.terms.task) {
        (Some(function), _) => Basis::Function(function.name.clone()),
        (None, Some(_)) => Basis::Flag,
        (None, None) => Basis::Output,
    };
    let sizes = sizes.map_or_else(|| (1..=EXTRA_SIZE).collect(), Vec::from);
    Ok(Judgement { program: submission.name.clone(), sizes, basis, found })
}

struct Inquiry<'a> {
    program: Program<'a>,
    /// The reply of a fresh process, for each size that has had one, so that no size is run twice.
    replies: BTreeMap<usize, Result<Reply, Failure>>,
}

impl<'a> Inquiry<'a> {
    fn new(program: Program<'a>) -> Self {
        Self { program, replies: BTreeMap::new() }
    }

    fn conduct(&mut self, sizes: &[usize]) -> Result<Findings> {
        let mut found = match self.learn_task(sizes)? {
            Ok(task) => self.try_sizes(sizes, task)?,
            Err(failed) => self.fail_without_task(sizes, failed)?,
        };
        if found.failure.is_some() && !self.ignores_n(sizes, &mut found)? {
            self.declines_small(&mut found);
        }
        Ok(found)
    }

    /// Tries [`EXTRA_SIZE`], if the program was right at the largest of LeetCode's sizes.
    fn try_extra_size(&mut self, found: &mut Findings) -> Result<()> {
        let Some(task) = found.task.filter(|_| found.right_sizes().contains(LEETCODE_SIZES.end())) else {
            return Ok(());
        };
        let reply = catch(self.program.within(EXTRA_TIMEOUT).run(EXTRA_SIZE).map(|(reply, _)| reply))?;
        let attempt = Attempt::new(&self.program, reply.as_ref(), EXTRA_SIZE, task)?;
        if attempt.outcome() != Outcome::Timeout {
            found.add(attempt.mark(Some(task), self.program.limits)?);
        }
        Ok(())
    }

    /// What a fresh process replies for `size`.
    fn reply(&mut self, size: usize) -> Result<Result<Reply, Failure>> {
        if !self.replies.contains_key(&size) {
            self.replies.insert(size, catch(self.program.run(size).map(|(reply, _)| reply))?);
        }
        Ok(self.replies[&size].clone())
    }
}
