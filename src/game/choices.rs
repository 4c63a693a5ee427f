//! What the player last chose in race set-up, and the request that each mode makes of it.

use serde::{Deserialize, Serialize};

use super::identity::ProfileId;
use super::level::{Level, RecentPaces};
use super::modes::{Conditions, Length, Mode, Rivals};
use super::request::{RaceRequest, players, put_on_grid};
use super::seed::fresh_seed;
use super::short_events;
use crate::base::{Fault, FileError, require_within};
use crate::sim::car::{Assists, CarSpec};
use crate::sim::race::{Contest, Forecast, Lineup, MAX_LAPS, RaceSetup, Rules, Session};
use crate::sim::situation::CarId;
use crate::sim::track::{Track, TrackSpec};
use crate::store::{Contents, Encoding, Format, MAX_PLAYERS};

/// About how far a set of tyres and a tank go at the real rates of wear and use.
const STINT_M: f64 = 140_000.0;
/// The flag falls this far into a stint, which leaves a choice of when to stop.
const LAST_STINT_SHARE: f64 = 0.7;
/// A rough racing speed, for fitting a night into an endurance race.
const USUAL_SPEED_MPS: f64 = 38.0;
/// From the afternoon, through the night, to the morning.
const ENDURANCE_DAY_S: f64 = 16.0 * 3600.0;
const AHEAD_OF_NEAR_THE_FRONT: usize = 4;
const MAX_DAY_RATE: f64 = 1000.0;
/// Few enough digits to read out to a friend.
pub const RANDOM_SEEDS: u64 = 100_000;

pub fn random_seed() -> u64 {
    fresh_seed() % RANDOM_SEEDS
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrackChoice {
    /// By its id in the catalogue.
    Named(String),
    /// A circuit from this seed.
    Random(u64),
    RandomStage(u64),
}

impl TrackChoice {
    /// The two kinds of random track, in the order of the menus.
    pub fn random(seed: u64) -> [Self; 2] {
        [Self::Random(seed), Self::RandomStage(seed)]
    }

    pub fn seed_mut(&mut self) -> Option<&mut u64> {
        match self {
            Self::Named(_) => None,
            Self::Random(seed) | Self::RandomStage(seed) => Some(seed),
        }
    }
}

/// Where the players start, in a race without qualifying.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Start {
    Pole,
    NearTheFront,
    Midfield,
    Last,
}

impl Start {
    /// The robots keep their order, and the players stand together among them.
    pub fn arrange_grid(self, setup: &mut RaceSetup) {
        let players = players(setup);
        let mut grid: Vec<CarId> = (0..setup.entrants.len()).filter(|car| !players.contains(car)).collect();
        grid.sort_by_key(|car| setup.entrants[*car].grid_slot);
        let ahead = match self {
            Self::Pole => 0,
            Self::NearTheFront => grid.len().min(AHEAD_OF_NEAR_THE_FRONT),
            Self::Midfield => grid.len() / 2,
            Self::Last => grid.len(),
        };
        grid.splice(ahead..ahead, players);
        put_on_grid(setup, &grid);
    }
}

/// Whose lap is chased in a time trial.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum GhostChoice {
    #[default]
    Own,
    Robot,
    /// By the name on the leaderboard. Where they have no lap, it is the player's own.
    Friend(String),
    Nobody,
}

/// A player after the first, in split screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guest {
    /// Without one, nothing is kept of their driving.
    pub profile: Option<ProfileId>,
    /// By its id. Where absent, it is the first player's.
    pub car: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub track: TrackChoice,
    pub reverse: bool,
    pub car: String,
    pub laps: u32,
    pub robots: usize,
    pub level: Level,
    pub recent_paces: RecentPaces,
    /// Robots drive every kind of car, instead of the player's.
    pub mixed_field: bool,
    pub start: Start,
    pub practice_robots: usize,
    pub qualifying_laps: u32,
    pub endurance_laps: u32,
    pub endurance_stops: u32,
    pub players: usize,
    pub guests: [Guest; MAX_PLAYERS - 1],
    pub ghost: GhostChoice,
    pub elimination_robots: usize,
    pub rules: Rules,
    pub has_seen_controls: bool,
}

/// The first race is one that a newcomer can win: gentle rivals, and nothing that punishes a mistake twice.
impl Default for Choices {
    fn default() -> Self {
        Self {
            track: TrackChoice::Named("thimble".into()),
            reverse: false,
            car: "gt".into(),
            laps: 3,
            robots: 19,
            level: Level::Suggested,
            recent_paces: RecentPaces::default(),
            mixed_field: false,
            start: Start::Midfield,
            practice_robots: 0,
            qualifying_laps: 2,
            endurance_laps: 20,
            endurance_stops: 2,
            players: 2,
            guests: Default::default(),
            ghost: GhostChoice::Own,
            elimination_robots: 7,
            rules: Rules { damage: false, penalties: false, ..Rules::default() },
            has_seen_controls: false,
        }
    }
}

