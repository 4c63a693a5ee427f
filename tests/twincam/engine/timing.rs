//! Pacing against a fake clock, so that none of this depends on how busy the machine is.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use twincam::internals::base::time::ticks;
use twincam::internals::engine::{Extras, FrameLimiter};
use twincam::internals::platform::{IoThread, Threading};
use twincam::internals::replay::Replay;
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::Command;
use twincam::internals::store;

use super::rig::{self, ALL_EXTRAS, FRAME, FakeClock, MODES, PLAYER, Rig, wait_until};

fn start(threading: Threading) -> Rig {
    Rig::start(rig::small_race(), &rig::plan(threading), Extras::default())
}

/// The autopilot is a few seconds down the first straight.
fn race_at_speed() -> Race {
    let mut race = rig::small_race();
    let until = race.situation().green_tick + ticks(4.0);
    rig::step_plainly(&mut race, &vec![(0, Command::Autopilot(PLAYER, true))], until);
    race
}

#[test]
fn a_steady_car_moves_equal_distances_per_frame() {
    for threading in [Threading::Mono, Threading::Dual] {
        for (fps, speed) in [(60, 1.0), (144, 1.0), (165, 1.0), (240, 1.0), (144, 0.125), (144, 2.0)] {
            let mut rig = Rig::start(race_at_speed(), &rig::plan(threading), Extras::default());
            let period = Duration::from_secs(1) / fps;
            let first_tick = rig.tick();
            rig.engine.remote().set_speed(speed);
            rig.frames_until(Duration::ZERO, |engine| engine.status().speed == speed);
            let motions: Vec<_> = (0..30)
                .map(|_| {
                    rig.clock.pass(period);
                    let due = first_tick + (rig.clock.peek().as_secs_f64() * speed * 500.0 - 1e-6) as u64;
                    rig.frames_until(Duration::ZERO, |engine| engine.situation().tick >= due);
                    rig.engine.situation().cars[PLAYER].motion
                })
                .collect();
            for pair in motions[5..].windows(2) {
                let expected_m = (pair[0].speed_mps() + pair[1].speed_mps()) / 2.0 * period.as_secs_f64() * speed;
                let moved_m = pair[0].position.distance(pair[1].position);
                assert!(pair[0].speed_mps() > 10.0);
                assert!(
                    (moved_m / expected_m - 1.0).abs() < 0.01,
                    "{threading:?}, {fps} fps: {moved_m} for {expected_m}"
                );
            }
        }
    }
}

#[test]
fn in_a_large_field_no_car_goes_backwards_as_it_comes_into_sight_and_a_pause_shows_the_race_exactly() {
    const CARS: usize = 70;
    let mut race = Race::new(rig::prepared(CARS - 1, 1, 1));
    let script = vec![(0, Command::Autopilot(PLAYER, true))];
    let until = race.situation().green_tick + ticks(3.0);
    rig::step_plainly(&mut race, &script, until);
    let copy = Race::restore(Arc::clone(race.prepared()), race.state().clone()).unwrap();
    let mut rig = Rig::start(copy, &rig::plan(Threading::Mono), Extras::default());
    let distances_m = |rig: &Rig| Vec::from_iter(rig.engine.situation().cars.iter().map(|car| car.progress.distance_m));
    for frame in 0..60 {
        let before_m = distances_m(&rig);
        rig.engine.set_cars_in_sight((0..CARS).filter(|car| (car + frame / 4) % 3 == 0));
        rig.frame(Duration::from_millis(3));
        assert!(distances_m(&rig).iter().zip(&before_m).all(|(now_m, before_m)| now_m >= before_m), "frame {frame}");
    }
    rig.engine.remote().set_paused(true);
    rig.frames_until(FRAME, |engine| engine.status().paused);
    rig::step_plainly(&mut race, &script, rig.tick());
    assert_eq!(rig.engine.situation(), race.situation());
}

#[test]
fn speed_runs_from_an_eighth_to_sixteen_times() {
    for (asked, steps) in [(0.125, 250), (1.0, 2000), (16.0, 32_000), (1e9, 32_000), (f64::NAN, 250)] {
        let mut rig = start(Threading::Mono);
        rig.engine.remote().set_speed(asked);
        rig.frame(Duration::ZERO);
        (0..200).for_each(|_| rig.frame(FRAME));
        assert!(rig.tick().abs_diff(steps) <= 1, "{} steps at {asked}", rig.tick());
    }
}

#[test]
fn with_frames_stalled_simu_keeps_its_pace_and_every_event_arrives_once_in_order() {
    for threading in [Threading::Dual, Threading::Multi] {
        let mut rig = start(threading);
        let script = rig::rough_driving(rig.engine.situation().green_tick);
        rig.schedule(&script);
        // Off the tick boundaries, so that rounding can't decide whether a step is due.
        rig.clock.pass(Duration::from_millis(1));
        let mut steps = 0;
        for stall in 1..=24 {
            for tenth in 1..=5 {
                rig.clock.pass(Duration::from_millis(100));
                wait_until(|| {
                    steps += rig.engine.take_lateness().unwrap().count();
                    steps == (stall - 1) * 250 + tenth * 50
                });
            }
            rig.frames_until(Duration::ZERO, |engine| engine.situation().tick == stall * 250);
        }
        let expected = rig::step_plainly(&mut rig::small_race(), &script, rig.tick());
        assert!(expected.len() > 10);
        assert_eq!(rig.events, expected);
    }
}

