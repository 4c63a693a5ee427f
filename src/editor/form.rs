//! Rows for numbers and text. A number is stepped with its arrows or the wheel, dragged sideways, or typed.

use std::ops::RangeInclusive;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use crate::base::math::rounded;
use crate::input::Gesture;
use crate::ui::style::{self, BODY, STRONG};
use crate::ui::{Layout, Response, Tone, Ui};

const LABEL_WIDTH: f32 = 124.0;
const ARROW_WIDTH: f32 = 26.0;
const DRAG_PER_STEP: f32 = 5.0;
const MAX_LETTERS: usize = 200;

pub(super) struct Quantity {
    pub label: &'static str,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    /// With any space before it.
    pub unit: &'static str,
}

struct Typing {
    label: &'static str,
    text: String,
    /// Until the first key, the text is the old value, and typing replaces it.
    is_fresh: bool,
}

struct Scrub {
    label: &'static str,
    from_x: f32,
    from_value: f64,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Form {
    typing: Option<Typing>,
    scrub: Option<Scrub>,
    /// Typing that ended on this frame, until its row takes it.
    finished: Option<Typing>,
    /// Where the wheel turned on this frame, and how far.
    rolls: Vec<(Vec2, f32)>,
}

impl Form {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some() || self.finished.is_some()
    }

    /// While it is, each value is a preview of one edit.
    pub fn is_scrubbing(&self) -> bool {
        self.scrub.is_some()
    }

    /// Call it before the rows. It takes the gestures that are typing, and leaves the rest.
    pub fn begin(&mut self, ui: &Ui, gestures: &mut Vec<Gesture>) {
        let roll = |gesture: &Gesture| match *gesture {
            Gesture::Wheel { notches, at } => Some((ui.point_at(at), notches)),
            _ => None,
        };
        self.rolls = gestures.iter().filter_map(roll).collect();
        gestures.retain(|gesture| {
            let Some(typing) = &mut self.typing else { return true };
            match *gesture {
                Gesture::Type(letter) => {
                    typing.edit(|text| text.extend((text.chars().count() < MAX_LETTERS).then_some(letter)))
                }
                Gesture::Key { code: KeyCode::Backspace | KeyCode::Delete, .. } => typing.edit(|text| _ = text.pop()),
                Gesture::Key { code: KeyCode::Right | KeyCode::End, .. } => typing.is_fresh = false,
                Gesture::Key { code: KeyCode::Escape, .. } => self.typing = None,
                Gesture::Key { code: KeyCode::Enter | KeyCode::KpEnter | KeyCode::Tab, .. } | Gesture::Press { .. } => {
                    self.finished = self.typing.take();
                }
                Gesture::Key { code: KeyCode::S, command: true, .. } => {
                    self.finished = self.typing.take();
                    return true;
                }
                _ => {}
            }
            false
        });
    }

    /// Returns the new text, once it is entered.
    pub fn text(&mut self, ui: &mut Ui, rect: Rect, label: &'static str, value: &str) -> Option<String> {
        let (response, room) = labelled_row(ui, rect, label);
        let entered = self.entered(label);
        if !self.draw_typing(ui, room, label) {
            ui.text(room, value, STRONG.colour(response.accent()).right());
            if response.pressed {
                self.start_typing(label, value.into());
            }
        }
        entered
    }

    /// Shows `usual` where no value is `given`. Returns a new value, which is `None` where the text was cleared.
    pub fn optional(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        quantity: &Quantity,
        given: Option<f64>,
        usual: f64,
    ) -> Option<Option<f64>> {
        let (label, value) = (quantity.label, given.unwrap_or(usual));
        let (response, mut room) = labelled_row(ui, rect, label);
        if let Some(text) = self.entered(label) {
            return quantity.parse(&text).inspect_err(|advice| ui.toast(Tone::Warning, advice)).ok();
        }
        if self.draw_typing(ui, room, label) {
            return None;
        }
        let arrows = [(room.cut_left(ARROW_WIDTH), -1), (room.cut_right(ARROW_WIDTH), 1)];
        let notches: f32 = self.rolls.iter().filter(|(at, _)| rect.contains(*at)).map(|(_, notches)| notches).sum();
        let mut steps = ui.sideways(response) + notches.round() as i32;
        for (arrow, way) in arrows {
            let colour = if response.focused { style::ORANGE } else { style::STEEL };
            ui.arrow(arrow.center(), Vec2::X * way as f32, 7.0, colour);
            steps += way * i32::from(response.click.is_some_and(|click| arrow.inset(-4.0, -4.0).contains(click)));
        }
        let ink = match (given, response.focused) {
            (Some(_), _) => response.accent(),
            (None, true) => style::STEEL,
            (None, false) => style::MIST,
        };
        let shown = rounded(value, 2) + 0.0;
        ui.text(room, &format!("{shown}{}", quantity.unit), given.map_or(BODY, |_| STRONG).colour(ink).centre());
        if steps != 0 {
            return Some(Some(quantity.stepped(value, steps.into())));
        }
        match response.click {
            Some(click) => self.scrub = Some(Scrub { label, from_x: click.x, from_value: shown, has_moved: false }),
            None if response.pressed => self.start_typing(label, shown.to_string()),
            None => {}
        }
        self.follow_scrub(ui.drag_from(rect), quantity).map(Some)
    }

