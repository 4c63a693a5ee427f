//! Finds the tracks and the car, and prepares each track once, so that a reset costs next to nothing.

use std::sync::{Arc, OnceLock};

use twincam::internals::agents::DrivingStyle;
use twincam::internals::base::time::ROBOT_PERIOD_TICKS;
use twincam::internals::content::{Catalogue, Racing, random_stage, random_track};
use twincam::internals::platform::user_folder;
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::race::{
    Entrant, Forecast, Lineup, PreparedRace, Race, RaceSetup, RaceState, Rules, Session,
};
use twincam::internals::sim::situation::Situation;
use twincam::internals::sim::track::TrackSpec;
use xxhash_rust::xxh3::xxh3_64;

use crate::Outcome;
use crate::options::Options;

pub struct Venue {
    pub options: Options,
    pub agents: usize,
    pub style: DrivingStyle,
    rules: Rules,
    car: CarSpec,
    tracks: Vec<TrackChoice>,
    /// Changes with anything that would make a saved state mean something else.
    pub fingerprint: u64,
}

enum TrackChoice {
    Fixed(Box<TrackSpec>, Box<OnceLock<Outcome<Start>>>),
    /// Another for each seed.
    Random(fn(u64) -> TrackSpec),
}

/// A race at its green light.
#[derive(Clone)]
pub struct Start {
    pub prepared: Arc<PreparedRace>,
    pub state: RaceState,
}

impl Venue {
    pub fn new(options: Options, agents: usize) -> Outcome<Self> {
        let catalogue = user_folder().map_or_else(|_| Catalogue::shipped(), Catalogue::new);
        let car = catalogue.find::<CarSpec>(&options.car).map_err(|error| error.to_string())?.spec;
        let tracks: Vec<_> =
            options.tracks.iter().map(|name| TrackChoice::find(name, &catalogue)).collect::<Outcome<_>>()?;
        if tracks.is_empty() {
            return Err("give at least one track".into());
        }
        let hashes = tracks.iter().map(|track| match track {
            TrackChoice::Fixed(spec, _) => spec.content_hash(),
            TrackChoice::Random(_) => 0,
        });
        let identity = (env!("CARGO_PKG_VERSION"), &options, agents, car.content_hash(), Vec::from_iter(hashes));
        let fingerprint = xxh3_64(format!("{identity:?}").as_bytes());
        Ok(Self { style: options.style()?, rules: options.rules()?, options, agents, car, tracks, fingerprint })
    }

    /// The seed picks the track, the robots and the showers.
    pub fn start(&self, seed: u64) -> Outcome<Start> {
        match &self.tracks[(seed % self.tracks.len() as u64) as usize] {
            TrackChoice::Random(make) => self.prepare(make(seed), seed),
            TrackChoice::Fixed(track, first) => {
                let first = first.get_or_init(|| self.prepare(TrackSpec::clone(track), 0)).as_ref()?;
                let is_always_alike = self.options.robots == 0 && self.rules.weather != Forecast::Changing;
                Ok(match is_always_alike {
                    true => first.clone(),
                    false => Start::of(first.prepared.with_entrants(self.entrants(seed), seed)),
                })
            }
        }
    }

    fn prepare(&self, track: TrackSpec, seed: u64) -> Outcome<Start> {
        let name = track.name.clone();
        let setup = RaceSetup {
            track,
            reverse: self.options.reverse,
            cars: vec![self.car.clone()],
            entrants: self.entrants(seed),
            session: Session::Race { laps: self.options.laps },
            rules: self.rules,
            seed,
        };
        PreparedRace::prepare(setup).map(Start::of).map_err(|fault| format!("{name}: {fault}"))
    }

    /// The agents are the first cars, and start behind the robots.
    fn entrants(&self, seed: u64) -> Vec<Entrant> {
        let Options { robots, skill, .. } = self.options;
        let lineup = Lineup { players: vec![self.style.assists(); self.agents], robots, skill, ..Lineup::default() };
        let mut entrants = lineup.entrants(seed);
        for (agent, entrant) in entrants.iter_mut().take(self.agents).enumerate() {
            entrant.name = format!("Agent {agent}");
        }
        entrants
    }
}

impl TrackChoice {
    fn find(name: &str, catalogue: &Catalogue) -> Outcome<Self> {
        let (kind, seed) = name.split_once(':').map_or((name, None), |(kind, seed)| (kind, Some(seed)));
        let make = match kind {
            "random" => random_track,
            "random-stage" => random_stage,
            _ => return catalogue.find(name).map(|item| Self::fixed(item.spec)).map_err(|error| error.to_string()),
        };
        let Some(seed) = seed else { return Ok(Self::Random(make)) };
        let seed = seed.parse().map_err(|_| format!("{name}: the seed after the colon must be a whole number"))?;
        Ok(Self::fixed(make(seed)))
    }

    fn fixed(track: TrackSpec) -> Self {
        Self::Fixed(Box::new(track), Box::default())
    }
}

impl Start {
    fn of(prepared: Arc<PreparedRace>) -> Self {
        let mut race = Race::new(Arc::clone(&prepared));
        while !has_started(race.situation()) {
            race.step(&mut Vec::new());
        }
        Self { prepared, state: race.state().clone() }
    }
}

/// Agents keep step with the robots.
pub fn has_started(situation: &Situation) -> bool {
    situation.tick >= situation.green_tick && situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS)
}
