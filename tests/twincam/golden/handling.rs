//! One car, driven by the tests themselves. Only its lap time and where it ends up are pinned, to the last bit.

use twincam::internals::sim::car::{Assists, DriverInput};
use twincam::internals::sim::physics::PhysicsLevel;
use twincam::internals::sim::race::{Forecast, Race, Rules, Session};
use twincam::internals::sim::situation::{CarId, Command, EventKind};

use super::driver::{drive_on_a_wheel, drive_on_keys};
use super::pins::Results;
use super::rig::{ALL_DRIVE, CROSSOVER, FRONT_DRIVE, Run, Scenario};

const PLAYER: CarId = 0;

pub fn run() -> Results {
    let mut results = Results::new();
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        for weather in [Forecast::Dry, Forecast::Rain] {
            // The fuel on board comes from the robots' plan, so there is none.
            let rules = Rules { physics, weather, fuel_rate: 0.0, ..Rules::default() };
            let session = Session::Race { laps: 2 };
            let aided =
                Scenario { players: vec![Assists::all(true)], robots: 0, session, rules, ..Scenario::default() };
            let unaided = vec![Assists { automatic_gears: true, ..Assists::all(false) }];
            let on_dirt = Scenario { track: CROSSOVER, cars: &[ALL_DRIVE], ..aided.clone() };
            let front_drive = Scenario { cars: &[FRONT_DRIVE], players: unaided.clone(), ..aided.clone() };
            let runs = [
                ("a lap on keys", lap(aided.clone(), drive_on_keys)),
                ("a lap on keys over dirt and a bridge", lap(on_dirt, drive_on_keys)),
                ("a lap on a wheel without aids", lap(front_drive, drive_on_a_wheel)),
                ("a slide and a crash", slide_and_crash(Scenario { players: unaided, ..aided })),
            ];
            results.extend(runs.map(|(name, result)| (format!("{physics:?}, {weather:?}: {name}"), result)));
        }
    }
    results
}

fn lap(scenario: Scenario, drive: fn(&mut Race, CarId)) -> String {
    let mut run = scenario.start();
    run.drive_until(|race| race.situation().cars[PLAYER].progress.laps == 1, |race| drive(race, PLAYER));
    let lap = run.race.situation().cars[PLAYER].progress.last_lap.unwrap();
    assert!(lap.valid && !run.has(|event| matches!(event, EventKind::Hit { .. })), "the driver left the road");
    format!("{:?} s, {}", lap.time_s, ending(&run))
}

/// A fixed script: it launches, locks the brakes, pulls the handbrake, and then drives straight on into a barrier.
fn slide_and_crash(scenario: Scenario) -> String {
    let keys_at = |time_s: f64| {
        let none = DriverInput::default();
        match time_s {
            ..4.0 => DriverInput { accelerate: true, ..none },
            ..4.6 => DriverInput { brake: true, ..none },
            ..5.1 => DriverInput { left: true, handbrake: true, ..none },
            _ => DriverInput { throttle_axis: 0.3, ..none },
        }
    };
    let mut run = scenario.start();
    let mut has_slid = false;
    let mut has_left_the_road = false;
    let script = |race: &mut Race| {
        let wheels = &race.situation().cars[PLAYER].wheels;
        has_slid |= wheels.slip.iter().any(|slip| *slip > 2.0);
        has_left_the_road |= wheels.surface.iter().any(|surface| surface.is_loose());
        race.apply(Command::Input(PLAYER, keys_at(race.situation().race_s())));
    };
    run.drive_until(|race| race.situation().race_s() >= 40.0, script);
    assert!(has_slid && has_left_the_road);
    assert!(run.has(|event| matches!(event, EventKind::Hit { other: None, .. })));
    ending(&run)
}

fn ending(run: &Run) -> String {
    let situation = run.race.situation();
    assert_eq!(situation.weather.wetness > 0.5, run.race.prepared().setup.rules.weather == Forecast::Rain);
    let [x_m, y_m] = situation.cars[PLAYER].motion.position.to_array();
    format!("ends at ({x_m:?}, {y_m:?})")
}
