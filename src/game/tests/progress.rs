//! What a player has earned outlives an update, and another copy of the game.

use std::path::Path;

use super::rig::{Player, RING, shipped};
use crate::base::Source;
use crate::content::Content;
use crate::game::*;
use crate::replay::{Ghost, Playback, Replay, SavedRace};
use crate::sim::car::{Assists, CarSpec};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Preparation, PreparedRace, Versions};
use crate::sim::situation::{CarStatus, Phase};
use crate::sim::track::TrackSpec;
use crate::store;

const FIRST_RELEASE: Versions = Versions { handling: 1, simulation: 1 };
/// As release 0.1.0 named the ghost of its sample record.
const GHOST_FILE: &str = "ghosts/Thimble_Bay-Corvane_GT-36c5fb9e37842db4.ghost";

/// The sample's own lap wins no medal. Release 0.1.0 showed this one, driven the other way round, as a silver.
const SILVER_LAP: &str = r#"((track: "Thimble Bay", track_hash: 358378204554761382, reverse: true, car: "Corvane GT",
    car_hash: 2757401373089188952, physics: "Standard", physics_version: 1),
    (time_s: 39.0, sectors_s: (13.0, 13.0, 13.0), driver: "You"))"#;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0").join(name)).unwrap()
}

fn sample_content<T: Content>(name: &str) -> T {
    T::from_source(&Source::decode(name, &sample(name))).unwrap()
}

fn sample_lap(lap_s: f64) -> Ghost {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0/lap.ghost");
    let mut ghost: Ghost = store::load(&path).unwrap();
    ghost.lap_s = lap_s;
    ghost
}

/// A user's folder as release 0.1.0 left it.
fn first_release_folder(versions: Versions) -> Player {
    let places = [
        ("seasons.ron", "seasons.ron"),
        ("choices.ron", "choices.ron"),
        (GHOST_FILE, "lap.ghost"),
        ("replays/kept/Thimble race.1.replay", "race.replay"),
        ("saves/Quick race.save", "race.save"),
    ];
    let records = String::from_utf8(sample("records.ron")).unwrap().replace("],", &format!("{SILVER_LAP}],"));
    let files = places.map(|(place, name)| (place, sample(name)));
    let files =
        files.iter().map(|(place, bytes)| (*place, bytes.as_slice())).chain([("records.ron", records.as_bytes())]);
    Player::with_files(&files.collect::<Vec<_>>(), versions)
}

fn prepare(mut preparation: Preparation) -> std::sync::Arc<PreparedRace> {
    std::iter::repeat_with(|| preparation.advance().unwrap()).flatten().next().unwrap()
}

#[test]
fn everything_from_the_first_release_outlives_raising_each_version_in_turn() {
    let track: TrackSpec = sample_content("track.ron");
    let car: CarSpec = sample_content("car.ron");
    let first = first_release_folder(FIRST_RELEASE);
    let (old_key, old_record) = first.profile.records().all().next().unwrap();
    let old_ghost = first.profile.ghost(old_key).unwrap().unwrap();
    assert_eq!((old_record.medal, old_ghost.lap_s), (None, old_record.time_s));

    let Versions { handling, simulation } = Versions::CURRENT;
    let updates = [
        Versions { handling, simulation: simulation + 1 },
        Versions { handling: handling + 1, simulation: simulation + 1 },
        Versions { handling: handling + 2, simulation: simulation + 2 },
    ];
    // One player takes each update in turn, and another skips straight to it.
    let mut regular = first_release_folder(Versions::CURRENT);
    for versions in updates {
        regular = regular.launch_again(versions);
        for player in [&mut regular, &mut first_release_folder(versions)] {
            let key = player.profile.record_key(&track, false, &car, PhysicsLevel::Standard);
            player.profile.offer_lap(&key, "You", sample_lap(2.0 * old_record.time_s));
            player.judge_records();
            let mut player = player.launch_again(versions);

            assert_eq!(player.profile.records().best(old_key), Some(old_record));
            assert_eq!(
                player.profile.records().medal(&RecordKey { reverse: true, ..key.clone() }),
                Some(Medal::Silver)
            );
            assert_eq!(player.profile.ghost(old_key).unwrap().as_ref(), Some(&old_ghost));
            let reason = SetApart::of(old_key, &ListedContent::of(&player.library), versions.handling);
            assert_eq!(reason == Some(SetApart::EarlierHandling), versions.handling > FIRST_RELEASE.handling);
            assert_eq!(
                player.profile.ghost(&key).unwrap().unwrap().lap_s,
                player.profile.records().best(&key).unwrap().time_s
            );
            assert_eq!(player.profile.season("cup").rounds_run(), 1);
            assert_replay_plays(&player, versions);
            assert_save_resumes(&mut player);
        }
    }
}

fn assert_replay_plays(player: &Player, versions: Versions) {
    let shelved = player.profile.replays().list().into_iter().find(|replay| replay.kept).unwrap();
    let replay: Replay = store::load(&shelved.path).unwrap();
    assert!(replay.caveat(versions).is_some());
    let prepared = prepare(replay.preparation());
    let mut playback = Playback::new(replay, prepared);
    playback.advance(playback.duration_s());
    assert_eq!(playback.situation().phase, Phase::Over);
}

fn assert_save_resumes(player: &mut Player) {
    let saved: SavedRace = store::load(&list_saves(player.home())[0].path).unwrap();
    let prepared = prepare(saved.preparation());
    let race = RunningRace::resume(saved, prepared, Player::options(true), &player.profile, &player.library).unwrap();
    race.engine().remote().set_paused(false);
    assert!(player.finish(race).end.cars.iter().all(|car| car.progress.status == CarStatus::Finished));
}

