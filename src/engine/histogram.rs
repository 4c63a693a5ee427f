//! Quantiles of any number of durations, in fixed memory.

use std::time::Duration;

/// A quantile is right to within 1%.
const SIGNIFICANT_DIGITS: u8 = 2;
const LONGEST: Duration = Duration::from_secs(3600);

/// Counts durations by the microsecond.
#[derive(Clone, Debug)]
pub struct Histogram(hdrhistogram::Histogram<u64>);

impl Default for Histogram {
    fn default() -> Self {
        Self(hdrhistogram::Histogram::new_with_max(micros(LONGEST), SIGNIFICANT_DIGITS).expect("the limits are sound"))
    }
}

impl Histogram {
    pub fn add(&mut self, duration: Duration) {
        self.0.saturating_record(micros(duration));
    }

    pub fn merge(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    pub fn count(&self) -> u64 {
        self.0.len()
    }

    /// The duration that `share` of those added don't exceed, and zero if none were.
    pub fn quantile_ms(&self, share: f64) -> f64 {
        self.0.value_at_quantile(share) as f64 / 1000.0
    }
}

fn micros(duration: Duration) -> u64 {
    duration.min(LONGEST).as_micros() as u64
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
