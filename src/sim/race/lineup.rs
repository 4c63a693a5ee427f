//! Fills an entry list with players and robots, and puts them on the grid.

use std::f64::consts::TAU;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::{Entrant, qualifying};
use crate::base::math::lerp;
use crate::sim::car::{Assists, Livery, LiveryPattern, Setup};
use crate::sim::robot::{Character, Strengths, Temperament};
use crate::sim::situation::Damage;

/// The middle of a field is this much more tightly packed than an even spread, and its two ends stand further out.
const MID_FIELD_PACKING: f64 = 0.35;
/// The consistency of the fastest robot and of the slowest, give or take the third.
const CONSISTENCY: [f64; 3] = [0.75, 0.35, 0.1];

const FIRST_NAMES: [&str; 31] = [
    "Ada", "Bruno", "Cleo", "Dario", "Elke", "Faris", "Greta", "Hiro", "Ines", "Joss", "Kaia", "Lorne", "Mira", "Nils",
    "Oona", "Pavo", "Quinn", "Runa", "Sami", "Tove", "Ugo", "Vera", "Wim", "Xenia", "Yara", "Zeno", "Anouk", "Bex",
    "Ciro", "Dagny", "Emre",
];
const SURNAMES: [&str; 37] = [
    "Torquist",
    "Camber",
    "Apexis",
    "Sprockett",
    "Velocka",
    "Pinion",
    "Kerbey",
    "Gasketti",
    "Revik",
    "Tappet",
    "Slickson",
    "Esseling",
    "Draftner",
    "Lugnutt",
    "Axelby",
    "Rotora",
    "Gimbal",
    "Shifrin",
    "Coilov",
    "Manifeld",
    "Treadway",
    "Bellcrank",
    "Dampier",
    "Flywell",
    "Gudgeon",
    "Hubbert",
    "Idlewild",
    "Jetsam",
    "Kingpin",
    "Louvre",
    "Mudgard",
    "Nacelle",
    "Octavane",
    "Plenum",
    "Ratchett",
    "Splitter",
    "Trunnion",
];
const PAINTS: [[u8; 3]; 13] = [
    [30, 96, 200],
    [245, 196, 40],
    [28, 140, 92],
    [238, 238, 230],
    [120, 62, 168],
    [244, 128, 32],
    [104, 196, 226],
    [40, 44, 54],
    [236, 112, 160],
    [150, 200, 60],
    [20, 52, 110],
    [128, 30, 48],
    [16, 150, 156],
];
const PLAYER_PAINTS: [[u8; 3]; 4] = [[226, 44, 40], [24, 132, 250], [60, 200, 80], [255, 214, 20]];
/// Two paints look alike if their red, green and blue differ by less than this in all.
const LEAST_PAINT_DIFFERENCE: u32 = 100;
const LIGHT_ACCENT: [u8; 3] = [246, 244, 236];
const DARK_ACCENT: [u8; 3] = [32, 34, 44];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GridOrder {
    FastestFirst,
    SlowestFirst,
    Random,
    /// By a lap in the day's form. [`RaceSetup::hold_qualifying`](super::RaceSetup::hold_qualifying) also allows for the
    /// cars and the weather.
    #[default]
    Qualifying,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    /// Each player's assists. Players come first in the entry list, and start behind the robots.
    pub players: Vec<Assists>,
    pub robots: usize,
    /// The fastest robot's skill, as in [`Character`].
    pub skill: f64,
    /// How much slower the slowest robot laps than the fastest, as a share.
    pub spread: f64,
    pub grid: GridOrder,
    /// Robots take the race's kinds of car in turn. Players get the first.
    pub kinds_of_car: usize,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            players: Vec::new(),
            robots: 0,
            skill: Character::MOST_SKILL,
            spread: Self::USUAL_SPREAD,
            grid: GridOrder::default(),
            kinds_of_car: 1,
        }
    }
}

impl Lineup {
    pub const USUAL_SPREAD: f64 = 0.04;
    /// The name of a player who has no other beside them.
    pub const ONLY_PLAYER: &str = "You";

