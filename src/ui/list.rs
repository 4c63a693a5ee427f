//! A column of rows that scrolls, a whole row at a time, to follow the focus or the mouse.

use macroquad::math::Rect;

use super::{Focus, Layout, Ui, style};

pub(super) const BAR_WIDTH: f32 = 14.0;
const ROWS_PER_NOTCH: isize = 2;
/// Rows out of sight lie this far apart at the list's edge, which keeps them in order for the focus.
const PINNED_PITCH: f32 = 0.002;

/// What a list remembers between frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// In a table, a row that stays in sight at the foot until it is scrolled to.
    pub pinned_row: Option<usize>,
    pub(super) first_row: usize,
    followed: Option<Focus>,
}

impl Ui {
    /// Calls `row` for each of `count` rows, in sight or not, with its index and its rectangle.
    pub fn list(
        &mut self,
        mut rect: Rect,
        scroll: &mut Scroll,
        count: usize,
        row_height: f32,
        mut row: impl FnMut(&mut Self, usize, Rect),
    ) {
        let shown = ((rect.h + 0.5) / row_height).max(1.0) as usize;
        rect.h = shown as f32 * row_height;
        if count > shown {
            self.scroll_bar(&mut rect, scroll, count, shown);
        }
        let first_row = scroll.first_row.min(count.saturating_sub(shown));
        scroll.first_row = first_row;
        for index in 0..count {
            let place = index as f32 - first_row as f32;
            let first = self.next_focus();
            let opacity = self.opacity;
            let in_sight = (first_row..first_row + shown).contains(&index);
            self.opacity = if in_sight { opacity } else { 0.0 };
            row(self, index, Rect { y: rect.y + place * row_height, h: row_height, ..rect });
            self.opacity = opacity;
            if !in_sight {
                self.pin_since(first, if place < 0.0 { rect.y } else { rect.bottom() } + place * PINNED_PITCH);
            }
            if self.focus_is_since(first) && scroll.followed.replace(self.focus) != Some(self.focus) {
                scroll.first_row = first_row.clamp((index + 1).saturating_sub(shown), index);
            }
        }
    }

    fn scroll_bar(&mut self, rect: &mut Rect, scroll: &mut Scroll, count: usize, shown: usize) {
        if self.hovers(*rect) {
            scroll.first_row = scroll.first_row.saturating_add_signed(-ROWS_PER_NOTCH * self.wheel_steps() as isize);
        }
        let bar = rect.cut_right(BAR_WIDTH);
        self.fill(bar, style::PANEL);
        let bar = bar.inset(0.0, 3.0);
        if let Some(at) = self.drag_from(bar) {
            scroll.first_row = ((at.y - bar.y) / bar.h * count as f32 - shown as f32 / 2.0).round() as usize;
        }
        let groove = bar.centred(4.0, bar.h);
        let height = (groove.h * shown as f32 / count as f32).max(20.0);
        let share = (scroll.first_row as f32 / (count - shown) as f32).min(1.0);
        self.fill(groove, style::SLATE);
        self.fill(Rect { y: groove.y + (groove.h - height) * share, h: height, ..groove }, style::AMBER);
    }
}
