//! Works out what each name or file is, has it checked, and prints the reports.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::errors::Errors;
use super::{Report, championship, racing, stored};
use crate::base::{FileError, Source, suggest};
use crate::cli::file_kind::FileKind;
use crate::cli::output::{print, print_json};
use crate::cli::{Outcome, catalogue};
use crate::content::{Catalogue, Content, Spec, import, import_source};
use crate::game::{Career, Championship};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::TrackSpec;
use crate::store::SettingsFile;

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 1 if a file has an error or the robot can't finish. Warnings don't fail it.

Examples:
  twincam check my-track.ron
  twincam check my-cup.ron my-track.ron my-car.ron
  twincam check race.replay
  twincam check gt --physics detailed --json")]
pub struct Args {
    /// Names from `twincam list`, or any files that the game stores [default: all that it lists]
    #[arg(value_name = "NAME|FILE")]
    targets: Vec<PathBuf>,
    /// How much of the car is simulated
    #[arg(long, value_enum, default_value_t)]
    physics: PhysicsLevel,
    /// Print JSON: an object for one thing, and otherwise a list of them
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
enum Target {
    Track(String),
    Car(String),
    Championship(String),
    Career(String),
    File(PathBuf),
}

pub fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let targets = targets(&catalogue, &args.targets);
    let checker = Checker { catalogue: &catalogue, physics: args.physics, named: &args.targets };
    let mut failures = 0;
    let mut results = Vec::new();
    for target in &targets {
        match checker.check(target) {
            Ok(Report { text, mut json, warnings }) => {
                if !args.json {
                    print(format_args!("{}: {text}", target.id()))?;
                    warnings.iter().try_for_each(|warning| print(format_args!("  warning: {warning}")))?;
                }
                json["name"] = json!(target.id());
                json["warnings"] = json!(warnings);
                results.push(json);
            }
            Err(errors) => {
                errors.tell();
                failures += 1;
                results.push(errors.json());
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
    let championships = catalogue.ids::<Championship>().into_iter().map(Target::Championship);
    tracks.chain(cars).chain(championships).chain(catalogue.ids::<Career>().into_iter().map(Target::Career)).collect()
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
            Self::Track(id) | Self::Car(id) | Self::Championship(id) | Self::Career(id) => id.clone(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// What every target of one command is checked with.
struct Checker<'a> {
    catalogue: &'a Catalogue,
    physics: PhysicsLevel,
    /// All that the command names. A championship may use the tracks and cars among them.
    named: &'a [PathBuf],
}

impl Checker<'_> {
    fn check(&self, target: &Target) -> Result<Report, Errors> {
        match target {
            Target::Track(id) => self.check_listed(id, Spec::Track),
            Target::Car(id) => self.check_listed(id, Spec::Car),
            Target::Championship(id) => Ok(self.check_championship(&self.catalogue.source::<Championship>(id)?)?),
            Target::Career(id) => {
                Ok(championship::check_career(self.catalogue, self.named, &self.catalogue.source::<Career>(id)?)?)
            }
            Target::File(path) => self.check_file(path),
        }
    }

    fn check_listed<T: Content>(&self, id: &str, wrap: fn(T) -> Spec) -> Result<Report, Errors> {
        Errors::require_none::<T>(&self.catalogue.source::<T>(id)?)?;
        let item = self.catalogue.find::<T>(id)?;
        let file = item.path.map_or(item.id, |path| path.display().to_string());
        Ok(racing::check(&file, wrap(item.spec), self.physics)?)
    }

    fn check_championship(&self, source: &Source) -> Result<Report, FileError> {
        championship::check(self.catalogue, self.named, source)
    }

    fn check_file(&self, path: &Path) -> Result<Report, Errors> {
        if !path.exists() && path.extension().is_none() {
            let name = path.to_string_lossy();
            let ids: Vec<_> = listed(self.catalogue).iter().map(Target::id).collect();
            let cause = format!("there is no track, car, championship or file of this name; {}", suggest(&name, &ids));
            return Err(FileError::new(name, Text::verbatim("cli", cause)).into());
        }
        let race = |spec| racing::check(&path.display().to_string(), spec, self.physics);
        let race_own = |require_no_errors: fn(&Source) -> Result<(), Errors>| {
            let source = Source::read(path)?;
            require_no_errors(&source)?;
            // The importer goes by the extension, which a copy such as `track.ron.bak` has lost.
            Ok(race(import_source(&source, &path.with_extension("ron"))?.spec)?)
        };
        let report = match FileKind::of(path) {
            Some(FileKind::Track) => return race_own(Errors::require_none::<TrackSpec>),
            Some(FileKind::Car) => return race_own(Errors::require_none::<CarSpec>),
            Some(FileKind::Championship) => self.check_championship(&Source::read(path)?),
            Some(FileKind::Career) => championship::check_career(self.catalogue, self.named, &Source::read(path)?),
            Some(FileKind::Profiles) => stored::profiles(path),
            Some(FileKind::Achievements) => stored::achievements(path),
            Some(FileKind::Statistics) => stored::statistics(path),
            Some(FileKind::Leaderboard) => stored::leaderboard(path),
            Some(FileKind::Lap) => stored::lap(path),
            Some(FileKind::Settings) => stored::settings(path),
            Some(FileKind::Seasons) => stored::seasons(path),
            Some(FileKind::Setups) => stored::setups(path),
            Some(FileKind::Choices) => stored::choices(path),
            Some(FileKind::OnlineChoices) => stored::online_choices(path),
            Some(FileKind::Records) => stored::records(path),
            Some(FileKind::Draft) => stored::draft(path),
            Some(FileKind::Ghost) => stored::ghost(path),
            Some(FileKind::Replay) => stored::replay(path),
            Some(FileKind::SavedRace) => stored::saved_race(path),
            Some(FileKind::Server) => stored::server(path, self.catalogue),
            Some(FileKind::Bans) => stored::bans(path),
            Some(FileKind::OnlineKey) => stored::online_key(path),
            Some(FileKind::KnownServers) => stored::known_servers(path),
            Some(FileKind::Unknown) => Err(FileError::new(path.display(), text!("file-kind-unknown"))),
            None if SettingsFile::home_of(path).is_some() => stored::settings(path),
            Some(FileKind::Telemetry | FileKind::Picture | FileKind::Xml) | None => race(import(path)?.spec),
        };
        Ok(report?)
    }
}
