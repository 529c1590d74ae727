//! Starts a trial's process, waits for it, and reads how it went.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tempfile::TempDir;

use super::log::Transcript;
use super::trial::{FOLDER, Job, LOG_FILE, TASK_FILE, Task};

/// The stack of each thread in a trial. A depth-first search through a whole case fits in it.
const STACK_BYTES: usize = 64 << 20;

/// A strategy may write any amount to standard error. Rust's last words fit in so many bytes.
const BYTES_KEPT: usize = 4096;

/// A program that a strategy started may hold standard error open, so its end isn't waited for.
const LAST_READ: Duration = Duration::from_millis(200);

pub(super) struct Launcher {
    folder: TempDir,
    /// A copy of this program, which a new build in mid-run doesn't replace.
    program: PathBuf,
}

impl Launcher {
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        fs::create_dir_all(scratch)?;
        let folder = TempDir::with_prefix_in("trials-", scratch)?;
        let program = folder.path().join(format!("trial{}", std::env::consts::EXE_SUFFIX));
        fs::copy(std::env::current_exe()?, &program)?;
        Ok(Self { folder, program })
    }

    pub(super) fn run(&self, strategy: &str, job: Job) -> io::Result<Transcript> {
        let (task, folder) = (Task { strategy: strategy.to_owned(), job }, self.folder.path());
        fs::write(folder.join(TASK_FILE), serde_json::to_vec(&task)?)?;
        File::create(folder.join(LOG_FILE))?;
        let mut child = Command::new(&self.program)
            .env(FOLDER, folder)
            .env("RUST_MIN_STACK", STACK_BYTES.to_string())
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let stderr = Tail::follow(child.stderr.take().unwrap());
        let status = child.wait()?;

        let log = fs::read(folder.join(LOG_FILE))?;
        Transcript::of(&log, || cause_of_crash(&stderr.last_words(), status)).ok_or_else(|| {
            io::Error::other(format!("it ended too early ({status}): {}", stderr.last_words()))
        })
    }
}

/// The end of a stream that another thread is reading.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Tail {
    fn follow(mut stream: ChildStderr) -> Self {
        let ((close, closed), bytes) = (mpsc::channel(), Arc::new(Mutex::new(Vec::new())));
        let shared = Arc::clone(&bytes);
        std::thread::spawn(move || {
            let mut piece = [0; BYTES_KEPT];
            while let Ok(length @ 1..) = stream.read(&mut piece) {
                let mut bytes = shared.lock().unwrap();
                bytes.extend(&piece[..length]);
                let excess = bytes.len().saturating_sub(BYTES_KEPT);
                bytes.drain(..excess);
            }
            drop(close);
        });
        Self { bytes, closed }
    }

    fn last_words(&self) -> String {
        let _closed_or_not = self.closed.recv_timeout(LAST_READ);
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}

/// Rust tells of two crashes only on standard error, and then aborts. An abort has no exit code on
/// Unix, and a negative one on Windows.
fn cause_of_crash(last_words: &str, status: ExitStatus) -> String {
    let has_aborted = status.code().is_none_or(i32::is_negative);
    if has_aborted && last_words.contains("has overflowed its stack") {
        "overflowed its stack.".to_owned()
    } else if has_aborted && last_words.contains("memory allocation of") {
        "asked for more memory than the system would give.".to_owned()
    } else {
        format!("ended its process, or the system did ({status}).")
    }
}
