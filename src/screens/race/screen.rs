//! The screen of a running race. Each frame it is updated, then heard, then drawn. Then it answers the player, in `answers`.

use super::briefing::Briefing;
use super::countdown::Countdown;
use super::disk_news::DiskNews;
use super::finale::{Finale, PodiumCeremony};
use super::ghosts;
use super::introduction::Introduction;
use super::online::OnlinePanels;
use super::pause::PauseMenu;
use crate::agents::Dashboard;
use crate::audio::{Audio, Piece};
use crate::base::Failure;
use crate::game::{Library, Profile, RaceNews, RunningRace, players};
use crate::hud::Hud;
use crate::input::Input;
use crate::language::text;
use crate::render::{self, FrameInput};
use crate::screens::results::Results;
use crate::screens::scene::{self, RaceScene, SceneTools, Seats};
use crate::sim::car::Assists;
use crate::store::Settings;
use crate::ui::{Focus, Ui, format};

/// The first frames of a race may be slow, and must not use up its introduction.
const LONGEST_FRAME_S: f64 = 0.25;

pub(super) enum State {
    Introduction(Box<Introduction>),
    Briefing(Briefing),
    Driving,
    Paused(PauseMenu),
    Resuming(Countdown),
    Podium(Box<PodiumCeremony>),
    Results(Box<Results>),
}

pub struct RaceScreen {
    pub(super) race: RunningRace,
    pub(super) scene: RaceScene,
    pub(super) seats: Seats,
    pub(super) state: State,
    pub(super) online: OnlinePanels,
    /// Whether the game will end by itself at a set time.
    pub(super) has_deadline: bool,
    /// Whether the settings ask for a count after a pause.
    pub(super) wants_countdown: bool,
    pub(super) finale: Finale,
    pub(super) disk_news: DiskNews,
}

impl RaceScreen {
    pub fn new(race: RunningRace, mut scene: RaceScene, settings: &Settings, has_deadline: bool) -> Self {
        let mut cars = race.local_cars();
        if cars.is_empty() {
            cars.push(players(race.setup()).first().copied().unwrap_or(0));
        }
        if race.purpose().mode.lesson().is_some_and(|lesson| !lesson.has_pace_notes()) {
            scene.pace_notes.clear();
        }
        let wants_ceremonies = settings.ceremonies && !race.options().autopilot && !has_deadline;
        Self {
            finale: Finale::new(&race, wants_ceremonies),
            seats: Seats::new(&cars, settings),
            online: OnlinePanels::default(),
            race,
            scene,
            state: State::Driving,
            has_deadline,
            wants_countdown: settings.ceremonies,
            disk_news: DiskNews::default(),
        }
    }

    /// Hands the cars to the players. A resumed race waits for them, and so does a newcomer's first.
    pub fn begin(&mut self, ui: &mut Ui, input: &mut Input, profile: &Profile) {
        self.connect_devices(input);
        let state = if !self.is_attended() {
            State::Driving
        } else if self.race.engine().status().paused {
            State::Paused(PauseMenu::default())
        } else if self.finale.has_ceremonies() && self.race.setup().session.is_race() {
            State::Introduction(Box::new(Introduction::new(self.race.setup(), &self.race.local_cars())))
        } else {
            self.on_the_grid(profile)
        };
        self.enter(state, ui, input);
    }

    pub(super) fn on_the_grid(&self, profile: &Profile) -> State {
        let players = self.seats.seats.len();
        let mode = &self.race.purpose().mode;
        let needs_controls = !profile.choices().has_seen_controls || players > 1 || mode.lesson().is_some();
        if needs_controls && mode.rules().shows_controls {
            State::Briefing(Briefing::new(players, mode.lesson()))
        } else {
            State::Driving
        }
    }

    pub fn music(&self) -> Piece {
        if self.finale.is_celebrating() { Piece::Fanfare } else { Piece::Race(self.race.setup().track.theme) }
    }

