//! The command as users run it.

mod compare;
mod find;
mod solve;
mod support;
