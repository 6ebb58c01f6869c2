//! Reads what a process prints, in bounded memory.

use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::limits::ANSWER_BYTES;

const CHUNK: usize = 1 << 16;
/// How long to wait for a pipe to close after its process has ended. The pipe stays open only if a descendant
/// that we cannot kill still holds it.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// How much of a process's output is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// All the output. Reading stops once there is more than an answer may take.
    All,
    /// At least the last 64 KiB.
    End,
}

/// A copy of the start of a process's stderr. Unlike a [`Capture`], it can still be read after the process has
/// failed or been killed.
#[derive(Clone)]
pub struct Tap {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
}

impl Tap {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Arc::default(), limit }
    }

    pub fn is_full(&self) -> bool {
        lock(&self.bytes).len() >= self.limit
    }

    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut lock(&self.bytes))
    }

    fn add(&self, chunk: &[u8]) {
        let mut bytes = lock(&self.bytes);
        let room = self.limit.saturating_sub(bytes.len());
        bytes.extend_from_slice(&chunk[..chunk.len().min(room)]);
    }
}

pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// A channel that carries nothing, and disconnects when the reading thread is done with the pipe.
    closed: Receiver<()>,
}

impl Capture {
    /// Makes a pipe and starts a thread that reads it. Returns the writing end, to be given to the process.
    pub fn start(keep: Keep, tap: Option<Tap>) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (open, closed) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if let Some(tap) = &tap {
                    tap.add(&chunk[..length]);
                }
                let mut bytes = lock(&shared);
                bytes.extend_from_slice(&chunk[..length]);
                match (keep, bytes.len()) {
                    (Keep::All, kept) if kept > ANSWER_BYTES => break,
                    (Keep::End, kept) if kept > 2 * CHUNK => drop(bytes.drain(..kept - CHUNK)),
                    _ => {}
                }
            }
            drop(open);
        })?;
        Ok((Self { bytes, closed }, writer))
    }

    pub fn has_overflowed(&self) -> bool {
        lock(&self.bytes).len() > ANSWER_BYTES
    }

    /// Returns what was read. Call this only after the process has ended, since it waits for the pipe to
    /// close.
    pub fn take(&self) -> Vec<u8> {
        self.closed.recv_timeout(LONGEST_WAIT).ok();
        std::mem::take(&mut lock(&self.bytes))
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
