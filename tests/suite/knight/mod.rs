mod double_double;
mod errors;
mod expected;
mod known;
mod oracle;
mod properties;
mod reference;
mod reference_values;

/// Holds a logarithm to the stated error.
#[track_caller]
fn assert_ln_close(found: f64, expected: f64, case: impl std::fmt::Debug) {
    let is_close = if expected.is_finite() {
        (found - expected).abs() <= 1e-11 * expected.abs().max(1.0)
    } else {
        found == f64::NEG_INFINITY
    };
    assert!(is_close, "{found} is not {expected} for {case:?}");
}

#[track_caller]
fn assert_close(found: f64, expected: f64, error: f64, case: impl std::fmt::Debug) {
    assert!((found - expected).abs() <= error * expected, "{found} is not {expected} for {case:?}");
}
