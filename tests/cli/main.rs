//! The command as users run it.

mod boards;
mod check;
mod compare;
mod csplib;
mod find;
mod solve;
mod support;
mod trace;
