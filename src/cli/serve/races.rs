//! Turns the file's rotation and the flags into a server's races, and finds their tracks and cars.

use std::path::{Path, PathBuf};

use super::config::{Config, Race};
use super::flags::Args;
use crate::base::{Fault, FileError};
use crate::cli::Outcome;
use crate::cli::race_flags::USUAL_FIELD;
use crate::content::{Catalogue, Content, Item};
use crate::net::{MAX_FIELD, Plan, Robots, ServerOptions};
use crate::sim::car::CarSpec;
use crate::sim::race::{Contest, Rules};
use crate::sim::track::TrackSpec;

/// All that the catalogue has, and any files that are named.
struct OnOffer<'a, T> {
    catalogue: &'a Catalogue,
    items: Vec<Item<T>>,
}

impl<'a, T: Content + PartialEq> OnOffer<'a, T> {
    fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, items: catalogue.list().items }
    }

    /// Returns its id. A file that shares its name with something else gets a number.
    fn add(&mut self, name_or_file: &Path) -> Result<String, FileError> {
        let mut item = self.catalogue.find::<T>(name_or_file)?;
        let stem = item.id.clone();
        for number in 2.. {
            match self.items.iter().find(|other| other.id == item.id) {
                Some(other) if other.spec == item.spec => return Ok(item.id),
                Some(_) => item.id = format!("{stem}-{number}"),
                None => break,
            }
        }
        let id = item.id.clone();
        self.items.push(item);
        Ok(id)
    }

    /// As [`Self::add`], for what the file names in this field.
    fn add_from(&mut self, config: &Config, field: String, name_or_file: &Path) -> Result<String, FileError> {
        let added = self.add(&beside(config, name_or_file));
        added.map_err(|error| config.blame(&Fault::new(field, error.into())))
    }
}

/// A bare word is a name, and anything else a path from the file's folder.
fn beside(config: &Config, name_or_file: &Path) -> PathBuf {
    let path = config.folder.join(name_or_file);
    let is_path = path.is_file() || name_or_file.components().count() > 1;
    if is_path { path } else { name_or_file.to_owned() }
}

impl Config {
    /// Whether every track and car that it names can be loaded.
    pub fn check(&self, catalogue: &Catalogue) -> Result<(), FileError> {
        let mut tracks = OnOffer::new(catalogue);
        let mut cars = OnOffer::new(catalogue);
        (0..self.rotation.len()).try_for_each(|index| {
            self.track_of(index, &mut tracks)?;
            self.cars_of(index, &mut cars).map(drop)
        })
    }

    fn track_of(&self, index: usize, tracks: &mut OnOffer<TrackSpec>) -> Result<Option<String>, FileError> {
        let track = self.rotation.get(index).and_then(|race| race.track.as_ref());
        track.map(|track| tracks.add_from(self, format!("rotation[{index}].track"), track)).transpose()
    }

    fn cars_of(&self, index: usize, cars: &mut OnOffer<CarSpec>) -> Result<Option<Vec<String>>, FileError> {
        let named = self.rotation.get(index).and_then(|race| race.cars.as_ref());
        let add = |(at, car): (usize, &PathBuf)| cars.add_from(self, format!("rotation[{index}].cars[{at}]"), car);
        named.map(|named| named.iter().enumerate().map(add).collect()).transpose()
    }
}

/// With its content and races. A flag that is typed counts for every race of the rotation.
pub(super) fn options(args: &Args, config: &Config, catalogue: &Catalogue) -> Outcome<ServerOptions> {
    let mut tracks = OnOffer::new(catalogue);
    let mut cars = OnOffer::new(catalogue);
    let mut plans = Vec::new();
    for index in 0..config.rotation.len().max(1) {
        let track = config.track_of(index, &mut tracks)?.filter(|_| !args.typed.has("track"));
        let track = track.map_or_else(|| tracks.add(&args.race.track), Ok)?;
        let allowed = config.cars_of(index, &mut cars)?.filter(|_| !args.typed.has("car"));
        let allowed = allowed.map_or_else(|| args.race.car.iter().map(|car| cars.add(car)).collect(), Ok)?;
        let race = config.rotation.get(index).cloned().unwrap_or_default();
        plans.push(Plan { cars: allowed, voting: args.voting || config.voting, ..plan(args, &race, track)? });
    }
    let first = plans[0].clone();
    Ok(ServerOptions {
        // With one race, whatever an admin has chosen stays.
        rotation: if plans.len() > 1 { plans } else { Vec::new() },
        grid: args.race.grid,
        spread: args.race.spread_percent / 100.0,
        seed: args.race.seed,
        ..ServerOptions::new(tracks.items, cars.items, first)
    })
}

