//! Where results go: stdout or a file, buffered but never held back for long. Messages go to stderr.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// Files with these extensions are expected to be more than plain text.
const FORMAT_EXTENSIONS: &[&str] = &[
    "csv", "gif", "htm", "html", "jpeg", "jpg", "json", "jsonl", "md", "ndjson", "pdf", "png", "svg", "xlsx",
];
/// A write to stderr that takes this long is stuck, as after Ctrl-S.
pub const STALLED: Duration = Duration::from_millis(200);
const BUFFER: usize = 1 << 16;
const LONGEST_DELAY: Duration = Duration::from_millis(25);

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn say(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}

/// The help of `-o` for a command that has one format.
pub fn plain_help(arg: clap::Arg) -> clap::Arg {
    arg.help("Write to FILE")
}

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to FILE; its extension picks the format if -f doesn't
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The format that `-f` named, or else the one that has the file's extension as a name or alias.
    pub fn format<F: clap::ValueEnum>(&self, named: Option<F>) -> Option<F> {
        named.or_else(|| {
            let extension = self.path()?.extension()?.to_str()?.to_lowercase();
            let format = F::from_str(&extension, true).ok();
            if format.is_none() && FORMAT_EXTENSIONS.contains(&extension.as_str()) {
                say(format_args!(
                    "note: this command has no {extension} format, so it writes its default. See -f"
                ));
            }
            format
        })
    }

    /// Empties the file. Call it once nothing can be refused any more, and before the work starts.
    /// The command's `inputs` are never written over, and neither is a checkpoint.
    pub fn open<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Output> {
        let Some(path) = self.path() else {
            return Output::stdout();
        };
        let name = path.display().to_string();
        let existing = path.canonicalize().ok().filter(|path| path.is_file());
        let is_input = |input: &PathBuf| existing.is_some() && input.canonicalize().ok() == existing;
        ensure!(!inputs.into_iter().any(is_input), "-o {name} would write over the input: name another file");
        ensure!(
            !is_checkpoints(existing.as_deref().unwrap_or(path)),
            "-o {name} has the name of a checkpoint, which only --checkpoint writes: name another file"
        );
        let file = File::create(path).with_context(|| format!("cannot write to {name}"))?;
        Output::new(Box::new(file), name)
    }
}

/// Whether `path` is named like a checkpoint, its draft or its lock.
fn is_checkpoints(path: &Path) -> bool {
    let has = |extension: &str| path.extension() == Some(extension.as_ref());
    let is_shards = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"shard-"));
    has("checkpoint") || is_shards && (has("tmp") || has("lock"))
}

/// A buffered writer that a background thread flushes, since the next result may be hours away.
/// Its errors name the destination. Flush it at the end to see the last of them.
pub struct Output(Arc<Mutex<Buffered>>);

struct Buffered {
    destination: Box<dyn Write + Send>,
    name: String,
    pending: Vec<u8>,
    /// What went wrong in the background, kept for the next write.
    failure: Option<io::Error>,
}

impl Output {
    pub fn stdout() -> Result<Self> {
        Self::new(Box::new(io::stdout()), "stdout".to_owned())
    }

    fn new(destination: Box<dyn Write + Send>, name: String) -> Result<Self> {
        let output =
            Self(Arc::new(Mutex::new(Buffered { destination, name, pending: Vec::new(), failure: None })));
        let weak = Arc::downgrade(&output.0);
        let flusher = move || {
            thread::sleep(LONGEST_DELAY);
            while let Some(shared) = weak.upgrade() {
                let mut buffered = lock(&shared);
                buffered.failure = buffered.flush().err();
                drop(buffered);
                thread::sleep(LONGEST_DELAY);
            }
        };
        thread::Builder::new().spawn(flusher).context("cannot start a thread")?;
        Ok(output)
    }

    /// Lets `write` add to the buffer directly, which spares a copy and many locks.
    pub fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        let mut buffered = lock(&self.0);
        write(&mut buffered.pending);
        if buffered.pending.len() >= BUFFER || buffered.failure.is_some() {
            return buffered.flush();
        }
        Ok(())
    }
}

impl Buffered {
    fn flush(&mut self) -> io::Result<()> {
        if let Some(failure) = self.failure.take() {
            self.pending.clear();
            return Err(failure);
        }
        let written = self.destination.write_all(&self.pending).and_then(|()| self.destination.flush());
        self.pending.clear();
        written
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write to {}: {error}", self.name)))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(|buffer| buffer.extend_from_slice(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.0).flush()
    }
}

impl Drop for Output {
    /// What was found before a timeout or a signal is still delivered.
    fn drop(&mut self) {
        self.flush().ok();
    }
}

fn lock(buffered: &Mutex<Buffered>) -> MutexGuard<'_, Buffered> {
    buffered.lock().unwrap_or_else(PoisonError::into_inner)
}
