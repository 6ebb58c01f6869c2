//! The plots that a chart is made of.

use super::quantity::{CHANGE, CHECKS, MEMORY, NODES, Quantity, SUCCESS, TIME};
use super::steps;
use crate::comparison::results::Comparison;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Time,
    Change,
    Memory,
    Nodes,
    Checks,
    Success,
    Steps,
}

/// The plots of what a run costs. For a single size they stand side by side.
const COSTS: [Plot; 5] = [Plot::Time, Plot::Change, Plot::Memory, Plot::Nodes, Plot::Checks];

impl Plot {
    /// The plots to draw, from the top down, in groups that may stand side by side. Those of the trials come
    /// first if trials were asked for.
    pub(super) fn groups(comparison: &Comparison) -> Vec<Vec<Self>> {
        if let Some(plot) = comparison.plot {
            return vec![vec![plot]];
        }
        let mut groups = vec![vec![Self::Success], vec![Self::Steps], COSTS.to_vec()];
        if comparison.trials.is_none() {
            groups.rotate_right(1);
        }
        for group in &mut groups {
            // The plot of times stays even if it is empty, since it says why.
            group.retain(|&plot| plot == Self::Time || plot.has_values(comparison));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// What this plot shows for each row. `None` for the plot of steps, which has a curve for each.
    pub(super) fn quantity(self) -> Option<Quantity> {
        match self {
            Self::Time => Some(TIME),
            Self::Change => Some(CHANGE),
            Self::Memory => Some(MEMORY),
            Self::Nodes => Some(NODES),
            Self::Checks => Some(CHECKS),
            Self::Success => Some(SUCCESS),
            Self::Steps => None,
        }
    }

    pub(super) fn has_values(self, comparison: &Comparison) -> bool {
        match self.quantity() {
            Some(quantity) => comparison.rows.iter().any(|row| (quantity.of)(comparison, row).is_some()),
            None => steps::board(comparison).is_some(),
        }
    }

    pub(super) fn is_cost(self) -> bool {
        COSTS.contains(&self)
    }
}
