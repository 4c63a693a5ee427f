//! Shown over the grid: the controls before a player's first race, or the advice before a lesson.

use super::controls_card::{self, ControlsCard};
use crate::game::Lesson;
use crate::input::Input;
use crate::language::text;
use crate::screens::medal_card;

use crate::store::{Action, MenuAction};
use crate::ui::style::{self, BODY, GAP, TITLE};
use crate::ui::{Layout, Ui};

/// The race starts by itself after this long, unless the player has been to another window.
const BRIEFING_S: f64 = 15.0;

pub(super) struct Briefing {
    players: usize,
    lesson: Option<Lesson>,
    pub age_s: f64,
    has_been_away: bool,
}

impl Briefing {
    pub fn new(players: usize, lesson: Option<Lesson>) -> Self {
        Self { players, lesson, age_s: 0.0, has_been_away: false }
    }

    /// Says whether the player is ready.
    pub fn frame(&mut self, ui: &mut Ui, input: &Input) -> bool {
        if let Some(lesson) = self.lesson {
            return lesson_frame(ui, input, lesson);
        }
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

/// It waits for as long as the player reads.
fn lesson_frame(ui: &mut Ui, input: &Input, lesson: Lesson) -> bool {
    const CONTROLS: usize = 6;
    let area = ui.area();
    ui.fill(area, style::fade(style::INK, 0.72));
    let card = ControlsCard::new(input, 1, CONTROLS);
    let mut room = area.centred(card.width() + 400.0, card.height() + 290.0);
    ui.text(room.cut_top(60.0), &lesson.title(), TITLE.centre());
    let advice = room.cut_top(136.0);
    room.cut_top(GAP);
    // The gantry's lettering lies just behind it.
    ui.panel(advice);
    ui.paragraph(advice.inset(20.0, 12.0), &lesson.title().attribute("advice"), BODY.size(19.0).centre());
    let mut cards = room.cut_top(card.height());
    card.draw(ui, cards.cut_left(card.width()));
    cards.cut_left(GAP);
    medal_card::draw_goal(ui, cards, lesson.goal(), None);
    room.cut_top(GAP);
    let is_pressed = ui.primary_button(room.cut_top(56.0), &text!("briefing-start"));
    is_pressed || ui.take(MenuAction::Back) || input.pressed(Action::Accelerate)
}
