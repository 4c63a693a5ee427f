//! The controls, shown over the grid before a player's first race.

use super::controls_card::{self, ControlsCard};
use crate::input::Input;
use crate::language::text;

use crate::store::{Action, MenuAction};
use crate::ui::style::{self, BODY, GAP, TITLE};
use crate::ui::{Layout, Ui};

/// The race starts by itself after this long, unless the player has been to another window.
const BRIEFING_S: f64 = 15.0;

pub(super) struct Briefing {
    players: usize,
    pub age_s: f64,
    has_been_away: bool,
}

impl Briefing {
    pub fn new(players: usize) -> Self {
        Self { players, age_s: 0.0, has_been_away: false }
    }

    /// Says whether the player is ready.
    pub fn frame(&mut self, ui: &mut Ui, input: &Input) -> bool {
        self.has_been_away |= input.focus_lost();
        if self.has_been_away {
            self.age_s = 0.0;
        }
        let area = ui.area();
        let card = ControlsCard::new(input, self.players, controls_card::ESSENTIALS);
        ui.fill(area, style::fade(style::INK, 0.72));
        let mut room = area.centred(area.w, card.height() + 180.0);
        ui.text(room.cut_top(56.0), &text!("briefing-title"), TITLE.centre());
        ui.text(room.cut_top(30.0), &text!("briefing-advice"), BODY.size(19.0).centre());
        room.cut_top(GAP);
        let mut room = room.centred(card.width(), room.h);
        card.draw(ui, room.cut_top(card.height()));
        room.cut_top(GAP / 2.0);
        let is_pressed = ui.primary_button(room.cut_top(56.0), &text!("briefing-start"));
        ui.meter(room.cut_top(4.0), (1.0 - self.age_s / BRIEFING_S) as f32, style::AMBER);
        is_pressed || ui.take(MenuAction::Back) || input.pressed(Action::Accelerate) || self.age_s > BRIEFING_S
    }
}
