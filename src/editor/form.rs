//! Rows for numbers and text. A number is stepped with its arrows or the wheel, dragged sideways, or typed.

use data_encoding::HEXLOWER_PERMISSIVE;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use super::quantity::{DECIMALS, Quantity};
use crate::base::math::rounded;
use crate::input::Gesture;
use crate::language::{Text, text};
use crate::ui::style::{self, BODY, STRONG};
use crate::ui::{Layout, Response, Tone, Ui};

const LABEL_WIDTH: f32 = 124.0;
const ARROW_WIDTH: f32 = 26.0;
const DRAG_PER_STEP: f32 = 5.0;
const MAX_LETTERS: usize = 200;

struct Typing {
    /// The id of the row's label.
    row: String,
    text: String,
    /// Until the first key, the text is the old value, and typing replaces it.
    is_fresh: bool,
}

struct NumberDrag {
    /// The id of the row's label.
    row: String,
    from_x: f32,
    from_value: f64,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Form {
    typing: Option<Typing>,
    drag: Option<NumberDrag>,
    /// Typing that ended on this frame, until its row takes it.
    finished: Option<Typing>,
    /// Where the wheel last turned on this frame.
    wheel_at: Option<Vec2>,
}

impl Form {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some() || self.finished.is_some()
    }

    /// While a number is being dragged, its values are previews of one edit.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Call it before the rows. It takes the gestures that are typing, and leaves the rest.
    pub fn begin(&mut self, ui: &Ui, gestures: &mut Vec<Gesture>) {
        let turn = |gesture: &Gesture| match *gesture {
            Gesture::Wheel { at, .. } => Some(ui.point_at(at)),
            _ => None,
        };
        self.wheel_at = gestures.iter().rev().find_map(turn);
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
    pub fn text(&mut self, ui: &mut Ui, rect: Rect, label: &Text, value: &str) -> Option<String> {
        let (response, room) = labelled_row(ui, rect, label);
        let entered = self.entered(label);
        if !self.draw_typing(ui, room, label) {
            ui.excerpt(room, value, STRONG.colour(response.accent()).right());
            if response.pressed {
                self.start_typing(label, value.into());
            }
        }
        entered
    }

    /// As six hex digits. Returns a new value, which is `None` where the text was cleared.
    pub fn colour(&mut self, ui: &mut Ui, rect: Rect, label: &Text, given: Option<[u8; 3]>) -> Option<Option<[u8; 3]>> {
        let shown = given.map_or(String::new(), |rgb| format!("#{}", HEXLOWER_PERMISSIVE.encode(&rgb)));
        let typed = self.text(ui, rect, label, &shown);
        if let Some(rgb) = given.filter(|_| !self.is_typing()) {
            ui.slab(Rect::new(rect.center().x + 10.0, rect.y + 10.0, 36.0, rect.h - 20.0), style::paint(rgb));
        }
        let typed = typed?;
        let rgb = HEXLOWER_PERMISSIVE
            .decode(typed.trim_start_matches('#').as_bytes())
            .ok()
            .and_then(|bytes| bytes.try_into().ok());
        if rgb.is_none() && !typed.is_empty() {
            ui.toast(Tone::Warning, text!("editor-bad-colour", typed = &typed));
            return None;
        }
        Some(rgb)
    }

    /// With commas between. Returns the new list, once it is entered.
    pub fn list(&mut self, ui: &mut Ui, rect: Rect, label: &Text, items: &[String]) -> Option<Vec<String>> {
        let typed = self.text(ui, rect, label, &items.join(", "))?;
        Some(typed.split(',').map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect())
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
        let label = &(quantity.label)();
        let value = given.unwrap_or(usual);
        let (response, mut room) = labelled_row(ui, rect, label);
        if let Some(text) = self.entered(label) {
            return quantity.parse(&text).inspect_err(|advice| ui.toast(Tone::Warning, advice.clone())).ok();
        }
        if self.draw_typing(ui, room, label) {
            return None;
        }
        let arrows = [(room.cut_left(ARROW_WIDTH), -1), (room.cut_right(ARROW_WIDTH), 1)];
        let is_under_wheel = self.wheel_at.is_some_and(|at| rect.contains(at));
        let mut steps = ui.sideways(response) + if is_under_wheel { ui.wheel_steps() } else { 0 };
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
        let shown = rounded(value, DECIMALS);
        ui.text(room, &quantity.with_unit(&shown.to_string()), given.map_or(BODY, |_| STRONG).colour(ink).centre());
        if steps != 0 {
            return Some(Some(quantity.stepped(value, steps.into())));
        }
        match response.click {
            Some(click) => {
                self.drag =
                    Some(NumberDrag { row: label.id().into(), from_x: click.x, from_value: shown, has_moved: false })
            }
            None if response.pressed => self.start_typing(label, shown.to_string()),
            None => {}
        }
        self.follow_drag(ui.drag_from(rect), quantity).map(Some)
    }

    /// Returns a new value.
    pub fn number(&mut self, ui: &mut Ui, rect: Rect, quantity: &Quantity, value: f64) -> Option<f64> {
        self.optional(ui, rect, quantity, Some(value), value).flatten()
    }

    /// Call it after the rows. It ends any drag or typing whose row wasn't drawn.
    pub fn end(&mut self, ui: &Ui) {
        self.drag.take_if(|_| ui.drag_from(ui.area()).is_none());
        self.finished = None;
    }

    /// A press that ends without moving starts typing.
    fn follow_drag(&mut self, pointer: Option<Vec2>, quantity: &Quantity) -> Option<f64> {
        let label = &(quantity.label)();
        let drag = self.drag.as_mut().filter(|drag| drag.row == label.id())?;
        let Some(at) = pointer else {
            let text = (!drag.has_moved).then(|| drag.from_value.to_string())?;
            self.start_typing(label, text);
            return None;
        };
        let steps = ((at.x - drag.from_x) / DRAG_PER_STEP).trunc();
        drag.has_moved |= steps != 0.0;
        drag.has_moved.then(|| quantity.stepped(drag.from_value, steps.into()))
    }

    fn start_typing(&mut self, label: &Text, text: String) {
        self.typing = Some(Typing { row: label.id().into(), text, is_fresh: true });
    }

    fn entered(&mut self, label: &Text) -> Option<String> {
        let typing = self.finished.take_if(|typing| typing.row == label.id())?;
        (!typing.is_fresh).then(|| typing.text.trim().to_owned())
    }

    /// Says whether this row is being typed in.
    fn draw_typing(&self, ui: &mut Ui, room: Rect, label: &Text) -> bool {
        let Some(typing) = self.typing.as_ref().filter(|typing| typing.row == label.id()) else { return false };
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

/// Returns the room for the value.
fn labelled_row(ui: &mut Ui, rect: Rect, label: &Text) -> (Response, Rect) {
    let (response, mut room) = ui.row(rect, label);
    let caption = room.cut_left(LABEL_WIDTH.max(room.w * 0.44));
    ui.text(caption, label, BODY.colour(response.ink()));
    (response, room)
}
