//! A typical lap's time at each place, for telling when a car was between two timing marks.

use crate::base::math::{at_least, lerp};
use crate::sim::track::Track;

const LEAST_MPS: f64 = 1.0;

#[derive(Debug)]
pub(super) struct ReferenceLap {
    /// At each section, and then at the line again.
    times_s: Vec<f64>,
    sections_per_m: f64,
}

impl ReferenceLap {
    pub fn new(track: &Track, speeds_mps: &[f64]) -> Self {
        let mut times_s = vec![0.0];
        for (section, &speed_mps) in speeds_mps[track.timed_sections()].iter().enumerate() {
            times_s.push(times_s[section] + track.spacing_m / at_least(speed_mps, LEAST_MPS));
        }
        Self { times_s, sections_per_m: 1.0 / track.spacing_m }
    }

    /// From the start line to a distance over all laps. Negative before the line.
    pub fn time_s(&self, distance_m: f64) -> f64 {
        let count = self.times_s.len() - 1;
        let sections = distance_m * self.sections_per_m;
        let laps = (sections / count as f64).floor();
        let within = sections - laps * count as f64;
        let section = (within as usize).min(count - 1);
        laps * self.times_s[count] + lerp(self.times_s[section], self.times_s[section + 1], within - section as f64)
    }
}
