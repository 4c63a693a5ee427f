//! Laps and standings.

use super::*;
use crate::sim::situation::{CarStatus, Gap};

fn is_lap(kind: &EventKind) -> bool {
    matches!(kind, EventKind::Lap { .. })
}

fn is_cut(kind: &EventKind) -> bool {
    matches!(kind, EventKind::Cut { .. })
}

#[test]
fn crossing_the_line_again_after_reversing_counts_nothing() {
    let mut trial = Trial::started(setup(1, 0, 3));
    trial.carry(0, trial.lap_m() + 1.0, 0.0);
    let after_lap = *trial.progress(0);
    trial.carry(0, trial.lap_m() - 20.0, 0.0);
    trial.carry(0, trial.lap_m() + 20.0, 0.0);
    assert_eq!((trial.progress(0).laps, trial.count(is_lap)), (1, 1));
    assert_eq!((trial.progress(0).best_lap, trial.progress(0).last_lap), (after_lap.best_lap, after_lap.last_lap));
}

#[test]
fn crossing_the_infield_to_a_later_stretch_makes_no_valid_lap() {
    let mut trial = Trial::started(setup(1, 0, 3));
    trial.carry(0, 20.0, 0.0);
    for waypoint in [(20.0, 50.0), (-255.0, 50.0), (-280.0, 25.0), (-255.0, 0.0), (30.0, 0.0)] {
        trial.carry_across(0, waypoint.into());
    }
    assert_eq!((trial.progress(0).laps, trial.progress(0).best_lap), (0, None));
}

#[test]
fn a_lap_that_ends_on_the_grass_counts() {
    let mut trial = Trial::started(setup(1, 0, 3));
    let side = trial.prepared.track.pit_lane.unwrap().side.opposite();
    trial.carry(0, trial.lap_m() - 30.0, 0.0);
    trial.carry(0, trial.lap_m() + 10.0, (trial.prepared.track.sections[0].edge(side).road_m + 2.0) * side.sign());
    assert!(trial.car(0).wheels.surface.iter().all(|surface| surface.is_loose()));
    assert_eq!(trial.progress(0).laps, 1);
    let lap = trial.progress(0).best_lap.unwrap();
    assert!((lap.sectors_s.iter().sum::<f64>() - lap.time_s).abs() < 1e-9);
}

#[test]
fn running_wide_keeps_the_lap_and_cutting_voids_it_at_once() {
    let mut trial = Trial::started(setup(1, 0, 3));
    let corner = trial.prepared.track.corners[0];
    let inside = corner.inside.sign();
    let exit_m = corner.entry_m + corner.length_m;
    trial.carry(0, corner.entry_m, 0.0);
    trial.carry(0, exit_m, -10.0 * inside);
    trial.carry(0, trial.lap_m() + corner.entry_m - 10.0, 0.0);
    assert_eq!((trial.count(is_cut), trial.progress(0).last_lap.unwrap().valid), (0, true));

    trial.carry(0, trial.lap_m() + exit_m, 11.0 * inside);
    assert_eq!(trial.count(is_cut), 1, "the notice comes before the car is back on the road");
    trial.carry(0, 2.0 * trial.lap_m() + 1.0, 0.0);
    assert_eq!((trial.progress(0).laps, trial.progress(0).last_lap.unwrap().valid), (2, false));
    assert!(trial.progress(0).best_lap.unwrap().valid);
}

#[test]
fn a_reset_beside_another_stretch_returns_to_its_own() {
    let mut trial = Trial::started(setup(1, 0, 3));
    trial.carry(0, 20.0, 0.0);
    // Nearer to the back straight than to its own.
    trial.nudge(0, DVec2::new(20.0, 25.5));
    trial.race.apply(Command::Reset(0));
    assert!(trial.car(0).motion.position.y.abs() < 6.0);
    assert!((15.0..=20.0).contains(&trial.progress(0).distance_m));
    trial.carry(0, trial.lap_m() + 1.0, 0.0);
    assert_eq!((trial.progress(0).laps, trial.progress(0).resets), (1, 1));
}

