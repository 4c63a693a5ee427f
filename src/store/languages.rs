//! The languages to choose from: the game's own, and the files in the player's `languages` folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::{FileError, Source, has_extension, is_hidden};
use crate::language::{Language, SHIPPED, closest, text};

/// The setting that follows the system's language.
pub const SYSTEM_LANGUAGE: &str = "auto";

pub struct Languages {
    /// English comes first.
    pub all: Vec<Arc<Language>>,
    pub problems: Vec<FileError>,
}

impl Languages {
    /// A player's file with the code of a shipped language changes only the messages that it has.
    pub fn find(home: &Path) -> Self {
        let mut all: Vec<Language> = SHIPPED.into_iter().map(Language::shipped).collect();
        let entries = home.join("languages").read_dir().into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| Self::is_file(path)).collect();
        files.sort();
        let problems = files.iter().filter_map(|file| take_in(file, &mut all).err()).collect();
        Self { all: all.into_iter().map(Arc::new).collect(), problems }
    }

    pub fn is_file(path: &Path) -> bool {
        has_extension(path, &["ftl"]) && !is_hidden(path)
    }

    /// Finds what is wrong with a language's file.
    pub fn check(file: &Path) -> Result<(), FileError> {
        take_in(file, &mut Vec::new())
    }

    /// `None` if `setting` names a language that isn't here. `system_codes` are the system's languages, in order.
    pub fn chosen(&self, setting: &str, system_codes: &[String]) -> Option<&Arc<Language>> {
        if setting.eq_ignore_ascii_case(SYSTEM_LANGUAGE) {
            closest(system_codes, &self.all).or(self.all.first())
        } else {
            closest(&[setting.into()], &self.all)
        }
    }
}

/// The sound messages of a broken file are taken in all the same.
fn take_in(file: &Path, all: &mut Vec<Language>) -> Result<(), FileError> {
    let source = Source::read(file)?;
    let code = file.file_stem().unwrap_or_default().to_string_lossy();
    let new = Language::new(&code).ok_or_else(|| source.error(text!("language-bad-code")))?;
    let index = all.iter().position(|known| known.code() == new.code()).unwrap_or_else(|| {
        all.push(new);
        all.len() - 1
    });
    let broken_at = all[index].add(&source.text);
    broken_at.first().map_or(Ok(()), |byte| Err(source.error_at(*byte, text!("language-bad-message"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(files: &[(&str, &[u8])]) -> Languages {
        let home = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            crate::base::write_atomically(&home.path().join("languages").join(name), bytes).unwrap();
        }
        Languages::find(home.path())
    }

    #[test]
    fn a_player_adds_a_language_or_mends_one() {
        let italian = "\u{feff}language-name = Italiano\r\n".as_bytes();
        let languages = found(&[("it.ftl", italian), ("pt_br.FTL", b"language-note = Revisto"), ("._it.ftl", b"\0")]);
        assert_eq!(languages.problems, []);
        assert_eq!(languages.all.len(), SHIPPED.len() + 1);
        assert_eq!(languages.chosen(SYSTEM_LANGUAGE, &["it-CH".into()]).unwrap().name(), "Italiano");
        assert_eq!(languages.chosen(SYSTEM_LANGUAGE, &["fi".into()]).unwrap().code(), "en");
        assert!(languages.chosen("fi", &[]).is_none());
        let mended = languages.chosen("pt-BR", &[]).unwrap();
        assert_eq!((mended.name(), mended.note()), ("Português (Brasil)".into(), Some("Revisto".into())));
    }

    #[test]
    fn a_fault_is_named_by_its_place_and_the_rest_of_the_file_counts() {
        let languages = found(&[("it.ftl", b"language-name = Italiano\non Si\n"), ("klingon.ftl", b"on = x")]);
        let problems = languages.problems.iter().map(|problem| (problem.cause.id(), problem.place.map(|at| at.0)));
        assert_eq!(problems.collect::<Vec<_>>(), [("language-bad-message", Some(2)), ("language-bad-code", None)]);
        assert_eq!(languages.chosen("it", &[]).unwrap().name(), "Italiano");
    }
}
