//! Makes a pack of the player's own mods.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::cards::LIST_WIDTH;
use crate::base::file_safe;
use crate::content::{Content, Listing};
use crate::game::{Identity, Library, Manifest, PACK_EXTENSION, kind_name};
use crate::language::{Text, text};
use crate::screens::inspection::require_sound;
use crate::screens::route::Go;
use crate::ui::style::{self, BODY, GAP, ROW};
use crate::ui::{Field, Layout, Scroll, Tone, Ui};

const FOLDER: &str = "my-packs";

pub struct PackScreen {
    manifest: Manifest,
    chosen: BTreeSet<PathBuf>,
    scroll: Scroll,
    /// The field that a pad is spelling out.
    spelling: Option<usize>,
}

impl PackScreen {
    pub fn new(driver: &Identity) -> Self {
        let manifest = Manifest { author: driver.name.clone(), version: "1.0".into(), ..Manifest::default() };
        Self { manifest, chosen: BTreeSet::new(), scroll: Scroll::default(), spelling: None }
    }

    pub fn frame(&mut self, ui: &mut Ui, library: &mut Library, home: &Path) -> Go {
        let mut room = ui.page(&text!("workshop-pack"), "");
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let Manifest { name, author, version, licence, .. } = &mut self.manifest;
        let mut fields = [
            (text!("pack-name"), name),
            (text!("pack-author"), author),
            (text!("pack-version"), version),
            (text!("pack-licence"), licence),
        ];
        for (index, (label, value)) in fields.iter_mut().enumerate() {
            if ui.field(rows.cut_top(ROW), Field::new(label, Manifest::MAX_LETTERS), value) && ui.pad_hints {
                self.spelling = Some(index);
            }
        }
        rows.cut_top(GAP);
        let is_made = ui.primary_button(rows.cut_top(56.0), &text!("pack-make"));
        let advice = text!("pack-advice", folder = home.join(FOLDER).display().to_string());
        rows.cut_top(GAP);
        let card = rows.cut_top(150.0);
        ui.panel(card);
        ui.paragraph(card.inset(GAP, 14.0), &advice, BODY.size(16.0).colour(style::MIST));

        let mods: Vec<_> = own(&library.tracks)
            .chain(own(&library.cars))
            .chain(own(&library.championships))
            .chain(own(&library.careers))
            .collect();
        ui.list(room, &mut self.scroll, mods.len(), ROW, |ui, index, rect| {
            let (label, path) = &mods[index];
            let mut is_chosen = self.chosen.contains(path);
            if ui.toggle(rect, label, &mut is_chosen) && !self.chosen.remove(path) {
                self.chosen.insert(path.clone());
            }
        });
        let is_left = ui.footer("");
        self.spelling
            .take_if(|index| ui.letter_pad(&fields[*index].0.clone(), fields[*index].1, Manifest::MAX_LETTERS));
        if is_made && self.make(ui, library, home) { Go::Back } else { Go::Stay.or_back(is_left) }
    }

    /// Says whether it has begun.
    fn make(&self, ui: &mut Ui, library: &mut Library, home: &Path) -> bool {
        let has_name = !file_safe(&self.manifest.name, Manifest::MAX_LETTERS).is_empty();
        if !has_name || self.chosen.is_empty() {
            ui.toast(Tone::Warning, text!("pack-incomplete"));
            return false;
        }
        const MAX_FILE_LETTERS: usize = 48;
        let stem = file_safe(&format!("{} {}", self.manifest.name, self.manifest.version), MAX_FILE_LETTERS);
        let zip = home.join(FOLDER).join(format!("{stem}.{PACK_EXTENSION}"));
        library.make_pack(self.manifest.clone(), self.chosen.iter().cloned().collect(), zip, require_sound);
        true
    }
}

/// The label and the file of each that is not built in.
fn own<T: Content>(listing: &Listing<T>) -> impl Iterator<Item = (Text, PathBuf)> {
    listing.items.iter().filter_map(|item| {
        let label = text!("pack-mod", id = &item.id, kind = kind_name(T::KIND));
        Some((Text::verbatim(format!("{}:{}", T::KIND, item.id), &*label), item.path.clone()?))
    })
}
