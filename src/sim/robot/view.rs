//! The race as one robot sees it from its seat.

use super::field::Errand;
use super::others::Others;
use super::{Entry, Field, Node, Plan};
use crate::sim::physics::{CarModel, EnvelopeRow};
use crate::sim::situation::{CarId, CarSituation, Phase, Situation, Weather};
use crate::sim::track::{Section, Track};

/// The share of its braking at low speed that a car can count on while it turns.
const EASY_BRAKING_SHARE: f64 = 0.45;

/// All that a robot is handed: its own car and plan, the road, the sky, and what it can see of the others.
pub(super) struct DriverView<'a> {
    pub id: CarId,
    pub track: &'a Track,
    pub others: Others<'a>,
    pub phase: Phase,
    pub weather: Weather,
    /// Absent in a practice.
    pub laps: Option<u32>,
    pub is_race: bool,
    pub errand: Errand,
    pub car: &'a CarSituation,
    pub entry: &'a Entry,
    pub model: &'a CarModel,
    pub plan: &'a Plan,
    pub section: &'a Section,
    /// Since its own start.
    pub now_s: f64,
    pub speed_mps: f64,
    /// The measured limits at this speed.
    pub limits: EnvelopeRow,
    /// The share of those limits that the tyres and the road give now.
    pub grip: f64,
}

impl<'a> DriverView<'a> {
    pub fn new(id: CarId, track: &'a Track, field: &'a Field, situation: &'a Situation) -> Self {
        let car = &situation.cars[id];
        let entry = &field.entries[id];
        let section = &track.sections[car.place.section];
        let speed_mps = car.motion.speed_mps();
        Self {
            id,
            track,
            others: Others::new(id, situation, &field.entries),
            phase: situation.phase,
            weather: situation.weather,
            laps: field.laps,
            is_race: field.is_race,
            errand: field.errand,
            car,
            entry,
            model: &entry.model,
            plan: &entry.plan,
            section,
            now_s: situation.race_s() - entry.start_s,
            speed_mps,
            limits: entry.plan.envelope.at(speed_mps),
            grip: car.condition.grip_share * entry.model.grip_on(section.surface, car.condition.compound),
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
