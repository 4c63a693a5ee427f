//! Notices that show for a few seconds at the lower right, whatever the screen.

use std::collections::VecDeque;

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::style::{self, BODY, GAP};
use super::{Canvas, Layout};
use crate::language::Text;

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
        match self {
            Self::Plain => style::CREAM,
            Self::Good => style::GREEN,
            Self::Warning => style::AMBER,
            Self::Bad => style::RED,
        }
    }
}

struct Toast {
    tone: Tone,
    text: Text,
    shown_at_s: Option<f64>,
}

impl Toast {
    /// Long enough to read.
    fn life_s(&self) -> f64 {
        (2.5 + self.text.len() as f64 * 0.05).min(12.0)
    }
}

#[derive(Default)]
pub(super) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn push(&mut self, tone: Tone, text: Text) {
        if self.0.iter().all(|toast| toast.text != text) {
            self.0.push_back(Toast { tone, text, shown_at_s: None });
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_TOASTS));
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|toast| *toast.text != *text);
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|toast| toast.text.id())
    }

    /// They stack upwards from `floor`.
    pub fn draw(&mut self, canvas: &mut Canvas, floor: f32, now_s: f64) {
        self.0.retain(|toast| toast.shown_at_s.is_none_or(|at_s| now_s - at_s < toast.life_s()));
        let mut room = Rect { h: floor, ..canvas.area() }.inset(GAP, GAP).cut_right(TOAST_WIDTH);
        for toast in self.0.iter_mut().take(MAX_TOASTS_SHOWN) {
            let age_s = now_s - *toast.shown_at_s.get_or_insert(now_s);
            let opacity = (age_s.min(toast.life_s() - age_s) / TOAST_FADE_S).min(1.0) as f32;
            let text_height =
                canvas.paragraph_height(TOAST_WIDTH - 40.0, &toast.text, BODY).min(6.0 * BODY.line_height());
            let card = room.cut_bottom(text_height + 24.0).offset(vec2(30.0 * (1.0 - opacity), 0.0));
            room.cut_bottom(8.0);
            canvas.faded(opacity, |canvas| {
                canvas.fill(card, style::SLATE);
                canvas.fill(Rect { w: 6.0, ..card }, toast.tone.colour());
                canvas.paragraph(card.inset(20.0, 12.0), &toast.text, BODY);
            });
        }
    }
}
