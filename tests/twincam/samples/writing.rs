//! Writes one file of every stored format, with values that `reading` can tell from the defaults.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use twincam::internals::base::time::ROBOT_PERIOD_TICKS;
use twincam::internals::base::{PACK_FILE, write_atomically};
use twincam::internals::content::Catalogue;
use twincam::internals::editor::{Draft, DraftSource, Sheet, Tracing};
use twincam::internals::engine::{Engine, SPEEDS};
use twincam::internals::game::{
    Achievements, Best, Bundle, CareerLevel, Choices, GhostChoice, HeadToHead, Identities, Identity, Lesson, Manifest,
    Medal, Mode, OnlineChoices, PrizeLivery, Profile, ProvenLap, RaceRequest, Record, RecordKey, Records,
    SavedProgress, Season, Seasons, Setups, Statistics,
};
use twincam::internals::net::{Ban, Driver, Hosting, JoinOptions, KeyFile, Plan, ServerOptions, Session};
use twincam::internals::platform::{IoThread, Threading};
use twincam::internals::replay::{Recorder, SharedLap, apply_and_record};
use twincam::internals::sim::car::{Assists, LiveryPattern, Setup};
use twincam::internals::sim::race::{PreparedRace, Race, RaceSetup, Versions};
use twincam::internals::sim::situation::{Command, Phase};
use twincam::internals::sim::track::TrackSpec;
use twincam::internals::store::{self, Action, Camera, DeviceSettings, Encoding, Format, Key, SettingsFile, Units};

use super::releases::{RECORDED, SAVED_AT, content, project, run_until, stored};
use crate::engine::rig::{PLAYER, plan, wait_until};
use crate::key_driver::{KeyDriver, Wish};

const SHIPPED: [(&str, &str); 5] = [
    ("tracks/thimble.ron", "track.ron"),
    ("tracks/whinchat.ron", "stage.ron"),
    ("cars/gt.ron", "car.ron"),
    ("championships/pipit-cup.ron", "championship.ron"),
    ("careers/twincam.ron", "career.ron"),
];
const LONGEST_TRIAL_S: f64 = 300.0;

/// Only people write these two.
const LANGUAGE: &str = "language-name = Italiano\nlanguage-note = Un campione\nlaps = { $count } giri\n";
const SERVER: &str = r#"(
    version: 1,
    name: "Friday",
    bind: "127.0.0.1",
    port: 27461,
    announce: false,
    map_port: true,
    players: 12,
    password: "guests",
    admin_password: "stewards",
    bans: ["192.0.2.7"],
    results: "fridays",
    voting: true,
    rotation: [
        (
            track: "track.ron",
            reverse: true,
            laps: 4,
            qualifying_laps: 2,
            cars: ["car.ron", "hatch"],
            robots: Exactly(4),
            skill: 20,
            rules: (physics: Detailed, weather: Rain, contact: false),
        ),
        (track: "kestrel", robots: FillTo(8)),
    ],
)
"#;

pub fn write_all(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for (shipped, sample) in SHIPPED {
        fs::copy(project().join(shipped), folder.join(sample)).unwrap();
    }
    write_atomically(&folder.join("languages/it.ftl"), LANGUAGE.as_bytes()).unwrap();
    fs::write(folder.join("server.ron"), SERVER).unwrap();
    save(folder, "draft.ron", &draft_of(content(folder, "track.ron")));
    settings(folder);
    race(folder);
    shared_lap(folder);
    profiles(folder);
    statistics(folder);
    achievements(folder);
    online_choices(folder);
    key_and_known_servers(folder);
    bans(folder);
    pack(folder);
}

/// Unlike the game's own saves, it leaves no lock file.
fn save(folder: &Path, file: &str, value: &impl Format) {
    fs::write(folder.join(file), store::encode(value).unwrap()).unwrap();
}

