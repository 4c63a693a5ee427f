//! The workshop: what the player has added, what is wrong with any of it, and how to add more.

use macroquad::math::Rect;

use super::import::{self, ImportScreen};
use super::{CARD_PADDING, LIST_WIDTH};
use crate::app::editor::EditorScreen;
use crate::app::{App, Go, Screen};
use crate::content::{Content, Listing};
use crate::editor::Subject;
use crate::game::Library;
use crate::ui::style::{self, BODY, CAPTION, GAP, HEADING, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui};

const HOW_TO: &str = "Choose Import a file, or drop one on this window: a CSV centre line, a GeoJSON or GPX trace, \
    a TORCS or Speed Dreams track or car, or a Twincam file.\n\n\
    Or save a RON file in tracks, cars or championships, inside the folder below. \
    It appears at once, and a practice that uses it reloads whenever you save.";

struct Entry {
    name: String,
    kind: &'static str,
    tone: Tone,
    detail: String,
}

#[derive(Default)]
pub(super) struct ModsScreen {
    scroll: Scroll,
}

impl Screen for ModsScreen {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.page("Workshop", "");
        let mut list = room.cut_left(LIST_WIDTH);
        let go = match (
            ui.primary_button(list.cut_top(56.0), "Track editor"),
            ui.button(list.cut_top(ROW), "Import a file"),
        ) {
            (true, _) => EditorScreen::push(&Subject::Latest, app, ui),
            (_, true) => Go::push(ImportScreen::new(import::CONTENT)),
            _ => Go::Stay,
        };
        list.cut_top(GAP);
        room.cut_left(GAP);
        let (entries, mut shown) = (entries(&app.library), None);
        ui.list(list, &mut self.scroll, entries.len(), ROW, |ui, index, rect| {
            let entry = &entries[index];
            let (response, mut inside) = ui.row(rect, &entry.name);
            let colour = if entry.tone == Tone::Bad { style::RED } else { response.accent() };
            ui.text(inside.cut_right(120.0), entry.kind, CAPTION.colour(colour).right());
            ui.text(inside, &entry.name, BODY.colour(response.ink()));
            shown = response.focused.then_some(entry).or(shown);
        });
        if entries.is_empty() {
            card(
                ui,
                Rect { h: 130.0, ..list },
                "Nothing added yet",
                "Your tracks and cars will be listed here.",
                Tone::Plain,
            );
        }
        if let Some(entry) = shown {
            card(ui, room.cut_top(230.0), &entry.name, &entry.detail, entry.tone);
            room.cut_top(GAP);
        }
        card(ui, room.cut_top(306.0), "Add your own", &format!("{HOW_TO}\n\n{}", app.home.display()), Tone::Plain);
        if ui.footer("") { Go::Back } else { go }
    }
}

fn card(ui: &mut Ui, rect: Rect, heading: &str, text: &str, tone: Tone) {
    ui.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    ui.text(room.cut_top(40.0), heading, HEADING.colour(tone.colour()));
    ui.paragraph(room, text, BODY.size(16.0));
}

/// The broken ones first.
fn entries(library: &Library) -> Vec<Entry> {
    let broken = library.broken().map(|error| Entry {
        name: std::path::Path::new(&error.file).file_name().unwrap_or_default().display().to_string(),
        kind: "Broken",
        tone: Tone::Bad,
        detail: error.to_string(),
    });
    broken.chain(added(&library.tracks)).chain(added(&library.cars)).chain(added(&library.championships)).collect()
}

fn added<T: Content>(listing: &Listing<T>) -> impl Iterator<Item = Entry> {
    listing.items.iter().filter_map(|item| {
        let detail = format!("This {} is ready to race.\n\n{}", T::KIND, item.path.as_ref()?.display());
        Some(Entry { name: item.id.clone(), kind: T::KIND, tone: Tone::Good, detail })
    })
}
