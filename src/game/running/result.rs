//! How a session went.

use std::path::PathBuf;
use std::sync::Arc;

use crate::game::career::CareerLevel;
use crate::game::medal::Medal;
use crate::game::modes::Mode;
use crate::game::profile::Profile;
use crate::game::race_log::RaceLog;
use crate::game::request::{Purpose, RaceRequest};
use crate::game::school::Lesson;
use crate::game::stakes::Award;
use crate::replay::Replay;
use crate::sim::race::{Contest, PreparedRace};
use crate::sim::situation::{CarId, CarStatus, Situation};

/// A win by more than this share of the winner's time was no fight.
const WALKOVER_SHARE: f64 = 0.05;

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

    /// The career's next level down, after a race of it that ended outside the places that win a trophy.
    pub fn easier_career_level(&self, profile: &Profile) -> Option<CareerLevel> {
        let Mode::Career { event, .. } = &self.purpose.mode else { return None };
        let place = self.end.cars[self.first_local_car()].progress.position;
        let is_beaten = !self.prepared.setup.rules.contest.is_scored() && Medal::for_place(place).is_none();
        profile.achievements().careers.get(&event.career)?.level.easier().filter(|_| is_beaten)
    }

    /// The career's next level up, after a race of it that was won with no fight.
    pub fn harder_career_level(&self, profile: &Profile) -> Option<CareerLevel> {
        let Mode::Career { event, .. } = &self.purpose.mode else { return None };
        let [winner, second, ..] = self.end.standings[..] else { return None };
        let [own, next] = [winner, second].map(|car| &self.end.cars[car].progress);
        let is_walkover = self.prepared.setup.rules.contest == Contest::Race
            && self.is_local(winner)
            && next.status == CarStatus::Finished
            && next.total_s? > own.total_s? * (1.0 + WALKOVER_SHARE);
        profile.achievements().careers.get(&event.career)?.level.harder().filter(|_| is_walkover)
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
