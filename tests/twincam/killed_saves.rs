//! Killing the game in the middle of a save loses nothing that was already saved.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};
use twincam::internals::platform::{IoThread, ThreadPlan, Threading};
use twincam::internals::store::{self, Encoding, Format, Stored};

/// Where this is set, the test below is the process that gets killed, and saves to the file that it names.
const VICTIM: &str = "TWINCAM_TEST_SAVE_TO";
const SAVED: &str = "saved ";

/// Large enough that a kill often lands within its write.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Ledger {
    generation: u64,
    padding: String,
}

impl Format for Ledger {
    const NAME: &str = "ledger";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
}

/// Ends only by being killed, or by its parent going away and so closing its output.
fn save_for_ever(path: PathBuf) -> ! {
    let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
    let mut ledger = Stored::<Ledger>::open(path);
    loop {
        ledger.change(&io.disk(), |it| *it = Ledger { generation: it.generation + 1, padding: "x".repeat(50_000) });
        io.disk().flush();
        println!("{SAVED}{}", ledger.get().generation);
    }
}

#[test]
fn a_kill_at_any_moment_leaves_the_last_save_or_a_newer_one() {
    if let Some(path) = std::env::var_os(VICTIM) {
        save_for_ever(path.into());
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, mut random, mut found) = (folder.path().join("ledger.ron"), Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..60 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["killed_saves::", "--nocapture"]).env(VICTIM, &path).stdout(Stdio::piped());
        let mut victim = command.spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saves = lines.filter_map(|line| line.split_once(SAVED)?.1.parse::<u64>().ok());
        let first = saves.next();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        assert_eq!(first, Some(found + 1), "each run carries on from the one before");
        found = store::load::<Ledger>(&path).unwrap().generation;
        assert!(Some(found) >= saves.last().or(first));
    }
}
