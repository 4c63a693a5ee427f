//! Puts what a running race earns in its players' profiles: records as they are set, and the rest at its end.

use std::path::PathBuf;

use super::lap_keeper::RaceNews;
use super::local_player::LocalPlayer;
use super::outcome::outcome_words;
use crate::engine::Engine;
use crate::game::leaderboard::ProvenLap;
use crate::game::level::session_pace;
use crate::game::library::Library;
use crate::game::modes::Mode;
use crate::game::profile::Profile;
use crate::game::race_log::RaceLog;
use crate::game::request::Purpose;
use crate::game::stakes::{Award, Stakes};
use crate::language::text;
use crate::replay::{Ghost, Replay, SharedLap};
use crate::sim::situation::CarId;

pub(super) struct Keeping<'a> {
    pub engine: &'a Engine,
    pub purpose: &'a Purpose,
    pub stakes: Option<&'a Stakes>,
    pub log: &'a RaceLog,
    /// The autopilot earns nothing, so a round that it has driven is still there to be raced.
    pub is_autopilot: bool,
    pub players: &'a mut [LocalPlayer],
    pub profile: &'a mut Profile,
}

impl Keeping<'_> {
    /// Takes in a frame, and the `laps` that have ended in it.
    pub fn follow(&mut self, laps: Vec<(CarId, Ghost)>) -> Vec<RaceNews> {
        let prepared = self.engine.prepared();
        let situation = self.engine.situation();
        for player in self.players.iter_mut() {
            player.observe(prepared, situation, self.engine.events());
            player.laps.note_events(self.engine.events());
            if self.is_autopilot || self.engine.status().speed < 1.0 {
                player.laps.note_aid(situation, prepared.setup.has_standing_start());
            }
        }
        let mut news = Vec::new();
        for (car, lap) in laps.into_iter().filter(|_| !self.is_autopilot) {
            let player = self.players.iter_mut().find(|player| player.laps.car == car);
            if let Some((keeper, profile)) = player.and_then(|player| player.with_profile(self.profile)) {
                news.extend(keeper.offer(lap, &prepared.setup.entrants[car].name, profile));
            }
        }
        news
    }

    /// Awards medals, and sets the targets. A record from any mode is judged at once, while its track and car are to hand.
    pub fn judge(&mut self, library: &Library) -> Vec<RaceNews> {
        let prepared = self.engine.prepared();
        let setup = &prepared.setup;
        let is_chased = self.purpose.mode.rules().chases_record;
        let mut news = Vec::new();
        for player in self.players.iter_mut() {
            let Some((keeper, profile)) = player.with_profile(self.profile) else { continue };
            let is_wanted = is_chased || profile.records().best(&keeper.key).is_some_and(|record| !record.is_judged);
            let car = prepared.spec_of(keeper.car);
            let robot_lap = is_wanted.then(|| library.robot_lap(&keeper.key, &setup.track, car)).flatten();
            news.extend(robot_lap.as_ref().and_then(|lap| keeper.award(lap, profile)));
            if is_chased || !setup.session.is_race() {
                keeper.set_targets(robot_lap.map(|lap| lap.times).filter(|_| is_chased), profile);
            } else if let Some(stakes) = self.stakes {
                let score = self.engine.situation().cars[keeper.car].progress.score.banked;
                keeper.set_goal(stakes.goal(), stakes.best(setup, profile), score.into());
            }
            if let (Mode::Daily { day }, Some(run)) = (&self.purpose.mode, keeper.best_run()) {
                profile.offer_daily(*day, run);
            }
        }
        news
    }

    /// Keeps the session's figures, and if it `has_result`, whatever was at stake.
    pub fn close(&mut self, has_result: bool) -> Option<Award> {
        let prepared = self.engine.prepared();
        let end = self.engine.situation();
        if self.is_autopilot || !self.purpose.mode.rules().keeps_results {
            return None;
        }
        for player in self.players.iter_mut() {
            player.keep_statistics(self.profile, &prepared.setup, has_result.then_some(end));
        }
        self.keep_pace();
        let stakes = self.stakes.filter(|_| has_result && prepared.setup.session.is_race())?;
        Some(stakes.settle(self.profile, prepared, end, self.players.first()?.laps.car))
    }

    /// In split screen, nobody can tell whose laps are the usual player's. Sliding for show is no measure of pace.
    fn keep_pace(&mut self) {
        let prepared = self.engine.prepared();
        if let [LocalPlayer { laps, .. }] = &self.players[..]
            && self.purpose.mode.rules().keeps_records()
            && !prepared.setup.rules.contest.is_scored()
            && let Some(pace) = session_pace(prepared, self.log, laps.car, laps.last_aided_lap)
        {
            self.profile.change_choices(|choices| choices.recent_paces.add(pace));
        }
    }

    /// Gives it back, with its place among the recent ones. A time trial's best lap goes on the leaderboard.
    pub fn shelve(&mut self, replay: Replay) -> Option<(PathBuf, Replay)> {
        let mode = &self.purpose.mode;
        if mode.rules().chases_record
            && let Some(lap) = self.take_best_lap(&replay)
        {
            self.profile.post_lap(lap, true);
        }
        let end = self.engine.situation();
        let car = self.players.first().map_or(end.standings[0], |player| player.laps.car);
        let title = if self.purpose.is_qualifying() { text!("loading-qualifying") } else { mode.title() };
        let outcome = outcome_words(replay.setup(), end, car);
        let shelve = || self.profile.replays().add(self.profile.disk(), replay.clone(), &title, &outcome);
        mode.rules().keeps_results.then(shelve).map(|path| (path, replay))
    }

    fn take_best_lap(&mut self, replay: &Replay) -> Option<ProvenLap> {
        let keeper = &mut self.players.first_mut()?.laps;
        let ghost = keeper.take_best_lap()?;
        let file = SharedLap::cut_from(replay, ghost.lap_s, &self.profile.identity().title(), self.profile.versions())?;
        Some(ProvenLap { key: keeper.key.clone(), file, ghost })
    }
}
