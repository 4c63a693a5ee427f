//! A career as its file gives it.

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::base::{Fault, Source, require_within, suggest};
use crate::content::Content;
use crate::game::championship::{Championship, Rival, Round, require_count};
use crate::game::goal::{Goal, Thresholds};
use crate::game::medal::Medal;
use crate::game::short_events::PASSING;
use crate::language::text;
use crate::sim::car::{Livery, LiveryPattern};
use crate::sim::race::{Contest, Rules};
use crate::sim::robot::Character;

const MAX_TIERS: usize = 20;
const MAX_EVENTS: usize = 50;
/// The hours pass this many times faster in an endurance race.
const ENDURANCE_DAY_RATE: f64 = 14.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    version: u32,
    pub name: String,
    pub description: String,
    /// Everyone who races in any tier.
    pub rivals: Vec<Rival>,
    pub tiers: Vec<Tier>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tier {
    pub name: String,
    /// Everyone's, by its id in the catalogue, unless an event names another.
    pub car: String,
    /// Of the first rival, unless an event gives another.
    pub skill: f64,
    /// To be won in the tier before. A gold trophy is worth three, a silver two and a bronze one.
    pub stars_to_open: u32,
    /// And penalties.
    pub damage: bool,
    /// By name, fastest first.
    pub rivals: Vec<String>,
    /// The last is for the tier's title.
    pub events: Vec<CareerEvent>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Event")]
pub struct CareerEvent {
    /// Progress is kept under it.
    pub name: String,
    pub description: String,
    pub kind: Discipline,
    pub car: Option<String>,
    pub skill: Option<f64>,
    pub rounds: Vec<Round>,
    /// Won with any trophy.
    pub livery: Option<PrizeLivery>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Discipline {
    /// One race, or a cup for points.
    #[default]
    Race,
    Rally,
    /// Tyres and fuel go this many times faster than usual, and so do the hours.
    Endurance {
        wear_rate: f64,
    },
    Elimination,
    Drift(Thresholds),
    Passing(Thresholds),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Livery")]
pub struct PrizeLivery {
    pub name: String,
    pub body_rgb: [u8; 3],
    pub accent_rgb: [u8; 3],
    pub pattern: LiveryPattern,
}

impl Default for Career {
    fn default() -> Self {
        let version = Self::FORMAT_VERSION;
        Self { version, name: String::new(), description: String::new(), rivals: Vec::new(), tiers: Vec::new() }
    }
}

impl Default for Tier {
    fn default() -> Self {
        Self {
            name: String::new(),
            car: "gt".into(),
            skill: 50.0,
            stars_to_open: 0,
            damage: true,
            rivals: Vec::new(),
            events: Vec::new(),
        }
    }
}

impl PrizeLivery {
    pub fn livery(&self) -> Livery {
        Livery { body_rgb: self.body_rgb, accent_rgb: self.accent_rgb, pattern: self.pattern, picture: 0 }
    }
}

impl Discipline {
    /// Absent where the trophies go to the first three.
    pub fn goal(self) -> Option<Goal> {
        if let Self::Drift(scores) | Self::Passing(scores) = self { Some(Goal::Score(scores)) } else { None }
    }

    fn contest(self) -> Contest {
        match self {
            Self::Race | Self::Rally | Self::Endurance { .. } => Contest::Race,
            Self::Elimination => Contest::Elimination,
            Self::Drift(_) => Contest::Drift,
            Self::Passing(_) => PASSING,
        }
    }
}

impl Tier {
    pub fn most_stars(&self) -> u32 {
        self.events.len() as u32 * Medal::Gold.stars()
    }
}

impl Career {
    /// In order, each with the index of its tier.
    pub fn events(&self) -> impl Iterator<Item = (usize, &CareerEvent)> + Clone {
        self.tiers.iter().enumerate().flat_map(|(index, tier)| tier.events.iter().map(move |event| (index, event)))
    }

    pub fn event(&self, name: &str) -> Option<(usize, &CareerEvent)> {
        self.events().find(|(_, event)| event.name == name)
    }

    /// How one of a tier's events is run, with `extra_skill` for every rival.
    pub fn championship(&self, tier: usize, event: &CareerEvent, extra_skill: f64) -> Championship {
        let tier = &self.tiers[tier];
        let rival = |name: &String| self.rivals.iter().find(|rival| rival.name == *name).cloned();
        let skill = event.skill.unwrap_or(tier.skill) + extra_skill;
        let mut championship = Championship {
            name: event.name.clone(),
            description: event.description.clone(),
            car: event.car.as_ref().unwrap_or(&tier.car).clone(),
            skill: skill.clamp(Character::LEAST_SKILL, Character::MOST_SKILL),
            rally: event.kind == Discipline::Rally,
            contest: event.kind.contest(),
            damage: tier.damage,
            penalties: tier.damage,
            rivals: tier.rivals.iter().filter_map(rival).collect(),
            rounds: event.rounds.clone(),
            ..Championship::default()
        };
        if let Discipline::Endurance { wear_rate } = event.kind {
            championship.wear_rate = wear_rate;
            championship.fuel_rate = wear_rate;
            championship.day_rate = ENDURANCE_DAY_RATE;
        }
        championship
    }

    fn check_tier(&self, index: usize) -> Result<(), Fault> {
        let tier = &self.tiers[index];
        let skills = Character::LEAST_SKILL..=Character::MOST_SKILL;
        require_within("skill", tier.skill, skills)?;
        require_count("events", tier.events.len(), MAX_EVENTS)?;
        let on_offer = index.checked_sub(1).map_or(0, |before| self.tiers[before].most_stars());
        require_within("stars_to_open", tier.stars_to_open.into(), 0.0..=on_offer.into())?;
        let names: Vec<&str> = self.rivals.iter().map(|rival| rival.name.as_str()).collect();
        if let Some(at) = tier.rivals.iter().position(|name| !names.contains(&name.as_str())) {
            let cause = text!("career-unknown-rival", suggestion = suggest(&tier.rivals[at], &names));
            return Err(Fault::new(format!("rivals[{at}]"), cause));
        }
        for (at, event) in tier.events.iter().enumerate() {
            // The rivals are the tier's, whichever event shows their fault.
            self.check_event(index, event).map_err(|fault| match fault.field.starts_with("rivals") {
                true => Fault::new("rivals", fault.cause),
                false => fault.within(format_args!("events[{at}]")),
            })?;
        }
        Ok(())
    }

    fn check_event(&self, tier: usize, event: &CareerEvent) -> Result<(), Fault> {
        let first = self.event(&event.name).map(|(_, first)| first);
        if event.name.trim().is_empty() || !first.is_some_and(|first| std::ptr::eq(first, event)) {
            return Err(Fault::new("name", text!("career-event-name")));
        }
        if let Some(skill) = event.skill {
            require_within("skill", skill, Character::LEAST_SKILL..=Character::MOST_SKILL)?;
        }
        if let Discipline::Endurance { wear_rate } = event.kind {
            require_within("kind", wear_rate, 0.0..=Rules::MAX_RATE)?;
        }
        if let Some(goal) = event.kind.goal() {
            goal.validate("kind")?;
            require_count("rounds", event.rounds.len(), 1)?;
        }
        self.championship(tier, event, 0.0).check()
    }
}

impl Content for Career {
    const KIND: &str = "career";
    const FOLDER: &str = "careers";
    const FORMAT_VERSION: u32 = 1;

    fn shipped() -> &'static Dir<'static> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/careers");
        &FILES
    }

    fn is_in(source: &Source) -> bool {
        let (name, fields) = source.ron_outline();
        name.eq_ignore_ascii_case(Self::KIND) || (name.is_empty() && fields.contains(&"tiers"))
    }

    fn ids_mut(&mut self) -> [Vec<&mut String>; 2] {
        let mut tracks = Vec::new();
        let mut cars = Vec::new();
        for tier in &mut self.tiers {
            cars.push(&mut tier.car);
            for event in &mut tier.events {
                cars.extend(&mut event.car);
                tracks.extend(event.rounds.iter_mut().map(|round| &mut round.track));
            }
        }
        [tracks, cars]
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn check(&self) -> Result<(), Fault> {
        require_count("tiers", self.tiers.len(), MAX_TIERS)?;
        let check = |index| self.check_tier(index).map_err(|fault| fault.within(format_args!("tiers[{index}]")));
        (0..self.tiers.len()).try_for_each(check)
    }
}
