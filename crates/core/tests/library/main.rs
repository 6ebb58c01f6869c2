//! The library as other crates use it. It starts no process, so it runs under an emulator too.

mod checkpoints;
mod conformance;
mod oracle;
mod published;
mod runner;
