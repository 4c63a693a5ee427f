//! A document and its files: where it came from, the draft that follows every edit, and saving.
//!
//! Only a track that builds is written to its file, and its draft goes only once that write has succeeded.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::draft::MAX_OPENED_BYTES;
use super::draft_folder::DraftFile;
use super::saving::{absolute, back_up_unless, free_file, media_folder};
use super::sheet::require_editable;
use super::{Document, Draft, DraftFolder, DraftSource, FoundDraft, Sheet};
use crate::base::{Fault, FileError, Files, Source, has_extension, lock, readable_text, write_atomically};
use crate::content::{Catalogue, Content, Imported, Racing, Spec, id_of, import, random_stage, random_track};
use crate::language::{Text, text};
use crate::platform::Disk;
use crate::sim::track::TrackSpec;

/// What the editor opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The draft that was last worked on, or else a new track.
    Latest,
    New,
    Random(u64),
    RandomStage(u64),
    /// A track's id, a track file that need not exist yet, or a file to import.
    Named(PathBuf),
    /// By the draft's own file.
    Draft(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// As it was opened, and in no file of the user's.
    Untouched,
    Changed,
    Saved,
}

pub struct Project {
    pub document: Document,
    /// For the player, about how it was opened.
    pub notes: Vec<Text>,
    source: DraftSource,
    /// The track as its source has it.
    original: TrackSpec,
    is_on_disk: bool,
    /// Shared with the `io` thread.
    draft_file: Arc<Mutex<DraftFile>>,
    draft_path: PathBuf,
    /// The document's revision when the draft was last written.
    drafted: Option<u64>,
    catalogue: Catalogue,
    /// The `io` thread sends each track that it has saved.
    report_saved: Sender<TrackSpec>,
    saved: Receiver<TrackSpec>,
}

impl Project {
    /// Unsaved changes to the subject come back with it, as a step that can be undone.
    pub fn open(home: &Path, subject: &Subject) -> Result<Self, FileError> {
        let catalogue = Catalogue::new(home);
        let drafts = DraftFolder::read(home);
        let mut notes: Vec<Text> = drafts.unreadable.iter().cloned().map(Text::from).collect();
        let current = || drafts.found.iter().filter(|found| !found.is_set_aside());
        let asked_for = match subject {
            Subject::Latest => current().find(|found| found.draft.has_changes),
            Subject::Draft(file) => {
                let found = drafts.found.iter().find(|found| found.file == *file);
                Some(found.ok_or_else(|| FileError::new(file.display(), text!("editor-draft-gone")))?)
            }
            Subject::New | Subject::Random(_) | Subject::RandomStage(_) | Subject::Named(_) => None,
        };
        let (source, original) = match (subject, asked_for) {
            (_, Some(FoundDraft { draft, .. })) => {
                (draft.origin.clone(), read_source(&draft.origin).unwrap_or_else(blank))
            }
            (Subject::Named(name), _) => read_named(&catalogue, name, &mut notes)?,
            (Subject::Random(seed), _) => (DraftSource::New, random_track(*seed)),
            (Subject::RandomStage(seed), _) => (DraftSource::New, random_stage(*seed)),
            _ => (DraftSource::New, blank()),
        };
        let of_source = current().find(|found| found.draft.origin.is_same_track(&source));
        let found = asked_for.or(of_source);
        let tracing = found.and_then(|found| found.draft.sheet.tracing.clone());
        let sheet = Sheet { track: original.clone(), tracing };
        let document = match found.filter(|found| found.draft.has_changes) {
            Some(FoundDraft { draft, .. }) => {
                notes.push(text!("editor-draft-back", name = &draft.sheet.track.name));
                Document::restored(sheet, draft.sheet.clone())
            }
            None => Document::new(sheet),
        };
        let draft_file = DraftFile::new(home, found.cloned());
        let (report_saved, saved) = unbounded();
        Ok(Self {
            is_on_disk: matches!(&source, DraftSource::File(file) if file.is_file()),
            draft_path: draft_file.path().to_owned(),
            draft_file: Arc::new(Mutex::new(draft_file)),
            drafted: Some(document.revision()),
            document,
            notes,
            source,
            original,
            catalogue,
            report_saved,
            saved,
        })
    }

    pub fn save_state(&self) -> SaveState {
        match (*self.document.track() == self.original, self.is_on_disk) {
            (false, _) => SaveState::Changed,
            (true, false) => SaveState::Untouched,
            (true, true) => SaveState::Saved,
        }
    }

    /// Where it is saved, once that is decided.
    pub fn file(&self) -> Option<&Path> {
        if let DraftSource::File(file) = &self.source { Some(file) } else { None }
    }

