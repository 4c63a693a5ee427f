//! Moves bytes that are seldom read out of memory, so that a long recording doesn't make the game grow.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::Disk;
use crate::base::lock;

/// A file without a name, which the system removes when the last [`Stash`] in it has gone, even after a crash.
#[derive(Clone, Debug)]
pub struct Spool {
    disk: Disk,
    folder: PathBuf,
    /// Made by the first write.
    file: Arc<Mutex<Option<File>>>,
}

/// Bytes that are in memory until a [`Spool`] takes them. They serialise as plain bytes either way.
#[derive(Debug)]
pub struct Stash {
    storage: Arc<Mutex<Storage>>,
    length: usize,
}

#[derive(Debug)]
enum Storage {
    Memory(Vec<u8>),
    Spooled { spool: Arc<Mutex<Option<File>>>, offset: u64 },
}

impl Spool {
    /// The file goes in `folder`, and not in the system's temporary one, which may itself be memory.
    pub fn new(disk: &Disk, folder: PathBuf) -> Self {
        Self { disk: disk.clone(), folder, file: Arc::default() }
    }

    /// Queues the move on the `io` thread. If the disk refuses, the bytes stay in memory and nothing is lost.
    pub fn take(&self, stash: &Stash) {
        let spool = Arc::clone(&self.file);
        let storage = Arc::clone(&stash.storage);
        self.disk.run(self.folder.clone(), move |folder| {
            let mut storage = lock(&storage);
            if let Storage::Memory(bytes) = &*storage
                && let Ok(offset) = append(&mut lock(&spool), folder, bytes)
            {
                *storage = Storage::Spooled { spool: Arc::clone(&spool), offset };
            }
            Ok(())
        });
    }
}

impl Stash {
    pub fn new(mut bytes: Vec<u8>) -> Self {
        bytes.shrink_to_fit();
        Self { length: bytes.len(), storage: Arc::new(Mutex::new(Storage::Memory(bytes))) }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        match &*lock(&self.storage) {
            Storage::Memory(bytes) => Ok(bytes.clone()),
            Storage::Spooled { spool, offset } => {
                let spool = lock(spool);
                let mut bytes = vec![0; self.length];
                let mut file = spool.as_ref().ok_or(io::ErrorKind::NotFound)?;
                file.seek(SeekFrom::Start(*offset))?;
                file.read_exact(&mut bytes)?;
                Ok(bytes)
            }
        }
    }
}

impl Serialize for Stash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.read().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::new)
    }
}

/// Returns where in the file the bytes begin.
fn append(file: &mut Option<File>, folder: &Path, bytes: &[u8]) -> io::Result<u64> {
    let file = match file {
        Some(file) => file,
        None => file.insert(tempfile::tempfile_in(folder)?),
    };
    let offset = file.seek(SeekFrom::End(0))?;
    file.write_all(bytes)?;
    Ok(offset)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};

    #[test]
    fn bytes_leave_memory_if_the_disk_takes_them_and_read_the_same_either_way() {
        let folder = tempfile::tempdir().unwrap();
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false));
        let disk = io.as_ref().unwrap().disk();
        for (path, is_writable) in [(folder.path().to_owned(), true), (folder.path().join("absent"), false)] {
            let spool = Spool::new(&disk, path);
            let contents = [&b"first"[..], b"", b"the third"];
            let stashes = contents.map(|bytes| Stash::new(bytes.into()));
            stashes.iter().for_each(|stash| spool.take(stash));
            disk.flush();
            drop(spool);
            assert!(
                stashes.iter().all(|stash| matches!(*lock(&stash.storage), Storage::Spooled { .. }) == is_writable)
            );
            assert_eq!(postcard::to_stdvec(&stashes).unwrap(), postcard::to_stdvec(&contents).unwrap());
        }
        assert!(disk.failures().is_empty() && folder.path().read_dir().unwrap().count() == 0);
    }
}
