//! What one player has chosen and earned, as kept in the user's folder, and what all who play here share.
//!
//! Each change is made again on the file as it then stands, so two copies of the game never undo each other's.
//! Only the race choices and the online ones are saved whole, by whichever copy changed them last.

use std::path::{Path, PathBuf};

use super::achievements::{Achievements, Best};
use super::championship::{Season, Seasons};
use super::choices::{Choices, GhostChoice, TrackChoice};
use super::ghosts::Ghosts;
use super::identity::{Identities, Identity, ProfileId};
use super::leaderboard::{LAP_EXTENSION, Leaderboard, PostedLap, ProvenLap};
use super::library::Library;
use super::online::OnlineChoices;
use super::records::{MedalTimes, Record, RecordKey, Records};
use super::request::RaceRequest;
use super::setups::Setups;
use super::statistics::Statistics;
use crate::base::{FileError, write_atomically};
use crate::content::Racing;
use crate::language::{Text, text};
use crate::platform::{Disk, Receipt};
use crate::replay::{Ghost, ReplayShelf};
use crate::sim::car::{Assists, CarSpec, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::Versions;
use crate::sim::track::TrackSpec;
use crate::store::{self, Settings, Stored};

pub struct Profile {
    id: ProfileId,
    /// The user's.
    folder: PathBuf,
    disk: Disk,
    versions: Versions,
    /// These three are shared.
    identities: Stored<Identities>,
    online: Stored<OnlineChoices>,
    leaderboard: Stored<Leaderboard>,
    choices: Stored<Choices>,
    achievements: Stored<Achievements>,
    statistics: Stored<Statistics>,
    seasons: Stored<Seasons>,
    records: Stored<Records>,
    setups: Stored<Setups>,
    ghosts: Ghosts,
    assists_are_given: bool,
}

impl Profile {
    /// The one that was used last.
    pub fn open(folder: &Path, disk: Disk, versions: Versions) -> Self {
        Self::open_as(None, folder, disk, versions)
    }

    fn open_as(id: Option<ProfileId>, folder: &Path, disk: Disk, versions: Versions) -> Self {
        let identities = Stored::<Identities>::open(folder.join("profiles.ron"));
        let id = identities.get().get(id.unwrap_or(identities.get().current)).id;
        let own = id.folder(folder);
        Self {
            id,
            identities,
            online: Stored::open(folder.join("online.ron")),
            leaderboard: Stored::open(folder.join("leaderboard.ron")),
            choices: Stored::open(own.join("choices.ron")),
            achievements: Stored::open(own.join("achievements.ron")),
            statistics: Stored::open(own.join("statistics.ron")),
            seasons: Stored::open(own.join("seasons.ron")),
            records: Stored::open(own.join(Records::FILE)),
            setups: Stored::open(own.join("setups.ron")),
            ghosts: Ghosts::new(&own),
            assists_are_given: false,
            folder: folder.into(),
            disk,
            versions,
        }
    }

    /// Another player's, as it now stands.
    pub fn open_other(&self, id: ProfileId) -> Self {
        self.disk.flush();
        Self::open_as(Some(id), &self.folder, self.disk.clone(), self.versions)
    }

    /// Becomes another, which the game opens with from now on.
    pub fn switch_to(&mut self, id: ProfileId) {
        self.identities.change(&self.disk, move |identities| identities.current = id);
        self.finish_saving();
        *self = Self { assists_are_given: self.assists_are_given, ..self.open_other(id) };
    }

    /// The user's, which all profiles share.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn own_folder(&self) -> PathBuf {
        self.id.folder(&self.folder)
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
            self.identities.problem(),
            self.leaderboard.problem(),
            self.achievements.problem(),
            self.statistics.problem(),
        ]
        .into_iter()
        .flatten()
    }

    /// Looks for what another copy of the game has earned. A later [`Self::update`] takes it in.
    pub fn reread(&mut self) {
        self.seasons.reread(&self.disk);
        self.records.reread(&self.disk);
        self.setups.reread(&self.disk);
        self.identities.reread(&self.disk);
        self.leaderboard.reread(&self.disk);
        self.achievements.reread(&self.disk);
        self.statistics.reread(&self.disk);
    }

    /// Call it once a frame. The choices stay this copy's own.
    pub fn update(&mut self) {
        self.seasons.update();
        self.records.update();
        self.setups.update();
        self.identities.update();
        self.leaderboard.update();
        self.achievements.update();
        self.statistics.update();
        self.ghosts.update();
    }

    /// For when the game closes: waits for the disk, and gives what has failed to save one more try.
    pub fn finish_saving(&mut self) {
        self.disk.flush();
        self.seasons.retry(&self.disk);
        self.ghosts.retry(&self.disk);
        self.records.retry(&self.disk);
        self.setups.retry(&self.disk);
        self.identities.retry(&self.disk);
        self.leaderboard.retry(&self.disk);
        self.achievements.retry(&self.disk);
        self.statistics.retry(&self.disk);
        self.disk.flush();
    }

    pub fn identity(&self) -> &Identity {
        self.identities.get().get(self.id)
    }

    pub fn identities(&self) -> &Identities {
        self.identities.get()
    }

    /// Changes a profile's name, looks or assists, or adds a new one.
    pub fn put_identity(&mut self, identity: Identity) {
        if !self.identities().all.contains(&identity) {
            self.identities.change(&self.disk, move |identities| identities.put(&identity));
        }
    }

    /// Its files stay in its folder. The first profile and this one can't be removed.
    pub fn remove(&mut self, id: ProfileId) {
        if ![ProfileId::FIRST, self.id].contains(&id) {
            self.identities.change(&self.disk, move |identities| identities.all.retain(|other| other.id != id));
        }
    }

    pub fn assists(&self, settings: &Settings) -> Assists {
        self.identity().assists.filter(|_| !self.assists_are_given).unwrap_or(settings.assists)
    }

    /// For a run whose settings have their assists from a flag.
    pub fn give_way_to_assists(&mut self) {
        self.assists_are_given = true;
    }

    pub fn achievements(&self) -> &Achievements {
        self.achievements.get()
    }

    pub fn change_achievements(&mut self, change: impl Fn(&mut Achievements) + Send + 'static) {
        self.achievements.change(&self.disk, change);
    }

    pub fn offer_daily(&mut self, day: i32, run: Best) {
        let best = move |all: &Achievements| run.merged(all.dailies.get(&day), f64::min);
        if self.achievements().dailies.get(&day) != Some(&best(self.achievements())) {
            self.change_achievements(move |all| {
                all.dailies.insert(day, best(all));
            });
        }
    }

    pub fn statistics(&self) -> &Statistics {
        self.statistics.get()
    }

    pub fn add_statistics(&mut self, session: Statistics) {
        self.statistics.change(&self.disk, move |all| all.add(&session));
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

    /// Gives each local car its driver's name, number and paint, and its set-up from their garage.
    pub fn fit_out(&self, request: &mut RaceRequest) {
        let RaceRequest { purpose, setup, local_cars } = request;
        let guests = purpose.guests.iter().map(|id| id.map(|id| self.open_other(id)));
        let guests: Vec<Option<Self>> = guests.collect();
        let drivers = [Some(self)].into_iter().chain(guests.iter().map(Option::as_ref));
        for (&car, driver) in local_cars.iter().zip(drivers).filter(|_| !purpose.mode.rules().is_demonstration) {
            driver.into_iter().for_each(|driver| driver.identity().dress(&mut setup.entrants, car));
            let entrant = &mut setup.entrants[car];
            if purpose.mode.rules().uses_garage {
                entrant.setup = driver.unwrap_or(self).car_setup(&setup.track.name, &setup.cars[entrant.car].name);
            }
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

    pub fn leaderboard(&self) -> &Leaderboard {
        self.leaderboard.get()
    }

    /// `is_own` where this profile drove it. Only each driver's best is kept.
    pub fn post_lap(&mut self, ProvenLap { key, file, ghost }: ProvenLap, is_own: bool) {
        let lap =
            PostedLap { key, driver: file.driver.clone(), profile: is_own.then_some(self.id), time_s: file.lap_s };
        if self.leaderboard().improves(&lap) {
            store::save(&self.disk, lap.path(&self.folder, LAP_EXTENSION), file);
            store::save(&self.disk, lap.path(&self.folder, "ghost"), ghost);
            self.leaderboard.change(&self.disk, move |board| board.offer(&lap));
        }
    }

    /// Posts a friend's lap, sets the next time trial up to race it, and says so.
    pub fn take_in_lap(&mut self, lap: ProvenLap, library: &Library) -> Text {
        let RecordKey { track, car, .. } = lap.key.clone();
        let driver = lap.file.driver.clone();
        let own_track = library.tracks.items.iter().find(|item| item.spec.content_hash() == lap.key.track_hash);
        let own_car = library.cars.items.iter().find(|item| item.spec.content_hash() == lap.key.car_hash);
        if let Some((own_track, own_car)) = own_track.zip(own_car) {
            self.change_choices(|choices| {
                choices.track = TrackChoice::Named(own_track.id.clone());
                choices.car.clone_from(&own_car.id);
                choices.reverse = lap.key.reverse;
                choices.rules.physics = lap.file.setup.rules.physics;
                choices.ghost = GhostChoice::Friend(driver.clone());
            });
        }
        let seconds = format!("{:.3}", lap.file.lap_s);
        self.post_lap(lap, false);
        match own_track.zip(own_car) {
            Some(_) => text!("lap-imported", driver = driver, seconds = seconds, track = track, car = car),
            None => text!("lap-imported-unlisted", driver = driver, track = track, car = car),
        }
    }

    pub fn posted_ghost(&self, lap: &PostedLap) -> Result<Ghost, FileError> {
        self.disk.flush();
        store::load(&lap.path(&self.folder, "ghost"))
    }

    /// Copies a lap's file to where the player can find it, and says where that is.
    pub fn export_lap(&self, lap: &PostedLap) -> (PathBuf, Receipt) {
        let original = lap.path(&self.folder, LAP_EXTENSION);
        let copy = self.folder.join("shared").join(lap.file_name());
        (copy.clone(), self.disk.run_with_receipt(copy, move |copy| write_atomically(copy, &std::fs::read(original)?)))
    }

    pub fn replays(&self) -> ReplayShelf {
        ReplayShelf::new(&self.folder)
    }
}
