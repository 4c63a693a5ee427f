//! What a driver's hands feel: rumble for a pad, and force for a wheel.

use crate::base::math::ramp;
use crate::base::time::{self, Tick};
use crate::platform::devices::Feedback;
use crate::sim::situation::{CarId, CarSituation, Event, EventKind, Situation, WHEELS};
use crate::sim::track::Surface;

/// A hit at this closing speed rumbles at full strength.
const HARDEST_HIT_MPS: f64 = 12.0;
const JOLT_HALF_LIFE_S: f64 = 0.08;
const SHIFT_JOLT: f32 = 0.25;
const SCRAPE_JOLT: f32 = 0.4;
/// Surfaces are felt in full from this speed.
const FULL_TEXTURE_MPS: f64 = 20.0;
/// Slip is felt from where it is heard, and in full where the tyre is well past its peak.
const SLIP_FELT: [f64; 2] = [0.8, 1.8];
const SLIP_RUMBLE: f32 = 0.45;
const ABS_RUMBLE: f32 = 0.3;
/// The force fades in over this speed, so that a parked wheel doesn't hunt.
const FULL_FORCE_MPS: f64 = 4.0;
/// How hard a rough surface under one front tyre tugs the wheel towards it.
const TUG_FORCE: f32 = 0.2;
const FAINTEST_RUMBLE: f32 = 0.02;

/// One player's feedback, with the memory that lets a jolt die away.
#[derive(Clone, Debug, Default)]
pub(super) struct PlayerFeedback {
    jolt: f32,
    tick: Tick,
}

impl PlayerFeedback {
    pub(super) fn update(&mut self, id: CarId, situation: &Situation, events: &[Event]) -> Feedback {
        let elapsed_s = time::seconds(situation.tick.abs_diff(std::mem::replace(&mut self.tick, situation.tick)));
        let faded = self.jolt * 0.5_f64.powf(elapsed_s / JOLT_HALF_LIFE_S) as f32;
        self.jolt = events.iter().map(|event| jolt(id, event)).fold(faded, f32::max);
        let Some(car) = situation.cars.get(id) else { return Feedback::default() };

        let pace = ramp(0.0, FULL_TEXTURE_MPS, car.motion.speed_mps()) as f32;
        let roughness = car.wheels.surface.map(|surface| roughness(surface) * pace);
        let heavy = self.jolt + roughness.iter().sum::<f32>() / WHEELS as f32;
        let rumble = [heavy, slip_rumble(car) * pace + self.jolt / 2.0];
        let torque = car.wheels.aligning_torque + TUG_FORCE * (roughness[0] - roughness[1]);
        Feedback {
            rumble: rumble.map(|share| if share < FAINTEST_RUMBLE { 0.0 } else { share.min(1.0) }),
            force: torque.clamp(-1.0, 1.0) * ramp(0.0, FULL_FORCE_MPS, car.motion.speed_mps()) as f32,
        }
    }
}

fn jolt(id: CarId, event: &Event) -> f32 {
    match event.kind {
        EventKind::Hit { car, other, closing_mps, .. } if car == id || other == Some(id) => {
            ramp(0.0, HARDEST_HIT_MPS, closing_mps).sqrt() as f32
        }
        EventKind::Landed { car, closing_mps, .. } if car == id => {
            ramp(0.0, HARDEST_HIT_MPS, closing_mps).sqrt() as f32
        }
        EventKind::Scrape { car, .. } if car == id => SCRAPE_JOLT,
        EventKind::Shift { car, .. } if car == id => SHIFT_JOLT,
        _ => 0.0,
    }
}

fn roughness(surface: Surface) -> f32 {
    match surface {
        Surface::Asphalt | Surface::Concrete => 0.0,
        Surface::Snow | Surface::Dirt => 0.1,
        Surface::Cobbles => 0.2,
        Surface::Grass | Surface::Sand => 0.35,
        Surface::Gravel => 0.6,
        Surface::Kerb => 0.9,
    }
}

fn slip_rumble(car: &CarSituation) -> f32 {
    let slip = car.wheels.slip.into_iter().fold(0.0, f32::max);
    let sliding = SLIP_RUMBLE * ramp(SLIP_FELT[0], SLIP_FELT[1], slip.into()) as f32;
    if car.wheels.abs_active { sliding.max(ABS_RUMBLE) } else { sliding }
}
