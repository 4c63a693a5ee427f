//! Buttons, option rows, sliders and tabs. Each fills one row of [`style::ROW`], and keeps its own margin.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::style::{self, AMBER, BODY, BUTTON, CREAM, INK, ORANGE, SLATE, STEEL, STRONG};
use super::{Layout, Response, TextStyle, Ui};
use crate::language::{Text, text};
use crate::store::MenuAction;

const NARROW_TAB: f32 = 80.0;
const LOCK_WIDTH: f32 = 22.0;
const MARGIN: f32 = 3.0;
const PADDING: f32 = 28.0;
const ARROW_WIDTH: f32 = 26.0;
/// The stripes of a newly focused row slide in over this long.
const HIGHLIGHT_S: f64 = 0.12;
/// The share of a row that its value takes.
const VALUE_SHARE: f32 = 0.56;

impl Response {
    /// The colour of text on this widget.
    pub fn ink(&self) -> Color {
        if self.focused { INK } else { CREAM }
    }

    /// The colour of its value or detail.
    pub fn accent(&self) -> Color {
        if self.focused { INK } else { AMBER }
    }
}

impl Ui {
    /// A focusable bar with nothing on it, for rows of any design. Returns the room for its contents.
    pub fn row(&mut self, rect: Rect, label: &Text) -> (Response, Rect) {
        self.bar(rect, label, SLATE)
    }

    pub fn button(&mut self, rect: Rect, label: &Text) -> bool {
        let (response, inside) = self.row(rect, label);
        self.text(inside, label, BUTTON.colour(response.ink()));
        response.pressed
    }

    /// The one button that a screen is for.
    pub fn primary_button(&mut self, rect: Rect, label: &Text) -> bool {
        let (response, mut inside) = self.bar(rect, label, ORANGE);
        let arrows = inside.cut_right(28.0);
        let nudge = if response.focused && !self.is_calm { 2.0 * (self.time_s * 6.0).sin() as f32 } else { 0.0 };
        for x in [arrows.x + 10.0, arrows.x + 23.0] {
            self.arrow(vec2(x + nudge, arrows.center().y), Vec2::X, 8.0, if response.focused { ORANGE } else { INK });
        }
        self.text(inside, label, BUTTON.size(22.0).colour(INK));
        response.pressed
    }

    /// A label and a value, which opens something when pressed.
    pub fn link(&mut self, rect: Rect, label: &Text, value: &str) -> Response {
        let (response, room) = self.labelled_row(rect, label);
        self.text(room, value, STRONG.colour(response.accent()).right());
        response
    }

    /// A value between two arrows. Returns -1 or 1 when it is stepped, and otherwise 0.
    pub fn stepper(&mut self, rect: Rect, label: &Text, value: &str) -> i32 {
        let (response, room) = self.labelled_row(rect, label);
        let less = self.stepped_value(room, value, response);
        match response.click {
            Some(click) if less.contains(click) => -1,
            _ if response.pressed => 1,
            _ => self.sideways(response),
        }
    }

    /// A [`Self::stepper`] that opens something when pressed between its arrows. Also returns whether it was.
    pub fn picker(&mut self, rect: Rect, label: &Text, value: &str) -> (i32, bool) {
        let (response, room) = self.labelled_row(rect, label);
        let less = self.stepped_value(room, value, response);
        match response.click {
            Some(click) if less.contains(click) => (-1, false),
            Some(click) if click.x > room.right() - ARROW_WIDTH => (1, false),
            _ => (self.sideways(response), response.pressed),
        }
    }

    /// Steps `value` round `options`, and says whether it changed.
    pub fn choice<T: Clone + PartialEq, Name: AsRef<str>>(
        &mut self,
        rect: Rect,
        label: &Text,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> Name,
    ) -> bool {
        let step = self.stepper(rect, label, name(value).as_ref());
        if step == 0 || options.is_empty() {
            return false;
        }
        let next = options.iter().position(|option| option == value).map_or(0, |index| index as i32 + step);
        *value = options[next.rem_euclid(options.len() as i32) as usize].clone();
        true
    }

