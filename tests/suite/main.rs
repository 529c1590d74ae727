//! The tests of the public API, in one binary so that they link once.

mod examples;
mod flip;
mod knight;
mod support;
mod word_ladder;
mod word_list;
