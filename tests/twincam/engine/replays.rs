//! Recording, playback, ghosts, rewind and saved races.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use twincam::internals::base::time::{Tick, seconds, ticks};
use twincam::internals::engine::{Engine, Extras};
use twincam::internals::platform::{IoThread, Spool, Threading};
use twincam::internals::replay::{Ghost, Playback, Replay, ReplayShelf, SavedRace};
use twincam::internals::sim::car::DriverInput;
use twincam::internals::sim::race::{PreparedRace, Race, Versions};
use twincam::internals::sim::situation::{Command, Event, EventKind, Situation};
use twincam::internals::store::{self, encode};

use super::rig::{self, ALL_EXTRAS, FRAME, MODES, PLAYER, Rig, Script, wait_until};

const END: Tick = 55_007;

fn autopilot() -> Script {
    vec![(0, Command::Autopilot(PLAYER, true))]
}

/// Two laps on autopilot, with the situation at every 997th tick.
struct Recorded {
    prepared: Arc<PreparedRace>,
    replay: Replay,
    events: Vec<Event>,
    ghosts: Vec<Ghost>,
    situations: Vec<Situation>,
}

static RECORDED: LazyLock<Recorded> = LazyLock::new(|| {
    let prepared = rig::prepared(3, 2, 5);
    let mut rig = Rig::start(Race::new(prepared.clone()), &rig::plan(Threading::Mono), ALL_EXTRAS);
    rig.schedule(&autopilot());
    rig.engine.remote().set_speed(16.0);
    let stops = (997..END).step_by(997).chain([END]);
    let situations = stops.map(|tick| (rig.run_to(tick, FRAME), rig.engine.situation().clone()).1).collect();
    let ghosts = rig.engine.take_laps().into_iter().map(|(_, ghost)| ghost).collect();
    Recorded { prepared, replay: rig.engine.replay().unwrap().unwrap(), events: rig.events, ghosts, situations }
});

fn verified(engine: &mut Engine) -> u64 {
    engine
        .replay()
        .unwrap()
        .unwrap()
        .verify(&mut Race::new(engine.prepared().clone()), Versions::CURRENT, || true)
        .unwrap()
}

fn start_io() -> IoThread {
    IoThread::start(&rig::plan(Threading::Mono)).unwrap()
}

#[test]
fn seeking_anywhere_shows_the_race_as_it_was() {
    let mut playback = Playback::new(RECORDED.replay.clone(), RECORDED.prepared.clone());
    assert_eq!(playback.duration_s(), seconds(END));
    for truth in RECORDED.situations.iter().rev() {
        playback.seek(seconds(truth.tick) + 1e-9);
        assert_eq!(playback.situation().tick, truth.tick);
        for (shown, car) in playback.situation().cars.iter().zip(&truth.cars) {
            let is_level = shown.progress.resets == car.progress.resets;
            assert!(!is_level || shown.motion.position.distance(car.motion.position) < 0.1, "at {}", truth.tick);
            assert!(!is_level || shown.motion.forward.dot(car.motion.forward) > 0.999);
        }
    }
    playback.seek(f64::INFINITY);
    let shown = playback.situation();
    let truth = RECORDED.situations.last().unwrap();
    assert_eq!((shown.phase, &shown.standings, &shown.road_order), (truth.phase, &truth.standings, &truth.road_order));
    let best_s = |situation: &Situation| situation.cars[PLAYER].progress.best_lap.unwrap().time_s;
    assert!((best_s(shown) - best_s(truth)).abs() <= 0.0005);
}

#[test]
fn playing_delivers_every_event_once_at_any_speed() {
    let outline = |events: &[Event]| -> Vec<_> {
        events.iter().map(|event| (event.tick, std::mem::discriminant(&event.kind))).collect()
    };
    for (speed, frame_s) in [(1.0, 0.03), (16.0, 0.7)] {
        let mut playback = Playback::new(RECORDED.replay.clone(), RECORDED.prepared.clone());
        let mut events = Vec::new();
        playback.speed = speed;
        while playback.time_s() < playback.duration_s() - 1e-6 {
            playback.advance(frame_s);
            events.extend(playback.events());
        }
        assert_eq!(outline(&events), outline(&RECORDED.events));
    }
}

