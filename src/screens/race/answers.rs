//! The last part of a race's frame: it draws the HUD or the menu that is up, and does what the player asks.

use super::countdown::Countdown;
use super::driving::Driving;
use super::finale::PodiumCeremony;
use super::online;
use super::pause::{PauseChoice, PauseMenu};
use super::pedals;
use super::screen::{RaceScreen, State};
use crate::agents::ScrServer;
use crate::base::Failure;
use crate::game::{Library, Profile, Visit};
use crate::input::Input;
use crate::language::text;
use crate::screens::results::{Results, ResultsChoice};
use crate::screens::route::{Go, Route, ToLoad};
use crate::sim::situation::Phase;
use crate::store::{Action, Camera, MenuAction, Settings};
use crate::ui::{Tone, Ui};

/// With nobody at the wheel, and no other time set for it, the game ends after showing the results this long.
const UNATTENDED_RESULTS_S: f64 = 5.0;

impl RaceScreen {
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

    /// On the grid, the lights are count enough.
    fn after_pause(&self) -> State {
        let is_under_way = self.race.engine().situation().phase == Phase::Racing && !self.race.has_finished();
        if self.wants_countdown && is_under_way && self.is_attended() && !self.race.is_shared() {
            State::Resuming(Countdown::default())
        } else {
            State::Driving
        }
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
