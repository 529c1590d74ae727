//! The judging of users' strategies, and criterion's groups.
//!
//! The tests run the program `planted`, and read what it prints.

mod check;
mod groups;
mod limits;
mod program;
mod report;
mod setting;
mod too_slow;
