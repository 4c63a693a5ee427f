//! The page before a server lets the player in, and after it has ended the visit. It says why, and what can be done.

use macroquad::math::Rect;

use super::points;
use crate::game::Visit;
use crate::language::{Text, text};
use crate::net::{Ending, JoinOptions, MAX_PASSWORD_CHARS, Refusal};
use crate::screens::menus::cards::CARD_PADDING;
use crate::ui::style::{self, BODY, GAP, ROW};
use crate::ui::{Field, Focus, Layout, Scroll, TextStyle, Ui};

const CARD_WIDTH: f32 = 520.0;
const MESSAGE: TextStyle = BODY.size(19.0);
/// An ending comes unasked, so a press this soon was meant for something else.
const SETTLING_S: f64 = 0.6;

#[derive(Default)]
pub(super) struct Door {
    password: String,
    /// When the ending on show came.
    ended_at_s: Option<f64>,
    results_scroll: Scroll,
    points_scroll: Scroll,
}

/// What the player can do about an ending, beside leaving.
enum Remedy {
    Password,
    TrustKey,
    Retry,
    None,
}

impl Door {
    /// Says whether the player leaves.
    pub fn frame(&mut self, ui: &mut Ui, visit: &mut Visit) -> bool {
        let place =
            visit.session().lobby().map_or_else(|| visit.options().destination.to_string(), |it| it.name.clone());
        let Some(ending) = visit.session().ending().cloned() else {
            self.ended_at_s = None;
            return connecting(ui, &place);
        };
        if self.ended_at_s.is_none() {
            ui.swap_focus(Focus::default());
        }
        if ui.time_s() - *self.ended_at_s.get_or_insert(ui.time_s()) < SETTLING_S {
            ui.ignore_input();
        }
        let was_in = visit.session().lobby().is_some();
        let remedy = remedy(&ending);
        let mut room = ui.page(&heading(&remedy, was_in), &place);
        let has_earned = visit.last_results().is_some() || !visit.standings().is_empty();
        let mut rows = if has_earned { room.cut_left(CARD_WIDTH.min(room.w * 0.4)) } else { middle(room) };
        room.cut_left(GAP);
        draw_message(ui, &mut rows, &ending.text());
        let is_left = self.buttons(ui, rows, visit, remedy, was_in);
        if let Some(results) = visit.last_results() {
            points::draw_results(ui, room.cut_top((room.h - GAP) / 2.0), &mut self.results_scroll, results, visit);
            room.cut_top(GAP);
        }
        if has_earned {
            points::draw_standings(ui, room, &mut self.points_scroll, visit);
        }
        ui.footer("") || is_left
    }

    fn buttons(&mut self, ui: &mut Ui, mut rows: Rect, visit: &mut Visit, remedy: Remedy, was_in: bool) -> bool {
        match remedy {
            Remedy::Password => {
                let label = text!("door-password");
                let field = Field::new(&label, MAX_PASSWORD_CHARS).secret().bare();
                let is_entered = ui.field(rows.cut_top(56.0), field, &mut self.password);
                if ui.button(rows.cut_top(ROW), &text!("online-join")) || is_entered {
                    join_again(ui, visit, |options| options.password = Some(std::mem::take(&mut self.password)));
                }
                ui.button(rows.cut_top(ROW), &text!("leave"))
            }
            Remedy::TrustKey => {
                let is_left = ui.primary_button(rows.cut_top(56.0), &text!("door-stay-away"));
                if ui.button(rows.cut_top(ROW), &text!("door-trust")) {
                    join_again(ui, visit, |options| options.trust_new_key = true);
                }
                is_left
            }
            Remedy::Retry => {
                let label = if was_in { text!("door-rejoin") } else { text!("door-try-again") };
                if ui.primary_button(rows.cut_top(56.0), &label) {
                    join_again(ui, visit, |_| {});
                }
                ui.button(rows.cut_top(ROW), &text!("leave"))
            }
            Remedy::None => ui.primary_button(rows.cut_top(56.0), &text!("continue")),
        }
    }
}

fn remedy(ending: &Ending) -> Remedy {
    match ending {
        Ending::Refused(Refusal::NeedsPassword | Refusal::WrongPassword | Refusal::TooManyTries { .. }) => {
            Remedy::Password
        }
        Ending::KeyChanged { .. } => Remedy::TrustKey,
        Ending::NoAnswer | Ending::Lost | Ending::Refused(Refusal::Full | Refusal::TooSlow) => Remedy::Retry,
        _ => Remedy::None,
    }
}

fn heading(remedy: &Remedy, was_in: bool) -> Text {
    match remedy {
        Remedy::Password => text!("door-password"),
        Remedy::TrustKey => text!("door-key-changed"),
        Remedy::Retry | Remedy::None if was_in => text!("door-disconnected"),
        Remedy::Retry | Remedy::None => text!("door-cannot-join"),
    }
}

fn join_again(ui: &mut Ui, visit: &mut Visit, change: impl FnOnce(&mut JoinOptions)) {
    visit.join_again(change).unwrap_or_else(|cause| ui.complain(cause));
}

fn connecting(ui: &mut Ui, place: &str) -> bool {
    let mut rows = middle(ui.page(&text!("door-connecting"), place));
    draw_message(ui, &mut rows, &text!("door-waiting"));
    let groove = rows.cut_top(6.0);
    let share = (ui.time_s() * 2.5).sin() as f32 / 2.0 + 0.5;
    ui.fill(groove, style::SLATE);
    ui.fill(Rect { x: groove.x + share * groove.w * 0.8, w: groove.w * 0.2, ..groove }, style::ORANGE);
    ui.footer("")
}

fn middle(room: Rect) -> Rect {
    room.centred(CARD_WIDTH, room.h * 0.75)
}

fn draw_message(ui: &mut Ui, rows: &mut Rect, message: &Text) {
    let height = ui.paragraph_height(rows.w - 2.0 * CARD_PADDING, message, MESSAGE).min(rows.h - 200.0);
    let card = rows.cut_top(height + 2.0 * CARD_PADDING);
    ui.fill(card, style::PANEL);
    ui.fill(Rect { h: 4.0, ..card }, style::ORANGE);
    ui.paragraph(card.inset(CARD_PADDING, CARD_PADDING), message, MESSAGE);
}
