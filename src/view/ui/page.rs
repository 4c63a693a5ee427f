//! What surrounds the widgets: a page's title and hints, dialogs, and toasts.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::style::{self, BODY, GAP, HEADING, INK, ROW, SMALL, TITLE, fade};
use super::{Canvas, Layout, Ui};
use crate::store::MenuAction;

const MAX_PAGE_WIDTH: f32 = 1280.0;
const PAGE_MARGIN: f32 = 40.0;
const HEADER_HEIGHT: f32 = 104.0;
const FOOTER_HEIGHT: f32 = 48.0;
const DIALOG_WIDTH: f32 = 620.0;
const TOAST_WIDTH: f32 = 460.0;
const MAX_TOASTS_SHOWN: usize = 3;
const TOAST_FADE_S: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn colour(self) -> Color {
        [style::CREAM, style::GREEN, style::AMBER, style::RED][self as usize]
    }
}

pub(super) struct Toast {
    tone: Tone,
    text: String,
    shown_at_s: Option<f64>,
}

impl Toast {
    /// Long enough to read.
    fn life_s(&self) -> f64 {
        (2.5 + self.text.len() as f64 * 0.05).min(12.0)
    }
}

impl Canvas {
    /// Covers everything with a plain evening sky, for when there is no scene.
    pub fn dusk(&mut self) {
        let (high, low) = (INK, Color::from_hex(0x5a3442));
        self.gradient(self.area(), [high, style::SLATE, low, style::SLATE]);
    }
}

impl Ui {
    /// Dims the scene, draws the title, and returns the room below it: at least 960 by 552 units.
    pub fn page(&mut self, title: &str, subtitle: &str) -> Rect {
        let area = self.area();
        let (dark, light) = (fade(INK, 0.9), fade(INK, 0.42));
        self.gradient(area, [dark, light, light, dark]);
        // Signs in the scene behind would otherwise run into the title.
        let clear = fade(INK, 0.0);
        self.gradient(Rect { h: 2.0 * HEADER_HEIGHT, ..area }, [INK, INK, clear, clear]);
        let mut body = self.page_width(area);
        let mut header = body.cut_top(HEADER_HEIGHT);
        self.stripes(Rect { x: header.x + 8.0, w: 30.0, h: HEADER_HEIGHT - 22.0, ..header });
        header.cut_left(54.0);
        header.cut_top(if subtitle.is_empty() { 32.0 } else { 16.0 });
        self.text(header.cut_top(44.0), title, TITLE);
        self.text(header.cut_top(24.0), subtitle, BODY.colour(style::AMBER));
        body.cut_bottom(FOOTER_HEIGHT + GAP);
        body
    }

    /// The strip at the foot of a page, with a line of help. Says whether the player asked to go back.
    pub fn footer(&mut self, help: &str) -> bool {
        let strip = self.area().cut_bottom(FOOTER_HEIGHT);
        self.fill(strip, INK);
        let mut room = self.page_width(strip).inset(6.0, 0.0);
        let [back, accept] = if self.pad_hints { ["B", "A"] } else { ["Esc", "Enter"] };
        let clicked = self.hint(&mut room, back, "Back");
        self.hint(&mut room, accept, "Select");
        self.text(room, help, SMALL.size(16.0).right());
        clicked || self.take(MenuAction::Back)
    }

    /// A key and what it does, cut off the left of `room`. Says whether it was clicked.
    pub fn hint(&mut self, room: &mut Rect, key: &str, action: &str) -> bool {
        let before = *room;
        self.key_cap(room, key);
        let label = room.cut_left(self.text_width(action, BODY) + 24.0);
        let whole = Rect { w: label.right() - before.x, ..before };
        let colour = if self.hovers(whole) { style::AMBER } else { style::CREAM };
        self.text(label, action, BODY.colour(colour));
        self.click_in(whole).is_some()
    }

    /// Asks a question over the screen, whose other widgets sleep. Call it last, every frame, until it gives
    /// the index of an answer. The first answer has the focus and is also what Back gives, so make it the safe one.
    pub fn dialog(&mut self, title: &str, message: &str, answers: &[&str]) -> Option<usize> {
        self.open_dialog();
        let area = self.area();
        self.fill(area, fade(INK, 0.6));
        let text_height = self.paragraph_height(DIALOG_WIDTH - 64.0, message, BODY).min(area.h - 280.0);
        let card = area.centred(DIALOG_WIDTH, text_height + 160.0);
        self.fill(card, INK);
        self.fill(Rect { h: 5.0, ..card }, style::ORANGE);
        let mut room = card.inset(32.0, 24.0);
        self.text(room.cut_top(44.0), title, HEADING);
        let buttons = room.cut_bottom(ROW).inset(-6.0, 0.0);
        self.paragraph(room, message, BODY.colour(style::MIST));
        let mut answer = self.take(MenuAction::Back).then_some(0);
        for (index, label) in answers.iter().enumerate() {
            if self.button(buttons.column(index, answers.len(), 0.0), label) {
                answer = Some(index);
            }
        }
        answer.inspect(|_| self.close_dialog())
    }

    /// Shows a notice for a few seconds, whatever the screen.
    pub fn toast(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if self.toasts.iter().all(|toast| toast.text != text) {
            self.toasts.push_back(Toast { tone, text, shown_at_s: None });
        }
    }

    pub(super) fn draw_toasts(&mut self) {
        let (now_s, mut toasts) = (self.time_s, std::mem::take(&mut self.toasts));
        toasts.retain(|toast| toast.shown_at_s.is_none_or(|at_s| now_s - at_s < toast.life_s()));
        let mut room = self.area().inset(GAP, GAP).cut_right(TOAST_WIDTH);
        for toast in toasts.iter_mut().take(MAX_TOASTS_SHOWN) {
            let age_s = now_s - *toast.shown_at_s.get_or_insert(now_s);
            let opacity = (age_s.min(toast.life_s() - age_s) / TOAST_FADE_S).min(1.0) as f32;
            let text_height =
                self.paragraph_height(TOAST_WIDTH - 40.0, &toast.text, BODY).min(6.0 * BODY.line_height());
            let card = room.cut_top(text_height + 24.0).offset(vec2(30.0 * (1.0 - opacity), 0.0));
            room.cut_top(8.0);
            self.faded(opacity, |canvas| {
                canvas.fill(card, style::SLATE);
                canvas.fill(Rect { w: 6.0, ..card }, toast.tone.colour());
                canvas.paragraph(card.inset(20.0, 12.0), &toast.text, BODY);
            });
        }
        self.toasts = toasts;
    }

    fn page_width(&self, rect: Rect) -> Rect {
        rect.centred((rect.w - 2.0 * PAGE_MARGIN).min(MAX_PAGE_WIDTH), rect.h)
    }
}
