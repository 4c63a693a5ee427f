//! The race screen while it is paused: the menu, and what each of its choices does.

use super::controls_card::{self, ControlsCard};
use super::race_screen::{RaceScreen, State};
use super::saves::{self, Note};
use crate::app::settings::SettingsScreen;
use crate::app::{App, Failure, Go};
use crate::game::Mode;
use crate::store::Action;
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Tone, Ui};

const MENU_WIDTH: f32 = 340.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wish {
    Resume,
    Restart,
    Save,
    /// Go to the results now.
    Conclude,
    Settings,
    Leave,
}

impl RaceScreen {
    /// `asking` is the wish that the player is being asked to confirm.
    pub(super) fn pause(&mut self, app: &mut App, ui: &mut Ui, asking: Option<Wish>) -> Result<Go, Failure> {
        let chosen = self.menu(app, ui);
        let Some(wish) = asking.or(chosen).or(app.input.pressed(Action::Pause).then_some(Wish::Resume)) else {
            return Ok(Go::Stay);
        };
        if let Some([question, loss, verb]) = self.warning(wish) {
            let answer = ui.dialog(question, loss, &["Stay", verb]);
            self.state = State::Paused { asking: answer.is_none().then_some(wish) };
            if answer != Some(1) {
                return Ok(Go::Stay);
            }
        }
        self.state = State::Paused { asking: None };
        self.grant(app, ui, wish)
    }

    fn menu(&self, app: &App, ui: &mut Ui) -> Option<Wish> {
        let (setup, mode) = (&self.stage.prepared.setup, &self.purpose.mode);
        let mut room = ui.page("Paused", &format!("{}  ·  {}", mode.title(), setup.track.name));
        let mut rows = room.cut_left(MENU_WIDTH);
        let card = ControlsCard::new(&app.input, self.seats.seats.len(), controls_card::ALL);
        let width = (room.w - GAP).min(card.width());
        card.draw(ui, room.cut_right(width).cut_top(card.height()));

        let conclude = match setup.session.is_race() {
            _ if self.has_finished() => "Skip to the results",
            true => "Retire",
            false => "End the session",
        };
        let mut items = vec![(Wish::Restart, "Restart")];
        if *mode != Mode::TestDrive {
            items.extend([(Wish::Save, "Save for later"), (Wish::Conclude, conclude)]);
        }
        let leave = if setup.session.is_race() { "Leave the race" } else { "Leave" };
        items.extend([(Wish::Settings, "Settings"), (Wish::Leave, leave)]);

        let mut wish = ui.primary_button(rows.cut_top(56.0), "Resume").then_some(Wish::Resume);
        for (item, label) in items {
            wish = ui.button(rows.cut_top(ROW), label).then_some(item).or(wish);
        }
        ui.footer("").then_some(Wish::Resume).or(wish)
    }

    /// For a wish that throws something away: the question, what is lost, and the word for yes.
    pub(super) fn warning(&self, wish: Wish) -> Option<[&'static str; 3]> {
        let is_race = self.stage.prepared.setup.session.is_race();
        match wish {
            Wish::Restart if is_race && !self.log.laps().is_empty() => {
                Some(["Restart the race?", "The laps so far will be lost unless you have saved them.", "Restart"])
            }
            Wish::Conclude if is_race && !self.has_finished() => Some([
                "Retire from the race?",
                "The race ends now, and counts as one that you did not finish.",
                "Retire",
            ]),
            Wish::Leave if self.purpose.mode != Mode::TestDrive => {
                Some(["Leave the track?", "You can't come back to this session unless you have saved it.", "Leave"])
            }
            _ => None,
        }
    }

    fn grant(&mut self, app: &mut App, ui: &mut Ui, wish: Wish) -> Result<Go, Failure> {
        match wish {
            Wish::Resume => self.enter(app, ui, State::Driving),
            Wish::Restart => return self.restart(app, ui),
            Wish::Save => self.save(app, ui),
            Wish::Conclude => {
                self.cut_short();
                self.enter(app, ui, State::Driving);
            }
            Wish::Settings => return Ok(Go::push(SettingsScreen::default())),
            Wish::Leave => return Ok(Go::Back),
        }
        Ok(Go::Stay)
    }

    fn save(&mut self, app: &App, ui: &mut Ui) {
        let note = Note { purpose: self.purpose.clone(), log: self.log.clone(), aided_laps: self.keeper.aided_laps() };
        match saves::save(app, &mut self.engine, &note) {
            Ok(()) => ui.toast(Tone::Good, "Saved under Replays and saves, in the main menu."),
            Err(failure) => ui.complain(failure),
        }
    }
}
