//! Shortest word ladders, adjacent-flip puzzles and random knight walks, as plain functions.
//!
//! ```
//! use no_frills::{flip, knight, word_ladder};
//!
//! let ladders = word_ladder::bidirectional("cat", "dot", ["cot", "dot"])?;
//! assert_eq!(ladders, [["cat", "cot", "dot"]]);
//! assert_eq!(flip::bricks("BWB")?, Some(vec![0, 1]));
//! assert_eq!(knight::probability(3, 2, 0, 0)?, 0.0625);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The modules are independent, and all keep these rules:
//!
//! - Bad input is an `Err` whose message names the cause. A sound puzzle with no answer is `Ok` of
//!   `None` or of an empty list.
//! - Results are the same on every run, and positions count from 0.
//! - The crate has no `unsafe` code, starts no threads and reads no clock.
//!
//! The opt-in feature `word-list` adds the module `word_list`, which reads word-list files.
//!
//! # Recipes
//!
//! What a few lines of your own can do is not in the API. The crate's file `docs/recipes.md` has
//! tested code for contest problems and for judging an answer; for a game's blocked words, sessions,
//! server, accents and shared results; for longer ladders, other moves and tiles of several letters;
//! and for exact counts of knight walks and the positions of coin flips. It also explains the example
//! `calendar`, which deals a year of daily puzzles.

#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod flip;
pub mod knight;
pub mod word_ladder;
#[cfg(feature = "word-list")]
#[cfg_attr(docsrs, doc(cfg(feature = "word-list")))]
pub mod word_list;

/// Runs the README's examples as tests.
#[cfg(all(doctest, feature = "word-list"))]
#[doc = include_str!("../README.md")]
struct Readme;

/// And the recipes.
#[cfg(all(doctest, feature = "word-list"))]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;
