//! Opens each file of a release's folder, and finds in it what `writing` put there.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use twincam::internals::content::Catalogue;
use twincam::internals::editor::Draft;
use twincam::internals::engine::{Engine, SPEEDS};
use twincam::internals::game::{
    Achievements, Best, Career, CareerLevel, Championship, Choices, GhostChoice, HeadToHead, Identities, Leaderboard,
    Lesson, Manifest, Medal, Mode, OnlineChoices, ProvenLap, Records, SavedProgress, Seasons, Setups, Statistics,
    install,
};
use twincam::internals::net::{KeyFile, KnownServers};
use twincam::internals::platform::Threading;
use twincam::internals::replay::{Ghost, Playback, Replay, SavedRace, SharedLap};
use twincam::internals::sim::car::{CarSpec, LiveryPattern};
use twincam::internals::sim::race::{PreparedRace, Race, Versions};
use twincam::internals::sim::situation::{CarStatus, EventKind, Phase};
use twincam::internals::sim::track::TrackSpec;
use twincam::internals::store::{Action, Binding, Camera, Key, Languages, SettingsFile, Units, pad};

use super::releases::{RECORDED, SAVED_AT, checked, content, oldest_first, run_until, stored};
use crate::engine::rig::{PLAYER, plan};

pub fn read_all(folder: &Path) {
    let track: TrackSpec = content(folder, "track.ron");
    let car: CarSpec = content(folder, "car.ron");
    assert_eq!([track.name.as_str(), car.name.as_str()], ["Thimble Bay", "Corvane GT"]);
    first_formats(folder, &track, &car);
    if !folder.ends_with("0.1.0") {
        assert_eq!(stored::<Setups>(folder, "setups.ron").get(&track.name, &car.name).wing, 0.4);
        assert_eq!(stored::<Choices>(folder, "choices.ron").ghost, GhostChoice::Friend("Åsa".into()));
        settings_and_language(folder);
        stage_and_career(folder);
        shared_lap(folder, &track);
        profiles(folder);
        statistics(folder);
        achievements(folder);
        online(folder);
        server(folder);
        pack(folder, &track, &car);
    }
}

/// Those that release 0.1.0 had.
fn first_formats(folder: &Path, track: &TrackSpec, car: &CarSpec) {
    assert_eq!(SettingsFile::read(folder).problem(), None);
    assert!(folder.join("settings.ron").is_file());
    let championship: Championship = content(folder, "championship.ron");
    assert!(championship.name == "Pipit Cup" && !championship.rounds.is_empty());
    assert_eq!(stored::<Choices>(folder, "choices.ron").robots, 2);
    assert_eq!(stored::<Seasons>(folder, "seasons.ron").seasons["cup"].rounds_run(), 1);
    let Draft { sheet, .. } = stored(folder, "draft.ron");
    assert_eq!((&sheet.track, sheet.tracing.map(|tracing| tracing.width_m)), (track, Some(900.0)));

    let saved: SavedRace = stored(folder, "race.save");
    assert_eq!((&saved.setup().track, &saved.setup().cars[0]), (track, car));
    assert_eq!(SavedProgress::read(&saved.note).unwrap().purpose.mode, Mode::QuickRace);
    check_saved_race(saved);

    let records: Records = stored(folder, Records::FILE);
    let ghost: Ghost = stored(folder, "lap.ghost");
    let (key, record) = records.all().next().unwrap();
    assert_eq!((&key.track, record.time_s), (&track.name, ghost.lap_s));
    check_replay(stored(folder, "race.replay"), &ghost);
}

fn settings_and_language(folder: &Path) {
    let settings = SettingsFile::read(folder).settings().clone();
    assert_eq!((settings.units, settings.graphics.camera), (Units::Imperial, Camera::Cockpit));
    assert_eq!((settings.accessibility.colour_blind, settings.network.port), (true, 27461));
    assert_eq!(settings.controls.keys_for(0, Action::Handbrake), [Key::named("LeftShift").unwrap()]);
    assert_eq!(settings.controls.devices["03ab"].bindings[&Action::Handbrake], Binding::Button(pad::A));

    let languages = Languages::find(folder);
    assert!(languages.problems.is_empty(), "{:?}", languages.problems);
    let chosen = languages.chosen(&settings.language, &[]).unwrap();
    assert_eq!([chosen.name(), chosen.note().unwrap()], ["Italiano", "Un campione"]);
}

fn stage_and_career(folder: &Path) {
    let stage: TrackSpec = content(folder, "stage.ron");
    assert!(stage.name == "Whinchat Forest" && stage.open && !stage.jumps.is_empty());
    let career: Career = content(folder, "career.ron");
    let (tier, event) = career.event("First Flag").unwrap();
    assert_eq!([career.tiers[tier].car.as_str(), event.rounds[0].track.as_str()], ["kart", "teacup"]);
    assert!(career.events().count() >= 40 && career.rivals[0].name == "Juno Flywell");
}

