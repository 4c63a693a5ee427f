//! Who is in a lobby.

use serde::{Deserialize, Serialize};

use super::plan::{Ballot, MAX_FIELD, require_id};
use super::text::{MAX_NAME_CHARS, plain, require_at_most, require_plain};
use crate::base::Fault;
use crate::language::text;
use crate::sim::car::{Assists, Livery, LiveryPattern, Setup};
use crate::sim::situation::CarId;

pub const MAX_PLAYERS: usize = 32;
pub const MAX_SPECTATORS: usize = 16;
pub const MAX_MEMBERS: usize = MAX_PLAYERS + MAX_SPECTATORS;
/// At one computer.
pub const MAX_DRIVERS: usize = 4;

/// A server gives each once, and the same again to a member who comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// One computer, with the people at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// Never empty. The first speaks for them all.
    pub drivers: Vec<Driver>,
    pub is_spectator: bool,
    pub is_admin: bool,
    pub is_ready: bool,
    pub ballot: Ballot,
    /// In the race under way, in the order of the drivers.
    pub cars: Vec<CarId>,
}

impl Member {
    pub fn name(&self) -> &str {
        &self.drivers[0].name
    }

    /// How many of the server's places for players it takes.
    pub fn players(&self) -> usize {
        if self.is_spectator { 0 } else { self.drivers.len() }
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        Driver::validate_all(&self.drivers)?;
        require_at_most("cars", self.cars.len(), MAX_DRIVERS)?;
        self.cars.iter().try_for_each(|car| require_at_most("cars", *car, MAX_FIELD - 1))?;
        self.ballot.validate()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Driver {
    pub name: String,
    /// The id of a car on offer. The server replaces one that it doesn't offer or allow.
    pub car: String,
    pub livery: Livery,
    pub assists: Assists,
    pub setup: Setup,
}

impl Driver {
    /// With a paint that follows from the name.
    pub fn named(name: &str) -> Self {
        let [red, green, blue, pattern, ..] = xxhash_rust::xxh3::xxh3_64(name.as_bytes()).to_le_bytes();
        let livery = Livery {
            body_rgb: [red, green, blue],
            accent_rgb: [246, 244, 236],
            pattern: LiveryPattern::ALL[usize::from(pattern) % LiveryPattern::ALL.len()],
            picture: 0,
        };
        Self { name: name.into(), car: String::new(), livery, assists: Assists::default(), setup: Setup::default() }
    }

    /// The nearest that a server accepts.
    pub fn tidied(self) -> Self {
        let name = Some(plain(&self.name, MAX_NAME_CHARS)).filter(|name| !name.is_empty());
        let car = if require_id("car", &self.car).is_ok() { self.car } else { String::new() };
        Self { name: name.unwrap_or_else(|| text!("member").into()), car, setup: self.setup.limited(), ..self }
    }

    pub fn validate_all(drivers: &[Self]) -> Result<(), Fault> {
        if drivers.is_empty() {
            return Err(Fault::new("drivers", text!("peer-value-empty")));
        }
        require_at_most("drivers", drivers.len(), MAX_DRIVERS)?;
        drivers.iter().try_for_each(Self::validate)
    }

    fn validate(&self) -> Result<(), Fault> {
        require_plain("name", &self.name, MAX_NAME_CHARS)?;
        require_id("car", &self.car)?;
        if self.setup == self.setup.limited() {
            Ok(())
        } else {
            Err(Fault::new("setup", text!("peer-setup-out-of-range")))
        }
    }
}
