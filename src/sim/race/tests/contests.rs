//! Eliminations, scores, and the automatic pedals.

use super::{circuit, setup};
use crate::base::time::ticks;
use crate::sim::car::{Assists, DriverInput};
use crate::sim::race::{Contest, PreparedRace, Race, RaceSetup};
use crate::sim::situation::{CarStatus, Command, Event, EventKind, Phase, Retirement};

fn run_to_the_end(mut setup: RaceSetup, contest: Contest) -> (Race, Vec<Event>) {
    setup.rules.contest = contest;
    setup.rules.fuel_rate = 0.0;
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    let mut events = Vec::new();
    while race.situation().phase != Phase::Over {
        assert!(race.situation().race_s() < 200.0);
        race.step(&mut events);
    }
    (race, events)
}

#[test]
fn an_elimination_knocks_out_the_last_car_at_each_deadline_and_ranks_them_in_that_order() {
    let (race, events) = run_to_the_end(setup(0, 4, 200), Contest::Elimination);
    let knocked_out = |event: &Event| match event.kind {
        EventKind::Retired { car, cause: Retirement::Eliminated } => Some(car),
        _ => None,
    };
    let end = race.situation();
    let out: Vec<_> = events.iter().filter_map(knocked_out).collect();
    assert_eq!(out, [end.standings[3], end.standings[2], end.standings[1]]);
    assert_eq!(end.cars[end.standings[0]].progress.status, CarStatus::Finished);
    assert!((end.race_s() - Contest::Elimination.deadline_s(2).unwrap()).abs() < 0.1);
}

#[test]
fn a_passing_event_ends_with_its_time_and_scores_the_places_gained() {
    let mut setup = setup(0, 5, 200);
    let last = setup.entrants.iter().position(|entrant| entrant.grid_slot == 4).unwrap();
    setup.entrants.iter_mut().for_each(|entrant| entrant.character.skill = -100.0);
    setup.entrants[last].character.skill = 100.0;
    let (race, _) = run_to_the_end(setup, Contest::Passing { for_s: 60.0 });
    let progress = race.situation().cars[last].progress;
    assert!((race.situation().race_s() - 60.0).abs() < 0.1 && progress.position < 4);
    assert_eq!(progress.score.banked, (5 - progress.position) as f32 - progress.contacts_at_fault as f32);
}

#[test]
fn turning_circles_on_the_spot_earns_no_more_drift_points() {
    let mut setup = setup(1, 0, 1);
    setup.track =
        crate::sim::track::TrackSpec { width_m: 40.0, surface: crate::sim::track::Surface::Dirt, ..circuit() };
    setup.rules.contest = Contest::Drift;
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    race.apply(Command::Assists(0, Assists { automatic_gears: true, ..Assists::all(false) }));
    race.apply(Command::Input(0, DriverInput { accelerate: true, left: true, ..DriverInput::default() }));
    (0..ticks(40.0)).for_each(|_| race.step(&mut Vec::new()));
    let score = race.situation().cars[0].progress.score;
    assert!(score.banked + score.at_stake < 200.0, "{score:?}");
}

#[test]
fn with_the_automatic_pedals_steering_alone_drives_a_clean_and_fair_lap() {
    let mut race = Race::new(PreparedRace::prepare(setup(1, 0, 2)).unwrap());
    race.apply(Command::Assists(0, Assists { automatic_throttle: true, automatic_brakes: true, ..Assists::default() }));
    let prepared = race.prepared().clone();
    while race.situation().phase != Phase::Over {
        assert!(race.situation().race_s() < 200.0);
        let car = race.situation().cars[0];
        let ahead_m = car.place.distance_m + 6.0 + 0.45 * car.motion.speed_mps();
        let offset_m = 0.7 * prepared.plan_of(0).offsets_m[prepared.track.place_at(ahead_m, 0.0).section];
        let astray_rad =
            car.motion.forward.angle_to(prepared.track.position_at(ahead_m, offset_m) - car.motion.position);
        race.apply(Command::Input(0, DriverInput { steer_axis: 5.0 * astray_rad as f32, ..DriverInput::default() }));
        (0..10).for_each(|_| race.step(&mut Vec::new()));
    }
    let progress = race.situation().cars[0].progress;
    assert_eq!(progress.contacts, 0);
    assert!(progress.best_lap.unwrap().time_s < 1.25 * prepared.plan_of(0).lap_s, "{progress:?}");
}