impl Format for Choices {
    const NAME: &str = "race set-up";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Text;

    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        /// All that version 1 had and this one lacks.
        #[derive(Deserialize)]
        struct Version1 {
            #[serde(default)]
            skill: f64,
        }
        Ok(Self { level: Level::Skill(older.read::<Version1>()?.skill), ..older.read()? })
    }

    fn validate(&self) -> Result<(), Fault> {
        let laps =
            [("laps", self.laps), ("qualifying_laps", self.qualifying_laps), ("endurance_laps", self.endurance_laps)];
        laps.into_iter().try_for_each(|(field, laps)| require_within(field, laps.into(), 1.0..=MAX_LAPS.into()))?;
        self.level.validate()?;
        self.recent_paces.validate()?;
        require_within("players", self.players as f64, 2.0..=MAX_PLAYERS as f64)?;
        self.rules.validate()
    }
}

impl Choices {
    /// `cars` has the players' first, then any others for a mixed field.
    pub fn request(
        &self,
        mode: Mode,
        track: TrackSpec,
        mut cars: Vec<CarSpec>,
        assists: Assists,
        seed: u64,
    ) -> RaceRequest {
        let mode_rules = mode.rules();
        // A track that can't be built is refused when the race loads.
        let built = Track::build(&track, self.reverse).ok();
        let player_count = self.player_count(&mode);
        let room = built.as_ref().map_or(0, Track::grid_capacity).saturating_sub(player_count);
        let robots = match mode_rules.rivals {
            Rivals::None | Rivals::Given => 0,
            Rivals::Field if mode_rules.contest == Contest::Elimination => self.elimination_robots.min(room).max(1),
            Rivals::Traffic => self.practice_robots.min(room),
            Rivals::Field => self.robots.min(room),
        };
        let session = match mode_rules.length {
            Length::Laps | Length::Timed => Session::Race { laps: self.laps },
            Length::EnduranceLaps => Session::Race { laps: self.endurance_laps },
            Length::Open => Session::Practice,
        };
        cars.truncate(if self.mixed_field { robots.max(1) } else { 1 });
        let lineup = Lineup {
            players: vec![assists; player_count],
            robots,
            skill: self.skill(),
            kinds_of_car: cars.len(),
            ..Lineup::default()
        };
        let rules = built.map_or(self.rules, |built| self.rules_for(mode_rules.conditions, &built));
        let mut setup =
            RaceSetup { track, reverse: self.reverse, cars, entrants: lineup.entrants(seed), session, rules, seed };
        setup.hold_qualifying();
        self.start.arrange_grid(&mut setup);
        short_events::reshape(&mut setup, mode_rules.contest, lineup.skill);

        let qualifying_laps = if mode_rules.has_qualifying { self.qualifying_laps } else { 0 };
        let mut request = RaceRequest::new(mode, setup).with_qualifying(qualifying_laps);
        request.purpose.track_id = if let TrackChoice::Named(id) = &self.track { Some(id.clone()) } else { None };
        request.purpose.car_id = Some(self.car.clone());

        request.purpose.suggested_skill = (self.level == Level::Suggested && robots > 0).then_some(lineup.skill);
        request
    }

    /// The fastest robot's, in the next race.
    pub fn skill(&self) -> f64 {
        self.level.skill(self.suggested_skill())
    }

    pub fn suggested_skill(&self) -> f64 {
        self.recent_paces.suggested_skill()
    }

    pub fn player_count(&self, mode: &Mode) -> usize {
        if mode.rules().is_split_screen { self.players } else { 1 }
    }

    /// The most stops that wear and fuel use can be made to call for, in an endurance race on a lap of `length_m`.
    pub fn most_endurance_stops(&self, length_m: f64, has_pit_lane: bool) -> u32 {
        let stints = Rules::MAX_RATE * length_m * f64::from(self.endurance_laps) / STINT_M;
        if has_pit_lane { (stints - LAST_STINT_SHARE) as u32 } else { 0 }
    }

    fn rules_for(&self, conditions: Conditions, track: &Track) -> Rules {
        match conditions {
            Conditions::Equal => equal_conditions(self.rules),
            Conditions::Endurance => {
                let race_m = track.length_m * f64::from(self.endurance_laps);
                let stops =
                    self.endurance_stops.min(self.most_endurance_stops(track.length_m, track.pit_lane.is_some()));
                let rate = (STINT_M * (f64::from(stops) + LAST_STINT_SHARE) / race_m).min(Rules::MAX_RATE);
                Rules {
                    weather: Forecast::Changing,
                    day_rate: (ENDURANCE_DAY_S * USUAL_SPEED_MPS / race_m).min(MAX_DAY_RATE),
                    wear_rate: rate,
                    fuel_rate: rate,
                    ..self.rules
                }
            }
            Conditions::Chosen => self.rules,
        }
    }
}

/// Keeps of `chosen` only what can't change a lap time, and the physics.
pub(super) fn equal_conditions(chosen: Rules) -> Rules {
    Rules {
        weather: Forecast::Dry,
        day_rate: 0.0,
        wear_rate: 0.0,
        fuel_rate: 0.0,
        damage: false,
        penalties: false,
        start_interval_s: None,
        contest: Contest::Race,
        ..chosen
    }
}
