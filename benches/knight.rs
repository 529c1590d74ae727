//! The knight's chance beside a padded table, and at sizes that the table can't reach.

fn main() {
    harness::groups::knight();
}
