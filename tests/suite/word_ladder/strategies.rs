//! Asks all three functions the same question.

use no_frills::word_ladder::{Error, bfs_dfs, bfs_paths, bidirectional, distance};

/// The result that all three give. Panics if they differ, or if `distance` disagrees.
pub(super) fn solve<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: &[S],
) -> Result<Vec<Vec<String>>, Error> {
    let result = bidirectional(start, end, words);
    assert!(bfs_dfs(start, end, words) == result, "bfs_dfs differs from {start:.20} to {end:.20}");
    assert!(
        bfs_paths(start, end, words) == result,
        "bfs_paths differs from {start:.20} to {end:.20}"
    );
    if !matches!(result, Err(Error::TooManyLadders { .. })) {
        let steps = result.as_ref().map(|ladders| ladders.first().map(|ladder| ladder.len() - 1));
        assert_eq!(distance(start, end, words), steps.map_err(Error::clone));
    }
    result
}
