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
use twincam::internals::sim::physics::{self, CarFactors, Footing, KeyRamps, PhysicsLevel};
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarSituation, Phase};
use twincam::internals::sim::track::{PitLaneSpec, PointSpec, Surface, TrackSpec};

use crate::key_driver::{REACTION_S, SHORTEST_PRESS};

const DRIFT_DEG: std::ops::Range<f64> = 20.0..45.0;
const SPIN_DEG: f64 = 60.0;

fn one_robot(track: TrackSpec, car: &str, physics: PhysicsLevel) -> Arc<PreparedRace> {
    let lineup = Lineup { robots: 1, grid: GridOrder::FastestFirst, ..Lineup::default() };
    let setup = RaceSetup {
        track,
        reverse: false,
        cars: vec![Catalogue::shipped().find(car).unwrap().spec],
        entrants: lineup.entrants(1),
        session: Session::Race { laps: 2 },
        rules: Rules { physics, ..Rules::default() },
        seed: 1,
    };
    PreparedRace::prepare(setup).unwrap()
}

fn dirt_ring() -> TrackSpec {
    let points = (0..8).map(|step| DVec2::from_angle(TAU * f64::from(step) / 8.0) * 600.0);
    TrackSpec {
        width_m: 60.0,
        surface: Surface::Dirt,
        runoff_surface: Some(Surface::Dirt),
        pit_lane: PitLaneSpec::Off,
        points: points.map(|point| PointSpec::at(point.x, point.y)).collect(),
        ..TrackSpec::default()
    }
}

fn slip_deg(car: &CarSituation) -> f64 {
    car.motion.slip_rad().to_degrees()
}

fn most_deg(slips_deg: &[f64]) -> f64 {
    slips_deg.iter().fold(0.0, |most, deg| deg.abs().max(most))
}

fn keys(steer: f64, accelerate: bool) -> DriverInput {
    DriverInput { left: steer > 0.0, right: steer < 0.0, accelerate, ..DriverInput::default() }
}

/// A player on a track's own ground, with its ruts and bumps, but with no barriers to run out of room at.
struct OpenGround<'a> {
    prepared: &'a PreparedRace,
    car: CarSituation,
    ramps: KeyRamps,
}

impl<'a> OpenGround<'a> {
    /// Accelerates from the grid to a speed.
    fn run_up(prepared: &'a Arc<PreparedRace>, preset: AssistPreset, speed_mps: f64) -> Self {
        let car = Race::new(prepared.clone()).situation().cars[0];
        let mut ground = Self { prepared, car, ramps: KeyRamps::default() };
        while ground.car.motion.speed_mps() < speed_mps {
            ground.press(&keys(0.0, true));
        }
        ground.car.assists = preset.assists();
        ground
    }

    fn press(&mut self, input: &DriverInput) {
        let Self { prepared, car, ramps } = self;
        let model = prepared.model_of(0);
        let factors = CarFactors::refresh(car, model, 0.0);
        for _ in 0..ROBOT_PERIOD_TICKS {
            car.controls = ramps.controls(input, car, model, Surface::Dirt, true);
            let footing = Footing::of(car, model, &prepared.track);
            physics::step(car, model, &factors, (&prepared.track, &footing), false);
            physics::locate(car, &prepared.track);
        }
    }

    /// Drives by what it saw 200 ms ago, with keys that stay down or up for 60 ms. Returns the slip in each period.
    fn drive(&mut self, seconds: f64, decide: impl Fn(&CarSituation) -> DriverInput) -> Vec<f64> {
        let mut seen = VecDeque::from(vec![self.car; (REACTION_S / ROBOT_PERIOD_S).round() as usize]);
        let mut input = DriverInput::default();
        let period = |index: u64| {
            seen.push_back(self.car);
            let late = seen.pop_front().unwrap();
            if index.is_multiple_of(SHORTEST_PRESS) {
                input = decide(&late);
            }
            self.press(&input);
            slip_deg(&self.car)
        };
        (0..(seconds / ROBOT_PERIOD_S) as u64).map(period).collect()
    }
}