/// It is driven again to the same time for as long as the handling is the same, and is refused after that.
fn shared_lap(folder: &Path, track: &TrackSpec) {
    let lap: SharedLap = stored(folder, "friend.lap");
    assert_eq!((lap.driver.as_str(), &lap.setup.track), ("Åsa", track));
    let driven_s = ProvenLap::read(&folder.join("friend.lap")).ok().map(|proven| proven.ghost.lap_s);
    assert_eq!(driven_s, (lap.handling_version == Versions::CURRENT.handling).then_some(lap.lap_s));

    let board: Leaderboard = stored(folder, "leaderboard.ron");
    let [posted] = &board.laps[..] else { panic!("{board:?}") };
    assert_eq!((&posted.driver, &posted.key.track, posted.time_s), (&lap.driver, &track.name, lap.lap_s));
    assert_eq!(posted.profile, None);
}

fn profiles(folder: &Path) {
    let identities: Identities = stored(folder, "profiles.ron");
    assert_eq!(identities.all[0].name, "Ada");
    let current = identities.get(identities.current);
    assert_eq!((current.name.as_str(), current.number), ("Bo", 27));
    assert!(current.assists.is_some_and(|assists| !assists.abs));
}

fn statistics(folder: &Path) {
    let all: Statistics = stored(folder, "statistics.ron");
    assert_eq!([all.races, all.wins, all.podiums, all.laps, all.passes], [3, 1, 2, 9, 14]);
    assert_eq!([all.driven_m(), all.driven_s, all.longest_flight_s], [12_500.0, 400.0, 1.25]);
    assert_eq!(all.favourite_car(), Some("Corvane GT"));
    assert_eq!(all.finished_at, Some(SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000)));
}

fn achievements(folder: &Path) {
    let all: Achievements = stored(folder, "achievements.ron");
    assert_eq!((all.liveries[0].body_rgb, all.liveries[0].pattern), ([1, 2, 3], LiveryPattern::Arrow));
    assert_eq!(all.lessons[&Lesson::Braking], Best { figure: 41.5, medal: Some(Medal::Silver) });
    assert_eq!([all.scores["drift"], all.dailies[&2_461_400].figure], [1250.0, 62.25]);
    let progress = all.career(all.latest_career.as_deref().unwrap());
    let result = progress.result(progress.latest.as_deref().unwrap());
    assert_eq!((progress.level, result.trophy, result.place), (CareerLevel::Tough, Some(Medal::Gold), Some(1)));
    assert_eq!(progress.rivals["Juno Flywell"], HeadToHead { ahead: 2, behind: 1 });
    assert_eq!(progress.seasons["cup"].rounds_run(), 1);
}

fn online(folder: &Path) {
    let choices: OnlineChoices = stored(folder, "online.ron");
    assert_eq!((choices.players, choices.max_players, choices.maps_port), (2, 12, true));
    let second = &choices.drivers[1];
    assert_eq!([choices.game_name.as_str(), second.name.as_str(), second.car.as_str()], ["Friday", "Bo", "hatch"]);

    let known = stored::<KnownServers>(folder, "servers.ron").recent();
    assert!(known[0].name == "Friday" && known[0].destination.starts_with("127.0.0.1:"), "{known:?}");
    // The key must still give the fingerprint by which a guest knew it then.
    let fingerprint = stored::<KeyFile>(folder, "online-key.ron").fingerprint().unwrap().to_string();
    assert!(fs::read_to_string(folder.join("servers.ron")).unwrap().contains(&fingerprint));
}

/// Only the command line has the types of these two. Both refuse a field that they don't know.
fn server(folder: &Path) {
    assert_eq!(checked(&folder.join("server.ron"))["races"], 2);
    assert_eq!(checked(&folder.join("bans.ron"))["players"], 1);
}

fn pack(folder: &Path, track: &TrackSpec, car: &CarSpec) {
    let manifest = Manifest::of_folder(folder).unwrap();
    let Manifest { name, author, version, licence, .. } = &manifest;
    assert_eq!([name, author, version, licence].map(String::as_str), ["Summer", "Robin", "1.2", "CC-BY-4.0"]);

    let home = tempfile::tempdir().unwrap();
    let (pack, mods) = install(home.path(), &folder.join("pack.zip")).unwrap();
    assert_eq!((&pack.manifest, mods), (&manifest, 2));
    let catalogue = Catalogue::new(home.path());
    assert!(catalogue.list::<TrackSpec>().items.iter().any(|item| pack.holds(&item.id) && item.spec == *track));
    assert!(catalogue.list::<CarSpec>().items.iter().any(|item| pack.holds(&item.id) && item.spec == *car));
}

/// Whatever its physics version, it carries on to the flag, and its recording with it.
fn check_saved_race(saved: SavedRace) {
    let prepared = PreparedRace::prepare(saved.setup().clone()).unwrap();
    check_no_jolt(saved.clone().resume(prepared.clone(), Versions::CURRENT).unwrap().0);
    let mut engine = Engine::resume(saved, prepared, &plan(Threading::Mono), RECORDED, Versions::CURRENT).unwrap();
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
    for folder in oldest_first() {
        let replay = stored::<Replay>(&folder, "race.replay");
        let mut race = Race::new(PreparedRace::prepare(replay.setup().clone()).unwrap());
        let verified = replay.verify(&mut race, Versions::CURRENT, || true);
        assert_eq!(verified.is_ok(), replay.caveat(Versions::CURRENT).is_none(), "{verified:?}");
    }
}
