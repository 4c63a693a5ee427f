//! The moments of a replay that are worth a mark on its timeline, and the highlights that are cut from them.

use std::ops::Range;

use super::replay_file::Replay;
use crate::base::time;
use crate::platform::Job;
use crate::sim::situation::{CarId, EventKind};

const CRASH_MPS: f64 = 7.0;
const OVERTURNED: f64 = 0.7;
const LONG_FLIGHT_S: f64 = 0.7;
/// A pass is announced this long after the cars were side by side.
const PASS_DELAY_S: f64 = 1.5;
/// Of one crash, the hits within this time make one mark.
const SAME_CRASH_S: f64 = 3.0;
/// A clip runs from this long before its moment to this long after.
const LEAD_IN_S: f64 = 3.5;
const LEAD_OUT_S: f64 = 2.5;
const START_CLIP_S: f64 = 6.0;
/// Besides the start and the finish.
const MOST_CLIPS: usize = 8;
/// A moment counts this many times more if the car that the highlights are about is in it.
const OWN_WEIGHT: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub time_s: f64,
    pub kind: MarkKind,
    pub car: CarId,
    pub other: Option<CarId>,
    /// How much it is worth seeing, where a pass is 1.
    interest: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    Start,
    /// The one that has just ended.
    Lap(u32),
    Pass,
    Crash,
    Jump,
    Finish,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub times_s: Range<f64>,
    pub mark: Mark,
}

impl Mark {
    /// Whether it belongs on the timeline while that follows this car. Anyone's crash does.
    pub fn concerns(&self, car: CarId) -> bool {
        matches!(self.kind, MarkKind::Start | MarkKind::Crash) || self.has(car)
    }

    fn has(&self, car: CarId) -> bool {
        self.car == car || self.other == Some(car)
    }

    fn of(event: EventKind, time_s: f64) -> Option<Self> {
        let mark = |kind, car, interest| Self { time_s, kind, car, other: None, interest };
        Some(match event {
            EventKind::Green => mark(MarkKind::Start, 0, 0.0),
            EventKind::Lap { car, lap, .. } => mark(MarkKind::Lap(lap), car, 0.0),
            EventKind::Finished { car } => mark(MarkKind::Finish, car, 0.0),
            EventKind::Passed { car, other } => {
                Self { time_s: (time_s - PASS_DELAY_S).max(0.0), other: Some(other), ..mark(MarkKind::Pass, car, 1.0) }
            }
            EventKind::Hit { car, other, closing_mps, .. } if closing_mps > CRASH_MPS => {
                Self { other, ..mark(MarkKind::Crash, car, closing_mps / CRASH_MPS) }
            }
            EventKind::Spun { car } => mark(MarkKind::Crash, car, 1.5),
            EventKind::Landed { car, askew, .. } if askew > OVERTURNED => mark(MarkKind::Crash, car, 4.0),
            EventKind::Landed { car, flight_s, .. } if flight_s > LONG_FLIGHT_S => {
                Self { time_s: time_s - flight_s / 2.0, ..mark(MarkKind::Jump, car, flight_s / 2.0) }
            }
            _ => return None,
        })
    }
}

/// Reads a replay's events, a chunk in each step, and gives their marks in order of time.
pub struct MarkSearch {
    replay: Replay,
    next_chunk: usize,
    marks: Vec<Mark>,
}

impl MarkSearch {
    pub fn new(replay: Replay) -> Self {
        Self { replay, next_chunk: 0, marks: Vec::new() }
    }

    fn add(&mut self, mark: Mark) {
        let mut recent = self.marks.iter_mut().rev().take_while(|old| mark.time_s - old.time_s < SAME_CRASH_S);
        match recent.find(|old| [old.kind, mark.kind] == [MarkKind::Crash; 2] && old.has(mark.car)) {
            Some(crash) => crash.interest = crash.interest.max(mark.interest),
            None => self.marks.push(mark),
        }
    }
}

impl Job for MarkSearch {
    type Output = Vec<Mark>;

    fn step(&mut self) -> Option<Vec<Mark>> {
        let Some(chunk) = self.replay.chunks.get(self.next_chunk) else {
            self.marks.sort_by(|a, b| a.time_s.total_cmp(&b.time_s));
            return Some(std::mem::take(&mut self.marks));
        };
        self.next_chunk += 1;
        let stored = chunk.poses_and_events()?;
        let cars = self.replay.setup().entrants.len();
        let events = stored.events().filter(|(_, event)| event.kind.cars().all(|car| car < cars));
        events.filter_map(|(tick, event)| Mark::of(event.kind, time::seconds(tick))).for_each(|mark| self.add(mark));
        None
    }
}

/// The start, the best moments and the finish of one car's race, in order and without overlap.
pub fn highlights(marks: &[Mark], car: CarId, duration_s: f64) -> Vec<Clip> {
    let around = |mark: &Mark| Clip {
        times_s: (mark.time_s - LEAD_IN_S).max(0.0)..(mark.time_s + LEAD_OUT_S).min(duration_s),
        mark: *mark,
    };
    let start = marks.iter().find(|mark| mark.kind == MarkKind::Start).map(|mark| Clip {
        times_s: (mark.time_s - 1.0).max(0.0)..(mark.time_s + START_CLIP_S).min(duration_s),
        mark: Mark { car, ..*mark },
    });
    let end = marks.iter().rfind(|mark| mark.car == car && matches!(mark.kind, MarkKind::Finish | MarkKind::Lap(_)));
    let weight = |mark: &Mark| mark.interest * if mark.has(car) { OWN_WEIGHT } else { 1.0 };
    let mut moments: Vec<&Mark> = marks.iter().filter(|mark| mark.interest > 0.0).collect();
    moments.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

    let mut clips: Vec<Clip> = Vec::new();
    for clip in start.into_iter().chain(end.into_iter().chain(moments).map(around)) {
        let is_clear =
            |other: &Clip| other.times_s.end <= clip.times_s.start || clip.times_s.end <= other.times_s.start;
        if clips.len() < MOST_CLIPS + 2 && clips.iter().all(is_clear) {
            clips.push(clip);
        }
    }
    clips.sort_by(|a, b| a.times_s.start.total_cmp(&b.times_s.start));
    clips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn highlights_run_from_the_start_to_the_flag_and_prefer_the_car_that_they_are_about() {
        let mut events = vec![(4.0, EventKind::Green), (300.0, EventKind::Finished { car: 2 })];
        events.extend((1..25).map(|pass| (12.0 * f64::from(pass), EventKind::Passed { car: 5, other: 6 })));
        events.push((145.0, EventKind::Passed { car: 2, other: 5 }));
        let marks: Vec<Mark> = events.into_iter().filter_map(|(time_s, event)| Mark::of(event, time_s)).collect();

        let clips = highlights(&marks, 2, 301.0);
        assert_eq!(clips.len(), MOST_CLIPS + 2);
        assert_eq!([clips[0].mark.kind, clips[clips.len() - 1].mark.kind], [MarkKind::Start, MarkKind::Finish]);
        assert!(clips.iter().any(|clip| (clip.mark.kind, clip.mark.car) == (MarkKind::Pass, 2)));
        assert!(clips.windows(2).all(|pair| pair[0].times_s.end <= pair[1].times_s.start));
        assert!(clips.iter().all(|clip| clip.times_s.end <= 301.0));
    }
}
