//! What stands over a race that is held: the controls before a player's first, and the pause menu.

use super::controls_card::{self, ControlsCard};
use crate::app::App;
use crate::race::Session;
use crate::store::{Action, MenuAction};
use crate::view::ui::style::{self, BODY, GAP, ROW, TITLE};
use crate::view::ui::{Layout, Ui};

/// The race starts by itself after this long.
const BRIEFING_S: f64 = 15.0;
const MENU_WIDTH: f32 = 340.0;

pub(super) struct Briefing {
    card: ControlsCard,
    age_s: f64,
}

impl Briefing {
    pub fn new(app: &App, players: usize) -> Self {
        Self { card: ControlsCard::new(&app.input, players, controls_card::ESSENTIALS), age_s: 0.0 }
    }

    /// Says whether the player is ready.
    pub fn frame(&mut self, app: &App, ui: &mut Ui) -> bool {
        self.age_s += app.elapsed_s;
        let area = ui.area();
        ui.fill(area, style::fade(style::INK, 0.72));
        let mut room = area.centred(area.w, self.card.height() + 190.0);
        ui.text(room.cut_top(56.0), "Get ready", TITLE.centre());
        ui.text(room.cut_top(30.0), "Brake before each corner, then accelerate out of it.", BODY.size(19.0).centre());
        room.cut_top(GAP);
        self.card.draw(ui, room.cut_top(self.card.height()).centred(self.card.width(), self.card.height()));
        ui.meter(
            room.cut_bottom(4.0).centred(MENU_WIDTH - 24.0, 4.0),
            (1.0 - self.age_s / BRIEFING_S) as f32,
            style::AMBER,
        );
        let is_pressed = ui.primary_button(room.centred(MENU_WIDTH, 56.0), "To the grid");
        is_pressed || ui.take(MenuAction::Back) || app.input.pressed(Action::Accelerate) || self.age_s > BRIEFING_S
    }
}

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

pub(super) struct PauseMenu {
    /// Made again after the settings have been open.
    card: Option<ControlsCard>,
    asking: Option<Wish>,
}

impl PauseMenu {
    pub fn new() -> Self {
        Self { card: None, asking: None }
    }

    pub fn frame(&mut self, app: &App, ui: &mut Ui, subtitle: &str, session: Session, players: usize) -> Option<Wish> {
        let mut room = ui.page("Paused", subtitle);
        let mut menu = room.cut_left(MENU_WIDTH);
        let card = self.card.get_or_insert_with(|| ControlsCard::new(&app.input, players, controls_card::ALL));
        let width = (room.w - GAP).min(card.width());
        card.draw(ui, room.cut_right(width).cut_top(card.height()));

        let mut wish = ui.primary_button(menu.cut_top(56.0), "Resume").then_some(Wish::Resume);
        let (conclude, leave) =
            if session.is_race() { ("Retire", "Leave the race") } else { ("End the session", "Leave") };
        let items = [
            (Wish::Restart, "Restart"),
            (Wish::Save, "Save for later"),
            (Wish::Conclude, conclude),
            (Wish::Settings, "Settings"),
            (Wish::Leave, leave),
        ];
        for (item, label) in items {
            wish = ui.button(menu.cut_top(ROW), label).then_some(item).or(wish);
        }
        if ui.footer("") || (self.asking.is_none() && app.input.pressed(Action::Pause)) {
            wish = Some(Wish::Resume);
        }
        match wish {
            Some(Wish::Leave) => self.asking = wish.take(),
            Some(Wish::Conclude) if session.is_race() => self.asking = wish.take(),
            Some(Wish::Settings) => self.card = None,
            _ => {}
        }
        wish.or_else(|| self.confirm(ui))
    }

    fn confirm(&mut self, ui: &mut Ui) -> Option<Wish> {
        let (title, message, verb) = match self.asking? {
            Wish::Leave => {
                ("Leave the track?", "You can't come back to this session unless you have saved it.", "Leave")
            }
            _ => ("Retire from the race?", "The race ends now, and counts as one that you did not finish.", "Retire"),
        };
        let answer = ui.dialog(title, message, &["Stay", verb])?;
        self.asking.take().filter(|_| answer == 1)
    }
}
