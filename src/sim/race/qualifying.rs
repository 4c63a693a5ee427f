//! The robots' form on the day, and the grid that a lap each in that form gives.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Entrant, Forecast, RaceSetup};
use crate::sim::car::Setup;
use crate::sim::physics::CarModel;
use crate::sim::robot::{Plan, RAIN_WORTH};
use crate::sim::track::Track;

/// The most that a day adds to a lap or takes from it: as a share of the field's spread, and of the lap.
const FORM_PER_SPREAD: f64 = 0.25;
const MOST_FORM: f64 = 0.01;
/// The most that a single lap at full stretch can cost a robot of no consistency, as a share of it.
const SCRAPPY_LAP: f64 = 0.085;
/// The seed also shuffles the entry list, and these draws must not repeat those.
const FORM_STREAM: u64 = 0x666f_726d;
const LAP_STREAM: u64 = 0x6c61_7073;

impl RaceSetup {
    /// Gives the robots the form of this seed's day, and sorts them by a lap each, within the slots that robots hold.
    pub fn hold_qualifying(&mut self) {
        draw_form(&mut self.entrants, self.seed);
        let laps_s = self.laps_by_kind_s();
        let is_wet = self.rules.weather == Forecast::Rain;
        sort_by_a_lap(&mut self.entrants, |kind| laps_s.get(kind).copied().unwrap_or(1.0), is_wet, self.seed);
    }

    /// Empty where all cars are alike, or where the race will be refused anyway.
    fn laps_by_kind_s(&self) -> Vec<f64> {
        if self.cars.len() < 2 || self.validate().is_err() {
            return Vec::new();
        }
        let Ok(track) = Track::build(&self.track, self.reverse) else { return Vec::new() };
        let models = self.cars.iter().map(|spec| CarModel::new(spec, &Setup::default(), self.rules.physics));
        models.map(|model| Plan::rough_lap_s(&track, &model)).collect()
    }
}

fn robots(entrants: &mut [Entrant]) -> Vec<&mut Entrant> {
    entrants.iter_mut().filter(|entrant| entrant.player.is_none()).collect()
}

/// Whoever is quickest on the day laps as the field's skill says.
pub(super) fn draw_form(entrants: &mut [Entrant], seed: u64) {
    let mut random = Pcg64Mcg::seed_from_u64(seed ^ FORM_STREAM);
    let mut robots = robots(entrants);
    let spread = robots.iter().map(|robot| robot.character.handicap).fold(0.0, f64::max);
    let most = (FORM_PER_SPREAD * spread).min(MOST_FORM);
    for robot in &mut robots {
        robot.character.form = most * (random.random::<f64>() - random.random::<f64>());
    }
    let best = robots.iter().map(|robot| robot.character.handicap + robot.character.form).fold(most, f64::min);
    robots.iter_mut().for_each(|robot| robot.character.form -= best);
}

pub(super) fn sort_by_a_lap(entrants: &mut [Entrant], kind_lap_s: impl Fn(usize) -> f64, is_wet: bool, seed: u64) {
    let mut random = Pcg64Mcg::seed_from_u64(seed ^ LAP_STREAM);
    let robots = robots(entrants);
    let mut slots: Vec<usize> = robots.iter().map(|robot| robot.grid_slot).collect();
    slots.sort_unstable();
    let timed = robots.into_iter().map(|robot| {
        let character = &robot.character;
        let errors = SCRAPPY_LAP * (1.0 - character.consistency) * random.random::<f64>();
        let rain = if is_wet { RAIN_WORTH * character.strengths.rain } else { 0.0 };
        (kind_lap_s(robot.car) * (1.0 + character.slowdown()) * (1.0 + errors - rain), robot)
    });
    let mut timed: Vec<_> = timed.collect();
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    timed.into_iter().zip(slots).for_each(|((_, robot), slot)| robot.grid_slot = slot);
}
