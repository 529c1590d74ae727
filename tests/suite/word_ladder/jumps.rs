//! `nth` on the iterators over ladders.

use no_frills::word_ladder::Dictionary;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, prop_oneof, proptest};

use super::oracle::Oracle;
use super::shapes::{bowtie, diamonds};
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn short_and_long_jumps_match_the_oracle(
        through_cliques in proptest::bool::weighted(0.05),
        jumps in vec(prop_oneof![0..4_usize, 0..100_usize], 1..12),
    ) {
        let list = if through_cliques { bowtie(17) } else { diamonds(7) };
        let [start, end] = if through_cliques { ["s0", "e2"] } else { [&list[0][..], &list[21]] };
        let dictionary = Dictionary::new(&list)?;
        let ladders = dictionary.ladders(start, end)?;
        let mut expected = Oracle::new(&list).ladders(start, end).into_iter();
        let (mut borrowed, mut owned) = (ladders.iter(), ladders.clone().into_iter());
        for jump in jumps {
            let ladder = expected.nth(jump);
            prop_assert_eq!((borrowed.nth(jump), owned.nth(jump)), (ladder.clone(), ladder));
        }
        prop_assert_eq!(borrowed.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }
}

/// A walk would not finish.
#[test]
fn the_longest_jumps_land_where_get_does() {
    for k in [100, 140] {
        let words = diamonds(k);
        let dictionary = Dictionary::new(&words).unwrap();
        let ladders = dictionary.ladders(&words[0], &words[3 * k]).unwrap();
        let far = ladders.iter().skip(3).step_by(usize::MAX).take(3);
        assert!(far.map(Some).eq((0..3).map(|jumps| ladders.get(3 + jumps * usize::MAX as u128))));
    }
    let words = diamonds(30);
    let dictionary = Dictionary::new(&words).unwrap();
    let mut ladders = dictionary.ladders(&words[0], &words[90]).unwrap().into_iter();
    assert_eq!((ladders.nth(1 << 30), ladders.next()), (None, None));
}
