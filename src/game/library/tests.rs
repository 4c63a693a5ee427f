use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Library, LibraryNews, find};
use crate::content::Catalogue;
use crate::platform::{JobPool, ThreadPlan, Threading};
use crate::sim::track::TrackSpec;

/// Only a missed change takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A library whose jobs run only when the test steps them.
struct Rig {
    library: Library,
    pool: JobPool,
    news: Vec<LibraryNews>,
    /// Each reads one file, or lists one folder.
    steps: usize,
    root: TempDir,
}

impl Rig {
    fn with_mods(count: usize) -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join("home/tracks")).unwrap();
        for number in 0..count {
            fs::write(root.path().join(format!("home/tracks/mod-{number}.ron")), track("Old")).unwrap();
        }
        let pool = JobPool::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        let library = Library::new(Catalogue::new(root.path().join("home")), &pool);
        Self { library, pool, news: Vec::new(), steps: 0, root }
    }

    /// From the user's folder.
    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("home").join(name)
    }

    fn save(&self, file: &str, name: &str) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, track(name)).unwrap();
    }

    fn name_of(&self, id: &str) -> Option<&str> {
        find(&self.library.tracks, id).map(|item| item.spec.name.as_str())
    }

    /// Runs frames that leave the jobs waiting.
    fn update_until(&mut self, holds: impl Fn(&Self) -> bool) {
        self.frames_until(|_| {}, holds);
    }

    fn run_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let step = |rig: &mut Self| {
            let waiting = rig.pool.waiting();
            rig.pool.run_slice(Duration::ZERO);
            rig.steps += waiting - rig.pool.waiting();
        };
        self.frames_until(step, holds);
    }

    #[track_caller]
    fn frames_until(&mut self, each: impl Fn(&mut Self), holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "gave up with {:?}", Vec::from_iter(self.library.tracks.ids()));
            std::thread::sleep(Duration::from_millis(2));
            each(self);
            self.news.extend(self.library.update());
        }
    }

    /// Waits for `tracks/mine.ron` to be listed so, and for nothing to be left to read.
    fn expect_mine(&mut self, name: Option<&str>) {
        self.run_until(|rig| rig.name_of("mine") == name && rig.pool.waiting() == 0);
    }

    fn expect_a_later_save_to_be_seen(&mut self) {
        self.save("tracks/mine.ron", "Later");
        self.expect_mine(Some("Later"));
    }
}

fn track(name: &str) -> String {
    format!("Track(name: {name:?}, points: [(x_m: 0, y_m: 0), (x_m: 200, y_m: 0), (x_m: 100, y_m: 150)])")
}

#[test]
fn saving_one_of_many_mods_reads_that_one_and_only_in_a_job() {
    let mut rig = Rig::with_mods(30);
    rig.save("tracks/mod-7.ron", "New");
    rig.update_until(|rig| rig.pool.waiting() > 0);
    assert_eq!((rig.pool.waiting(), rig.name_of("mod-7"), rig.library.revision()), (1, Some("Old"), 0));
    rig.run_until(|rig| rig.name_of("mod-7") == Some("New"));
    assert_eq!((rig.steps, rig.library.revision()), (1, 1));
    assert_eq!(rig.library.tracks.items, rig.library.catalogue.list().items);
}

#[test]
fn a_flood_is_read_a_file_a_step_and_a_save_by_hand_overtakes_it() {
    let mut rig = Rig::with_mods(0);
    (0..200).for_each(|number| rig.save(&format!("new/{number}.ron"), "New"));
    fs::remove_dir(rig.path("tracks")).unwrap();
    fs::rename(rig.path("new"), rig.path("tracks")).unwrap();
    let shipped = rig.library.tracks.items.len();
    rig.run_until(|rig| rig.name_of("0").is_some());
    assert_eq!(rig.library.tracks.items.len(), shipped + 1);

    let waiting = rig.pool.waiting();
    rig.save("tracks/mine.ron", "Mine");
    rig.update_until(|rig| rig.pool.waiting() > waiting);
    rig.run_until(|rig| rig.name_of("mine").is_some());
    assert_eq!(rig.pool.waiting(), waiting);
    rig.run_until(|rig| rig.library.tracks.items.len() == shipped + 201);
}

#[test]
fn a_second_save_is_seen_at_any_point_of_reading_the_first() {
    for is_first_read in [false, true] {
        let mut rig = Rig::with_mods(0);
        rig.save("tracks/mine.ron", "First");
        rig.update_until(|rig| rig.pool.waiting() > 0);
        if is_first_read {
            rig.pool.finish_all();
        }
        rig.expect_a_later_save_to_be_seen();
    }
}

