//! How a session ends, and what is kept of it: the championship's points and the replay.

use std::path::PathBuf;

use super::LoadingScreen;
use super::race_screen::{RaceScreen, State};
use crate::app::results::{Results, Sequel};
use crate::app::{App, Failure, Go};
use crate::engine::SPEEDS;
use crate::game::{Mode, RaceRequest};
use crate::replay::{Replay, ReplayShelf};
use crate::sim::race::Session;
use crate::sim::situation::{CarStatus, Command};
use crate::store::Camera;
use crate::ui::Ui;

/// A session that is left sooner than this isn't worth a replay.
const MIN_REPLAY_S: f64 = 15.0;

impl RaceScreen {
    /// Whether no player is still racing.
    pub(super) fn has_finished(&self) -> bool {
        self.players().iter().all(|car| self.engine.situation().cars[*car].progress.status != CarStatus::Running)
    }

    /// Brings the session to its end without the players.
    pub(super) fn cut_short(&mut self) {
        self.is_cut_short = true;
        let (remote, session) = (self.engine.remote(), self.stage.prepared.setup.session);
        if session != Session::Practice {
            self.players().into_iter().for_each(|car| remote.send(Command::Retire(car)));
        }
        match session {
            // The robots still have times to set, which can't be guessed.
            Session::Qualifying { .. } => remote.set_speed(*SPEEDS.end()),
            Session::Race { .. } | Session::Practice => remote.send(Command::Conclude),
        }
    }

    pub(super) fn show_results(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        self.score(app);
        let replay = self.engine.replay()?.map(|replay| (shelve(app, replay.clone()), replay));
        let end = self.engine.situation().clone();
        let results = Results::new(&self.stage.prepared, &self.purpose, end, self.log.clone(), replay);
        self.seats.views.iter_mut().for_each(|view| view.camera = Camera::Tv);
        self.engine.remote().set_speed(app.launch.speed.unwrap_or(1.0));
        self.enter(app, ui, State::Results(Box::new(results)));
        Ok(Go::Stay)
    }

    pub(super) fn follow(&mut self, app: &mut App, ui: &mut Ui, sequel: Sequel) -> Result<Go, Failure> {
        Ok(match sequel {
            Sequel::Leave => Go::Back,
            Sequel::Again => return self.restart(app, ui),
            Sequel::Watch(replay) => {
                self.engine.remote().set_paused(true);
                Go::push(LoadingScreen::replay(app, *replay))
            }
            Sequel::Race(grid) => {
                let request = RaceRequest { purpose: self.purpose.clone(), setup: self.stage.prepared.setup.clone() };
                request
                    .race_after_qualifying(&grid)
                    .map_or(Go::Back, |race| Go::replace(LoadingScreen::race(app, race)))
            }
        })
    }

    /// Keeps what has been earned, when the player leaves or the window closes.
    pub(super) fn wind_up(&mut self, app: &mut App) -> Result<(), Failure> {
        // A lap, or the race, may have ended since the last frame.
        self.engine.update()?;
        self.keeper.update(app, &mut self.engine, &mut self.seats.seats);
        if self.engine.situation().cars[self.seats.seats[0].car].progress.status == CarStatus::Finished {
            self.score(app);
        }
        self.shelve_unfinished(app)
    }

    /// The results have shelved their own.
    pub(super) fn shelve_unfinished(&mut self, app: &App) -> Result<(), Failure> {
        let is_worth_it = self.purpose.mode != Mode::TestDrive && self.engine.situation().race_s() > MIN_REPLAY_S;
        if is_worth_it && !matches!(self.state, State::Results(_)) {
            self.engine.replay()?.map(|replay| shelve(app, replay));
        }
        Ok(())
    }

    /// A round that has been scored already stays as it was.
    fn score(&self, app: &mut App) {
        let (setup, end) = (&self.stage.prepared.setup, self.engine.situation());
        if let (Mode::Championship { id, round }, true) = (&self.purpose.mode, setup.session.is_race())
            && let Some(championship) = crate::game::find(&app.library.championships, id)
        {
            app.seasons.change(&app.disk, |all| {
                all.seasons.entry(id.clone()).or_default().score(&championship.spec, *round, setup, end);
            });
        }
    }
}

fn shelve(app: &App, replay: Replay) -> PathBuf {
    ReplayShelf::new(&app.home).add(&app.disk, replay)
}