    /// A [`Self::choice`] among rising `options`, which stops at their ends.
    pub fn amount<T: Copy + PartialOrd, Name: AsRef<str>>(
        &mut self,
        rect: Rect,
        label: &Text,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> Name,
    ) -> bool {
        let step = self.stepper(rect, label, name(value).as_ref());
        next_amount(options, *value, step).map(|next| *value = next).is_some()
    }

    /// Says whether it changed.
    pub fn toggle(&mut self, rect: Rect, label: &Text, on: &mut bool) -> bool {
        let (response, mut inside) = self.row(rect, label);
        let changed = response.pressed || self.sideways(response) != 0;
        *on ^= changed;
        let mut switch = inside.cut_right(48.0).centred(48.0, 18.0);
        self.slab(switch, if *on { ORANGE } else { STEEL });
        let knob = if *on { switch.cut_right(22.0) } else { switch.cut_left(22.0) };
        self.slab(knob.inset(3.0, 3.0), if *on { CREAM } else { style::MIST });
        let state = if *on { text!("on") } else { text!("off") };
        let state_room = inside.cut_right(self.text_width(&state, STRONG).max(28.0) + 20.0).inset(10.0, 0.0);
        self.text(state_room, &state, STRONG.colour(response.accent()).right());
        self.text(inside, label, BODY.colour(response.ink()));
        changed
    }

