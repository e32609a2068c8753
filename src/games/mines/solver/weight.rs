//! Counts of layouts, which on a large board run to thousands of digits.

use std::ops::{Add, AddAssign, Mul};

/// 2^256.
const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × UNIT^scale`. It neither overflows nor underflows, so it is zero only when the true count is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weight {
    digits: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Weight = Weight {
        digits: 0.0,
        scale: 0,
    };
    pub const ONE: Weight = Weight {
        digits: 1.0,
        scale: 0,
    };

    #[inline]
    fn new(digits: f64, scale: i32) -> Weight {
        if digits >= UNIT {
            Weight {
                digits: digits / UNIT,
                scale: scale + 1,
            }
        } else if digits >= 1.0 || scale == 0 {
            Weight { digits, scale }
        } else if digits == 0.0 {
            Weight::ZERO
        } else {
            Weight {
                digits: digits * UNIT,
                scale: scale - 1,
            }
        }
    }

    /// The ways to choose `k` of `n`.
    pub fn binomial(n: u32, k: u32) -> Weight {
        let Some(rest) = n.checked_sub(k) else {
            return Weight::ZERO;
        };
        (0..k.min(rest)).fold(Weight::ONE, |ways, taken| {
            ways * (f64::from(n - taken) / f64::from(taken + 1))
        })
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub fn is_at_most(self, bound: f64) -> bool {
        self.scale == 0 && self.digits <= bound
    }

    pub fn over(self, whole: Weight) -> f64 {
        self.digits / whole.digits * UNIT.powi(self.scale - whole.scale)
    }

    /// This weight's share of itself and `others`. It is 0 or 1 only when that is exactly so.
    pub fn chance_against(self, others: Weight) -> f64 {
        match (self.is_zero(), others.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self
                .over(self + others)
                .clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }
}

impl Add for Weight {
    type Output = Weight;

    #[inline]
    fn add(self, other: Weight) -> Weight {
        let (large, small) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        match large.scale - small.scale {
            0 => Weight::new(large.digits + small.digits, large.scale),
            1 => Weight::new(large.digits + small.digits / UNIT, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Weight) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Weight;

    #[inline]
    fn mul(self, other: Weight) -> Weight {
        Weight::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Weight {
    type Output = Weight;

    #[inline]
    fn mul(self, factor: f64) -> Weight {
        Weight::new(self.digits * factor, self.scale)
    }
}
