//! Takes in a solution to LeetCode 126, as one would submit it.

/// Makes a module `name` of the file `solutions/name.rs`, with `name::Solution::find_ladders` in it.
/// That folder is beside the file that calls this.
///
/// LeetCode declares `Solution` itself, so a file may lack it. One from elsewhere may import it from
/// `super`, or have a private one. A glob import serves all three, since it gives way to the file's.
#[macro_export]
macro_rules! solution {
    ($name:ident) => {
        #[allow(warnings, static_mut_refs, clippy::all, clippy::pedantic)]
        mod $name {
            type Ladders = Vec<Vec<String>>;

            pub(crate) struct Solution;

            impl Solution {
                pub(crate) fn find_ladders(
                    start: String,
                    end: String,
                    words: Vec<String>,
                ) -> Ladders {
                    given::pasted::FIND_LADDERS(start, end, words)
                }
            }

            mod given {
                pub struct Solution;

                pub mod pasted {
                    use super::*;

                    include!(concat!("solutions/", stringify!($name), ".rs"));

                    pub const FIND_LADDERS: fn(String, String, Vec<String>) -> Vec<Vec<String>> =
                        Solution::find_ladders;
                }
            }
        }
    };
}
