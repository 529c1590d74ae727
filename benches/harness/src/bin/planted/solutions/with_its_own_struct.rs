// As it might be kept in a repository, with nothing public.
struct Solution;

impl Solution {
    fn find_ladders(start: String, end: String, words: Vec<String>) -> Vec<Vec<String>> {
        no_frills::word_ladder::bfs_paths(&start, &end, words).unwrap()
    }
}

fn main() {}