#[test]
fn progress_is_continuous_at_every_lap_boundary() {
    let track = crate::sim::track::Track::build(&circuit(), false).unwrap();
    for lap in -5..=500 {
        let line_m = f64::from(lap) * track.length_m;
        for probe_m in [line_m.next_down(), line_m, line_m.next_up()] {
            let place = track.locate(track.position_at(probe_m, 1.0), track.place_at(probe_m, 0.0).section);
            for (before_m, place) in [(line_m - 0.1, place), (line_m + 0.1, track.place_at(probe_m, 0.0))] {
                assert!((timing::race_distance_m(&track, before_m, &place) - probe_m).abs() < 1e-5, "lap {lap}");
            }
        }
    }
}

#[test]
fn the_last_car_stays_last_while_it_reverses_from_the_grid() {
    let mut trial = Trial::started(setup(1, 3, 3));
    trial.press(0, BRAKE);
    assert!(trial.run_until(20.0, |trial| {
        assert_eq!(trial.progress(0).position, 4);
        trial.progress(0).distance_m < -80.0
    }));
}

#[test]
fn sliding_towards_a_later_stretch_changes_no_place() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.carry(0, 500.0, 0.0);
    trial.carry(1, 20.0, 0.0);
    trial.car_mut(1).motion.velocity = DVec2::new(0.0, 45.0);
    trial.run_until(4.0, |trial| {
        assert_eq!(trial.race.situation().standings, [0, 1]);
        false
    });
    assert_eq!(trial.progress(1).contacts, 1);
}

/// Two cars cross the finish in one tick, from these distances before it. Returns the winner.
fn photo_finish(slots: [usize; 2], before_m: [f64; 2]) -> CarId {
    let mut setup = setup(2, 0, 1);
    setup.entrants[0].grid_slot = slots[0];
    setup.entrants[1].grid_slot = slots[1];
    let mut trial = Trial::started(setup);
    let columns = [(0, -3.0), (1, 3.0)];
    for (id, offset_m) in columns {
        trial.put(id, [-10.0, offset_m], 0.0, 0.0);
    }
    for (id, offset_m) in columns {
        trial.carry(id, trial.lap_m() - 1.0, offset_m);
    }
    for (id, offset_m) in columns {
        trial.put(id, [trial.lap_m() - before_m[id], offset_m], 0.0, 0.0);
        trial.car_mut(id).motion.position.x = 0.5;
    }
    trial.step();
    assert!([0, 1].iter().all(|&id| trial.progress(id).status == CarStatus::Finished));
    trial.race.situation().standings[0]
}

#[test]
fn a_finish_within_one_tick_goes_by_interpolated_time() {
    for slots in [[0, 1], [1, 0]] {
        assert_eq!(photo_finish(slots, [0.4, 0.1]), 1);
        assert_eq!(photo_finish(slots, [0.1, 0.4]), 0);
    }
}

#[test]
fn a_dead_heat_goes_to_the_car_that_started_further_back() {
    assert_eq!(photo_finish([0, 1], [0.25, 0.25]), 1);
    assert_eq!(photo_finish([1, 0], [0.25, 0.25]), 0);
}

#[test]
fn a_lapped_car_finishes_in_the_winners_tick_only_if_it_crosses_after_the_winner() {
    for ([winner, lapped], behind) in [[0, 1], [1, 0]].into_iter().flat_map(|ids| [(ids, true), (ids, false)]) {
        let mut trial = Trial::started(setup(2, 0, 2));
        let cars =
            [(winner, 2.0 * trial.lap_m(), -3.0, 0.25), (lapped, trial.lap_m(), 3.0, if behind { 0.4 } else { 0.1 })];
        cars.iter().for_each(|&(id, _, offset_m, _)| trial.put(id, [-10.0, offset_m], 0.0, 0.0));
        cars.iter().for_each(|&(id, line_m, offset_m, _)| trial.carry(id, line_m - 1.0, offset_m));
        for (id, line_m, offset_m, before_m) in cars {
            trial.put(id, [line_m - before_m, offset_m], 0.0, 0.0);
            trial.car_mut(id).motion.position.x = 0.5;
        }
        trial.step();
        assert_eq!((trial.progress(winner).status, trial.progress(lapped).laps), (CarStatus::Finished, 1));
        assert_eq!(trial.progress(lapped).status == CarStatus::Finished, behind, "with car {winner} winning");
    }
}

