//! How a session went: the classification, the positions lap by lap, and two laps' speeds compared.

mod lap_comparison;
mod positions;
mod table;
mod trial;

use std::path::PathBuf;
use std::sync::Arc;

use macroquad::math::Rect;

use super::App;
use super::session::RaceLog;
use crate::game::{self as modes, Mode, Purpose};
use crate::replay::{Replay, ReplayShelf};
use crate::sim::race::{PreparedRace, Session};
use crate::sim::situation::{CarId, CarStatus, Situation};
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Scroll, Tone, Ui, format};
use lap_comparison::LapComparison;

/// With nobody at the wheel, and no other time set for it, the game ends after showing the results this long.
const UNATTENDED_S: f64 = 5.0;

/// The results open by themselves, so a press this soon was meant for the race and would close them unseen.
const SETTLING_S: f64 = 1.0;

const ESTIMATE_NOTE: &str = "Times marked ~ are estimates: those cars were still racing.";

/// What the player wants next.
pub(super) enum Sequel {
    Leave,
    Again,
    Watch(Box<Replay>),
    /// After qualifying, from this grid.
    Race(Vec<CarId>),
}

/// The facts that every tab draws from.
struct Outcome {
    prepared: Arc<PreparedRace>,
    end: Situation,
    log: RaceLog,
}

pub(super) struct Results {
    outcome: Outcome,
    purpose: Purpose,
    replay: Option<Replay>,
    /// Where the replay lies, until the player keeps it.
    shelved: Option<PathBuf>,
    comparison: LapComparison,
    tab: usize,
    scroll: Scroll,
    age_s: f64,
    is_asking_to_leave: bool,
}

impl Results {
    pub fn new(
        prepared: &Arc<PreparedRace>,
        purpose: &Purpose,
        end: Situation,
        log: RaceLog,
        replay: Option<(PathBuf, Replay)>,
    ) -> Self {
        let (shelved, replay) = replay.unzip();
        let mut scroll = Scroll::default();
        scroll.pinned_row = end.standings.iter().position(|car| *car == 0);
        let outcome = Outcome { prepared: Arc::clone(prepared), end, log };
        Self {
            comparison: LapComparison::new(&outcome, replay.clone()),
            scroll,
            purpose: purpose.clone(),
            tab: 0,
            age_s: 0.0,
            is_asking_to_leave: false,
            outcome,
            replay,
            shelved,
        }
    }

    pub fn frame(&mut self, app: &App, ui: &mut Ui) -> Option<Sequel> {
        if self.age_s < SETTLING_S {
            ui.ignore_input();
        }
        self.age_s += app.elapsed_s;
        let setup = &self.outcome.prepared.setup;
        let subtitle = format!("{}  ·  {}  ·  {}", self.purpose.mode.title(), setup.track.name, setup.cars[0].name);
        let has_positions = setup.session.is_race() && setup.entrants.len() > 1;
        let mut room = ui.page(&self.outcome.headline(), &subtitle);
        let sequel = self.buttons(app, ui, &mut room);
        room.cut_bottom(GAP / 2.0);
        ui.keep_toasts_above(room.bottom());

        let names: &[&str] =
            if has_positions { &["Results", "Compare laps", "Positions"] } else { &["Results", "Compare laps"] };
        ui.tabs(room.cut_top(ROW), names, &mut self.tab);
        room.cut_top(GAP / 2.0);
        match self.tab {
            0 if self.purpose.mode == Mode::TimeTrial => {
                trial::draw(app, ui, &mut room, &self.outcome);
                table::draw(ui, room, &self.outcome, &mut self.scroll);
            }
            0 => table::draw(ui, room, &self.outcome, &mut self.scroll),
            1 => self.comparison.frame(ui, room, &self.outcome, app.active.units),
            _ => positions::draw(ui, room, &self.outcome),
        }
        let is_unattended = app.launch.autopilot && app.launch.quit_after_s.is_none() && self.age_s > UNATTENDED_S;
        let wants_out = ui.footer(if self.outcome.end.standings.iter().any(|car| self.outcome.is_estimated(*car)) {
            ESTIMATE_NOTE
        } else {
            ""
        });
        sequel.or((self.may_leave(ui, wants_out) || is_unattended).then_some(Sequel::Leave))
    }

    /// Leaving after qualifying throws the grid away, so that asks first.
    fn may_leave(&mut self, ui: &mut Ui, wants_out: bool) -> bool {
        if self.purpose.race_laps.is_none() {
            return wants_out;
        }
        self.is_asking_to_leave |= wants_out;
        let loss = "Your place on the grid will be lost.";
        ui.confirm(&mut self.is_asking_to_leave, "Leave before the race?", loss, ["Stay", "Leave"])
    }

    fn buttons(&mut self, app: &App, ui: &mut Ui, room: &mut Rect) -> Option<Sequel> {
        let strip = room.cut_bottom(52.0);
        let is_qualifying = self.purpose.race_laps.is_some();
        let is_scored = matches!(self.purpose.mode, Mode::Championship { .. }) && !is_qualifying;
        let count = 1 + 2 * usize::from(self.replay.is_some()) + usize::from(!is_scored);
        let [first, second, third, last] = [0, 1, 2, count - 1].map(|index| strip.column(index, count, 0.0));
        let mut sequel = None;
        if ui.primary_button(first, if is_qualifying { "To the race" } else { "Continue" }) {
            sequel = Some(if is_qualifying { Sequel::Race(self.outcome.end.standings.clone()) } else { Sequel::Leave });
        }
        if let Some(replay) = &self.replay {
            if ui.button(second, "Watch the replay") {
                sequel = Some(Sequel::Watch(Box::new(replay.clone())));
            }
            if ui.button(third, if self.shelved.is_some() { "Keep the replay" } else { "Replay kept" })
                && let Some(path) = self.shelved.take()
            {
                ReplayShelf::new(&app.home).keep(&app.disk, &path);
                ui.toast(Tone::Good, "This replay will never make way for newer ones.");
            }
        }
        if !is_scored && ui.button(last, "Go again") {
            sequel = Some(Sequel::Again);
        }
        sequel
    }
}

impl Outcome {
    fn headline(&self) -> String {
        let (setup, own) = (&self.prepared.setup, &self.end.cars[0].progress);
        let place = format::ordinal(own.position);
        match (setup.session, own.status) {
            (Session::Practice, _) => {
                own.best_lap.map_or("No time set".into(), |lap| format!("Best lap {}", format::time(lap.time_s)))
            }
            (Session::Qualifying { .. }, _) if own.position == 1 => "Pole position".into(),
            (Session::Qualifying { .. }, _) => format!("You start {place}"),
            _ if modes::players(setup).len() > 1 => format!("{} wins", setup.entrants[self.end.standings[0]].name),
            (_, CarStatus::Retired) => "Retired".into(),
            (_, CarStatus::Disqualified) => "Disqualified".into(),
            _ if own.position == 1 => "You win".into(),
            _ => format!("You finish {place}"),
        }
    }

    /// Whether the race was cut short before the car had driven the laps that it is classified with.
    fn is_estimated(&self, car: CarId) -> bool {
        self.log.laps_of(car).count() < self.end.cars[car].progress.laps as usize
    }

    fn is_player(&self, car: CarId) -> bool {
        self.prepared.setup.entrants[car].player.is_some()
    }
}