fn request(folder: &Path, choices: &Choices, mode: Mode) -> RaceRequest {
    choices.request(mode, content(folder, "track.ron"), vec![content(folder, "car.ron")], Assists::default(), 1)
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

fn settings(folder: &Path) {
    let home = tempfile::tempdir().unwrap();
    let io = IoThread::start(&plan(Threading::Mono)).unwrap();
    let mut file = SettingsFile::open(home.path(), &io.disk());
    file.change(&io.disk(), |settings| {
        settings.language = "it".into();
        settings.units = Units::Imperial;
        settings.graphics.camera = Camera::Cockpit;
        settings.accessibility.colour_blind = true;
        settings.network.port = 27461;
        settings.controls.bind_key(0, Action::Handbrake, Key::named("LeftShift"));
        settings.controls.devices.insert("03ab".into(), DeviceSettings::for_pad("Pad"));
    });
    io.disk().flush();
    assert!(io.disk().failures().is_empty());
    fs::copy(file.path(), folder.join("settings.ron")).unwrap();
}

/// One lap against two robots, and all that it leaves behind.
fn race(folder: &Path) {
    let choices = Choices { robots: 2, laps: 1, ghost: GhostChoice::Friend("Åsa".into()), ..Choices::default() };
    let RaceRequest { purpose, setup, .. } = request(folder, &choices, Mode::QuickRace);
    save(folder, "choices.ron", &choices);

    let race = Race::new(PreparedRace::prepare(setup.clone()).unwrap());
    let mut engine = Engine::start(race, &plan(Threading::Mono), RECORDED).unwrap();
    engine.remote().send(Command::Autopilot(PLAYER, true));
    engine.remote().set_speed(*SPEEDS.end());
    engine.remote().at(SAVED_AT).set_paused(true);
    run_until(&mut engine, |engine| engine.status().paused);
    let mut saved = engine.save().unwrap();
    saved.note = ron::to_string(&SavedProgress::new(purpose)).unwrap();
    save(folder, "race.save", &saved);

    engine.remote().set_paused(false);
    run_until(&mut engine, |engine| engine.situation().phase == Phase::Over);
    save(folder, "race.replay", &engine.replay().unwrap().unwrap());
    let ghost = engine.take_laps().remove(0).1;
    save(folder, "lap.ghost", &ghost);

    let key =
        RecordKey::new(&setup.track, setup.reverse, &setup.cars[0], setup.rules.physics, Versions::CURRENT.handling);
    let mut records = Records::default();
    records.offer(&key, &Record::new(ghost.lap_s, ghost.sectors_s, "You"));
    save(folder, Records::FILE, &records);

    let mut seasons = Seasons::default();
    let finishers = Season::finishers(&setup, engine.situation());
    seasons.seasons.entry("cup".into()).or_default().score(&content(folder, "championship.ron"), 0, &finishers, &[]);
    save(folder, "seasons.ron", &seasons);

    let mut setups = Setups::default();
    setups.set(&setup.track.name, &setup.cars[0].name, Setup { wing: 0.4, ..Setup::default() });
    save(folder, "setups.ron", &setups);
}

/// A friend's lap, and the leaderboard that it has been posted on.
fn shared_lap(folder: &Path) {
    let setup = request(folder, &Choices::default(), Mode::TimeTrial).setup;
    save(folder, "friend.lap", &lap_on_keys(setup));

    let home = tempfile::tempdir().unwrap();
    let io = IoThread::start(&plan(Threading::Mono)).unwrap();
    let mut profile = Profile::open(home.path(), io.disk(), Versions::CURRENT);
    profile.post_lap(ProvenLap::read(&folder.join("friend.lap")).unwrap(), false);
    save(folder, "leaderboard.ron", profile.leaderboard());
}

/// The autopilot's laps can't be shared.
fn lap_on_keys(setup: RaceSetup) -> SharedLap {
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    let mut recorder = Recorder::new(&race).unwrap();
    let mut driver = KeyDriver::default();
    let mut held = None;
    loop {
        if let Some(lap) = race.situation().cars[PLAYER].progress.best_lap {
            return SharedLap::cut_from(&recorder.replay(&mut race), lap.time_s, "Åsa", Versions::CURRENT).unwrap();
        }
        assert!(race.situation().race_s() < LONGEST_TRIAL_S, "no lap was valid");
        let keys = driver.next_keys(&race, Wish::default());
        if held.replace(keys) != Some(keys) {
            apply_and_record(&mut race, Some(&mut recorder), Command::Input(PLAYER, keys));
        }
        for _ in 0..ROBOT_PERIOD_TICKS {
            let mut events = Vec::new();
            race.step(&mut events);
            recorder.note_step(&mut race, &events);
        }
    }
}

fn profiles(folder: &Path) {
    let first = Identity { name: "Ada".into(), ..Identity::default() };
    let assists = Some(Assists { abs: false, ..Assists::default() });
    let second = Identity { name: "Bo".into(), number: 27, assists, ..Identities::default().newcomer() };
    save(folder, "profiles.ron", &Identities { current: second.id, all: vec![first, second] });
}

fn statistics(folder: &Path) {
    let mut statistics = Statistics::default();
    statistics.add_driving("Corvane GT", 12_500.0, 400.0);
    for place in [Some(1), Some(3), None] {
        statistics.add_race(place);
    }
    statistics.laps = 9;
    statistics.passes = 14;
    statistics.longest_flight_s = 1.25;
    statistics.finished_at = Some(SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000));
    save(folder, "statistics.ron", &statistics);
}

