//! The screen of a running race. Each frame it is updated, then heard, then drawn, and then it answers the player.

use super::briefing::Briefing;
use super::finale::PodiumCeremony;
use super::introduction::Introduction;
use super::notice::{self, Notice};
use super::online::{self, OnlinePanels};
use super::pause::{PauseChoice, PauseMenu};
use super::{finale, ghosts, pedals};
use crate::agents::{Dashboard, ScrServer};
use crate::audio::{Audio, Piece};
use crate::base::Failure;
use crate::game::{Library, Profile, RaceNews, RunningRace, Visit, players};
use crate::hud::Hud;
use crate::input::Input;
use crate::language::text;
use crate::platform::Receipt;
use crate::render::{self, FrameInput};
use crate::screens::results::{Results, ResultsChoice};
use crate::screens::route::{Go, Route, ToLoad};
use crate::screens::scene::{self, RaceScene, SceneTools, Seats, step_speed};
use crate::sim::car::Assists;
use crate::sim::situation::{CarId, CarStatus, Phase};
use crate::store::{Action, Camera, MenuAction, Settings};
use crate::ui::{Focus, Tone, Ui, format};

/// The flag is enjoyed for this long before the results come up, or a press can call them.
const CELEBRATION_S: f64 = 2.5;
/// With ceremonies on, the results wait for this much of the slowing-down lap.
const SLOWING_DOWN_S: f64 = 9.0;
/// With nobody at the wheel, and no other time set for it, the game ends after showing the results this long.
const UNATTENDED_RESULTS_S: f64 = 5.0;

/// The first frames of a race may be slow, and must not use up its introduction.
const LONGEST_FRAME_S: f64 = 0.25;

enum State {
    Introduction(Box<Introduction>),
    Briefing(Briefing),
    Driving,
    Paused(PauseMenu),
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
    /// Wall time since the last player finished.
    finished_s: f64,
    /// Whether the settings and the mode call for any.
    has_ceremonies: bool,
    /// Whether the podium has been shown, whose fanfare plays on through the results.
    is_celebrating: bool,
    saving: Vec<Receipt>,
    /// Whether the player has been told that the replay is full.
    is_recording_full: bool,
}

impl RaceScreen {
    pub fn new(race: RunningRace, scene: RaceScene, settings: &Settings, has_deadline: bool) -> Self {
        let mut cars = race.local_cars();
        if cars.is_empty() {
            cars.push(players(race.setup()).first().copied().unwrap_or(0));
        }
        let has_ceremonies = settings.ceremonies && race.purpose().mode.rules().has_ceremony && !race.is_shared();
        Self {
            has_ceremonies: has_ceremonies && !race.options().autopilot && !has_deadline,
            is_celebrating: false,
            seats: Seats::new(&cars, settings),
            online: OnlinePanels::default(),
            race,
            scene,
            state: State::Driving,
            has_deadline,
            finished_s: 0.0,
            saving: Vec::new(),
            is_recording_full: false,
        }
    }

