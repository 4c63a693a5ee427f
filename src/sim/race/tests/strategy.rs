//! When robots stop, and how they make their fuel last.

use std::collections::BTreeSet;

use super::*;
use crate::sim::car::Compound;
use crate::sim::situation::CarStatus;

impl Trial {
    fn leave_fuel_for(&mut self, id: CarId, laps: f64) {
        self.car_mut(id).condition.fuel_l = laps * self.prepared.fuel_per_lap_l(id);
    }

    /// Runs until a car has been served, and returns the laps that it has done by then.
    fn lap_of_stop(&mut self, id: CarId) -> u32 {
        assert!(self.run_until(900.0, |trial| trial.car(id).pit.stops > 0));
        (self.progress(id).distance_m / self.lap_m()).round() as u32
    }
}

/// The same race with each of several seeds.
fn seeded(setup: RaceSetup) -> impl Iterator<Item = Trial> {
    let prepared = PreparedRace::prepare(setup).unwrap();
    (0..6).map(move |seed| {
        let mut trial = Trial::of(&prepared);
        trial.race.state.robots =
            trial.race.state.car_ids().map(|id| crate::sim::robot::Robot::new(id, seed)).collect();
        trial.after_green()
    })
}

#[test]
fn the_lap_of_a_stop_differs_by_seed_and_nobody_adds_a_stop() {
    let laps = seeded(setup(0, 1, 10)).map(|mut trial| {
        trial.leave_fuel_for(0, 7.0);
        let lap = trial.lap_of_stop(0);
        trial.finish();
        assert_eq!((trial.progress(0).status, trial.car(0).pit.stops), (CarStatus::Finished, 1));
        lap
    });
    let laps: BTreeSet<u32> = laps.collect();
    assert!(laps.len() >= 3, "{laps:?}");
}

#[test]
fn a_robot_covers_a_near_rival_that_has_stopped() {
    let mut setup = setup(0, 2, 12);
    setup.entrants.iter_mut().for_each(|entrant| entrant.character = Default::default());
    let leaders_laps = |rival_fuel_laps: f64| -> Vec<u32> {
        let lap_of_stop = |mut trial: Trial| {
            trial.leave_fuel_for(0, 6.0);
            trial.leave_fuel_for(1, rival_fuel_laps);
            trial.lap_of_stop(0)
        };
        seeded(setup.clone()).map(lap_of_stop).collect()
    };
    let covering = leaders_laps(2.5);
    let undisturbed = leaders_laps(14.0);
    // With some seeds the rival has dropped too far back to be worth covering.
    let is_never_later = covering.iter().zip(&undisturbed).all(|(covering, undisturbed)| covering <= undisturbed);
    let earlier = covering.iter().zip(&undisturbed).filter(|(covering, undisturbed)| covering < undisturbed).count();
    assert!(is_never_later && earlier >= 2, "{covering:?} and {undisturbed:?}");
}

#[test]
fn drivers_differ_in_when_they_gamble_on_wet_tyres() {
    let rules = Rules { weather: Forecast::Rain, ..Rules::default() };
    let mut setup = RaceSetup { rules, ..setup(0, 1, 30) };
    setup.entrants[0].character.nerve = 0.7;
    let compounds = seeded(setup).map(|mut trial| {
        crate::sim::physics::condition::fit_tyres(trial.car_mut(0), Compound::Soft);
        // It pours, but the road is still only damp.
        while trial.progress(0).distance_m < 1.3 * trial.lap_m() {
            trial.race.state.situation.weather.wetness = 0.15;
            trial.run(0.1);
        }
        trial.car(0).condition.compound
    });
    let compounds: Vec<Compound> = compounds.collect();
    assert!(compounds.contains(&Compound::Wet) && compounds.contains(&Compound::Soft), "{compounds:?}");
}

#[test]
fn a_robot_that_has_missed_the_pits_saves_enough_fuel_to_come_round_again() {
    let mut trial = Trial::started(setup(0, 1, 5));
    trial.run(3.0);
    trial.leave_fuel_for(0, 0.4);
    assert_eq!(trial.lap_of_stop(0), 1);
}

#[test]
fn a_robot_with_a_car_between_it_and_the_pit_entry_still_gets_in() {
    let mut setup = setup(0, 2, 5);
    setup.entrants.iter_mut().for_each(|entrant| entrant.character = Default::default());
    let mut trial = Trial::started(setup);
    let lane = trial.prepared.track.pit_lane.unwrap();
    trial.leave_fuel_for(0, 1.5);
    assert!(trial.run_until(60.0, |trial| trial.progress(0).distance_m > lane.entry_m - 5.0));
    let distance_m = trial.progress(0).distance_m;
    let speed_mps = trial.car(0).motion.speed_mps();
    trial.put(0, [distance_m, -lane.side.sign()], 0.0, speed_mps);
    trial.put(1, [distance_m, 3.0 * lane.side.sign()], 0.0, speed_mps);
    assert_eq!(trial.lap_of_stop(0), 1);
}
