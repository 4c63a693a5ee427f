//! Saves that are cut short. Each test runs itself again, as the process that does the saving.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use twincam::internals::game::{Record, RecordKey, Records};
use twincam::internals::platform::{Disk, IoThread, ThreadPlan, Threading};
use twincam::internals::store::{SettingsFile, Stored};

const SAVER_HOME: &str = "TWINCAM_TEST_SAVER_HOME";

/// The same command, in a process whose writes fail once a file has 512 bytes, or with macOS's shell 1,024.
pub fn with_a_full_disk(command: &Command) -> Command {
    let mut limited = Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"])
        .arg(command.get_program())
        .args(command.get_args());
    limited.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    limited.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    limited
}

fn saver(test: &str, home: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test, "--nocapture"]).env(SAVER_HOME, home);
    command
}

fn home_of_saver() -> Option<PathBuf> {
    std::env::var_os(SAVER_HOME).map(PathBuf::from)
}

/// Adds a record and raises a setting, and waits for both saves. Returns how many records there now are.
fn save_one_more(home: &Path) -> (usize, Disk) {
    let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
    let mut records = Stored::<Records>::open(home.join(Records::FILE));
    let count = records.get().all().count() + 1;
    let track = format!("Track {count}");
    let car = "Car".into();
    let physics = "Standard".into();
    let key = RecordKey { track, track_hash: 1, reverse: false, car, car_hash: 1, physics, handling: 1, wet: false };
    let record = Record::new(60.0, [20.0; 3], "You");
    records.change(&io.disk(), move |records| records.offer(&key, &record));
    SettingsFile::open(home, &io.disk()).change(&io.disk(), |settings| settings.graphics.max_fps = 1000 + count as u32);
    (count, io.disk())
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_is_reported() {
    if let Some(home) = home_of_saver() {
        return save_one_more(&home).1.failures().iter().for_each(|failure| println!("{failure}"));
    }
    let home = tempfile::tempdir().unwrap();
    // So many that the records are too long for any shell's limit.
    for _ in 0..8 {
        save_one_more(home.path());
    }
    let files = || {
        let mut paths: Vec<_> = home.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| !path.ends_with(".lock"));
        paths.sort();
        paths.into_iter().map(|path| (std::fs::read(&path).unwrap(), path)).collect::<Vec<_>>()
    };
    let before = files();
    let said = with_a_full_disk(&saver("a_write_that_fails_half_way", home.path())).output().unwrap().stdout;
    let said = String::from_utf8_lossy(&said);
    assert!(before.iter().all(|(_, path)| said.contains(&format!("can't save {}", path.display()))), "{said}");
    assert_eq!(before.len(), 2);
    assert_eq!(files(), before);
}

#[test]
fn being_killed_while_saving_loses_nothing_already_saved() {
    if let Some(home) = home_of_saver() {
        loop {
            println!("saved {}", save_one_more(&home).0);
        }
    }
    let home = tempfile::tempdir().unwrap();
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..40 {
        let mut child = saver("being_killed_while_saving", home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut counts = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<usize>().ok());
        let first = counts.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let saved = counts.last().unwrap_or(first);

        let records = Stored::<Records>::open(home.path().join(Records::FILE));
        let settings = SettingsFile::read(home.path());
        assert_eq!((records.problem(), settings.problem()), (None, None));
        assert!(records.get().all().count() >= saved && settings.settings().graphics.max_fps as usize >= 1000 + saved);
    }
}
