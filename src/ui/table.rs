//! A table of figures under column headings, which scrolls as one widget.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::style::{self, CAPTION, STRONG};
use super::{Align, Layout, Scroll, Ui};
use crate::store::MenuAction;

/// Of a table that has the focus, which only scrolls it.
pub(super) const ID: &str = "table";
const ROW_HEIGHT: f32 = 30.0;
const COLUMN_GAP: f32 = 22.0;

#[derive(Clone, Debug)]
pub struct Column {
    heading: String,
    /// Columns stretch in proportion to fill the table.
    width: f32,
    align: Align,
}

impl Column {
    pub fn left(heading: &str, width: f32) -> Self {
        Self { heading: heading.into(), width, align: Align::Left }
    }

    pub fn right(heading: &str, width: f32) -> Self {
        Self { heading: heading.into(), width, align: Align::Right }
    }
}

#[derive(Clone, Debug)]
pub struct Cell(String, Color);

impl Cell {
    pub fn new(text: impl ToString, colour: Color) -> Self {
        Self(text.to_string(), colour)
    }
}

#[derive(Clone, Debug)]
pub struct TableRow {
    pub cells: Vec<Cell>,
    /// A car's, shown after the first cell.
    pub paint: Option<[u8; 3]>,
    pub stands_out: bool,
}

impl Ui {
    /// Asks `row` only for those in sight. A table that is too long takes the focus, and then Up and Down scroll it.
    pub fn table(
        &mut self,
        rect: Rect,
        scroll: &mut Scroll,
        columns: &[Column],
        count: usize,
        row: impl Fn(usize) -> TableRow,
    ) {
        self.panel(rect);
        let mut room = rect.inset(8.0, 6.0);
        let mut headings = room.cut_top(ROW_HEIGHT);
        let shown = ((room.h + 0.5) / ROW_HEIGHT) as usize;
        if count > shown {
            self.scroll_table(rect, scroll, count - shown);
            headings.cut_right(super::list::BAR_WIDTH);
        }
        for (column, cell) in columns.iter().zip(cells(headings, columns)) {
            self.text(cell, &column.heading, CAPTION.align(column.align));
        }
        let pinned_row = scroll.pinned_row.filter(|pinned| *pinned < count);
        let mut lines_drawn = 0;
        self.list(room, scroll, count, ROW_HEIGHT, |ui, index, line| {
            if ui.is_visible() {
                lines_drawn += 1;
                let pinned = pinned_row.filter(|pinned| lines_drawn == shown && *pinned > index);
                ui.table_row(line, columns, &row(pinned.unwrap_or(index)), index % 2 == 0);
                if pinned.is_some() {
                    ui.fill(Rect { h: 2.0, ..line }, style::MIST);
                }
            }
        });
    }

    fn scroll_table(&mut self, rect: Rect, scroll: &mut Scroll, last_first_row: usize) {
        const ROWS_PER_PRESS: usize = 3;
        if self.interact(rect, ID).focused {
            self.outline(rect, 2.0, style::CREAM);
            if scroll.first_row > 0 && self.take(MenuAction::Up) {
                scroll.first_row = scroll.first_row.saturating_sub(ROWS_PER_PRESS);
            } else if scroll.first_row < last_first_row && self.take(MenuAction::Down) {
                scroll.first_row += ROWS_PER_PRESS;
            }
        }
    }

    fn table_row(&mut self, line: Rect, columns: &[Column], row: &TableRow, is_banded: bool) {
        if row.stands_out {
            self.fill(line, style::fade(style::ORANGE, 0.38));
        } else if is_banded {
            self.fill(line, style::fade(style::SLATE, 0.7));
        }
        for (index, ((column, cell), Cell(text, colour))) in
            columns.iter().zip(cells(line, columns)).zip(&row.cells).enumerate()
        {
            self.text(cell, text, STRONG.size(16.0).colour(*colour).align(column.align));
            if let Some(paint) = row.paint.filter(|_| index == 0) {
                self.slab(Rect::new(cell.right() + 9.0, cell.y + 6.0, 6.0, cell.h - 12.0), style::legible_paint(paint));
            }
        }
    }
}

fn cells(line: Rect, columns: &[Column]) -> impl Iterator<Item = Rect> {
    let mut room = line.inset(12.0, 0.0);
    let stretch =
        (room.w - COLUMN_GAP * (columns.len() - 1) as f32) / columns.iter().map(|column| column.width).sum::<f32>();
    columns.iter().map(move |column| {
        let cell = room.cut_left(column.width * stretch);
        room.cut_left(COLUMN_GAP);
        cell
    })
}
