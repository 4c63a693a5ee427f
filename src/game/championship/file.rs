//! A championship as its file gives it.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::base::{Fault, Source, require_within};
use crate::content::{Catalogue, Content, Listing};
use crate::language::text;
use crate::sim::car::Assists;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Contest, Entrant, Forecast, GridOrder, Lineup, MAX_LAPS, Rules};
use crate::sim::robot::{Character, Temperament};

/// The player's name in the standings, whatever the profile is called.
pub const PLAYER: &str = "You";
const MAX_RIVALS: usize = 99;
const MAX_ROUNDS: usize = 100;
const RALLY_INTERVAL_S: f64 = 8.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Championship {
    pub version: u32,
    pub name: String,
    pub description: String,
    /// Everyone's, by its id in the catalogue.
    pub car: String,
    /// Of the first rival, unless the player picks another level. The others spread down from it.
    pub skill: f64,
    /// Times add up instead of points, cars start at intervals, and damage is carried to the next round.
    pub rally: bool,
    /// For first place, second, and so on.
    pub points: Vec<u32>,
    /// Without any, the player starts in mid-field.
    pub qualifying_laps: u32,
    pub physics: PhysicsLevel,
    pub wear_rate: f64,
    pub fuel_rate: f64,
    /// How many times faster than the race the day passes.
    pub day_rate: f64,
    pub damage: bool,
    pub penalties: bool,
    /// A career's event may be other than a race.
    #[serde(skip)]
    pub contest: Contest,
    /// Fastest first.
    pub rivals: Vec<Rival>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub name: String,
    #[serde(default)]
    number: Option<u16>,
    #[serde(default)]
    pub paint_rgb: Option<[u8; 3]>,
    #[serde(default)]
    temperament: Option<Temperament>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    pub track: String,
    pub laps: u32,
    pub reverse: bool,
    pub weather: Forecast,
    /// When it starts, from 0 to 24.
    pub hour: f64,
    /// On a stage, between one car's start and the next.
    interval_s: Option<f64>,
}

impl Default for Championship {
    fn default() -> Self {
        Self {
            version: Self::FORMAT_VERSION,
            name: String::new(),
            description: String::new(),
            car: "gt".into(),
            skill: 50.0,
            rally: false,
            points: vec![10, 8, 6, 5, 4, 3, 2, 1],
            qualifying_laps: 0,
            physics: PhysicsLevel::Standard,
            wear_rate: 1.0,
            fuel_rate: 1.0,
            day_rate: 1.0,
            contest: Contest::Race,
            damage: true,
            penalties: true,
            rivals: Vec::new(),
            rounds: Vec::new(),
        }
    }
}

impl Default for Round {
    fn default() -> Self {
        Self { track: String::new(), laps: 3, reverse: false, weather: Forecast::Dry, hour: 16.0, interval_s: None }
    }
}

impl Content for Championship {
    const KIND: &str = "championship";
    const FOLDER: &str = "championships";
    const FORMAT_VERSION: u32 = 2;

    fn shipped() -> &'static Dir<'static> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/championships");
        &FILES
    }

    fn is_in(source: &Source) -> bool {
        let (name, fields) = source.ron_outline();
        name.eq_ignore_ascii_case("Championship") || (name.is_empty() && fields.contains(&"rounds"))
    }

    fn ids_mut(&mut self) -> [Vec<&mut String>; 2] {
        [self.rounds.iter_mut().map(|round| &mut round.track).collect(), vec![&mut self.car]]
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn check(&self) -> Result<(), Fault> {
        require_within("skill", self.skill, Character::LEAST_SKILL..=Character::MOST_SKILL)?;
        require_within("qualifying_laps", self.qualifying_laps.into(), 0.0..=MAX_LAPS.into())?;
        require_count("rivals", self.rivals.len(), MAX_RIVALS)?;
        require_count("rounds", self.rounds.len(), MAX_ROUNDS)?;
        for (index, Rival { name, .. }) in self.rivals.iter().enumerate() {
            if name.trim().is_empty() || self.drivers().take(index + 1).any(|earlier| earlier == name) {
                let cause = text!("championship-rival-name", player = PLAYER);
                return Err(Fault::new(format!("rivals[{index}].name"), cause));
            }
        }
        for (index, round) in self.rounds.iter().enumerate() {
            if round.track.is_empty() {
                return Err(Fault::new(format!("rounds[{index}]"), text!("championship-round-without-track")));
            }
            require_within(format_args!("rounds[{index}].laps"), round.laps.into(), 1.0..=MAX_LAPS.into())?;
            require_within(format_args!("rounds[{index}].hour"), round.hour, 0.0..=24.0)?;
            if let Some(interval_s) = round.interval_s {
                require_within(format_args!("rounds[{index}].interval_s"), interval_s, Rules::START_INTERVAL_S)?;
            }
            self.rules(round).validate()?;
        }
        Ok(())
    }
}

impl Championship {
    /// Easiest first.
    pub fn list(catalogue: &Catalogue) -> Listing<Self> {
        let mut listing = catalogue.list::<Self>();
        Self::put_easiest_first(&mut listing);
        listing
    }

    pub fn put_easiest_first(listing: &mut Listing<Self>) {
        listing.items.sort_by(|a, b| a.spec.skill.total_cmp(&b.spec.skill));
    }

    /// In the order of the entry list.
    pub fn drivers(&self) -> impl Iterator<Item = &str> {
        [PLAYER].into_iter().chain(self.rivals.iter().map(|rival| rival.name.as_str()))
    }

    pub fn entrants(&self, assists: Assists, skill: f64) -> Vec<Entrant> {
        let lineup = Lineup {
            players: vec![assists],
            robots: self.rivals.len(),
            skill,
            grid: GridOrder::FastestFirst,
            ..Lineup::default()
        };
        // One seed for every round, so that a rival keeps whatever looks the file leaves open.
        let mut entrants = lineup.entrants(0);
        let robots = entrants.iter_mut().filter(|entrant| entrant.player.is_none());
        for (entrant, rival) in robots.zip(&self.rivals) {
            entrant.name.clone_from(&rival.name);
            entrant.number = rival.number.unwrap_or(entrant.number);
            entrant.livery.body_rgb = rival.paint_rgb.unwrap_or(entrant.livery.body_rgb);
            entrant.character.temperament = rival.temperament.unwrap_or(entrant.character.temperament);
        }
        entrants
    }

    pub(in crate::game) fn rules(&self, round: &Round) -> Rules {
        let Self { physics, wear_rate, fuel_rate, day_rate, damage, penalties, .. } = *self;
        let time_of_day_s = round.hour * 3600.0;
        Rules {
            physics,
            weather: round.weather,
            time_of_day_s,
            day_rate,
            wear_rate,
            fuel_rate,
            damage,
            penalties,
            start_interval_s: round.interval_s.or(self.rally.then_some(RALLY_INTERVAL_S)),
            ..Rules::default()
        }
    }
}

/// What the standings know an entrant by.
pub(super) fn standing_name(entrant: &Entrant) -> &str {
    if entrant.player.is_some() { PLAYER } else { &entrant.name }
}

/// A list must have at least one entry.
pub fn require_count(field: &str, count: usize, most: usize) -> Result<(), Fault> {
    if (1..=most).contains(&count) {
        return Ok(());
    }
    Err(Fault::new(field, text!("championship-count", most = most, field = field, count = count)))
}
