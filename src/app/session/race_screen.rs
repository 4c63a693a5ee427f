//! The screen that owns a running race, and moves between driving, pausing and the results.

use std::sync::Arc;

use super::lap_keeper::LapKeeper;
use super::pause::{Briefing, PauseMenu, Wish};
use super::saves::{self, Note};
use super::{LoadingScreen, RaceLog, Seats};
use crate::app::context::complain;
use crate::app::modes::{self, Mode, Occasion, Outing};
use crate::app::results::{Results, Sequel};
use crate::app::settings::SettingsScreen;
use crate::app::stage::Stage;
use crate::app::{App, Failure, Go, Screen, library, sound};
use crate::engine::{Engine, Extras, Replay, ReplayShelf, SPEEDS, SavedRace};
use crate::race::{Race, Session};
use crate::situation::{CarId, Command, Phase};
use crate::store::{Camera, Settings};
use crate::view::hud::Hud;
use crate::view::ui::{Focus, Tone, Ui};
use crate::view::world::Frame;

const EXTRAS: Extras = Extras { record: true, rewind: true };
/// A session that is left sooner than this isn't worth a replay.
const MIN_REPLAY_S: f64 = 15.0;

pub(super) enum State {
    /// Until the first frame, when there is a `Ui` to report to.
    Arriving {
        is_resumed: bool,
    },
    Briefing(Briefing),
    Driving,
    Paused(PauseMenu),
    Results(Box<Results>),
}

pub(super) struct RaceScreen {
    pub engine: Engine,
    pub stage: Stage,
    pub seats: Seats,
    pub state: State,
    /// Wall time since the last player finished.
    pub finished_s: f64,
    pub occasion: Occasion,
    log: RaceLog,
    keeper: LapKeeper,
    /// What the seats and the cars were last set from.
    settings: Settings,
}

impl RaceScreen {
    pub fn start(app: &mut App, stage: Stage, occasion: Occasion) -> Result<Self, Failure> {
        let engine = Engine::start(Race::new(Arc::clone(&stage.fixture)), &app.plan, EXTRAS)?;
        Ok(Self::new(app, stage, engine, Note { occasion, log: RaceLog::default() }, false))
    }

    pub fn resume(app: &mut App, stage: Stage, saved: SavedRace, note: Note) -> Result<Self, Failure> {
        let engine = Engine::resume(saved, Arc::clone(&stage.fixture), &app.plan, EXTRAS)?;
        Ok(Self::new(app, stage, engine, note, true))
    }

    fn new(app: &mut App, stage: Stage, engine: Engine, Note { occasion, log }: Note, is_resumed: bool) -> Self {
        let mut players = modes::players(&stage.fixture.setup);
        if players.is_empty() {
            players.push(0);
        }
        Self {
            seats: Seats::new(&players, &app.active),
            keeper: LapKeeper::new(&stage.fixture, occasion.mode.clone()),
            state: State::Arriving { is_resumed },
            finished_s: 0.0,
            settings: app.active.clone(),
            engine,
            stage,
            occasion,
            log,
        }
    }

    pub fn players(&self) -> Vec<CarId> {
        self.seats.seats.iter().map(|seat| seat.car).collect()
    }

    fn arrive(&mut self, app: &mut App, ui: &mut Ui, is_resumed: bool) {
        self.keeper.load_ghost(app, ui);
        self.take_the_wheel(app);
        let is_new_to_it = !app.choices.get().has_seen_controls || self.seats.seats.len() > 1;
        let state = match self.occasion.mode {
            _ if is_resumed => State::Paused(PauseMenu::new()),
            Mode::CommandLine | Mode::TestDrive => State::Driving,
            _ if is_new_to_it => State::Briefing(Briefing::new(app, self.seats.seats.len())),
            _ => State::Driving,
        };
        self.enter(app, ui, state);
    }

    /// Joins the players' devices to a new engine.
    fn take_the_wheel(&mut self, app: &mut App) {
        let remote = self.engine.remote().clone();
        remote.set_speed(app.launch.speed.unwrap_or(1.0));
        if app.launch.autopilot {
            self.players().into_iter().for_each(|car| remote.send(Command::Autopilot(car, true)));
        } else {
            app.input.drive(&self.players(), move |command| remote.send(command));
        }
    }

    pub fn enter(&mut self, app: &mut App, ui: &mut Ui, state: State) {
        self.engine.remote().set_paused(matches!(state, State::Briefing(_) | State::Paused(_)));
        self.engine.remote().set_rewinding(false);
        app.input.set_paused(!matches!(state, State::Driving));
        macroquad::input::show_mouse(!matches!(state, State::Driving));
        if !app.launch.autopilot {
            self.seats.name_keys(app);
        }
        self.state = state;
        ui.swap_focus(Focus::default());
        ui.discard_presses();
    }

