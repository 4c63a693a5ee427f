//! Takes the KML out of a KMZ file, which is a zip archive.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::base::{FileError, MIB, Source, unreadable};
use crate::language::{Text, text};

/// Neither the archive nor what it unpacks to may pass `max_bytes`.
pub(super) fn read(path: &Path, max_bytes: usize) -> Result<Source, FileError> {
    let bytes = unpacked(path, max_bytes as u64).map_err(|cause| FileError::new(path.display(), cause))?;
    Ok(Source::decode(path.display(), &bytes))
}

fn unpacked(path: &Path, max_bytes: u64) -> Result<Vec<u8>, Text> {
    let most_mib = max_bytes / MIB as u64;
    let damaged = |error: ZipError| text!("kmz-damaged", cause = error.to_string());
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > max_bytes {
        return Err(text!("file-too-large", most_mib = most_mib));
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let index = main_document(&archive).ok_or_else(|| text!("kmz-no-kml"))?;
    let entry = archive.by_index(index).map_err(damaged)?;
    let too_large = || text!("kmz-too-large", most_mib = most_mib);
    if entry.size() > max_bytes {
        return Err(too_large());
    }
    // The size that an archive states may be untrue.
    let mut bytes = Vec::new();
    entry.take(max_bytes + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
    if bytes.len() as u64 > max_bytes { Err(too_large()) } else { Ok(bytes) }
}

/// The first KML file among those nearest the top. macOS adds a hidden twin of each file that it packs.
fn main_document(archive: &ZipArchive<BufReader<File>>) -> Option<usize> {
    let names = archive.file_names().enumerate().filter_map(|(index, name)| Some((index, name.ok()?.to_lowercase())));
    let documents = names.filter(|(_, name)| name.ends_with(".kml") && !name.starts_with("__macosx"));
    documents.min_by_key(|(_, name)| name.matches('/').count()).map(|(index, _)| index)
}
