//! `twincam serve` and `twincam join --headless`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use twincam::internals::net::{Ending, Refusal};

use super::served::{RING, Running};
use crate::engine::process::{outcome, twincam};

const LOOPBACK: &str = "--bind 127.0.0.1 --port 0";

fn only_results(server: &Running) -> Value {
    let [file] = Vec::from_iter(fs::read_dir(server.home.join("results")).unwrap()).try_into().unwrap();
    serde_json::from_str(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap()
}

#[track_caller]
fn assert_turned_away(folder: &Path, name: &str, arguments: &str, ending: Ending) {
    let log = Running::player(folder, name, arguments).ends_with(1).log();
    assert!(log.contains(&ending.text().to_string()), "{log}");
}

#[test]
fn players_race_on_the_host_s_own_track_and_all_end_with_its_hash_and_a_replay_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("ring.ron"), RING).unwrap();
    let adas_own = folder.join("Ada/tracks/ring.ron");
    let other_ring = RING.replace("80", "90");
    fs::create_dir_all(adas_own.parent().unwrap()).unwrap();
    fs::write(&adas_own, &other_ring).unwrap();
    let race = "--track ../ring.ron --laps 1 --robots 1 --players 2 --password secret --once --json";
    let mut server = Running::server(folder, &format!("{LOOPBACK} {race}"));
    let [address, invite] = ["listening on ", "invite: "].map(|words| server.word_after(words) + " --password secret");
    let ada = Running::player(folder, "Ada", &address);
    let ben = Running::player(folder, "Ben", &invite);
    server.word_after("race started");
    let late_spectator = Running::player(folder, "Cy", &format!("{address} --spectate"));
    drop(ben);
    let ben_again = Running::player(folder, "Ben", &invite);

    let results = server.ends_with(0).report();
    assert_eq!(results, only_results(&server));
    assert_eq!((&results["track"], &results["complete"]), (&json!("Ring"), &json!(true)));
    assert!(results["wall_s"].is_number() && server.log().contains("\"Ben\" joined again"));
    for (name, mut player) in [("Ada", ada), ("Ben", ben_again), ("Cy", late_spectator)] {
        let report = player.ends_with(0).report();
        let row = results["cars"].as_array().unwrap().iter().find(|row| row["name"] == name);
        assert_eq!(report["car"], row.map_or(Value::Null, |row| row["car"].clone()));
        assert_eq!((&report["state_hash"], &report["resyncs"]), (&results["state_hash"], &json!(0)));
        let verify = ["replay", report["replay"].as_str().unwrap(), "--verify"];
        let (code, printed) = outcome(&mut twincam(&player.home, &verify));
        assert_eq!(code, Some(0), "{printed}");
    }
    assert_eq!(fs::read_to_string(&adas_own).unwrap(), other_ring);
    assert_eq!(fs::read_dir(adas_own.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_file_sets_up_a_server_that_turns_strangers_away_and_keeps_its_results_on_sigterm() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("ring.ron"), RING).unwrap();
    let config = r#"( // For one.
        bind: "127.0.0.1", port: 0, players: 1, password: "secret",
        rotation: [(track: "ring.ron", laps: 99, robots: Exactly(1))],
    )"#;
    fs::write(folder.join("server.ron"), config).unwrap();
    let mut server = Running::server(folder, "--config ../server.ron --json");
    let address = server.word_after("listening on ");
    let right = format!("{address} --password secret");
    let mut ada = Running::player(folder, "A\"da\u{1b}[2J\nx", &right);
    server.word_after("race started");
    assert!(server.log().contains("\n\"A\\\"da [2J x\" joined from 127.0.0.1:"), "{}", server.log());
    assert_turned_away(folder, "Ben", &right, Ending::Refused(Refusal::Full));
    assert_turned_away(folder, "Ben", &address, Ending::Refused(Refusal::NeedsPassword));
    assert_turned_away(folder, "Ben", &format!("{address} --password guess"), Ending::Refused(Refusal::WrongPassword));

    server.terminate();
    let results = server.ends_with(0).report();
    assert_eq!(results["complete"], false);
    assert_eq!(results, only_results(&server));
    assert!(ada.ends_with(1).log().contains(&Refusal::HostQuit.text().to_string()));
    assert!(!server.log().contains("secret") && !server.log().contains("guess"));
}

#[test]
fn a_server_keeps_its_key_and_a_new_one_is_warned_of_until_it_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut server = Running::server(folder, LOOPBACK);
    let [address, invite] = ["listening on ", "invite: "].map(|words| server.word_after(words));
    let restart = |server: Running| {
        drop(server);
        Running::server(folder, &format!("--bind {}", address.replace(':', " --port ")))
    };
    let visit =
        |flags: &str| Running::player(folder, "Ada", &format!("{address} --spectate{flags}")).word_after("joined");
    visit("");
    server = restart(server);
    assert_eq!(server.word_after("invite: "), invite);

    fs::remove_file(server.home.join("online-key.ron")).unwrap();
    let _server = restart(server);
    assert_turned_away(folder, "Ada", &invite, Ending::WrongKey);
    assert!(Running::player(folder, "Ada", &address).ends_with(1).log().contains("--trust-new-key"));
    visit(" --trust-new-key");
    visit("");
}
