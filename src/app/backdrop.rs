//! The robot race behind the menus. It exists only while a menu shows it.

use std::sync::Arc;

use super::stage::{RaceScene, SceneLoader};
use super::{App, Failure, sound};
use crate::base::time;
use crate::content::Catalogue;
use crate::engine::{Engine, Extras};
use crate::game::fresh_seed;
use crate::render::{FrameInput, View};
use crate::sim::car::CarSpec;
use crate::sim::race::{GridOrder, Lineup, MAX_LAPS, Race, RaceSetup, Rules, Session};
use crate::sim::track::TrackSpec;
use crate::store::Camera;
use crate::ui::{Layout, Ui};

const ROBOTS: usize = 12;
const GOLDEN_HOUR_S: f64 = 17.0 * 3600.0;
const SHOT_S: f64 = 9.0;
const SHOTS: [Camera; 3] = [Camera::Chase, Camera::Tv, Camera::Tilted];
const FADE_IN_S: f64 = 0.6;

#[derive(Default)]
pub(super) enum Backdrop {
    #[default]
    Resting,
    Loading(SceneLoader),
    Racing(Box<Show>),
}

pub(super) struct Show {
    engine: Engine,
    stage: RaceScene,
    view: View,
    age_s: f64,
}

impl Backdrop {
    pub fn rest(&mut self) {
        *self = Self::Resting;
    }

    /// Leaves out a strip at the left, `hidden` units wide, so that the cars are in the middle of what shows.
    pub fn draw(&mut self, app: &mut App, ui: &mut Ui, hidden: f32) -> Result<(), Failure> {
        let mut cover = 1.0;
        match self {
            Self::Resting => *self = Self::Loading(SceneLoader::new(app, setup(fresh_seed()))),
            Self::Loading(loader) => {
                if let Some(stage) = loader.advance(app)? {
                    let engine = Engine::start(Race::new(Arc::clone(&stage.prepared)), &app.plan, Extras::default())?;
                    *self = Self::Racing(Box::new(Show { engine, stage, view: View::new(SHOTS[0], 0), age_s: 0.0 }));
                }
            }
            Self::Racing(show) => {
                show.view.viewport = ui.to_screen(ui.area().cut_right(ui.area().w - hidden));
                show.draw(app)?;
                cover = (1.0 - show.age_s / FADE_IN_S).max(0.0) as f32;
            }
        }
        ui.faded(cover, |canvas| canvas.dusk());
        Ok(())
    }
}

impl Show {
    fn draw(&mut self, app: &mut App) -> Result<(), Failure> {
        self.engine.update()?;
        self.age_s += app.elapsed_s;
        let situation = self.engine.situation();
        let shot = (time::seconds(situation.tick) / SHOT_S) as usize;
        self.view.camera = SHOTS[shot % SHOTS.len()];
        // Those that start behind are the quick ones, with cars to pass.
        self.view.car = (4 + shot * 5) % (ROBOTS / 2);
        (self.view.marked, self.view.braking_guide) = (false, false);
        sound::hear_behind_menu(app, &self.stage, situation, std::slice::from_ref(&self.view));
        let frame = FrameInput { situation, events: self.engine.events(), ghosts: &[], elapsed_s: app.elapsed_s };
        self.stage.draw(app, &frame, std::slice::from_mut(&mut self.view))
    }
}

/// From what is shipped, so that no mod can keep the menus from opening.
fn setup(seed: u64) -> RaceSetup {
    let (mut tracks, mut cars) =
        (Catalogue::shipped().list::<TrackSpec>().items, Catalogue::shipped().list::<CarSpec>().items);
    let lineup =
        Lineup { players: Vec::new(), robots: ROBOTS, skill: 90.0, grid: GridOrder::SlowestFirst, kinds_of_car: 1 };
    RaceSetup {
        track: tracks.swap_remove(seed as usize % tracks.len()).spec,
        reverse: false,
        cars: vec![cars.swap_remove((seed >> 8) as usize % cars.len()).spec],
        entrants: lineup.entrants(seed),
        session: Session::Race { laps: MAX_LAPS },
        rules: Rules {
            time_of_day_s: GOLDEN_HOUR_S,
            day_rate: 0.0,
            wear_rate: 0.0,
            fuel_rate: 0.0,
            damage: false,
            ..Rules::default()
        },
        seed,
    }
}
