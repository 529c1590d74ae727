use no_frills::word_ladder::Dictionary;
use no_frills::word_list::{WordList, Words};

// Covariance: the lifetime can be shortened.
const _: for<'l> fn(Words<'static>, &'l ()) -> Words<'l> = |words, ()| words;

#[test]
fn returned_iterators_can_be_cloned() {
    let list = WordList::parse("pin\npit").unwrap();
    let dictionary = Dictionary::new(&list).unwrap();
    assert!(list.words().cycle().take(3).eq(dictionary.words().cycle().take(3)));
    assert_eq!(dictionary.toward("pit").unwrap().distances().clone().len(), 2);
}
