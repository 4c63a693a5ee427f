//! Files that a released game wrote must open in every later one.
//!
//! `tests/samples` has a folder for each release, with one file of every stored format. A released folder is
//! never changed. This writes the folder of the version in `Cargo.toml`:
//!
//! ```text
//! cargo test --test twincam samples::write -- --ignored
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use twincam::internals::base::Source;
use twincam::internals::base::time::{Tick, ticks};
use twincam::internals::content::Content;
use twincam::internals::editor::{Draft, DraftSource, Sheet, Tracing};
use twincam::internals::engine::{Engine, Extras, SPEEDS};
use twincam::internals::game::{
    Championship, Choices, Mode, RaceRequest, Record, RecordKey, Records, SavedProgress, Season, Seasons, Setups,
};
use twincam::internals::platform::{IoThread, ThreadPlan, Threading};
use twincam::internals::replay::{Ghost, Playback, Replay, SavedRace};
use twincam::internals::sim::car::{Assists, CarSpec, Setup};
use twincam::internals::sim::race::{PreparedRace, Race, Versions};
use twincam::internals::sim::situation::{CarStatus, Command, EventKind, Phase};
use twincam::internals::sim::track::TrackSpec;
use twincam::internals::store::{self, SettingsFile};

const PLAYER: usize = 0;
const SAVED_AT: Tick = ticks(12.0);
const SHIPPED: [(&str, &str); 3] = [
    ("tracks/thimble.ron", "track.ron"),
    ("cars/gt.ron", "car.ron"),
    ("championships/pipit-cup.ron", "championship.ron"),
];
const RECORDED: Extras = Extras { record: true, spool: None, rewind: false };

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn releases() -> Vec<PathBuf> {
    let folders: Vec<_> =
        project().join("tests/samples").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn content<T: Content>(folder: &Path, file: &str) -> T {
    T::from_source(&Source::read(&folder.join(file)).unwrap()).unwrap()
}

fn mono() -> ThreadPlan {
    ThreadPlan::new(Threading::Mono, false)
}

#[test]
fn every_release_s_files_open_and_agree_with_each_other() {
    for folder in releases() {
        assert_eq!(SettingsFile::read(&folder).problem(), None);
        assert!(folder.join("settings.ron").is_file());
        let (track, car): (TrackSpec, CarSpec) = (content(&folder, "track.ron"), content(&folder, "car.ron"));
        assert!(!content::<Championship>(&folder, "championship.ron").rounds.is_empty());
        assert_eq!(store::load::<Choices>(&folder.join("choices.ron")).unwrap().robots, 2);
        assert_eq!(store::load::<Seasons>(&folder.join("seasons.ron")).unwrap().seasons["cup"].rounds_run(), 1);
        let Draft { sheet, .. } = store::load(&folder.join("draft.ron")).unwrap();
        assert_eq!((&sheet.track, sheet.tracing.map(|tracing| tracing.width_m)), (&track, Some(900.0)));

        // Release 0.1.0 had no garage.
        if !folder.ends_with("0.1.0") {
            assert_eq!(
                store::load::<Setups>(&folder.join("setups.ron")).unwrap().get(&track.name, &car.name).wing,
                0.4
            );
        }

        let saved = store::load::<SavedRace>(&folder.join("race.save")).unwrap();
        assert_eq!((&saved.setup().track, &saved.setup().cars[0]), (&track, &car));
        assert_eq!(SavedProgress::read(&saved.note).unwrap().purpose.mode, Mode::QuickRace);
        check_saved_race(saved);

        let records = store::load::<Records>(&folder.join(Records::FILE)).unwrap();
        let ghost = store::load::<Ghost>(&folder.join("lap.ghost")).unwrap();
        let (key, record) = records.all().next().unwrap();
        assert_eq!((&key.track, record.time_s), (&track.name, ghost.lap_s));
        check_replay(store::load::<Replay>(&folder.join("race.replay")).unwrap(), &ghost);
    }
}

/// Whatever its physics version, it carries on to the flag, and its recording with it.
fn check_saved_race(saved: SavedRace) {
    let prepared = PreparedRace::prepare(saved.setup().clone()).unwrap();
    check_no_jolt(saved.clone().resume(prepared.clone(), Versions::CURRENT).unwrap().0);
    let mut engine = Engine::resume(saved, prepared, &mono(), RECORDED, Versions::CURRENT).unwrap();
    assert_eq!(engine.situation().tick, SAVED_AT);
    engine.remote().set_speed(*SPEEDS.end());
    engine.remote().set_paused(false);
    run_until(&mut engine, |engine| engine.situation().phase == Phase::Over);
    assert_eq!(engine.situation().cars[PLAYER].progress.status, CarStatus::Finished);
    assert!(engine.replay().unwrap().unwrap().duration_s() >= engine.situation().race_s());
}

/// Over its first ticks, each wheel's load stays near the one that it was saved with.
fn check_no_jolt(mut race: Race) {
    let saved = race.situation().clone();
    for _ in 0..5 {
        race.step(&mut Vec::new());
        for (car, before) in race.situation().cars.iter().zip(&saved.cars) {
            let weight_n: f32 = before.wheels.load_n.iter().sum();
            let changes_n =
                car.wheels.load_n.iter().zip(before.wheels.load_n).map(|(now_n, then_n)| (now_n - then_n).abs());
            assert!(changes_n.fold(0.0, f32::max) < 0.05 * weight_n, "{:?} became {:?}", before.wheels, car.wheels);
            assert!(car.motion.acceleration.distance(before.motion.acceleration) < 1.5);
        }
    }
}

/// The player's one lap is the ghost's.
fn check_replay(replay: Replay, ghost: &Ghost) {
    let prepared = PreparedRace::prepare(replay.setup().clone()).unwrap();
    let mut playback = Playback::new(replay, prepared);
    playback.advance(playback.duration_s());
    assert!(playback.events().iter().any(|event| event.kind == EventKind::Finished { car: PLAYER }));
    let end = playback.situation();
    let own = &playback.situation().cars[PLAYER].progress;
    assert_eq!((end.phase, own.status, end.standings[own.position - 1]), (Phase::Over, CarStatus::Finished, PLAYER));
    assert!((own.best_lap.unwrap().time_s - ghost.lap_s).abs() < 0.001);
    let halfway = [&playback.lap(PLAYER, 1).unwrap(), ghost].map(|lap| lap.pose_at(ghost.lap_s / 2.0).unwrap());
    assert!(halfway[0].position.distance(halfway[1].position) < 0.5);
}

/// The golden runs hold the simulation to its version between releases.
#[test]
fn a_release_s_replay_verifies_or_says_that_it_is_of_another_simulation() {
    for folder in releases() {
        let replay = store::load::<Replay>(&folder.join("race.replay")).unwrap();
        let mut race = Race::new(PreparedRace::prepare(replay.setup().clone()).unwrap());
        let verified = replay.verify(&mut race, Versions::CURRENT, || true);
        assert_eq!(verified.is_ok(), replay.caveat(Versions::CURRENT).is_none(), "{verified:?}");
    }
}

#[test]
#[ignore = "writes tests/samples"]
fn write() {
    let folder = project().join("tests/samples").join(env!("CARGO_PKG_VERSION"));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    for (shipped, sample) in SHIPPED {
        fs::copy(project().join(shipped), folder.join(sample)).unwrap();
    }
    let io = IoThread::start(&mono()).unwrap();
    let disk = io.disk();
    let choices = Choices { robots: 2, laps: 1, ..Choices::default() };
    SettingsFile::open(&folder, &disk);
    let (track, car) = (content(&folder, "track.ron"), content(&folder, "car.ron"));
    let RaceRequest { purpose, setup, .. } = choices.request(Mode::QuickRace, track, vec![car], Assists::default(), 1);
    store::save(&disk, folder.join("choices.ron"), choices);
    store::save(&disk, folder.join("draft.ron"), draft_of(setup.track.clone()));

    let mut engine =
        Engine::start(Race::new(PreparedRace::prepare(setup.clone()).unwrap()), &mono(), RECORDED).unwrap();
    engine.remote().send(Command::Autopilot(PLAYER, true));
    engine.remote().set_speed(*SPEEDS.end());
    engine.remote().at(SAVED_AT).set_paused(true);
    run_until(&mut engine, |engine| engine.status().paused);
    let mut saved = engine.save().unwrap();
    engine.remote().set_paused(false);
    run_until(&mut engine, |engine| engine.situation().phase == Phase::Over);
    saved.note = ron::to_string(&SavedProgress::new(purpose)).unwrap();
    store::save(&disk, folder.join("race.save"), saved);
    store::save(&disk, folder.join("race.replay"), engine.replay().unwrap().unwrap());

    let ghost = engine.take_laps().remove(0).1;
    let mut records = Records::default();
    let mut seasons = Seasons::default();
    let key =
        RecordKey::new(&setup.track, setup.reverse, &setup.cars[0], setup.rules.physics, Versions::CURRENT.handling);
    records.offer(&key, &Record::new(ghost.lap_s, ghost.sectors_s, "You"));
    let championship = content(&folder, "championship.ron");
    seasons.seasons.entry("cup".into()).or_default().score(
        &championship,
        0,
        &Season::finishers(&setup, engine.situation()),
        &[],
    );
    store::save(&disk, folder.join("lap.ghost"), ghost);
    store::save(&disk, folder.join(Records::FILE), records);
    store::save(&disk, folder.join("seasons.ron"), seasons);
    let mut setups = Setups::default();
    setups.set(&setup.track.name, &setup.cars[0].name, Setup { wing: 0.4, ..Setup::default() });
    store::save(&disk, folder.join("setups.ron"), setups);
    drop(io);
    assert!(disk.failures().is_empty());
}

fn draft_of(track: TrackSpec) -> Draft {
    let tracing = Tracing {
        file: "map.png".into(),
        centre: glam::DVec2::ONE,
        width_m: 900.0,
        height_per_width: 0.5,
        opacity: 0.7,
    };
    Draft {
        origin: DraftSource::Shipped("thimble".into()),
        has_changes: true,
        sheet: Sheet { track, tracing: Some(tracing) },
    }
}

fn run_until(engine: &mut Engine, is_done: fn(&Engine) -> bool) {
    while !is_done(engine) {
        std::thread::sleep(std::time::Duration::from_millis(5));
        engine.update().unwrap();
    }
}
