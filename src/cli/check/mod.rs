//! `twincam check`: finds what is wrong with tracks, cars, championships and settings.

mod championship;
mod racing;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output::{error_json, print, print_json};
use super::{Outcome, catalogue};
use crate::base::{FileError, Source, suggest, tell};
use crate::content::{Catalogue, Content, Spec, import_source};
use crate::game::Championship;
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::TrackSpec;
use crate::store::SettingsFile;

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 1 if a file has an error or the robot can't finish. Warnings don't fail it.

Examples:
  twincam check my-track.ron
  twincam check gt --physics detailed --json")]
pub(super) struct Args {
    /// Names from `twincam list`, or files, which may include settings.ron [default: all that it lists]
    #[arg(value_name = "NAME|FILE")]
    targets: Vec<PathBuf>,
    /// How much of the car is simulated
    #[arg(long, value_enum, default_value_t)]
    physics: PhysicsLevel,
    /// Print JSON: an object for one thing, and otherwise a list of them
    #[arg(long)]
    json: bool,
}

struct Report {
    text: String,
    json: Value,
    warnings: Vec<String>,
}

#[derive(Clone)]
enum Target {
    Track(String),
    Car(String),
    Championship(String),
    File(PathBuf),
}

pub(super) fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let targets = targets(&catalogue, &args.targets);
    let (mut failures, mut results) = (0, Vec::new());
    for target in &targets {
        match target.check(&catalogue, args.physics) {
            Ok(Report { text, mut json, warnings }) => {
                if !args.json {
                    print(format_args!("{}: {text}", target.id()))?;
                    warnings.iter().try_for_each(|warning| print(format_args!("  warning: {warning}")))?;
                }
                (json["name"], json["warnings"]) = (json!(target.id()), json!(warnings));
                results.push(json);
            }
            Err(error) => {
                tell(&error);
                failures += 1;
                results.push(error_json(&error));
            }
        }
    }
    match results.as_slice() {
        _ if !args.json => {}
        [only] => print_json(only)?,
        all => print_json(&all)?,
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of {} failed the check", targets.len()).into()) }
}

fn listed(catalogue: &Catalogue) -> Vec<Target> {
    let tracks = catalogue.ids::<TrackSpec>().into_iter().map(Target::Track);
    let cars = catalogue.ids::<CarSpec>().into_iter().map(Target::Car);
    tracks.chain(cars).chain(catalogue.ids::<Championship>().into_iter().map(Target::Championship)).collect()
}

/// A name stands for everything that has it, such as both a track and a car.
fn targets(catalogue: &Catalogue, wanted: &[PathBuf]) -> Vec<Target> {
    let listed = listed(catalogue);
    let resolve = |wanted: &PathBuf| {
        let name = wanted.to_string_lossy().to_lowercase();
        let named: Vec<Target> = listed.iter().filter(|target| target.id().to_lowercase() == name).cloned().collect();
        if named.is_empty() { vec![Target::File(wanted.clone())] } else { named }
    };
    if wanted.is_empty() { listed } else { wanted.iter().flat_map(resolve).collect() }
}

impl Target {
    fn id(&self) -> String {
        match self {
            Self::Track(id) | Self::Car(id) | Self::Championship(id) => id.clone(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    fn check(&self, catalogue: &Catalogue, physics: PhysicsLevel) -> Result<Report, FileError> {
        match self {
            Self::Track(id) => check_listed(catalogue, id, Spec::Track, physics),
            Self::Car(id) => check_listed(catalogue, id, Spec::Car, physics),
            Self::Championship(id) => championship::check(catalogue, &catalogue.source::<Championship>(id)?),
            Self::File(path) => check_file(catalogue, path, physics),
        }
    }
}

fn check_listed<T: Content>(
    catalogue: &Catalogue,
    id: &str,
    wrap: fn(T) -> Spec,
    physics: PhysicsLevel,
) -> Result<Report, FileError> {
    let item = catalogue.find::<T>(id)?;
    racing::check(&item.path.map_or(item.id, |path| path.display().to_string()), wrap(item.spec), physics)
}

fn check_file(catalogue: &Catalogue, path: &Path, physics: PhysicsLevel) -> Result<Report, FileError> {
    if !path.exists() && path.extension().is_none() {
        let (name, ids) = (path.to_string_lossy(), listed(catalogue).iter().map(Target::id).collect::<Vec<_>>());
        let cause = format!("there is no track, car, championship or file of this name; {}", suggest(&name, &ids));
        return Err(FileError::new(name, cause));
    }
    let source = Source::read(path)?;
    if let Some(home) = SettingsFile::home_of(path) {
        let report = Report { text: "no errors".into(), json: json!({"kind": "settings"}), warnings: Vec::new() };
        return SettingsFile::read(home).problem().cloned().map_or(Ok(report), Err);
    }
    if Championship::is_in(&source) {
        return championship::check(catalogue, &source);
    }
    racing::check(&source.name, import_source(&source, path)?.spec, physics)
}
