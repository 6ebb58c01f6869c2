//! The command as users run it.

mod algebraic;
mod blame;
mod boards;
mod charts;
mod check;
mod compare;
mod count;
mod csplib;
mod explanations;
mod figures;
mod find;
mod judge;
mod long_counts;
mod manners;
#[cfg(target_os = "linux")]
mod manual;
mod output;
mod serve;
mod settings;
#[cfg(target_os = "linux")]
mod signals;
mod solve;
mod state;
mod support;
mod trace;
mod trials;
mod usage;
