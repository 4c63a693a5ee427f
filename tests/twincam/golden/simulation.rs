//! Whole races, each pinned by the hash of its last state. Each proves that what it is there to cover happened.

use twincam::internals::sim::car::{Assists, DriverInput};
use twincam::internals::sim::physics::PhysicsLevel;
use twincam::internals::sim::race::{Forecast, GridOrder, Race, Rules, Session};
use twincam::internals::sim::situation::{CarStatus, Command, EventKind, Offence, Phase};

use super::driver::drive_on_keys;
use super::pins::Results;
use super::rig::{ALL_DRIVE, CROSSOVER, FRONT_DRIVE, REAR_DRIVE, Run, Scenario};

/// Runs a race that is based on the one given.
type Case = fn(Scenario) -> Run;

const CASES: [(&str, Case); 10] = [
    ("a sprint", sprint),
    ("a mixed field over a bridge, reversed", mixed_field),
    ("novices at dusk with the rules off", novices),
    ("rain", rain),
    ("a shower", shower),
    ("pit stops", pit_stops),
    ("a player on keys", keys),
    ("a pile-up", pile_up),
    ("a jump start", jump_start),
    ("qualifying", qualifying),
];

pub fn run() -> Results {
    let mut results = Results::new();
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        for (name, case) in CASES {
            let mut run = case(Scenario { rules: Rules { physics, ..Rules::default() }, ..Scenario::default() });
            results.insert(format!("{physics:?}: {name}"), format!("{:016x}", run.race.state().hash()));
        }
    }
    results
}

fn to_the_flag(scenario: Scenario, drive: impl FnMut(&mut Race)) -> Run {
    let mut run = scenario.start();
    run.drive_until(|race| race.situation().phase == Phase::Over, drive);
    assert!(run.has(|event| matches!(event, EventKind::Finished { .. })));
    run
}

/// With no players, the hash is the `state_hash` that `twincam simulate` gives.
fn robots_only(scenario: Scenario) -> Run {
    to_the_flag(scenario, |_| {})
}

fn sprint(usual: Scenario) -> Run {
    robots_only(usual)
}

fn mixed_field(usual: Scenario) -> Run {
    let cars = &[FRONT_DRIVE, ALL_DRIVE, REAR_DRIVE];
    let grid = GridOrder::SlowestFirst;
    let run = robots_only(Scenario { track: CROSSOVER, reverse: true, cars, robots: 6, grid, seed: 2, ..usual });
    assert_eq!(run.race.prepared().track.bridges.len(), 1);
    run
}

fn novices(usual: Scenario) -> Run {
    let time_of_day_s = 20.0 * 3600.0;
    let rules =
        Rules { time_of_day_s, day_rate: 60.0, damage: false, slipstream: false, penalties: false, ..usual.rules };
    robots_only(Scenario { robots: 8, skill: 10.0, grid: GridOrder::Random, rules, seed: 3, ..usual })
}

fn rain(usual: Scenario) -> Run {
    let rules = Rules { weather: Forecast::Rain, ..usual.rules };
    let run = robots_only(Scenario { track: CROSSOVER, cars: &[ALL_DRIVE], rules, seed: 4, ..usual });
    assert!(run.race.situation().weather.wetness > 0.5);
    run
}

fn shower(usual: Scenario) -> Run {
    let rules = Rules { weather: Forecast::Changing, ..usual.rules };
    let run = robots_only(Scenario { robots: 2, session: Session::Race { laps: 4 }, rules, seed: 5, ..usual });
    assert!(run.has(|event| event == EventKind::RainBegan));
    run
}

fn pit_stops(usual: Scenario) -> Run {
    let rules = Rules { fuel_rate: 20.0, wear_rate: 15.0, ..usual.rules };
    let session = Session::Race { laps: 6 };
    let run = robots_only(Scenario { cars: &[FRONT_DRIVE], robots: 2, session, rules, seed: 6, ..usual });
    assert!(run.has(|event| matches!(event, EventKind::PitServiceEnded { .. })));
    run
}

fn keys(usual: Scenario) -> Run {
    let mut least_steer = 0.0_f64;
    let mut most_steer = 0.0_f64;
    let run = to_the_flag(Scenario { players: vec![Assists::all(true)], skill: 0.0, ..usual }, |race| {
        let car = &race.situation().cars[0];
        if car.progress.status == CarStatus::Running {
            least_steer = least_steer.min(car.controls.steer);
            most_steer = most_steer.max(car.controls.steer);
        }
        drive_on_keys(race, 0);
    });
    assert!(least_steer < -0.02 && most_steer > 0.02);
    assert!(run.has(|event| event == EventKind::Finished { car: 0 }));
    run
}

/// The third player runs into the first, who stands in front, and then into the barrier. Both are put back on the road.
fn pile_up(usual: Scenario) -> Run {
    let mut run = Scenario { players: vec![Assists::all(true); 3], ..usual }.start();
    run.race.apply(Command::Input(2, DriverInput { accelerate: true, ..DriverInput::default() }));
    run.drive_until(|race| race.situation().race_s() > 30.0, |_| {});
    assert!(run.has(|event| matches!(event, EventKind::Hit { other: Some(_), .. })));
    assert!(run.has(|event| matches!(event, EventKind::Hit { other: None, .. })));
    assert!(run.race.situation().cars[2].condition.damage > 0.0);
    run.race.apply(Command::Reset(0));
    run.race.apply(Command::Reset(2));
    run.drive_until(|race| race.situation().race_s() > 35.0, |_| {});
    assert!(run.has(|event| event == EventKind::Reset { car: 2 }));
    run
}

/// The player goes before the lights, and then has the autopilot serve the drive-through.
fn jump_start(usual: Scenario) -> Run {
    let players = vec![Assists { automatic_gears: false, ..Assists::all(true) }];
    let run = to_the_flag(Scenario { players, robots: 1, session: Session::Race { laps: 3 }, ..usual }, |race| {
        if race.situation().tick == 0 {
            race.apply(Command::ShiftUp(0));
            race.apply(Command::Input(0, DriverInput { accelerate: true, ..DriverInput::default() }));
        } else if race.situation().phase == Phase::Racing {
            race.apply(Command::Autopilot(0, true));
        }
    });
    assert!(run.has(|event| matches!(event, EventKind::Penalty { car: 0, offence: Offence::JumpStart, .. })));
    assert!(run.has(|event| event == EventKind::PenaltyServed { car: 0 }));
    run
}

fn qualifying(usual: Scenario) -> Run {
    let run = to_the_flag(Scenario { session: Session::Qualifying { laps: 1 }, ..usual }, |_| {});
    assert!(run.race.situation().fastest_lap.is_some());
    run
}
