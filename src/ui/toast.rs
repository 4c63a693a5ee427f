//! Notices that show for a few seconds at the lower right, whatever the screen.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::style::{self, BODY, GAP};
use super::{Layout, Ui};
use crate::base::tell;

const TOAST_WIDTH: f32 = 460.0;
const MAX_TOASTS_SHOWN: usize = 3;
/// In a flood, such as from a folder of broken files, the oldest make way.
const MAX_TOASTS: usize = 12;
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

impl Ui {
    pub fn toast(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if self.toasts.iter().all(|toast| toast.text != text) {
            self.toasts.push_back(Toast { tone, text, shown_at_s: None });
        }
        self.toasts.drain(..self.toasts.len().saturating_sub(MAX_TOASTS));
    }

    /// Shows and logs a problem that the game goes on from.
    pub fn complain(&mut self, problem: impl ToString) {
        let problem = problem.to_string();
        tell(format_args!("warning: {problem}"));
        self.toast(Tone::Bad, problem);
    }

    /// Takes back a toast that is no longer true.
    pub fn withdraw_toast(&mut self, text: &str) {
        self.toasts.retain(|toast| toast.text != text);
    }

    /// For this frame, keeps toasts off whatever lies below `y`.
    pub fn keep_toasts_above(&mut self, y: f32) {
        self.toast_floor = self.toast_floor.min(y);
    }

    pub(super) fn draw_toasts(&mut self) {
        let (now_s, mut toasts) = (self.time_s, std::mem::take(&mut self.toasts));
        toasts.retain(|toast| toast.shown_at_s.is_none_or(|at_s| now_s - at_s < toast.life_s()));
        let mut room = Rect { h: self.toast_floor, ..self.area() }.inset(GAP, GAP).cut_right(TOAST_WIDTH);
        for toast in toasts.iter_mut().take(MAX_TOASTS_SHOWN) {
            let age_s = now_s - *toast.shown_at_s.get_or_insert(now_s);
            let opacity = (age_s.min(toast.life_s() - age_s) / TOAST_FADE_S).min(1.0) as f32;
            let text_height =
                self.paragraph_height(TOAST_WIDTH - 40.0, &toast.text, BODY).min(6.0 * BODY.line_height());
            let card = room.cut_bottom(text_height + 24.0).offset(vec2(30.0 * (1.0 - opacity), 0.0));
            room.cut_bottom(8.0);
            self.faded(opacity, |canvas| {
                canvas.fill(card, style::SLATE);
                canvas.fill(Rect { w: 6.0, ..card }, toast.tone.colour());
                canvas.paragraph(card.inset(20.0, 12.0), &toast.text, BODY);
            });
        }
        self.toasts = toasts;
    }
}
