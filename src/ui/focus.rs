//! Which widget has the focus, and how keys, pads and the mouse reach it.
//!
//! Widgets are known by the order in which they are drawn. A direction that the focused widget doesn't
//! take moves the focus to the nearest widget that way.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use macroquad::math::{Rect, Vec2};

use super::Canvas;
use super::editing::Typing;
use super::neighbour::{direction, neighbour};
use super::pointer::Pointer;
use super::style::FOOTER_HEIGHT;
use super::toast::Toasts;
use crate::base::math::ring;
use crate::language::Text;
use crate::store::MenuAction;

/// A held key repeats faster than slow frames can use it, so only this many presses wait.
const MAX_WAITING_PRESSES: usize = 8;

/// The focused widget, by its place in the order of drawing. Each screen keeps its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus(usize);

#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub focused: bool,
    /// By Accept or a click.
    pub pressed: bool,
    /// Where the mouse clicked it.
    pub click: Option<Vec2>,
}

pub struct Ui {
    canvas: Canvas,
    pub focus: Focus,
    /// Whether hints name a pad's buttons instead of keys.
    pub pad_hints: bool,
    /// Nothing moves for show.
    pub is_calm: bool,
    pub hud_scale: f32,
    pub(super) time_s: f64,
    pub(super) pointer: Pointer,
    pub(super) toasts: Toasts,
    /// Toasts stack upwards from here.
    pub(super) toast_floor: f32,
    /// The focus behind the dialog, while one is open.
    pub(super) behind_dialog: Option<Focus>,
    pub(super) dialog_drawn: bool,
    /// Widgets draw but don't answer, as behind a dialog.
    pub(super) inert: bool,
    /// Whether tabs have been drawn on this frame.
    pub(super) has_tabs: bool,
    pub(super) typing: Typing,
    steps_in_order: bool,
    waiting: VecDeque<MenuAction>,
    press: Option<MenuAction>,
    widgets: Vec<Rect>,
    focused_id: String,
    focused_since: (Focus, f64),
}

impl Deref for Ui {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for Ui {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}

impl Ui {
    /// Needs the window to be open.
    pub fn open() -> Self {
        Self {
            canvas: Canvas::new(),
            focus: Focus::default(),
            pad_hints: false,
            is_calm: false,
            hud_scale: 1.0,
            time_s: 0.0,
            pointer: Pointer::default(),
            toasts: Toasts::default(),
            toast_floor: 0.0,
            behind_dialog: None,
            dialog_drawn: false,
            inert: false,
            has_tabs: false,
            typing: Typing::default(),
            steps_in_order: false,
            waiting: VecDeque::new(),
            press: None,
            widgets: Vec::new(),
            focused_id: String::new(),
            focused_since: (Focus::default(), 0.0),
        }
    }

    /// Each frame handles one press, so that none is lost when frames are slow.
    pub fn begin(&mut self, presses: impl IntoIterator<Item = MenuAction>, elapsed_s: f64) {
        self.canvas.fit_window();
        self.canvas.spoilt.clear();
        self.waiting.extend(presses);
        self.waiting.truncate(MAX_WAITING_PRESSES);
        self.press = self.waiting.pop_front();
        self.pointer = self.pointer.next(&self.canvas);
        let Pointer { at, moved, clicked, held_from, .. } = self.pointer;
        // Settled before any widget is drawn, so that two are never lit on one frame.
        if clicked || (moved && held_from.is_none()) {
            self.focus.0 = self.widgets.iter().position(|widget| widget.contains(at)).unwrap_or(self.focus.0);
        }
        self.time_s += elapsed_s;
        self.toast_floor = self.area().bottom() - FOOTER_HEIGHT;
        self.steps_in_order = false;
        self.has_tabs = false;
        self.widgets.clear();
        self.focused_id.clear();
        self.inert = self.behind_dialog.is_some();
        self.dialog_drawn = false;
    }

    pub fn end(&mut self) {
        if !self.dialog_drawn && self.behind_dialog.is_some() {
            self.close_dialog();
        } else if !self.widgets.is_empty() && !self.inert {
            self.focus.0 = self.focus.0.min(self.widgets.len() - 1);
            if let Some(direction) = self.press.and_then(direction) {
                self.focus.0 = match self.steps_in_order && direction.y != 0.0 {
                    true => ring(self.focus.0, direction.y as isize, self.widgets.len()),
                    false => neighbour(&self.widgets, self.focus.0, direction),
                };
            }
        }
        self.toasts.draw(&mut self.canvas, self.toast_floor, self.time_s);
        self.canvas.flush();
    }

    /// Whether this frame's press is `action`. Only the first to ask gets it.
    pub fn take(&mut self, action: MenuAction) -> bool {
        !self.inert && self.press.take_if(|press| *press == action).is_some()
    }

    /// Forgets presses that were not meant for menus, such as those made while driving.
    pub fn discard_presses(&mut self) {
        self.waiting.clear();
        self.press = None;
    }

