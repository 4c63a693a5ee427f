//! Crests and landings, for players and for robots.

use twincam::internals::base::time::ROBOT_PERIOD_TICKS;
use twincam::internals::content::Catalogue;
use twincam::internals::sim::car::{Assists, DriverInput};
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{Command, Event, EventKind, Phase};
use twincam::internals::sim::track::{JumpSpec, PitLaneSpec, PointSpec, TrackSpec};

/// The player takes over from a robot this far before a jump's top, and hands back this far after it, once landed.
const RUN_UP_M: f64 = 70.0;
const RUN_OUT_M: f64 = 60.0;
/// How hard the stick answers a wrong direction, for each radian.
const STICK_GAIN: f64 = 8.0;
const AIM_M: f64 = 40.0;

#[derive(Debug)]
pub struct Jump {
    pub flight_s: f64,
    pub damage: f64,
}

fn race(track: TrackSpec, car: &str, reverse: bool) -> Race {
    let players = vec![Assists::default()];
    let lineup = Lineup { players, robots: 0, grid: GridOrder::FastestFirst, ..Lineup::default() };
    let setup = RaceSetup {
        track,
        reverse,
        cars: vec![Catalogue::shipped().find(car).unwrap().spec],
        entrants: lineup.entrants(1),
        session: Session::Race { laps: 1 },
        rules: Rules::default(),
        seed: 1,
    };
    Race::new(PreparedRace::prepare(setup).unwrap())
}

fn longest_flight_s(events: &[Event]) -> f64 {
    let flight_s = |event: &Event| if let EventKind::Landed { flight_s, .. } = event.kind { flight_s } else { 0.0 };
    events.iter().map(flight_s).fold(0.0, f64::max)
}

/// A robot brings the car to each jump, and a player holds the throttle over it.
pub fn flat_out(mut race: Race) -> Vec<Jump> {
    let prepared = race.prepared().clone();
    let track = &prepared.track;
    let lap_m = track.sections.len() as f64 * track.spacing_m;
    let tops_m = prepared.setup.track.jumps.iter().map(|jump| jump.at_m);
    let mut tops_m: Vec<f64> = tops_m.map(|at_m| if prepared.setup.reverse { lap_m - at_m } else { at_m }).collect();
    tops_m.sort_by(f64::total_cmp);
    let is_before = |race: &Race, distance_m: f64| {
        race.situation().cars[0].progress.distance_m < distance_m && race.situation().phase != Phase::Over
    };
    let jump = |top_m: f64| {
        race.apply(Command::Autopilot(0, true));
        while is_before(&race, top_m - RUN_UP_M) {
            race.step(&mut Vec::new());
        }
        race.apply(Command::Autopilot(0, false));
        let damage_before = race.situation().cars[0].condition.damage;
        let mut events = Vec::new();
        while is_before(&race, top_m + RUN_OUT_M) || race.situation().cars[0].wheels.flight_ticks > 0 {
            let car = &race.situation().cars[0];
            let aim =
                prepared.plan_of(0).line.nodes[track.place_at(car.place.distance_m + AIM_M, 0.0).section].position;
            let wrong_rad = car.motion.velocity.angle_to(aim - car.motion.position);
            let steer_axis = (STICK_GAIN * wrong_rad) as f32;
            race.apply(Command::Input(0, DriverInput { accelerate: true, steer_axis, ..DriverInput::default() }));
            (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut events));
        }
        let damage = race.situation().cars[0].condition.damage - damage_before;
        Jump { flight_s: longest_flight_s(&events), damage }
    };
    tops_m.into_iter().map(jump).collect()
}

#[test]
fn the_shipped_jumps_can_be_taken_flat_out_both_ways() {
    for (track, car) in [("dust-devil", "rally"), ("frostholm", "rally"), ("marmot-pass", "gt")] {
        for reverse in [false, true] {
            let jumps = flat_out(race(Catalogue::shipped().find(track).unwrap().spec, car, reverse));
            println!("{track} in {car}, reverse {reverse}: {jumps:.2?}");
            assert!(jumps.iter().all(|jump| jump.damage == 0.0));
            assert!(jumps.iter().any(|jump| (0.5..1.2).contains(&jump.flight_s)));
        }
    }
}

/// A long straight with a jump this far before the hairpin at its end.
fn hairpin_after_a_jump(height_m: f64, room_m: f64) -> TrackSpec {
    let corners = [(600.0, 0.0), (600.0, 62.0), (-200.0, 62.0), (-200.0, 0.0)];
    let corners = corners.map(|(x_m, y_m)| PointSpec::corner(x_m, y_m, 30.0));
    TrackSpec {
        runoff_m: 3.0,
        pit_lane: PitLaneSpec::Off,
        jumps: vec![JumpSpec { at_m: 570.0 - room_m, height_m, ramp_m: 20.0, landing_m: None }],
        points: std::iter::once(PointSpec::at(0.0, 0.0)).chain(corners).collect(),
        ..TrackSpec::default()
    }
}

/// Has a robot drive a lap, which must be on the road and without damage. Returns its longest flight.
fn clean_lap_flight_s(track: TrackSpec) -> f64 {
    let mut race = race(track, "gt", false);
    race.apply(Command::Autopilot(0, true));
    let mut events = Vec::new();
    while race.situation().phase != Phase::Over {
        race.step(&mut events);
        let car = &race.situation().cars[0];
        let off_road_m = race.prepared().track.sections[car.place.section].off_road_m(car.place.offset_m);
        assert!(off_road_m < 1.0 && car.condition.damage == 0.0, "at {:?}", car.place);
    }
    longest_flight_s(&events)
}

#[test]
fn a_robot_slows_for_a_jump_that_would_damage_its_car() {
    let track = hairpin_after_a_jump(3.0, 250.0);
    assert!(flat_out(race(track.clone(), "gt", false))[0].damage > 0.0);
    assert!(clean_lap_flight_s(track) > 0.3);
}

#[test]
fn a_robot_brakes_before_a_crest_that_hides_a_corner() {
    assert!(clean_lap_flight_s(hairpin_after_a_jump(0.8, 70.0)) > 0.3);
}
