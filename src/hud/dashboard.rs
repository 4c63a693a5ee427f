//! All that the HUD is told about one frame.

use super::driver_names::{driver_name, short_name};
use crate::language::Text;
use crate::sim::race::{Contest, PreparedRace};
use crate::sim::situation::{CarId, CarSituation, Phase, START_LIGHTS, Situation};
use crate::sim::track::{Outline, PaceNote, Side};
use crate::store::Units;

/// What the HUD shows on one frame.
#[derive(Clone, Copy)]
pub struct Dashboard<'a> {
    pub prepared: &'a PreparedRace,
    pub situation: &'a Situation,
    pub map: &'a Outline,
    /// Empty where none are called.
    pub pace_notes: &'a [PaceNote],
    pub car: CarId,
    pub units: Units,
    pub mirror: bool,
    /// In split screen, where only what is needed at a glance is shown.
    pub is_compact: bool,
    /// Which of the car's sides is at the left of the picture. It is absent for a camera that doesn't ride with the car.
    pub left_in_picture: Option<Side>,
    /// The keys of whoever drives this car, if anyone at this viewport does.
    pub keys: Option<&'a Keys>,
    /// Against the lap being chased, at this point of it.
    pub delta_s: Option<f64>,
    /// Times to beat, or in a contest for points, scores, with their names.
    pub targets: &'a [(Text, f64)],
    /// Online, the cars that people drive, with their names. One may have taken a robot's.
    pub people: &'a [(CarId, String)],
    /// A line about the session, where the window has no room of its own for one.
    pub notice: Option<&'a str>,
}

/// The names of the keys that the HUD mentions.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    pub reset: String,
    pub panel: String,
    pub less: String,
    pub more: String,
}

impl Dashboard<'_> {
    pub(super) fn state(&self) -> &CarSituation {
        &self.situation.cars[self.car]
    }

    pub(super) fn person_in(&self, car: CarId) -> Option<&str> {
        self.people.iter().find(|(driven, _)| *driven == car).map(|(_, name)| name.as_str())
    }

    pub(super) fn full_name(&self, car: CarId) -> String {
        self.person_in(car).map_or_else(|| driver_name(&self.prepared.setup.entrants[car]), str::to_owned)
    }

    pub(super) fn short_name(&self, car: CarId) -> String {
        self.person_in(car).map_or_else(|| short_name(&self.prepared.setup.entrants[car]), str::to_owned)
    }

    pub(super) fn is_electric(&self, car: CarId) -> bool {
        self.prepared.spec_of(car).engine.is_electric()
    }

    pub(super) fn is_short_of_fuel(&self) -> bool {
        self.prepared.is_short_of_fuel(self.car, self.state())
    }

    /// On the way to the line, where the first timed lap begins.
    pub(super) fn is_on_out_lap(&self) -> bool {
        self.state().progress.distance_m < 0.0 && !self.prepared.setup.has_standing_start()
    }

    /// On a stage, how long the car has yet to wait for its turn. It is negative once the car has gone.
    pub(super) fn own_start_in_s(&self) -> f64 {
        self.prepared.start_s(self.car) - self.situation.race_s()
    }

    /// Whether the car's own countdown is still to come.
    pub(super) fn is_queuing(&self) -> bool {
        self.own_start_in_s() >= START_LIGHTS.into()
    }

    pub(super) fn contest(&self) -> Contest {
        self.prepared.setup.rules.contest
    }

    /// Until the next car is knocked out, or the time is up.
    pub(super) fn deadline_in_s(&self) -> Option<f64> {
        let left_s = self.contest().deadline_s(self.situation.cars_out())? - self.situation.race_s();
        Some(if self.situation.phase == Phase::Over { 0.0 } else { left_s.max(0.0) })
    }

    pub(super) fn is_stage(&self) -> bool {
        self.prepared.track.is_open
    }

    pub(super) fn is_race(&self) -> bool {
        self.prepared.setup.session.is_race()
    }
}
