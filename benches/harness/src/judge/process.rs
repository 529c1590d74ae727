//! Starts a trial's process, waits for it, and reads how it went.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sysinfo::{ProcessRefreshKind, RefreshKind, System};
use tempfile::TempDir;

use super::log::{Ending, Fault, Transcript};
use super::trial::{FOLDER, Job, LOG_FILE, TASK_FILE, Task};
use crate::terminal::text::short_path;

/// The stack of each thread in a trial. A depth-first search through a whole case fits in it.
const STACK_BYTES: usize = 64 << 20;

/// A strategy may write any amount to standard error. Rust's last words fit in so many bytes.
const BYTES_KEPT: usize = 4096;

/// A program that a strategy started may hold standard error open, so its end isn't waited for.
const LAST_READ: Duration = Duration::from_millis(200);

/// A verdict's folder is named by this, the id of its process, a hyphen and some random letters.
const FOLDER_PREFIX: &str = "trials-";

pub(super) struct Launcher {
    folder: TempDir,
    /// A copy of this program, which a new build in mid-run doesn't replace.
    program: PathBuf,
}

impl Launcher {
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        fs::create_dir_all(scratch)?;
        remove_abandoned_folders(scratch)?;
        let prefix = format!("{FOLDER_PREFIX}{}-", std::process::id());
        let folder = TempDir::with_prefix_in(prefix, scratch)?;
        let program = folder.path().join(format!("trial{}", std::env::consts::EXE_SUFFIX));
        fs::copy(std::env::current_exe()?, &program)?;
        Ok(Self { folder, program })
    }

    pub(super) fn run(&self, strategy: &str, job: Job) -> Result<Transcript, String> {
        self.launch(strategy, job).map_err(|error| {
            let folder = short_path(self.folder.path());
            format!("a trial of {strategy} couldn't run in {folder}: {error}")
        })
    }

    fn launch(&self, strategy: &str, job: Job) -> io::Result<Transcript> {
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
        Transcript::of(&log, || cause_of_death(&stderr.last_words(), status)).ok_or_else(|| {
            io::Error::other(format!("it ended too early ({status}): {}", stderr.last_words()))
        })
    }
}

/// A verdict that is interrupted can't remove its own folder, so the next one does.
fn remove_abandoned_folders(scratch: &Path) -> io::Result<()> {
    let processes =
        RefreshKind::nothing().with_processes(ProcessRefreshKind::nothing().without_tasks());
    let system = System::new_with_specifics(processes);
    let is_in_use = |name: &str| {
        let owner = name.split_once('-').and_then(|(id, _)| id.parse().ok());
        owner.is_some_and(|owner| system.process(owner).is_some())
    };
    for entry in fs::read_dir(scratch)?.flatten() {
        let name = entry.file_name();
        if name.to_string_lossy().strip_prefix(FOLDER_PREFIX).is_some_and(|rest| !is_in_use(rest)) {
            // Another verdict may be removing it too.
            let _removed = fs::remove_dir_all(entry.path());
        }
    }
    Ok(())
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

/// Rust tells of two endings only on standard error, and then aborts. An abort has no exit code on
/// Unix, and a negative one on Windows.
fn cause_of_death(last_words: &str, status: ExitStatus) -> Ending {
    let has_aborted = status.code().is_none_or(i32::is_negative);
    if has_aborted && last_words.contains("has overflowed its stack") {
        Ending::Failed(Fault::unanswered("overflowed its stack."))
    } else if has_aborted && last_words.contains("memory allocation of") {
        Ending::OutOfMemory("it asked for more than the system would give".to_owned())
    } else {
        let what = format!("ended its process, or the system did ({status}).");
        Ending::Failed(Fault::unanswered(&what))
    }
}
