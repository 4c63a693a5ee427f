//! Unpacks a zip beside the installed packs, checks it, and only then moves it among them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::installed::Pack;
use super::manifest::Manifest;
use crate::base::{
    FileError, MAX_FILE_BYTES, MIB, PACK_FILE, Source, has_extension, numbered_names, plain_name, slug, unreadable,
};
use crate::content::{
    Content, KIND_FOLDERS, NAMED_EXTENSIONS, OFF_FILE, PACKS_FOLDER, files_under, id_of, is_clutter, last_part,
    mods_in, name_within,
};
use crate::game::career::Career;
use crate::game::championship::Championship;
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

pub const PACK_EXTENSION: &str = "zip";
pub(super) const MAX_PACK_BYTES: usize = 512 * MIB;
pub(super) const MAX_ENTRIES: usize = 10_000;
const MAX_ID_LETTERS: usize = 48;
/// Each edition of a pack that a newer one has replaced is kept here, as it may have been edited.
const REPLACED_FOLDER: &str = "replaced-packs";

pub fn is_pack(file: &Path) -> bool {
    has_extension(file, &[PACK_EXTENSION])
}

/// Gives the pack, and how many mods it has. Nothing is left behind where it fails.
pub fn install(home: &Path, zip: &Path) -> Result<(Pack, usize), FileError> {
    let refuse = |cause| FileError::new(zip.display(), cause);
    let unwritable =
        |error: io::Error| FileError::new(home.display(), text!("content-unwritable", cause = error.to_string()));
    let mut archive = open(zip).map_err(refuse)?;
    let entries = entries(&mut archive).map_err(refuse)?;
    fs::create_dir_all(home).map_err(unwritable)?;
    let scratch = tempfile::Builder::new().prefix(".installing-").tempdir_in(home).map_err(unwritable)?;
    let unpacked = scratch.path().join("pack");
    for (index, name) in &entries {
        let failed = |error: io::Error| refuse(text!("pack-entry-unreadable", name = name, cause = error.to_string()));
        unpack(&mut archive, *index, &unpacked.join(name)).map_err(failed)?;
    }
    let inside = |error: FileError| {
        let name = name_within(&unpacked, Path::new(&error.file)).unwrap_or_default();
        FileError { file: format!("{}/{name}", zip.display()), ..error }
    };
    let counts = [count::<TrackSpec>, count::<CarSpec>, count::<Championship>, count::<Career>];
    let mods = counts.into_iter().map(|count| count(&unpacked)).sum::<Result<usize, _>>().map_err(inside)?;
    if mods == 0 {
        return Err(refuse(text!("pack-empty")));
    }
    let mut manifest = Manifest::of_folder(&unpacked).map_err(inside)?;
    if manifest.name.trim().is_empty() {
        manifest.name = id_of(zip).chars().take(Manifest::MAX_LETTERS).collect();
        fs::write(unpacked.join(PACK_FILE), manifest.to_ron()).map_err(unwritable)?;
    }
    Ok((Pack::at(move_in(home, &unpacked, &manifest).map_err(unwritable)?), mods))
}

fn open(zip: &Path) -> Result<ZipArchive<File>, Text> {
    if fs::metadata(zip).map_err(unreadable)?.len() > MAX_PACK_BYTES as u64 {
        return Err(text!("file-too-large", most_mib = MAX_PACK_BYTES / MIB));
    }
    ZipArchive::new(File::open(zip).map_err(unreadable)?)
        .map_err(|error| text!("pack-not-a-zip", cause = error.to_string()))
}

/// The files that are worth unpacking, each with its index and the name that it gets.
fn entries(archive: &mut ZipArchive<File>) -> Result<Vec<(usize, String)>, Text> {
    let too_large = || {
        text!("pack-too-large", most = MAX_ENTRIES, most_mib = MAX_PACK_BYTES / MIB, file_mib = MAX_FILE_BYTES / MIB)
    };
    if archive.len() > MAX_ENTRIES {
        return Err(too_large());
    }
    let mut entries = Vec::new();
    let mut taken = BTreeSet::new();
    let mut total_bytes = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| text!("pack-not-a-zip", cause = error.to_string()))?;
        let given = String::from_utf8(entry.name_raw().into())
            .unwrap_or_else(|_| entry.name().map(Into::into).unwrap_or_default());
        let name = plain_name(&given).ok().filter(|name| name.split('/').next() != Some("..") && !entry.is_symlink());
        let name = name.ok_or_else(|| text!("pack-entry-outside", name = format!("{given:.80?}")))?;
        if entry.is_dir() || !is_kept(&name) {
            continue;
        }
        total_bytes = entry.size().saturating_add(total_bytes);
        if entry.size() > MAX_FILE_BYTES as u64 || total_bytes > MAX_PACK_BYTES as u64 {
            return Err(too_large());
        }
        if !taken.insert(name.to_lowercase()) {
            return Err(text!("pack-entry-twice", name = name));
        }
        entries.push((index, name));
    }
    while let Some(folder) = common_folder(&entries) {
        let (mut inside, mut notes): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(_, name)| name.starts_with(&folder));
        inside.iter_mut().for_each(|(_, name)| drop(name.drain(..folder.len())));
        notes.retain(|(_, note)| inside.iter().all(|(_, name)| name.to_lowercase() != note.to_lowercase()));
        entries = [inside, notes].concat();
    }
    Ok(entries)
}

