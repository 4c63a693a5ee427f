//! The workshop: what the player has added, what is wrong with any of it, and how to add more.

use std::path::Path;

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use super::cars::CarCard;
use super::pack_card::PackCard;
use crate::content::{Content, Listing};
use crate::game::{Library, Pack, kind_name};
use crate::language::{Text, text};
use crate::platform::JobPool;
use crate::screens::route::{FilePurpose, Go, Route};
use crate::ui::style::{self, BODY, CAPTION, GAP, HEADING, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui};

struct Entry {
    name: String,
    kind: Text,
    tone: Tone,
    detail: String,
    /// Among the library's, if it is one.
    pack: Option<usize>,
}

pub struct WorkshopScreen {
    scroll: Scroll,
    card: PackCard,
    /// The entry that last had the focus, which stays in sight while its buttons are used.
    shown: Option<usize>,
}

impl WorkshopScreen {
    pub fn new(card: CarCard) -> Self {
        Self { scroll: Scroll::default(), card: PackCard::new(card), shown: None }
    }

    pub fn frame(&mut self, ui: &mut Ui, library: &mut Library, home: &Path, jobs: &JobPool) -> Go {
        let mut room = ui.page(&text!("workshop"), "");
        let mut list = room.cut_left(LIST_WIDTH);
        let mut go = Go::Stay;
        let first = ui.next_focus();
        if ui.primary_button(list.cut_top(56.0), &text!("workshop-editor")) {
            go = Go::Push(Route::Editor);
        }
        let others = [
            (text!("workshop-import"), Route::Files(FilePurpose::Import)),
            (text!("workshop-car-editor"), Route::CarEditor),
            (text!("workshop-pack"), Route::Pack),
        ];
        for (label, route) in others {
            if ui.button(list.cut_top(ROW), &label) {
                go = Go::Push(route);
            }
        }
        self.shown.take_if(|_| ui.focus_is_since(first));
        list.cut_top(GAP);
        room.cut_left(GAP);
        let entries = entries(library);
        ui.list(list, &mut self.scroll, entries.len(), ROW, |ui, index, rect| {
            let entry = &entries[index];
            let (response, mut inside) = ui.row(rect, &Text::verbatim(format!("mod:{}", entry.name), &entry.name));
            let colour = if entry.tone == Tone::Bad { style::RED } else { response.accent() };
            ui.text(inside.cut_right(120.0), &entry.kind, CAPTION.colour(colour).right());
            ui.text(inside, &entry.name, BODY.colour(response.ink()));
            self.shown = response.focused.then_some(index).or(self.shown);
        });
        if entries.is_empty() {
            card(ui, Rect { h: 130.0, ..list }, &text!("workshop-empty"), &text!("workshop-empty-advice"), Tone::Plain);
        }
        let shown = self.shown.and_then(|index| entries.get(index));
        let pack = shown.and_then(|entry| Some(library.packs[entry.pack?].clone()));
        if let Some(pack) = &pack {
            self.card.frame(ui, room, pack, library, jobs);
        } else {
            if let Some(entry) = shown {
                card(ui, room.cut_top(230.0), &entry.name, &entry.detail, entry.tone);
                room.cut_top(GAP);
            }
            let how_to = text!("workshop-how-to", folder = home.display().to_string());
            card(ui, room.cut_top(306.0), &text!("workshop-add"), &how_to, Tone::Plain);
        }
        let is_left = ui.footer("");
        if let Some(pack) = pack.filter(|_| ui.ask(&mut self.card.is_asking_to_remove, &text!("ask-remove-pack"))) {
            library.change_pack(&pack, Pack::remove).unwrap_or_else(|problem| ui.complain(problem));
            ui.focus_on(0);
        }
        go.or_back(is_left)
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
        pack: None,
    });
    let packs = library.packs.iter().enumerate().map(|(index, pack)| Entry {
        name: pack.title(),
        kind: if pack.is_on { text!("kind-pack") } else { text!("pack-off") },
        tone: if pack.problem.is_some() { Tone::Bad } else { Tone::Good },
        detail: String::new(),
        pack: Some(index),
    });
    broken
        .chain(packs)
        .chain(added(&library.tracks, &library.packs))
        .chain(added(&library.cars, &library.packs))
        .chain(added(&library.championships, &library.packs))
        .chain(added(&library.careers, &library.packs))
        .collect()
}

/// A pack stands for its own mods.
fn added<T: Content>(listing: &Listing<T>, packs: &[Pack]) -> impl Iterator<Item = Entry> {
    listing.items.iter().filter(|item| !packs.iter().any(|pack| pack.holds(&item.id))).filter_map(|item| {
        let detail =
            text!("workshop-ready", kind = kind_name(T::KIND), path = item.path.as_ref()?.display().to_string()).into();
        Some(Entry { name: item.id.clone(), kind: kind_name(T::KIND), tone: Tone::Good, detail, pack: None })
    })
}