#[test]
fn the_old_record_and_its_ghost_are_chased_until_there_is_a_new_one() {
    let mut player = first_release_folder(Versions { handling: Versions::CURRENT.handling + 1, ..Versions::CURRENT });
    let old_s = player.profile.records().all().next().unwrap().1.time_s;
    let cars = vec![sample_content("car.ron")];
    let request = Choices::default().request(Mode::TimeTrial, sample_content("track.ron"), cars, Assists::default(), 1);
    let mut race = player.start(request, true);
    player.run_until(&mut race, |race| {
        race.lap_keepers().next().unwrap().ghost_pose(race.engine().situation()).is_some()
    });
    assert_eq!(race.lap_keepers().next().unwrap().targets().last(), Some(&(Target::EarlierRecord, old_s)));
}

#[test]
fn a_lap_on_a_mod_gets_its_medal_in_the_menus_and_says_when_its_track_has_changed() {
    let mut player = Player::with_files(&[("tracks/ring.ron", RING.as_bytes())], Versions::CURRENT);
    let ring = find(&player.library.tracks, "ring").unwrap().spec.clone();
    let key = player.profile.record_key(&ring, false, &shipped("gt"), PhysicsLevel::Standard);
    for lap_s in [500.0, 5.0] {
        player.profile.offer_lap(&key, "You", sample_lap(lap_s));
        player.judge_records();
    }

    let reason = |player: &Player| SetApart::of(&key, &ListedContent::of(&player.library), key.handling);
    assert_eq!(reason(&player), None);
    let file = player.home().join("tracks/ring.ron");
    std::fs::write(&file, RING.replace("12", "16")).unwrap();
    assert_eq!(reason(&player.launch_again(Versions::CURRENT)), Some(SetApart::TrackChanged));
    std::fs::write(&file, RING.replace("Ring", "Hoop")).unwrap();
    assert_eq!(reason(&player.launch_again(Versions::CURRENT)), Some(SetApart::Renamed));
    std::fs::remove_file(&file).unwrap();
    let later = player.launch_again(Versions::CURRENT);
    assert_eq!(
        (reason(&later), later.profile.records().medal(&key)),
        (Some(SetApart::TrackUnlisted), Some(Medal::Platinum))
    );
}

#[test]
fn two_copies_of_the_game_keep_each_other_s_records_ghosts_and_seasons() {
    let mut first = Player::new();
    let mut second = first.launch_again(Versions::CURRENT);
    let key = |track| first.profile.record_key(&shipped(track), false, &shipped("gt"), PhysicsLevel::Standard);
    let [shared, own] = ["thimble", "larkfield"].map(key);
    let cup = first.library.championships.items[0].spec.clone();
    let win_a_round = move |season: &mut Season| season.score(&cup, 0, &["You".into()], &[]);

    first.profile.offer_lap(&shared, "First", sample_lap(50.0));
    first.profile.change_season("one", win_a_round.clone());
    first.profile.disk().flush();
    second.profile.offer_lap(&shared, "Second", sample_lap(55.0));
    second.profile.offer_lap(&own, "Second", sample_lap(90.0));
    second.profile.change_season("other", win_a_round);

    let later = second.launch_again(Versions::CURRENT).profile;
    assert_eq!([&shared, &own].map(|key| later.records().best(key).unwrap().time_s), [50.0, 90.0]);
    assert_eq!([&shared, &own].map(|key| later.ghost(key).unwrap().unwrap().lap_s), [50.0, 90.0]);
    assert_eq!(["one", "other"].map(|id| later.season(id).rounds_run()), [1, 1]);
}

#[test]
fn a_ghost_whose_record_is_gone_makes_way_for_the_new_record_s() {
    let mut player = Player::new();
    let key = player.profile.record_key(&shipped("thimble"), false, &shipped("gt"), PhysicsLevel::Standard);
    player.profile.offer_lap(&key, "You", sample_lap(50.0));
    player.profile.disk().flush();
    std::fs::remove_file(player.home().join(Records::FILE)).unwrap();
    let mut player = player.launch_again(Versions::CURRENT);
    player.profile.offer_lap(&key, "You", sample_lap(60.0));
    player.profile.disk().flush();
    assert_eq!(player.profile.ghost(&key).unwrap().unwrap().lap_s, 60.0);
}

#[test]
fn a_ghost_that_cannot_be_written_is_still_chased_and_is_written_with_the_next_or_on_leaving() {
    for sets_another_record in [true, false] {
        let mut player = Player::with_files(&[("ghosts", b"a file, where the folder should be")], Versions::CURRENT);
        let key = |track| player.profile.record_key(&shipped(track), false, &shipped("gt"), PhysicsLevel::Standard);
        let [key, other] = ["thimble", "larkfield"].map(key);
        player.profile.offer_lap(&key, "You", sample_lap(50.0));
        player.profile.disk().flush();
        player.profile.update();
        assert_eq!(player.profile.disk().failures().len(), 1);
        assert_eq!(player.profile.ghost(&key).unwrap().unwrap().lap_s, 50.0);

        std::fs::remove_file(player.home().join("ghosts")).unwrap();
        if sets_another_record {
            player.profile.offer_lap(&other, "You", sample_lap(90.0));
        } else {
            player.profile.finish_saving();
        }
        assert_eq!(player.launch_again(Versions::CURRENT).profile.ghost(&key).unwrap().unwrap().lap_s, 50.0);
    }
}
