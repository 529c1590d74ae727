use no_frills::word_ladder::{Avoiding, Dictionary, Explanation, Goal, Strategy};
use no_frills::word_list::{WordList, Words};

use crate::checks::{count_with_auto_traits, has_the_usual_traits};

const _: () = has_the_usual_traits::<(Avoiding<'_>, Goal<'_>, Strategy, Explanation, Words<'_>)>();

// Covariance: each of a type's lifetimes can be shortened.
const _: for<'d> fn(Avoiding<'static>, &'d ()) -> Avoiding<'d> = |view, ()| view;
const _: for<'d> fn(Goal<'static>, &'d ()) -> Goal<'d> = |goal, ()| goal;

#[test]
fn returned_iterators_keep_their_auto_traits() {
    let dictionary = Dictionary::new(["pin", "pit"]).unwrap();
    assert_eq!(count_with_auto_traits(dictionary.toward("pit").unwrap().distances()), 2);
}

#[test]
fn a_borrow_ends_at_its_last_use() {
    let list = WordList::parse("pin\npit").unwrap();
    let dictionary = Dictionary::new(&list).unwrap();
    let (view, goal) = (dictionary.avoiding(["pan"]), dictionary.toward("pit").unwrap());
    let mut words = (&list).into_iter();
    assert_eq!(view.hints("pin", "pit"), goal.hints(words.next().unwrap()));
    // All three are still in scope.
    drop(dictionary);
    drop(list);
}

#[test]
fn answers_outlive_their_view() {
    let dictionary = Dictionary::new(["pin", "pit"]).unwrap();
    let around = dictionary.avoiding([String::from("pan")]).ladders("pin", "pit");
    let toward = dictionary.toward(&String::from("pit")).unwrap().ladders("pin");
    let nearest = dictionary.toward("pit").unwrap().distances().next();
    assert_eq!((around, nearest), (toward, Some(("pit", 0))));
}
