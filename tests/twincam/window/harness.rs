//! Starts the game on a display of its own, presses keys with xdotool, and follows its journal.
//!
//! Every wait is for something that the journal shows, so the tests pass however slow the machine is.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;
use twincam::internals::game::Mode;
use twincam::internals::net::Lobby;
use twincam::internals::render::GpuUsage;
use twincam::internals::sim::situation::{CarSituation, Event, Phase};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);
const POLL: Duration = Duration::from_millis(10);
const STUCK_TICKS: u64 = twincam::internals::base::time::ticks(3.0);
/// Loopback keeps the game from announcing itself, looking for others or asking a router for a port.
pub const SETTINGS: &str = "(graphics: (size: (400, 300), quality: Low, max_fps: 12), ceremonies: false, network: (address: \"127.0.0.1\", port: 0))";
/// A small walled circle, which a car can lap with the accelerator alone.
pub const RING: &str =
    "(name: \"Ring\", scenery: 0, width_m: 12, runoff_m: 2, runoff_surface: Asphalt, pit_lane: Off, points: [
    (x_m: 0, y_m: -60), (x_m: 42, y_m: -42), (x_m: 60, y_m: 0), (x_m: 42, y_m: 42),
    (x_m: 0, y_m: 60), (x_m: -42, y_m: 42), (x_m: -60, y_m: 0), (x_m: -42, y_m: -42)])";
pub const SHORT_RACE: [&str; 9] = ["race", "--track", "ring", "--robots", "0", "--speed", "8", "--quit-after", "0"];
const CHOICES: &str = "(format: \"race set-up\", version: 1, data: (track: Named(\"ring\"), laps: 1, robots: 2))";

