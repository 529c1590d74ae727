//! What the API promises beyond its signatures: auto traits, variance, borrows that end at their
//! last use, and type inference. `cargo-semver-checks` can't see these.
//!
//! This crate must use no dependency but `no_frills`, since another's trait impls would hide or
//! cause a fault in type inference.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use no_frills::word_ladder::{
    self, Avoiding, Dictionary, Explanation, Fault, Goal, IntoIter, Iter, Ladders, Strategy,
};
use no_frills::word_list::{self, Reader, Reason, Skipped, WordList, Words};
use no_frills::{flip, knight};

trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

const _: () = {
    const fn can_cross_threads<T: Send + Sync + Unpin + std::error::Error + 'static>() {}
    const fn has_the_usual_traits<T: AutoTraits + Clone + Debug>() {}
    can_cross_threads::<word_list::Error>();
    has_the_usual_traits::<(Dictionary, Ladders<'_>, Iter<'_, '_>, IntoIter<'_>)>();
    has_the_usual_traits::<(Avoiding<'_>, Goal<'_>, Strategy, Explanation, Fault)>();
    has_the_usual_traits::<(word_ladder::Error, flip::Error, knight::Error, knight::Board)>();
    has_the_usual_traits::<(WordList, Words<'_>, Reader, Skipped, Reason)>();
};

// Covariance: each of a type's lifetimes can be shortened. A `SmallVec` of references would break
// this, and would also keep its borrow until it is dropped.
const _: for<'d> fn(Ladders<'static>, &'d ()) -> Ladders<'d> = |ladders, ()| ladders;
const _: for<'d> fn(IntoIter<'static>, &'d ()) -> IntoIter<'d> = |ladders, ()| ladders;
const _: for<'a, 'd> fn(Iter<'static, 'static>, &'a &'d ()) -> Iter<'a, 'd> = |ladders, ()| ladders;
const _: for<'d> fn(Avoiding<'static>, &'d ()) -> Avoiding<'d> = |view, ()| view;
const _: for<'d> fn(Goal<'static>, &'d ()) -> Goal<'d> = |goal, ()| goal;
const _: for<'l> fn(Words<'static>, &'l ()) -> Words<'l> = |words, ()| words;

#[test]
fn returned_iterators_keep_their_traits() {
    fn count(iterator: impl Iterator + AutoTraits) -> usize {
        iterator.count()
    }
    let list = WordList::parse("pin\npit").unwrap();
    let dictionary = Dictionary::new(&list).unwrap();
    let goal = dictionary.toward("pit").unwrap();
    assert_eq!([count(list.words()), count(dictionary.words()), count(goal.distances())], [2; 3]);
    assert_eq!(count(dictionary.ladders("pin", "pit").unwrap().edges()), 1);
    assert!(list.words().cycle().take(3).eq(dictionary.words().cycle().take(3)));
    assert_eq!(goal.distances().clone().len(), 2);
}

#[test]
fn a_borrow_ends_at_its_last_use() {
    let list = WordList::parse("pin\npit").unwrap();
    let dictionary = Dictionary::new(&list).unwrap();
    let ladders = dictionary.ladders("pin", "pit").unwrap();
    let unused = ladders.clone();
    let (mut borrowed, mut owned) = (ladders.iter(), ladders.clone().into_iter());
    assert_eq!((borrowed.next(), unused.steps()), (owned.next(), Some(1)));
    let (view, goal) = (dictionary.avoiding(["pan"]), dictionary.toward("pit").unwrap());
    let mut words = (&list).into_iter();
    assert_eq!(view.hints("pin", "pit"), goal.hints(words.next().unwrap()));
    // All of those are still in scope.
    drop(ladders);
    drop(dictionary);
    drop(list);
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

#[test]
fn answers_outlive_their_view() {
    let dictionary = Dictionary::new(["pin", "pit"]).unwrap();
    let around = dictionary.avoiding([String::from("pan")]).ladders("pin", "pit");
    let toward = dictionary.toward(&String::from("pit")).unwrap().ladders("pin");
    let nearest = dictionary.toward("pit").unwrap().distances().next();
    assert_eq!((around, nearest), (toward, Some(("pit", 0))));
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