    /// The robots are listed fastest first.
    pub fn entrants(&self, seed: u64) -> Vec<Entrant> {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let mut slots: Vec<usize> = (0..self.robots).collect();
        match self.grid {
            GridOrder::FastestFirst | GridOrder::Qualifying => {}
            GridOrder::SlowestFirst => slots.reverse(),
            GridOrder::Random => slots.shuffle(&mut random),
        }
        let mut identities: Vec<usize> = (0..self.robots.max(SURNAMES.len())).collect();
        identities.shuffle(&mut random);

        let players = self.players.iter().enumerate().map(|(index, assists)| Entrant {
            name: if self.players.len() == 1 { Self::ONLY_PLAYER.into() } else { format!("Player {}", index + 1) },
            number: index as u16 + 1,
            livery: livery(PLAYER_PAINTS[index % PLAYER_PAINTS.len()], LiveryPattern::TwinStripes),
            car: 0,
            grid_slot: self.robots + index,
            player: Some(*assists),
            character: Character { skill: self.skill, ..Character::default() },
            setup: Setup::default(),
            damage: Damage::default(),
        });
        let robots = (0..self.robots).map(|rank| {
            let mut robot = Entrant::robot(identities[rank]);
            robot.car = rank % self.kinds_of_car.max(1);
            robot.grid_slot = slots[rank];
            robot.character = self.character(rank, robot.character.temperament, &mut random);
            robot
        });
        let mut entrants: Vec<Entrant> = players.chain(robots).collect();
        repaint_lookalikes(&mut entrants, self.players.len());
        qualifying::draw_form(&mut entrants, seed);
        if self.grid == GridOrder::Qualifying {
            qualifying::sort_by_a_lap(&mut entrants, |_| 1.0, false, seed);
        }
        entrants
    }

    fn character(&self, rank: usize, temperament: Temperament, random: &mut Pcg64Mcg) -> Character {
        let even = rank as f64 / (self.robots - 1).max(1) as f64;
        let packed = even + MID_FIELD_PACKING * libm::sin(TAU * even) / TAU;
        let [braking, fast_corners, starts, rain, tyre_care] = std::array::from_fn(|_| random.random_range(-1.0..1.0));
        Character {
            skill: self.skill,
            handicap: self.spread * packed.clamp(0.0, 1.0),
            form: 0.0,
            temperament,
            nerve: random.random(),
            consistency: lerp(CONSISTENCY[0], CONSISTENCY[1], even) + CONSISTENCY[2] * random.random_range(-1.0..1.0),
            strengths: Strengths { braking, fast_corners, starts, rain, tyre_care },
        }
    }
}

/// Repaints each robot that looks like an earlier entrant, while there are unused paints.
fn repaint_lookalikes(entrants: &mut [Entrant], first_robot: usize) {
    for index in first_robot..entrants.len().min(first_robot + PAINTS.len()) {
        let Livery { body_rgb, pattern, .. } = entrants[index].livery;
        let is_free =
            |paint: &[u8; 3]| !entrants[..index].iter().any(|other| look_alike(other.livery.body_rgb, *paint));
        if let Some(paint) = [body_rgb].into_iter().chain(PAINTS).find(is_free) {
            entrants[index].livery = livery(paint, pattern);
        }
    }
}

pub fn look_alike(first: [u8; 3], second: [u8; 3]) -> bool {
    first.into_iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() < LEAST_PAINT_DIFFERENCE
}

impl Entrant {
    /// A robot whose name, number, paint and temperament follow from `identity`.
    pub fn robot(identity: usize) -> Self {
        let temperament =
            [Temperament::Steady, Temperament::Bold, Temperament::Steady, Temperament::Careful][identity % 4];
        Self {
            name: format!("{} {}", FIRST_NAMES[identity % FIRST_NAMES.len()], SURNAMES[identity % SURNAMES.len()]),
            number: (identity + PLAYER_PAINTS.len() + 1) as u16,
            livery: livery(PAINTS[identity % PAINTS.len()], LiveryPattern::ALL[identity % LiveryPattern::ALL.len()]),
            car: 0,
            grid_slot: 0,
            player: None,
            character: Character { temperament, ..Character::default() },
            setup: Setup::default(),
            damage: Damage::default(),
        }
    }
}

/// With an accent that shows on that paint.
pub fn livery(body_rgb: [u8; 3], pattern: LiveryPattern) -> Livery {
    let is_light = body_rgb[1] > 180;
    Livery { body_rgb, accent_rgb: if is_light { DARK_ACCENT } else { LIGHT_ACCENT }, pattern, picture: 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_cars_of_a_field_of_nine_look_alike() {
        for (players, seed) in (0..=PLAYER_PAINTS.len()).flat_map(|players| (0..50).map(move |seed| (players, seed))) {
            let robots = 9 - players;
            let players = vec![Assists::default(); players];
            let lineup = Lineup { players, robots, skill: 50.0, grid: GridOrder::Random, ..Lineup::default() };
            let paints: Vec<_> = lineup.entrants(seed).iter().map(|entrant| entrant.livery.body_rgb).collect();
            for (index, paint) in paints.iter().enumerate() {
                assert!(!paints[..index].iter().any(|other| look_alike(*other, *paint)), "seed {seed}: {paints:?}");
            }
        }
    }
}
