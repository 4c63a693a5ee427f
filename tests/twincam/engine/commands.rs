//! `twincam simulate` and `twincam replay --verify`, each in a process of its own.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use serde::{Deserialize, Serialize};
use twincam::internals::base::time::Tick;
use twincam::internals::replay::{Playback, Recorder, Replay};
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::{self, EventKind, Phase};
use twincam::internals::store::{self, Encoding, Format};

use super::process::{SHORT_RACE, outcome, simulate, twincam};
use super::rig::{self, PLAYER};

#[test]
fn simulate_gives_one_result_in_every_mode_and_flags_override_the_settings() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), "(threading: Mono)").unwrap();
    let mut mono = simulate(home.path(), &["--telemetry", "laps.csv"]);
    assert_eq!(mono["threading"].take(), "mono");
    for flags in [&["--threading", "dual", "--affinity"][..], &["--threading", "multi", "--robot-threads", "3"]] {
        let mut other = simulate(home.path(), flags);
        assert_eq!(other["threading"].take(), flags[1]);
        assert_eq!(other, mono);
    }
    assert_ne!(simulate(home.path(), &["--seed", "2"])["state_hash"], mono["state_hash"]);
    for (place, car) in mono["cars"].as_array().unwrap().iter().enumerate() {
        assert!(car["position"] == place + 1 && car["status"] == "finished" && car["laps"] == 1, "{car}");
    }

    let telemetry = std::fs::read_to_string(home.path().join("laps.csv")).unwrap();
    assert!(telemetry.starts_with("time_s,car,x_m,y_m,heading_rad,speed_mps,steer,throttle,brake,gear,lap"));
    assert_eq!(telemetry.lines().count() as u64, 1 + 3 * (mono["robot_steps"].as_u64().unwrap() + 1));
    let (code, text) = outcome(twincam(home.path(), &SHORT_RACE).args(["--telemetry", "no folder/laps.csv"]));
    assert!(code == Some(1) && text.contains("no folder/laps.csv"), "{text}");
}

#[test]
fn an_edited_car_is_reported_and_the_replay_still_verifies() {
    let home = tempfile::tempdir().unwrap();
    let car = include_str!("../../../cars/gt.ron").replacen("name: \"", "name: \"My ", 1);
    std::fs::create_dir(home.path().join("cars")).unwrap();
    std::fs::write(home.path().join("cars/mine.ron"), &car).unwrap();
    let hash = simulate(home.path(), &["--car", "mine", "--record", "race.replay"])["state_hash"].take();
    let verify = || outcome(&mut twincam(home.path(), &["replay", "race.replay", "--verify"]));
    let (code, text) = verify();
    assert!(code == Some(0) && text.contains(hash.as_str().unwrap()) && !text.contains("edited"), "{text}");

    let (before, after) = car.split_once("mass_kg: ").unwrap();
    let heavier = format!("{before}mass_kg: 1777,{}", after.split_once(',').unwrap().1);
    std::fs::write(home.path().join("cars/mine.ron"), heavier).unwrap();
    let (code, text) = verify();
    assert!(code == Some(0) && text.contains("has been edited since"), "{text}");
}

/// The layout of a replay file, spelled out so that a test can tamper with one.
#[derive(Serialize, Deserialize)]
struct RawReplay {
    game_version: String,
    handling_version: u32,
    simulation_version: u32,
    setup: String,
    content_hashes: (u64, Vec<u64>),
    was_rebuilt: bool,
    layouts: Vec<RawLayout>,
    chunks: Vec<RawChunk>,
}

#[derive(Serialize, Deserialize)]
struct RawLayout {
    channels: [Vec<(String, f64, Vec<String>)>; 2],
    road: (f64, Vec<[i64; 2]>),
}

#[derive(Serialize, Deserialize)]
struct RawChunk {
    last_tick: Tick,
    state_hash: u64,
    layout: usize,
    poses_and_events: Vec<u8>,
    commands: Vec<u8>,
}

impl Format for RawReplay {
    const NAME: &str = Replay::NAME;
    const VERSION: u32 = Replay::VERSION;
    const ENCODING: Encoding = Replay::ENCODING;
}

/// Records the player's rough start, and goes on until `is_over`.
fn record(mut race: Race, is_over: impl Fn(&Race) -> bool) -> (Replay, Race) {
    let script = rig::rough_driving(race.situation().green_tick);
    let mut recorder = Recorder::new(&race).unwrap();
    let mut hits = 0;
    while !is_over(&race) {
        let tick = race.situation().tick;
        script.iter().filter(|(at, _)| *at == tick).for_each(|(_, command)| recorder.note_command(tick, *command));
        let events = rig::step_plainly(&mut race, &script, tick + 1);
        hits += events.iter().filter(|event| matches!(event.kind, EventKind::Hit { .. })).count();
        recorder.note_step(&mut race, &events);
    }
    assert!(hits > 0);
    (recorder.replay(&mut race), race)
}

