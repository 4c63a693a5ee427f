//! The screen of a running race. Each frame it is updated, then heard, then drawn, and then it answers the player.

use super::briefing::Briefing;
use super::countdown::Countdown;
use super::disk_news::DiskNews;
use super::driving::Driving;
use super::finale::{Finale, PodiumCeremony};
use super::introduction::Introduction;
use super::online::{self, OnlinePanels};
use super::pause::{PauseChoice, PauseMenu};
use super::{ghosts, pedals};
use crate::agents::{Dashboard, ScrServer};
use crate::audio::{Audio, Piece};
use crate::base::Failure;
use crate::game::{Library, Profile, RaceNews, RunningRace, Visit, players};
use crate::hud::Hud;
use crate::input::Input;
use crate::language::text;
use crate::render::{self, FrameInput};
use crate::screens::results::{Results, ResultsChoice};
use crate::screens::route::{Go, Route, ToLoad};
use crate::screens::scene::{self, RaceScene, SceneTools, Seats};
use crate::sim::car::Assists;
use crate::sim::situation::Phase;
use crate::store::{Action, Camera, MenuAction, Settings};
use crate::ui::{Focus, Tone, Ui, format};

/// With nobody at the wheel, and no other time set for it, the game ends after showing the results this long.
const UNATTENDED_RESULTS_S: f64 = 5.0;
/// The first frames of a race may be slow, and must not use up its introduction.
const LONGEST_FRAME_S: f64 = 0.25;

enum State {
    Introduction(Box<Introduction>),
    Briefing(Briefing),
    Driving,
    Paused(PauseMenu),
    Resuming(Countdown),
    Podium(Box<PodiumCeremony>),
    Results(Box<Results>),
}

pub struct RaceScreen {
    race: RunningRace,
    scene: RaceScene,
    seats: Seats,
    state: State,
    online: OnlinePanels,
    /// Whether the game will end by itself at a set time.
    has_deadline: bool,
    /// Whether the settings ask for a count after a pause.
    wants_countdown: bool,
    finale: Finale,
    disk_news: DiskNews,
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

    fn on_the_grid(&self, profile: &Profile) -> State {
        let players = self.seats.seats.len();
        let mode = &self.race.purpose().mode;
        let needs_controls = !profile.choices().has_seen_controls || players > 1 || mode.lesson().is_some();
        if needs_controls && mode.rules().shows_controls {
            State::Briefing(Briefing::new(players, mode.lesson()))
        } else {
            State::Driving
        }
    }