#[test]
fn a_ghost_retraces_its_lap_and_survives_the_disk() {
    let ghost = &RECORDED.ghosts[1];
    let lap_m = RECORDED.prepared.track.length_m;
    let on_lap_two = RECORDED.situations.iter().filter(|situation| situation.cars[PLAYER].progress.laps == 1);
    assert!(on_lap_two.clone().count() > 10);
    let replayed = Playback::new(RECORDED.replay.clone(), RECORDED.prepared.clone()).lap(PLAYER, 2).unwrap();
    for situation in on_lap_two {
        let car = &situation.cars[PLAYER];
        let lap_time_s = situation.race_s() - car.progress.lap_started_s;
        for ghost in [ghost, &replayed] {
            assert!(ghost.pose_at(lap_time_s).unwrap().position.distance(car.motion.position) < 0.25);
            assert!((ghost.time_at(car.progress.distance_m - lap_m) - lap_time_s).abs() < 0.02);
        }
    }
    assert_eq!(ghost.pose_at(ghost.lap_s + 0.1), None);

    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    store::save(&io.disk(), folder.path().join("best"), ghost.clone());
    drop(io);
    assert_eq!(&store::load::<Ghost>(&folder.path().join("best")).unwrap(), ghost);
}

fn rewind(rig: &mut Rig, until: impl Fn(&Engine) -> bool) -> Tick {
    rig.engine.remote().set_rewinding(true);
    rig.engine.remote().set_paused(false);
    rig.frames_until(FRAME, |engine| engine.status().rewinding && until(engine));
    rig.engine.remote().set_paused(true);
    rig.engine.remote().set_rewinding(false);
    rig.frames_until(Duration::ZERO, |engine| engine.rewound_to().is_some());
    rig.tick()
}

#[test]
fn a_rewind_drives_on_as_if_the_rest_never_happened_and_sets_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    for threading in MODES {
        let extras = Extras { spool: Some(Spool::new(&io.disk(), folder.path().into())), ..ALL_EXTRAS };
        let mut rig = Rig::start(Race::new(RECORDED.prepared.clone()), &rig::plan(threading), extras);
        rig.schedule(&autopilot());
        rig.engine.remote().at(17_000).send(Command::Reset(PLAYER));
        rig.engine.remote().set_speed(16.0);
        rig.run_to(19_000, FRAME);
        assert_eq!(rewind(&mut rig, |engine| engine.status().rewind_left_s == 0.0), 19_000 - ticks(30.0));
        rig.run_to(9_003, FRAME);
        let second = rewind(&mut rig, |engine| engine.situation().tick < 8_500);
        rig.run_to(30_000, FRAME);

        let mut script = autopilot();
        script.extend([4_000, second].map(|tick| (tick, Command::VoidLap(PLAYER))));
        let mut plain = Race::new(RECORDED.prepared.clone());
        let events = rig::step_plainly(&mut plain, &script, 30_000);
        assert_eq!((rig.hash(), verified(&mut rig.engine)), (plain.state().hash(), plain.state().hash()));
        assert_eq!(rig.events, events);
        let is_void_lap = |event: &Event| matches!(event.kind, EventKind::Lap { car: PLAYER, time, .. } if !time.valid);
        assert!(events.iter().any(is_void_lap) && rig.engine.take_laps().is_empty());
    }
}

#[test]
fn a_key_released_since_is_not_pressed_again_by_a_rewind() {
    let mut rig = Rig::start(rig::small_race(), &rig::plan(Threading::Mono), ALL_EXTRAS);
    let green = rig.engine.situation().green_tick;
    let flat_out = DriverInput { accelerate: true, ..DriverInput::default() };
    rig.schedule(&vec![
        (0, Command::Input(PLAYER, flat_out)),
        (green + 900, Command::Input(PLAYER, DriverInput::default())),
    ]);
    rig.run_to(green + 1000, FRAME);
    let tick = rewind(&mut rig, |engine| engine.situation().tick < green + 500);
    assert!(rig.engine.situation().cars[PLAYER].controls.throttle > 0.5);
    rig.run_to(tick + 200, FRAME);
    assert_eq!(rig.engine.situation().cars[PLAYER].controls.throttle, 0.0);
}