/// One line of the journal.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Frame {
    pub screen: String,
    pub focus: String,
    pub toasts: Vec<String>,
    /// Texts that lost their end, or have a letter that no font has.
    pub spoilt: Vec<String>,
    pub race: Option<Race>,
    pub online: Option<Visit>,
    pub gpu: GpuUsage,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Visit {
    pub invite: Option<String>,
    pub lobby: Option<Lobby>,
    /// Each line of chat, as a name and words.
    pub said: Vec<[String; 2]>,
    pub ending: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Race {
    pub track: String,
    pub tick: u64,
    pub phase: Phase,
    pub paused: bool,
    pub speed: f64,
    pub players: Vec<CarSituation>,
    pub events: Vec<Event>,
    /// The track's own: standing, and knocked over.
    pub objects: [usize; 2],
    pub feed: Vec<String>,
    pub messages: Vec<String>,
    /// The pace notes that were called in this frame.
    pub calls: Vec<String>,
    /// These two have an entry for each player.
    pub facing_back: Vec<bool>,
    pub rivals: Vec<[Option<usize>; 2]>,
}

/// With nobody steering, a knock can leave the car against the wall or facing back.
#[derive(Default)]
pub struct StuckWatch {
    moving_tick: u64,
}

impl StuckWatch {
    pub fn free_if_stuck(&mut self, desk: &Desk, frame: &Frame) {
        if let Some(race) = frame.race.as_ref().filter(|race| race.phase != Phase::Over) {
            let car = &race.players[0];
            if car.motion.speed_mps() > 3.0 && !car.progress.wrong_way {
                self.moving_tick = race.tick;
            } else if race.tick > self.moving_tick + STUCK_TICKS {
                desk.xdotool(&["key", "r"]);
                self.moving_tick = race.tick;
            }
        }
    }
}

/// A child process that doesn't outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display and a user's folder, which last from one launch of the game to the next.
pub struct Desk {
    display: String,
    home: TempDir,
    _server: Process,
}

impl Desk {
    /// The folder has a small window in its settings, and [`RING`] chosen for a race of one lap and three cars.
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let desk =
            Self { display: format!(":{}", number.trim()), home: TempDir::new().unwrap(), _server: Process(server) };
        desk.write("settings.ron", SETTINGS);
        desk.write("choices.ron", CHOICES);
        desk.write("tracks/ring.ron", RING);
        // With no window manager, keys go to the window under the pointer. This spot is on no widget.
        desk.xdotool(&["mousemove", "2", "2"]);
        desk
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// All at once, so that the game never reads half a file.
    pub fn write(&self, name: &str, text: &str) {
        twincam::internals::base::write_atomically(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn xdotool(&self, args: &[&str]) {
        let status = Command::new("xdotool").args(args).env("DISPLAY", &self.display).status();
        assert!(status.expect("scripts/test installs xdotool").success());
    }

    /// Plugs in a virtual pad, or moves it. `state` is RON, such as `(buttons: [0])`.
    pub fn set_pad(&self, state: &str) {
        self.write("pad", state);
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twincam"));
        command.args(args).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env("SDL_AUDIODRIVER", "dummy").env("LP_NUM_THREADS", "0");
        command.env("TWINCAM_HOME", self.home.path()).env("TWINCAM_VIRTUAL_DEVICE", self.path("pad"));
        command.env("HOME", self.home.path()).env_remove("XDG_CONFIG_HOME");
        command.env("LANGUAGE", "en").env("DBUS_SESSION_BUS_ADDRESS", "unix:path=no-bus");
        command.env("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
    }

    /// Returns once the game has drawn its first frame.
    pub fn launch(&self, args: &[&str]) -> Game<'_> {
        let [journal, stdout, stderr] = ["journal", "stdout", "stderr"].map(|name| self.path(name));
        File::create(&journal).unwrap();
        let mut command = self.command(args);
        command
            .env("TWINCAM_JOURNAL", &journal)
            .stdout(File::create(stdout).unwrap())
            .stderr(File::create(stderr).unwrap());
        let mut game = Game {
            desk: self,
            process: Process(command.spawn().unwrap()),
            journal: BufReader::new(File::open(journal).unwrap()),
            line: String::new(),
            frame: Frame::default(),
            events: Vec::new(),
            spoilt: BTreeSet::new(),
        };
        game.wait("the first frame", |frame| !frame.screen.is_empty());
        game
    }
}

pub struct Game<'a> {
    desk: &'a Desk,
    process: Process,
    journal: BufReader<File>,
    /// What has been written of the next frame.
    line: String,
    /// The newest that has been read.
    pub frame: Frame,
    /// Of every frame that has been read.
    pub events: Vec<Event>,
    /// Likewise, each with the screen that it was on.
    pub spoilt: BTreeSet<(String, String)>,
}

impl Game<'_> {
    /// Reads frames, in order, up to the first of which `holds` is true.
    pub fn wait(&mut self, what: &str, mut holds: impl FnMut(&Frame) -> bool) {
        let started = Instant::now();
        while !holds(&self.frame) {
            loop {
                let has_ended = self.process.0.try_wait().unwrap().is_some();
                assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}: {:#?}", self.frame);
                if self.read_frame() {
                    break;
                }
                assert!(!has_ended, "the game ended before {what}: {}", self.desk.read("stderr"));
                std::thread::sleep(POLL);
            }
        }
    }

    pub fn wait_for_screen(&mut self, name: &str) {
        self.wait(name, |frame| frame.screen == name);
    }

    pub fn wait_for_race(&mut self, what: &str, mut holds: impl FnMut(&Race) -> bool) -> Race {
        self.wait(what, |frame| frame.race.as_ref().is_some_and(&mut holds));
        self.frame.race.clone().unwrap()
    }

    /// Skips to the newest frame.
    pub fn catch_up(&mut self) {
        while self.read_frame() {}
    }

    /// Waits for this many frames that are drawn from now on.
    pub fn wait_for_frames(&mut self, count: usize) {
        self.catch_up();
        let mut still_to_come = (0..=count).rev();
        self.wait("more frames", |_| still_to_come.next() == Some(0));
    }

    /// Keys have xdotool's names, such as `Return`.
    pub fn press(&self, key: &str) {
        self.desk.xdotool(&["key", key]);
    }

    pub fn hold(&self, key: &str) {
        self.desk.xdotool(&["keydown", key]);
    }

    pub fn release(&self, key: &str) {
        self.desk.xdotool(&["keyup", key]);
    }

    /// Presses `key` until the widget with this id has the focus.
    pub fn focus(&mut self, id: &str, key: &str) {
        self.wait("a widget", |frame| !frame.focus.is_empty());
        let mut passed = Vec::new();
        while self.frame.focus != id {
            let from = self.frame.focus.clone();
            assert!(!passed.contains(&from), "there is no {id:?} among {passed:?}");
            self.press(key);
            self.wait("the focus to move", |frame| frame.focus != from && !frame.focus.is_empty());
            passed.push(from);
        }
    }

    /// Goes down to a widget, presses it, and waits for the screen that it leads to.
    pub fn choose(&mut self, id: &str, screen: &str) {
        let is_further_in = ["mode-championship", "mode-rally"].contains(&id)
            || Mode::IN_MENU.iter().any(|mode| mode.title().id() == id);
        if is_further_in && self.frame.screen == "title" {
            self.choose("modes", "modes");
        }

        self.focus(id, "Down");
        self.press("Return");
        self.wait_for_screen(screen);
    }

    /// From the title, through the set-up of a mode, to the moment that its cars may move.
    pub fn start(&mut self, mode: &str) {
        self.choose(mode, "set-up");
        self.choose("setup-start", "loading");
        self.wait_for_green();
    }

    /// From the title, gives one of the first player's actions a new key.
    pub fn rebind(&mut self, action: &str, key: &str) {
        self.choose("settings", "settings");
        self.focus("settings-controls", "Right");
        self.choose("settings-keyboard", "keys");
        self.choose(action, "keys");
        self.wait("the question", |frame| frame.focus == "cancel");
        self.press(key);
        self.wait("the answer", |frame| frame.focus == action);
    }

    /// Dismisses the controls, if they are shown.
    pub fn wait_for_grid(&mut self) {
        self.wait("the track", |frame| ["briefing", "race"].contains(&frame.screen.as_str()));
        if self.frame.screen == "briefing" {
            self.choose("briefing-start", "race");
        }
    }

    pub fn wait_for_green(&mut self) {
        self.wait_for_grid();
        self.wait_for_race("the green light", |race| race.phase == Phase::Racing);
    }

    /// Holds the accelerator round [`RING`], at four times the speed, until `is_done`.
    pub fn drive_until(&mut self, what: &str, mut is_done: impl FnMut(&Frame) -> bool) {
        self.hold("Up");
        for speed in [2.0, 4.0] {
            self.press("equal");
            self.wait_for_race("time to speed up", |race| race.speed == speed);
        }
        let desk = self.desk;
        let mut watch = StuckWatch::default();
        self.wait(what, |frame| {
            watch.free_if_stuck(desk, frame);
            is_done(frame)
        });
        self.release("Up");
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    /// With no chance to save anything.
    pub fn kill(self) {
        drop(self.process);
    }

    /// As Ctrl-C in its terminal does.
    pub fn interrupt(self) -> Output {
        assert!(Command::new("kill").args(["-INT", &self.process_id().to_string()]).status().unwrap().success());
        self.wait_for_exit().0
    }

    /// Also gives every event that the journal saw.
    pub fn wait_for_exit(mut self) -> (Output, Vec<Event>) {
        let started = Instant::now();
        let status = loop {
            if let Some(status) = self.process.0.try_wait().unwrap() {
                break status;
            }
            assert!(started.elapsed() < PATIENCE, "the game did not end");
            std::thread::sleep(POLL);
        };
        while self.read_frame() {}
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.desk.read(name).into_bytes());
        (Output { status, stdout, stderr }, self.events)
    }

    /// Says whether there was one.
    fn read_frame(&mut self) -> bool {
        self.journal.read_line(&mut self.line).unwrap();
        let is_whole = self.line.ends_with('\n');
        if is_whole {
            self.frame = serde_json::from_str(&std::mem::take(&mut self.line)).unwrap();
            self.events.extend(self.frame.race.iter().flat_map(|race| &race.events));
            self.spoilt.extend(self.frame.spoilt.iter().map(|text| (self.frame.screen.clone(), text.clone())));
        }
        is_whole
    }
}