#[test]
fn a_cut_across_the_line_voids_both_laps() {
    let first_corner = crate::sim::track::Track::build(&circuit(), false).unwrap().corners[0];
    let track = TrackSpec { start_m: first_corner.entry_m + first_corner.length_m / 2.0, ..circuit() };
    let mut trial = Trial::started(RaceSetup { track, ..setup(1, 0, 3) });
    let half_m = first_corner.length_m / 2.0;
    trial.carry(0, trial.lap_m() - half_m, 0.0);
    trial.carry(0, trial.lap_m() + half_m, 11.0 * first_corner.inside.sign());
    let progress = trial.progress(0);
    assert_eq!((progress.last_lap.unwrap().valid, progress.lap_void), (false, true));
    assert_eq!((trial.count(is_cut), progress.track_limit_warnings), (2, 1));
}

#[test]
fn the_fullest_practice_starts_with_the_longest_cars_apart() {
    let mut car = CarSpec::default();
    car.body.length_m = 6.5;
    let count = crate::sim::track::Track::build(&circuit(), false).unwrap().grid_capacity();
    let trial = Trial::on_grid(RaceSetup { cars: vec![car], session: Session::Practice, ..setup(0, count, 1) });
    assert!((1..count).all(|id| trial.progress(id - 1).distance_m - trial.progress(id).distance_m > 6.5));
    assert!(trial.progress(count - 1).distance_m > -trial.lap_m());
}

#[test]
fn gaps_are_the_time_since_the_car_ahead_was_there() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.carry(0, 500.0, 3.0);
    trial.run(8.0);
    trial.carry(1, 400.0, -3.0);
    let Gap::Seconds(gap_s) = trial.progress(1).behind_leader else { panic!("no gap") };
    assert!((gap_s - 10.05).abs() < 0.1, "{gap_s}");
    trial.carry(0, trial.lap_m() + 600.0, 3.0);
    trial.carry(1, 500.0, -3.0);
    assert_eq!(trial.progress(1).behind_next, Gap::Laps(1));
}

#[test]
fn qualifying_ranks_by_flying_lap() {
    let mut setup = setup(0, 3, 1);
    setup.session = Session::Qualifying { laps: 1 };
    setup.entrants.iter_mut().enumerate().for_each(|(id, entrant)| entrant.grid_slot = 2 - id);
    let mut trial = Trial::started(setup);
    trial.finish();
    assert_eq!(trial.race.situation().standings, [0, 1, 2]);
    assert!(trial.progress(0).best_lap.unwrap().time_s < 1.02 * trial.prepared.plan_of(0).lap_s);
}

#[test]
fn concluding_classifies_everyone_in_their_order() {
    let mut trial = Trial::started(setup(0, 5, 3));
    trial.run(70.0);
    let order = trial.race.situation().standings.clone();
    trial.race.apply(Command::Conclude);
    assert_eq!((trial.race.situation().phase, &trial.race.situation().standings), (Phase::Over, &order));
    assert!(order.iter().all(|&id| trial.progress(id).total_s.unwrap() > 100.0));
}

#[test]
fn concluding_a_long_race_at_its_start_goes_by_form_and_not_by_the_grid() {
    let mut setup = setup(0, 4, 20);
    setup.entrants.iter_mut().enumerate().for_each(|(id, entrant)| entrant.grid_slot = 3 - id);
    let mut trial = Trial::on_grid(setup);
    trial.race.apply(Command::Conclude);
    assert_eq!(trial.race.situation().standings, [0, 1, 2, 3]);
}
