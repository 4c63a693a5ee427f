//! Gathers all the files that a mod needs, to pack them or to send them.

use std::collections::BTreeMap;

use super::model::{MODEL_EXTENSIONS, linked_files};
use crate::base::{FileError, Files, MIB, has_extension, plain_name};
use crate::language::text;

/// The named files and those that its models link to, by their plain names. It stops once they pass `most_bytes`.
pub fn gather(files: &Files, names: &[&str], most_bytes: usize) -> Result<BTreeMap<String, Vec<u8>>, FileError> {
    let mut gathered = BTreeMap::new();
    let mut total_bytes = 0;
    for name in names {
        let linked = if has_extension(name, MODEL_EXTENSIONS) { linked_files(files, name)? } else { Vec::new() };
        for name in linked.iter().map(String::as_str).chain([*name]) {
            let plain = plain_name(name).map_err(|cause| files.error(name, cause))?;
            if gathered.contains_key(&plain) {
                continue;
            }
            let bytes = files.read(name)?;
            total_bytes += bytes.len();
            if total_bytes > most_bytes {
                return Err(files.error(name, text!("files-too-large-together", most_mib = most_bytes / MIB)));
            }
            gathered.insert(plain, bytes);
        }
    }
    Ok(gathered)
}
