//! Who the players are online, and how they last hosted. Passwords are never stored.

use serde::{Deserialize, Serialize};

use crate::base::{Fault, require_within};
use crate::game::request::fresh_seed;
use crate::net::{Driver, MAX_DRIVERS, MAX_PLAYERS};
use crate::sim::car::{Assists, Livery, LiveryPattern};
use crate::store::{Encoding, Format};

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
const LIGHT_ACCENT: [u8; 3] = [246, 244, 236];
const DARK_ACCENT: [u8; 3] = [32, 34, 44];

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

/// With an accent that shows on that paint.
pub fn livery(body_rgb: [u8; 3], pattern: LiveryPattern) -> Livery {
    let [_, green, _] = body_rgb;
    Livery { body_rgb, accent_rgb: if green > 180 { DARK_ACCENT } else { LIGHT_ACCENT }, pattern }
}
