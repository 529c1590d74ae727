//! Ends a trial from within, so that it can't outlive a verdict that was killed.

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::log::{Ending, Event, Log};

/// By how much a trial's memory may grow.
pub(super) const MOST_GIGABYTES: u64 = 1;

/// A runaway queue gains some tens of megabytes in this time.
const TICK: Duration = Duration::from_millis(20);

/// A thread that watches the time and the memory.
pub(super) struct Watchdog {
    restarts: Sender<Instant>,
}

impl Watchdog {
    /// From now on a panic ends the trial too, whichever thread has it. So the first is the one that
    /// is told, and not that of a thread which waited for it.
    pub(super) fn start(log: Log, time_limit: Duration) -> Self {
        std::panic::set_hook(Box::new(move |panic| {
            end_trial(log, Ending::Crashed(panic.to_string().replace('\n', " ")))
        }));
        let mut system = System::new();
        let most_bytes = resident_bytes(&mut system) + MOST_GIGABYTES * 1_000_000_000;
        let (restarts, restarted) = mpsc::channel();
        let mut began = Instant::now();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(TICK);
                began = restarted.try_iter().last().unwrap_or(began);
                if began.elapsed() > time_limit {
                    end_trial(log, Ending::OutOfTime);
                }
                if resident_bytes(&mut system) > most_bytes {
                    end_trial(log, Ending::OutOfMemory);
                }
            }
        });
        Self { restarts }
    }

    pub(super) fn restart_clock(&self) {
        self.restarts.send(Instant::now()).unwrap();
    }
}

/// It also ends the programs that the strategy started, which would slow the later trials.
pub(super) fn end_trial(log: Log, ending: Ending) -> ! {
    log.add(&Event::Ended(ending));
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, bare_facts());
    for process in system.processes().values() {
        if process.parent() == Some(this_process()) {
            process.kill();
        }
    }
    std::process::exit(0)
}

fn resident_bytes(system: &mut System) -> u64 {
    let (this, facts) = (this_process(), bare_facts().with_memory());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[this]), false, facts);
    system.process(this).map_or(0, Process::memory)
}

/// On Linux, threads would otherwise be listed as children.
fn bare_facts() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

fn this_process() -> Pid {
    Pid::from_u32(std::process::id())
}
