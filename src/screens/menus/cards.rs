//! What several menus share: cards, and the names of things.

use macroquad::math::Rect;

use crate::game::{Library, find};
use crate::language::{Text, text};
use crate::sim::car::Setup;
use crate::sim::physics::PhysicsLevel;
use crate::ui::style::{self, BODY, CAPTION, HEADING};
use crate::ui::{Canvas, Layout, Ui};

/// Of the column of choices at the left of a page.
pub(super) const LIST_WIDTH: f32 = 420.0;
pub(super) const CARD_PADDING: f32 = 22.0;

/// Draws a card with its name, a word at the right and its description, and returns the room below them.
pub(super) fn titled_card(canvas: &mut Canvas, rect: Rect, name: &str, tag: &str, description: &str) -> Rect {
    canvas.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    let mut heading = room.cut_top(34.0);
    canvas.text(heading.cut_right(170.0), tag, CAPTION.colour(style::AMBER).right());
    canvas.text(heading, name, HEADING);
    let two_lines = Rect { h: 2.0 * BODY.line_height(), ..room };
    room.cut_top(canvas.paragraph(two_lines, description, BODY.size(16.0).colour(style::MIST)));
    room
}

/// Fills a page that has nothing to list yet. The heading's `message` gives advice.
pub(super) fn empty_page(canvas: &mut Canvas, room: Rect, heading: &Text) {
    canvas.panel(room);
    let mut middle = room.centred(600.0, 130.0);
    canvas.text(middle.cut_top(50.0), heading, HEADING.centre());
    canvas.paragraph(middle, &heading.attribute("message"), BODY.colour(style::MIST).centre());
}

pub(super) fn physics_name(level: PhysicsLevel) -> Text {
    match level {
        PhysicsLevel::Standard => text!("physics-standard"),
        PhysicsLevel::Detailed => text!("physics-detailed"),
    }
}

/// The row that leads to the garage. Says whether it was pressed.
pub(super) fn garage_link(ui: &mut Ui, rect: Rect, setup: Setup) -> bool {
    let state = if setup == Setup::default() { text!("garage-untouched") } else { text!("garage-changed") };
    ui.link(rect, &text!("garage"), &state).pressed
}

pub(super) fn track_name(library: &Library, id: &str) -> String {
    find(&library.tracks, id).map_or_else(|| text!("track-missing", id = id).into(), |item| item.spec.name.clone())
}