#[test]
fn the_revision_rises_only_for_a_difference_and_stays_up() {
    let mut rig = Rig::with_mods(2);
    rig.save("tracks/mod-0.ron", "Old");
    rig.run_until(|rig| rig.steps > 0);
    assert_eq!(rig.library.revision(), 0);
    rig.expect_a_later_save_to_be_seen();
    rig.library.update();
    assert_eq!(rig.library.revision(), 1);
}

#[test]
fn a_folder_that_is_deleted_or_renamed_and_made_again_is_still_watched() {
    let ways: [fn(&Rig) -> std::io::Result<()>; 3] = [
        |rig| fs::remove_dir_all(rig.path("tracks")),
        |rig| fs::rename(rig.path("tracks"), rig.path("old tracks")),
        |rig| fs::remove_dir_all(rig.path("")),
    ];
    for (take_away, waits_between) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut rig = Rig::with_mods(1);
        take_away(&rig).unwrap();
        if waits_between {
            rig.run_until(|rig| rig.name_of("mod-0").is_none());
        }
        rig.save("tracks/mine.ron", "Mine");
        rig.expect_mine(Some("Mine"));
        assert_eq!(rig.name_of("mod-0"), None);
        rig.expect_a_later_save_to_be_seen();
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_when_it_or_its_target_is_replaced() {
    let mut rig = Rig::with_mods(0);
    fs::remove_dir(rig.path("tracks")).unwrap();
    for target in ["beside", "../far/away"] {
        rig.save(&format!("{target}/mine.ron"), target);
        std::os::unix::fs::symlink(target, rig.path("link")).unwrap();
        fs::rename(rig.path("link"), rig.path("tracks")).unwrap();
        rig.expect_mine(Some(target));
        rig.expect_a_later_save_to_be_seen();

        fs::remove_dir_all(rig.path(target)).unwrap();
        rig.expect_mine(None);
        rig.save(&format!("{target}/mine.ron"), "Back");
        rig.expect_mine(Some("Back"));
        rig.expect_a_later_save_to_be_seen();
    }
}

#[test]
fn a_mod_shadows_a_shipped_track_until_it_is_removed_even_while_broken() {
    let mut rig = Rig::with_mods(0);
    let shipped = Catalogue::shipped().list::<TrackSpec>().items;
    rig.save("tracks/Thimble.ron", "Mine");
    rig.run_until(|rig| rig.name_of("thimble") == Some("Mine"));
    assert_eq!(rig.library.tracks.items.len(), shipped.len());
    fs::write(rig.path("tracks/Thimble.ron"), "Track(").unwrap();
    rig.run_until(|rig| rig.name_of("thimble").is_none());
    fs::remove_file(rig.path("tracks/Thimble.ron")).unwrap();
    rig.run_until(|rig| rig.library.tracks.items == shipped);
    assert!(matches!(&rig.news[..], [LibraryNews::Problem(broken), LibraryNews::Mended(mended)] if broken == mended));
}

#[test]
fn one_file_is_reloaded_at_once_by_any_spelling_of_its_path() {
    let mut rig = Rig::with_mods(2);
    ["tracks/mod-0.ron", "tracks/mod-1.ron", "mod-1.ron"].into_iter().for_each(|file| rig.save(file, "New"));
    rig.library.reload_file(&rig.path("cars/../tracks/mod-0.ron"));
    rig.library.reload_file(&rig.path("mod-1.ron"));
    assert_eq!((rig.name_of("mod-0"), rig.name_of("mod-1"), rig.library.revision()), (Some("New"), Some("Old"), 1));
}

#[test]
fn a_dropped_championship_is_installed_unless_it_is_broken() {
    let mut rig = Rig::with_mods(0);
    let dropped = rig.path("my cup.ron");
    fs::write(&dropped, r#"Championship(rivals: [], rounds: [(track: "thimble")])"#).unwrap();
    rig.library.import(dropped.clone());
    rig.run_until(|rig| !rig.news.is_empty());
    assert!(matches!(rig.news.pop(), Some(LibraryNews::Problem(problem)) if problem.contains("rivals")));
    assert!(!rig.path("championships/my cup.ron").exists());

    fs::write(&dropped, r#"(rivals: [(name: "Bo")], rounds: [(track: "thimble")])"#).unwrap();
    rig.library.import(dropped);
    rig.run_until(|rig| find(&rig.library.championships, "my cup").is_some());
    let [LibraryNews::Imported { kind, name, .. }] = &rig.news[..] else { panic!("no word of the import") };
    assert_eq!((kind.id(), name.as_str()), ("kind-championship", "my cup"));
    assert!(rig.library.championships.items.is_sorted_by_key(|item| item.spec.skill));
}
