//! Quantiles of any number of durations, in fixed memory.

use std::time::Duration;

/// Each doubling has 2⁷ buckets, so a quantile is right to within 1%.
const FINE_BITS: u32 = 7;
const BUCKETS: usize = ((u32::BITS - FINE_BITS + 1) as usize) << FINE_BITS;

/// Counts durations by the microsecond, up to about an hour.
#[derive(Clone, Debug)]
pub struct Histogram {
    buckets: Vec<u64>,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { buckets: vec![0; BUCKETS] }
    }
}

impl Histogram {
    pub fn add(&mut self, duration: Duration) {
        let micros = u32::try_from(duration.as_micros()).unwrap_or(u32::MAX);
        let doublings = (micros | 1).ilog2().saturating_sub(FINE_BITS);
        self.buckets[((doublings << FINE_BITS) + (micros >> doublings)) as usize] += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(own, other)| *own += other);
    }

    pub fn count(&self) -> u64 {
        self.buckets.iter().sum()
    }

    /// The duration that `share` of those added don't exceed, and zero if none were.
    pub fn quantile_ms(&self, share: f64) -> f64 {
        let rank = (share * self.count() as f64).ceil() as u64;
        let mut seen = 0;
        let bucket = self.buckets.iter().position(|count| {
            seen += count;
            seen >= rank
        });
        let bucket = bucket.unwrap_or_default() as u32;
        let doublings = (bucket >> FINE_BITS).saturating_sub(1);
        f64::from((bucket - (doublings << FINE_BITS)) << doublings) / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_are_within_a_percent_at_every_scale() {
        for unit_us in [1, 7, 170, 50_000] {
            let mut histogram = Histogram::default();
            (1..=1000).for_each(|step| histogram.add(Duration::from_micros(step * unit_us)));
            histogram.add(Duration::MAX);
            let expected_ms = 991.0 * unit_us as f64 / 1000.0;
            assert!((histogram.quantile_ms(0.99) / expected_ms - 1.0).abs() < 0.01);
        }
        assert_eq!(Histogram::default().quantile_ms(0.99), 0.0);
    }
}
