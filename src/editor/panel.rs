//! The side panel, and what its rows are made with. `road_rows` and `place_rows` have the rows of each tab.

use macroquad::math::Rect;

use super::command::Command;
use super::form::Form;
use super::model::{Document, Road, Sheet};
use super::quantity::Quantity;
use crate::language::Text;
use crate::ui::style::{self, BODY, CAPTION};
use crate::ui::{Layout, Ui};

const ROW_HEIGHT: f32 = 39.0;

/// One frame of the panel.
pub(super) struct Panel<'a> {
    pub ui: &'a mut Ui,
    pub form: &'a mut Form,
    pub document: &'a mut Document,
    pub road: &'a Road,
    pub commands: &'a mut Vec<Command>,
    pub room: Rect,
}

impl Panel<'_> {
    pub fn number(&mut self, quantity: &Quantity, value: f64, edit: impl FnOnce(&mut Sheet, f64)) {
        let row = self.row();
        if let Some(value) = self.form.number(self.ui, row, quantity, value) {
            self.set(|sheet| edit(sheet, value));
        }
    }

    pub fn set(&mut self, edit: impl FnOnce(&mut Sheet)) {
        if self.form.is_dragging() { self.document.preview(edit) } else { self.document.change(edit) }
    }

    pub fn button(&mut self, rect: Rect, label: &Text, command: Command) {
        self.commands.extend(self.ui.button(rect, label).then_some(command));
    }

    pub fn heading(&mut self, text: &str) {
        let mut rect = self.room.cut_top(30.0).inset(16.0, 0.0);
        self.ui.text(rect.cut_bottom(24.0), text, CAPTION.colour(style::AMBER));
    }

    pub fn advise(&mut self, text: &str) {
        self.ui.paragraph(self.room.inset(16.0, 14.0), text, BODY.size(16.0).colour(style::MIST));
    }

    pub fn row(&mut self) -> Rect {
        self.room.cut_top(ROW_HEIGHT)
    }
}
