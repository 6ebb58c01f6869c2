//! The command as users run it.

mod solve;
mod support;
