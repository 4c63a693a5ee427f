//! A pack in the user's folder.

use std::io;
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::manifest::Manifest;
use crate::base::{FileError, Files, PACK_FILE, one_line, write_atomically};
use crate::content::model::Budget;
use crate::content::{OFF_FILE, pack_folders};

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    /// Its folder's name, which begins the id of each of its mods.
    pub id: String,
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// With its `pack.ron`.
    pub problem: Option<FileError>,
    pub is_on: bool,
}

impl Pack {
    pub fn all(home: &Path) -> Vec<Self> {
        pack_folders(home).into_iter().map(Self::at).collect()
    }

    pub(super) fn at(folder: PathBuf) -> Self {
        let read = Manifest::of_folder(&folder);
        Self {
            id: folder.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            problem: read.as_ref().err().cloned(),
            manifest: read.unwrap_or_default(),
            is_on: !folder.join(OFF_FILE).exists(),
            folder,
        }
    }

    pub fn title(&self) -> String {
        Some(one_line(&self.manifest.name)).filter(|name| !name.is_empty()).unwrap_or_else(|| self.id.clone())
    }

    /// Whether the mod with this id is one of its own.
    pub fn holds(&self, id: &str) -> bool {
        id.split_once('/').is_some_and(|(pack, _)| pack == self.id)
    }

    pub fn read_picture(&self) -> Option<Result<RgbaImage, FileError>> {
        let name = self.manifest.picture.as_deref()?;
        let mut budget = Budget::CAR;
        Some(budget.read_picture(&Files::within(&self.folder, &self.folder.join(PACK_FILE), &[name]), name))
    }

    pub fn turn(&self, on: bool) -> io::Result<()> {
        let marker = self.folder.join(OFF_FILE);
        if on { std::fs::remove_file(marker) } else { write_atomically(&marker, b"") }
    }

    /// Of a folder that is a link, only the link goes.
    pub fn remove(&self) -> io::Result<()> {
        std::fs::remove_dir_all(&self.folder)
    }
}
