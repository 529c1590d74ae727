//! Spreads a race over several processes.
//!
//! Each process gets its own memory layout and hash keys, and an unlucky one can slow a contender
//! for as long as it lives. No number of rounds in that process evens this out. So the bench starts
//! copies of itself as *workers*, one after another, and pools their rounds.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};

use fastrand::Rng;

use super::harness::turns::{self, Race, Round};

/// The variable that is set in a worker's environment, to its number.
const WORKER: &str = "LADDER_BENCH_WORKER";

/// With fewer than about ten workers, a ratio can still move by over 20% from run to run.
const WORKERS: u64 = 12;
const VISITS_EACH: usize = 3;

/// A process that times the races for the bench that started it.
pub(crate) struct Worker {
    number: u64,
    /// A word a line. It comes from the bench, since `WORDS` may be a pipe that is read only once.
    pub(crate) words: String,
}

impl Worker {
    /// `None` in the bench that the user started.
    pub(crate) fn of_this_process() -> io::Result<Option<Self>> {
        let number = std::env::var(WORKER).ok().and_then(|number| number.parse().ok());
        number
            .map(|number| Ok(Self { number, words: io::read_to_string(io::stdin())? }))
            .transpose()
    }

    /// Prints a line for each race, with the times of all its rounds, and ends the process.
    pub(crate) fn run(&self, races: &mut [Race<'_>]) -> ! {
        for rounds in turns::run(races, VISITS_EACH, Rng::with_seed(self.number)) {
            let times: Vec<String> = rounds.iter().flatten().map(f64::to_string).collect();
            println!("{}", times.join(" "));
        }
        process::exit(0)
    }
}

/// The rounds of each race. A worker has the same words and arguments, so it sets up the same races.
pub(crate) fn run_workers(races: &[Race<'_>], words: &str) -> Vec<Vec<Round>> {
    let mut pooled = vec![Vec::new(); races.len()];
    for number in 1..=WORKERS {
        eprintln!("Taking turns in process {number} of {WORKERS}");
        let lines = run_worker(number, words).unwrap_or_else(|error| {
            eprintln!("error: process {number} failed: {error}");
            process::exit(1)
        });
        assert_eq!(lines.lines().count(), races.len(), "a worker ran other races");
        for (((_, contenders), rounds), line) in races.iter().zip(&mut pooled).zip(lines.lines()) {
            let times: Vec<f64> = line.split(' ').map(|time| time.parse().unwrap()).collect();
            rounds.extend(times.chunks(contenders.len()).map(Round::from));
        }
    }
    pooled
}

fn run_worker(number: u64, words: &str) -> io::Result<String> {
    let mut worker = Command::new(std::env::current_exe()?)
        .args(std::env::args_os().skip(1))
        .env(WORKER, number.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    worker.stdin.take().expect("it is piped").write_all(words.as_bytes())?;
    let output = worker.wait_with_output()?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(format!("{}\n{message}", output.status)));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}
