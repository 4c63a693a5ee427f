//! The screens from which a player chooses what to do.

mod cars;
mod championships;
mod conditions;
mod import;
mod mods;
mod podium;
mod race_setup;
mod records;
mod replays;
mod season;
mod title;
mod tracks;

pub(super) use import::{ImportScreen, Wanted};
pub(super) use title::Title;

use macroquad::math::Rect;

use crate::ui::style::{self, BODY, CAPTION, HEADING};
use crate::ui::{Canvas, Layout};

/// Of the column of choices at the left of a page.
const LIST_WIDTH: f32 = 420.0;
const CARD_PADDING: f32 = 22.0;

/// Draws a card with its name, a word at the right and its description, and returns the room below them.
fn titled_card(canvas: &mut Canvas, rect: Rect, name: &str, tag: &str, description: &str) -> Rect {
    canvas.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    let mut heading = room.cut_top(34.0);
    canvas.text(heading.cut_right(170.0), tag, CAPTION.colour(style::AMBER).right());
    canvas.text(heading, name, HEADING);
    let two_lines = Rect { h: 2.0 * BODY.line_height(), ..room };
    room.cut_top(canvas.paragraph(two_lines, description, BODY.size(16.0).colour(style::MIST)));
    room
}

/// Fills a page that has nothing to list yet.
fn empty_page(canvas: &mut Canvas, room: Rect, heading: &str, advice: &str) {
    canvas.panel(room);
    let mut middle = room.centred(600.0, 130.0);
    canvas.text(middle.cut_top(50.0), heading, HEADING.centre());
    canvas.paragraph(middle, advice, BODY.colour(style::MIST).centre());
}

/// Robots' skill as a player would put it.
fn difficulty(skill: f64) -> &'static str {
    match skill {
        ..15.0 => "Newcomer",
        ..35.0 => "Easy",
        ..55.0 => "Club",
        ..75.0 => "Skilled",
        ..95.0 => "Expert",
        _ => "The limit",
    }
}
