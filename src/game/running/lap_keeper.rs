//! Turns one local car's laps into records, ghosts and medals, and in a time trial gives it something to chase.

use super::chase::{Chase, Quarry};
use crate::base::FileError;
use crate::game::achievements::Best;
use crate::game::goal::Goal;
use crate::game::medal::Medal;
use crate::game::modes::ModeRules;
use crate::game::profile::Profile;
use crate::game::records::{MedalTimes, RecordKey, RobotLap};
use crate::replay::{Ghost, GhostPose};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarStatus, Event, EventKind, Situation};

/// What the player should be told, beyond the race's own events.
#[derive(Clone, Debug, PartialEq)]
pub enum RaceNews {
    Record {
        car: CarId,
        gain_s: f64,
    },
    Medal {
        car: CarId,
        medal: Medal,
    },
    /// The race goes on without its ghost.
    Problem(FileError),
}

/// A time or a score to beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Medal(Medal),
    Record,
    /// From before the handling changed. It is chased until there is a new one.
    EarlierRecord,
    /// That of the friend whose ghost is chased.
    Friend,
}

pub struct LapKeeper {
    pub car: CarId,
    pub(super) key: RecordKey,
    /// The last lap to have been driven in slow motion or by the autopilot. Those set no record.
    pub(super) last_aided_lap: u32,
    /// Whether the lap that ended last was such a lap.
    was_aided: bool,
    /// On a stage the clock runs from the lights, which is a little before the line.
    is_timed_from_rest: bool,
    rules: ModeRules,
    chase: Chase,
    /// The session's quickest that could set a record.
    best_lap: Option<Ghost>,
    medal_times: Option<MedalTimes>,
    targets: Vec<(Target, f64)>,
}

impl LapKeeper {
    pub(super) fn new(car: CarId, prepared: &PreparedRace, rules: ModeRules, profile: &Profile) -> Self {
        let setup = &prepared.setup;
        let key = RecordKey::of(setup, car, profile.versions().handling);
        let is_timed_from_rest = setup.track.open;
        Self {
            car,
            key,
            last_aided_lap: 0,
            was_aided: false,
            is_timed_from_rest,
            rules,
            chase: Chase::default(),
            best_lap: None,
            medal_times: None,
            targets: Vec::new(),
        }
    }

    pub(super) fn load_ghost(&mut self, prepared: &PreparedRace, profile: &Profile) -> Result<(), FileError> {
        if self.rules.chases_record {
            self.chase = Chase::begin(&self.key, prepared, profile)?;
        }
        Ok(())
    }

    pub(super) fn note_events(&mut self, events: &[Event]) {
        for event in events {
            if let EventKind::Lap { car, lap, .. } = event.kind
                && car == self.car
            {
                self.was_aided = self.last_aided_lap >= lap;
            }
        }
    }

    /// Keeps the lap that is under way from setting a record. The way to the line is no part of a timed lap.
    pub(super) fn note_aid(&mut self, situation: &Situation, has_standing_start: bool) {
        let progress = &situation.cars[self.car].progress;
        let is_on_out_lap = progress.distance_m < 0.0 && !has_standing_start;
        self.last_aided_lap = progress.laps + u32::from(!is_on_out_lap);
    }

    pub(super) fn offer(&mut self, lap: Ghost, driver: &str, profile: &mut Profile) -> Option<RaceNews> {
        if self.was_aided || !self.rules.keeps_records() {
            return None;
        }
        if self.best_lap.as_ref().is_none_or(|best| lap.lap_s < best.lap_s) {
            self.best_lap = Some(lap.clone());
        }
        if !profile.records().beats(&self.key, lap.lap_s) {
            return None;
        }
        let gain_s = profile.records().best(&self.key).map(|beaten| beaten.time_s - lap.lap_s);
        self.chase.offer_record(&lap);
        profile.offer_lap(&self.key, driver, lap);
        gain_s.map(|gain_s| RaceNews::Record { car: self.car, gain_s })
    }

    pub(super) fn award(&mut self, robot_lap: &RobotLap, profile: &mut Profile) -> Option<RaceNews> {
        self.chase.offer_robot_lap(robot_lap);
        self.medal_times = Some(robot_lap.times);

        let before = profile.records().medal(&self.key);
        profile.award(&self.key, robot_lap.times);
        let medal = profile.records().medal(&self.key).filter(|medal| Some(*medal) > before)?;
        Some(RaceNews::Medal { car: self.car, medal })
    }

    /// The chased lap comes last, next to the delta that is measured against it.
    pub(super) fn set_targets(&mut self, times: Option<MedalTimes>, profile: &Profile) {
        let records = profile.records();
        let next_medal = Medal::after(records.medal(&self.key)).zip(times);
        let medal = next_medal.map(|(medal, times)| (Target::Medal(medal), times.time_s(medal)));
        let record = records.best(&self.key).map(|record| (Target::Record, record.time_s));
        let earlier = || records.earlier(&self.key).map(|(_, record)| (Target::EarlierRecord, record.time_s));
        let is_friends = matches!(self.chase.quarry, Some(Quarry::Friend(_)));
        let friend = self.chase.ghost.as_ref().filter(|_| is_friends).map(|ghost| (Target::Friend, ghost.lap_s));
        self.targets = medal.into_iter().chain(record.or_else(earlier)).chain(friend).collect();
    }

    /// For a lesson or a short event: the next medal up from the `score` so far or from the `best` time, and the best.
    pub(super) fn set_goal(&mut self, goal: Option<Goal>, best: Option<f64>, score: f64) {
        let medal = goal.and_then(|goal| {
            let reached = if matches!(goal, Goal::Score(_)) { Some(score) } else { best };
            let next = Medal::after(reached.and_then(|figure| goal.earned(figure)))?.min(Medal::Gold);
            Some((Target::Medal(next), goal.figure(next)))
        });
        self.targets = medal.into_iter().chain(best.map(|best| (Target::Record, best))).collect();
    }

    /// The session's best lap, with the medal that its time is worth.
    pub(super) fn best_run(&self) -> Option<Best> {
        let figure = self.best_lap.as_ref()?.lap_s;
        Some(Best { figure, medal: self.medal_times.and_then(|times| times.earned(figure)) })
    }

    /// Leaves none, for the next session.
    pub(super) fn take_best_lap(&mut self) -> Option<Ghost> {
        self.best_lap.take()
    }

    pub fn quarry(&self) -> Option<&Quarry> {
        self.chase.quarry.as_ref()
    }

    /// Empty in an ordinary race.
    pub fn targets(&self) -> &[(Target, f64)] {
        &self.targets
    }

    /// Where the chased lap was at this time into it.
    pub fn ghost_pose(&self, situation: &Situation) -> Option<GhostPose> {
        self.chase.ghost.as_ref()?.pose_at(self.lap_time_s(situation)?)
    }

    /// How far behind the ghost the car is.
    pub fn delta_s(&self, situation: &Situation) -> Option<f64> {
        let ghost_s = self.chase.ghost.as_ref()?.time_at(situation.cars[self.car].place.distance_m);
        Some(self.lap_time_s(situation)? - ghost_s)
    }

    /// Absent on the way to the line, and once the session is over.
    fn lap_time_s(&self, situation: &Situation) -> Option<f64> {
        let progress = &situation.cars[self.car].progress;
        let is_timed = progress.status == CarStatus::Running && (progress.distance_m >= 0.0 || self.is_timed_from_rest);
        is_timed.then(|| situation.race_s() - progress.lap_started_s)
    }
}