    /// Call it every frame. It brings the draft up to date, and says whether a save has just succeeded.
    pub fn autosave(&mut self, disk: &Disk) -> bool {
        let saved = self.saved.try_iter().last();
        let was_saved = saved.is_some();
        if let Some(track) = saved {
            self.original = track;
            self.is_on_disk = true;
            self.drafted = None;
        }
        let revision = Some(self.document.revision());
        if !self.document.is_previewing() && self.drafted != revision {
            self.drafted = revision;
            let draft = self.draft();
            let file = Arc::clone(&self.draft_file);
            disk.run(self.draft_path.clone(), move |_| lock(&file).write(draft.as_ref()));
        }
        was_saved
    }

    /// Starts to write the track's file, or says why the track can't be raced and so stays a draft.
    pub fn save(&mut self, disk: &Disk) -> Result<(), Fault> {
        self.document.commit();
        self.document.track().check()?;
        if matches!(self.source, DraftSource::Shipped(_)) && self.document.track().name == self.original.name {
            self.document.change(|sheet| sheet.track.name = text!("editor-copy", name = &sheet.track.name).into());
        }
        let file = self
            .file()
            .map_or_else(|| free_file::<TrackSpec>(&self.catalogue, &self.document.track().name), Path::to_owned);
        self.source = DraftSource::File(file.clone());
        self.drafted = None;
        let track = self.document.track().clone();
        let original = self.original.clone();
        let report_saved = self.report_saved.clone();
        disk.run(file, move |file| {
            let text = track.to_ron();
            let bytes = readable_text(&text)?;
            back_up_unless(file, [&original.to_ron(), &text])?;
            write_atomically(file, bytes)?;
            report_saved.send(track).ok();
            Ok(())
        });
        Ok(())
    }

    /// Goes back to the track as it was opened or last saved, and forgets the history.
    pub fn discard_changes(&mut self) {
        self.document = Document::new(Sheet { track: self.original.clone(), ..self.document.sheet().clone() });
        self.drafted = None;
    }

    /// Waits for any save, and then leaves a draft of whatever is still unsaved.
    pub fn close(&mut self, disk: &Disk) {
        self.document.commit();
        disk.flush();
        if self.save_state() == SaveState::Changed && !lock(&self.draft_file).is_on_disk() {
            self.drafted = None;
        }
        self.autosave(disk);
        disk.flush();
    }

    /// What there is to keep beside the track's own file.
    fn draft(&self) -> Option<Draft> {
        let sheet = self.document.sheet();
        let has_changes = self.save_state() == SaveState::Changed;
        let has_picture = sheet.tracing.is_some() && self.source != DraftSource::New;
        (has_changes || has_picture).then(|| Draft { origin: self.source.clone(), has_changes, sheet: sheet.clone() })
    }

    /// Where its models and pictures are looked for: beside its file, or beside the file that it will have.
    pub fn folder(&self) -> PathBuf {
        media_folder::<TrackSpec>(&self.catalogue, self.file())
    }

    /// The track, able to reach those.
    pub fn track_with_files(&self) -> TrackSpec {
        let mut track = self.document.track().clone();
        track.attach(|names| Files::beside(&self.folder().join(TrackSpec::KIND), names));
        track
    }
}

fn blank() -> TrackSpec {
    TrackSpec { name: text!("editor-new-track").into(), ..TrackSpec::default() }
}

fn read_source(source: &DraftSource) -> Option<TrackSpec> {
    match source {
        DraftSource::New => None,
        DraftSource::Shipped(id) => Catalogue::shipped().find(id).ok().map(|item| item.spec),
        DraftSource::File(file) => read_file(file).ok(),
    }
}

fn read_named(
    catalogue: &Catalogue,
    name: &Path,
    notes: &mut Vec<Text>,
) -> Result<(DraftSource, TrackSpec), FileError> {
    let Some(file) = catalogue.file::<TrackSpec>(name)? else {
        let item = catalogue.find::<TrackSpec>(name)?;
        return Ok((DraftSource::Shipped(item.id), item.spec));
    };
    if !has_extension(&file, &["ron"]) {
        let Imported { spec: Spec::Track(track), notes: left_out } = import(&file)? else {
            return Err(FileError::new(file.display(), text!("editor-not-a-track")));
        };
        notes.extend(left_out);
        return Ok((DraftSource::New, track));
    }
    let track = if file.exists() { read_file(&file)? } else { named_after(&file, TrackSpec::default()) };
    Ok((DraftSource::File(absolute(&file)), track))
}

/// A track that parses is opened, whatever else is wrong with it.
fn read_file(file: &Path) -> Result<TrackSpec, FileError> {
    let source = Source::read_up_to(file, MAX_OPENED_BYTES)?;
    source.require_version(TrackSpec::FORMAT_VERSION)?;
    let track = source.parse_ron()?;
    require_editable(&track).map_err(|fault| source.blame(&track.check().err().unwrap_or(fault)))?;
    Ok(named_after(file, track))
}

fn named_after(file: &Path, mut track: TrackSpec) -> TrackSpec {
    if track.name.trim().is_empty() {
        track.name = id_of(file);
    }
    track
}
