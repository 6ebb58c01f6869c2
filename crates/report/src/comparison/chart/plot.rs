//! The plots that a chart is made of, and which of them it shows.

use super::dots::Dots;
use super::layout::Panel;
use super::lines::Lines;
use super::quantity::{CHANGE, CHECKS, MEMORY, NODES, Quantity, SUCCESS, TIME};
use super::{depth, sizes, speedup, steps};
use crate::comparison::results::Comparison;
use crate::comparison::task::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Time,
    Change,
    Memory,
    Nodes,
    Checks,
    Depth,
    Success,
    Steps,
    Speedup,
}

/// Where a plot gets its values.
enum Source {
    /// A figure of each row, which is drawn against N, or as dots if there is one size.
    Rows(Quantity),
    /// Lines at one size, against something other than N.
    Board(fn(&Comparison) -> Option<Lines>),
}

impl Plot {
    /// The plots to draw, in the order of reading. What the race was about comes first.
    pub(super) fn shown(comparison: &Comparison) -> Vec<Self> {
        use Plot::{Change, Checks, Depth, Memory, Nodes, Speedup, Steps, Success, Time};
        let mut plots = match comparison.plot {
            Some(plot) => return vec![plot],
            None if comparison.trials.is_some() => vec![Success, Steps, Time, Change, Nodes, Checks],
            // Effort is the same on any number of threads, so it would only take room.
            None if comparison.threads.len() > 1 => vec![Speedup, Time, Change, Memory],
            // Depth shows the shape of a whole tree, which is that of one size.
            None if has_one_size(comparison) && comparison.task != Task::Find => {
                vec![Time, Change, Memory, Nodes, Checks, Depth]
            }
            None => vec![Time, Change, Memory, Nodes, Checks, Success, Steps],
        };
        // The plot of times stays even if it is empty, since it says why.
        plots.retain(|&plot| plot == Time || plot.has_values(comparison));
        plots
    }

    /// The panels that draw `plots`. At a single size, neighbouring costs share one panel and its names.
    pub(super) fn panels<'a>(plots: &[Self], comparison: &'a Comparison) -> Vec<Box<dyn Panel + 'a>> {
        let are_dots = has_one_size(comparison);
        let shares_names = |plot: &Self| are_dots && plot.is_cost() && plot.quantity().is_some();
        let panel = |group: &[Self]| -> Option<Box<dyn Panel>> {
            Some(match group[0].source() {
                Source::Board(plot) => Box::new(plot(comparison)?),
                Source::Rows(_) if are_dots => {
                    Box::new(Dots::new(comparison, group.iter().filter_map(|plot| plot.quantity()).collect()))
                }
                Source::Rows(quantity) => {
                    // The first cost, or else the only plot, says why lines have gaps. The others need not repeat it.
                    let explains_gaps =
                        plots.iter().find(|plot| plot.is_cost()).unwrap_or(&plots[0]) == &group[0];
                    Box::new(sizes::plot(comparison, &quantity, explains_gaps))
                }
            })
        };
        plots.chunk_by(|a, b| shares_names(a) && shares_names(b)).filter_map(panel).collect()
    }

    fn source(self) -> Source {
        match self {
            Self::Time => Source::Rows(TIME),
            Self::Change => Source::Rows(CHANGE),
            Self::Memory => Source::Rows(MEMORY),
            Self::Nodes => Source::Rows(NODES),
            Self::Checks => Source::Rows(CHECKS),
            Self::Success => Source::Rows(SUCCESS),
            Self::Depth => Source::Board(depth::plot),
            Self::Steps => Source::Board(steps::plot),
            Self::Speedup => Source::Board(speedup::plot),
        }
    }

    fn quantity(self) -> Option<Quantity> {
        match self.source() {
            Source::Rows(quantity) => Some(quantity),
            Source::Board(_) => None,
        }
    }

    /// Whether the plot has anything to draw.
    pub fn has_values(self, comparison: &Comparison) -> bool {
        match self.source() {
            Source::Rows(quantity) => {
                comparison.rows.iter().any(|row| (quantity.of)(comparison, row).is_some())
            }
            Source::Board(plot) => plot(comparison).is_some(),
        }
    }

    /// Whether lower is better.
    pub(super) fn is_cost(self) -> bool {
        !matches!(self, Self::Success | Self::Steps | Self::Speedup)
    }

    /// Whether the plot's values were measured, and so differ from one machine to the next.
    pub(super) fn is_measured(self) -> bool {
        matches!(self, Self::Time | Self::Change | Self::Memory | Self::Speedup)
    }
}

pub fn has_one_size(comparison: &Comparison) -> bool {
    comparison.boards().count() == 1
}
