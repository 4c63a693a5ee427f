//! Works out what each name or file is, has it checked, and prints the reports.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::errors::Errors;
use super::{Report, championship, media, racing, stored};
use crate::base::{FileError, Files, PACK_FILE, Source, has_extension, root_of, suggest};
use crate::cli::file_kind::FileKind;
use crate::cli::output::{print, print_json};
use crate::cli::{Outcome, catalogue};
use crate::content::{Catalogue, Content, Spec, files_under, id_of, import, import_source, is_short_for};
use crate::game::{Career, Championship, install};
use crate::language::{Text, text};
use crate::screens::inspection;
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
    let careers = catalogue.ids::<Career>().into_iter().map(Target::Career);
    tracks.chain(cars).chain(championships).chain(careers).collect()
}

/// A name stands for everything that has it, such as both a track and a car.
fn targets(catalogue: &Catalogue, wanted: &[PathBuf]) -> Vec<Target> {
    let listed = listed(catalogue);
    let resolve = |wanted: &PathBuf| {
        let name = wanted.to_string_lossy().to_lowercase();
        let with_id =
            |is_meant: &dyn Fn(&str) -> bool| listed.iter().filter(|target| is_meant(&target.id())).cloned().collect();
        let mut named: Vec<Target> = with_id(&|id| id.to_lowercase() == name);
        if named.is_empty() && !wanted.is_file() {
            named = with_id(&|id| is_short_for(&name, id));
        }
        if named.is_empty() { vec![Target::File(wanted.clone())] } else { named }
    };
    if wanted.is_empty() { listed } else { wanted.iter().flat_map(resolve).collect() }
}

impl Target {
    fn id(&self) -> String {
        match self {
            Self::Track(id) | Self::Car(id) | Self::Championship(id) | Self::Career(id) => id.clone(),
            Self::File(path) => id_of(path),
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
            Target::Career(id) => Ok(self.check_career(&self.catalogue.source::<Career>(id)?)?),
            Target::File(path) => self.check_file(path),
        }
    }

    fn check_listed<T: Content>(&self, id: &str, wrap: fn(T) -> Spec) -> Result<Report, Errors> {
        Errors::require_none::<T>(&self.catalogue.source::<T>(id)?)?;
        let item = self.catalogue.find::<T>(id)?;
        let file = item.path.map_or(item.id, |path| path.display().to_string());
        self.race(&file, wrap(item.spec))
    }

    fn race(&self, file: &str, spec: Spec) -> Result<Report, Errors> {
        let findings = match &spec {
            Spec::Track(track) => inspection::of_track(track),
            Spec::Car(car) => inspection::of_car(car),
        };
        Errors::require_empty(findings.errors)?;
        let mut report = racing::check(file, spec, self.physics)?;
        report.warnings.extend(findings.warnings.into_iter().map(String::from));
        Ok(report)
    }

    fn check_championship(&self, source: &Source) -> Result<Report, FileError> {
        championship::check(self.catalogue, &self.beside(source), source)
    }

    fn check_career(&self, source: &Source) -> Result<Report, FileError> {
        championship::check_career(self.catalogue, &self.beside(source), source)
    }

    /// The files that a championship or a career may mean: those of the command, and then those that lie with it.
    fn beside(&self, source: &Source) -> Vec<PathBuf> {
        let file = Path::new(&source.name);
        let root = root_of(file);
        let near: Vec<PathBuf> = match root.join(PACK_FILE).is_file() {
            true => files_under(&root, false).collect(),
            false => ["", "tracks", "cars", "../tracks", "../cars"]
                .into_iter()
                .flat_map(|folder| root.join(folder).read_dir().into_iter().flatten().flatten())
                .map(|entry| entry.path())
                .collect(),
        };
        let mods = near.into_iter().filter(|other| file.is_file() && has_extension(other, &["ron"]));
        self.named.iter().cloned().chain(mods).collect()
    }

    /// Installs it in a folder that is then thrown away, and checks each of its mods there.
    fn check_pack(&self, zip: &Path) -> Result<Report, Errors> {
        let scratch = tempfile::tempdir()
            .map_err(|cause| FileError::new(zip.display(), Text::verbatim("cli", cause.to_string())))?;
        let (pack, mods) = install(scratch.path(), zip)?;
        pack.read_picture().transpose().map_err(|error| Errors::from(error).moved(&pack.folder, zip))?;
        let catalogue = Catalogue::new(scratch.path());
        let checker = Checker { catalogue: &catalogue, named: &[], ..*self };
        let mut warnings = Vec::new();
        for target in listed(&catalogue).iter().filter(|target| pack.holds(&target.id())) {
            let report = checker.check(target).map_err(|errors| errors.moved(&pack.folder, zip))?;
            warnings.extend(report.warnings.iter().map(|warning| format!("{}: {warning}", target.id())));
        }
        Ok(Report {
            text: format!("a pack\n  mods {mods}"),
            json: json!({"kind": "pack", "title": pack.title(), "mods": mods}),
            warnings,
        })
    }

    fn check_file(&self, path: &Path) -> Result<Report, Errors> {
        if path.is_dir() {
            let cause = "this is a folder; check the files in it, or the zip that `twincam pack` makes of it";
            return Err(FileError::new(path.display(), Text::verbatim("cli", cause)).into());
        }
        if !path.exists() && path.extension().is_none() {
            let name = path.to_string_lossy();
            let ids: Vec<_> = listed(self.catalogue).iter().map(Target::id).collect();
            let cause = format!("there is no track, car, championship or file of this name; {}", suggest(&name, &ids));
            return Err(FileError::new(name, Text::verbatim("cli", cause)).into());
        }
        let race = |spec| self.race(&path.display().to_string(), spec);
        let race_own = |require_no_errors: fn(&Source) -> Result<(), Errors>| {
            let source = Source::read(path)?;
            require_no_errors(&source)?;
            // The importer goes by the extension, which a copy such as `track.ron.bak` has lost.
            let mut spec = import_source(&source, &path.with_extension("ron"))?.spec;
            let beside = |names: &[&str]| Files::beside(path, names);
            match &mut spec {
                Spec::Track(track) => track.attach(beside),
                Spec::Car(car) => car.attach(beside),
            }
            race(spec)
        };
        let report = match FileKind::of(path) {
            Some(FileKind::Track) => return race_own(Errors::require_none::<TrackSpec>),
            Some(FileKind::Car) => return race_own(Errors::require_none::<CarSpec>),
            Some(FileKind::Championship) => self.check_championship(&Source::read(path)?),
            Some(FileKind::Career) => self.check_career(&Source::read(path)?),
            Some(FileKind::Pack) => return self.check_pack(path),
            Some(FileKind::Manifest) => media::manifest(path),
            Some(FileKind::Model) => media::model(path),
            Some(FileKind::Profiles) => stored::profiles(path),
            Some(FileKind::Achievements) => stored::achievements(path),
            Some(FileKind::Statistics) => stored::statistics(path),
            Some(FileKind::Leaderboard) => stored::leaderboard(path),
            Some(FileKind::Lap) => stored::lap(path),
            Some(FileKind::Settings) => stored::settings(path),
            Some(FileKind::Language) => stored::language(path),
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
            Some(FileKind::Telemetry | FileKind::Picture | FileKind::Xml) | None => return race(import(path)?.spec),
        };
        Ok(report?)
    }
}
