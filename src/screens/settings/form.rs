//! A column of setting rows.

use std::ops::RangeInclusive;

use macroquad::math::Rect;

use crate::language::Text;
use crate::ui::style::{PANEL, ROW, SMALL};
use crate::ui::{Field, Layout, Scroll, Ui};

pub(super) struct Form<'ui> {
    pub ui: &'ui mut Ui,
    room: Rect,
    /// The label of the row with the focus.
    pub focused: Option<Text>,
}

impl<'ui> Form<'ui> {
    pub fn new(ui: &'ui mut Ui, room: Rect) -> Self {
        Self { ui, room, focused: None }
    }

    /// The room for the next widget.
    fn row(&mut self, label: &Text) -> Rect {
        if self.ui.focus == self.ui.next_focus() {
            self.focused = Some(label.clone());
        }
        self.room.cut_top(ROW)
    }

    pub fn button(&mut self, label: &Text) -> bool {
        let rect = self.row(label);
        self.ui.button(rect, label)
    }

    pub fn toggle(&mut self, label: &Text, on: &mut bool) -> bool {
        let rect = self.row(label);
        self.ui.toggle(rect, label, on)
    }

    pub fn choice<T: Clone + PartialEq, Name: AsRef<str>>(
        &mut self,
        label: &Text,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> Name,
    ) {
        let rect = self.row(label);
        self.ui.choice(rect, label, value, options, name);
    }

    /// Among rising `options`.
    pub fn amount<T: Copy + PartialOrd, Name: AsRef<str>>(
        &mut self,
        label: &Text,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> Name,
    ) {
        let rect = self.row(label);
        self.ui.amount(rect, label, value, options, name);
    }

    /// A slider that shows a percentage.
    pub fn share(&mut self, label: &Text, value: &mut f32, range: RangeInclusive<f32>, step: f32) {
        let rect = self.row(label);
        let shown = format!("{:.0}%", *value * 100.0);
        self.ui.slider(rect, label, value, [*range.start(), *range.end()], step, &shown);
    }

    /// Says whether it was entered.
    pub fn field(&mut self, label: &Text, max_letters: usize, value: &mut String) -> bool {
        let rect = self.row(label);
        self.ui.field(rect, Field::new(label, max_letters), value)
    }

    pub fn link(&mut self, label: &Text, value: &str) -> bool {
        let rect = self.row(label);
        self.ui.link(rect, label, value).pressed
    }

    pub fn note(&mut self, text: &str) {
        let row = self.room.cut_top(ROW);
        self.ui.fill(row, PANEL);
        self.ui.text(row.inset(34.0, 0.0), text, SMALL.size(16.0));
    }

    /// Fills the rest of the column with rows that scroll. `row` adds one each time that it is called.
    pub fn list(&mut self, scroll: &mut Scroll, count: usize, mut row: impl FnMut(&mut Form, usize)) {
        self.ui.list(self.room, scroll, count, ROW, |ui, index, rect| {
            let mut form = Form::new(ui, rect);
            row(&mut form, index);
            self.focused = self.focused.take().or(form.focused);
        });
    }
}
