//! Runs the verdict as a user would, on a few of the test strategies and a small list.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use tempfile::TempDir;

use crate::strategies::{self, FOLDER};
use crate::verdict;

/// The environment variable that has the contenders' names, with commas between them.
const NAMES: &str = "RACE_CONTENDERS";

pub(crate) fn be_verdict_if_asked() -> Option<ExitCode> {
    let names = env::var(NAMES).ok()?;
    let contenders: Vec<_> = names.split(',').map(strategies::named).collect();
    Some(verdict::main(contenders.leak(), &strategies::file("target")))
}

pub(crate) struct Verdict {
    folder: TempDir,
    pub(crate) program: PathBuf,
    names: String,
}

pub(crate) struct Output {
    pub(crate) status: Option<i32>,
    pub(crate) report: String,
    pub(crate) errors: String,
}

impl Verdict {
    /// The list is every word of four letters from *a*, *b* and *e*.
    pub(crate) fn of(names: &[&str]) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let word = |number: usize| [27, 9, 3, 1].map(|place| ["a", "b", "e"][number / place % 3]);
        let words: Vec<String> = (0..81).map(|number| word(number).concat()).collect();
        fs::write(folder.path().join("words.txt"), words.join("\n")).unwrap();
        Self { folder, program: env::current_exe().unwrap(), names: names.join(",") }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Every run must fit a terminal, and leave it alone.
    pub(crate) fn run(&self, argument: &str) -> Output {
        let output = Command::new(&self.program)
            .arg(argument)
            .env(NAMES, &self.names)
            .env(FOLDER, self.folder.path())
            .env("WORDS", self.file("words.txt"))
            .output()
            .unwrap();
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

    #[track_caller]
    pub(crate) fn assert(&self, status: i32, texts: &[&str]) {
        let Self { report, errors, .. } = self;
        for text in texts {
            assert!(self.has(text), "{text:?} is not in:\n{report}{errors}");
        }
        assert_eq!(self.status, Some(status), "{report}{errors}");
    }
}
