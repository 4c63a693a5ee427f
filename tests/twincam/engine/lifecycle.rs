//! Races start and stop without a hang or a leak, and a panic comes back as a message.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::engine::{Engine, Extras};
use twincam::internals::platform::{JobPool, ThreadPlan, Threading};
use twincam::internals::sim::race::{PreparedRace, RobotExecutor};
use twincam::internals::sim::robot::Robot;
use twincam::internals::sim::situation::{Command, Situation};

use super::rig::{self, ALL_EXTRAS, FRAME, MODES, PLAYER, Rig, wait_until};

fn names(plan: &ThreadPlan) -> Vec<String> {
    plan.running().into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_thousand_starts_and_stops_leave_no_thread() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for round in 0..1000 {
        let plan = ThreadPlan::new(MODES[round % 3], false).with_robot_threads(Some(random.random_range(1..=4)));
        let mut engine = Engine::start(rig::small_race(), &plan, ALL_EXTRAS).unwrap();
        let remote = engine.remote().clone();
        remote.set_speed(16.0);
        for _ in 0..random.random_range(0..4) {
            match random.random_range(0..4) {
                0 => remote.set_paused(random.random()),
                1 => remote.set_rewinding(random.random()),
                2 => drop(engine.save().unwrap()),
                _ => remote.send(Command::Reset(PLAYER)),
            }
            std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
            engine.update().unwrap();
        }
        drop(engine);
        remote.send(Command::Conclude);
        assert_eq!(names(&plan), [""; 0], "round {round}");
    }
}

#[test]
fn auto_starts_the_threads_that_the_cores_call_for() {
    let expected: [&[&str]; 3] = [&[], &["job-1", "simu"], &["job-1", "job-2", "robots-1", "robots-2", "simu"]];
    for (cores, expected) in [1, 2, 4].into_iter().zip(expected) {
        let plan = ThreadPlan::for_cores(Threading::Auto, false, cores);
        let _running = (JobPool::start(&plan).unwrap(), Rig::start(rig::small_race(), &plan, Extras::default()));
        assert_eq!(names(&plan), expected);
    }
}

#[test]
fn commands_from_several_threads_all_apply() {
    let mut rig = Rig::start(rig::small_race(), &rig::plan(Threading::Dual), Extras::default());
    rig.run_to(rig.engine.situation().green_tick + 10, FRAME);
    std::thread::scope(|scope| {
        for (car, remote) in (0..4).map(|car| (car, rig.engine.remote().clone())) {
            scope.spawn(move || remote.send(Command::VoidLap(car)));
        }
    });
    rig.frames_until(FRAME, |engine| engine.situation().cars.iter().all(|car| car.progress.lap_void));
}

struct BrokenExecutor;

impl RobotExecutor for BrokenExecutor {
    fn begin(&mut self, _: &mut Vec<Robot>, _: &Arc<PreparedRace>, situation: &Situation) {
        assert!(situation.tick < 50, "a wheel came off");
    }

    fn finish(&mut self, _: &mut Vec<Robot>) {}
}

#[test]
fn a_panic_in_the_simulation_is_a_message_and_its_thread_is_joined() {
    for (threading, place) in [(Threading::Mono, "the simulation"), (Threading::Dual, "the simu thread")] {
        let mut race = rig::small_race();
        let plan = rig::plan(threading);
        race.set_executor(Box::new(BrokenExecutor));
        let mut rig = Rig::start(race, &plan, ALL_EXTRAS);
        wait_until(|| {
            rig.clock.pass(FRAME);
            rig.engine.save().is_err() || rig.engine.update().is_err()
        });
        let expected = format!("{place} stopped on an internal error: a wheel came off");
        assert_eq!(rig.engine.update().unwrap_err().to_string(), expected);
        assert_eq!(rig.engine.replay().unwrap_err().to_string(), expected);
        assert_eq!(names(&plan), [""; 0]);
    }
}
