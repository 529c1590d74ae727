//! Ends a trial from within, so that it can't outlive a verdict that was killed.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::log::{Ending, Event, Fault, Log};
use crate::leak::leak;

/// A runaway queue gains some tens of megabytes in this time.
const TICK: Duration = Duration::from_millis(20);

/// If a tick takes longer, the whole process stood still, as after Ctrl-Z. The rest isn't counted.
const LONGEST_TICK: Duration = Duration::from_millis(200);

/// A thread that watches the time and the memory.
pub(super) struct Watchdog(&'static Mutex<Clock>);

struct Clock {
    elapsed: Duration,
    deadline: Duration,
}

impl Clock {
    fn advance(&mut self, tick: Duration) {
        self.elapsed += tick.min(LONGEST_TICK);
    }
}

impl Watchdog {
    /// From now on a panic ends the trial too, whichever thread has it. So the first is the one that
    /// is told, and not that of a thread which waited for it.
    pub(super) fn start(log: Log, megabytes: u64) -> Self {
        std::panic::set_hook(Box::new(move |panic| {
            let fault = Fault::unanswered(&panic.to_string().replace('\n', " "));
            end_trial(log, Ending::Failed(fault))
        }));
        let mut system = System::new();
        let most_bytes = resident_bytes(&mut system) + megabytes * 1_000_000;
        let clock = leak(Mutex::new(Clock { elapsed: Duration::ZERO, deadline: Duration::MAX }));
        std::thread::spawn(move || {
            loop {
                let began = Instant::now();
                std::thread::sleep(TICK);
                if resident_bytes(&mut system) > most_bytes {
                    end_trial(log, Ending::OutOfMemory(format!("it took over {megabytes} MB")));
                }
                let mut clock = clock.lock().unwrap();
                clock.advance(began.elapsed());
                if clock.elapsed > clock.deadline {
                    end_trial(log, Ending::OutOfTime);
                }
            }
        });
        Self(clock)
    }

    /// The trial will be ended after so much `time` from now.
    pub(super) fn allow(&self, time: Duration) {
        let mut clock = self.0.lock().unwrap();
        clock.deadline = clock.elapsed + time;
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.0.lock().unwrap().elapsed
    }
}

/// Programs that the strategy started are left alone. They could only be found by their parent's id,
/// and on Windows that may be an old id which a stranger's program still holds.
pub(super) fn end_trial(log: Log, ending: Ending) -> ! {
    log.add(&Event::Ended(ending));
    std::process::exit(0)
}

fn resident_bytes(system: &mut System) -> u64 {
    let this = Pid::from_u32(std::process::id());
    let facts = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[this]), false, facts);
    system.process(this).map_or(0, Process::memory)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_suspended_is_not_counted() {
        let mut clock = Clock { elapsed: Duration::ZERO, deadline: Duration::MAX };
        for milliseconds in [20, 60_000, 30] {
            clock.advance(Duration::from_millis(milliseconds));
        }
        assert_eq!(clock.elapsed, Duration::from_millis(250));
    }
}