#[test]
fn mono_keeps_time_at_two_frames_a_second() {
    let mut rig = start(Threading::Mono);
    rig.frame(Duration::from_millis(500));
    let first_tick = rig.tick();
    (0..10).for_each(|_| rig.frame(Duration::from_millis(500)));
    assert_eq!((rig.tick() - first_tick, rig.engine.status().overloaded), (2500, false));
}

#[test]
fn there_is_no_leap_after_a_suspend() {
    for threading in MODES {
        for suspend_s in [0.5, 3.0, 86_400.0] {
            let mut rig = start(threading);
            rig.clock.pass(FRAME + Duration::from_millis(1));
            rig.frames_until(Duration::ZERO, |engine| engine.situation().tick == 10);
            rig.clock.pass(Duration::from_secs_f64(suspend_s));
            rig.frames_until(Duration::ZERO, |engine| engine.situation_age().is_zero());
            rig.clock.pass(FRAME);
            rig.frames_until(Duration::ZERO, |engine| engine.situation_age().is_zero());
            assert_eq!(rig.tick(), 20, "{threading:?} after {suspend_s} s");
        }
    }
}

#[test]
fn overloaded_the_race_slows_says_so_and_still_pauses_at_once() {
    for threading in MODES {
        let mut rig = start(threading);
        rig.clock.reading_cost_ns.store(5_000_000, Ordering::SeqCst);
        rig.frames_until(Duration::ZERO, |engine| engine.status().overloaded);
        if threading == Threading::Mono {
            // Only here is one thread alone in moving the clock.
            for _ in 0..100 {
                let before = rig.clock.peek();
                rig.frame(Duration::ZERO);
                assert!(rig.clock.peek() - before < Duration::from_millis(60));
            }
            assert!(rig.engine.take_lateness().unwrap().quantile_ms(1.0) < 350.0, "the backlog is bounded");
        }
        // The question is answered straight after the pause, so nothing may be stepped from there on.
        rig.engine.remote().set_paused(true);
        let hash = rig.hash();
        rig.frames_until(Duration::ZERO, |engine| engine.status().paused);
        assert_eq!((rig.hash(), rig.engine.status().overloaded), (hash, false));
    }
}

#[test]
fn a_paused_simu_thread_sleeps() {
    let mut rig = start(Threading::Dual);
    rig.run_to(25, FRAME);
    let readings = rig.clock.readings.load(Ordering::SeqCst);
    std::thread::sleep(Duration::from_millis(200));
    assert!(rig.clock.readings.load(Ordering::SeqCst) - readings <= 1);
}

#[test]
fn a_store_that_takes_half_a_second_makes_no_tick_or_frame_late() {
    for threading in MODES {
        let plan = rig::plan(threading);
        let folder = tempfile::tempdir().unwrap();
        let io = IoThread::start(&plan).unwrap();
        let path = folder.path().join("slow.replay");
        let mut rig = Rig::start(rig::small_race(), &plan, ALL_EXTRAS);
        let (release, slow_write) = mpsc::channel::<()>();
        io.disk().run(path.clone(), move |_| slow_write.recv().map_err(std::io::Error::other));
        store::save(&io.disk(), path.clone(), rig.engine.replay().unwrap().unwrap());
        rig.clock.pass(Duration::from_micros(1));
        for frame in 1..=25 {
            rig.clock.pass(FRAME);
            rig.frames_until(Duration::ZERO, |engine| engine.situation().tick == frame * 10);
        }
        assert!(rig.engine.take_lateness().unwrap().quantile_ms(1.0) < FRAME.as_secs_f64() * 1000.0);
        assert!(!path.exists());
        release.send(()).unwrap();
        drop(io);
        assert!(store::load::<Replay>(&path).is_ok());
    }
}

#[test]
fn the_limiter_is_exact_at_144_hz_and_makes_no_burst_after_a_slow_frame() {
    let clock = Arc::new(FakeClock::oversleeping(Duration::from_micros(900)));
    let mut limiter = FrameLimiter::with_clock(144, clock.clone());
    let mut frames = |count: u64| {
        let started = clock.peek();
        for frame in 0..count {
            clock.pass(Duration::from_millis(frame % 6));
            limiter.wait();
        }
        (clock.peek() - started).as_secs_f64()
    };
    assert!((frames(1440) - 10.0).abs() < 0.001);
    clock.pass(Duration::from_secs(1));
    assert!((frames(145) - 1.0).abs() < 0.001);
}
