//! Slides on dirt, in the shipped cars.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::sync::Arc;

use glam::DVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::base::time::{ROBOT_PERIOD_S, ROBOT_PERIOD_TICKS};
use twincam::internals::content::Catalogue;
use twincam::internals::sim::car::{AssistPreset, DriverInput};
use twincam::internals::sim::physics::PhysicsLevel;
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarSituation, Command, Phase};
use twincam::internals::sim::track::{PitLaneSpec, PointSpec, Surface, TrackSpec};

use crate::key_driver::{REACTION_S, SHORTEST_PRESS};

const DRIFT_DEG: std::ops::Range<f64> = 20.0..45.0;
const SPIN_DEG: f64 = 60.0;

fn shipped(name: &str) -> TrackSpec {
    Catalogue::shipped().find(name).unwrap().spec
}

/// A wide ring of dirt, driven anticlockwise.
fn arena(radius_m: f64) -> TrackSpec {
    let points = (0..8).map(|step| DVec2::from_angle(TAU * f64::from(step) / 8.0) * radius_m);
    TrackSpec {
        width_m: 60.0,
        surface: Surface::Dirt,
        runoff_m: 30.0,
        runoff_surface: Some(Surface::Dirt),
        pit_lane: PitLaneSpec::Off,
        points: points.map(|point| PointSpec::at(point.x, point.y)).collect(),
        ..TrackSpec::default()
    }
}

/// A player alone.
fn prepare(track: TrackSpec, reverse: bool, car: &str, physics: PhysicsLevel) -> Arc<PreparedRace> {
    let players = vec![AssistPreset::Auto.assists()];
    let lineup = Lineup { players, robots: 0, skill: 100.0, grid: GridOrder::FastestFirst, kinds_of_car: 1 };
    let cars = vec![Catalogue::shipped().find(car).unwrap().spec];
    let rules = Rules { physics, ..Rules::default() };
    let session = Session::Race { laps: 2 };
    PreparedRace::prepare(RaceSetup { track, reverse, cars, entrants: lineup.entrants(1), session, rules, seed: 1 })
        .unwrap()
}

fn car(race: &Race) -> CarSituation {
    race.situation().cars[0]
}

fn slip_deg(car: &CarSituation) -> f64 {
    car.motion.slip_rad().to_degrees()
}

fn run_period(race: &mut Race) {
    (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut Vec::new()));
}

/// The autopilot drives until it is time to take over.
fn take_over(prepared: &Arc<PreparedRace>, is_time: impl Fn(&CarSituation) -> bool) -> Race {
    let mut race = Race::new(prepared.clone());
    race.apply(Command::Autopilot(0, true));
    while !is_time(&car(&race)) {
        assert_ne!(race.situation().phase, Phase::Over);
        run_period(&mut race);
    }
    race.apply(Command::Autopilot(0, false));
    race
}

/// Drives by what it saw 200 ms ago, with keys that stay down or up for 60 ms. Returns the slip in each period.
fn drive_on_keys(race: &mut Race, seconds: f64, decide: impl Fn(&CarSituation) -> DriverInput) -> Vec<f64> {
    let mut seen = VecDeque::from(vec![car(race); (REACTION_S / ROBOT_PERIOD_S).round() as usize]);
    let period = |index: u64| {
        seen.push_back(car(race));
        let late = seen.pop_front().unwrap();
        if index.is_multiple_of(SHORTEST_PRESS) {
            race.apply(Command::Input(0, decide(&late)));
        }
        run_period(race);
        slip_deg(&car(race))
    };
    (0..(seconds / ROBOT_PERIOD_S) as u64).map(period).collect()
}

