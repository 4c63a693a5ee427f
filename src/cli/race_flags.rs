//! The flags that `race`, `simulate` and `serve` share, and the race that they describe.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::{Outcome, ThreadFlags};
use crate::content::Catalogue;
use crate::sim::car::{Assists, CarSpec};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Contest, Forecast, GridOrder, Lineup, MAX_LAPS, RaceSetup, Rules, Session};
use crate::sim::robot::Character;
use crate::sim::track::{MAX_CARS, TrackSpec};

/// Players and robots together, where `--robots` is absent. The shortest track can just grid them.
pub(super) const USUAL_FIELD: usize = 20;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Race", allow_negative_numbers = true)]
pub(super) struct RaceFlags {
    /// A name from `twincam list`, or a track file
    #[arg(long, value_name = "NAME|FILE", default_value = "larkfield")]
    pub track: PathBuf,
    /// Every car: a name from `twincam list`, or a car file. Repeat it for a mixed field
    #[arg(long, value_name = "NAME|FILE", default_value = "gt")]
    pub car: Vec<PathBuf>,
    /// How many robots race. The limit is 1000 cars (64 online), or what the track's grid holds if that is fewer [default: enough to make 20 cars]
    #[arg(long, value_name = "N")]
    pub robots: Option<u64>,
    /// How many laps the race has, from 1 to 1000. A stage is driven once
    #[arg(long, value_name = "N", default_value_t = 3)]
    laps: u64,
    /// On a stage, the cars start one by one, from 5 to 120 seconds apart [default: they start together]
    #[arg(long = "interval", value_name = "SECONDS", value_parser = within(Rules::START_INTERVAL_S))]
    start_interval_s: Option<f64>,
    /// The same seed and inputs give the same race
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Drive the track the other way round
    #[arg(long)]
    pub reverse: bool,
    /// The fastest robot's skill, from -100 for a true beginner to 100 at the limit [default: 50 in `race` and `serve`, 100 in `simulate`]
    #[arg(long, value_name = "N", value_parser = within(Character::LEAST_SKILL..=Character::MOST_SKILL))]
    pub skill: Option<f64>,
    /// How much slower the slowest robot is than the fastest, from 0 to 50
    #[arg(long = "spread", value_name = "PERCENT", default_value_t = Lineup::USUAL_SPREAD * 100.0)]
    #[arg(value_parser = within(0.0..=Character::MOST_HANDICAP * 100.0))]
    pub spread_percent: f64,
    /// The order in which the robots start
    #[arg(long, value_enum, default_value_t)]
    pub grid: GridOrder,
    /// How much of the car is simulated
    #[arg(long, value_enum, default_value_t)]
    physics: PhysicsLevel,
    /// Whether it rains
    #[arg(long, value_enum, default_value_t)]
    weather: Forecast,
    /// The time of day at the start [default: 16:00]
    #[arg(long = "time-of-day", value_name = "HH:MM", value_parser = seconds_since_midnight)]
    time_of_day_s: Option<f64>,
    /// How many times faster than the race the day passes, from 0 to 1000
    #[arg(long, value_name = "X", default_value_t = Rules::default().day_rate, value_parser = within(0.0..=1000.0))]
    day_rate: f64,
    /// Multiplies tyre wear, from 0 (off) to 20
    #[arg(long, value_name = "X", default_value_t = Rules::default().wear_rate, value_parser = within(0.0..=Rules::MAX_RATE))]
    wear_rate: f64,
    /// Multiplies fuel use, from 0 (off) to 20
    #[arg(long, value_name = "X", default_value_t = Rules::default().fuel_rate, value_parser = within(0.0..=Rules::MAX_RATE))]
    fuel_rate: f64,
    /// Contacts do no harm
    #[arg(long)]
    no_damage: bool,
    /// Cars give no tow
    #[arg(long)]
    no_slipstream: bool,
    /// Nothing is penalised, though a cut still voids the lap
    #[arg(long)]
    no_penalties: bool,
    #[command(flatten)]
    pub threads: ThreadFlags,
}

impl RaceFlags {
    /// `usual_skill` is for where `--skill` is absent.
    pub(super) fn setup(&self, catalogue: &Catalogue, players: Vec<Assists>, usual_skill: f64) -> Outcome<RaceSetup> {
        let robots = self.robots.unwrap_or(USUAL_FIELD.saturating_sub(players.len()) as u64);
        let field = robots.saturating_add(players.len() as u64);
        if !(1..=MAX_CARS as u64).contains(&field) {
            return Err(format!("--robots makes {field} cars; the least is 1 and the limit is {MAX_CARS}").into());
        }
        let laps = self.laps()?;
        let cars = self.car.iter().map(|car| catalogue.find::<CarSpec>(car).map(|item| item.spec));
        let cars = cars.collect::<Result<Vec<_>, _>>()?;
        let skill = self.skill.unwrap_or(usual_skill);
        let spread = self.spread_percent / 100.0;
        let lineup =
            Lineup { players, robots: robots as usize, skill, spread, grid: self.grid, kinds_of_car: cars.len() };
        let mut setup = RaceSetup {
            track: catalogue.find::<TrackSpec>(&self.track)?.spec,
            reverse: self.reverse,
            cars,
            entrants: lineup.entrants(self.seed),
            session: Session::Race { laps },
            rules: self.rules(),
            seed: self.seed,
        };
        if self.start_interval_s.is_some() && !setup.track.open {
            return Err("--interval is for stages, and this track is a circuit".into());
        }
        if self.grid == GridOrder::Qualifying {
            setup.hold_qualifying();
        }
        Ok(setup)
    }

    /// The track and car files that [`Self::setup`] reads, whether named by path or as mods.
    pub(super) fn files(&self, catalogue: &Catalogue) -> Vec<PathBuf> {
        let cars = self.car.iter().map(|car| catalogue.file::<CarSpec>(car));
        cars.chain([catalogue.file::<TrackSpec>(&self.track)]).flatten().flatten().collect()
    }

    pub(super) fn laps(&self) -> Outcome<u32> {
        let laps = u32::try_from(self.laps).ok().filter(|laps| (1..=MAX_LAPS).contains(laps));
        Ok(laps.ok_or_else(|| format!("--laps is {}; the least is 1 and the limit is {MAX_LAPS}", self.laps))?)
    }

    pub(super) fn rules(&self) -> Rules {
        Rules {
            physics: self.physics,
            weather: self.weather,
            time_of_day_s: self.time_of_day_s.unwrap_or(Rules::default().time_of_day_s),
            day_rate: self.day_rate,
            wear_rate: self.wear_rate,
            fuel_rate: self.fuel_rate,
            damage: !self.no_damage,
            slipstream: !self.no_slipstream,
            penalties: !self.no_penalties,
            contact: true,
            start_interval_s: self.start_interval_s,
            contest: Contest::Race,
        }
    }
}

/// Parses a flag's number, which must lie in `range`.
pub(super) fn within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let value = text.parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| format!("use a number from {} to {}", range.start(), range.end()))
    }
}

fn seconds_since_midnight(text: &str) -> Result<f64, &'static str> {
    match text.split_once(':').map(|(hours, minutes)| (hours.parse::<u32>(), minutes.parse::<u32>())) {
        Some((Ok(hours @ 0..24), Ok(minutes @ 0..60))) => Ok(f64::from(hours * 3600 + minutes * 60)),
        _ => Err("use a time from 00:00 to 23:59"),
    }
}
