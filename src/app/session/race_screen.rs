//! The screen that owns a running race, and moves between its states.
//!
//! `briefing`, `driving`, `pause` and `ending` each hold what happens in one of them.

use std::sync::Arc;

use super::briefing::Briefing;
use super::lap_keeper::LapKeeper;
use super::pause::Wish;
use super::saves::Note;
use super::{LoadingScreen, RaceLog, Seats};
use crate::app::results::Results;
use crate::app::stage::RaceScene;
use crate::app::{App, Failure, Go, Screen, sound};
use crate::engine::{Engine, Extras};
use crate::game::{self as modes, Mode, Purpose, RaceRequest};
use crate::hud::Hud;
use crate::platform::Spool;
use crate::render::FrameInput;
use crate::replay::SavedRace;
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Command, Phase};
use crate::store::Settings;
use crate::ui::{Focus, Tone, Ui};

pub(super) enum State {
    /// Until the first frame, when there is a `Ui` to report to.
    Arriving {
        is_resumed: bool,
    },
    Briefing(Briefing),
    Driving,
    Paused {
        /// What the player is being asked to confirm.
        asking: Option<Wish>,
    },
    Results(Box<Results>),
}

pub(super) struct RaceScreen {
    pub engine: Engine,
    pub stage: RaceScene,
    pub seats: Seats,
    pub state: State,
    /// Wall time since the last player finished.
    pub finished_s: f64,
    /// Whether the players have asked for the end, which no rewind takes back.
    pub is_cut_short: bool,
    pub purpose: Purpose,
    pub log: RaceLog,
    pub keeper: LapKeeper,
    /// What the seats and the cars were last set from.
    settings: Settings,
}

impl RaceScreen {
    pub fn start(app: &mut App, stage: RaceScene, purpose: Purpose) -> Result<Self, Failure> {
        let engine = Engine::start(Race::new(Arc::clone(&stage.prepared)), &app.plan, extras(app))?;
        Ok(Self::new(app, stage, engine, Note::new(purpose), false))
    }

    pub fn resume(app: &mut App, stage: RaceScene, saved: SavedRace, note: Note) -> Result<Self, Failure> {
        let engine = Engine::resume(saved, Arc::clone(&stage.prepared), &app.plan, extras(app))?;
        Ok(Self::new(app, stage, engine, note, true))
    }

    fn new(app: &mut App, stage: RaceScene, engine: Engine, note: Note, is_resumed: bool) -> Self {
        let Note { purpose, log, aided_laps } = note;
        let mut players = modes::players(&stage.prepared.setup);
        if players.is_empty() {
            players.push(0);
        }
        Self {
            seats: Seats::new(&players, &app.active),
            keeper: LapKeeper::new(&stage.prepared, purpose.mode.clone(), aided_laps),
            state: State::Arriving { is_resumed },
            finished_s: 0.0,
            is_cut_short: false,
            settings: app.active.clone(),
            engine,
            stage,
            purpose,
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
        let state = match self.purpose.mode {
            _ if is_resumed => State::Paused { asking: None },
            Mode::CommandLine | Mode::TestDrive => State::Driving,
            _ if is_new_to_it => State::Briefing(Briefing::new(self.seats.seats.len())),
            _ => State::Driving,
        };
        self.enter(app, ui, state);
    }

    /// Joins the players' devices to a new engine.
    fn take_the_wheel(&mut self, app: &mut App) {
        let remote = self.engine.remote().clone();
        remote.set_speed(app.launch.speed.unwrap_or(1.0));
        // A saved race, or the race after qualifying, may have been set up under other settings.
        for car in self.players() {
            remote.send(Command::Assists(car, app.active.assists));
            remote.send(Command::Autopilot(car, app.launch.autopilot));
        }
        #[cfg(feature = "internals")]
        if std::env::var_os("TWINCAM_TEST_PANIC").is_some() {
            remote.fail();
        }
        if !app.launch.autopilot {
            app.input.drive(&self.players(), move |command| remote.send(command));
        }
    }

    pub fn enter(&mut self, app: &mut App, ui: &mut Ui, state: State) {
        self.engine.remote().set_paused(matches!(state, State::Briefing(_) | State::Paused { .. }));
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
        self.engine = Engine::start(Race::new(Arc::clone(&self.stage.prepared)), &app.plan, extras(app))?;
        self.stage.world.restart();
        for (seat, view) in self.seats.seats.iter_mut().zip(&mut self.seats.views) {
            (seat.hud, view.car) = (Hud::default(), seat.car);
            if matches!(self.state, State::Results(_)) {
                view.camera = app.active.graphics.camera;
            }
        }
        (self.log, self.finished_s, self.is_cut_short) = (RaceLog::default(), 0.0, false);
        self.keeper.restart();
        self.take_the_wheel(app);
        self.enter(app, ui, State::Driving);
        Ok(Go::Stay)
    }

    /// A practice whose track or car has been saved since it began, as it now is.
    fn reloaded_practice(&self, app: &App) -> Option<RaceRequest> {
        let is_due = app.library.revision() > 0 && self.purpose.mode == Mode::Practice;
        let Purpose { track_id, car_id, .. } = is_due.then_some(&self.purpose)?;
        let mut setup = self.stage.prepared.setup.clone();
        if let Some(track) = track_id.as_ref().and_then(|id| crate::game::find(&app.library.tracks, id)) {
            setup.track = track.spec.clone();
        }
        if let Some(car) = car_id.as_ref().and_then(|id| crate::game::find(&app.library.cars, id)) {
            setup.cars[0] = car.spec.clone();
        }
        (setup != self.stage.prepared.setup).then(|| RaceRequest { purpose: self.purpose.clone(), setup })
    }

    /// Carries changes made in the settings screen into the race.
    fn follow_settings(&mut self, new: &Settings) {
        let old = &self.settings;
        for (seat, view) in self.seats.seats.iter_mut().zip(&mut self.seats.views) {
            if new.assists != old.assists {
                self.engine.remote().send(Command::Assists(seat.car, new.assists));
            }
            if new.graphics.camera != old.graphics.camera {
                view.camera = new.graphics.camera;
            }
            if new.graphics.mirror != old.graphics.mirror {
                seat.mirror = new.graphics.mirror;
            }
        }
        self.settings.clone_from(new);
    }

    fn answer(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        if let Some(request) = self.reloaded_practice(app) {
            ui.toast(Tone::Good, "Reloaded from the saved file.");
            return Ok(Go::replace(LoadingScreen::race(app, request)));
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
            &mut State::Paused { asking } => return self.pause(app, ui, asking),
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
            State::Paused { .. } => "pause",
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
        let frame = FrameInput { situation, events, ghosts: ghost.as_slice(), elapsed_s: app.elapsed_s };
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
        // After a panic in the simulation there is nothing to keep, and it has been reported.
        self.wind_up(app).ok();
    }
}

fn extras(app: &App) -> Extras {
    Extras { record: true, spool: Some(Spool::new(&app.disk, app.home.clone())), rewind: true }
}