fn plan(args: &Args, race: &Race, track: String) -> Outcome<Plan> {
    let flags = &args.race;
    if let Some(robots) = flags.robots.filter(|robots| *robots >= MAX_FIELD as u64) {
        return Err(
            format!("--robots is {robots}; an online race has at most {MAX_FIELD} cars, players included").into()
        );
    }
    let robots = flags.robots.map(|robots| Robots::Exactly(robots as u16));
    let usual = Plan::new(track);
    Ok(Plan {
        reverse: flags.reverse || race.reverse,
        laps: race.laps.filter(|_| !args.typed.has("laps")).map_or_else(|| flags.laps(), Ok)?,
        qualifying_laps: args.qualifying.or(race.qualifying_laps),
        robots: robots.or(race.robots).unwrap_or(Robots::FillTo(USUAL_FIELD as u16)),
        skill: flags.skill.or(race.skill).unwrap_or(usual.skill),
        rules: rules(args, race.rules),
        ..usual
    })
}

fn rules(args: &Args, in_file: Rules) -> Rules {
    let flags = args.race.rules();
    let from = |id| if args.typed.has(id) { flags } else { in_file };
    Rules {
        physics: from("physics").physics,
        weather: from("weather").weather,
        time_of_day_s: from("time_of_day_s").time_of_day_s,
        day_rate: from("day_rate").day_rate,
        wear_rate: from("wear_rate").wear_rate,
        fuel_rate: from("fuel_rate").fuel_rate,
        damage: flags.damage && in_file.damage,
        slipstream: flags.slipstream && in_file.slipstream,
        penalties: flags.penalties && in_file.penalties,
        contact: !args.no_contact && in_file.contact,
        start_interval_s: from("start_interval_s").start_interval_s,
        contest: Contest::Race,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::base::Source;
    use crate::content::Racing;
    use crate::sim::race::Forecast;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        args: Args,
    }

    fn options_of(flags: &str, file: &str, folder: &Path) -> Outcome<ServerOptions> {
        let Flags { args } = Flags::parse_from(["serve"].into_iter().chain(flags.split_whitespace()));
        options(&args, &Config::parse(Source::new("server.ron", file), folder)?, &Catalogue::shipped())
    }

    #[test]
    fn a_typed_flag_overrides_every_race_even_with_its_default_and_leaves_the_rest() {
        let races = |flags| options_of(flags, Config::EXAMPLE, Path::new("")).unwrap().rotation;
        let brief = |plan: Plan| (plan.track, plan.laps, plan.rules.weather, plan.robots);
        let [first, second] = races("").try_into().unwrap();
        assert_eq!(first.rules, Rules::default());
        assert_eq!(brief(second), ("thimble".into(), 5, Forecast::Dry, Robots::FillTo(12)));
        let [_, second] = races("--laps 3 --weather rain --robots 0").try_into().unwrap();
        assert_eq!(brief(second), ("thimble".into(), 3, Forecast::Rain, Robots::Exactly(0)));
    }

    #[test]
    fn a_track_beside_the_file_is_offered_beside_the_shipped_one_of_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let own = TrackSpec { name: "Mine".into(), ..Catalogue::shipped().find("thimble").unwrap().spec };
        std::fs::write(folder.path().join("thimble.ron"), own.to_ron()).unwrap();
        let file = r#"(rotation: [(track: "thimble.ron"), (track: "thimble"), (track: "thimble.ron")])"#;
        let options = options_of("", file, folder.path()).unwrap();
        let ids: Vec<_> = options.rotation.iter().map(|plan| plan.track.as_str()).collect();
        assert_eq!(ids, ["thimble-2", "thimble", "thimble-2"]);
    }

    #[test]
    fn a_mistake_in_the_file_is_named_with_its_place() {
        let cases = [
            ("(\nplayers: 33)", "server.ron:2:10: players"),
            ("(\npasword: \"a\")", "password"),
            ("(bans: [\n\"192.0.2.7:80\"])", "server.ron:2:"),
            ("(rotation: [(),\n(laps: 0)])", "server.ron:2:8: rotation[1].laps"),
            ("(rotation: [(rules: (\nday_rate: -1))])", "server.ron:2:11: rotation[0].rules.day_rate"),
            ("(rotation: [(\ntrack: \"thimbel\")])", "server.ron:2:8: rotation[0].track"),
            ("(rotation: [(cars: [\"gt\",\n\"none\"])])", "server.ron:2:1: rotation[0].cars[1]"),
            ("(version: 2)", "version 2"),
        ];
        for (file, expected) in cases {
            let error = options_of("", file, Path::new("")).err().unwrap().to_string();
            assert!(error.contains(expected), "{file}: {error}");
        }
    }
}