#[test]
fn ten_laps_of_twenty_cars_verify_in_a_new_process_in_every_mode() {
    let home = tempfile::tempdir().unwrap();
    let (replay, mut race) = record(Race::new(rig::prepared(19, 10, 3)), |race| race.situation().phase == Phase::Over);
    assert!(race.situation().cars.iter().any(|car| car.progress.laps == 10));
    std::fs::write(home.path().join("race.replay"), store::encode(&replay).unwrap()).unwrap();
    let mut playback = Playback::new(replay, race.prepared().clone());
    for share in [0.9, 0.1, 0.5, 1.0] {
        // CPU time, which a busy machine doesn't stretch.
        let started = cpu_time::ThreadTime::now();
        playback.seek(share * playback.duration_s());
        println!("a seek took {:?}", started.elapsed());
        assert!(started.elapsed().as_secs_f64() < 0.5);
    }
    for mode in ["mono", "dual", "multi"] {
        let (code, text) =
            outcome(&mut twincam(home.path(), &["replay", "race.replay", "--verify", "--threading", mode]));
        assert!(
            code == Some(0) && text.contains(&format!("{mode} mode; state hash {:016x}", race.state().hash())),
            "{text}"
        );
    }
}

#[test]
fn a_changed_input_hash_or_simulation_version_fails_to_verify_but_still_plays() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("race.replay");
    let (replay, race) = record(rig::small_race(), |race| race.situation().tick == 6500);
    let steer_the_other_way = |raw: &mut RawReplay| {
        for chunk in &mut raw.chunks {
            let mut commands: Vec<(Tick, situation::Command)> =
                postcard::from_bytes(&decompress_to_vec(&chunk.commands).unwrap()).unwrap();
            for (_, command) in &mut commands {
                if let situation::Command::Input(PLAYER, input) = command {
                    std::mem::swap(&mut input.left, &mut input.right);
                }
            }
            chunk.commands = compress_to_vec(&postcard::to_stdvec(&commands).unwrap(), 1);
        }
    };
    type Tampering = fn(&mut RawReplay);
    let cases: [(Tampering, &str); 4] = [
        (steer_the_other_way, "the cars are not as they were"),
        (|raw| raw.chunks[1].state_hash ^= 1, "at 8.0 s (tick 4000): the state hash"),
        (|raw| raw.chunks[1].poses_and_events.truncate(9), "damaged after 4.0 s"),
        (|raw| raw.simulation_version -= 1, "can no longer be verified"),
    ];
    for (tamper, expected) in cases {
        std::fs::write(&path, store::encode(&replay).unwrap()).unwrap();
        let mut raw: RawReplay = store::load(&path).unwrap();
        tamper(&mut raw);
        std::fs::write(&path, store::encode(&raw).unwrap()).unwrap();
        let (code, text) = outcome(&mut twincam(home.path(), &["replay", "race.replay", "--verify"]));
        assert!(code == Some(1) && text.contains("race.replay") && text.contains(expected), "{text}");

        let (code, text) = outcome(&mut twincam(home.path(), &["check", "race.replay"]));
        let is_damaged = expected.contains("damaged");
        assert!(code == Some(is_damaged.into()) && text.contains("damaged after 4.0 s") == is_damaged, "{text}");

        let mut playback = Playback::new(store::load::<Replay>(&path).unwrap(), race.prepared().clone());
        playback.advance(99.0);
        assert!(playback.situation().cars[1].motion.position.distance(race.situation().cars[1].motion.position) < 0.01);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_simulation_and_one_core_gets_no_threads() {
    let home = tempfile::tempdir().unwrap();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core = allowed.split(|letter: char| !letter.is_ascii_digit()).next().unwrap();
    for (mode, expected) in [("auto", &["twincam"][..]), ("multi", &["robots-1", "simu", "twincam"])] {
        let telemetry = home.path().join(mode);
        let mut command = std::process::Command::new("taskset");
        command.args(["-c", core, env!("CARGO_BIN_EXE_twincam"), "simulate", "--laps", "1000", "--threading", mode]);
        command.arg("--telemetry").arg(&telemetry).env("TWINCAM_HOME", home.path());
        let child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
        rig::wait_until(|| telemetry.metadata().is_ok_and(|file| file.len() > 0));
        let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
        let name =
            |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("comm")).unwrap().trim().to_owned();
        let mut names: Vec<String> = threads.flatten().map(name).collect();
        names.sort();
        rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(names, expected);
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b"error: interrupted\n"[..]));
    }
}