    /// Moves `value` within `[low, high]` by whole steps, and says whether it changed. `shown` is its text.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: &Text,
        value: &mut f32,
        range: [f32; 2],
        step: f32,
        shown: &str,
    ) -> bool {
        let [low, high] = range;
        let before = *value;
        let (response, mut room) = self.labelled_row(rect, label);
        self.text(room.cut_right(64.0), shown, STRONG.colour(response.accent()).right());
        let groove = room.inset(8.0, 0.0);
        let dragged = self.drag_from(room).map(|at| low + (high - low) * (at.x - groove.x) / groove.w);
        let stepped = Some(self.sideways(response)).filter(|way| *way != 0).map(|way| before + way as f32 * step);
        if let Some(wanted) = dragged.or(stepped) {
            // Dividing by the inverse gives 0.35 where multiplying by the step gives 0.35000002.
            *value = ((wanted / step).round() / step.recip()).clamp(low, high);
        }
        let share = ((*value - low) / (high - low)).clamp(0.0, 1.0);
        self.meter(groove.centred(groove.w, 6.0), share, ORANGE);
        self.slab(Rect::new(groove.x + groove.w * share - 4.0, groove.center().y - 10.0, 8.0, 20.0), response.ink());
        *value != before
    }

    /// A strip of tabs, and whether `current` changed. The tab keys work wherever the focus is.
    pub fn tabs(&mut self, rect: Rect, names: &[Text], current: &mut usize) -> bool {
        self.tabs_with_locks(rect, names, names.len(), current)
    }

    /// All but the first `open` tabs bear a padlock. They can still be looked at.
    pub fn tabs_with_locks(&mut self, rect: Rect, names: &[Text], open: usize, current: &mut usize) -> bool {
        let before = *current;
        self.has_tabs = true;
        self.back(rect);
        let response = self.interact(rect, names[before].id());
        let step = self.sideways(response) + i32::from(self.take(MenuAction::NextTab))
            - i32::from(self.take(MenuAction::PreviousTab));
        *current = (before as i32 + step).rem_euclid(names.len() as i32) as usize;
        let (rects, lettering) = self.lay_out_tabs(rect.inset(6.0, MARGIN), names);
        let tab = |index: usize| rects[index];
        if let Some(click) = response.click {
            *current = (0..names.len()).find(|index| click.x < tab(*index).right()).unwrap_or(before);
        }
        for (index, name) in names.iter().enumerate() {
            let (fill, ink) = match (index == *current, response.focused) {
                (true, true) => (CREAM, INK),
                (true, false) => (AMBER, INK),
                (false, _) => (style::fade(SLATE, 0.6), style::MIST),
            };
            self.slab(tab(index), fill);
            let mut room = tab(index).inset(2.0, 0.0);
            if index >= open {
                room = room.centred(room.w.min(self.text_width(name, lettering) + LOCK_WIDTH + 2.0), room.h);
                self.padlock(room.cut_left(LOCK_WIDTH).center(), 6.0, ink);
            }
            self.text(room, name, lettering.colour(ink).centre());
        }
        *current != before
    }

    /// Each tab is as wide as its name, and has an equal share of the room that is left.
    fn lay_out_tabs(&self, mut strip: Rect, names: &[Text]) -> (Vec<Rect>, TextStyle) {
        const GAP: f32 = 4.0;
        let count = names.len() as f32;
        let room = strip.w - GAP * (count - 1.0);
        let lettering = BUTTON.size(if room / count < NARROW_TAB { 14.0 } else { 17.0 });
        let widths: Vec<f32> = names.iter().map(|name| self.text_width(name, lettering)).collect();
        let total: f32 = widths.iter().sum();
        let tabs = widths.iter().map(|width| {
            let tab = strip.cut_left(width * (room / total).min(1.0) + (room - total).max(0.0) / count);
            strip.cut_left(GAP);
            tab
        });
        (tabs.collect(), lettering)
    }

    /// Takes Left or Right for a focused widget, as -1 or 1.
    pub fn sideways(&mut self, response: Response) -> i32 {
        if response.focused {
            i32::from(self.take(MenuAction::Right)) - i32::from(self.take(MenuAction::Left))
        } else {
            0
        }
    }

    fn bar(&mut self, rect: Rect, label: &Text, rest: Color) -> (Response, Rect) {
        let response = self.interact(rect, label.id());
        let bar = rect.inset(6.0, MARGIN);
        self.back(rect);
        self.slab(bar, if response.focused { CREAM } else { rest });
        if response.focused {
            let arrived = if self.is_calm { 1.0 } else { (self.focused_for_s() / HIGHLIGHT_S).min(1.0) as f32 };
            self.stripes(Rect { w: 14.0 + 12.0 * (1.0 - arrived).powi(2), ..bar });
        }
        (response, Rect { x: bar.x + PADDING, w: bar.w - PADDING - 18.0, ..bar })
    }

    /// Rows that touch make one sheet, so that the scene doesn't flicker between them.
    fn back(&mut self, rect: Rect) {
        self.fill(rect, style::PANEL);
    }

    /// Returns the room for the value.
    fn labelled_row(&mut self, rect: Rect, label: &Text) -> (Response, Rect) {
        let (response, mut inside) = self.row(rect, label);
        let spare = inside.w - self.text_width(label, BODY) - 8.0;
        let room = inside.cut_right(spare.clamp(inside.w * 0.4, inside.w * VALUE_SHARE));
        self.text(inside, label, BODY.colour(response.ink()));
        (response, room)
    }

    /// Returns where a click means "less".
    fn stepped_value(&mut self, mut room: Rect, value: &str, response: Response) -> Rect {
        let less = room.cut_left(ARROW_WIDTH);
        let more = room.cut_right(ARROW_WIDTH);
        let colour = if response.focused { ORANGE } else { STEEL };
        self.arrow(less.center(), Vec2::NEG_X, 7.0, colour);
        self.arrow(more.center(), Vec2::X, 7.0, colour);
        self.text(room, value, STRONG.colour(response.accent()).centre());
        less.inset(-10.0, -MARGIN)
    }
}

/// A value between two of `rising`, as a file may give, steps to either.
fn next_amount<T: Copy + PartialOrd>(rising: &[T], value: T, step: i32) -> Option<T> {
    match step {
        ..0 => rising.iter().copied().rfind(|option| *option < value),
        0 => None,
        1.. => rising.iter().copied().find(|option| *option > value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_steps_to_its_neighbours_and_stops_at_the_ends() {
        let both_ways = |value| [-1, 1].map(|step| next_amount(&[30, 60, 90], value, step));
        assert_eq!(both_ways(75), [Some(60), Some(90)]);
        assert_eq!(both_ways(30), [None, Some(60)]);
        assert_eq!(both_ways(90), [Some(60), None]);
    }
}
