//! The race that is being run.

use std::path::PathBuf;
use std::sync::Arc;

use super::crossing::Crossing;
use super::keeping::Keeping;
use super::lap_keeper::{LapKeeper, RaceNews};
use super::local_player::LocalPlayer;
use super::options::RunOptions;
use super::queue_speed::queue_speed;
use super::result::RaceResult;
use super::saves::{self, SavedProgress};
use crate::base::Failure;
use crate::engine::{Engine, Extras, SPEEDS};
use crate::game::library::{Library, find};
use crate::game::modes::Mode;
use crate::game::profile::Profile;
use crate::game::race_log::RaceLog;
use crate::game::request::{Purpose, RaceRequest, players};
use crate::game::stakes::Stakes;
use crate::language::text;
use crate::net::RaceTicket;
use crate::net::race::{Figures, Gauge, start_engine};
use crate::platform::{Receipt, Spool, ThreadPlan};
use crate::replay::SavedRace;
use crate::sim::car::Assists;
use crate::sim::race::{Contest, PreparedRace, Race, RaceSetup, Session};
use crate::sim::situation::{CarId, CarStatus, Command, Phase};

/// A session that is left sooner than this isn't worth a replay.
const MIN_REPLAY_S: f64 = 15.0;

pub struct RunningRace {
    engine: Engine,
    /// Of the connection, in an online race.
    gauge: Option<Gauge>,
    options: RunOptions,
    purpose: Purpose,
    /// One for each local car, and empty only for a spectator.
    players: Vec<LocalPlayer>,
    stakes: Option<Stakes>,
    log: RaceLog,
    /// For the next update to hand out.
    news: Vec<RaceNews>,
    /// Whether the players have asked for the end, which no rewind takes back.
    is_cut_short: bool,
    /// Whether time runs fast because the players are waiting for their turn to start.
    is_skipping_queue: bool,
    /// Whether the points and the replay have been kept.
    is_concluded: bool,
    /// Where its replay has been put.
    shelved: Option<PathBuf>,
    /// The library's revision when the track and the car were last compared with it.
    checked_revision: Option<u64>,
}

impl RunningRace {
    /// `prepared` is of the request's set-up.
    pub fn start(
        request: RaceRequest,
        prepared: Arc<PreparedRace>,
        options: RunOptions,
        profile: &Profile,
    ) -> Result<Self, Failure> {
        let engine = Engine::start(Race::new(prepared), &options.plan, extras(profile))?;
        Self::new(engine, SavedProgress::new(request.purpose), &request.local_cars, options, profile)
    }

    /// A race that a server runs. The lights wait for this call.
    pub fn online(ticket: RaceTicket, options: RunOptions, profile: &Profile) -> Result<Self, Failure> {
        let RaceTicket { prepared, cars, link } = ticket;
        link.loaded();
        let extras = Extras { rewind: false, ..extras(profile) };
        let (engine, gauge) = start_engine(prepared, &cars, link, &options.plan, extras)?;
        let race = Self::new(engine, SavedProgress::new(Purpose::of(Mode::Online)), &cars, options, profile)?;
        Ok(Self { gauge: Some(gauge), ..race })
    }

    /// It begins paused, on its own copies of the track and the cars.
    pub fn resume(
        saved: SavedRace,
        prepared: Arc<PreparedRace>,
        options: RunOptions,
        profile: &Profile,
        library: &Library,
    ) -> Result<Self, Failure> {
        let note = SavedProgress::read(&saved.note)?;
        let local_cars = players(saved.setup());
        let engine = Engine::resume(saved, prepared, &options.plan, extras(profile), profile.versions())?;
        if note.purpose.mode == Mode::CommandLine {
            // Robots take the cars that outside programs drove.
            let others = (0..engine.prepared().setup.entrants.len()).filter(|car| !local_cars.contains(car));
            others.for_each(|car| engine.remote().send(Command::Autopilot(car, true)));
        }
        let race = Self::new(engine, note, &local_cars, options, profile)?;
        Ok(Self { checked_revision: Some(library.revision()), ..race })
    }

    fn new(
        engine: Engine,
        note: SavedProgress,
        local_cars: &[CarId],
        options: RunOptions,
        profile: &Profile,
    ) -> Result<Self, Failure> {
        if local_cars.is_empty() && !note.purpose.mode.rules().is_shared {
            return Err(text!("race-no-local-car").into());
        }
        let mut news = Vec::new();
        let mut players = Vec::new();
        for (seat, &car) in local_cars.iter().enumerate() {
            let mut keeper = LapKeeper::new(car, engine.prepared(), note.purpose.mode.rules(), profile);
            keeper.last_aided_lap = note.aided_laps.get(car).copied().unwrap_or(0);
            news.extend(keeper.load_ghost(engine.prepared(), profile).err().map(RaceNews::Problem));
            let guest = seat.checked_sub(1).and_then(|guest| note.purpose.guests.get(guest)).copied();
            players.push(LocalPlayer::new(keeper, guest, profile));
        }
        let race = Self {
            engine,
            gauge: None,
            options,
            purpose: note.purpose,
            players,
            stakes: None,
            log: note.log,
            news,
            is_cut_short: false,
            is_skipping_queue: false,
            is_concluded: false,
            shelved: None,
            checked_revision: None,
        };
        race.send_options();
        Ok(race)
    }