#[test]
fn a_saved_race_resumes_bit_for_bit_in_any_mode_and_still_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let io = start_io();
    let path = folder.path().join("saved");
    let mut plain = rig::small_race();
    let script = rig::rough_driving(plain.situation().green_tick);
    let saved_at = script[4].0;
    let end = script[4].0 + 1500;
    rig::step_plainly(&mut plain, &script, end);

    let mut rig = Rig::start(rig::small_race(), &rig::plan(Threading::Multi), ALL_EXTRAS);
    rig.schedule(&script);
    rig.run_to(saved_at, FRAME);
    let mut saved = rig.engine.save().unwrap();
    saved.note = "round 2".into();
    store::save(&io.disk(), path.clone(), saved);
    drop(io);

    let saved = store::load::<SavedRace>(&path).unwrap();
    let prepared = PreparedRace::prepare(saved.setup().clone()).unwrap();
    assert_eq!(saved.note, "round 2");
    assert!(
        Engine::resume(
            saved.clone(),
            rig::prepared(1, 1, 1),
            &rig::plan(Threading::Mono),
            ALL_EXTRAS,
            Versions::CURRENT
        )
        .is_err()
    );
    for threading in MODES {
        let mut engine =
            Engine::resume(saved.clone(), prepared.clone(), &rig::plan(threading), ALL_EXTRAS, Versions::CURRENT)
                .unwrap();
        engine.remote().at(end).set_paused(true);
        engine.remote().set_speed(16.0);
        engine.remote().set_paused(false);
        wait_until(|| engine.update().is_ok() && engine.situation().tick == end);
        assert_eq!((engine.state_hash().unwrap(), verified(&mut engine)), (plain.state().hash(), plain.state().hash()));

        engine.remote().set_rewinding(true);
        engine.remote().set_paused(false);
        wait_until(|| engine.update().is_ok() && engine.status().rewind_left_s == 0.0);
        engine.remote().set_paused(true);
        engine.remote().set_rewinding(false);
        assert_eq!(verified(&mut engine), engine.state_hash().unwrap());
    }
}

#[test]
fn a_recording_carries_on_from_a_save_at_the_edge_of_a_frame_or_chunk() {
    for saved_at in [49, 50, 1999, 2000, 2001] {
        let mut rig = Rig::start(rig::small_race(), &rig::plan(Threading::Mono), ALL_EXTRAS);
        rig.schedule(&vec![(saved_at, Command::Autopilot(PLAYER, true))]);
        rig.run_to(saved_at, FRAME);
        let saved = rig.engine.save().unwrap();
        let prepared = rig.engine.prepared().clone();
        let mut engine =
            Engine::resume(saved, prepared, &rig::plan(Threading::Mono), ALL_EXTRAS, Versions::CURRENT).unwrap();
        engine.remote().at(2100).set_paused(true);
        engine.remote().set_speed(16.0);
        engine.remote().set_paused(false);
        wait_until(|| engine.update().is_ok() && engine.situation().tick == 2100);
        rig.run_to(2100, FRAME);
        let [resumed, unbroken] = [&mut engine, &mut rig.engine].map(|engine| engine.replay().unwrap().unwrap());
        assert!(encode(&resumed).unwrap() == encode(&unbroken).unwrap(), "saved at tick {saved_at}");
    }
}

#[test]
fn a_full_recording_shows_in_the_status_and_still_verifies() {
    let mut rig = Rig::start(rig::small_race(), &rig::plan(Threading::Dual), ALL_EXTRAS);
    rig.engine.cap_recording_at(1).unwrap();
    rig.engine.remote().set_speed(16.0);
    rig.run_to(1_999, FRAME);
    assert!(!rig.engine.status().recording_full);
    rig.run_to(2_500, FRAME);
    assert!(rig.engine.status().recording_full);
    assert_eq!(rig.engine.replay().unwrap().unwrap().duration_s(), 4.0);
    verified(&mut rig.engine);
}

#[test]
fn old_replays_make_way_but_kept_ones_stay() {
    let home = tempfile::tempdir().unwrap();
    let io = start_io();
    let bytes = encode(&RECORDED.replay).unwrap().len() as u64;
    let shelf = ReplayShelf::new(home.path()).capped_at(2 * bytes);
    let add = || {
        let path = shelf.add(&io.disk(), RECORDED.replay.clone(), "Time trial", "best lap 0 min 41.250 s");
        io.disk().flush();
        // Past the coarsest clock that files are stamped with.
        std::thread::sleep(Duration::from_millis(20));
        path
    };
    let oldest = add();
    shelf.keep(&io.disk(), &oldest);
    let kept = home.path().join("replays/kept").join(oldest.file_name().unwrap());
    let recent = [add(), add(), add()];
    let listed: Vec<_> = shelf.list().into_iter().map(|replay| (replay.path, replay.kept)).collect();
    assert_eq!(listed, [(recent[2].clone(), false), (recent[1].clone(), false), (kept, true)]);
    assert_eq!(shelf.list()[0].title, "Thimble Bay, Time trial, Corvane GT, best lap 0 min 41.250 s");
    assert!(io.disk().failures().is_empty());
}
