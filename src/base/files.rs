//! The models, pictures and sounds that a track or a car names. Nothing outside the mod's own folder can be read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::source::{FileError, MIB, read_bytes, unreadable};
use crate::language::{Text, text};

pub const MAX_FILE_BYTES: usize = 64 * MIB;
pub const MAX_NAME_BYTES: usize = 255;
/// It marks the top of a pack.
pub const PACK_FILE: &str = "pack.ron";

/// Where a mod's names for files lead.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Files {
    /// The mod names none, or it came in a replay and is not installed.
    #[default]
    Absent,
    OnDisk(Arc<Folder>),
    /// From an online server, by their [`plain_name`]s.
    Sent(Arc<BTreeMap<String, Vec<u8>>>),
}

#[derive(Debug, PartialEq)]
pub struct Folder {
    /// Names start here.
    path: PathBuf,
    /// And stay within this.
    root: PathBuf,
    /// Differs once a named file has been saved again, so that a mod whose model has changed counts as changed.
    stamp: u64,
}

impl Files {
    /// For the mod in `file`, which names `names`.
    pub fn beside(file: &Path, names: &[&str]) -> Self {
        Self::within(&root_of(file), file, names)
    }

    pub fn within(root: &Path, file: &Path, names: &[&str]) -> Self {
        if names.is_empty() {
            return Self::Absent;
        }
        let mut folder = Folder { path: folder_of(file), root: root.into(), stamp: 0 };
        let saved_at = |name: &&str| folder.find(name).ok()?.metadata().ok()?.modified().ok();
        folder.stamp = xxh3_64(format!("{:?}", Vec::from_iter(names.iter().map(saved_at))).as_bytes());
        Self::OnDisk(Arc::new(folder))
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let bytes = match self {
            Self::Absent => Err(text!("files-not-installed")),
            Self::OnDisk(folder) => folder.find(name).and_then(|file| read_bytes(&file, MAX_FILE_BYTES)),
            Self::Sent(files) => {
                plain_name(name).and_then(|name| files.get(&name).cloned().ok_or_else(|| text!("files-not-sent")))
            }
        };
        bytes.map_err(|cause| self.error(name, cause))
    }

    pub fn error(&self, name: &str, cause: Text) -> FileError {
        match self {
            Self::OnDisk(folder) => FileError::new(folder.path.join(name).display(), cause),
            Self::Absent | Self::Sent(_) => FileError::new(name, cause),
        }
    }
}

impl Folder {
    fn find(&self, name: &str) -> Result<PathBuf, Text> {
        let root = self.root.canonicalize().map_err(unreadable)?;
        let own = self.path.canonicalize().map_err(unreadable)?;
        let name = plain_name(name)?;
        // Judged by the name first, so that no message tells what exists outside.
        let depth = own.strip_prefix(&root).map_or(0, |inside| inside.components().count());
        if name.split('/').take_while(|step| *step == "..").count() > depth {
            return Err(text!("files-outside"));
        }
        let real = own.join(name).canonicalize().map_err(unreadable)?;
        if !real.starts_with(root) {
            return Err(text!("files-outside"));
        }
        if real.is_file() { Ok(real) } else { Err(text!("files-not-a-file")) }
    }
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")).into()
}

/// The top of the pack that a mod's file is in, or else the file's own folder.
pub fn root_of(file: &Path) -> PathBuf {
    let folder = folder_of(file);
    let real = folder.canonicalize().unwrap_or_default();
    real.ancestors().find(|above| above.join(PACK_FILE).is_file()).map_or(folder, Path::to_owned)
}

/// One spelling for a relative name: with `/`, and with `..` only at its start.
pub fn plain_name(name: &str) -> Result<String, Text> {
    if name.starts_with(['/', '\\']) || name.contains(':') {
        return Err(text!("files-outside"));
    }
    if name.len() > MAX_NAME_BYTES || name.contains(char::is_control) {
        return Err(text!("files-bad-name", most = MAX_NAME_BYTES));
    }
    let mut steps: Vec<&str> = Vec::new();
    for step in name.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step != ".." || steps.pop_if(|last| *last != "..").is_none() {
            steps.push(step);
        }
    }
    Ok(steps.join("/"))
}

/// The name of a file that lies at `relative` from the file `from`.
pub fn name_beside(from: &str, relative: &str) -> Result<String, Text> {
    plain_name(&format!("{}/../{}", plain_name(from)?, plain_name(relative)?))
}

/// Such files are what file managers leave beside the real ones.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// In any case.
pub fn has_extension(name: impl AsRef<Path>, extensions: &[&str]) -> bool {
    name.as_ref().extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
