//! Numbers of about 31 digits, each the sum of two floats.

use std::ops::{Add, Div, Mul, Neg};

#[derive(Clone, Copy, Default)]
pub(super) struct Wide {
    pub(super) high: f64,
    pub(super) low: f64,
}

impl From<f64> for Wide {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Wide {
    /// The exact sum of two floats, of which the first is the larger.
    fn normalized(large: f64, small: f64) -> Self {
        let high = large + small;
        Self { high, low: small - (high - large) }
    }

    /// Exact where `factor` is a power of two.
    pub(super) fn scaled(self, factor: f64) -> Self {
        Self { high: self.high * factor, low: self.low * factor }
    }

    /// Good to an `f64`'s last digit, even close to 1.
    pub(super) fn ln(self) -> f64 {
        self.high.ln() + self.low / self.high
    }

    pub(super) fn sum(terms: impl Iterator<Item = Self>) -> Self {
        let (high, low) = terms.fold((0.0, 0.0), |(high, low): (f64, f64), term| {
            // Knuth's way to find what a sum rounds off.
            let sum = high + term.high;
            let taken = sum - high;
            (sum, low + (term.low + ((high - (sum - taken)) + (term.high - taken))))
        });
        Self::normalized(high, low)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::sum([self, other].into_iter())
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        self.scaled(-1.0)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = self.high * other.high;
        let rounded_off = self.high.mul_add(other.high, -product);
        Self::normalized(product, rounded_off + self.high * other.low + self.low * other.high)
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let rough = self.high / other.high;
        let remainder = self + -(other * rough.into());
        Self::normalized(rough, remainder.high / other.high)
    }
}