    /// For the rest of this frame, widgets are drawn but none has the focus or answers.
    pub fn ignore_input(&mut self) {
        self.discard_presses();
        self.inert = true;
    }

    /// Whether there has been a press, or the mouse has moved, on this frame.
    pub fn is_in_use(&self) -> bool {
        self.press.is_some() || self.pointer.moved || self.pointer.held_from.is_some()
    }

    /// For this frame, Up and Down go through the widgets in the order drawn, wherever they lie.
    /// It suits a row of widgets that each take Left and Right.
    pub fn step_through_in_order(&mut self) {
        self.steps_in_order = true;
    }

    /// Makes `rect` a widget, and leaves its drawing to the caller. Tests and help know it by `id`.
    pub fn interact(&mut self, rect: Rect, id: &str) -> Response {
        if self.inert {
            return Response::default();
        }
        let this = self.next_focus();
        self.widgets.push(rect);
        let click = self.click_in(rect);
        if click.is_some() {
            self.focus = this;
        }
        let focused = self.focus == this;
        if focused {
            id.clone_into(&mut self.focused_id);
            if self.focused_since.0 != this {
                self.focused_since = (this, self.time_s);
            }
        }
        Response { focused, pressed: click.is_some() || (focused && self.take(MenuAction::Accept)), click }
    }

    /// The focus that the next widget drawn answers to.
    pub fn next_focus(&self) -> Focus {
        Focus(self.widgets.len())
    }

    /// For a change of screen. Returns the old screen's focus.
    pub fn swap_focus(&mut self, focus: Focus) -> Focus {
        self.close_dialog();
        std::mem::replace(&mut self.focus, focus)
    }

    /// Moves the focus to a widget, counted from 0 in the order drawn.
    pub fn focus_on(&mut self, widget: usize) {
        self.focus = Focus(widget);
    }

    pub fn focused_id(&self) -> &str {
        &self.focused_id
    }

    /// The `help` of the focused widget's label, if that has any. Ask after the widgets are drawn.
    pub fn focused_help(&self) -> Option<String> {
        Text::help_for(&self.focused_id)
    }

    pub fn pointer(&self) -> Vec2 {
        self.pointer.at
    }

    /// Call it once a frame, with how far the mouse's wheel has turned away from the player.
    pub fn turn_wheel(&mut self, notches: f32) {
        self.pointer.turn_wheel(notches);
    }

    pub fn wheel_notches(&self) -> f32 {
        self.pointer.wheel_notches
    }

    /// For what moves a whole step at a time.
    pub fn wheel_steps(&self) -> i32 {
        self.pointer.wheel_steps
    }

    /// Takes this frame's click, if it fell in `rect`.
    pub fn click_in(&mut self, rect: Rect) -> Option<Vec2> {
        (self.hovers(rect) && std::mem::take(&mut self.pointer.clicked)).then_some(self.pointer.at)
    }

    /// Where the pointer is, while a press that began in `rect` is held.
    pub fn drag_from(&self, rect: Rect) -> Option<Vec2> {
        self.pointer.held_from.filter(|from| !self.inert && rect.contains(*from)).map(|_| self.pointer.at)
    }

    pub fn hovers(&self, rect: Rect) -> bool {
        !self.inert && self.is_visible() && rect.contains(self.pointer.at)
    }

    /// Wall time since the window opened, for animation.
    pub fn time_s(&self) -> f64 {
        self.time_s
    }

    /// As [`Self::time_s`], for what moves only for show. Absent where that should stand still.
    pub fn show_time_s(&self) -> Option<f64> {
        (!self.is_calm).then_some(self.time_s)
    }

    pub(super) fn focused_for_s(&self) -> f64 {
        self.time_s - self.focused_since.1
    }

    pub fn focus_is_since(&self, first: Focus) -> bool {
        !self.inert && (first.0..self.widgets.len()).contains(&self.focus.0)
    }

    /// Leaves the dialog's widgets as the only ones, and keeps the press that opened it from answering it.
    pub(super) fn open_dialog(&mut self) {
        if self.behind_dialog.is_none() {
            self.behind_dialog = Some(std::mem::take(&mut self.focus));
            self.press = None;
            self.pointer.clicked = false;
        }
        self.widgets.clear();
        self.inert = false;
        self.dialog_drawn = true;
    }

    pub(super) fn close_dialog(&mut self) {
        self.focus = self.behind_dialog.take().unwrap_or(self.focus);
        self.widgets.clear();
        // The click that led here must not drag a slider that now lies under it.
        self.pointer.held_from = None;
    }

    /// Pins the rows that are scrolled out of a list to its edge, so that they are reached only in order.
    pub(super) fn pin_since(&mut self, first: Focus, y: f32) {
        self.widgets[first.0..].iter_mut().for_each(|widget| (widget.y, widget.h) = (y, 0.0));
    }
}
