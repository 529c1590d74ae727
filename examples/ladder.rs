//! Prints or draws the shortest ladders between two words.

mod support {
    pub(crate) mod cli;
    pub(crate) mod plural;
    pub(crate) mod source;
}

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use no_frills::word_ladder::{Dictionary, Ladders};
use rustrict::CensorStr;
use support::cli::{self, Outcome, printable};
use support::plural::counted;
use support::source::{self, Source};

const HELP: &str = "\
Finds every shortest ladder between two words, one letter changed a step.

Usage: ladder START END [options]

END must be a listed word, and START need not be. The built-in list holds slurs
and obscenities, so a word of it that you didn't type is masked if a filter flags
it. That filter is for English, and errs both ways: it misses some words, and
flags some harmless ones, such as wife.

  --avoid WORD        keep clear of this word; repeat it, or list several with commas
  --show N            how many ladders to print (default 20)
  --dot               draw them all for Graphviz: ladder cold warm --dot | dot -Tsvg
  --unmasked          print every word of the built-in list";

fn main() -> ExitCode {
    cli::exit_code(run())
}

fn run() -> Outcome {
    let (mut ends, mut avoided, mut source) = (Vec::new(), Vec::new(), Source::default());
    let (mut shown, mut as_dot, mut unmasked) = (20, false, false);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => {
                return Ok(writeln!(io::stdout(), "{HELP}{}", source::HELP)?);
            }
            Long("show") => shown = cli::number("--show", &parser.value()?.to_string_lossy(), 0)?,
            Long("avoid") => {
                avoided.extend(parser.value()?.to_string_lossy().split(',').map(String::from));
            }
            Long("dot") => as_dot = true,
            Long("unmasked") => unmasked = true,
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
        cli::note(&format!("note: {word} is not listed"));
    }
    let is_filtered = source.path.is_none() && !unmasked;
    let is_hidden =
        |word: &str| is_filtered && word != start && word != end && word.is_inappropriate();
    let mut mask = Mask { is_hidden: &is_hidden, is_used: false };
    let mut out = BufWriter::new(io::stdout().lock());
    if as_dot {
        draw(&mut out, &ladders, [start, end], &mut mask)?;
    } else {
        let listed = dictionary.len() - usize::from(added.is_some());
        let puzzle = printable(&format!("from {start} to {end} in {listed} words"));
        list(&mut out, &ladders, shown, &puzzle, &mut mask)?;
    }
    Ok(out.flush()?)
}

const MASK_NOTE: &str = "Stars stand for a word that may offend; --unmasked prints it.";

/// Writes words for people to read.
struct Mask<'a> {
    is_hidden: &'a dyn Fn(&str) -> bool,
    is_used: bool,
}

impl Mask<'_> {
    fn show(&mut self, word: &str) -> String {
        let is_hidden = (self.is_hidden)(word);
        self.is_used |= is_hidden;
        if is_hidden { "*".repeat(word.chars().count()) } else { printable(word) }
    }
}

fn list(
    out: &mut impl Write,
    ladders: &Ladders<'_>,
    shown: usize,
    puzzle: &str,
    mask: &mut Mask<'_>,
) -> io::Result<()> {
    let Some(steps) = ladders.steps() else { return writeln!(out, "No ladder {puzzle}") };
    let count = ladders.count().map_or("2^128 or more".to_owned(), |count| count.to_string());
    writeln!(out, "{} of {} {puzzle}", counted(count, "ladder"), counted(steps, "step"))?;
    let mut remaining = ladders.iter();
    for ladder in remaining.by_ref().take(shown) {
        let words: Vec<String> = ladder.iter().map(|word| mask.show(word)).collect();
        writeln!(out, "{}", words.join(" "))?;
    }
    if remaining.next().is_some() {
        writeln!(out, "These are the first {shown}; --show N prints more.")?;
    }
    if mask.is_used {
        writeln!(out, "{MASK_NOTE}")?;
    }
    Ok(())
}

fn draw(
    out: &mut impl Write,
    ladders: &Ladders<'_>,
    ends: [&str; 2],
    mask: &mut Mask<'_>,
) -> io::Result<()> {
    writeln!(out, "digraph ladders {{")?;
    writeln!(out, "  rankdir=LR; nodesep=0.15")?;
    writeln!(out, "  node [shape=box, style=rounded, height=0.3, fontname=Helvetica]")?;
    // Nodes are named by number. Graphviz gives some names a meaning, and copies them into an SVG.
    let mut numbers = BTreeMap::new();
    for word in ends.into_iter().chain(ladders.edges().map(|(_, to)| to)) {
        if !numbers.contains_key(word) {
            let label =
                mask.show(word).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
            let style = if ends.contains(&word) {
                ", style=\"rounded,filled\", fillcolor=lightblue"
            } else {
                ""
            };
            writeln!(out, "  {} [label=\"{label}\"{style}]", numbers.len())?;
            numbers.insert(word, numbers.len());
        }
    }
    for (from, to) in ladders.edges() {
        writeln!(out, "  {} -> {}", numbers[from], numbers[to])?;
    }
    if mask.is_used {
        writeln!(out, "  fontname=Helvetica; label=\"{MASK_NOTE}\"")?;
    }
    writeln!(out, "}}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masked_words_still_count_and_stay_apart() {
        let dictionary = Dictionary::new(["at", "an", "it", "in"]).unwrap();
        let ladders = dictionary.ladders("at", "in").unwrap();
        let is_hidden = |word: &str| ["an", "it"].contains(&word);
        let mask = || Mask { is_hidden: &is_hidden, is_used: false };

        let mut listed = Vec::new();
        list(&mut listed, &ladders, 9, "here", &mut mask()).unwrap();
        let expected = format!("2 ladders of 2 steps here\nat ** in\nat ** in\n{MASK_NOTE}\n");
        assert_eq!(String::from_utf8(listed).unwrap(), expected);

        let mut drawn = Vec::new();
        draw(&mut drawn, &ladders, ["at", "in"], &mut mask()).unwrap();
        let drawn = String::from_utf8(drawn).unwrap();
        assert!(
            drawn.contains("  2 [label=\"**\"]\n  3 [label=\"**\"]\n  2 -> 1\n  0 -> 2\n"),
            "{drawn}"
        );
        assert!(drawn.contains(MASK_NOTE) && !drawn.contains("\"an\""), "{drawn}");
    }
}
