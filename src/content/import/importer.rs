//! Reads a file once, and makes whichever of its candidates is picked.

use std::path::{Path, PathBuf};

use glam::DVec2;

use super::adjust::adjusted;
use super::format::Format;
use super::options::ImportOptions;
use super::survey::{Candidate, CandidateKind, Survey};
use super::{Imported, csv, gpx, map, torcs};
use crate::base::{FileError, Source, one_line};
use crate::content::Spec;
use crate::content::mod_files::id_of;
use crate::language::{Text, text};
use crate::sim::track::Theme;

/// A longer name is no name, and would fill the screen.
const MAX_NAME_LETTERS: usize = 200;
/// A road that climbs this much is given mountains to do it in.
const MOUNTAIN_CLIMB_M: f64 = 300.0;

/// Makes the likeliest track or car of a file in any format.
pub fn import(path: &Path) -> Result<Imported, FileError> {
    let options = ImportOptions::default();
    Importer::read(path, &options)?.make(&options)
}

/// As [`import`], for text that is already read. `path` gives the format, and where companion files lie.
pub fn import_source(source: &Source, path: &Path) -> Result<Imported, FileError> {
    let options = ImportOptions::default();
    Importer::of(source, path, &options)?.make(&options)
}

pub struct Importer {
    path: PathBuf,
    /// What errors call the file.
    file: String,
    format: Format,
    garbled: bool,
    survey: Survey,
}

impl Importer {
    /// Heeds the options that decide what is found: `open`, `scale`, `up` and `width_m`.
    pub fn read(path: &Path, options: &ImportOptions) -> Result<Self, FileError> {
        Self::of(&Format::read(path)?, path, options)
    }

    pub fn of(source: &Source, path: &Path, options: &ImportOptions) -> Result<Self, FileError> {
        if source.text.trim().is_empty() {
            return Err(source.error(text!("file-empty")));
        }
        let format = Format::of(path).ok_or_else(|| source.error(text!("import-unknown-format")))?;
        let format = if format == Format::Torcs && map::is_osm(source) { Format::Osm } else { format };
        let of_map = |map| map::survey(map, options).map_err(|cause| source.error(cause));
        let mut survey = match format {
            Format::Csv => csv::survey(source, options)?,
            Format::Json => of_map(map::json(source)?)?,
            Format::Osm => of_map(map::osm(source)?)?,
            Format::Kml | Format::Kmz => of_map(map::kml(source)?)?,
            Format::Gpx => gpx::survey(source, options)?,
            Format::Torcs => Survey::of_one(torcs::import(source, path)?),
            Format::Own => Survey::of_one(Imported { spec: Spec::from_source(source)?, notes: Vec::new() }),
        };
        for candidate in &mut survey.candidates {
            candidate.name = clean_name(&candidate.name).unwrap_or_else(|| id_of(path));
        }
        Ok(Self { path: path.to_owned(), file: source.name.clone(), format, garbled: source.garbled, survey })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The likeliest first. There is at least one.
    pub fn candidates(&self) -> &[Candidate] {
        &self.survey.candidates
    }

    /// All that the file draws, in metres.
    pub fn lines(&self) -> &[Vec<DVec2>] {
        &self.survey.lines
    }

    /// The candidate that these options make.
    pub fn pick(&self, options: &ImportOptions) -> usize {
        options.pick.or_else(|| self.candidates().iter().position(|candidate| candidate.suits_options)).unwrap_or(0)
    }

    /// Tidies and checks one candidate.
    pub fn make(&self, options: &ImportOptions) -> Result<Imported, FileError> {
        self.made(options).map_err(|cause| FileError::new(&self.file, cause))
    }

    fn made(&self, options: &ImportOptions) -> Result<Imported, Text> {
        let pick = self.pick(options);
        let lacking = || text!("import-no-such-candidate", number = pick + 1, count = self.candidates().len());
        let candidate = self.candidates().get(pick).ok_or_else(lacking)?;
        let Imported { mut spec, notes: own_notes } = adjusted(candidate.make()?, options)?;
        let name = options.name.as_deref().and_then(clean_name).unwrap_or_else(|| candidate.name.clone());
        let lost_letters = self.garbled && name.contains(char::REPLACEMENT_CHARACTER);
        *spec.name_mut() = name;
        if let Spec::Track(track) = &mut spec
            && !matches!(self.format, Format::Torcs | Format::Own)
            && track.climb_m() > MOUNTAIN_CLIMB_M
        {
            track.theme = Theme::Alpine;
        }

        let all_notes = (self.survey.notes.iter().cloned().chain(own_notes))
            .chain(lost_letters.then(|| text!("import-name-garbled")))
            .chain(self.unused(options, candidate.kind()));
        let mut notes = Vec::new();
        for note in all_notes {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        Ok(Imported { spec, notes })
    }

    /// A note on the flags that mean nothing for this file.
    fn unused(&self, options: &ImportOptions, kind: CandidateKind) -> Option<Text> {
        let is_car = kind == CandidateKind::Car;
        let flags = [
            ("--scale", options.scale.is_some() && matches!(self.format, Format::Torcs | Format::Own)),
            ("--up", options.up.is_some() && self.format != Format::Csv),
            ("--open", options.open == Some(true) && is_car),
            ("--closed", options.open == Some(false) && is_car),
            ("--width", options.width_m.is_some() && is_car),
            ("--reverse", options.reverse && is_car),
            ("--start", options.start_m.is_some() && is_car),
        ];
        let unused: Vec<&str> = flags.into_iter().filter(|(_, is_unused)| *is_unused).map(|(flag, _)| flag).collect();
        (!unused.is_empty()).then(|| text!("import-flags-unused", flags = unused.join(", ")))
    }
}

fn clean_name(name: &str) -> Option<String> {
    let name: String = one_line(name).chars().take(MAX_NAME_LETTERS).collect();
    (!name.is_empty()).then_some(name)
}