    pub fn restart(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        self.shelve_unfinished(app)?;
        self.engine = Engine::start(Race::new(Arc::clone(&self.stage.fixture)), &app.plan, EXTRAS)?;
        self.stage.world.restart();
        for (seat, view) in self.seats.seats.iter_mut().zip(&mut self.seats.views) {
            (seat.hud, view.car) = (Hud::default(), seat.car);
            if matches!(self.state, State::Results(_)) {
                view.camera = app.active.graphics.camera;
            }
            if self.stage.fixture.setup.entrants[seat.car].player != Some(app.active.assists) {
                self.engine.remote().send(Command::Assists(seat.car, app.active.assists));
            }
        }
        (self.log, self.finished_s) = (RaceLog::default(), 0.0);
        self.keeper.restart();
        self.take_the_wheel(app);
        self.enter(app, ui, State::Driving);
        Ok(Go::Stay)
    }

    /// Brings the session to its end without the players.
    pub fn cut_short(&self) {
        let (remote, session) = (self.engine.remote(), self.stage.fixture.setup.session);
        if session != Session::Practice {
            self.players().into_iter().for_each(|car| remote.send(Command::Retire(car)));
        }
        match session {
            // The robots still have times to set, which can't be guessed.
            Session::Qualifying { .. } => remote.set_speed(*SPEEDS.end()),
            Session::Race { .. } | Session::Practice => remote.send(Command::Conclude),
        }
    }

    pub fn show_results(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        let (setup, end) = (&self.stage.fixture.setup, self.engine.situation().clone());
        if let (Mode::Championship { id, round }, true) = (&self.occasion.mode, setup.session.is_race())
            && let Some(championship) = library::find(&app.library.championships, id)
        {
            app.seasons.change(&app.disk, |all| {
                all.seasons.entry(id.clone()).or_default().score(&championship.spec, *round, setup, &end);
            });
        }
        let replay = self.engine.replay()?.map(|replay| (shelve(app, replay.clone()), replay));
        let results = Results::new(&self.stage.fixture, &self.occasion, end, self.log.clone(), replay);
        self.seats.views.iter_mut().for_each(|view| view.camera = Camera::Tv);
        self.engine.remote().set_speed(app.launch.speed.unwrap_or(1.0));
        self.enter(app, ui, State::Results(Box::new(results)));
        Ok(Go::Stay)
    }

    fn grant(&mut self, app: &mut App, ui: &mut Ui, wish: Wish) -> Result<Go, Failure> {
        match wish {
            Wish::Resume => self.enter(app, ui, State::Driving),
            Wish::Restart => return self.restart(app, ui),
            Wish::Save => match saves::save(
                app,
                &mut self.engine,
                &Note { occasion: self.occasion.clone(), log: self.log.clone() },
            ) {
                Ok(()) => ui.toast(Tone::Good, "Saved. The main menu has it under Replays and saves."),
                Err(failure) => complain(ui, failure),
            },
            Wish::Conclude => {
                self.cut_short();
                self.finished_s = f64::INFINITY;
                self.enter(app, ui, State::Driving);
            }
            Wish::Settings => return Ok(Go::push(SettingsScreen::default())),
            Wish::Leave => return Ok(Go::Back),
        }
        Ok(Go::Stay)
    }

    fn follow(&mut self, app: &mut App, ui: &mut Ui, sequel: Sequel) -> Result<Go, Failure> {
        Ok(match sequel {
            Sequel::Leave => Go::Back,
            Sequel::Again => return self.restart(app, ui),
            Sequel::Watch(replay) => {
                self.engine.remote().set_paused(true);
                Go::push(LoadingScreen::replay(app, *replay))
            }
            Sequel::Race(grid) => {
                let outing = Outing { occasion: self.occasion.clone(), setup: self.stage.fixture.setup.clone() };
                outing.race_after_qualifying(&grid).map_or(Go::Back, |race| Go::replace(LoadingScreen::race(app, race)))
            }
        })
    }

    /// A practice whose track or car has been saved since it began, as it now is.
    fn reloaded_practice(&self, app: &App) -> Option<Outing> {
        let [track, car] =
            (app.library.changed && self.occasion.mode == Mode::Practice).then_some(&self.occasion.ids)?;
        let mut setup = self.stage.fixture.setup.clone();
        if let Some(track) = track.as_ref().and_then(|id| library::find(&app.library.tracks, id)) {
            setup.track = track.spec.clone();
        }
        if let Some(car) = car.as_ref().and_then(|id| library::find(&app.library.cars, id)) {
            setup.cars[0] = car.spec.clone();
        }
        (setup != self.stage.fixture.setup).then(|| Outing { occasion: self.occasion.clone(), setup })
    }

