//! Turns the players' laps into records and ghosts, and in a time trial gives them something to chase.

use std::path::PathBuf;

use super::seats::Seat;
use crate::app::App;
use crate::engine::Engine;
use crate::game::{Medals, Mode, record_key};
use crate::language::Text;
use crate::render;
use crate::replay::Ghost;
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::situation::{CarId, CarStatus, EventKind, Situation};
use crate::store::{self, Record, RecordKey};
use crate::ui::{Tone, Ui, format};

pub(super) struct LapKeeper {
    /// The players all drive one kind of car.
    key: RecordKey,
    mode: Mode,
    /// The record lap, in a time trial.
    ghost: Option<Ghost>,
    /// Each car's last lap to have been driven in slow motion or by the autopilot. Those set no record.
    aided_laps: Vec<u32>,
    /// Whether the lap that each car finished last was such a lap.
    was_aided: Vec<bool>,
}

impl LapKeeper {
    pub fn new(prepared: &PreparedRace, mode: Mode, mut aided_laps: Vec<u32>) -> Self {
        let RaceSetup { track, reverse, rules, entrants, .. } = &prepared.setup;
        let key = record_key(track, *reverse, prepared.spec_of(0), rules.physics);
        aided_laps.resize(entrants.len(), 0);
        Self { key, mode, ghost: None, aided_laps, was_aided: vec![false; entrants.len()] }
    }

    /// For a saved race.
    pub fn aided_laps(&self) -> Vec<u32> {
        self.aided_laps.clone()
    }

    pub fn load_ghost(&mut self, app: &App, ui: &mut Ui) {
        let path = self.ghost_path(app);
        if self.is_trial() && path.exists() {
            self.ghost = store::load::<Ghost>(&path).map_err(|problem| ui.complain(problem)).ok();
        }
    }

    pub fn restart(&mut self) {
        self.aided_laps.fill(0);
    }

    pub fn update(&mut self, app: &mut App, engine: &mut Engine, seats: &mut [Seat]) {
        for event in engine.events() {
            if let EventKind::Lap { car, lap, .. } = event.kind {
                self.was_aided[car] = self.aided_laps[car] >= lap;
            }
        }
        for seat in seats.iter().filter(|_| app.launch.autopilot || engine.status().speed < 1.0) {
            let progress = &engine.situation().cars[seat.car].progress;
            let is_on_out_lap = progress.distance_m < 0.0 && !engine.prepared().setup.session.is_race();
            self.aided_laps[seat.car] = progress.laps + u32::from(!is_on_out_lap);
        }
        let setup = &engine.prepared().setup;
        let medals = self.is_trial().then(|| app.library.medals(self.key.clone(), || setup.clone())).flatten();
        for (car, lap) in engine.take_laps() {
            let seat = seats.iter_mut().find(|seat| seat.car == car);
            if let Some(seat) = seat.filter(|_| !self.was_aided[car] && !app.launch.autopilot) {
                self.offer(app, &engine.prepared().setup.entrants[car].name, lap, medals, seat);
            }
        }
        let record_s = self.record_s(app);
        let medal = medals.and_then(|medals| medals.next(record_s).map(|medal| (medal.name(), medals.time_s(medal))));
        // The record comes last, next to the delta that is measured against it.
        let targets = medal.into_iter().chain(record_s.map(|record_s| ("Record", record_s)));
        let targets = targets.map(|(name, time_s)| (Text::verbatim(name, name), time_s));
        for seat in seats {
            seat.targets = targets.clone().filter(|_| !engine.prepared().setup.session.is_race()).collect();
            seat.delta_s = self.delta_s(engine.situation(), seat.car);
        }
    }

    /// Where the record lap was at this time into it.
    pub fn ghost(&self, situation: &Situation, car: CarId) -> Option<render::Ghost> {
        let pose = self.ghost.as_ref()?.pose_at(lap_time_s(situation, car)?)?;
        Some(render::Ghost { car, position: pose.position, forward: pose.forward, height_m: pose.height_m })
    }

    fn delta_s(&self, situation: &Situation, car: CarId) -> Option<f64> {
        Some(lap_time_s(situation, car)? - self.ghost.as_ref()?.time_at(situation.cars[car].place.distance_m))
    }

    fn offer(&mut self, app: &mut App, driver: &str, lap: Ghost, medals: Option<Medals>, seat: &mut Seat) {
        if self.mode == Mode::TestDrive || !app.records.get().beats(&self.key, lap.lap_s) {
            return;
        }
        let old_s = self.record_s(app);
        let record = Record { time_s: lap.lap_s, sectors_s: lap.sectors_s, driver: driver.into() };
        app.records.change(&app.disk, |records| records.offer(self.key.clone(), record));
        if let Some(old_s) = old_s {
            seat.hud.announce(Tone::Good, Text::verbatim("record", "New record"), &format::delta(lap.lap_s - old_s, 3));
        }
        let earned = |lap_s| medals.and_then(|medals| medals.earned(lap_s));
        if let Some(medal) = earned(Some(lap.lap_s)).filter(|medal| Some(*medal) != earned(old_s)) {
            seat.hud.announce(Tone::Good, Text::verbatim("medal", format!("{} medal", medal.name())), "");
        }
        self.ghost = self.is_trial().then(|| lap.clone());
        store::save(&app.disk, self.ghost_path(app), lap);
    }

    fn is_trial(&self) -> bool {
        self.mode == Mode::TimeTrial
    }

    fn record_s(&self, app: &App) -> Option<f64> {
        app.records.get().best(&self.key).map(|record| record.time_s)
    }

    fn ghost_path(&self, app: &App) -> PathBuf {
        app.home.join("ghosts").join(format!("{}.ghost", self.key.file_stem()))
    }
}

/// Absent on the way to the line, and once the session is over.
fn lap_time_s(situation: &Situation, car: CarId) -> Option<f64> {
    let progress = &situation.cars[car].progress;
    (progress.status == CarStatus::Running && progress.distance_m >= 0.0)
        .then(|| situation.race_s() - progress.lap_started_s)
}