    /// Returns a new value.
    pub fn number(&mut self, ui: &mut Ui, rect: Rect, quantity: &Quantity, value: f64) -> Option<f64> {
        self.optional(ui, rect, quantity, Some(value), value).flatten()
    }

    /// Call it after the rows, as one of them may have gone from under the mouse.
    pub fn end(&mut self, ui: &Ui) {
        self.scrub.take_if(|_| ui.drag_from(ui.area()).is_none());
        self.finished = None;
    }

    /// A press that ends without moving starts typing.
    fn follow_scrub(&mut self, pointer: Option<Vec2>, quantity: &Quantity) -> Option<f64> {
        let scrub = self.scrub.as_mut().filter(|scrub| scrub.label == quantity.label)?;
        let Some(at) = pointer else {
            let text = (!scrub.has_moved).then(|| scrub.from_value.to_string())?;
            self.start_typing(quantity.label, text);
            return None;
        };
        let steps = ((at.x - scrub.from_x) / DRAG_PER_STEP).trunc();
        scrub.has_moved |= steps != 0.0;
        scrub.has_moved.then(|| quantity.stepped(scrub.from_value, steps.into()))
    }

    fn start_typing(&mut self, label: &'static str, text: String) {
        self.typing = Some(Typing { label, text, is_fresh: true });
    }

    fn entered(&mut self, label: &str) -> Option<String> {
        let typing = self.finished.take_if(|typing| typing.label == label)?;
        (!typing.is_fresh).then(|| typing.text.trim().to_owned())
    }

    /// Says whether this row is being typed in.
    fn draw_typing(&self, ui: &mut Ui, room: Rect, label: &str) -> bool {
        let Some(typing) = self.typing.as_ref().filter(|typing| typing.label == label) else { return false };
        let field = room.inset(-4.0, 3.0);
        ui.fill(field, style::INK);
        ui.outline(field, 1.5, style::ORANGE);
        let room = field.inset(8.0, 0.0);
        let mut tails = typing.text.char_indices().map(|(index, _)| &typing.text[index..]);
        let tail = tails.find(|tail| ui.text_width(tail, STRONG) < room.w - 4.0).unwrap_or("");
        let written = Rect { w: ui.text_width(tail, STRONG), ..room.inset(0.0, 4.0) };
        if typing.is_fresh {
            ui.fill(written, style::STEEL);
        }
        ui.text(room, tail, STRONG);
        if ui.time_s().fract() < 0.6 {
            ui.fill(Rect { x: written.right() + 1.0, w: 2.0, ..written }, style::AMBER);
        }
        true
    }
}

impl Typing {
    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if std::mem::take(&mut self.is_fresh) {
            self.text.clear();
        }
        change(&mut self.text);
    }
}

impl Quantity {
    fn stepped(&self, value: f64, steps: f64) -> f64 {
        rounded(((value / self.step).round() + steps) * self.step, 2).clamp(*self.range.start(), *self.range.end())
    }

    /// The error is advice for the player.
    fn parse(&self, text: &str) -> Result<Option<f64>, String> {
        match text.trim_end_matches(self.unit.trim()).trim().parse() {
            Ok(value) if self.range.contains(&value) => Ok(Some(value)),
            _ if text.is_empty() => Ok(None),
            _ => {
                let (label, low, high) = (self.label, self.range.start(), self.range.end());
                Err(format!("{label} takes a number from {low} to {high}, with a dot for decimals, not \"{text}\"."))
            }
        }
    }
}

/// Returns the room for the value.
fn labelled_row(ui: &mut Ui, rect: Rect, label: &str) -> (Response, Rect) {
    let (response, mut room) = ui.row(rect, label);
    let caption = room.cut_left(LABEL_WIDTH.max(room.w * 0.44));
    ui.text(caption, label, BODY.colour(response.ink()));
    (response, room)
}
