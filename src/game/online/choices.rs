//! Who the players are online, and how they last hosted. Passwords are never stored.

use serde::{Deserialize, Serialize};

use crate::base::{Fault, require_within};
use crate::game::identity::PAINTS;
use crate::game::seed::fresh_seed;
use crate::net::{Driver, MAX_DRIVERS, MAX_PLAYERS};
use crate::sim::car::{Assists, Livery, LiveryPattern};
use crate::sim::race::livery;
use crate::store::{Encoding, Format};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineChoices {
    /// One for each seat at this computer, whether it is taken or not.
    pub drivers: [LocalDriver; MAX_DRIVERS],
    /// How many of those seats are taken.
    pub players: usize,
    pub game_name: String,
    pub max_players: usize,
    /// Whether the router is asked to open the port.
    pub maps_port: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LocalDriver {
    pub name: String,
    /// Its id in the host's catalogue.
    pub car: String,
    pub livery: Livery,
}

/// What the command line says of the first player. It holds for one visit, and isn't remembered.
#[derive(Clone, Debug, Default)]
pub struct GivenDriver {
    pub name: Option<String>,
    pub car: Option<String>,
}

impl Default for OnlineChoices {
    fn default() -> Self {
        Self { drivers: Default::default(), players: 1, game_name: String::new(), max_players: 8, maps_port: false }
    }
}

/// The paint is drawn by lot, so that friends who change nothing still look different.
impl Default for LocalDriver {
    fn default() -> Self {
        let lot = fresh_seed() as usize;
        let pattern = LiveryPattern::ALL[lot % LiveryPattern::ALL.len()];
        Self { name: String::new(), car: "gt".into(), livery: livery(PAINTS[lot % PAINTS.len()], pattern) }
    }
}

impl Format for OnlineChoices {
    const NAME: &str = "online set-up";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        require_within("players", self.players as f64, 1.0..=MAX_DRIVERS as f64)?;
        require_within("max_players", self.max_players as f64, 2.0..=MAX_PLAYERS as f64)
    }
}

impl OnlineChoices {
    pub fn driver(&self, player: usize, given: &GivenDriver) -> LocalDriver {
        let LocalDriver { name, car, livery } = self.drivers[player].clone();
        let given = if player == 0 { given.clone() } else { GivenDriver::default() };
        LocalDriver { name: given.name.unwrap_or(name), car: given.car.unwrap_or(car), livery }
    }

    pub fn entries(&self, given: &GivenDriver, assists: Assists) -> Vec<Driver> {
        (0..self.players).map(|player| self.driver(player, given).entry(assists)).collect()
    }
}

impl LocalDriver {
    /// As a server is told of it.
    pub fn entry(&self, assists: Assists) -> Driver {
        Driver { car: self.car.clone(), livery: self.livery, assists, ..Driver::named(&self.name) }.tidied()
    }
}
