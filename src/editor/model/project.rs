//! A document and its files: where it came from, the draft that follows every edit, and saving.
//!
//! Only a track that builds is written to its file, and its draft goes only once that write has succeeded.

use std::io;
use std::path::{Path, PathBuf};

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::draft::{Draft, DraftSource, require_editable};
use super::{Document, Drafts, Sheet};
use crate::base::{Fault, FileError, Source};
use crate::content::{Catalogue, Content, Imported, Racing, Spec, import, random_track};
use crate::platform::{Disk, write_atomically};
use crate::sim::track::TrackSpec;
use crate::store;

const NEW_NAME: &str = "New track";
/// Leaves a file name well inside every system's limit, even at four bytes a letter.
const MAX_ID_LETTERS: usize = 48;

/// What the editor opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The draft that was last worked on, or else a new track.
    Latest,
    New,
    Random(u64),
    /// A track's id, a track file that need not exist yet, or a file to import.
    Named(PathBuf),
    /// By the draft's own file.
    Draft(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// As it was opened, and in no file of the user's.
    Untouched,
    Changed,
    Saved,
}

pub struct Project {
    pub document: Document,
    /// For the player, about how it was opened.
    pub notes: Vec<String>,
    origin: DraftSource,
    /// The track as its origin has it.
    original: TrackSpec,
    is_on_disk: bool,
    draft_file: PathBuf,
    /// The document's revision when the draft was last written.
    drafted: Option<u64>,
    catalogue: Catalogue,
    /// Each track that the `io` thread has written.
    written: (Sender<TrackSpec>, Receiver<TrackSpec>),
}

impl Project {
    /// Unsaved changes to the subject come back with it, as a step that can be undone.
    pub fn open(home: &Path, subject: &Subject) -> Result<Self, FileError> {
        let (catalogue, drafts) = (Catalogue::new(home), Drafts::read(home));
        let mut notes: Vec<String> = drafts.unreadable.iter().map(FileError::to_string).collect();
        let asked_for = drafts.found.iter().find(|(file, draft)| match subject {
            Subject::Latest => draft.has_changes,
            _ => *subject == Subject::Draft(file.clone()),
        });
        let (origin, original) = match (subject, asked_for) {
            (_, Some((_, draft))) => (draft.origin.clone(), read_origin(&draft.origin).unwrap_or_else(blank)),
            (Subject::Named(name), _) => read_named(&catalogue, name, &mut notes)?,
            (Subject::Random(seed), _) => (DraftSource::New, random_track(*seed)),
            _ => (DraftSource::New, blank()),
        };
        let draft =
            asked_for.or(drafts.found.iter().find(|(_, draft)| origin != DraftSource::New && draft.origin == origin));
        let tracing = draft.and_then(|(_, draft)| draft.sheet.tracing.clone());
        let mut document = Document::new(Sheet { track: original.clone(), tracing });
        if let Some((_, draft)) = draft.filter(|(_, draft)| draft.has_changes) {
            document.change(|sheet| sheet.clone_from(&draft.sheet));
            notes.push(format!("Your unsaved work on \"{}\" is back.", draft.sheet.track.name));
        }
        Ok(Self {
            is_on_disk: matches!(&origin, DraftSource::File(file) if file.is_file()),
            draft_file: draft.map_or_else(|| drafts.new_file(), |(file, _)| file.clone()),
            drafted: Some(document.revision()),
            written: unbounded(),
            document,
            notes,
            origin,
            original,
            catalogue,
        })
    }

    pub fn standing(&self) -> Standing {
        match (*self.document.track() == self.original, self.is_on_disk) {
            (false, _) => Standing::Changed,
            (true, false) => Standing::Untouched,
            (true, true) => Standing::Saved,
        }
    }

    /// Where it is saved, once that is decided.
    pub fn file(&self) -> Option<&Path> {
        if let DraftSource::File(file) = &self.origin { Some(file) } else { None }
    }

    /// Call it every frame. It brings the draft up to date, and says whether a save has just succeeded.
    pub fn keep(&mut self, disk: &Disk) -> bool {
        let written = self.written.1.try_iter().last();
        let was_saved = written.is_some();
        if let Some(track) = written {
            (self.original, self.is_on_disk, self.drafted) = (track, true, None);
        }
        let revision = Some(self.document.revision());
        if !self.document.is_previewing() && std::mem::replace(&mut self.drafted, revision) != revision {
            let (sheet, has_changes) = (self.document.sheet().clone(), self.standing() == Standing::Changed);
            if has_changes || (sheet.tracing.is_some() && self.origin != DraftSource::New) {
                store::save(disk, self.draft_file.clone(), Draft { origin: self.origin.clone(), has_changes, sheet });
            } else {
                disk.run(
                    self.draft_file.clone(),
                    |file| if file.exists() { std::fs::remove_file(file) } else { Ok(()) },
                );
            }
        }
        was_saved
    }

