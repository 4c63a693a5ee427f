//! `profiles.ron`: who plays at this computer, and how each one's car looks.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::seed::fresh_seed;
use crate::base::{Fault, one_line, require_within};
use crate::language::text;
use crate::sim::car::{Assists, Livery, LiveryPattern};
use crate::sim::race::{Entrant, livery, look_alike};
use crate::sim::situation::CarId;
use crate::store::{Encoding, Format};

pub const MAX_NAME_LETTERS: usize = 18;
pub const MAX_PROFILES: usize = 12;
pub const NUMBERS: RangeInclusive<u16> = 1..=99;
pub const PAINTS: [[u8; 3]; 12] = [
    [226, 44, 40],
    [250, 124, 24],
    [255, 214, 20],
    [160, 220, 50],
    [36, 170, 84],
    [20, 190, 180],
    [24, 132, 250],
    [44, 56, 180],
    [150, 70, 220],
    [246, 96, 176],
    [240, 240, 234],
    [36, 38, 46],
];
/// Ids are drawn by lot from so many, so that two copies of the game don't give out the same.
const IDS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(u32);

impl ProfileId {
    /// Its files lie in the user's folder itself, where release 0.1.0 kept its one player's.
    pub const FIRST: Self = Self(0);

    pub fn folder(self, home: &Path) -> PathBuf {
        if self == Self::FIRST { home.into() } else { home.join("profiles").join(self.0.to_string()) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Identity {
    pub id: ProfileId,
    /// Without one, the driver is "You".
    pub name: String,
    pub number: u16,
    pub livery: Livery,
    /// Absent for the first profile, whose assists are in the settings file.
    pub assists: Option<Assists>,
}

impl Default for Identity {
    fn default() -> Self {
        let livery = livery(PAINTS[0], LiveryPattern::TwinStripes);
        Self { id: ProfileId::FIRST, name: String::new(), number: 1, livery, assists: None }
    }
}

impl Identity {
    /// What others know the driver as, in a list or in a lap file.
    pub fn title(&self) -> String {
        match one_line(&self.name) {
            name if name.is_empty() => text!("profile-unnamed", number = self.number).into(),
            name => name,
        }
    }

    /// Puts the driver in a car. A robot with their number, or with a paint like theirs, gets what that car had.
    pub fn dress(&self, entrants: &mut [Entrant], car: CarId) {
        let Entrant { number: spare_number, livery: spare_livery, .. } = entrants[car];
        for robot in entrants.iter_mut().filter(|entrant| entrant.player.is_none()) {
            if robot.number == self.number {
                robot.number = spare_number;
            }
            if look_alike(robot.livery.body_rgb, self.livery.body_rgb) {
                robot.livery = Livery { pattern: robot.livery.pattern, ..spare_livery };
            }
        }
        let own = &mut entrants[car];
        own.number = self.number;
        own.livery = self.livery;
        if !one_line(&self.name).is_empty() {
            own.name = one_line(&self.name);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Identities {
    /// The one that the game opens with.
    pub current: ProfileId,
    /// Begins with the first profile.
    pub all: Vec<Identity>,
}

impl Default for Identities {
    fn default() -> Self {
        Self { current: ProfileId::FIRST, all: vec![Identity::default()] }
    }
}

impl Identities {
    /// The first profile stands in for one that has been removed.
    pub fn get(&self, id: ProfileId) -> &Identity {
        self.all.iter().find(|identity| identity.id == id).unwrap_or(&self.all[0])
    }

    /// One that looks unlike the others, and is not among them yet.
    pub fn newcomer(&self) -> Identity {
        let is_free = |paint: &[u8; 3]| self.all.iter().all(|other| other.livery.body_rgb != *paint);
        let paint = PAINTS.into_iter().rev().skip(2).find(is_free).unwrap_or(PAINTS[1]);
        let mut numbers = NUMBERS;
        Identity {
            id: ProfileId(1 + (fresh_seed() % IDS) as u32),
            name: String::new(),
            number: numbers.find(|number| self.all.iter().all(|other| other.number != *number)).unwrap_or(1),
            livery: livery(paint, LiveryPattern::Stripe),
            assists: Some(Assists::default()),
        }
    }

    /// In place of the one with its id, or else as one more.
    pub fn put(&mut self, identity: &Identity) {
        match self.all.iter_mut().find(|other| other.id == identity.id) {
            Some(old) => old.clone_from(identity),
            None => self.all.push(identity.clone()),
        }
    }
}

impl Format for Identities {
    const NAME: &str = "profiles";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        if self.all.first().is_none_or(|first| first.id != ProfileId::FIRST) {
            return Err(Fault::new("all", text!("profiles-no-first")));
        }
        self.all.iter().enumerate().try_for_each(|(index, identity)| {
            let letters = identity.name.chars().count() as f64;
            require_within(format_args!("all[{index}].name"), letters, 0.0..=MAX_NAME_LETTERS as f64)?;
            let numbers = f64::from(*NUMBERS.start())..=f64::from(*NUMBERS.end());
            require_within(format_args!("all[{index}].number"), identity.number.into(), numbers)
        })
    }
}
