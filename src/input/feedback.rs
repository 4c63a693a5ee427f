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
/// A landing at this speed into the ground rumbles at full strength.
const HARDEST_LANDING_MPS: f64 = 8.0;
const FLOOR_RUMBLE: f32 = 0.5;
/// The force is renewed only once a frame, which would miss a kerb's ribs and a landing's peak. So they also shake
/// the wheel, this hard, and turn it the other way this often.
const KERB_SHAKE: f32 = 0.15;
const LANDING_SHAKE: f32 = 0.5;
const SHAKE_TICKS: Tick = time::ticks(0.04);
const FAINTEST_RUMBLE: f32 = 0.02;

/// One player's feedback, with the memory that lets a jolt die away.
#[derive(Clone, Debug, Default)]
pub(super) struct PlayerFeedback {
    jolt: f32,
    landing: f32,
    tick: Tick,
}

impl PlayerFeedback {
    pub(super) fn update(&mut self, id: CarId, situation: &Situation, events: &[Event]) -> Feedback {
        let elapsed_s = time::seconds(situation.tick.abs_diff(std::mem::replace(&mut self.tick, situation.tick)));
        let fade = 0.5_f64.powf(elapsed_s / JOLT_HALF_LIFE_S) as f32;
        self.landing = events.iter().map(|event| landing(id, event)).fold(self.landing * fade, f32::max);
        self.jolt = events.iter().map(|event| jolt(id, event)).fold(self.jolt * fade, f32::max).max(self.landing);
        let Some(car) = situation.cars.get(id) else { return Feedback::default() };

        let pace = ramp(0.0, FULL_TEXTURE_MPS, car.motion.speed_mps()) as f32;
        let touched: [_; WHEELS] =
            std::array::from_fn(|wheel| (car.wheels.load_n[wheel] > 0.0).then_some(car.wheels.surface[wheel]));
        let roughness = touched.map(|surface| surface.map_or(0.0, roughness) * pace);
        let floor = if car.wheels.scraping { FLOOR_RUMBLE * pace } else { 0.0 };
        let heavy = self.jolt + floor + roughness.iter().sum::<f32>() / WHEELS as f32;
        let rumble = [heavy, slip_rumble(car) * pace + self.jolt / 2.0];
        let kerb = if touched[..2].contains(&Some(Surface::Kerb)) { KERB_SHAKE * pace } else { 0.0 };
        let way = if (situation.tick / SHAKE_TICKS).is_multiple_of(2) { 1.0 } else { -1.0 };
        let shake = way * (kerb + LANDING_SHAKE * self.landing);
        let torque = car.wheels.aligning_torque + TUG_FORCE * (roughness[0] - roughness[1]) + shake;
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
        EventKind::Scrape { car, .. } if car == id => SCRAPE_JOLT,
        EventKind::Shift { car, .. } if car == id => SHIFT_JOLT,
        _ => 0.0,
    }
}

fn landing(id: CarId, event: &Event) -> f32 {
    match event.kind {
        EventKind::Landed { car, closing_mps, .. } if car == id => {
            ramp(0.0, HARDEST_LANDING_MPS, closing_mps).sqrt() as f32
        }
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

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    /// What is felt at one tick, and half a shake later.
    fn felt(surface: Surface, load_n: f32, events: &[Event]) -> [Feedback; 2] {
        let mut car = CarSituation::default();
        car.motion.velocity = DVec2::X * 30.0;
        car.wheels.surface.fill(surface);
        car.wheels.load_n.fill(load_n);
        let mut player = PlayerFeedback::default();
        [(0, events), (SHAKE_TICKS, &[])].map(|(tick, events)| {
            player.update(0, &Situation { tick, cars: vec![car], ..Situation::default() }, events)
        })
    }

    #[test]
    fn kerbs_and_landings_rumble_and_shake_the_wheel_and_flight_is_still() {
        let kind = EventKind::Landed {
            car: 0,
            position: DVec2::ZERO,
            height_m: 0.0,
            closing_mps: 4.0,
            askew: 0.0,
            flight_s: 1.0,
        };
        for [first, second] in
            [felt(Surface::Kerb, 3000.0, &[]), felt(Surface::Asphalt, 3000.0, &[Event { tick: 0, kind }])]
        {
            assert!(first.rumble[0] > 0.5 && first.force > 0.1 && second.force < -0.1);
        }
        assert_eq!(felt(Surface::Kerb, 0.0, &[]), [Feedback::default(); 2]);
    }
}
