//! The robot drivers.
//!
//! Before the race, [`plan`] gives each kind of car a racing line, two lanes and their speeds. Fifty
//! times a second a robot reads the frozen situation, forms an intent (a course and a speed) from its
//! racecraft, the pits or a recovery, and turns that into the same controls that a player has.

mod character;
mod control;
mod detour;
mod field;
mod intent;
mod mistakes;
mod others;
mod pace;
mod parking;
mod pitting;
mod plan;
mod racecraft;
mod recovery;
mod rejoin;
mod steering;
mod strategy;
mod tactics;
mod traffic;
mod view;

pub use character::{Character, RAIN_WORTH, Strengths, Temperament};
pub use field::{Entry, Errand, Field};
pub use plan::{Node, Path, Plan, Planner};
pub use strategy::{best_compound, fuel_for_laps_l};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use self::intent::Intent;
use self::traffic::Traffic;
use self::view::DriverView;
use crate::sim::car::{Assists, Controls, PitOrder};
use crate::sim::situation::{CarId, CarStatus, Phase, PitStatus, Situation};
use crate::sim::track::Track;

/// The share of its grip that a robot uses once its race is over.
const COOL_DOWN_EFFORT: f64 = 0.6;

/// What a robot wants done. It takes effect ten ticks after the situation that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub controls: Controls,
    pub assists: Assists,
    pub reset: bool,
    pub pit_order: Option<PitOrder>,
}

/// One driver and all that it remembers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    car: CarId,
    decision: Decision,
    random: Pcg64Mcg,
    /// From 0 for a sharp start to 1 for a slow one.
    start_luck: f64,
    pace: pace::Pace,
    racecraft: racecraft::Racecraft,
    detour: detour::Detour,
    recovery: recovery::Recovery,
    strategy: strategy::Strategy,
    mistakes: mistakes::Mistakes,
}

impl Robot {
    pub fn new(car: CarId, seed: u64) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed ^ (car as u64 + 1).rotate_right(16));
        Self {
            car,
            decision: Decision::default(),
            start_luck: random.random(),
            pace: Default::default(),
            random,
            racecraft: Default::default(),
            detour: Default::default(),
            recovery: Default::default(),
            strategy: strategy::Strategy::new(!seed ^ (car as u64).rotate_right(24)),
            mistakes: Default::default(),
        }
    }

    /// Readies a new robot for a car in mid-race, from what the situation shows.
    pub fn take_over(&mut self, track: &Track, field: &Field, situation: &Situation) {
        let view = DriverView::new(self.car, track, field, situation);
        self.decision.controls = view.car.controls;
        self.decision.pit_order = self.strategy.take_over(&view);
        // A car that still waits its turn is not stuck.
        self.recovery = recovery::Recovery::fresh_at(view.now_s.max(0.0));
    }

    pub fn car(&self) -> CarId {
        self.car
    }

    pub fn decision(&self) -> &Decision {
        &self.decision
    }

    /// Reads nothing that can change but the situation and its own memory, so any thread may run it.
    pub fn think(&mut self, track: &Track, field: &Field, situation: &Situation) {
        self.drive(DriverView::new(self.car, track, field, situation));
    }

    fn drive(&mut self, view: DriverView) {
        self.decision = Decision::default();
        if matches!(view.phase, Phase::Lights(_))
            || view.now_s < pace::reaction_s(&view.entry.character, self.start_luck)
        {
            self.decision.controls.brake = 1.0;
            return;
        }
        let racing = view.car.progress.status == CarStatus::Running;
        let mut intent = match racing {
            true => self.pace.intent(&view, &mut self.random),
            false => Intent::on_line(&view, view.entry.effort.min(COOL_DOWN_EFFORT)),
        };
        let traffic = Traffic::around(&view);
        if racing {
            self.decision.pit_order = self.strategy.review(&view);
            self.strategy.save_fuel(&view, &mut intent);
        }
        let may_err = racing && self.strategy.visit().is_none() && view.car.pit.status == PitStatus::OnTrack;
        if may_err {
            self.mistakes.misjudge(&view, &traffic, &mut self.random, &mut intent);
        }
        self.racecraft.apply(&view, &traffic, racing && self.strategy.visit().is_some(), &mut intent);
        self.detour.apply(&view, &traffic, &mut intent);
        let in_pits = pitting::apply(&view, self.strategy.visit().filter(|_| racing), &mut intent);
        if !in_pits {
            rejoin::apply(&view, &traffic, &mut intent);
        }
        if !racing {
            parking::apply(&view, &mut intent);
        }
        self.decision.controls = control::drive(&view, &intent);
        if may_err {
            self.decision.assists = self.mistakes.mishandle(&view, &mut self.decision.controls);
        }
        self.decision.reset = self.recovery.apply(&view, &traffic, &intent, &mut self.decision.controls);
    }
}
