//! How a session went.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game::modes::Mode;
use crate::game::race_log::RaceLog;
use crate::game::request::{Purpose, RaceRequest};
use crate::game::school::Lesson;
use crate::game::stakes::Award;
use crate::replay::Replay;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Situation};

pub struct RaceResult {
    pub prepared: Arc<PreparedRace>,
    pub purpose: Purpose,
    /// Empty only for a spectator.
    pub local_cars: Vec<CarId>,
    /// Online, the cars that people drove, with their names.
    pub people: Vec<(CarId, String)>,
    pub end: Situation,
    pub log: RaceLog,
    /// With its place among the recent ones.
    pub replay: Option<(PathBuf, Replay)>,
    /// Absent where nothing was at stake.
    pub award: Option<Award>,
    /// Now that this session's laps count.
    pub suggested_skill: f64,
}

impl RaceResult {
    /// Whose result it is, where there is room for only one. A spectator is shown the winner's.
    pub fn first_local_car(&self) -> CarId {
        self.local_cars.first().copied().unwrap_or(self.end.standings[0])
    }

    pub fn is_local(&self, car: CarId) -> bool {
        self.local_cars.contains(&car)
    }

    /// Whether the race was cut short before the car had driven the laps that it is classified with.
    pub fn is_estimated(&self, car: CarId) -> bool {
        // The log of a race that was joined late lacks the first laps.
        self.log.laps_of(car).last().map_or(0, |lap| lap.lap) < self.end.cars[car].progress.laps
    }

    /// The suggested skill that it was run at, if that has since moved. A weekend keeps its level until after the race.
    pub fn outgrown_skill(&self) -> Option<f64> {
        let has_field = !self.prepared.setup.rules.contest.is_scored();
        self.purpose
            .suggested_skill
            .filter(|skill| *skill != self.suggested_skill && !self.purpose.is_qualifying() && has_field)
    }

    /// The same race again, if the suggested level has moved and it can't simply be restarted.
    pub fn at_new_level(&self) -> Option<RaceRequest> {
        self.outgrown_skill()?;
        let mut request = self.request();
        request.setup.entrants.iter_mut().for_each(|entrant| entrant.character.skill = self.suggested_skill);
        request.purpose.suggested_skill = Some(self.suggested_skill);
        Some(request)
    }

    /// After qualifying, the race on the grid that it set, and after a lesson the next.
    pub fn next_session(&self) -> Option<RaceRequest> {
        if let Some(next) = self.purpose.mode.lesson().and_then(Lesson::next) {
            let assists = self.prepared.setup.entrants[self.first_local_car()].player.unwrap_or_default();
            return Some(RaceRequest::new(Mode::Lesson(next), next.setup(assists)));
        }

        self.request().race_after_qualifying(&self.end.standings)
    }

    fn request(&self) -> RaceRequest {
        let setup = self.prepared.setup.clone();
        RaceRequest { purpose: self.purpose.clone(), setup, local_cars: self.local_cars.clone() }
    }
}