    /// Whether its result has been taken.
    pub fn is_concluded(&self) -> bool {
        self.is_concluded
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// See [`Engine::set_cars_in_sight`].
    pub fn set_cars_in_sight(&mut self, cars: impl Iterator<Item = CarId>) {
        self.engine.set_cars_in_sight(cars);
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.engine.prepared().setup
    }

    pub fn purpose(&self) -> &Purpose {
        &self.purpose
    }

    pub fn is_shared(&self) -> bool {
        self.purpose.mode.rules().is_shared
    }

    pub fn network_figures(&self) -> Option<Figures> {
        self.gauge.as_ref().map(Gauge::figures)
    }

    /// Of an online race.
    pub fn crossing(&self) -> Option<Crossing> {
        let situation = self.engine.situation();
        let is_complete = situation.phase == Phase::Over;
        let car = self.local_cars().first().copied();
        let position = car.filter(|_| is_complete).map(|car| situation.cars[car].progress.position);
        Some(Crossing { figures: self.network_figures()?, car, position, is_complete, replay: self.shelved.clone() })
    }

    pub fn options(&self) -> &RunOptions {
        &self.options
    }

    /// First player first.
    pub fn local_cars(&self) -> Vec<CarId> {
        self.lap_keepers().map(|keeper| keeper.car).collect()
    }

    /// In the order of [`Self::local_cars`].
    pub fn lap_keepers(&self) -> impl Iterator<Item = &LapKeeper> {
        self.players.iter().map(|player| &player.laps)
    }

    pub fn has_laps(&self) -> bool {
        !self.log.laps().is_empty()
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn is_skipping_queue(&self) -> bool {
        self.is_skipping_queue
    }

    /// Whether no local car is still racing.
    pub fn has_finished(&self) -> bool {
        self.local_statuses().all(|status| status != CarStatus::Running)
    }

    /// The assists change at once, and the threading with a restart.
    pub fn change_options(&mut self, assists: Assists, plan: &ThreadPlan) {
        self.options.plan = plan.clone();
        if std::mem::replace(&mut self.options.assists, assists) != assists {
            self.send_assists();
        }
    }

    /// Moves on to the present, and keeps the records and medals that have been won.
    pub fn update(&mut self, profile: &mut Profile, library: &Library) -> Result<Vec<RaceNews>, Failure> {
        self.engine.update()?;
        if let Some(tick) = self.engine.rewound_to() {
            self.log.forget_after(tick);
        }
        self.log.observe(self.engine.events());
        self.shorten_wait();
        self.end_exhausted_lesson();
        if self.stakes.is_none() {
            self.stakes = Stakes::of(&self.purpose.mode, self.setup(), library, profile);
        }
        let laps = self.engine.take_laps();
        let mut keeping = self.keeping(profile);
        let mut news = keeping.follow(laps);
        news.extend(keeping.judge(library));
        self.news.append(&mut news);
        Ok(std::mem::take(&mut self.news))
    }

    /// Brings the session to its end without the players.
    pub fn cut_short(&mut self) {
        self.is_cut_short = true;
        let remote = self.engine.remote();
        let session = self.setup().session;
        if session != Session::Practice {
            self.local_cars().into_iter().for_each(|car| remote.send(Command::Retire(car)));
        }
        match session {
            // The robots still have times to set, which can't be guessed.
            Session::Qualifying { .. } => remote.set_speed(*SPEEDS.end()),
            Session::Race { .. } if !self.setup().is_mass_start() => remote.set_speed(*SPEEDS.end()),
            Session::Race { .. } | Session::Practice => remote.send(Command::Conclude),
        }
    }

    /// For a session that is over. Keeps its points and its replay, while the cars drive on.
    pub fn conclude(&mut self, profile: &mut Profile) -> Result<RaceResult, Failure> {
        let replay = self.engine.replay()?;
        let mut keeping = self.keeping(profile);
        let award = keeping.close(true);
        let replay = replay.and_then(|replay| keeping.shelve(replay));
        self.shelved = replay.as_ref().map(|(path, _)| path.clone());
        self.is_concluded = true;
        self.engine.remote().set_speed(self.options.speed);
        Ok(RaceResult {
            prepared: Arc::clone(self.engine.prepared()),
            purpose: self.purpose.clone(),
            local_cars: self.local_cars(),
            people: Vec::new(),
            end: self.engine.situation().clone(),
            log: self.log.clone(),
            replay,
            award,
            suggested_skill: profile.choices().suggested_skill(),
        })
    }

    /// Keeps what has been earned, when the players leave at any moment.
    pub fn leave(&mut self, profile: &mut Profile, library: &Library) -> Result<(), Failure> {
        // A lap, or the race, may have ended since the last frame.
        self.update(profile, library)?;
        self.abandon(profile)
    }

    pub fn restart(&mut self, profile: &mut Profile) -> Result<(), Failure> {
        self.abandon(profile)?;
        let race = Race::new(Arc::clone(self.engine.prepared()));
        self.engine = Engine::start(race, &self.options.plan, extras(profile))?;
        self.log = RaceLog::default();
        self.is_cut_short = false;
        self.is_concluded = false;
        self.players.iter_mut().for_each(|player| player.laps.last_aided_lap = 0);
        self.send_options();
        Ok(())
    }

    /// Puts the race aside for later. The receipt says when it is safely on the disk.
    pub fn save(&mut self, profile: &Profile) -> Result<Receipt, Failure> {
        let mut aided_laps = vec![0; self.setup().entrants.len()];
        self.lap_keepers().for_each(|keeper| aided_laps[keeper.car] = keeper.last_aided_lap);
        let note = SavedProgress { purpose: self.purpose.clone(), log: self.log.clone(), aided_laps };
        let laps = self.local_cars().into_iter().map(|car| self.engine.situation().cars[car].progress.laps).max();
        saves::save(profile, self.engine.save()?, &note, laps.unwrap_or(0) + 1)
    }

    /// In a mode that reloads mods, the race as it now is, if its track or car has been saved since it was asked for.
    pub fn reloaded(&mut self, library: &Library) -> Option<RaceRequest> {
        let revision = Some(library.revision());
        if !self.purpose.mode.rules().reloads_mods
            || std::mem::replace(&mut self.checked_revision, revision) == revision
        {
            return None;
        }
        let mut setup = self.setup().clone();
        if let Some(track) = self.purpose.track_id.as_ref().and_then(|id| find(&library.tracks, id)) {
            setup.track = track.spec.clone();
        }
        if let Some(car) = self.purpose.car_id.as_ref().and_then(|id| find(&library.cars, id)) {
            for local in self.local_cars() {
                setup.cars[setup.entrants[local].car] = car.spec.clone();
            }
        }
        let request = RaceRequest { purpose: self.purpose.clone(), setup, local_cars: self.local_cars() };
        (request.setup != *self.setup()).then_some(request)
    }

    fn local_statuses(&self) -> impl Iterator<Item = CarStatus> {
        self.lap_keepers().map(|keeper| self.engine.situation().cars[keeper.car].progress.status)
    }

    /// A saved race, or the race after qualifying, may have been set up under other settings.
    fn send_options(&self) {
        let remote = self.engine.remote();
        remote.set_speed(self.options.speed);
        self.send_assists();
        if let Some(server) = &self.options.scr {
            server.begin_race();
            remote.attach(server.clone());
        }
        self.local_cars().into_iter().for_each(|car| remote.send(Command::Autopilot(car, self.options.autopilot)));
    }

    fn send_assists(&self) {
        for player in &self.players {
            self.engine.remote().send(Command::Assists(player.laps.car, player.assists(&self.options)));
        }
    }

    fn shorten_wait(&mut self) {
        if self.is_shared() || self.is_cut_short {
            return;
        }
        let speed = queue_speed(self.engine.prepared(), self.engine.situation(), &self.local_cars());
        if std::mem::replace(&mut self.is_skipping_queue, speed.is_some()) || speed.is_some() {
            self.engine.remote().set_speed(speed.map_or(self.options.speed, |speed| speed.max(self.options.speed)));
        }
    }

    fn end_exhausted_lesson(&self) {
        if let Some(lesson) = self.purpose.mode.lesson()
            && self.lap_keepers().any(|keeper| lesson.is_exhausted(self.engine.situation(), keeper.car))
        {
            self.engine.remote().send(Command::Conclude);
        }
    }

    fn keeping<'a>(&'a mut self, profile: &'a mut Profile) -> Keeping<'a> {
        Keeping {
            engine: &self.engine,
            purpose: &self.purpose,
            stakes: self.stakes.as_ref(),
            log: &self.log,
            is_autopilot: self.options.autopilot,
            players: &mut self.players,
            profile,
        }
    }

    /// For a session that is left before its results. A round counts from the flag.
    fn abandon(&mut self, profile: &mut Profile) -> Result<(), Failure> {
        if self.is_concluded {
            return Ok(());
        }
        let has_result = self.local_statuses().all(|status| status == CarStatus::Finished)
            || self.setup().rules.contest == Contest::Elimination && self.has_finished();
        self.keeping(profile).close(has_result);
        if self.engine.situation().race_s() > MIN_REPLAY_S
            && let Some(replay) = self.engine.replay()?
        {
            self.shelved = self.keeping(profile).shelve(replay).map(|(path, _)| path);
        }
        Ok(())
    }
}

fn extras(profile: &Profile) -> Extras {
    Extras { record: true, spool: Some(Spool::new(profile.disk(), profile.folder().into())), rewind: true }
}
