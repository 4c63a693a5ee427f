//! What robots know before the start, and one robot's view of a situation.

use std::sync::Arc;

use super::{Character, Node, Plan};
use crate::sim::physics::{CarModel, EnvelopeRow};
use crate::sim::situation::{CarId, CarSituation, Situation};
use crate::sim::track::{Section, Track};

/// A robot of skill 0 laps this much slower than one at the limit.
const NOVICE_SLOWDOWN: f64 = 0.3;
/// The share of its braking at low speed that a car can count on while it turns.
const EASY_BRAKING_SHARE: f64 = 0.45;

/// The entry list and the rules, as far as robots need them.
#[derive(Debug)]
pub struct Field {
    /// Indexed by `CarId`.
    pub entries: Vec<Entry>,
    /// Absent in a practice.
    pub laps: Option<u32>,
    /// Whether the cars start together, from the grid.
    pub is_race: bool,
}

#[derive(Debug)]
pub struct Entry {
    pub model: Arc<CarModel>,
    pub plan: Arc<Plan>,
    pub character: Character,
    /// The share of the car's grip that its robot uses.
    pub effort: f64,
    /// The lap time that rivals expect of it. They expect nothing of a player.
    pub form_s: Option<f64>,
    /// What the race's rate of fuel use comes to for this car.
    pub fuel_rate: f64,
}

impl Entry {
    pub fn new(model: Arc<CarModel>, plan: Arc<Plan>, character: Character, is_player: bool) -> Self {
        let slowdown = (1.0 + NOVICE_SLOWDOWN * (1.0 - character.skill / 100.0)) * (1.0 + character.handicap) - 1.0;
        let form_s = (!is_player).then_some(plan.lap_s * (1.0 + slowdown));
        Self { effort: plan.effort_for(slowdown), form_s, model, plan, character, fuel_rate: 0.0 }
    }

    pub fn is_player(&self) -> bool {
        self.form_s.is_none()
    }
}

/// The situation from one car's seat.
pub(super) struct DriverView<'a> {
    pub id: CarId,
    pub track: &'a Track,
    pub field: &'a Field,
    pub situation: &'a Situation,
    pub car: &'a CarSituation,
    pub entry: &'a Entry,
    pub model: &'a CarModel,
    pub plan: &'a Plan,
    pub section: &'a Section,
    pub now_s: f64,
    pub speed_mps: f64,
    /// The measured limits at this speed.
    pub limits: EnvelopeRow,
    /// The share of those limits that the tyres and the road give now.
    pub grip: f64,
}

impl<'a> DriverView<'a> {
    pub fn new(id: CarId, track: &'a Track, field: &'a Field, situation: &'a Situation) -> Self {
        let (car, entry) = (&situation.cars[id], &field.entries[id]);
        let (section, speed_mps) = (&track.sections[car.place.section], car.motion.speed_mps());
        Self {
            id,
            track,
            field,
            situation,
            car,
            entry,
            model: &entry.model,
            plan: &entry.plan,
            section,
            now_s: situation.race_s(),
            speed_mps,
            limits: entry.plan.envelope.at(speed_mps),
            grip: car.condition.grip_share * entry.model.grip_on(section.surface),
        }
    }

    /// The index of the section this far ahead.
    #[inline]
    pub fn section_ahead(&self, ahead_m: f64) -> usize {
        self.track.place_at(self.car.place.distance_m + ahead_m, 0.0).section
    }

    #[inline]
    pub fn line_at(&self, section: usize) -> &'a Node {
        &self.plan.line.nodes[section]
    }

    /// A deceleration that the car can count on, even while it turns.
    #[inline]
    pub fn easy_braking_mps2(&self) -> f64 {
        EASY_BRAKING_SHARE * self.plan.envelope.rows[1].brake_mps2 * self.grip
    }
}
