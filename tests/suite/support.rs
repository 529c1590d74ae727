//! What the tests of every module share.

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// A fixed seed, unless `PROPTEST_RNG_SEED` gives one. `PROPTEST_CASES` sets the number of cases.
pub(crate) fn seeded() -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(2026);
    }
    config
}

/// A file of published test data, from the folder that `NO_FRILLS_DATA` names.
pub(crate) fn published(name: &str) -> String {
    let folder = std::env::var_os("NO_FRILLS_DATA").expect("NO_FRILLS_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
