//! Prints or draws the shortest ladders between two words.

mod support {
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod source;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::word_ladder::{Dictionary, Ladders};
use support::cli::{self, Outcome};
use support::plural::counted;
use support::source::{self, Source};

const HELP: &str = "\
Finds every shortest ladder between two words, one letter changed a step.

Usage: ladder START END [options]

END must be a listed word, and START need not be.

  --avoid WORD        keep clear of this word; repeat it, or list several with commas
  --show N            how many ladders to print (default 20)
  --dot               draw them all for Graphviz: ladder cold warm --dot | dot -Tsvg";

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut ends, mut avoided, mut source) = (Vec::new(), Vec::new(), Source::default());
    let (mut shown, mut as_dot) = (20, false);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(out, "{HELP}{}", source::HELP)?),
            Long("show") => shown = cli::number("--show", &parser.value()?.to_string_lossy(), 0)?,
            Long("avoid") => {
                avoided.extend(parser.value()?.to_string_lossy().split(',').map(String::from));
            }
            Long("dot") => as_dot = true,
            Long(name) => source.option(&String::from(name), &mut parser)?,
            Value(word) => ends.push(word.to_string_lossy().into_owned()),
            Short(_) => return Err(argument.unexpected().into()),
        }
    }
    let [start, end] = &ends[..] else {
        return Err("give two words, as in `ladder cold warm`; --help has more".into());
    };

    let words = source.load()?;
    let (start, end) = (&words.normalize(start), &words.normalize(end));
    // A dictionary knows only its own words, so an unlisted start is added to it.
    let added =
        (start != end && !words.words().any(|word| word == start)).then_some(start.as_str());
    let dictionary = Dictionary::new(words.words().chain(added))?;
    let avoided: Vec<String> = avoided.iter().map(|word| words.normalize(word)).collect();
    let ladders = dictionary.avoiding(&avoided).ladders(start, end)?;

    // These are allowed, but may be typos.
    let unknown = avoided
        .iter()
        .map(String::as_str)
        .filter(|word| !word.is_empty() && !dictionary.contains(word));
    for word in added.into_iter().chain(unknown) {
        eprintln!("note: {word} is not listed");
    }
    if as_dot {
        draw(&mut out, &ladders, start, end)?;
    } else {
        let listed = dictionary.len() - usize::from(added.is_some());
        list(&mut out, &ladders, shown, &format!("from {start} to {end} in {listed} words"))?;
    }
    Ok(out.flush()?)
}

fn list(out: &mut impl Write, ladders: &Ladders<'_>, shown: usize, puzzle: &str) -> io::Result<()> {
    let Some(steps) = ladders.steps() else { return writeln!(out, "No ladder {puzzle}") };
    let count = ladders.count().map_or("2^128 or more".to_owned(), |count| count.to_string());
    writeln!(out, "{} of {} {puzzle}", counted(count, "ladder"), counted(steps, "step"))?;
    let mut remaining = ladders.iter();
    for ladder in remaining.by_ref().take(shown) {
        writeln!(out, "{}", ladder.join(" "))?;
    }
    if remaining.next().is_some() {
        writeln!(out, "These are the first {shown}; --show N prints more.")?;
    }
    Ok(())
}

fn draw(out: &mut impl Write, ladders: &Ladders<'_>, start: &str, end: &str) -> io::Result<()> {
    let quoted = |word: &str| format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""));
    writeln!(out, "digraph ladders {{")?;
    writeln!(out, "  rankdir=LR; nodesep=0.15")?;
    writeln!(out, "  node [shape=box, style=rounded, height=0.3, fontname=Helvetica]")?;
    for word in [start, end] {
        writeln!(out, "  {} [style=\"rounded,filled\", fillcolor=lightblue]", quoted(word))?;
    }
    for (from, to) in ladders.edges() {
        writeln!(out, "  {} -> {}", quoted(from), quoted(to))?;
    }
    writeln!(out, "}}")
}
