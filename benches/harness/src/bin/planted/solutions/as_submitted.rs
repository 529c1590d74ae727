// As LeetCode takes it: there is no `struct Solution`, and clippy would object.
use no_frills::word_ladder::bfs_dfs;

impl Solution {
    pub fn find_ladders(start: String, end: String, words: Vec<String>) -> Vec<Vec<String>> {
        let unused = 0;
        return bfs_dfs(&start, &end, words).unwrap();
    }
}
