//! Prints or draws the shortest ladders between two words.

mod support {
    pub(crate) mod cli;
    pub(crate) mod source;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::word_ladder::Ladders;
use no_frills::word_list::normalize;
use support::cli::{self, Outcome};
use support::source::{self, Source};

const HELP: &str = "\
Finds every shortest ladder between two words, one letter changed a step.

Usage: ladder START END [options]

  --show N            how many ladders to print (default 20)
  --dot               draw them all for Graphviz: ladder cold warm --dot | dot -Tsvg";

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut ends, mut source) = (Vec::new(), Source::default());
    let (mut shown, mut as_dot) = (20, false);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(writeln!(out, "{HELP}{}", source::HELP)?),
            Long("show") => shown = parser.value()?.parse()?,
            Long("dot") => as_dot = true,
            Long(name) => source.option(&String::from(name), &mut parser)?,
            Value(word) => ends.push(normalize(&word.string()?)),
            Short(_) => return Err(argument.unexpected().into()),
        }
    }
    let [start, end] = &ends[..] else {
        return Err("give two words, as in `ladder cold warm`; --help has more".into());
    };

    let dictionary = source.load()?;
    let ladders = dictionary.ladders(start, end)?;
    if as_dot {
        draw(&mut out, &ladders, start, end)?;
    } else {
        list(
            &mut out,
            &ladders,
            shown,
            &format!("from {start} to {end} in {} words", dictionary.len()),
        )?;
    }
    Ok(out.flush()?)
}

fn list(out: &mut impl Write, ladders: &Ladders<'_>, shown: usize, puzzle: &str) -> io::Result<()> {
    let Some(steps) = ladders.steps() else { return writeln!(out, "No ladder {puzzle}") };
    let count = match ladders.count() {
        Ok(1) => "1 ladder".to_owned(),
        Ok(count) => format!("{count} ladders"),
        Err(_) => "2^128 or more ladders".to_owned(),
    };
    writeln!(out, "{count} of {steps} step{} {puzzle}", if steps == 1 { "" } else { "s" })?;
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
