//! A user's folder and a copy of the game to play in it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use crate::base::write_atomically;
use crate::content::{Catalogue, Content, Item};
use crate::engine::SPEEDS;
use crate::game::championship::{Championship, Season};
use crate::game::series::Series;
use crate::game::{Library, MedalJudge, Profile, RaceNews, RaceRequest, RaceResult, RunOptions, RunningRace};
use crate::language::Text;
use crate::platform::{IoThread, JobPool, ThreadPlan, Threading};
use crate::sim::car::Assists;
use crate::sim::race::{PreparedRace, Versions};
use crate::sim::situation::Phase;

const FRAME: Duration = Duration::from_millis(5);
/// No session here is nearly this long.
const MAX_RACE_S: f64 = 600.0;

/// A small circle, which is quick to lap.
pub const RING: &str = r#"(name: "Ring", scenery: 0, width_m: 12, runoff_m: 2, runoff_surface: Asphalt, pit_lane: Off,
    points: [(x_m: 0, y_m: -60), (x_m: 42, y_m: -42), (x_m: 60, y_m: 0), (x_m: 42, y_m: 42),
    (x_m: 0, y_m: 60), (x_m: -42, y_m: 42), (x_m: -60, y_m: 0), (x_m: -42, y_m: -42)])"#;

pub fn shipped<T: Content>(id: &str) -> T {
    Catalogue::shipped().find(id).unwrap().spec
}

pub fn next_round(
    cup: &Item<Championship>,
    season: &Season,
    library: &Library,
    assists: Assists,
    suggested_skill: f64,
    seed: u64,
) -> Option<(RaceRequest, Vec<Text>)> {
    Series::Championship(cup.id.clone()).round_after((&cup.spec, season), library, assists, suggested_skill, seed)
}

fn plan() -> ThreadPlan {
    ThreadPlan::new(Threading::Mono, false)
}

pub struct Player {
    pub profile: Profile,
    pub library: Library,
    pub jobs: JobPool,
    /// All that the races have had to tell.
    pub news: Vec<RaceNews>,
    judge: MedalJudge,
    _io: IoThread,
    home: Arc<TempDir>,
}

impl Player {
    pub fn new() -> Self {
        Self::with_files(&[], Versions::CURRENT)
    }

    /// Each file has its path in the user's folder.
    pub fn with_files(files: &[(&str, &[u8])], versions: Versions) -> Self {
        let home = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| write_atomically(&home.path().join(name), bytes).unwrap());
        Self::open(Arc::new(home), versions)
    }

    /// Another copy of the game in the same folder, once this one's saves are on the disk.
    pub fn launch_again(&self, versions: Versions) -> Self {
        self.profile.disk().flush();
        assert!(self.profile.disk().failures().is_empty());
        Self::open(Arc::clone(&self.home), versions)
    }

    fn open(home: Arc<TempDir>, versions: Versions) -> Self {
        let io = IoThread::start(&plan()).unwrap();
        let jobs = JobPool::start(&plan()).unwrap();
        let profile = Profile::open(home.path(), io.disk(), versions);
        assert_eq!(profile.problems().next(), None);
        Self {
            profile,
            library: Library::new(Catalogue::new(home.path()), &jobs),
            jobs,
            news: Vec::new(),
            judge: MedalJudge::default(),
            _io: io,
            home,
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn options(autopilot: bool) -> RunOptions {
        RunOptions {
            scr: None,
            plan: plan(),
            assists: Assists::default(),
            first_profile_assists: Assists::default(),
            speed: *SPEEDS.end(),
            autopilot,
        }
    }

    pub fn start(&self, request: RaceRequest, autopilot: bool) -> RunningRace {
        let prepared = PreparedRace::prepare(request.setup.clone()).unwrap();
        RunningRace::start(request, prepared, Self::options(autopilot), &self.profile).unwrap()
    }

    pub fn run_until(&mut self, race: &mut RunningRace, is_done: impl Fn(&RunningRace) -> bool) {
        loop {
            self.library.update();
            self.profile.update();
            self.news.extend(race.update(&mut self.profile, &self.library).unwrap());
            self.jobs.finish_all();
            if is_done(race) {
                return;
            }
            assert!(race.engine().situation().race_s() < MAX_RACE_S);
            std::thread::sleep(FRAME);
        }
    }

    pub fn finish(&mut self, mut race: RunningRace) -> RaceResult {
        self.run_until(&mut race, |race| race.engine().situation().phase == Phase::Over);
        race.conclude(&mut self.profile).unwrap()
    }

    /// As a while in the menus does.
    pub fn judge_records(&mut self) {
        while self.judge.update(&mut self.profile, &self.library, &self.jobs) {
            self.jobs.finish_all();
        }
    }
}