    /// Carries changes made in the settings screen into the race.
    fn follow_settings(&mut self, new: &Settings) {
        let old = &self.settings;
        for (seat, view) in self.seats.seats.iter_mut().zip(&mut self.seats.views) {
            if new.assists != old.assists {
                self.engine.remote().send(Command::Assists(seat.car, new.assists));
            }
            if (new.graphics.camera, new.graphics.mirror) != (old.graphics.camera, old.graphics.mirror) {
                (view.camera, seat.mirror) = (new.graphics.camera, new.graphics.mirror);
            }
        }
        self.settings.clone_from(new);
    }

    /// The results have shelved their own.
    fn shelve_unfinished(&mut self, app: &App) -> Result<(), Failure> {
        let is_worth_it = self.occasion.mode != Mode::TestDrive && self.engine.situation().race_s() > MIN_REPLAY_S;
        if is_worth_it && !matches!(self.state, State::Results(_)) {
            self.engine.replay()?.map(|replay| shelve(app, replay));
        }
        Ok(())
    }

    fn answer(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        if let Some(outing) = self.reloaded_practice(app) {
            ui.toast(Tone::Good, "Reloaded from the saved file.");
            return Ok(Go::replace(LoadingScreen::race(app, outing)));
        }
        match &mut self.state {
            &mut State::Arriving { is_resumed } => self.arrive(app, ui, is_resumed),
            State::Briefing(briefing) => {
                if briefing.frame(app, ui) {
                    app.choices.change(&app.disk, |choices| choices.has_seen_controls = true);
                    self.enter(app, ui, State::Driving);
                }
            }
            State::Driving => return self.drive(app, ui),
            State::Paused(menu) => {
                let setup = &self.stage.fixture.setup;
                let subtitle = format!("{}  ·  {}", self.occasion.mode.title(), setup.track.name);
                if let Some(wish) = menu.frame(app, ui, &subtitle, setup.session, self.seats.seats.len()) {
                    return self.grant(app, ui, wish);
                }
            }
            State::Results(results) => {
                if self.engine.status().paused {
                    self.engine.remote().set_paused(false);
                }
                if let Some(sequel) = results.frame(app, ui) {
                    return self.follow(app, ui, sequel);
                }
            }
        }
        Ok(Go::Stay)
    }
}

impl Screen for RaceScreen {
    fn name(&self) -> &'static str {
        match self.state {
            State::Arriving { .. } => "loading",
            State::Briefing(_) => "briefing",
            State::Driving => "race",
            State::Paused(_) => "pause",
            State::Results(_) => "results",
        }
    }

    fn scene(&mut self, app: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        self.engine.update()?;
        app.stopwatch.observe(&self.engine, app.elapsed_s);
        if self.settings != app.active {
            self.follow_settings(&app.active);
        }
        if let Some(tick) = self.engine.rewound_to() {
            self.log.forget_after(tick);
            self.stage.world.restart();
        }
        self.log.observe(self.engine.events());
        self.keeper.update(app, &mut self.engine, &mut self.seats.seats);
        let (situation, events) = (self.engine.situation(), self.engine.events());
        let is_driving = matches!(self.state, State::Driving);
        if is_driving {
            self.seats.observe(app, &self.stage, situation, events);
            app.input.feel(situation, events);
            sound::hear(app, &self.stage, situation, events, &self.seats.views);
        } else if !self.engine.status().paused {
            sound::hear_behind_menu(app, &self.stage, situation, &self.seats.views);
        }
        let ghost = self.keeper.ghost(situation, self.seats.seats[0].car).filter(|_| situation.phase != Phase::Over);
        let frame = Frame { situation, events, ghosts: ghost.as_slice(), elapsed_s: app.elapsed_s };
        self.seats.draw_scene(app, ui, &mut self.stage, &frame, is_driving)?;
        Ok(true)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        self.answer(app, ui).unwrap_or_else(Go::Fail)
    }

    fn engine(&self) -> Option<&Engine> {
        Some(&self.engine)
    }

    fn close(&mut self, app: &mut App) {
        app.input.stop_driving();
        macroquad::input::show_mouse(true);
        // A lap may have ended since the last frame. After a panic there is nothing to save, and it has been reported.
        if self.engine.update().is_ok() {
            self.keeper.update(app, &mut self.engine, &mut self.seats.seats);
            self.shelve_unfinished(app).ok();
        }
    }
}

fn shelve(app: &App, replay: Replay) -> std::path::PathBuf {
    ReplayShelf::new(&app.home).add(&app.disk, replay)
}
