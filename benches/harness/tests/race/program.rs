//! Runs the verdict as a user would, on a few of the test strategies and a small list.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub(crate) struct Verdict {
    folder: TempDir,
    pub(crate) program: PathBuf,
    variables: Vec<(&'static str, String)>,
}

pub(crate) struct Output {
    pub(crate) status: Option<i32>,
    pub(crate) report: String,
    pub(crate) errors: String,
}

pub(crate) fn check(name: &str) -> Output {
    Verdict::of(&[name]).run("check")
}

impl Verdict {
    pub(crate) fn of(names: &[&str]) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let program = env!("CARGO_BIN_EXE_planted").into();
        let verdict =
            Self { folder, program, variables: vec![("RACE_CONTENDERS", names.join(","))] };
        verdict.list_every_word("abe", 4);
        verdict
    }

    /// Runs criterion's bench of the same contenders in the verdict's place.
    pub(crate) fn in_criterion(mut self) -> Self {
        self.variables.push(("RACE_IN_CRITERION", "yes".to_owned()));
        self.variables.push(("CRITERION_HOME", "criterion".to_owned()));
        self
    }

    /// Adds to the list that the race is run on.
    pub(crate) fn list_every_word(&self, alphabet: &str, letters: usize) {
        let mut words = vec![String::new()];
        for _ in 0..letters {
            let longer = |word| alphabet.chars().map(move |letter| format!("{word}{letter}"));
            words = words.iter().flat_map(longer).collect();
        }
        let list = File::options().create(true).append(true).open(self.file("words.txt"));
        writeln!(list.unwrap(), "{}", words.join("\n")).unwrap();
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    pub(crate) fn wait_for_file(&self, name: &str) {
        let began = Instant::now();
        while !self.file(name).exists() {
            assert!(began.elapsed() < Duration::from_secs(30), "{name} was never made");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments.split(' ')).current_dir(self.folder.path());
        command.envs(self.variables.clone()).env("WORDS", "words.txt");
        command
    }

    /// Every run must fit a terminal, and leave it alone.
    pub(crate) fn run(&self, arguments: &str) -> Output {
        let output = self.command(arguments).output().unwrap();
        let [report, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        for line in report.lines().chain(errors.lines()) {
            assert!(line.chars().count() <= 80 && !line.contains(char::is_control), "{line:?}");
        }
        Output { status: output.status.code(), report, errors }
    }
}

impl Output {
    /// Whether either stream has the `text`, however its lines are broken.
    pub(crate) fn has(&self, text: &str) -> bool {
        let in_one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        [&self.report, &self.errors].iter().any(|all| in_one_line(all).contains(&in_one_line(text)))
    }

    /// The words of the first row that begins with `case`, in the table of the users' strategies.
    pub(crate) fn cells(&self, case: &str) -> Vec<&str> {
        let (_, table) = self.report.split_once("Your strategies' speeds").unwrap();
        table.lines().find_map(|line| line.strip_prefix(case)).unwrap().split_whitespace().collect()
    }

    #[track_caller]
    pub(crate) fn assert(&self, status: i32, texts: &[&str]) {
        let Self { report, errors, .. } = self;
        for text in texts {
            assert!(self.has(text), "{text:?} is not in:\n{report}{errors}");
        }
        assert_eq!(self.status, Some(status), "{report}{errors}");
    }
}
