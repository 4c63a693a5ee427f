//! A `twincam serve` and its headless players, each with a user's folder of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use serde_json::Value;

use crate::engine::process::twincam;
use crate::engine::rig::wait_until;

/// A lap takes about twelve seconds.
pub const RING: &str = "Track(version: 1, name: \"Ring\", points: [
    (x_m: 0, y_m: 0, radius_m: 35), (x_m: 80, y_m: 0, radius_m: 35),
    (x_m: 80, y_m: 80, radius_m: 35), (x_m: 0, y_m: 80, radius_m: 35),
])";

/// Dropping it kills it.
pub struct Running {
    pub home: PathBuf,
    child: Child,
}

impl Running {
    /// The words of `arguments` are split at spaces.
    pub fn start(folder: &Path, name: &str, arguments: &str) -> Self {
        let home = folder.join(name);
        fs::create_dir_all(&home).unwrap();
        let mut command = twincam(&home, &Vec::from_iter(arguments.split(' ')));
        command.stdout(File::create(home.join("out")).unwrap()).stderr(File::create(home.join("log")).unwrap());
        Self { child: command.spawn().unwrap(), home }
    }

    /// Its folder is called `server`, and it has printed its invite.
    pub fn server(folder: &Path, arguments: &str) -> Self {
        let mut server = Self::start(folder, "server", &format!("serve {arguments}"));
        server.word_after("invite: ");
        server
    }

    pub fn player(folder: &Path, name: &str, arguments: &str) -> Self {
        Self::start(folder, name, &format!("join {arguments} --name {name} --headless --autopilot --json"))
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.join("log")).unwrap()
    }

    /// Waits for a whole line of the log that has these words.
    #[track_caller]
    pub fn word_after(&mut self, words: &str) -> String {
        let find = |log: String| Some(log.split_once(words)?.1.split_once('\n')?.0.split(' ').next()?.to_owned());
        wait_until(|| self.child.try_wait().unwrap().is_some() || find(self.log()).is_some());
        find(self.log()).unwrap_or_else(|| panic!("{words:?} is not in\n{}", self.log()))
    }

    pub fn terminate(&self) {
        assert!(Command::new("kill").arg(self.child.id().to_string()).status().unwrap().success());
    }

    #[track_caller]
    pub fn ends_with(&mut self, code: i32) -> &Self {
        wait_until(|| self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().code(), Some(code), "{}", self.log());
        self
    }

    pub fn report(&self) -> Value {
        serde_json::from_str(&fs::read_to_string(self.home.join("out")).unwrap()).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
