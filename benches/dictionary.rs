//! `Dictionary` beside adjacency lists built from wildcard buckets, and how it grows with the list.

fn main() {
    harness::groups::dictionary();
}