/// Mods, what they name, and their authors' notes.
pub(super) fn is_kept(name: &str) -> bool {
    (has_extension(name, &["ron"]) || has_extension(name, NAMED_EXTENSIONS) || is_notes(name))
        && !name.split('/').any(is_clutter)
}

pub(super) fn is_notes(name: &str) -> bool {
    let last = last_part(name);
    has_extension(name, &["txt", "md"])
        || ["license", "licence", "readme"].iter().any(|known| last.eq_ignore_ascii_case(known))
}

/// The folder that it was zipped in, with its `/`. Notes may lie beside it.
fn common_folder(entries: &[(usize, String)]) -> Option<String> {
    let mut names = entries.iter().map(|(_, name)| name).filter(|name| !is_notes(name));
    let (folder, _) = names.next()?.split_once('/')?;
    let start = format!("{folder}/");
    let is_a_kind = KIND_FOLDERS.iter().any(|kind| folder.eq_ignore_ascii_case(kind));
    (!is_a_kind && names.all(|name| name.starts_with(&start))).then_some(start)
}

fn unpack(archive: &mut ZipArchive<File>, index: usize, path: &Path) -> io::Result<()> {
    let mut entry = archive.by_index(index)?;
    let size = entry.size();
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // One byte more shows a size that was understated.
    match io::copy(&mut entry.by_ref().take(size + 1), &mut File::create_new(path)?)? == size {
        true => Ok(()),
        false => Err(io::ErrorKind::InvalidData.into()),
    }
}

/// Refuses the first that is broken.
fn count<T: Content>(folder: &Path) -> Result<usize, FileError> {
    let mods = mods_in::<T>(folder, |_| true);
    mods.iter().try_for_each(|(_, file)| T::from_source(&Source::read(file)?).map(drop))?;
    Ok(mods.len())
}

/// A pack replaces one of the same name and author. Any other of that name is left, and this one is numbered.
fn move_in(home: &Path, unpacked: &Path, manifest: &Manifest) -> io::Result<PathBuf> {
    let installed = Pack::all(home);
    let namesakes = || {
        installed
            .iter()
            .filter(|pack| (&pack.manifest.name, &pack.manifest.author) == (&manifest.name, &manifest.author))
    };
    if let Some(same) = namesakes().find(|pack| has_same_files(&pack.folder, unpacked)) {
        return if same.is_on { Ok(()) } else { same.turn(true) }.map(|()| same.folder.clone());
    }
    let packs = home.join(PACKS_FOLDER);
    fs::create_dir_all(&packs)?;
    let Some(older) = namesakes().find(|_| !manifest.author.is_empty()) else {
        let folder = free_folder(&packs, &manifest.name);
        return fs::rename(unpacked, &folder).map(|()| folder);
    };
    let aside = free_folder(&home.join(REPLACED_FOLDER), &older.id);
    fs::create_dir_all(home.join(REPLACED_FOLDER))?;
    fs::rename(&older.folder, &aside)?;
    fs::rename(unpacked, &older.folder).inspect_err(|_| _ = fs::rename(&aside, &older.folder))?;
    Ok(older.folder.clone())
}

fn has_same_files(one: &Path, other: &Path) -> bool {
    let files = |folder: &Path| {
        let folder = folder.to_owned();
        let own = files_under(&folder, false).filter(|file| !file.ends_with(OFF_FILE));
        own.map(move |file| (name_within(&folder, &file), fs::read(file).ok()))
    };
    files(one).eq(files(other))
}

fn free_folder(parent: &Path, name: &str) -> PathBuf {
    let stem = Some(slug(name, MAX_ID_LETTERS)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "pack".into());
    let mut folders = numbered_names(&stem).map(|name| parent.join(name));
    folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default()
}
