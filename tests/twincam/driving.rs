//! The shipped cars on the shipped tracks, driven by robots and by a scripted player.

use twincam::internals::content::{Catalogue, Item};
use twincam::internals::sim::car::{Assists, CarSpec};
use twincam::internals::sim::physics::overlap;
use twincam::internals::sim::race::{Forecast, GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarStatus, Phase};
use twincam::internals::sim::track::{PitLaneSpec, TrackSpec};

use crate::key_driver;

/// A car that is this far sideways, in radians, is spinning.
const SPIN_RAD: f64 = 0.5;
/// On a loose road it is still drifting up to this.
const LOOSE_SPIN_RAD: f64 = 0.78;

fn tracks() -> Vec<Item<TrackSpec>> {
    Catalogue::shipped().list().items
}

fn cars() -> Vec<CarSpec> {
    Catalogue::shipped().list::<CarSpec>().items.into_iter().map(|item| item.spec).collect()
}

fn setup(track: &TrackSpec, cars: Vec<CarSpec>, players: usize, robots: usize, laps: u32) -> RaceSetup {
    let players = vec![Assists::default(); players];
    let lineup =
        Lineup { players, robots, grid: GridOrder::FastestFirst, kinds_of_car: cars.len(), ..Lineup::default() };
    let entrants = lineup.entrants(1);
    let session = Session::Race { laps };
    RaceSetup { track: track.clone(), reverse: false, cars, entrants, session, rules: Rules::default(), seed: 1 }
}

fn run(setup: RaceSetup) -> Race {
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    while race.situation().phase != Phase::Over {
        race.step(&mut Vec::new());
    }
    race
}

fn every_car_finishes_every_track(reverse: bool, weather: Forecast) {
    for track in tracks() {
        let rules = Rules { weather, ..Rules::default() };
        let race = run(RaceSetup { reverse, rules, ..setup(&track.spec, cars(), 0, cars().len(), 3) });
        for (id, car) in race.situation().cars.iter().enumerate() {
            let name = &race.prepared().spec_of(id).name;
            assert_eq!(car.progress.status, CarStatus::Finished, "{name} on {}", track.id);
        }
        // Robots make mistakes, and now and then one ends where it can't drive out.
        let resets: u32 = race.situation().cars.iter().map(|car| car.progress.resets).sum();
        assert!(resets <= 1, "{resets} resets on {}", track.id);
    }
}

#[test]
fn every_car_finishes_every_track_in_the_dry() {
    every_car_finishes_every_track(false, Forecast::Dry);
}

#[test]
fn every_car_finishes_every_track_reversed_in_the_rain() {
    every_car_finishes_every_track(true, Forecast::Rain);
}

#[test]
fn grid_slots_are_on_the_road_and_apart() {
    let longest = cars().into_iter().max_by(|a, b| a.body.length_m.total_cmp(&b.body.length_m)).unwrap();
    for track in tracks() {
        let race = Race::new(PreparedRace::prepare(setup(&track.spec, vec![longest.clone()], 0, 40, 1)).unwrap());
        let cars = &race.situation().cars;
        let model = race.prepared().model_of(0);
        for (id, car) in cars.iter().enumerate() {
            let off_road_m = race.prepared().track.sections[car.place.section].off_road_m(car.place.offset_m);
            assert!(off_road_m < -model.half_size_m.y, "slot {id} on {}", track.id);
            assert!(!cars[..id].iter().any(|other| overlap((&car.motion, model), (&other.motion, model), 0.5)));
        }
    }
}

#[test]
fn a_player_on_keys_laps_every_track_near_a_robots_time_without_a_spin() {
    let gt = Catalogue::shipped().find::<CarSpec>("gt").unwrap().spec;
    let kart = Catalogue::shipped().find::<CarSpec>("kart").unwrap().spec;
    // Each track is also tried in one of the other cars, and a kart track in the kart.
    let mut others = cars().into_iter().filter(|car| *car != gt).cycle();
    let mut failed = Vec::new();
    for track in tracks() {
        let other = if track.spec.pit_lane == PitLaneSpec::Off && !track.spec.open {
            kart.clone()
        } else {
            others.next().unwrap()
        };
        for car in [gt.clone(), other] {
            let robot = run(setup(&track.spec, vec![car.clone()], 0, 1, 2));
            let robot_s = robot.situation().fastest_lap.unwrap().1;
            let race = Race::new(PreparedRace::prepare(setup(&track.spec, vec![car.clone()], 1, 0, 2)).unwrap());
            let spin_rad = if race.prepared().track.is_loose { LOOSE_SPIN_RAD } else { SPIN_RAD };
            let outcome = key_driver::drive(race);
            let pace = outcome.best_lap_s.map_or(f64::MAX, |lap_s| lap_s / robot_s);
            println!("{} in {}: {pace:.3} times the robot's lap, {outcome:.2?}", track.id, car.name);
            if pace >= 1.15 || outcome.most_slide_rad >= spin_rad || outcome.contacts > 0 {
                failed.push(format!("{} in {}", track.id, car.name));
            }
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}
