//! The library as other crates use it. It starts no process, so it runs under an emulator too.

mod auto;
mod catalogue;
mod checkpoints;
mod conformance;
mod luck;
mod published;
mod runner;
mod schemes;
mod settings;
mod state;
mod support;
