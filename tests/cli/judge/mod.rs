//! `nqueens judge`, and programs in `compare`. The tests named `compilers_…` need every language's tools.

mod causes;
mod environments;
mod homework;
mod languages;
#[cfg(unix)]
mod machine;
#[cfg(unix)]
mod misbehaviour;
mod named_functions;
mod race;
mod sanitizers;
mod support;
mod usage;
mod watching;
mod wrong_steps;
