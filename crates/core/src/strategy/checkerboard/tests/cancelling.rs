//! A count notices that it is cancelled, wherever it stands.

use std::sync::atomic::AtomicBool;

use crate::board::Stop;
use crate::solver::Context;
use crate::strategy::checkerboard::set::MAX_SIZE;
use crate::strategy::checkerboard::units::{BUNDLES, SHAPES};

/// The bound by moments rules out the first units of a large board whole, so they reach none of the kernel's polls.
#[test]
fn every_unit_polls_even_if_it_has_nothing_to_join() {
    let cancelled = AtomicBool::new(true);
    let context = Context { cancel: &cancelled, ..Context::IDLE };
    for scheme in [BUNDLES, SHAPES] {
        for size in [13, 20, MAX_SIZE - 1, MAX_SIZE] {
            let units = (scheme.units)(size);
            let mut evaluate = units.evaluator(context);
            for unit in [0, 1, units.len() / 2, units.len() - 1] {
                assert_eq!(
                    evaluate(unit),
                    Err(Stop::Cancelled),
                    "unit {unit} of {} at N = {size}",
                    scheme.name
                );
            }
        }
    }
}
