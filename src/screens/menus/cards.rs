//! What several menus share: cards, and the names of things.

use std::path::Path;

use macroquad::math::Rect;

use crate::game::{Library, Profile, Round, Series, find, fresh_seed};
use crate::language::{Text, text, translate_content};
use crate::screens::route::{Go, ToLoad};
use crate::sim::car::Setup;
use crate::sim::physics::PhysicsLevel;
use crate::store;
use crate::store::Settings;
use crate::ui::style::{self, BODY, CAPTION, HEADING, SMALL};
use crate::ui::{Canvas, Layout, Ui};

/// Of the column of choices at the left of a page.
pub(super) const LIST_WIDTH: f32 = 420.0;
pub(super) const CARD_PADDING: f32 = 22.0;
/// In less room than this, a description may take four lines.
const NARROW_CARD: f32 = 420.0;

/// Draws a card with its name, a word at the right and its description, and returns the room below them.
pub(super) fn titled_card(canvas: &mut Canvas, rect: Rect, name: &str, tag: &str, description: &str) -> Rect {
    canvas.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    let mut heading = room.cut_top(34.0);
    canvas.text(
        heading.cut_right((canvas.text_width(tag, CAPTION) + 8.0).min(170.0)),
        tag,
        CAPTION.colour(style::AMBER).right(),
    );
    canvas.text(heading, name, HEADING);
    let lines = if room.w < NARROW_CARD { 4.0 } else { 2.0 };
    let words = Rect { h: lines * BODY.line_height(), ..room };
    room.cut_top(canvas.paragraph(words, &translate_content(description), BODY.size(16.0).colour(style::MIST)));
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

pub(super) fn open_save(ui: &mut Ui, path: &Path) -> Go {
    let saved = store::load(path).map_err(|problem| ui.complain(problem));
    saved.map_or(Go::Stay, |saved| Go::Push(ToLoad::SavedRace(saved).route()))
}

/// Loads the round that a series has next.
pub(super) fn start_round(
    ui: &mut Ui,
    series: &Series,
    profile: &Profile,
    library: &Library,
    settings: &Settings,
) -> Option<Go> {
    let (request, warnings) = series.next_round(profile, library, profile.assists(settings), fresh_seed())?;
    warnings.into_iter().for_each(|warning| ui.warn(warning));
    Some(Go::Push(ToLoad::Race(request).route()))
}

pub(super) fn track_name(library: &Library, id: &str) -> String {
    find(&library.tracks, id).map_or_else(|| text!("track-missing", id = id).into(), |item| item.spec.name.clone())
}

/// As many as two lines hold, each with its name.
pub(super) fn draw_round_maps(ui: &mut Ui, mut room: Rect, rounds: &[Round], library: &Library) {
    const MAPS_ACROSS: usize = 4;
    let rounds = &rounds[..rounds.len().min(2 * MAPS_ACROSS)];
    let lines = rounds.len().div_ceil(MAPS_ACROSS);
    let height = room.h / lines as f32;
    let across = rounds.len().div_ceil(lines);
    for line in rounds.chunks(across) {
        let strip = room.cut_top(height);
        for (index, round) in line.iter().enumerate() {
            let cell = strip.column(index, across, 8.0);
            let mut cell = cell.centred(cell.w, cell.h.min(cell.w.max(150.0)));
            ui.one_or_two_lines(cell.cut_bottom(36.0), &track_name(library, &round.track), SMALL.centre());
            let track = find(&library.tracks, &round.track).map(|item| &item.spec);
            if let Some(facts) = track.and_then(|track| library.facts(track, false)) {
                ui.track_thumbnail(&facts.outline, cell.inset(10.0, 6.0), style::CREAM);
            }
        }
    }
}
