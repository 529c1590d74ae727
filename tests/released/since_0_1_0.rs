use no_frills::word_ladder::{self, Dictionary, Fault, IntoIter, Iter, Ladders};
use no_frills::word_list::{self, Reader, Reason, Skipped, WordList};
use no_frills::{flip, knight};

use crate::checks::{count_with_auto_traits, has_the_usual_traits};

const _: () = {
    const fn can_cross_threads<T: Send + Sync + Unpin + std::error::Error + 'static>() {}
    can_cross_threads::<word_list::Error>();
    has_the_usual_traits::<(Dictionary, Ladders<'_>, Iter<'_, '_>, IntoIter<'_>)>();
    has_the_usual_traits::<(word_ladder::Error, Fault, flip::Error, knight::Error, knight::Board)>(
    );
    has_the_usual_traits::<(WordList, Reader, Skipped, Reason)>();
};

// Covariance: each of a type's lifetimes can be shortened.
const _: for<'d> fn(Ladders<'static>, &'d ()) -> Ladders<'d> = |ladders, ()| ladders;
const _: for<'d> fn(IntoIter<'static>, &'d ()) -> IntoIter<'d> = |ladders, ()| ladders;
const _: for<'a, 'd> fn(Iter<'static, 'static>, &'a &'d ()) -> Iter<'a, 'd> = |ladders, ()| ladders;

#[test]
fn returned_iterators_keep_their_auto_traits() {
    let list = WordList::parse("pin\npit").unwrap();
    let dictionary = Dictionary::new(list.words()).unwrap();
    assert_eq!(count_with_auto_traits(list.words()), 2);
    assert_eq!(count_with_auto_traits(dictionary.words()), 2);
    assert_eq!(count_with_auto_traits(dictionary.ladders("pin", "pit").unwrap().edges()), 1);
}

#[test]
fn a_borrow_ends_at_its_last_use() {
    let dictionary = Dictionary::new(["pin", "pit"]).unwrap();
    let ladders = dictionary.ladders("pin", "pit").unwrap();
    let unused = ladders.clone();
    let (mut borrowed, mut owned) = (ladders.iter(), ladders.clone().into_iter());
    assert_eq!((borrowed.next(), unused.steps()), (owned.next(), Some(1)));
    // All three are still in scope.
    drop(ladders);
    drop(dictionary);
}

#[test]
fn answers_outlive_the_question_and_the_ladders() {
    let dictionary = Dictionary::new(["pin", "pit"]).unwrap();
    let answers = {
        let (start, end) = (String::from("pin"), String::from("pit"));
        let ladders = dictionary.ladders(&start, &end).unwrap();
        let edge = ladders.edges().next().map(|(from, to)| vec![from, to]);
        [ladders.iter().next(), ladders.get(0), ladders.cheapest(|_| 1), edge]
    };
    assert!(answers.iter().all(|answer| answer.as_deref() == Some(&["pin", "pit"])));
}

/// A dependency's `impl PartialEq<Its> for usize` would leave these comparisons without a type.
#[test]
fn types_are_inferred_in_comparisons() {
    let flips = flip::bricks("WW").unwrap().unwrap();
    assert_eq!(flips, []);
    assert_eq!(flip::coins("*", "*").unwrap().unwrap(), "0".parse().unwrap());
    assert_eq!(Some(knight::probability(1, 0, 0, 0).unwrap()), "1".parse().ok());
    assert_eq!(Vec::<u8>::new(), []);
    assert_eq!(Vec::<u64>::new(), []);
    assert_eq!(Vec::<bool>::new(), []);
}
