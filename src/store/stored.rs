//! Loads and saves versioned files. One that is damaged or from a newer game is kept aside, never overwritten.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::format::{Encoding, Format, decode_packed, decode_text, encode};
use crate::base::{FileError, Source};
use crate::platform::{Disk, write_atomically};

/// Never changes the file.
pub fn load<T: Format>(path: &Path) -> Result<T, FileError> {
    match T::ENCODING {
        Encoding::Text => decode_text(&Source::read_up_to(path, T::MAX_BYTES)?),
        Encoding::Packed => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| FileError::new(&name, format!("can't be read: {error}")))?;
            decode_packed(&name, BufReader::new(file))
        }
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
            Err(io::Error::other(format!(
                "the old file can't be used, so a new one was begun. {}",
                kept(problem, &aside)
            )))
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
    use crate::store::format::Contents;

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

    /// What a later release might make of [`Notes`].
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Diary<const PACKED: bool> {
        pages: usize,
        text: String,
    }

    impl<const PACKED: bool> Format for Diary<PACKED> {
        const NAME: &'static str = Notes::<PACKED, 1>::NAME;
        const VERSION: u32 = 2;
        const ENCODING: Encoding = Notes::<PACKED, 1>::ENCODING;

        fn upgrade(older: &Contents) -> Result<Self, FileError> {
            older.read().map(|Notes::<PACKED, 1>(notes)| Self { pages: notes.len(), text: notes.concat() })
        }
    }

    fn upgrades_in_place<const PACKED: bool>() {
        let (folder, io) = (tempfile::tempdir().unwrap(), start_io());
        let path = folder.path().join("notes");
        std::fs::write(&path, encode(&Notes::<PACKED, 1>(vec!["a".into(), "b".into()])).unwrap()).unwrap();
        assert!(load::<Notes<PACKED, 2>>(&path).unwrap_err().cause.contains("version 1"));

        Stored::<Diary<PACKED>>::open(path.clone()).change(&io.disk(), |diary| diary.pages += 1);
        io.disk().flush();
        assert_eq!(load(&path), Ok(Diary::<PACKED> { pages: 3, text: "ab".into() }));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        assert!(load::<Notes<PACKED, 1>>(&path).unwrap_err().cause.contains("update Twincam"));
    }

    #[test]
    fn a_later_release_can_upgrade_a_file_of_another_layout() {
        upgrades_in_place::<false>();
        upgrades_in_place::<true>();
    }

    #[test]
    fn an_endless_file_of_another_kind_is_refused() {
        let refusal = decode_packed::<Notes<true, 1>>("zeros", BufReader::new(io::repeat(0))).unwrap_err();
        assert_eq!(refusal.to_string(), "zeros: this is not a Twincam set of notes");
    }

    #[test]
    fn no_cut_or_flipped_byte_of_a_packed_file_is_misread() {
        let notes = Notes::<true, 1>((0..40).map(|lap| format!("lap {lap}")).collect());
        let whole = encode(&notes).unwrap();
        for index in 0..whole.len() {
            assert!(decode_packed::<Notes<true, 1>>("notes", &whole[..index]).is_err());
            let mut flipped = whole.clone();
            flipped[index] ^= 1;
            assert!(decode_packed::<Notes<true, 1>>("notes", &flipped[..]).ok().is_none_or(|read| read == notes));
        }
    }
}