    pub fn id(&self) -> &'static str {
        match self.state {
            State::Introduction(_) => "introduction",
            State::Podium(_) => "podium",
            State::Briefing(_) => "briefing",
            State::Driving => "race",
            State::Paused(_) => "pause",
            State::Resuming(_) => "countdown",
            State::Results(_) => "results",
        }
    }

    pub fn shows_results(&self) -> bool {
        matches!(self.state, State::Results(_))
    }

    /// For the journal: how many of the track's own are standing, and how many have been knocked over.
    pub fn object_counts(&self) -> [usize; 2] {
        self.scene.world.object_counts()
    }

    pub fn race(&self) -> &RunningRace {
        &self.race
    }

    /// First player first.
    pub fn huds(&self) -> impl Iterator<Item = &Hud> {
        self.seats.seats.iter().map(|seat| &seat.hud)
    }

    /// Whether each player's view faces the cars behind.
    pub fn facing_back(&self) -> impl Iterator<Item = bool> {
        self.seats.views.iter().map(render::View::is_facing_back)
    }

    pub fn follow_settings(&mut self, settings: &Settings, assists: Assists, tools: SceneTools) -> Result<(), Failure> {
        self.race.change_options(assists, tools.plan);
        self.seats.follow_settings(settings);
        self.wants_countdown = settings.ceremonies;
        self.scene.follow_quality(tools)
    }

    /// Moves the race on to this frame, and passes on its news. It is called under another screen too.
    pub fn update(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        library: &Library,
        elapsed_s: f64,
    ) -> Result<(), Failure> {
        self.race.set_cars_in_sight(self.scene.world.cars_in_sight());
        for news in self.race.update(profile, library)? {
            match news {
                RaceNews::Record { car, gain_s } => {
                    self.seats.announce(car, text!("race-new-record"), &format::delta(-gain_s, 3))
                }
                RaceNews::Medal { car, medal } => {
                    self.seats.announce(car, text!("race-medal", medal = medal.name()), "")
                }
                RaceNews::Problem(problem) => ui.complain(problem),
            }
        }
        if self.disk_news.report(ui, &self.race)
            && let State::Paused(menu) = &mut self.state
        {
            menu.is_saved = true;
        }
        let engine = self.race.engine();
        if engine.rewound_to().is_some() {
            self.scene.world.restart();
        }
        for (seat, keeper) in self.seats.seats.iter_mut().zip(self.race.lap_keepers()) {
            seat.targets = ghosts::targets(keeper);
            seat.delta_s = keeper.delta_s(engine.situation());
        }
        match &mut self.state {
            State::Introduction(introduction) => introduction.age_s += elapsed_s.min(LONGEST_FRAME_S),
            State::Podium(podium) => podium.age_s += elapsed_s,
            State::Briefing(briefing) => briefing.age_s += elapsed_s,
            State::Driving => {
                self.seats.observe(&self.scene, engine.situation(), engine.events(), elapsed_s);
                self.finale.update(&self.race, elapsed_s);
            }
            State::Paused(_) if self.race.is_shared() => {
                self.seats.observe(&self.scene, engine.situation(), engine.events(), elapsed_s);
            }
            State::Paused(_) => {}
            State::Resuming(countdown) => countdown.age_s += elapsed_s.min(LONGEST_FRAME_S),
            State::Results(results) => results.age_s += elapsed_s,
        }
        Ok(())
    }

    /// Sets the sound, the rumble and the force feedback.
    pub fn give_feedback(&self, audio: &mut Audio, input: &mut Input) {
        let engine = self.race.engine();
        if matches!(self.state, State::Driving) {
            input.feel(engine.situation(), engine.events());
            scene::hear(audio, engine.prepared(), engine.situation(), engine.events(), &self.seats.views);
            self.huds().filter_map(Hud::call).for_each(|call| audio.call(call));
        } else if !engine.status().paused {
            scene::hear_behind_menu(audio, engine.prepared(), engine.situation(), &self.seats.views);
        }
    }

    /// Tells it of the first player's car, while that is being driven.
    pub fn report_to(&self, dashboard: &Dashboard) {
        let engine = self.race.engine();
        let is_live = matches!(self.state, State::Driving) && !engine.status().rewinding;
        if let Some(&car) = self.race.local_cars().first().filter(|_| is_live) {
            dashboard.show(engine.situation(), car, engine.prepared().spec_of(car));
        }
    }

    pub fn draw_scene(&mut self, ui: &mut Ui, elapsed_s: f64) -> Result<(), Failure> {
        let situation = self.race.engine().situation();
        let ghosts = ghosts::of(&self.race);
        let frame = FrameInput { situation, events: self.race.engine().events(), ghosts: &ghosts, elapsed_s };
        let may_circle = matches!(self.state, State::Driving) && !ui.is_calm;
        for (seat, view) in self.seats.seats.iter().zip(&mut self.seats.views) {
            view.staging = self.finale.shot(&self.race).filter(|_| may_circle && view.car == seat.car);
        }
        match &mut self.state {
            State::Introduction(introduction) => introduction.draw_scene(ui, &mut self.scene, &frame),
            State::Podium(_) => Ok(()),
            state => {
                self.seats.draw_scene(ui, &mut self.scene, &frame, matches!(state, State::Driving | State::Resuming(_)))
            }
        }
    }

    /// The last chance to keep anything, whether the screen was left or the window is closing.
    pub fn close(&mut self, input: &mut Input, profile: &mut Profile, library: &Library) {
        input.stop_driving();
        macroquad::input::show_mouse(true);
        // After a panic in the simulation there is nothing to keep, and it has been reported.
        self.race.leave(profile, library).ok();
    }

    pub(super) fn is_attended(&self) -> bool {
        !self.race.options().autopilot && !self.has_deadline
    }

    /// For a new engine.
    pub(super) fn connect_devices(&self, input: &mut Input) {
        let remote = self.race.engine().remote().clone();
        #[cfg(feature = "internals")]
        if std::env::var_os("TWINCAM_TEST_PANIC").is_some() {
            remote.fail();
        }
        if !self.race.options().autopilot {
            input.drive(&self.race.local_cars(), move |command| remote.send(command));
        }
    }

    pub(super) fn enter(&mut self, state: State, ui: &mut Ui, input: &mut Input) {
        let is_driving = matches!(state, State::Driving);
        let remote = self.race.engine().remote();
        remote.set_paused(matches!(
            state,
            State::Introduction(_) | State::Briefing(_) | State::Paused(_) | State::Resuming(_)
        ));
        remote.set_rewinding(false);
        input.set_paused(!is_driving);
        self.seats.look_back(|_| false);
        macroquad::input::show_mouse(!is_driving && !matches!(state, State::Resuming(_)));
        if !self.race.options().autopilot && !self.race.local_cars().is_empty() {
            self.seats.name_keys(input);
        }
        self.state = state;
        ui.swap_focus(Focus::default());
        ui.discard_presses();
    }
}
