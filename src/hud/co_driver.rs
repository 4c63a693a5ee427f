//! Decides when each pace note is called, and for how long it stays up.

use std::ops::Range;

use crate::sim::track::{Call, PaceNote};

/// A note is called this long before the car reaches it, and this much further ahead than that.
const LEAD_S: f64 = 3.6;
const LEAD_M: f64 = 35.0;
/// No call stays up from further away, as one would after a rewind or a reset.
const LONGEST_LEAD_M: f64 = 400.0;
/// A corner's note stays up this far into it, at most.
const LINGER_M: f64 = 25.0;
/// So that two calls are heard apart.
const BREATH_S: f64 = 0.5;
pub(super) const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct CoDriver {
    /// The notes that have been called and not yet passed.
    shown: Range<usize>,
    breath_s: f64,
}

impl CoDriver {
    /// Returns the call that is made now, if any.
    pub fn follow(&mut self, notes: &[PaceNote], distance_m: f64, speed_mps: f64, elapsed_s: f64) -> Option<Call> {
        let is_passed = |note: &PaceNote| distance_m > note.at_m + LINGER_M.min(note.length_m / 2.0);
        let reached = notes.partition_point(|note| note.at_m < distance_m - LINGER_M);
        let first = reached + notes[reached..].iter().take_while(|note| is_passed(note)).count();
        let in_range = notes.partition_point(|note| note.at_m < distance_m + LONGEST_LEAD_M);
        let has_gone_back = first < self.shown.start;
        let end = if has_gone_back { first } else { self.shown.end.min(in_range).max(first) };
        self.shown = first..end;
        self.breath_s -= elapsed_s;

        let next = notes.get(self.shown.end)?;
        let is_due = next.at_m - distance_m < LEAD_M + LEAD_S * speed_mps;
        if !is_due || self.breath_s > 0.0 || self.shown.len() == MOST_SHOWN {
            return None;
        }
        self.shown.end += 1;
        self.breath_s = BREATH_S;
        Some(next.call)
    }

    /// The nearest first.
    pub fn shown<'a>(&self, notes: &'a [PaceNote]) -> &'a [PaceNote] {
        notes.get(self.shown.clone()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Catalogue;
    use crate::sim::track::{Track, TrackSpec, pace_notes};

    const FRAME_S: f64 = 0.02;

    /// The distance at which each call is made, at a steady speed.
    fn calls_m(co_driver: &mut CoDriver, notes: &[PaceNote], along_m: Range<f64>, speed_mps: f64) -> Vec<f64> {
        let distances_m = (0..).map(|frame| along_m.start + f64::from(frame) * FRAME_S * speed_mps);
        let driven_m = distances_m.take_while(|distance_m| *distance_m < along_m.end);
        driven_m.filter(|distance_m| co_driver.follow(notes, *distance_m, speed_mps, FRAME_S).is_some()).collect()
    }

    #[test]
    fn every_note_is_called_once_in_good_time_and_again_after_a_rewind() {
        let spec: TrackSpec = Catalogue::shipped().find("whinchat").unwrap().spec;
        let track = Track::build(&spec, false).unwrap();
        let notes = pace_notes(&track);
        let mut co_driver = CoDriver::default();
        for _ in 0..2 {
            let calls_m = calls_m(&mut co_driver, &notes, 0.0..track.length_m + 1.0, 28.0);
            assert_eq!(calls_m.len(), notes.len());
            for (note, call_m) in notes.iter().zip(calls_m) {
                assert!(note.at_m - call_m > 28.0, "{note:?} was called at {call_m} m");
            }
            assert!(co_driver.shown(&notes).is_empty());
        }
    }
}
