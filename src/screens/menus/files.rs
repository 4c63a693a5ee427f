//! Browses the disk for a file to import or trace, for desktops and pads that can't drop one on the window.

use std::path::{Path, PathBuf};

use crate::base::has_extension;
use crate::content::imported_extensions;
use crate::game::{LAP_EXTENSION, PACK_EXTENSION};
use crate::language::{Text, text};
use crate::screens::route::{FilePurpose, Go};
use crate::ui::style::{BODY, CAPTION, ROW};
use crate::ui::{Focus, Layout, Scroll, Ui};

struct Entry {
    name: Text,
    is_folder: bool,
    path: PathBuf,
}

pub struct FileScreen {
    purpose: FilePurpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    scroll: Scroll,
}

impl FileScreen {
    /// Opens on the player's downloads, or failing that where the game was launched, or at home.
    pub fn new(purpose: FilePurpose) -> Self {
        let user = directories::UserDirs::new();
        let downloads = user.as_ref().and_then(|user| user.download_dir()).map(Path::to_owned);
        let home = user.map(|user| user.home_dir().to_owned());
        let fallback = downloads.clone().or(home.clone()).unwrap_or_else(|| "/".into());
        let likely = [downloads, std::env::current_dir().ok(), home];
        Self::at_first_with_files(purpose, likely.into_iter().flatten()).unwrap_or_else(|| Self::at(purpose, fallback))
    }

    fn at_first_with_files(purpose: FilePurpose, folders: impl Iterator<Item = PathBuf>) -> Option<Self> {
        folders.map(|folder| Self::at(purpose, folder)).find(|screen| screen.entries.iter().any(|it| !it.is_folder))
    }

    fn at(purpose: FilePurpose, folder: PathBuf) -> Self {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut entries: Vec<Entry> = paths.filter_map(|path| Entry::of(path, purpose)).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        entries.splice(..0, ways_out(&folder, drives()));
        Self { purpose, folder, entries, scroll: Scroll::default() }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Go {
        let (title, verb) = match self.purpose {
            FilePurpose::Import | FilePurpose::Lap => (text!("workshop-import"), text!("files-import")),
            FilePurpose::Trace(_) => (text!("files-picture"), text!("files-trace")),
        };
        let folder = text!("files-folder");
        let room = ui.page(&title, &self.folder.display().to_string());
        let mut chosen = None;
        ui.list(room, &mut self.scroll, self.entries.len(), ROW, |ui, index, rect| {
            let entry = &self.entries[index];
            let (response, mut inside) = ui.row(rect, &entry.name);
            let kind = if entry.is_folder { &folder } else { &verb };
            ui.text(inside.cut_right(100.0), kind, CAPTION.colour(response.accent()).right());
            ui.text(inside, &entry.name, BODY.colour(response.ink()));
            chosen = response.pressed.then_some(entry).or(chosen);
        });
        let is_left = ui.footer(&text!("files-help", kinds = extensions(self.purpose).join(", ")));
        match chosen {
            Some(Entry { is_folder: true, path, .. }) => {
                *self = Self::at(self.purpose, path.clone());
                ui.swap_focus(Focus::default());
                Go::Stay
            }
            Some(file) => Go::BackWith(file.path.clone()),
            None => Go::Stay.or_back(is_left),
        }
    }
}

impl Entry {
    fn of(path: PathBuf, purpose: FilePurpose) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let is_folder = path.is_dir();
        let is_listed = !name.starts_with('.') && (is_folder || is_wanted(&path, purpose));
        is_listed.then(|| Self { name: label(&name), is_folder, path })
    }
}

fn label(name: &str) -> Text {
    Text::verbatim(format!("file:{name}"), name)
}

/// The folder above, or from the top of a drive the other `drives`.
fn ways_out(folder: &Path, drives: impl Iterator<Item = PathBuf>) -> Vec<Entry> {
    if let Some(parent) = folder.parent() {
        return vec![Entry { name: text!("files-up"), is_folder: true, path: parent.into() }];
    }
    let entry = |path: PathBuf| Entry { name: label(&path.to_string_lossy()), is_folder: true, path };
    drives.filter(|drive| drive != folder).map(entry).collect()
}

/// Only Windows has any. Each is looked for only when it is asked for, as a drive on a network can be slow to answer.
fn drives() -> impl Iterator<Item = PathBuf> {
    let roots = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    roots.filter(|root| cfg!(windows) && root.is_dir())
}

fn is_wanted(path: &Path, purpose: FilePurpose) -> bool {
    has_extension(path, &extensions(purpose))
}

fn extensions(purpose: FilePurpose) -> Vec<&'static str> {
    match purpose {
        FilePurpose::Import => [imported_extensions(), vec![LAP_EXTENSION, PACK_EXTENSION]].concat(),
        FilePurpose::Lap => vec![LAP_EXTENSION],
        FilePurpose::Trace(extensions) => extensions.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_where_there_is_something_to_import() {
        let folders = ["letter.odt", "oval.csv"].map(|name| {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name), "").unwrap();
            folder
        });
        let screen =
            FileScreen::at_first_with_files(FilePurpose::Import, folders.iter().map(|folder| folder.path().into()));
        assert_eq!(screen.unwrap().folder, folders[1].path());
    }

    #[test]
    fn the_top_of_a_drive_leads_to_the_other_drives() {
        let leads_to = |folder: &str| -> Vec<PathBuf> {
            let drives = ["/", "D:"].map(PathBuf::from);
            ways_out(Path::new(folder), drives.into_iter()).into_iter().map(|entry| entry.path).collect()
        };
        assert_eq!(leads_to("/tracks"), [PathBuf::from("/")]);
        assert_eq!(leads_to("/"), [PathBuf::from("D:")]);
    }
}
