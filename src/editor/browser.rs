//! The page that opens a track: a new one, a draft, one of the user's or one that is built in.

use std::path::PathBuf;

use super::Needs;
use super::model::{Drafts, Subject};
use crate::game::find;
use crate::sim::track::TrackSpec;
use crate::ui::style::{self, BODY, BUTTON, CAPTION, GAP, HEADING, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui};

const LIST_WIDTH: f32 = 460.0;

struct Entry {
    subject: Subject,
    name: String,
    kind: (&'static str, Tone),
    detail: String,
    track: Option<TrackSpec>,
}

pub(super) struct Browser {
    entries: Vec<Entry>,
    scroll: Scroll,
}

pub(super) enum Choice {
    Open(Subject),
    Cancel,
}

impl Browser {
    pub fn new(needs: &Needs, seed: u64) -> Self {
        let fresh = |subject, name: &str, detail: String, track| Entry {
            subject,
            name: name.into(),
            kind: ("", Tone::Plain),
            detail,
            track,
        };
        let random = TrackSpec::clone(&needs.library.random_track(seed));
        let mut entries = vec![
            fresh(Subject::New, "New track", "An empty sheet to draw on.".into(), None),
            fresh(Subject::Random(seed), "Random track", random.description.clone(), Some(random)),
        ];
        let drafts = Drafts::read(needs.home).found.into_iter().filter(|(_, draft)| draft.has_changes);
        entries.extend(drafts.map(|(file, draft)| Entry {
            subject: Subject::Draft(file),
            name: draft.sheet.track.name.clone(),
            kind: ("Draft", Tone::Warning),
            detail: "Work that is not saved yet.".into(),
            track: Some(draft.sheet.track),
        }));
        let mut tracks: Vec<Entry> =
            needs.library.catalogue.ids::<TrackSpec>().iter().map(|id| listed(needs, id)).collect();
        tracks.sort_by_key(|entry| entry.kind.1 == Tone::Plain);
        entries.extend(tracks);
        Self { entries, scroll: Scroll::default() }
    }

    pub fn frame(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Choice> {
        let mut room = ui.page("Open a track", "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let (mut shown, mut choice) = (&self.entries[0], None);
        ui.list(list, &mut self.scroll, self.entries.len(), ROW, |ui, index, rect| {
            let entry = &self.entries[index];
            let (response, mut inside) = ui.row(rect, &entry.name);
            let colour = if response.focused { style::INK } else { entry.kind.1.colour() };
            ui.text(inside.cut_right(90.0), entry.kind.0, CAPTION.colour(colour).right());
            ui.text(inside, &entry.name, BUTTON.colour(response.ink()));
            shown = if response.focused { entry } else { shown };
            choice = response.pressed.then(|| Choice::Open(entry.subject.clone())).or(choice.take());
        });
        ui.panel(room);
        let mut card = room.inset(22.0, 16.0);
        ui.text(card.cut_top(38.0), &shown.name, HEADING);
        ui.paragraph(card.cut_top(4.0 * BODY.line_height()), &shown.detail, BODY.size(16.0).colour(style::MIST));
        if let Some(facts) = shown.track.as_ref().and_then(|track| needs.library.facts(track, false)) {
            ui.track_map(&facts.outline, card, 5.0);
        }
        if ui.footer("Unsaved work stays here as a draft.") { Some(Choice::Cancel) } else { choice }
    }
}

fn listed(needs: &Needs, id: &str) -> Entry {
    let item = find(&needs.library.tracks, id);
    let (kind, detail) = match item.map(|item| &item.path) {
        Some(Some(file)) => (("Yours", Tone::Good), file.display().to_string()),
        Some(None) => (("Built in", Tone::Plain), "Saving it makes a copy of your own.".into()),
        None => {
            let error = needs.library.catalogue.find::<TrackSpec>(id).err();
            (("Broken", Tone::Bad), error.map(|error| error.to_string()).unwrap_or_default())
        }
    };
    let track = item.map(|item| item.spec.clone());
    let name = track.as_ref().map_or(id, |track| &track.name).to_owned();
    Entry { subject: Subject::Named(PathBuf::from(id)), name, kind, detail, track }
}
