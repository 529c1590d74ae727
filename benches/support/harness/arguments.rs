//! What the command line asks for. Criterion reads it too, but keeps what it finds to itself.

use regex::Regex;

/// Criterion's options that take no value. The word after any other is not the filter.
const SWITCHES: &str = "--bench --discard-baseline --exact --ignored --include-ignored --list \
                        --nocapture --noplot -n --quick --quiet --show-output --test --verbose -v";

/// Whether an option such as `--exact` is given.
pub(crate) fn has(option: &str) -> bool {
    std::env::args().any(|argument| argument.split('=').next() == Some(option))
}

/// Whether times are to be measured. `cargo test` only runs each case once.
pub(crate) fn is_timed() -> bool {
    has("--bench")
        && !["--test", "--list", "--profile-time", "--load-baseline"].into_iter().any(has)
}

/// The pattern that picks names of the form `case/contender`. Criterion must have checked it.
pub(crate) fn filter() -> Option<Regex> {
    let arguments: Vec<String> = std::env::args().collect();
    let takes_value = |option: &str| {
        option.starts_with('-')
            && !option.contains('=')
            && !SWITCHES.split(' ').any(|switch| switch == option)
    };
    let filter =
        &arguments.windows(2).find(|two| !takes_value(&two[0]) && !two[1].starts_with('-'))?[1];
    Regex::new(&if has("--exact") {
        format!("^{}$", regex::escape(filter))
    } else {
        filter.clone()
    })
    .ok()
}