    /// Hands the cars to the players. A resumed race waits for them, and so does a newcomer's first.
    pub fn begin(&mut self, ui: &mut Ui, input: &mut Input, profile: &Profile) {
        self.connect_devices(input);
        let state = if !self.is_attended() {
            State::Driving
        } else if self.race.engine().status().paused {
            State::Paused(PauseMenu::default())
        } else if self.has_ceremonies && self.race.setup().session.is_race() {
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

    pub fn music(&self) -> Piece {
        if self.is_celebrating { Piece::Fanfare } else { Piece::Race(self.race.setup().track.theme) }
    }

    pub fn id(&self) -> &'static str {
        match self.state {
            State::Introduction(_) => "introduction",
            State::Podium(_) => "podium",
            State::Briefing(_) => "briefing",
            State::Driving => "race",
            State::Paused(_) => "pause",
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
        self.report_disk(ui);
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
                self.finished_s = if self.race.has_finished() { self.finished_s + elapsed_s } else { 0.0 };
            }
            State::Paused(_) if self.race.is_shared() => {
                self.seats.observe(&self.scene, engine.situation(), engine.events(), elapsed_s);
            }
            State::Paused(_) => {}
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
        let is_circling = self.is_slowing_down() && !ui.is_calm;
        for (seat, view) in self.seats.seats.iter().zip(&mut self.seats.views) {
            view.staging = (is_circling && view.car == seat.car).then(|| finale::slowing_down_shot(self.finished_s));
        }
        match &mut self.state {
            State::Introduction(introduction) => introduction.draw_scene(ui, &mut self.scene, &frame),
            State::Podium(_) => Ok(()),
            state => self.seats.draw_scene(ui, &mut self.scene, &frame, matches!(state, State::Driving)),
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
            State::Introduction(_) | State::Briefing(_) | State::Podium(_) | State::Results(_) => {}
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
                let has_waited = self.may_skip() && (!self.is_slowing_down() || self.finished_s > SLOWING_DOWN_S);
                if self.race.engine().situation().phase != Phase::Over || !has_waited {
                    return self.answer_interruptions(ui, input, profile, settings);
                }
                self.conclude(ui, input, profile)?;
            }
            State::Paused(menu) => {
                if let Some(choice) = menu.frame(ui, input, &self.race) {
                    return self.follow_pause(choice, ui, input, profile);
                }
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

    fn may_skip(&self) -> bool {
        self.race.is_cut_short() || self.finished_s > CELEBRATION_S
    }

    fn is_slowing_down(&self) -> bool {
        let has_taken_flag =
            |car: &CarId| self.race.engine().situation().cars[*car].progress.status == CarStatus::Finished;
        self.has_ceremonies
            && matches!(self.state, State::Driving)
            && !self.race.is_cut_short()
            && self.race.setup().session.is_race()
            && self.race.local_cars().iter().all(has_taken_flag)
    }

    fn conclude(&mut self, ui: &mut Ui, input: &mut Input, profile: &mut Profile) -> Result<(), Failure> {
        let mut result = self.race.conclude(profile)?;
        result.people.clone_from(&self.seats.people);
        self.seats.set_camera(Camera::Tv);
        self.is_celebrating = self.has_ceremonies && PodiumCeremony::is_earned(&result);
        let state = match self.is_celebrating {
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
        ui.within(area, scale, |canvas| pedals::draw(canvas, &controls));
        Go::Stay.or_back(is_left || self.may_skip())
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
        remote.set_paused(matches!(state, State::Introduction(_) | State::Briefing(_) | State::Paused(_)));
        remote.set_rewinding(false);
        input.set_paused(!is_driving);
        self.seats.look_back(|_| false);
        macroquad::input::show_mouse(!is_driving);
        if !self.race.options().autopilot && !self.race.local_cars().is_empty() {
            self.seats.name_keys(input);
        }
        self.state = state;
        ui.swap_focus(Focus::default());
        ui.discard_presses();
    }

    /// A save that fails is reported by the disk itself.
    fn report_disk(&mut self, ui: &mut Ui) {
        self.saving.retain(|receipt| {
            let outcome = receipt.take();
            if outcome == Some(true) {
                ui.toast(Tone::Good, text!("race-saved"));
            }
            outcome.is_none()
        });
        let was_full = std::mem::replace(&mut self.is_recording_full, self.race.engine().status().recording_full);
        if self.is_recording_full && !was_full {
            ui.toast(Tone::Warning, text!("race-recording-full"));
        }
    }

    /// Draws the HUDs, and answers the keys that aren't the car's.
    fn drive(&mut self, ui: &mut Ui, input: &Input) {
        let is_shared = self.race.is_shared();
        if !is_shared && self.may_skip() && ui.take(MenuAction::Accept) {
            self.race.cut_short();
        }
        ui.discard_presses();
        self.draw_huds(ui, input);
        self.seats.look_back(|player| input.held_by(player, Action::LookBack));

        let engine = self.race.engine();
        let mut speed = engine.status().speed;
        for (player, action) in input.presses() {
            speed = step_speed(speed, *action);
            if let Some(command) = self.seats.press(*player, *action, &self.scene, engine.situation()) {
                engine.remote().send(command);
            }
        }
        if is_shared {
            return;
        }
        if speed != engine.status().speed {
            engine.remote().set_speed(speed);
        }
        let may_rewind = engine.situation().phase != Phase::Over && !self.race.is_cut_short();
        let is_rewinding = may_rewind && input.held(Action::Rewind);
        if is_rewinding != engine.status().rewinding {
            engine.remote().set_rewinding(is_rewinding);
        }
    }

    /// The notice goes at the foot of the window. In split screen that has instruments, so each HUD shows it.
    fn draw_huds(&mut self, ui: &mut Ui, input: &Input) {
        let players = self.seats.seats.len();
        let mut at_foot = None;
        for player in 0..players {
            let notice = notice::for_player(player, &self.race, &self.seats, input, self.may_skip());
            if players == 1 {
                at_foot = notice;
            } else {
                self.seats.seats[player].notice = notice.map(Notice::into_words);
            }
        }
        let area = ui.area();
        self.seats.draw_huds(ui, area, &self.scene, self.race.engine().situation());
        let scale = ui.hud_scale;
        at_foot.into_iter().for_each(|notice| ui.within(area, scale, |canvas| notice.draw(canvas)));
        if let [car] = self.race.local_cars()[..]
            && self.is_slowing_down()
            && !self.race.setup().rules.contest.is_scored()
            && self.race.setup().is_mass_start()
        {
            finale::draw_flag(ui, self.race.engine().situation().cars[car].progress.position);
        }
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
            PauseChoice::Resume => self.enter(State::Driving, ui, input),
            PauseChoice::Restart => self.restart(ui, input, profile)?,
            PauseChoice::Save => match self.race.save(profile) {
                Ok(receipt) => self.saving.push(receipt),
                Err(failure) => ui.complain(failure),
            },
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
        self.is_celebrating = false;
        self.finished_s = 0.0;
        self.connect_devices(input);
        self.enter(State::Driving, ui, input);
        Ok(())
    }
}
