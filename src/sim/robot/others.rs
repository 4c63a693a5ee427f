//! All that a robot is shown of other cars: what a driver could see, or read from a pit board.
//!
//! The situation is private to this file, so no robot can learn another's skill, grip, fuel, wear, controls or plan,
//! or whether it is a person.

use glam::DVec2;

use super::field::Entry;
use crate::sim::situation::{CarId, CarSituation, Gap, Motion, PitStatus, Situation};
use crate::sim::track::Place;

#[derive(Clone, Copy)]
pub(super) struct Others<'a> {
    own_id: CarId,
    situation: &'a Situation,
    entries: &'a [Entry],
}

#[derive(Clone, Copy)]
pub(super) struct SeenCar<'a> {
    pub id: CarId,
    car: &'a CarSituation,
    entry: &'a Entry,
}

impl<'a> Others<'a> {
    pub fn new(own_id: CarId, situation: &'a Situation, entries: &'a [Entry]) -> Self {
        Self { own_id, situation, entries }
    }

    #[inline]
    pub fn car(self, id: CarId) -> SeenCar<'a> {
        SeenCar { id, car: &self.situation.cars[id], entry: &self.entries[id] }
    }

    /// The car in a place of the race, where the leader is 1.
    pub fn in_position(self, position: usize) -> Option<SeenCar<'a>> {
        self.situation.standings.get(position.checked_sub(1)?).map(|&id| self.car(id))
    }

    /// How many took the flag before this car did.
    pub fn earlier_finishers(self) -> usize {
        let cars = &self.situation.cars;
        let arrival = |id: CarId| (cars[id].progress.lap_started_s, id);
        (0..cars.len()).filter(|&id| cars[id].progress.laps > 0 && arrival(id) < arrival(self.own_id)).count()
    }

    /// Once round the track, from the next car ahead to the next behind.
    pub fn along_the_road(self) -> impl DoubleEndedIterator<Item = SeenCar<'a>> + Clone {
        let cars = &self.situation.cars;
        let order = &self.situation.road_order;
        let own_m = cars[self.own_id].place.distance_m;
        let first = order.partition_point(|&id| cars[id].place.distance_m < own_m);
        let rank = first + order[first..].iter().position(|&id| id == self.own_id).unwrap_or(0);
        order[(rank + 1).min(order.len())..].iter().chain(&order[..rank]).map(move |&id| self.car(id))
    }
}

impl<'a> SeenCar<'a> {
    #[inline]
    pub fn motion(self) -> &'a Motion {
        &self.car.motion
    }

    #[inline]
    pub fn place(self) -> &'a Place {
        &self.car.place
    }

    #[inline]
    pub fn half_size_m(self) -> DVec2 {
        self.entry.model.half_size_m
    }

    /// From its centre to a corner.
    pub fn reach_m(self) -> f64 {
        self.entry.model.reach_m
    }

    #[inline]
    pub fn is_intangible(self) -> bool {
        self.car.intangible
    }

    pub fn is_in_pit_lane(self) -> bool {
        self.car.pit.status != PitStatus::OnTrack
    }

    /// Whether the yellow flags are out for it.
    pub fn is_hazard(self) -> bool {
        self.car.progress.hazard
    }

    pub fn has_blue_flag(self) -> bool {
        self.car.progress.blue_flag
    }

    pub fn stops(self) -> u32 {
        self.car.pit.stops
    }

    /// Whether it is this close to the car in the place ahead.
    pub fn is_within_s(self, within_s: f64) -> bool {
        matches!(self.car.progress.behind_next, Gap::Seconds(gap_s) if gap_s < within_s)
    }

    /// Over all laps.
    pub fn raced_m(self) -> f64 {
        self.car.progress.distance_m
    }
}
