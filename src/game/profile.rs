//! What the player has chosen and earned, as kept in the user's folder.
//!
//! Each change is made again on the file as it then stands, so two copies of the game never undo each other's.
//! Only the race choices and the online ones are saved whole, by whichever copy changed them last.

use std::path::{Path, PathBuf};

use super::championship::{Season, Seasons};
use super::choices::Choices;
use super::ghosts::Ghosts;
use super::online::OnlineChoices;
use super::records::{MedalTimes, Record, RecordKey, Records};
use super::request::RaceRequest;
use super::setups::Setups;
use crate::base::FileError;
use crate::platform::Disk;
use crate::replay::{Ghost, ReplayShelf};
use crate::sim::car::{CarSpec, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::Versions;
use crate::sim::track::TrackSpec;
use crate::store::Stored;

pub struct Profile {
    folder: PathBuf,
    disk: Disk,
    versions: Versions,
    choices: Stored<Choices>,
    online: Stored<OnlineChoices>,
    seasons: Stored<Seasons>,
    records: Stored<Records>,
    setups: Stored<Setups>,
    ghosts: Ghosts,
}

impl Profile {
    pub fn open(folder: &Path, disk: Disk, versions: Versions) -> Self {
        Self {
            choices: Stored::open(folder.join("choices.ron")),
            online: Stored::open(folder.join("online.ron")),
            seasons: Stored::open(folder.join("seasons.ron")),
            records: Stored::open(folder.join(Records::FILE)),
            setups: Stored::open(folder.join("setups.ron")),
            ghosts: Ghosts::new(folder),
            folder: folder.into(),
            disk,
            versions,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    pub fn versions(&self) -> Versions {
        self.versions
    }

    /// What was wrong with the files when they were opened.
    pub fn problems(&self) -> impl Iterator<Item = &FileError> {
        [
            self.choices.problem(),
            self.online.problem(),
            self.seasons.problem(),
            self.records.problem(),
            self.setups.problem(),
        ]
        .into_iter()
        .flatten()
    }

    /// Looks for what another copy of the game has earned. A later [`Self::update`] takes it in.
    pub fn reread(&mut self) {
        self.seasons.reread(&self.disk);
        self.records.reread(&self.disk);
        self.setups.reread(&self.disk);
    }

    /// Call it once a frame. The choices stay this copy's own.
    pub fn update(&mut self) {
        self.seasons.update();
        self.records.update();
        self.setups.update();
        self.ghosts.update();
    }

    /// For when the game closes: waits for the disk, and gives what has failed to save one more try.
    pub fn finish_saving(&mut self) {
        self.disk.flush();
        self.seasons.retry(&self.disk);
        self.ghosts.retry(&self.disk);
        self.records.retry(&self.disk);
        self.setups.retry(&self.disk);
        self.disk.flush();
    }

    pub fn choices(&self) -> &Choices {
        self.choices.get()
    }

    pub fn change_choices(&mut self, change: impl FnOnce(&mut Choices)) {
        self.choices.replace(&self.disk, change);
    }

    pub fn online(&self) -> &OnlineChoices {
        self.online.get()
    }

    pub fn change_online(&mut self, change: impl FnOnce(&mut OnlineChoices)) {
        self.online.replace(&self.disk, change);
    }

    /// By the championship's id.
    pub fn season(&self, id: &str) -> Season {
        self.seasons.get().seasons.get(id).cloned().unwrap_or_default()
    }

    pub fn change_season(&mut self, id: &str, change: impl Fn(&mut Season) + Send + 'static) {
        let id = id.to_owned();
        self.seasons.change(&self.disk, move |all| change(all.seasons.entry(id.clone()).or_default()));
    }

    /// By the names of the track and the car.
    pub fn car_setup(&self, track: &str, car: &str) -> Setup {
        self.setups.get().get(track, car)
    }

    pub fn set_car_setup(&mut self, track: &str, car: &str, setup: Setup) {
        if setup != self.car_setup(track, car) {
            let [track, car] = [track, car].map(str::to_owned);
            self.setups.change(&self.disk, move |setups| setups.set(&track, &car, setup));
        }
    }

    /// Gives each local car its set-up from the garage.
    pub fn fit_setups(&self, request: &mut RaceRequest) {
        let race = &mut request.setup;
        for car in &request.local_cars {
            let entrant = &mut race.entrants[*car];
            entrant.setup = self.car_setup(&race.track.name, &race.cars[entrant.car].name);
        }
    }

    pub fn records(&self) -> &Records {
        self.records.get()
    }

    /// What a lap that is driven today is compared under.
    pub fn record_key(&self, track: &TrackSpec, reverse: bool, car: &CarSpec, level: PhysicsLevel) -> RecordKey {
        RecordKey::new(track, reverse, car, level, self.versions.handling)
    }

    /// Keeps the lap and its ghost, unless a quicker one is on the disk by then.
    pub fn offer_lap(&mut self, key: &RecordKey, driver: &str, lap: Ghost) {
        let record = Record::new(lap.lap_s, lap.sectors_s, driver);
        self.ghosts.save(&self.disk, key, lap);
        let key = key.clone();
        self.records.change(&self.disk, move |records| records.offer(&key, &record));
    }

    /// Stores any medal that these times show to have been won.
    pub fn award(&mut self, key: &RecordKey, times: MedalTimes) {
        if self.records().is_owed(key, times) {
            let key = key.clone();
            self.records.change(&self.disk, move |records| records.award(&key, times));
        }
    }

    pub fn ghost(&self, key: &RecordKey) -> Result<Option<Ghost>, FileError> {
        self.ghosts.load(key)
    }

    pub fn replays(&self) -> ReplayShelf {
        ReplayShelf::new(&self.folder)
    }
}
