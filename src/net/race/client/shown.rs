//! The situation that is drawn: predicted cars with their corrections eased in, and the confirmed standings.

use glam::DVec2;

use crate::base::time::{self, Tick};
use crate::sim::situation::{CarSituation, Phase, Progress, Situation};

/// A correction has shrunk to a third after this long.
const EASING_S: f64 = 0.1;
/// A car that is further than this from where it was drawn jumps there.
const LONGEST_GLIDE_M: f64 = 10.0;

/// From where a car is to where it is drawn.
#[derive(Clone, Copy, Default)]
struct Offset {
    position: DVec2,
    z_m: f64,
    height_m: f64,
    heading_rad: f64,
}

impl Offset {
    fn scaled(self, share: f64) -> Self {
        Self {
            position: self.position * share,
            z_m: self.z_m * share,
            height_m: self.height_m * share,
            heading_rad: self.heading_rad * share,
        }
    }
}

pub(super) struct Shown {
    situation: Situation,
    offsets: Vec<Offset>,
    /// When the offsets last shrank.
    eased_to: Tick,
}

impl Shown {
    pub fn new(situation: &Situation) -> Self {
        Self { situation: situation.clone(), offsets: vec![Offset::default(); situation.cars.len()], eased_to: 0 }
    }

    /// A rollback has changed the cars at one tick. They are still drawn where they were.
    pub fn note_correction(&mut self, before: &[CarSituation], after: &Situation) {
        self.ease_to(after.tick);
        for ((offset, before), after) in self.offsets.iter_mut().zip(before).zip(&after.cars) {
            offset.position += before.motion.position - after.motion.position;
            offset.z_m += before.motion.z_m - after.motion.z_m;
            offset.height_m += before.motion.height_m - after.motion.height_m;
            offset.heading_rad += after.motion.forward.angle_to(before.motion.forward);
            if before.progress.resets != after.progress.resets || offset.position.length() > LONGEST_GLIDE_M {
                *offset = Offset::default();
            }
        }
    }

    /// The race is shown as over only once that `is_final`.
    pub fn update(&mut self, predicted: &Situation, confirmed: &Situation, is_final: bool) -> &Situation {
        self.ease_to(predicted.tick);
        let shown = &mut self.situation;
        shown.copy_from(predicted);
        shown.standings.clone_from(&confirmed.standings);
        shown.fastest_lap = confirmed.fastest_lap;
        shown.phase = match (confirmed.phase, predicted.phase) {
            (Phase::Over, _) if is_final => Phase::Over,
            (Phase::Finishing | Phase::Over, _) => Phase::Finishing,
            (_, Phase::Lights(lit)) => Phase::Lights(lit),
            _ => Phase::Racing,
        };
        for ((car, confirmed), offset) in shown.cars.iter_mut().zip(&confirmed.cars).zip(&self.offsets) {
            let Progress { distance_m, resets, .. } = car.progress;
            car.progress = Progress { distance_m, resets, ..confirmed.progress };
            car.motion.position += offset.position;
            car.motion.z_m += offset.z_m;
            car.motion.height_m += offset.height_m;
            car.motion.forward = DVec2::from_angle(offset.heading_rad).rotate(car.motion.forward);
        }
        shown
    }

    fn ease_to(&mut self, tick: Tick) {
        let elapsed_s = time::seconds(tick.saturating_sub(std::mem::replace(&mut self.eased_to, tick)));
        let share = libm::exp(-elapsed_s / EASING_S);
        self.offsets.iter_mut().for_each(|offset| *offset = offset.scaled(share));
    }
}
