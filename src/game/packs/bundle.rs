//! Gathers mods and their files, and zips them.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::install::{MAX_ENTRIES, MAX_PACK_BYTES, is_kept, is_notes};
use super::manifest::Manifest;
use crate::base::{FileError, Files, MAX_FILE_BYTES, MIB, PACK_FILE, Source, has_extension, name_beside, root_of};
use crate::content::model::Budget;
use crate::content::{Content, files_under, gather, id_of, last_part, mods_in, name_within, read_mod};
use crate::game::career::Career;
use crate::game::championship::Championship;
use crate::language::text;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// A pack that is being made.
#[derive(Default)]
pub struct Bundle {
    pub manifest: Manifest,
    /// Each can reach its files.
    pub tracks: Vec<TrackSpec>,
    pub cars: Vec<CarSpec>,
    /// The kind of each mod, and its file's name in lower case.
    mods: Vec<(&'static str, String)>,
    /// The same for what its championships and careers name.
    needs: Vec<(&'static str, String)>,
    files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// Every mod under it, as they are laid out there, with its notes. Its `pack.ron` becomes the manifest.
    pub fn add_folder(&mut self, folder: &Path) -> Result<(), FileError> {
        if folder.join(PACK_FILE).is_file() {
            self.manifest = Manifest::of_folder(folder)?;
            if let Some(picture) = self.manifest.picture.clone() {
                self.add_picture(&Files::within(folder, &folder.join(PACK_FILE), &[&picture]), &picture)?;
            }
        }
        self.add_all::<TrackSpec>(folder)?;
        self.add_all::<CarSpec>(folder)?;
        self.add_all::<Championship>(folder)?;
        self.add_all::<Career>(folder)?;
        let names = files_under(folder, false).filter_map(|file| name_within(folder, &file));
        for name in names.filter(|name| !name.contains('/') && is_notes(name)) {
            self.put(name.clone(), Files::within(folder, &folder.join(&name), &[&name]).read(&name)?)?;
        }
        Ok(())
    }

    pub fn add_file(&mut self, file: &Path) -> Result<(), FileError> {
        let source = Source::read(file)?;
        if file.ends_with(PACK_FILE) {
            self.manifest = Manifest::parse(&source)?;
            return self
                .manifest
                .picture
                .clone()
                .map_or(Ok(()), |name| self.add_picture(&Files::beside(file, &[&name]), &name));
        }
        match () {
            () if Career::is_in(&source) => self.add_alone::<Career>(file),
            () if Championship::is_in(&source) => self.add_alone::<Championship>(file),
            () if CarSpec::is_in(&source) => self.add_alone::<CarSpec>(file),
            () => self.add_alone::<TrackSpec>(file),
        }
    }

    /// Makes it the one that the Workshop shows.
    pub fn add_picture(&mut self, files: &Files, name: &str) -> Result<(), FileError> {
        let mut budget = Budget::CAR;
        budget.read_picture(files, name)?;
        let packed = if has_extension(name, &["png"]) { "pack.png" } else { "pack.jpg" };
        self.manifest.picture = Some(packed.into());
        self.files.insert(packed.into(), files.read(name)?);
        Ok(())
    }

    pub fn mods(&self) -> usize {
        self.mods.len()
    }

    /// The kind and name of whatever its championships and careers need from elsewhere, and the game doesn't ship.
    pub fn lacks(&self) -> Vec<(&'static str, String)> {
        let is_shipped = |(kind, name): &(&str, String)| {
            let folder = if *kind == CarSpec::KIND { CarSpec::shipped() } else { TrackSpec::shipped() };
            folder.files().any(|file| id_of(file.path()) == *name)
        };
        let is_packed = |(kind, name): &(&'static str, String)| self.mods.contains(&(kind, last_part(name).into()));
        let mut lacked: Vec<_> =
            self.needs.iter().filter(|need| !is_packed(need) && !is_shipped(need)).cloned().collect();
        lacked.sort();
        lacked.dedup();
        lacked
    }

    /// The same mods always give the same bytes.
    pub fn to_zip(&self) -> Vec<u8> {
        let manifest = self.manifest.to_ron().into_bytes();
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let others = self.files.iter().map(|(name, bytes)| (name.as_str(), bytes));
        for (name, bytes) in [(PACK_FILE, &manifest)].into_iter().chain(others) {
            zip.start_file(name, options).expect("no name is used twice");
            zip.write_all(bytes).expect("memory can be written to");
        }
        zip.finish().expect("memory can be written to").into_inner()
    }

    fn add_all<T: Content>(&mut self, folder: &Path) -> Result<(), FileError> {
        let mods = mods_in::<T>(folder, |_| true);
        mods.iter()
            .try_for_each(|(id, file)| self.add::<T>(folder, file, id, name_within(folder, file).unwrap_or_default()))
    }

    /// One from a pack keeps its place in that. Any other goes in its kind's folder.
    fn add_alone<T: Content>(&mut self, file: &Path) -> Result<(), FileError> {
        let root = root_of(file);
        let in_pack = file
            .canonicalize()
            .ok()
            .and_then(|real| name_within(&root, &real))
            .filter(|_| root.join(PACK_FILE).exists());
        self.add::<T>(
            &root,
            file,
            &id_of(file),
            in_pack.unwrap_or_else(|| format!("{}/{}.ron", T::FOLDER, id_of(file))),
        )
    }

    fn add<T: Content>(&mut self, root: &Path, file: &Path, id: &str, packed: String) -> Result<(), FileError> {
        let source = read_mod(file)?;
        let mut spec = T::from_source(&source)?;
        let key = (T::KIND, id.to_lowercase());
        if self.mods.contains(&key) || packed == PACK_FILE {
            return Err(source.error(text!("pack-entry-twice", name = id_of(file))));
        }
        self.mods.push(key);
        let [tracks, cars] = spec.ids_mut();
        self.needs.extend(tracks.into_iter().map(|id| (TrackSpec::KIND, id.to_lowercase())));
        self.needs.extend(cars.into_iter().map(|id| (CarSpec::KIND, id.to_lowercase())));
        let mut named = Ok(BTreeMap::new());
        spec.attach(|names| {
            let files = Files::within(root, file, names);
            named = gather(&files, names, MAX_PACK_BYTES);
            files
        });
        for (name, bytes) in named? {
            self.put(name_beside(&packed, &name).map_err(|cause| source.error(cause))?, bytes)?;
        }
        let spec: &dyn std::any::Any = &spec;
        self.tracks.extend(spec.downcast_ref::<TrackSpec>().cloned());
        self.cars.extend(spec.downcast_ref::<CarSpec>().cloned());
        self.put(packed, source.text.into_bytes())
    }

    fn put(&mut self, name: String, bytes: Vec<u8>) -> Result<(), FileError> {
        let is_other = |(other, known): (&String, &Vec<u8>)| {
            other.to_lowercase() == name.to_lowercase() && (*other != name || *known != bytes)
        };
        let total_bytes = bytes.len() + self.files.values().map(Vec::len).sum::<usize>();
        let cause = match () {
            () if !is_kept(&name) => text!("pack-entry-unwanted"),
            () if name == PACK_FILE || self.files.iter().any(is_other) => text!("pack-entry-twice", name = &name),
            () if total_bytes > MAX_PACK_BYTES || self.files.len() + 1 >= MAX_ENTRIES => {
                text!(
                    "pack-too-large",
                    most = MAX_ENTRIES,
                    most_mib = MAX_PACK_BYTES / MIB,
                    file_mib = MAX_FILE_BYTES / MIB
                )
            }
            () => {
                self.files.insert(name, bytes);
                return Ok(());
            }
        };
        Err(FileError::new(name, cause))
    }
}