    /// Starts to write the track's file, or says why the track can't be raced and so stays a draft.
    pub fn save(&mut self, disk: &Disk) -> Result<(), Fault> {
        self.document.settle();
        self.document.track().check()?;
        if matches!(self.origin, DraftSource::Shipped(_)) && self.document.track().name == self.original.name {
            self.document.change(|sheet| sheet.track.name += " copy");
        }
        let file = self.file().map_or_else(|| self.free_file(), Path::to_owned);
        (self.origin, self.drafted) = (DraftSource::File(file.clone()), None);
        let (track, expected, written) =
            (self.document.track().clone(), self.original.to_ron(), self.written.0.clone());
        disk.run(file, move |file| {
            let text = track.to_ron();
            back_up_unless(file, [&expected, &text])?;
            write_atomically(file, text.as_bytes())?;
            written.send(track).ok();
            Ok(())
        });
        Ok(())
    }

    /// Goes back to the track as it was opened or last saved.
    pub fn discard_changes(&mut self) {
        self.document.change(|sheet| sheet.track.clone_from(&self.original));
    }

    /// Waits for any save, so that the draft is left true to it.
    pub fn close(&mut self, disk: &Disk) {
        self.document.settle();
        disk.flush();
        self.keep(disk);
        disk.flush();
    }

    /// In the user's folder, after the track's name, and with an id that no other track has.
    fn free_file(&self) -> PathBuf {
        let name: String = self.document.track().name.to_lowercase().chars().take(MAX_ID_LETTERS).collect();
        let words: Vec<_> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() { TrackSpec::KIND.into() } else { words.join("-") };
        let taken: Vec<_> = self.catalogue.ids::<TrackSpec>().iter().map(|id| id.to_lowercase()).collect();
        let mut ids = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
        let id = ids.find(|id| !taken.contains(id)).unwrap_or_default();
        absolute(&self.catalogue.folder::<TrackSpec>().unwrap_or_default().join(format!("{id}.ron")))
    }
}

fn blank() -> TrackSpec {
    TrackSpec { name: NEW_NAME.into(), ..TrackSpec::default() }
}

fn read_origin(origin: &DraftSource) -> Option<TrackSpec> {
    match origin {
        DraftSource::New => None,
        DraftSource::Shipped(id) => Catalogue::shipped().find(id).ok().map(|item| item.spec),
        DraftSource::File(file) => read_file(file).ok(),
    }
}

fn read_named(
    catalogue: &Catalogue,
    name: &Path,
    notes: &mut Vec<String>,
) -> Result<(DraftSource, TrackSpec), FileError> {
    let Some(file) = catalogue.file::<TrackSpec>(name)? else {
        let item = catalogue.find::<TrackSpec>(name)?;
        return Ok((DraftSource::Shipped(item.id), item.spec));
    };
    if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        let Imported { spec: Spec::Track(track), notes: left_out } = import(&file)? else {
            return Err(FileError::new(file.display(), "this is a car, and the editor takes tracks"));
        };
        notes.extend(left_out);
        return Ok((DraftSource::New, track));
    }
    let track = if file.exists() { read_file(&file)? } else { named_after(&file, TrackSpec::default()) };
    Ok((DraftSource::File(absolute(&file)), track))
}

/// A track that parses is opened, whatever else is wrong with it.
fn read_file(file: &Path) -> Result<TrackSpec, FileError> {
    let source = Source::read(file)?;
    source.require_version(TrackSpec::FORMAT_VERSION)?;
    let track = source.parse_ron()?;
    require_editable(&track).map_err(|fault| source.blame(&track.check().err().unwrap_or(fault)))?;
    Ok(named_after(file, track))
}

fn named_after(file: &Path, mut track: TrackSpec) -> TrackSpec {
    if track.name.trim().is_empty() {
        track.name = file.file_stem().unwrap_or_default().display().to_string();
    }
    track
}

/// One spelling for a file, so that its draft is found from any folder.
fn absolute(file: &Path) -> PathBuf {
    file.canonicalize().or_else(|_| std::path::absolute(file)).unwrap_or_else(|_| file.to_owned())
}

/// A file with comments, or with changes made elsewhere, is copied to a name such as `ring.ron.1.bak`.
fn back_up_unless(file: &Path, harmless: [&String; 2]) -> io::Result<()> {
    if !file.exists() {
        return Ok(());
    }
    let there = std::fs::read(file)?;
    if harmless.iter().any(|text| text.as_bytes() == there) {
        return Ok(());
    }
    let mut names = (1..u32::MAX).map(|number| file.with_added_extension(format!("{number}.bak")));
    write_atomically(&names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?, &there)
}
