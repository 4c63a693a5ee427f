//! The pause menu, which asks before anything is thrown away.

use super::controls_card::{self, ControlsCard};
use crate::game::RunningRace;
use crate::input::Input;
use crate::language::{Text, text};
use crate::store::Action;
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Ui, format};

pub(super) const MENU_WIDTH: f32 = 340.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PauseChoice {
    Resume,
    Restart,
    Save,
    /// Go to the results now.
    Conclude,
    Settings,
    Leave,
}

#[derive(Default)]
pub(super) struct PauseMenu {
    /// What the player is being asked to confirm.
    asking: Option<PauseChoice>,
    /// Whether the race has been saved in this pause, so that leaving throws nothing away.
    pub is_saved: bool,
}

impl PauseMenu {
    pub fn asking(choice: PauseChoice) -> Self {
        Self { asking: Some(choice), is_saved: false }
    }

    /// Gives a choice once it is confirmed.
    pub fn frame(&mut self, ui: &mut Ui, input: &Input, race: &RunningRace) -> Option<PauseChoice> {
        let pressed = draw_menu(ui, input, race).or(input.pressed(Action::Pause).then_some(PauseChoice::Resume));
        let choice = self.asking.or(pressed)?;
        let mut is_asking = true;
        let is_safe = self.is_saved && choice == PauseChoice::Leave;
        let is_confirmed = is_safe || choice.question(race).is_none_or(|question| ui.ask(&mut is_asking, &question));
        self.asking = (is_asking && !is_confirmed).then_some(choice);
        is_confirmed.then_some(choice)
    }
}

impl PauseChoice {
    /// For one that throws something away.
    pub fn question(self, race: &RunningRace) -> Option<Text> {
        let is_race = race.setup().session.is_race();
        match self {
            Self::Restart if is_race && race.has_laps() => Some(text!("ask-restart")),
            Self::Conclude if is_race && !race.has_finished() => Some(text!("ask-retire")),
            Self::Leave if race.purpose().mode.rules().keeps_results => Some(text!("ask-leave")),
            _ => None,
        }
    }

    fn label(self, race: &RunningRace) -> Text {
        let is_race = race.setup().session.is_race();
        match self {
            Self::Resume => text!("pause-resume"),
            Self::Restart => text!("pause-restart"),
            Self::Save => text!("pause-save"),
            Self::Conclude if race.has_finished() => text!("skip-to-results"),
            Self::Conclude if is_race => text!("pause-retire"),
            Self::Conclude => text!("pause-end-session"),
            Self::Settings => text!("settings"),
            Self::Leave if is_race => text!("pause-leave-race"),
            Self::Leave => text!("leave"),
        }
    }
}

fn draw_menu(ui: &mut Ui, input: &Input, race: &RunningRace) -> Option<PauseChoice> {
    let mode = &race.purpose().mode;
    let mut room = ui.page(&text!("pause-title"), &format::pair(&mode.title(), &race.setup().track.name));
    let mut rows = room.cut_left(MENU_WIDTH);
    let card = ControlsCard::new(input, race.local_cars().len(), controls_card::ALL);
    let width = (room.w - GAP).min(card.width());
    card.draw(ui, room.cut_right(width).cut_top(card.height()));

    let mut choices = vec![PauseChoice::Restart];
    if mode.rules().keeps_results {
        choices.extend([PauseChoice::Save, PauseChoice::Conclude]);
    }
    choices.extend([PauseChoice::Settings, PauseChoice::Leave]);
    let resume = PauseChoice::Resume;
    let mut pressed = ui.primary_button(rows.cut_top(56.0), &resume.label(race)).then_some(resume);
    for choice in choices {
        if ui.button(rows.cut_top(ROW), &choice.label(race)) {
            pressed = Some(choice);
        }
    }
    ui.footer("").then_some(resume).or(pressed)
}
