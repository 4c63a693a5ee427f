//! A robot's lapses. Each is only a wrong use of the controls: what comes of it is left to the physics.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::intent::Intent;
use super::traffic::Traffic;
use super::view::DriverView;
use crate::base::math::{approach, lerp, ramp};
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::car::{Assists, Controls};

/// For a robot of no consistency, alone on a dry road, at the best skill.
const LAPSES_PER_MINUTE: f64 = 0.15;
/// Each of these adds so many times that rate: full pressure on a driver of no nerve, a soaked road, and skill 0.
const UNDER_PRESSURE: f64 = 5.0;
const IN_THE_WET: f64 = 1.5;
const AS_A_NOVICE: f64 = 1.0;
/// Pressure comes from a car within this time behind, and builds up and fades over this time.
const PRESSED_S: f64 = 0.6;
const PRESSURE_S: f64 = 12.0;
/// The rest of the lapses are wide exits.
const LOCK_UP_SHARE: f64 = 0.45;
const SNAP_SHARE: f64 = 0.15;
/// A lapse waits this long for the corner that brings it out.
const WAIT_S: f64 = 15.0;
/// Nobody's mind wanders with a car this near ahead, or alongside.
const ABSORBED_S: f64 = 0.35;
const ABSORBED_M: f64 = 2.0;
const SLOWEST_MPS: f64 = 12.0;
/// Overdriving, it counts on this share of the car's real grip, but at most this many times what it usually does.
const OVERDRIVE: std::ops::Range<f64> = 1.08..1.3;
const MOST_OVERDRIVE: f64 = 2.0;
const OVERDRIVE_S: f64 = 2.2;
/// Having braked late, it stamps on the pedal once it wants this much of it, for this long.
const STAMP_FROM: f64 = 0.5;
const STAMP_S: f64 = 0.7;
/// It misses a braking point that is this near, and that takes this share of its squared speed away.
const BRAKING_LOOK_S: f64 = 1.5;
const HARD_BRAKING_SHARE: f64 = 0.4;
/// A wide exit or a snap begins at this share of the grip that it corners with.
const MID_CORNER_SHARE: f64 = 0.85;
const SNAP_S: std::ops::Range<f64> = 0.3..1.3;
const FASTEST_SNAP_MPS: f64 = 30.0;
/// Afterwards it gathers itself, for these times if it drives with no grip and with all, on these shares of grip and throttle.
const FLUSTER_S: [f64; 2] = [9.0, 1.2];
const HESITATION_S: f64 = 3.0;
const FLUSTERED_GRIP: f64 = 0.9;
const FLUSTERED_THROTTLE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Lapse {
    LockUp,
    WideExit,
    /// Locks the rear wheels on the way into a turn, as a botched downshift does.
    Snap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mind {
    #[default]
    Focused,
    Wandering(Lapse),
    BrakingLate {
        grip_share: f64,
    },
    Stamping {
        grip_share: f64,
    },
    Overdriving {
        grip_share: f64,
    },
    Snapping {
        steer: f64,
    },
    Flustered,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistakes {
    mind: Mind,
    until_s: f64,
    /// From 0 to 1.
    pressure: f64,
}

impl Mistakes {
    pub fn misjudge(&mut self, view: &DriverView, traffic: &Traffic, random: &mut Pcg64Mcg, intent: &mut Intent) {
        if view.entry.character.consistency == 1.0 {
            return;
        }
        let is_pressed = traffic.behind().any(|other| other.gap_m < PRESSED_S * view.speed_mps);
        self.pressure = approach(self.pressure, f64::from(is_pressed), ROBOT_PERIOD_S / PRESSURE_S);
        if let Some((mind, for_s)) = self.next_mind(view, traffic, random, intent) {
            self.mind = mind;
            self.until_s = view.now_s + for_s;
        }
        match self.mind {
            Mind::BrakingLate { grip_share } | Mind::Stamping { grip_share } | Mind::Overdriving { grip_share } => {
                intent.grip *= (grip_share / intent.effort).min(MOST_OVERDRIVE);
            }
            Mind::Flustered => {
                intent.grip *= FLUSTERED_GRIP;
                intent.most_throttle *= FLUSTERED_THROTTLE;
            }
            Mind::Focused | Mind::Wandering(_) | Mind::Snapping { .. } => {}
        }
    }

    /// The aids stand for a driver's feel for the pedals, so a clumsy foot goes without them. Returns those that it has.
    pub fn mishandle(&mut self, view: &DriverView, controls: &mut Controls) -> Assists {
        match self.mind {
            Mind::BrakingLate { grip_share } if controls.brake > STAMP_FROM => {
                self.mind = Mind::Stamping { grip_share };
                self.until_s = view.now_s + STAMP_S;
            }
            Mind::Stamping { .. } => {
                *controls = Controls { brake: 1.0, throttle: 0.0, ..*controls };
                return Assists { abs: false, ..Assists::default() };
            }
            Mind::Snapping { steer } => {
                *controls = Controls { steer, handbrake: true, ..Controls::default() };
                return Assists { stability_control: false, ..Assists::default() };
            }
            _ => {}
        }
        Assists::default()
    }

    /// Also says how long it lasts.
    fn next_mind(
        &self,
        view: &DriverView,
        traffic: &Traffic,
        random: &mut Pcg64Mcg,
        intent: &Intent,
    ) -> Option<(Mind, f64)> {
        let is_over = view.now_s > self.until_s;
        match self.mind {
            Mind::Focused => {
                (random.random::<f64>() < self.lapse_chance(view)).then(|| (Mind::Wandering(any_lapse(random)), WAIT_S))
            }
            Mind::Wandering(_) | Mind::Flustered if is_over => Some((Mind::Focused, 0.0)),
            Mind::Wandering(lapse) if !is_absorbed(view, traffic) => begin(lapse, view, random, intent),
            Mind::Wandering(_) | Mind::Flustered => None,
            Mind::Stamping { grip_share } if is_over => Some((Mind::Overdriving { grip_share }, OVERDRIVE_S)),
            _ => (is_over || is_absorbed(view, traffic))
                .then_some((Mind::Flustered, lerp(FLUSTER_S[0], FLUSTER_S[1], intent.effort))),
        }
    }

    fn lapse_chance(&self, view: &DriverView) -> f64 {
        let character = &view.entry.character;
        let strain = UNDER_PRESSURE * self.pressure * (1.0 - character.nerve)
            + IN_THE_WET * view.weather.wetness * ramp(1.0, -1.0, character.strengths.rain)
            + AS_A_NOVICE * ramp(100.0, 0.0, character.skill);
        LAPSES_PER_MINUTE / 60.0 * ROBOT_PERIOD_S * (1.0 - character.consistency) * (1.0 + strain)
    }
}

fn any_lapse(random: &mut Pcg64Mcg) -> Lapse {
    match random.random::<f64>() {
        luck if luck < LOCK_UP_SHARE => Lapse::LockUp,
        luck if luck < LOCK_UP_SHARE + SNAP_SHARE => Lapse::Snap,
        _ => Lapse::WideExit,
    }
}

fn is_absorbed(view: &DriverView, traffic: &Traffic) -> bool {
    let near_m = |is_ahead: bool| ABSORBED_M + if is_ahead { ABSORBED_S * view.speed_mps } else { 0.0 };
    let is_crowded = traffic.all().any(|other| other.gap_m < near_m(other.ahead_m > 0.0));
    is_crowded || view.speed_mps < SLOWEST_MPS || view.car.progress.yellow_flag
}

/// Nothing, until the road offers the chance.
fn begin(lapse: Lapse, view: &DriverView, random: &mut Pcg64Mcg, intent: &Intent) -> Option<(Mind, f64)> {
    let is_mid_corner = intent.cornering_share(view) > MID_CORNER_SHARE;
    match lapse {
        // Where leaving the road is a crash, a driver in doubt lifts.
        _ if !view.track.has_barriers => Some((Mind::Flustered, HESITATION_S)),
        Lapse::LockUp => {
            let limit = view.line_at(view.section_ahead(BRAKING_LOOK_S * view.speed_mps)).limit_squared(intent.grip);
            let is_due = limit < (1.0 - HARD_BRAKING_SHARE) * view.speed_mps * view.speed_mps;
            is_due.then(|| (Mind::BrakingLate { grip_share: random.random_range(OVERDRIVE) }, OVERDRIVE_S))
        }
        Lapse::WideExit => {
            is_mid_corner.then(|| (Mind::Overdriving { grip_share: random.random_range(OVERDRIVE) }, OVERDRIVE_S))
        }
        Lapse::Snap => {
            let is_due = is_mid_corner && view.car.motion.acceleration.x < 0.0 && view.speed_mps < FASTEST_SNAP_MPS;
            is_due.then(|| (Mind::Snapping { steer: view.car.controls.steer }, random.random_range(SNAP_S)))
        }
    }
}
