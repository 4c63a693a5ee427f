//! Outside cars in `twincam simulate`.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::io::{BufRead, BufReader, Lines, Read};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use twincam::internals::content::Catalogue;
use twincam::internals::sim::car::CarSpec;

use super::client::{Client, FLAGS};

const SHUTDOWN: &str = "***shutdown***";
/// An anticlockwise circle, 12 m wide.
const RING: &str = "(width_m: 12, pit_lane: Off, points: [(x_m: 0, y_m: -60), (x_m: 42, y_m: -42), (x_m: 60, y_m: 0),
    (x_m: 42, y_m: 42), (x_m: 0, y_m: 60), (x_m: -42, y_m: 42), (x_m: -60, y_m: 0), (x_m: -42, y_m: -42)])";

struct Server {
    process: Child,
    messages: Lines<BufReader<ChildStderr>>,
    home: TempDir,
}

fn twincam(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twincam"));
    command.env("TWINCAM_HOME", home.path()).current_dir(home.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Server {
    fn start(flags: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("ring.ron"), RING).unwrap();
        let race = ["simulate", "--track", "ring.ron", "--laps", "1", "--json", "--record", "race.replay"];
        let mut process = twincam(&home).args(race).args(flags).spawn().unwrap();
        Self { messages: BufReader::new(process.stderr.take().unwrap()).lines(), process, home }
    }

    fn patient(flags: &str) -> Self {
        Self::start(&[&FLAGS[..], &Vec::from_iter(flags.split(' '))].concat())
    }

    fn message(&mut self) -> String {
        self.messages.next().unwrap().unwrap()
    }

    fn client(&mut self) -> Client {
        Client::greet(&self.message())
    }

    /// The cars by their numbers, once the replay has been verified.
    fn cars(mut self) -> Vec<Value> {
        let mut printed = String::new();
        self.process.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        assert!(self.process.wait().unwrap().success());
        assert!(twincam(&self.home).args(["replay", "race.replay", "--verify"]).output().unwrap().status.success());
        let mut cars = serde_json::from_str::<Value>(&printed).unwrap()["cars"].as_array().unwrap().clone();
        cars.sort_by_key(|car| car["car"].as_u64());
        cars
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn the_sensors_have_the_protocol_s_order_signs_and_units() {
    let mut server = Server::patient("--scr 1 --robots 1");
    let client = server.client();
    let grid = client.receive().unwrap();
    let layout: Vec<_> = grid.0.iter().map(|(name, values)| format!("{name}:{}", values.len())).collect();
    assert_eq!(
        layout.join(" "),
        "angle:1 curLapTime:1 damage:1 distFromStart:1 distRaced:1 fuel:1 gear:1 lastLapTime:1 opponents:36 racePos:1 \
         rpm:1 speedX:1 speedY:1 speedZ:1 track:19 trackPos:1 wheelSpinVel:4 z:1 focus:5"
    );
    assert!((-1.0..-0.97).contains(&grid.one("curLapTime")) && grid.one("distFromStart") > 300.0);
    assert_eq!(["distRaced", "gear", "racePos"].map(|name| grid.one(name)), [0.0, 0.0, 2.0]);
    let [left_m, right_m] = [0, 18].map(|ray| grid.all("track")[ray]);
    assert!((left_m + right_m - 12.0).abs() < 0.1 && ((right_m - left_m) / 12.0 - grid.one("trackPos")).abs() < 0.02);
    // The pole car is ahead, on the other side of the road.
    let sector = grid.all("opponents").iter().position(|range_m| *range_m < 200.0).unwrap();
    assert!(if grid.one("trackPos") > 0.0 { 18..27 } else { 9..18 }.contains(&sector), "{sector}");
    assert_eq!(grid.all("focus")[2], grid.all("track")[9]);

    client.send("(accel 1)(gear 1)");
    assert_eq!(client.receive().unwrap().all("focus"), [-1.0; 5]);
    client.send("(accel 1)");
    let moving = client.drive_until(|sensors| sensors.one("distRaced") > 150.0).unwrap();
    let car = Catalogue::shipped().find::<CarSpec>("gt").unwrap().spec;
    let [front_right, front_left, rear_right, rear_left] = moving.all("wheelSpinVel").try_into().unwrap();
    let rear_rps = (rear_left + rear_right) / 2.0;
    assert!(front_right > front_left && moving.one("gear") == 2.0);
    assert!((rear_rps * car.tyres.radius_m * 3.6 / moving.one("speedX") - 1.0).abs() < 0.04);
    assert!((rear_rps * car.gearbox.ratios[1] * car.gearbox.final_drive * 10.0 / moving.one("rpm") - 1.0).abs() < 0.02);
    assert!((moving.one("distFromStart") / (TAU * 60.0) - 0.37).abs() < 0.05);
}

#[test]
fn ten_clients_finish_against_a_robot_and_the_replay_verifies() {
    let mut server = Server::patient("--scr 10 --robots 1 --threading dual");
    let clients: Vec<_> = (0..10).map(|_| server.client()).collect();
    std::thread::scope(|scope| {
        for client in &clients {
            scope.spawn(|| assert_eq!(client.drive_until(|_| false).unwrap_err(), SHUTDOWN));
        }
    });
    let cars = server.cars();
    assert_eq!((cars.len(), &cars[0]["name"], &cars[9]["name"]), (11, &"SCR-1".into(), &"SCR-10".into()));
    assert!(cars.iter().all(|car| car["status"] == "finished"), "{cars:?}");
}

#[test]
fn a_restart_begins_the_same_race_again_with_the_same_noise() {
    let mut server = Server::patient("--scr 2 --robots 0 --scr-noise");
    let [asker, other] = [server.client(), server.client()];
    let first = asker.receive().unwrap();
    assert_ne!(first.all("focus")[2], first.all("track")[9]);
    other.receive().unwrap();
    asker.send("(meta 1)");
    other.send("(accel 0)");
    assert_eq!([asker.receive(), other.receive()], [Err("***restart***".into()), Err(SHUTDOWN.into())]);
    asker.greet_again();
    other.greet_again();
    assert_eq!(asker.receive().unwrap(), first);
}

#[test]
fn a_client_that_only_babbles_is_retired_and_the_race_ends() {
    let mut server = Server::start(&["--scr", "1", "--robots", "1", "--scr-port", "0", "--scr-timeout", "1"]);
    let client = server.client();
    for garbled in [&b""[..], b"((((", b"\xff\0\xfe", b"(steer NaN)(gear 1e99)(accel inf)", &[b'('; 5000]] {
        client.send(garbled);
    }
    let cars = server.cars();
    assert_eq!([&cars[0]["status"], &cars[1]["status"]], ["retired", "finished"]);
}

#[test]
fn waiting_can_be_interrupted_and_a_taken_port_is_named() {
    let mut server = Server::patient("--scr 1");
    let waiting = server.message();
    let port = waiting.rsplit(':').next().unwrap();
    let mut second = Server::start(&["--scr", "1", "--scr-port", port]);
    assert!(second.message().contains(&format!("127.0.0.1:{port}")));
    assert_eq!(second.process.wait().unwrap().code(), Some(1));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", server.process.id())]).status().unwrap().success());
    assert!(server.message().contains("interrupted"));
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
}

#[test]
fn a_client_that_has_stalled_catches_up() {
    const BEHIND: usize = 20;
    let mut server = Server::start(&["--scr", "1", "--robots", "0", "--scr-port", "0", "--scr-timeout", "100"]);
    let client = server.client();
    let mut backlog: VecDeque<_> = (0..BEHIND).map(|_| client.receive().unwrap()).collect();
    // A server that took each answer for a fresh one would send as many again, and keep the client as far behind.
    for _ in 0..3 * BEHIND {
        client.send(backlog.pop_front().unwrap_or_else(|| client.receive().unwrap()).answer());
        std::thread::sleep(Duration::from_millis(2));
        backlog.extend(client.arrived());
    }
    assert!(backlog.len() < BEHIND / 2, "{}", backlog.len());
}
