//! A column of setting rows, each with its help.

use std::ops::RangeInclusive;

use macroquad::math::Rect;

use crate::ui::style::{PANEL, ROW, SMALL};
use crate::ui::{Layout, Scroll, Ui};

pub(super) struct Form<'ui> {
    pub ui: &'ui mut Ui,
    room: Rect,
    /// That of the row with the focus.
    pub help: Option<&'static str>,
}

impl<'ui> Form<'ui> {
    pub fn new(ui: &'ui mut Ui, room: Rect) -> Self {
        Self { ui, room, help: None }
    }

    /// The room for the next widget.
    pub fn row(&mut self, help: &'static str) -> Rect {
        if self.ui.focus == self.ui.next_focus() {
            self.help = Some(help);
        }
        self.room.cut_top(ROW)
    }

    pub fn toggle(&mut self, label: &str, on: &mut bool, help: &'static str) -> bool {
        let rect = self.row(help);
        self.ui.toggle(rect, label, on)
    }

    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        label: &str,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> String,
        help: &'static str,
    ) {
        let rect = self.row(help);
        self.ui.choice(rect, label, value, options, name);
    }

    /// Among rising `options`.
    pub fn amount<T: Copy + PartialOrd>(
        &mut self,
        label: &str,
        value: &mut T,
        options: &[T],
        name: impl Fn(&T) -> String,
        help: &'static str,
    ) {
        let rect = self.row(help);
        self.ui.amount(rect, label, value, options, name);
    }

    /// A slider that shows a percentage.
    pub fn share(&mut self, label: &str, value: &mut f32, range: RangeInclusive<f32>, step: f32, help: &'static str) {
        let (rect, shown) = (self.row(help), format!("{:.0}%", *value * 100.0));
        self.ui.slider(rect, label, value, [*range.start(), *range.end()], step, &shown);
    }

    pub fn link(&mut self, label: &str, value: &str, help: &'static str) -> bool {
        let rect = self.row(help);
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
            self.help = self.help.or(form.help);
        });
    }
}
