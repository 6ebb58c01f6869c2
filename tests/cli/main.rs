//! The command as users run it.

mod find;
mod solve;
mod support;
