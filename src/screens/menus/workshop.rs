//! The workshop: what the player has added, what is wrong with any of it, and how to add more.

use std::path::Path;

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use crate::content::{Content, Listing};
use crate::game::{Library, kind_name};
use crate::language::{Text, text};
use crate::screens::route::{FilePurpose, Go, Route};
use crate::ui::style::{self, BODY, CAPTION, GAP, HEADING, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui};

struct Entry {
    name: String,
    kind: Text,
    tone: Tone,
    detail: String,
}

#[derive(Default)]
pub struct WorkshopScreen {
    scroll: Scroll,
}

impl WorkshopScreen {
    pub fn frame(&mut self, ui: &mut Ui, library: &Library, home: &Path) -> Go {
        let mut room = ui.page(&text!("workshop"), "");
        let mut list = room.cut_left(LIST_WIDTH);
        let mut go = Go::Stay;
        if ui.primary_button(list.cut_top(56.0), &text!("workshop-editor")) {
            go = Go::Push(Route::Editor);
        }
        if ui.button(list.cut_top(ROW), &text!("workshop-import")) {
            go = Go::Push(Route::Files(FilePurpose::Import));
        }
        list.cut_top(GAP);
        room.cut_left(GAP);
        let entries = entries(library);
        let mut shown = None;
        ui.list(list, &mut self.scroll, entries.len(), ROW, |ui, index, rect| {
            let entry = &entries[index];
            let (response, mut inside) = ui.row(rect, &Text::verbatim(format!("mod:{}", entry.name), &entry.name));
            let colour = if entry.tone == Tone::Bad { style::RED } else { response.accent() };
            ui.text(inside.cut_right(120.0), &entry.kind, CAPTION.colour(colour).right());
            ui.text(inside, &entry.name, BODY.colour(response.ink()));
            shown = response.focused.then_some(entry).or(shown);
        });
        if entries.is_empty() {
            card(ui, Rect { h: 130.0, ..list }, &text!("workshop-empty"), &text!("workshop-empty-advice"), Tone::Plain);
        }
        if let Some(entry) = shown {
            card(ui, room.cut_top(230.0), &entry.name, &entry.detail, entry.tone);
            room.cut_top(GAP);
        }
        let how_to = text!("workshop-how-to", folder = home.display().to_string());
        card(ui, room.cut_top(306.0), &text!("workshop-add"), &how_to, Tone::Plain);
        go.or_back(ui.footer(""))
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
        name: Path::new(&error.file).file_name().unwrap_or_default().display().to_string(),
        kind: text!("workshop-broken"),
        tone: Tone::Bad,
        detail: error.to_string(),
    });
    broken
        .chain(added(&library.tracks))
        .chain(added(&library.cars))
        .chain(added(&library.championships))
        .chain(added(&library.careers))
        .collect()
}

fn added<T: Content>(listing: &Listing<T>) -> impl Iterator<Item = Entry> {
    listing.items.iter().filter_map(|item| {
        let detail =
            text!("workshop-ready", kind = kind_name(T::KIND), path = item.path.as_ref()?.display().to_string()).into();
        Some(Entry { name: item.id.clone(), kind: kind_name(T::KIND), tone: Tone::Good, detail })
    })
}