    /// On the grid, the lights are count enough.
    fn after_pause(&self) -> State {
        let is_under_way = self.race.engine().situation().phase == Phase::Racing && !self.race.has_finished();
        if self.wants_countdown && is_under_way && self.is_attended() && !self.race.is_shared() {
            State::Resuming(Countdown::default())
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

    /// [`Self::frame`], for a race that is run on the server of this `visit`.
    pub fn frame_online(
        &mut self,
        ui: &mut Ui,
        input: &mut Input,
        profile: &mut Profile,
        library: &Library,
        settings: &Settings,
        visit: &mut Visit,
    ) -> Result<Go, Failure> {
        let is_over = self.race.engine().situation().phase == Phase::Over;
        if !is_over && !visit.is_in_race() && self.online.has_run_dry(ui, &self.race) {
            return Ok(Go::Back);
        }
        // The lobby forgets who drove what at the flag, before the results are shown.
        if let Some(people) = Some(visit.people()).filter(|people| !people.is_empty() && !is_over) {
            self.seats.people = people;
        }
        match self.state {
            State::Paused(_) if is_over => self.enter(State::Driving, ui, input),
            State::Paused(_) => {
                let choice = self.online.menu(ui, input, &self.race, self.seats.views[0].car, visit);
                return choice.map_or(Ok(Go::Stay), |choice| self.follow_pause(choice, ui, input, profile));
            }
            State::Driving => {
                self.online.chat(ui, input, visit);
                if let Some(action) = online::spectator_press(ui).filter(|_| self.race.local_cars().is_empty()) {
                    self.seats.press(0, action, &self.scene, self.race.engine().situation());
                }
            }
            State::Introduction(_) | State::Briefing(_) | State::Resuming(_) | State::Podium(_) | State::Results(_) => {
            }
        }
        self.frame(ui, input, profile, library, settings)
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        input: &mut Input,
        profile: &mut Profile,
        library: &Library,
        settings: &Settings,
    ) -> Result<Go, Failure> {
        if self.race.options().scr.as_ref().is_some_and(ScrServer::wants_restart) {
            self.restart(ui, input, profile)?;
        }
        if let Some(request) = self.race.reloaded(library) {
            ui.toast(Tone::Good, text!("race-reloaded"));
            return Ok(Go::Replace(ToLoad::Race(request).route()));
        }
        match &mut self.state {
            State::Introduction(introduction) => {
                if introduction.frame(ui, input, &self.race, profile) {
                    self.enter(self.on_the_grid(profile), ui, input);
                }
            }
            State::Podium(podium) => {
                if podium.frame(ui, input)
                    && let State::Podium(podium) = std::mem::replace(&mut self.state, State::Driving)
                {
                    self.enter(State::Results(podium.results), ui, input);
                }
            }
            State::Briefing(briefing) => {
                if briefing.frame(ui, input) {
                    profile.change_choices(|choices| choices.has_seen_controls = true);
                    self.enter(State::Driving, ui, input);
                }
            }
            State::Driving if self.race.purpose().mode.rules().is_demonstration => {
                return Ok(self.demonstrate(ui, input));
            }
            State::Driving => {
                self.drive(ui, input);
                if !self.finale.are_results_due(&self.race) {
                    return self.answer_interruptions(ui, input, profile, settings);
                }
                self.conclude(ui, input, profile)?;
            }
            State::Paused(menu) => {
                if let Some(choice) = menu.frame(ui, input, &self.race) {
                    return self.follow_pause(choice, ui, input, profile);
                }
            }
            State::Resuming(countdown) => {
                let area = ui.area();
                self.seats.draw_huds(ui, area, &self.scene, self.race.engine().situation());
                if !countdown.frame(ui) {
                    return self.answer_interruptions(ui, input, profile, settings);
                }
                self.enter(State::Driving, ui, input);
            }
            State::Results(results) => {
                // Watching the replay has paused it.
                if self.race.engine().status().paused {
                    self.race.engine().remote().set_paused(false);
                }
                let is_overdue =
                    self.race.options().autopilot && !self.has_deadline && results.age_s > UNATTENDED_RESULTS_S;
                if let Some(choice) =
                    results.frame(ui, profile, library, settings.units).or(is_overdue.then_some(ResultsChoice::Leave))
                {
                    return self.follow_results(choice, ui, input, profile, settings);
                }
            }
        }
        Ok(Go::Stay)
    }

    /// The last chance to keep anything, whether the screen was left or the window is closing.
    pub fn close(&mut self, input: &mut Input, profile: &mut Profile, library: &Library) {
        input.stop_driving();
        macroquad::input::show_mouse(true);
        // After a panic in the simulation there is nothing to keep, and it has been reported.
        self.race.leave(profile, library).ok();
    }

    fn is_attended(&self) -> bool {
        !self.race.options().autopilot && !self.has_deadline
    }

    fn conclude(&mut self, ui: &mut Ui, input: &mut Input, profile: &mut Profile) -> Result<(), Failure> {
        let mut result = self.race.conclude(profile)?;
        result.people.clone_from(&self.seats.people);
        self.seats.set_camera(Camera::Tv);
        let state = match self.finale.conclude(&result) {
            true => State::Podium(Box::new(PodiumCeremony::new(self.scene.world.gpu(), result))),
            false => State::Results(Box::new(Results::new(result))),
        };
        self.enter(state, ui, input);
        Ok(())
    }

    /// It ends with the run, or with a press.
    fn demonstrate(&mut self, ui: &mut Ui, input: &Input) -> Go {
        let is_left = ui.take(MenuAction::Accept) || ui.take(MenuAction::Back) || input.pressed(Action::Pause);
        self.drive(ui, input);
        let controls = self.race.engine().situation().cars[self.seats.views[0].car].controls;
        let (area, scale) = (ui.area(), ui.hud_scale);
        let leave_key = input.prompt(0, 1, Action::Pause);
        ui.within(area, scale, |canvas| pedals::draw(canvas, &controls, &leave_key));
        Go::Stay.or_back(is_left || self.finale.may_skip(&self.race))
    }

    /// For a new engine.
    fn connect_devices(&self, input: &mut Input) {
        let remote = self.race.engine().remote().clone();
        #[cfg(feature = "internals")]
        if std::env::var_os("TWINCAM_TEST_PANIC").is_some() {
            remote.fail();
        }
        if !self.race.options().autopilot {
            input.drive(&self.race.local_cars(), move |command| remote.send(command));
        }
    }

    fn enter(&mut self, state: State, ui: &mut Ui, input: &mut Input) {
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

    fn drive(&mut self, ui: &mut Ui, input: &Input) {
        let Self { race, scene, seats, finale, .. } = self;
        Driving { race, scene, seats, finale }.frame(ui, input);
    }

    fn answer_interruptions(
        &mut self,
        ui: &mut Ui,
        input: &mut Input,
        profile: &mut Profile,
        settings: &Settings,
    ) -> Result<Go, Failure> {
        let is_away = self.is_attended() && settings.pause_on_focus_loss && input.focus_lost();
        if self.race.is_shared() {
            if input.pressed(Action::Pause) {
                self.enter(State::Paused(PauseMenu::default()), ui, input);
            }
        } else if input.pressed(Action::Restart) {
            match PauseChoice::Restart.question(&self.race) {
                Some(_) => self.enter(State::Paused(PauseMenu::asking(PauseChoice::Restart)), ui, input),
                None => self.restart(ui, input, profile)?,
            }
        } else if input.pressed(Action::Pause) && self.race.purpose().mode.rules().returns_to_editor {
            return Ok(Go::Back);
        } else if input.pressed(Action::Pause) || input.unplugged() || is_away {
            self.enter(State::Paused(PauseMenu::default()), ui, input);
        }
        Ok(Go::Stay)
    }

    fn follow_pause(
        &mut self,
        choice: PauseChoice,
        ui: &mut Ui,
        input: &mut Input,
        profile: &mut Profile,
    ) -> Result<Go, Failure> {
        match choice {
            PauseChoice::Resume => self.enter(self.after_pause(), ui, input),
            PauseChoice::Restart => self.restart(ui, input, profile)?,
            PauseChoice::Save => self.disk_news.save(ui, &mut self.race, profile),
            PauseChoice::Conclude => {
                self.race.cut_short();
                self.enter(State::Driving, ui, input);
            }
            PauseChoice::Settings => return Ok(Go::Push(Route::Settings)),
            PauseChoice::Leave => return Ok(Go::Back),
        }
        Ok(Go::Stay)
    }

    fn follow_results(
        &mut self,
        choice: ResultsChoice,
        ui: &mut Ui,
        input: &mut Input,
        profile: &mut Profile,
        settings: &Settings,
    ) -> Result<Go, Failure> {
        Ok(match choice {
            ResultsChoice::Leave => Go::Back,
            ResultsChoice::Again => {
                self.seats.set_camera(settings.graphics.camera);
                self.restart(ui, input, profile)?;
                Go::Stay
            }
            ResultsChoice::Watch(replay) => {
                self.race.engine().remote().set_paused(true);
                Go::Push(ToLoad::Replay(*replay).route())
            }
            ResultsChoice::Race(request) => Go::Replace(ToLoad::Race(*request).route()),
        })
    }

    fn restart(&mut self, ui: &mut Ui, input: &mut Input, profile: &mut Profile) -> Result<(), Failure> {
        self.race.restart(profile)?;
        self.scene.world.restart();
        self.seats.clear();
        self.finale.restart();
        self.connect_devices(input);
        self.enter(State::Driving, ui, input);
        Ok(())
    }
}
