//! Shakes a camera over rough ground, and for a hit or a landing.

use std::f32::consts::TAU;

use super::easing::settling;
use super::lens::Shot;
use crate::sim::situation::{CarId, CarSituation, Event, EventKind};
use crate::sim::track::Surface;

/// At the fullest setting.
const ROUGH_RAD: f32 = 0.005;
const JOLT_RAD: f32 = 0.03;
/// The ground shakes it fully from this speed, and a blow from this one.
const ROUGH_MPS: f32 = 35.0;
const JOLT_MPS: f32 = 12.0;
/// The share of that shaking which a smooth road gives.
const SMOOTH_SHARE: f32 = 0.1;
const JOLT_FADE_S: f32 = 0.16;
/// Sideways and up. Two waves that share no beat make each.
const WAVES_HZ: [[f32; 2]; 2] = [[7.3, 12.9], [9.1, 15.7]];

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    /// From 0 to 1.
    jolt: f32,
    time_s: f32,
}

impl Shake {
    pub fn feel(&mut self, watched: CarId, events: &[Event]) {
        for event in events.iter().filter(|event| event.kind.cars().any(|car| car == watched)) {
            if let EventKind::Hit { closing_mps, .. } | EventKind::Landed { closing_mps, .. } = event.kind {
                self.jolt = self.jolt.max((closing_mps as f32 / JOLT_MPS).min(1.0));
            }
        }
    }

    /// `strength` runs from 0 to 1, and `elapsed_s` is race time.
    pub fn apply(&mut self, shot: Shot, car: &CarSituation, strength: f32, elapsed_s: f32) -> Shot {
        self.time_s = (self.time_s + elapsed_s) % 1000.0;
        self.jolt *= 1.0 - settling(elapsed_s, JOLT_FADE_S);
        let wheels = car.wheels.surface.into_iter().zip(car.wheels.load_n).filter(|(_, load_n)| *load_n > 0.0);
        let rough =
            wheels.map(|(surface, _)| if surface == Surface::Asphalt { SMOOTH_SHARE } else { 1.0 }).sum::<f32>() / 4.0;
        let pace = (car.motion.speed_mps() as f32 / ROUGH_MPS).min(1.0);
        let size_rad = strength * (ROUGH_RAD * rough * pace + JOLT_RAD * self.jolt);
        let [across, up] =
            WAVES_HZ.map(|waves| waves.map(|hz| (TAU * hz * self.time_s).sin()).iter().sum::<f32>() / 2.0);
        let turn = (shot.forward.cross(shot.up) * across + shot.up * up) * size_rad;
        Shot { forward: (shot.forward + turn).normalize(), ..shot }
    }
}
