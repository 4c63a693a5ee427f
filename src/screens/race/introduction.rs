//! Before the lights: a fly-by over the track, and a few of the drivers on the grid.

use crate::base::Failure;
use crate::game::{Mode, Profile, RunningRace};
use crate::hud::driver_name;
use crate::input::Input;
use crate::language::text;
use crate::render::{FrameInput, Staging, View};
use crate::screens::heading::race_heading;
use crate::screens::scene::RaceScene;
use crate::sim::race::RaceSetup;
use crate::sim::situation::CarId;
use crate::store::{Action, Camera};
use crate::ui::style::{self, AMBER, BODY, FIGURE, INK, TITLE};
use crate::ui::{Layout, Ui, format};

const FLY_BY_S: f64 = 4.5;
const DRIVER_S: f64 = 2.0;
/// The camera swings between these angles round each car, from its nose.
const SWING_RAD: [f32; 2] = [0.35, 0.8];
const BAR_HEIGHT: f32 = 56.0;

pub(super) struct Introduction {
    pub age_s: f64,
    /// The pole's, the quickest rival's and the players'.
    cars: Vec<CarId>,
    view: View,
}

impl Introduction {
    pub fn new(setup: &RaceSetup, local_cars: &[CarId]) -> Self {
        let all = 0..setup.entrants.len();
        let pole = all.clone().min_by_key(|car| setup.entrants[*car].grid_slot);
        let quickest = all.clone().find(|car| setup.entrants[*car].player.is_none());
        let mut cars: Vec<CarId> =
            all.filter(|car| [pole, quickest].contains(&Some(*car)) && !local_cars.contains(car)).collect();
        cars.sort_by_key(|car| setup.entrants[*car].grid_slot);
        cars.extend(local_cars);
        Self { age_s: 0.0, view: View::new(Camera::Chase, cars[0]), cars }
    }

    /// The car that is being shown, and how far through its turn that is.
    fn driver(&self) -> Option<(CarId, f32)> {
        let turns = (self.age_s - FLY_BY_S) / DRIVER_S;
        (turns >= 0.0).then(|| (self.cars[(turns as usize).min(self.cars.len() - 1)], turns.fract() as f32))
    }

    pub fn draw_scene(&mut self, ui: &Ui, scene: &mut RaceScene, frame: &FrameInput) -> Result<(), Failure> {
        let moving = |share: f32| if ui.is_calm { 0.6 } else { share };
        self.view.staging = Some(match self.driver() {
            Some((car, share)) => {
                self.view.car = car;
                // From the middle of the road, where no wall is in the way.
                let side = -frame.situation.cars[car].place.offset_m.signum() as f32;
                Staging::Around {
                    turn_rad: side * (SWING_RAD[0] + (SWING_RAD[1] - SWING_RAD[0]) * moving(share)),
                    is_close: true,
                }
            }
            None => Staging::FlyBy(moving((self.age_s / FLY_BY_S) as f32)),
        });
        Ok(scene.world.draw(frame, std::slice::from_mut(&mut self.view))?)
    }

    /// Says whether it is over, or has been skipped.
    pub fn frame(&self, ui: &mut Ui, input: &Input, race: &RunningRace, profile: &Profile) -> bool {
        let mut area = ui.area();
        ui.fill(area.cut_top(BAR_HEIGHT), INK);
        let foot = area.cut_bottom(BAR_HEIGHT);
        ui.fill(foot, INK);
        ui.text(foot.inset(48.0, 0.0), &text!("introduction-skip"), style::SMALL.right());
        let setup = race.setup();
        let mut card = area.inset(48.0, 28.0).cut_bottom(92.0).cut_left(620.0);
        let (title, detail) = match self.driver() {
            Some((car, _)) => {
                let slot = card.cut_left(110.0);
                ui.slab(slot, style::ORANGE);
                ui.text(
                    slot,
                    &format::ordinal(setup.entrants[car].grid_slot + 1),
                    FIGURE.size(36.0).colour(INK).centre(),
                );
                (driver_name(&setup.entrants[car]), about_driver(race, car, profile))
            }
            None => (setup.track.name.clone(), race_heading(&race.purpose().mode, setup)),
        };
        ui.slab(card, style::PANEL);
        let mut words = card.inset(32.0, 10.0);
        ui.text(words.cut_top(46.0), &title, TITLE.size(36.0));
        ui.text(words, &detail, BODY.colour(AMBER));
        let is_pressed = input.key_pressed().is_some() || !input.presses().is_empty() || !input.menu().is_empty();
        let is_skipped = is_pressed || input.held(Action::Accelerate) || ui.click_in(ui.area()).is_some();
        is_skipped || self.age_s >= FLY_BY_S + DRIVER_S * self.cars.len() as f64
    }
}

/// In a career, how the player stands against them.
fn about_driver(race: &RunningRace, car: CarId, profile: &Profile) -> String {
    let entrant = &race.setup().entrants[car];
    let own = text!("introduction-car", number = entrant.number, car = &race.setup().cars[entrant.car].name);
    let Mode::Career { event, .. } = &race.purpose().mode else { return own.into() };
    match profile.achievements().careers.get(&event.career).and_then(|progress| progress.rivals.get(&entrant.name)) {
        Some(tally) => format::pair(&own, &text!("introduction-tally", ahead = tally.ahead, behind = tally.behind)),
        None => own.into(),
    }
}
