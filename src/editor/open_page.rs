//! The page that opens a track: a new one, a draft, one of the user's or one that is built in.

use std::path::{Path, PathBuf};

use super::model::{DraftFolder, FoundDraft, Subject};
use crate::game::{Library, find};
use crate::language::{Text, text};
use crate::sim::track::TrackSpec;
use crate::ui::style::{self, BODY, BUTTON, CAPTION, GAP, HEADING, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui};

const LIST_WIDTH: f32 = 460.0;

struct Entry {
    subject: Subject,
    name: Text,
    /// What kind of track it is, in a word.
    tag: String,
    tone: Tone,
    detail: String,
    track: Option<TrackSpec>,
}

pub(super) struct OpenPage {
    entries: Vec<Entry>,
    scroll: Scroll,
}

pub(super) enum Choice {
    Open(Subject),
    Cancel,
}

impl OpenPage {
    pub fn new(home: &Path, library: &Library, seed: u64) -> Self {
        let random = TrackSpec::clone(&library.random_track(seed));
        let stage = TrackSpec::clone(&library.random_stage(seed));
        let mut entries = vec![
            Entry::fresh(Subject::New, text!("editor-new-track"), text!("editor-new-track.detail").into(), None),
            Entry::fresh(Subject::Random(seed), text!("editor-random-track"), random.description.clone(), Some(random)),
            Entry::fresh(
                Subject::RandomStage(seed),
                text!("editor-random-stage"),
                stage.description.clone(),
                Some(stage),
            ),
        ];
        let drafts = DraftFolder::read(home).found.into_iter().filter(|found| found.draft.has_changes);
        entries.extend(drafts.map(Entry::draft));
        let ids = library.catalogue.ids::<TrackSpec>();
        let mut tracks: Vec<Entry> = ids.iter().map(|id| Entry::listed(library, id)).collect();
        // The user's own come before the built-in ones.
        tracks.sort_by_key(|entry| entry.tone == Tone::Plain);
        entries.extend(tracks);
        Self { entries, scroll: Scroll::default() }
    }

    pub fn frame(&mut self, library: &Library, ui: &mut Ui) -> Option<Choice> {
        let mut room = ui.page(&text!("editor-open-page"), "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut shown = &self.entries[0];
        let mut choice = None;
        ui.list(list, &mut self.scroll, self.entries.len(), ROW, |ui, index, rect| {
            let entry = &self.entries[index];
            let (response, mut inside) = ui.row(rect, &entry.name);
            let colour = if response.focused { style::INK } else { entry.tone.colour() };
            ui.text(inside.cut_right(90.0), &entry.tag, CAPTION.colour(colour).right());
            ui.text(inside, &entry.name, BUTTON.colour(response.ink()));
            shown = if response.focused { entry } else { shown };
            choice = response.pressed.then(|| Choice::Open(entry.subject.clone())).or(choice.take());
        });
        ui.panel(room);
        let mut card = room.inset(22.0, 16.0);
        ui.text(card.cut_top(38.0), &shown.name, HEADING);
        ui.paragraph(card.cut_top(4.0 * BODY.line_height()), &shown.detail, BODY.size(16.0).colour(style::MIST));
        if let Some(facts) = shown.track.as_ref().and_then(|track| library.facts(track, false)) {
            ui.track_map(&facts.outline, card, 5.0);
        }
        if ui.footer(&text!("editor-open-page.footer")) { Some(Choice::Cancel) } else { choice }
    }
}

impl Entry {
    fn fresh(subject: Subject, name: Text, detail: String, track: Option<TrackSpec>) -> Self {
        Self { subject, name, tag: String::new(), tone: Tone::Plain, detail, track }
    }

    fn draft(found: FoundDraft) -> Self {
        let (tag, detail) = match found.is_set_aside() {
            true => (text!("editor-tag-recovered"), text!("editor-tag-recovered.detail")),
            false => (text!("editor-tag-draft"), text!("editor-tag-draft.detail")),
        };
        let track = found.draft.sheet.track;
        Self {
            name: Text::verbatim(format!("editor-draft:{}", found.file.display()), &track.name),
            subject: Subject::Draft(found.file),
            tag: tag.into(),
            tone: Tone::Warning,
            detail: detail.into(),
            track: Some(track),
        }
    }

    fn listed(library: &Library, id: &str) -> Self {
        let item = find(&library.tracks, id);
        let (tag, tone, detail) = match item.map(|item| &item.path) {
            Some(Some(file)) => (text!("editor-tag-yours"), Tone::Good, file.display().to_string()),
            Some(None) => (text!("editor-tag-built-in"), Tone::Plain, text!("editor-tag-built-in.detail").into()),
            None => {
                let error = library.catalogue.find::<TrackSpec>(id).err();
                (text!("editor-tag-broken"), Tone::Bad, error.map(|error| error.to_string()).unwrap_or_default())
            }
        };
        let track = item.map(|item| item.spec.clone());
        let name = Text::verbatim(format!("editor-track:{id}"), track.as_ref().map_or(id, |track| &track.name));
        Self { subject: Subject::Named(PathBuf::from(id)), name, tag: tag.into(), tone, detail, track }
    }
}
