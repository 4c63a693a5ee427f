//! After the flag: how long the results wait, the slowing-down lap's camera and banner, and the podium.

use std::f64::consts::PI;

use macroquad::math::Rect;

use crate::game::{Medal, RaceResult, RunningRace};
use crate::input::Input;
use crate::language::text;
use crate::render::{Gpu, Staging};
use crate::screens::podium::PodiumView;
use crate::screens::results::{Results, finishing_time};
use crate::sim::race::Contest;
use crate::sim::situation::{CarId, CarStatus, Phase};
use crate::ui::style::{self, CREAM, INK, TITLE};
use crate::ui::{Canvas, Layout, Ui, format};

/// The flag is enjoyed for this long before the results come up, or a press can call them.
const CELEBRATION_S: f64 = 2.5;
/// With ceremonies on, the results wait for this much of the slowing-down lap.
const SLOWING_DOWN_S: f64 = 9.0;
/// The camera begins behind the car, and goes round it at this rate.
const CIRCLING_RPS: f64 = 0.42;
const SQUARE: f32 = 14.0;
/// The podium makes way for the results by itself after this long. A press this soon was meant for the race.
const PODIUM_S: f64 = 14.0;
const SETTLING_S: f64 = 0.8;

pub(super) struct Finale {
    has_ceremonies: bool,
    /// Wall time since the last player finished.
    finished_s: f64,
    is_celebrating: bool,
}

impl Finale {
    /// The mode may still rule out the ceremonies that the player `wants`.
    pub fn new(race: &RunningRace, wants: bool) -> Self {
        let has_ceremonies = wants && race.purpose().mode.rules().has_ceremony && !race.is_shared();
        Self { has_ceremonies, finished_s: 0.0, is_celebrating: false }
    }

    /// The introduction is one of them.
    pub fn has_ceremonies(&self) -> bool {
        self.has_ceremonies
    }

    /// Whether the podium has been shown, whose fanfare plays on through the results.
    pub fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    pub fn restart(&mut self) {
        self.finished_s = 0.0;
        self.is_celebrating = false;
    }

    /// Call it on each frame that is driven.
    pub fn update(&mut self, race: &RunningRace, elapsed_s: f64) {
        self.finished_s = if race.has_finished() { self.finished_s + elapsed_s } else { 0.0 };
    }

    /// Whether a press can call the results.
    pub fn may_skip(&self, race: &RunningRace) -> bool {
        race.is_cut_short() || self.finished_s > CELEBRATION_S
    }

    /// Whether the race is over, and the results have waited long enough.
    pub fn are_results_due(&self, race: &RunningRace) -> bool {
        let has_waited = self.may_skip(race) && (!self.is_slowing_down(race) || self.finished_s > SLOWING_DOWN_S);
        has_waited && race.engine().situation().phase == Phase::Over
    }

    /// Absent unless the players are on their slowing-down lap.
    pub fn shot(&self, race: &RunningRace) -> Option<Staging> {
        let turn_rad = (PI + self.finished_s * CIRCLING_RPS) as f32;
        self.is_slowing_down(race).then_some(Staging::Around { turn_rad, is_close: false })
    }

    /// For a lone player on their slowing-down lap, in a race where the place at the flag is what counts.
    pub fn draw_banner(&self, canvas: &mut Canvas, race: &RunningRace) {
        if let [car] = race.local_cars()[..]
            && self.is_slowing_down(race)
            && !race.setup().rules.contest.is_scored()
            && race.setup().is_mass_start()
        {
            draw_flag(canvas, race.engine().situation().cars[car].progress.position);
        }
    }

    /// Says whether the podium comes before the results.
    pub fn conclude(&mut self, result: &RaceResult) -> bool {
        self.is_celebrating = self.has_ceremonies && PodiumCeremony::is_earned(result);
        self.is_celebrating
    }

    fn is_slowing_down(&self, race: &RunningRace) -> bool {
        let has_taken_flag = |car: &CarId| race.engine().situation().cars[*car].progress.status == CarStatus::Finished;
        self.has_ceremonies
            && !race.is_cut_short()
            && race.setup().session.is_race()
            && race.local_cars().iter().all(has_taken_flag)
    }
}

/// The place, between two chequered flags.
fn draw_flag(canvas: &mut Canvas, place: usize) {
    let area = canvas.area();
    let mut banner = Rect { y: area.h * 0.7, ..area.centred(16.0 * SQUARE + 170.0, 5.0 * SQUARE) };
    for flag in [banner.cut_left(8.0 * SQUARE), banner.cut_right(8.0 * SQUARE)] {
        for (column, row) in (0..8_u8).flat_map(|column| (0..5_u8).map(move |row| (column, row))) {
            let square =
                Rect::new(flag.x + f32::from(column) * SQUARE, flag.y + f32::from(row) * SQUARE, SQUARE, SQUARE);
            canvas.fill(square, if (column + row) % 2 == 0 { CREAM } else { INK });
        }
    }
    canvas.fill(banner, style::ORANGE);
    canvas.text(banner, &format::ordinal(place), TITLE.size(52.0).colour(INK).centre());
}

pub(super) struct PodiumCeremony {
    pub age_s: f64,
    view: PodiumView,
    /// Shown once it is over.
    pub results: Box<Results>,
}

impl PodiumCeremony {
    /// Whether a player at this computer is on it.
    fn is_earned(result: &RaceResult) -> bool {
        let setup = &result.prepared.setup;
        let is_on_it = |car: &CarId| Medal::for_place(result.end.cars[*car].progress.position).is_some();
        let has_finished = |car: &CarId| {
            result.end.cars[*car].progress.status == CarStatus::Finished || setup.rules.contest == Contest::Elimination
        };
        let is_stage_of_rally = !setup.is_mass_start() && result.purpose.mode.is_round();
        setup.session.is_race()
            && setup.entrants.len() > Medal::PODIUM.len()
            && !setup.rules.contest.is_scored()
            && !is_stage_of_rally
            && result.local_cars.iter().any(|car| is_on_it(car) && has_finished(car))
    }

    pub fn new(gpu: &Gpu, result: RaceResult) -> Self {
        let order = &result.end.standings;
        let finisher = |car: &CarId| (&result.prepared.setup.entrants[*car], finishing_time(&result, *car));
        let finishers: Vec<_> = order.iter().take(Medal::PODIUM.len()).map(finisher).collect();
        let view = PodiumView::new(gpu, result.prepared.spec_of(order[0]), &finishers);
        Self { age_s: 0.0, view, results: Box::new(Results::new(result)) }
    }

    /// Says whether it is over.
    pub fn frame(&mut self, ui: &mut Ui, input: &Input) -> bool {
        self.view.draw(ui, ui.area());
        let [headline, subtitle] = self.results.heading();
        let mut room = ui.header(&headline, &subtitle);
        let foot = ui.area().cut_bottom(48.0);
        ui.fill(foot, INK);
        room.y = foot.y;
        room.h = foot.h;
        ui.text(room, &self.results.award_words().unwrap_or_default(), style::STRONG.colour(style::AMBER));
        ui.text(room, &text!("podium-skip"), style::SMALL.right());
        let is_pressed = input.key_pressed().is_some() || !input.menu().is_empty() || ui.click_in(ui.area()).is_some();
        self.age_s > PODIUM_S || is_pressed && self.age_s > SETTLING_S
    }
}