fn achievements(folder: &Path) {
    let prize =
        PrizeLivery { name: "Prize".into(), body_rgb: [1, 2, 3], accent_rgb: [4, 5, 6], pattern: LiveryPattern::Arrow };
    let mut achievements = Achievements {
        latest_career: Some("twincam".into()),
        liveries: vec![prize],
        lessons: [(Lesson::Braking, Best { figure: 41.5, medal: Some(Medal::Silver) })].into(),
        scores: [("drift".into(), 1250.0)].into(),
        dailies: [(2_461_400, Best { figure: 62.25, medal: None })].into(),
        ..Achievements::default()
    };
    let progress = achievements.career_mut("twincam");
    let mut result = progress.result("First Flag");
    result.trophy = Some(Medal::Gold);
    result.place = Some(1);
    progress.offer("First Flag", result);
    progress.level = CareerLevel::Tough;
    progress.latest = Some("First Flag".into());
    progress.rivals.insert("Juno Flywell".into(), HeadToHead { ahead: 2, behind: 1 });
    progress.seasons = stored::<Seasons>(folder, "seasons.ron").seasons;
    save(folder, "achievements.ron", &achievements);
}

fn online_choices(folder: &Path) {
    let usual = OnlineChoices::default();
    let mut choices =
        OnlineChoices { players: 2, game_name: "Friday".into(), max_players: 12, maps_port: true, ..usual };
    choices.drivers[1].name = "Bo".into();
    choices.drivers[1].car = "hatch".into();
    save(folder, "online.ron", &choices);
}

/// A host's key, which guards nothing, and what a guest remembers of a visit to that host.
fn key_and_known_servers(folder: &Path) {
    let [hosts_home, guests_home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let threads = plan(Threading::Mono);
    let catalogue = Catalogue::shipped();
    let options = ServerOptions::new(catalogue.list().items, catalogue.list().items, Plan::new("thimble"));
    let options = ServerOptions { name: "Friday".into(), ..options };
    let hosting = Hosting::start(&threads, hosts_home.path(), Some([127, 0, 0, 1].into()), 0, options).unwrap();
    let options = JoinOptions {
        destination: hosting.address().into(),
        password: None,
        drivers: vec![Driver::named("Bo")],
        spectate: false,
        trust_new_key: false,
    };
    let mut guest = Session::join(&threads, guests_home.path(), options).unwrap();
    wait_until(|| {
        guest.update();
        assert_eq!(guest.ending(), None);
        guest.me().is_some()
    });
    save(folder, "online-key.ron", &stored::<KeyFile>(hosts_home.path(), "online-key.ron"));
    fs::copy(guests_home.path().join("servers.ron"), folder.join("servers.ron")).unwrap();
}

/// The command line keeps its type to itself, so this spells it out. `reading` has the game's own type read the file.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Bans(Vec<Banned>);

#[derive(Serialize, Deserialize)]
struct Banned {
    name: String,
    bans: Vec<Ban>,
}

impl Format for Bans {
    const NAME: &str = "bans";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
}

fn bans(folder: &Path) {
    let player = stored::<KeyFile>(folder, "online-key.ron").fingerprint().unwrap();
    let bans = vec![Ban::Address([192, 0, 2, 7].into()), Ban::Player(player)];
    save(folder, "bans.ron", &Bans(vec![Banned { name: "Cy".into(), bans }]));
}

/// It comes last, as its manifest makes the whole folder a pack.
fn pack(folder: &Path) {
    let mut bundle = Bundle::default();
    for file in ["track.ron", "car.ron"] {
        bundle.add_file(&folder.join(file)).unwrap();
    }
    bundle.manifest = Manifest {
        name: "Summer".into(),
        author: "Robin".into(),
        version: "1.2".into(),
        licence: "CC-BY-4.0".into(),
        description: "A track and a car.".into(),
        ..Manifest::default()
    };
    fs::write(folder.join("pack.zip"), bundle.to_zip()).unwrap();
    fs::write(folder.join(PACK_FILE), bundle.manifest.to_ron()).unwrap();
}
