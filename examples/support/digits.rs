//! Times that can be compared at a glance.

/// A time to three significant digits, such as `1.25 ms`.
pub(crate) fn in_units(seconds: f64) -> String {
    // Rounding comes first, so that 999.7 µs is 1.00 ms.
    let seconds: f64 = format!("{seconds:.2e}").parse().unwrap_or(seconds);
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let number = seconds / size;
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$} {unit}")
}