/// Whether it held the drift for 3 s, and drove straight out of it.
fn try_drift(prepared: &Arc<PreparedRace>, seed: u64) -> bool {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let side = if random.random() { -1.0 } else { 1.0 };
    let most_wanted_deg = random.random_range(32.0..42.0);
    let mut ground = OpenGround::run_up(prepared, AssistPreset::Auto, random.random_range(18.0..30.0));
    ground.drive(random.random_range(0.0..0.4), |_| DriverInput { handbrake: true, ..keys(side, false) });
    let slips_deg = ground.drive(5.0, |seen| keys(side, slip_deg(seen) * side < most_wanted_deg));
    let held = slips_deg.split(|deg| !DRIFT_DEG.contains(&(deg * side))).map(<[f64]>::len).max().unwrap();
    let held_s = held as f64 * ROBOT_PERIOD_S;
    ground.drive(2.0, |seen| keys(0.0, slip_deg(seen).abs() < 10.0));
    let end_deg = slip_deg(&ground.car);
    let end_mps = ground.car.motion.speed_mps();
    println!(
        "held {held_s:.1} s, at most {:.0}°, and left at {end_deg:.0}° and {end_mps:.0} m/s",
        most_deg(&slips_deg)
    );
    held_s >= 3.0 && end_deg.abs() < 8.0 && end_mps > 8.0
}

#[test]
fn a_player_on_keys_holds_a_drift_on_dirt_and_drives_out_of_it() {
    for name in ["rally", "classic", "gt"] {
        let prepared = one_robot(dirt_ring(), name, PhysicsLevel::Standard);
        let good = (0..10).filter(|seed| try_drift(&prepared, *seed)).count();
        assert!(good >= 9, "{good} of 10 in {name}");
    }
}

#[test]
fn the_handbrake_and_then_opposite_lock_and_full_throttle_make_a_drift_that_aids_only_help() {
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        let prepared = one_robot(dirt_ring(), "rally", physics);
        let swing_deg = |preset| {
            let mut ground = OpenGround::run_up(&prepared, preset, 105.0 / 3.6);
            let mut slips_deg = ground.drive(0.6, |_| DriverInput { handbrake: true, ..keys(1.0, false) });
            slips_deg.extend(ground.drive(0.4, |_| keys(-1.0, true)));
            let against = |deg: f64| if deg.abs() > DRIFT_DEG.start { -deg } else { 0.0 };
            slips_deg.extend(ground.drive(1.0, |seen| keys(against(slip_deg(seen)), true)));
            slips_deg.extend(ground.drive(3.0, |seen| keys(against(slip_deg(seen)), false)));
            assert!(slip_deg(&ground.car).abs() < DRIFT_DEG.start, "{preset:?} in {physics:?}: {slips_deg:.0?}");
            most_deg(&slips_deg)
        };
        let unaided_deg = swing_deg(AssistPreset::None);
        for preset in [AssistPreset::Auto, AssistPreset::Full, AssistPreset::Drift] {
            let aided_deg = swing_deg(preset);
            println!("{preset:?} in {physics:?}: {aided_deg:.0}°, and {unaided_deg:.0}° unaided");
            assert!((DRIFT_DEG.start..SPIN_DEG.min(unaided_deg)).contains(&aided_deg));
        }
    }
}

#[test]
fn the_best_robot_slides_on_dirt_and_not_on_asphalt() {
    let usual_slip_deg = |track: &str, name: &str| {
        let track = Catalogue::shipped().find(track).unwrap().spec;
        let mut race = Race::new(one_robot(track, name, PhysicsLevel::Standard));
        let mut slips_deg = Vec::new();
        while race.situation().phase != Phase::Over {
            (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut Vec::new()));
            slips_deg.push(slip_deg(&race.situation().cars[0]).abs());
        }
        slips_deg.sort_by(f64::total_cmp);
        slips_deg[slips_deg.len() * 95 / 100]
    };
    assert!(usual_slip_deg("dust-devil", "rally") >= 15.0);
    assert!(usual_slip_deg("larkfield", "gt") <= 8.0);
}
