//! What surrounds the widgets: a page's title, its footer of hints, and toasts.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::style::{self, BODY, FOOTER_HEIGHT, GAP, INK, SMALL, TITLE, fade};
use super::{Canvas, Focus, Layout, Tone, Ui, table};
use crate::base::{Failure, describe, tell};
use crate::language::{Text, text};
use crate::store::MenuAction;

const MAX_PAGE_WIDTH: f32 = 1280.0;
const PAGE_MARGIN: f32 = 40.0;
const HEADER_HEIGHT: f32 = 104.0;

impl Canvas {
    /// Covers everything with a plain evening sky, for when there is no scene.
    pub fn dusk(&mut self) {
        let high = INK;
        let low = Color::from_hex(0x5a3442);
        self.gradient(self.area(), [high, style::SLATE, low, style::SLATE]);
    }
}

impl Ui {
    /// Dims the scene, draws the title, and returns the room below it: at least 960 by 552 units.
    pub fn page(&mut self, title: &str, subtitle: &str) -> Rect {
        let area = self.area();
        let dark = fade(INK, 0.9);
        let light = fade(INK, 0.42);
        self.gradient(area, [dark, light, light, dark]);
        self.header(title, subtitle)
    }

    /// As [`Self::page`], but it leaves the scene as it is.
    pub fn header(&mut self, title: &str, subtitle: &str) -> Rect {
        let area = self.area();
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

    /// The strip at the foot of a page, with a line of help. It comes after the widgets.
    /// Says whether the player asked to go back.
    pub fn footer(&mut self, help: &str) -> bool {
        let strip = self.area().cut_bottom(FOOTER_HEIGHT);
        self.fill(strip, INK);
        let mut room = self.page_width(strip).inset(6.0, 0.0);
        let [back, accept] =
            if self.pad_hints { [text!("pad-b"), text!("pad-a")] } else { [text!("key-escape"), text!("key-enter")] };
        let clicked = self.hint(&mut room, &back, &text!("hint-back"));
        if self.next_focus() != Focus::default() && self.focused_id() != table::ID {
            self.hint(&mut room, &accept, &text!("hint-select"));
        }
        if self.has_tabs {
            let key = if self.pad_hints { text!("pad-right-shoulder") } else { text!("key-tab") };
            self.hint(&mut room, &key, &text!("hint-page"));
        }
        self.one_or_two_lines(room, help, SMALL.size(16.0).right());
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

    pub fn toast(&mut self, tone: Tone, text: impl Into<Text>) {
        self.toasts.push(tone, text.into());
    }

    /// Shows and logs a problem that the game goes on from.
    pub fn warn(&mut self, problem: Text) {
        tell(format_args!("warning: {problem}"));
        self.toast(Tone::Bad, problem);
    }

    /// [`Self::warn`], with an error as the command line would print it.
    pub fn complain(&mut self, error: impl Into<Failure>) {
        self.warn(describe(error.into().as_ref()));
    }

    /// Of those that are shown or waiting.
    pub fn toast_ids(&self) -> impl Iterator<Item = &str> {
        self.toasts.ids()
    }

    /// Takes back a toast that is no longer true.
    pub fn withdraw_toast(&mut self, text: &str) {
        self.toasts.withdraw(text);
    }

    /// For this frame, keeps toasts off whatever lies below `y`.
    pub fn keep_toasts_above(&mut self, y: f32) {
        self.toast_floor = self.toast_floor.min(y);
    }

    fn page_width(&self, rect: Rect) -> Rect {
        rect.centred((rect.w - 2.0 * PAGE_MARGIN).min(MAX_PAGE_WIDTH), rect.h)
    }
}
