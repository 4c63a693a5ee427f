//! Loads and saves versioned files. One that is damaged or from a newer game is kept aside, never overwritten.

use std::io;
use std::path::{Path, PathBuf};

use super::format::{Encoding, Format, decode_packed, decode_text, encode};
use crate::base::{FileError, Source};
use crate::platform::{Disk, write_atomically};

/// Never changes the file.
pub fn load<T: Format>(path: &Path) -> Result<T, FileError> {
    match T::ENCODING {
        Encoding::Text => decode_text(&Source::read(path)?),
        Encoding::Packed => std::fs::read(path)
            .map_err(|error| format!("can't be read: {error}"))
            .and_then(|bytes| decode_packed(&bytes))
            .map_err(|cause| FileError::new(path.display(), cause)),
    }
}

/// Encodes and writes on the `io` thread. [`Disk::failures`] tells of a failure, and of a file kept aside.
pub fn save<T: Format + Send + 'static>(disk: &Disk, path: PathBuf, value: T) {
    disk.run(path, move |path| {
        let bytes = encode(&value)?;
        let unusable = if path.is_file() { load::<T>(path).err() } else { None };
        let aside = unusable.map(|problem| keep_aside(path).map(|aside| (problem, aside))).transpose()?;
        write_atomically(path, &bytes)?;
        aside.map_or(Ok(()), |(problem, aside)| {
            Err(io::Error::other(format!("not over the old one, so a new file was made. {}", kept(problem, &aside))))
        })
    });
}

/// Renames a file to the first free name such as `records.ron.1.bad`.
fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("{number}.bad")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    std::fs::rename(path, &aside)?;
    Ok(aside)
}

fn kept(problem: FileError, aside: &Path) -> FileError {
    let name = aside.file_name().unwrap_or_default().display();
    FileError { cause: format!("{} (the file is kept as {name})", problem.cause), ..problem }
}

/// A value that is saved whenever it changes.
#[derive(Debug)]
pub struct Stored<T> {
    path: PathBuf,
    value: T,
    problem: Option<FileError>,
}

impl<T: Format + Clone + Default + Send + 'static> Stored<T> {
    /// Starts from the default where there is no file, or none that can be used.
    pub fn open(path: PathBuf) -> Self {
        match if path.is_file() { load(&path) } else { Ok(T::default()) } {
            Ok(value) => Self { path, value, problem: None },
            Err(problem) => {
                // If it can't be moved now, a save tries again before it writes.
                let problem = keep_aside(&path).map_or(problem.clone(), |aside| kept(problem, &aside));
                Self { path, value: T::default(), problem: Some(problem) }
            }
        }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// What was wrong with the file when it was opened, to tell the player.
    pub fn problem(&self) -> Option<&FileError> {
        self.problem.as_ref()
    }

    pub fn change<R>(&mut self, disk: &Disk, change: impl FnOnce(&mut T) -> R) -> R {
        let outcome = change(&mut self.value);
        save(disk, self.path.clone(), self.value.clone());
        outcome
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};

    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Notes<const PACKED: bool, const VERSION: u32>(Vec<String>);

    impl<const PACKED: bool, const VERSION: u32> Format for Notes<PACKED, VERSION> {
        const NAME: &'static str = "set of notes";
        const VERSION: u32 = VERSION;
        const ENCODING: Encoding = if PACKED { Encoding::Packed } else { Encoding::Text };
    }

    fn start_io() -> IoThread {
        IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap()
    }

    fn keeps_unusable_files_aside<const PACKED: bool>() {
        let (folder, io) = (tempfile::tempdir().unwrap(), start_io());
        let path = folder.path().join("notes");
        let whole = encode(&Notes::<PACKED, 1>(vec!["\"é\"\n".into()])).unwrap();
        let newer = encode(&Notes::<PACKED, 2>::default()).unwrap();
        for (index, bytes) in [&newer, &whole[..whole.len() - 3], b""].into_iter().enumerate() {
            std::fs::write(&path, bytes).unwrap();
            let mut stored = Stored::<Notes<PACKED, 1>>::open(path.clone());
            let (problem, aside) = (stored.problem().unwrap().to_string(), format!("notes.{}.bad", index + 1));
            assert!(problem.contains(&aside) && problem.contains("update Twincam") == (index == 0), "{problem}");
            stored.change(&io.disk(), |notes| notes.0.push("\"é\"\n".into()));
            io.disk().flush();
            assert_eq!(std::fs::read(folder.path().join(aside)).unwrap(), bytes);
            assert_eq!(load(&path).as_ref(), Ok(stored.get()));
        }
        assert!(io.disk().failures().is_empty());

        std::fs::write(&path, &newer).unwrap();
        save(&io.disk(), path.clone(), Notes::<PACKED, 1>::default());
        io.disk().flush();
        assert!(io.disk().failures()[0].to_string().contains("notes.4.bad"));
        assert_eq!(std::fs::read(folder.path().join("notes.4.bad")).unwrap(), newer);
        assert_eq!(load(&path), Ok(Notes::<PACKED, 1>::default()));
    }

    #[test]
    fn damaged_and_newer_files_are_kept_aside_and_reported() {
        keeps_unusable_files_aside::<false>();
        keeps_unusable_files_aside::<true>();
    }

    #[test]
    fn no_cut_or_flipped_byte_of_a_packed_file_is_misread() {
        let notes = Notes::<true, 1>((0..40).map(|lap| format!("lap {lap}")).collect());
        let whole = encode(&notes).unwrap();
        for index in 0..whole.len() {
            assert!(decode_packed::<Notes<true, 1>>(&whole[..index]).is_err());
            let mut flipped = whole.clone();
            flipped[index] ^= 1;
            assert!(decode_packed::<Notes<true, 1>>(&flipped).ok().is_none_or(|read| read == notes));
        }
    }
}
