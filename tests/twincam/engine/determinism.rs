//! Threads, frame rates, pauses and speeds never change a race.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::engine::Extras;
use twincam::internals::platform::{ThreadPlan, Threading};
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::{Command, EventKind, Phase};

use super::rig::{self, ALL_EXTRAS, FRAME, MODES, PLAYER, Rig};

#[test]
fn one_hash_in_every_mode_with_contacts_pauses_and_speed_changes() {
    for seed in 0..8 {
        let prepared = rig::prepared(9, 1, seed);
        let mut plain = Race::new(prepared.clone());
        let script = rig::rough_driving(plain.situation().green_tick);
        let end = plain.situation().green_tick + 3333;
        let events = rig::step_plainly(&mut plain, &script, end);
        assert!(events.iter().any(|event| matches!(event.kind, EventKind::Hit { .. })), "seed {seed} has no contact");

        let multi = (1..=8).map(|count| ThreadPlan::new(Threading::Multi, false).with_robot_threads(Some(count)));
        let balanced = ThreadPlan::for_cores(Threading::Auto, false, 6);
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        for plan in [rig::plan(Threading::Mono), rig::plan(Threading::Dual), balanced].into_iter().chain(multi) {
            let extras = Extras { record: random.random(), spool: None, rewind: random.random() };
            let mut rig = Rig::start(Race::new(prepared.clone()), &plan, extras);
            rig.schedule(&script);
            while rig.tick() < end {
                rig.engine.remote().set_speed(2_f64.powi(random.random_range(-3..=4)));
                rig.run_to(end.min(rig.tick() + random.random_range(1..1500)), Duration::from_millis(200));
                // Between two tenth ticks, this calls the robots back early.
                rig.hash();
            }
            assert_eq!(rig.hash(), plain.state().hash(), "seed {seed}, {plan:?}");
            assert_eq!(rig.events, events, "seed {seed}, {plan:?}");
        }
    }
}

#[test]
fn the_same_inputs_at_30_and_1000_fps_give_the_same_hash() {
    let mut plain = rig::small_race();
    let script = rig::rough_driving(plain.situation().green_tick);
    let end = plain.situation().green_tick + 1200;
    rig::step_plainly(&mut plain, &script, end);
    for (threading, fps) in [Threading::Mono, Threading::Dual].into_iter().flat_map(|mode| [(mode, 30), (mode, 1000)]) {
        let mut rig = Rig::start(rig::small_race(), &rig::plan(threading), Extras::default());
        rig.schedule(&script);
        rig.run_to(end, Duration::from_secs(1) / fps);
        assert_eq!(rig.hash(), plain.state().hash(), "{threading:?} at {fps} fps");
    }
}

#[test]
fn a_pause_of_five_seconds_in_every_phase_changes_nothing() {
    let mut plain = rig::small_race();
    let script = vec![(0, Command::Autopilot(PLAYER, true))];
    let mut stops: Vec<(u64, Phase)> = Vec::new();
    while plain.situation().phase != Phase::Over {
        let next = plain.situation().tick + 1;
        rig::step_plainly(&mut plain, &script, next);
        if stops.last().is_none_or(|(_, phase)| *phase != plain.situation().phase) {
            stops.push((next, plain.situation().phase));
        }
    }
    assert!(
        [Phase::Lights(3), Phase::Racing, Phase::Finishing]
            .iter()
            .all(|phase| stops.iter().any(|stop| stop.1 == *phase))
    );

    for threading in MODES {
        let mut rig = Rig::start(rig::small_race(), &rig::plan(threading), ALL_EXTRAS);
        rig.schedule(&script);
        rig.engine.remote().set_speed(16.0);
        for &(tick, phase) in &stops {
            rig.run_to(tick, FRAME);
            (0..250).for_each(|_| rig.frame(FRAME));
            assert_eq!((rig.tick(), rig.engine.situation().phase), (tick, phase));
        }
        assert_eq!(rig.hash(), plain.state().hash(), "{threading:?}");
    }
}