/// Whether it held the drift for 3 s, and drove straight out of it.
fn try_drift(prepared: &Arc<PreparedRace>, seed: u64) -> bool {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let entry_mps = random.random_range(15.0..20.0);
    let aim_deg = random.random_range(34.0..42.0);
    let side = if prepared.setup.reverse { -1.0 } else { 1.0 };
    let turning = DriverInput { left: side > 0.0, right: side < 0.0, ..DriverInput::default() };
    let mut race = Race::new(prepared.clone());
    race.apply(Command::Input(0, DriverInput { accelerate: true, ..DriverInput::default() }));
    while car(&race).motion.speed_mps() < entry_mps {
        run_period(&mut race);
    }
    drive_on_keys(&mut race, random.random_range(0.0..0.4), |_| DriverInput { handbrake: true, ..turning });
    let slips_deg =
        drive_on_keys(&mut race, 5.0, |seen| match slip_deg(seen) * side < aim_deg && seen.motion.speed_mps() < 24.0 {
            true => DriverInput { accelerate: true, ..turning },
            false => turning,
        });
    let held = slips_deg.split(|deg| !DRIFT_DEG.contains(&(deg * side))).map(<[f64]>::len).max().unwrap();
    drive_on_keys(&mut race, 1.5, |seen| DriverInput {
        accelerate: slip_deg(seen).abs() < 10.0,
        ..DriverInput::default()
    });
    let end = car(&race);
    let held_s = held as f64 * ROBOT_PERIOD_S;
    let most_deg = slips_deg.iter().fold(0.0, |most: f64, deg| most.max(deg.abs()));
    println!(
        "held {held_s:.1} s, at most {most_deg:.0}°, and left at {:.0}° and {:.0} m/s",
        slip_deg(&end),
        end.motion.speed_mps()
    );
    println!("{} {:.0} {:.0}", end.progress.contacts, end.place.offset_m, end.progress.distance_m); // LAB
    held_s >= 3.0 && slip_deg(&end).abs() < 8.0 && end.motion.speed_mps() > 8.0 && end.progress.contacts == 0
}

#[test]
fn a_player_on_keys_holds_a_drift_on_dirt_and_drives_out_of_it() {
    for name in ["rally", "classic", "gt"] {
        let ways = [false, true].map(|reverse| prepare(arena(70.0), reverse, name, PhysicsLevel::Standard));
        let good = (0..10).filter(|seed| try_drift(&ways[*seed as usize % 2], *seed)).count();
        assert!(good >= 9, "{good} of 10 in {name}");
    }
}

#[test]
fn the_handbrake_and_then_opposite_lock_and_full_throttle_make_a_drift_with_any_aids() {
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        let prepared = prepare(arena(600.0), false, "rally", physics);
        for preset in AssistPreset::ALL {
            let mut race = take_over(&prepared, |car| car.motion.speed_mps() > 105.0 / 3.6);
            race.apply(Command::Assists(0, preset.assists()));
            let steer =
                |towards: f64| DriverInput { left: towards > 0.0, right: towards < 0.0, ..DriverInput::default() };
            let mut slips_deg = drive_on_keys(&mut race, 0.6, |_| DriverInput { handbrake: true, ..steer(1.0) });
            slips_deg.extend(drive_on_keys(&mut race, 0.4, |_| DriverInput { accelerate: true, ..steer(-1.0) }));
            slips_deg.extend(drive_on_keys(&mut race, 1.6, |seen| {
                let is_sideways = slip_deg(seen) > DRIFT_DEG.start;
                DriverInput { accelerate: true, ..steer(if is_sideways { -1.0 } else { 0.0 }) }
            }));
            let most_deg = slips_deg.iter().fold(0.0, |most: f64, deg| most.max(deg.abs()));
            println!("{preset:?} in {physics:?}: {:.0?}", slips_deg.iter().step_by(10).collect::<Vec<_>>());
            // Unaided, it swings further, and must still come back.
            let spin_deg = if preset == AssistPreset::None { 90.0 } else { SPIN_DEG };
            assert!((DRIFT_DEG.start..spin_deg).contains(&most_deg), "{most_deg}° with {preset:?} in {physics:?}");
        }
    }
}

#[test]
fn the_best_robot_slides_on_dirt_and_not_on_asphalt() {
    let usual_slip_deg = |track: &str, name: &str| {
        let mut race =
            take_over(&prepare(shipped(track), false, name, PhysicsLevel::Standard), |car| car.progress.laps == 1);
        race.apply(Command::Autopilot(0, true));
        let mut slips_deg = Vec::new();
        while race.situation().phase != Phase::Over {
            run_period(&mut race);
            slips_deg.push(slip_deg(&car(&race)).abs());
        }
        slips_deg.sort_by(f64::total_cmp);
        slips_deg[slips_deg.len() * 95 / 100]
    };
    assert!(usual_slip_deg("dust-devil", "rally") >= 15.0);
    assert!(usual_slip_deg("larkfield", "gt") <= 8.0);
}
