use no_frills::flip::{Error, bricks, coins, solve};

#[test]
fn messages() {
    let errors = [
        solve(&[true], &[], 0).unwrap_err(),
        solve(&[true], &[], 1).unwrap_err(),
        coins(" *o* ", "**").unwrap_err(),
        bricks("  WB B").unwrap_err(),
        coins("**é", "x").unwrap_err(),
        coins("**", "**\n*").unwrap_err(),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "the width is 0, but a flip must turn over at least one cell",
            "the start and the target differ in length (1 and 0 cells)",
            "the start and the target differ in length (3 and 2 cells)",
            "the row has ' ' at index 2; each cell must be 'W' or 'B'",
            "the start has 'é' at index 2; each cell must be '*' or 'o'",
            r"the target has '\n' at index 2; each cell must be '*' or 'o'",
        ]
    );
}

#[test]
fn every_bad_character_is_found_around_each_block_boundary() {
    // U+016F and U+0157 end in the bytes of 'o' and 'W'.
    for bad in ('\0'..='\u{ff}').chain(['ů', 'ŗ', '中', '🦀']) {
        for at in [0, 1, 7, 8, 62, 63, 64, 65, 2047, 2048, 2111, 2112, 2130] {
            if bad.is_whitespace() && (at == 0 || at == 2130) {
                continue;
            }
            let row = |cell: &str| format!("{}{bad}{}", cell.repeat(at), cell.repeat(2130 - at));
            let is_found = |error: Option<Error>, name: &str| {
                matches!(error, Some(Error::BadCell { index, found, argument, .. })
                    if (index, found, argument) == (at, bad, name))
            };
            // As many bytes, so that a wide character can't give itself away by the length.
            let good = "*".repeat(2130 + bad.len_utf8());
            assert_eq!(is_found(coins(&row("o"), &good).err(), "start"), !"*oO".contains(bad));
            assert_eq!(is_found(coins(&good, &row("o")).err(), "target"), !"*oO".contains(bad));
            assert_eq!(is_found(bricks(&row("B")).err(), "row"), !"WwBb".contains(bad));
        }
    }
}

#[test]
fn every_bad_character_is_found_in_a_short_row() {
    for (length, at) in (1..=72).flat_map(|length| (0..length).map(move |at| (length, at))) {
        let row = |cell: &str| format!("{}+{}", cell.repeat(at), cell.repeat(length - at - 1));
        let good = "*".repeat(length);
        for error in
            [coins(&row("o"), &good).err(), coins(&good, &row("o")).err(), bricks(&row("b")).err()]
        {
            assert!(
                matches!(error, Some(Error::BadCell { index, .. }) if index == at),
                "{length} {at}"
            );
        }
    }
}

#[test]
fn an_error_can_cross_threads() {
    let error = std::thread::spawn(|| bricks("x")).join().unwrap();
    assert!(matches!(error, Err(Error::BadCell { faces: ['W', 'B'], .. })));
}
