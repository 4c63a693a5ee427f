//! Browses the disk for a file to import or trace, for desktops and pads that can't drop one on the window.

use std::path::{Path, PathBuf};

use crate::app::{App, Go, Screen};
use crate::ui::style::{BODY, CAPTION, ROW};
use crate::ui::{Layout, Scroll, Ui};

#[derive(Clone, Copy)]
pub(in crate::app) struct Wanted {
    pub title: &'static str,
    pub verb: &'static str,
    pub extensions: &'static [&'static str],
}

pub(super) const CONTENT: Wanted = Wanted {
    title: "Import a file",
    verb: "Import",
    extensions: &["csv", "tsv", "txt", "geojson", "json", "gpx", "xml", "ron"],
};

struct Entry {
    name: String,
    is_folder: bool,
    path: PathBuf,
}

pub(in crate::app) struct ImportScreen {
    wanted: Wanted,
    folder: PathBuf,
    entries: Vec<Entry>,
    scroll: Scroll,
}

impl ImportScreen {
    /// Opens on the player's downloads, or failing that where the game was launched, or at home.
    pub fn new(wanted: Wanted) -> Self {
        let user = directories::UserDirs::new();
        let downloads = user.as_ref().and_then(|user| user.download_dir()).map(Path::to_owned);
        let home = user.map(|user| user.home_dir().to_owned());
        let fallback = downloads.clone().or(home.clone()).unwrap_or_else(|| "/".into());
        let likely = [downloads, std::env::current_dir().ok(), home];
        Self::at_first_with_files(wanted, likely.into_iter().flatten()).unwrap_or_else(|| Self::at(wanted, fallback))
    }

    fn at_first_with_files(wanted: Wanted, folders: impl Iterator<Item = PathBuf>) -> Option<Self> {
        folders.map(|folder| Self::at(wanted, folder)).find(|screen| screen.entries.iter().any(|it| !it.is_folder))
    }

    fn at(wanted: Wanted, folder: PathBuf) -> Self {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut entries: Vec<Entry> = paths.filter_map(|path| Entry::of(path, wanted)).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        let up =
            folder.parent().map(|parent| Entry { name: "Up one folder".into(), is_folder: true, path: parent.into() });
        entries.splice(..0, up);
        Self { wanted, folder, entries, scroll: Scroll::default() }
    }
}

impl Entry {
    fn of(path: PathBuf, wanted: Wanted) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let is_folder = path.is_dir();
        (!name.starts_with('.') && (is_folder || is_wanted(&path, wanted))).then_some(Self { name, is_folder, path })
    }
}

fn is_wanted(path: &Path, wanted: Wanted) -> bool {
    path.extension()
        .is_some_and(|extension| wanted.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

impl Screen for ImportScreen {
    fn name(&self) -> &'static str {
        "import"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let room = ui.page(self.wanted.title, &self.folder.display().to_string());
        let mut chosen = None;
        ui.list(room, &mut self.scroll, self.entries.len(), ROW, |ui, index, rect| {
            let entry = &self.entries[index];
            let (response, mut inside) = ui.row(rect, &entry.name);
            let kind = if entry.is_folder { "Folder" } else { self.wanted.verb };
            ui.text(inside.cut_right(100.0), kind, CAPTION.colour(response.accent()).right());
            ui.text(inside, &entry.name, BODY.colour(response.ink()));
            chosen = response.pressed.then_some(entry).or(chosen);
        });
        let is_left = ui.footer(&format!("Shows these kinds of file: {}.", self.wanted.extensions.join(", ")));
        match chosen {
            Some(Entry { is_folder: true, path, .. }) => Go::replace(Self::at(self.wanted, path.clone())),
            Some(file) => {
                app.chosen_file = Some(file.path.clone());
                Go::Back
            }
            None if is_left => Go::Back,
            None => Go::Stay,
        }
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
        let screen = ImportScreen::at_first_with_files(CONTENT, folders.iter().map(|folder| folder.path().into()));
        assert_eq!(screen.unwrap().folder, folders[1].path());
    }
}
