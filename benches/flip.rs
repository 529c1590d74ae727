//! The flip puzzles beside plain loops with no branches, on contest rows and on a million cells.

fn main() {
    harness::groups::flip();
}
