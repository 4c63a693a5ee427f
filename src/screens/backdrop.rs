//! The robot race behind the menus. It exists only while a menu shows it.

use std::sync::Arc;

use super::scene::{self, RaceScene, SceneLoader, SceneTools};
use crate::audio::Audio;
use crate::base::{Failure, time};
use crate::content::Catalogue;
use crate::engine::{Engine, Extras};
use crate::game::fresh_seed;
use crate::render::{FrameInput, View};
use crate::sim::car::CarSpec;
use crate::sim::race::{GridOrder, Lineup, MAX_LAPS, Preparation, Race, RaceSetup, Rules, Session};
use crate::sim::track::TrackSpec;
use crate::store::Camera;
use crate::ui::{Layout, Ui};

const ROBOTS: usize = 12;
const GOLDEN_HOUR_S: f64 = 17.0 * 3600.0;
const SHOT_S: f64 = 9.0;
const SHOTS: [Camera; 3] = [Camera::Chase, Camera::Tv, Camera::Tilted];
const FADE_IN_S: f64 = 0.6;

#[derive(Default)]
pub enum Backdrop {
    #[default]
    Resting,
    Loading(SceneLoader),
    Racing(Box<RobotRace>),
}

pub struct RobotRace {
    engine: Engine,
    scene: RaceScene,
    view: View,
    age_s: f64,
}

impl Backdrop {
    pub fn rest(&mut self) {
        *self = Self::Resting;
    }

    pub fn update(&mut self, tools: SceneTools, audio: &mut Audio, elapsed_s: f64) -> Result<(), Failure> {
        match self {
            Self::Resting => *self = Self::Loading(SceneLoader::new(Preparation::new(setup(fresh_seed())), tools.jobs)),
            Self::Loading(loader) => {
                if let Some(scene) = loader.advance(tools)? {
                    let engine = Engine::start(Race::new(Arc::clone(&scene.prepared)), tools.plan, Extras::default())?;
                    let mut view = View::new(SHOTS[0], 0);
                    view.marked = false;
                    view.braking_guide = false;
                    view.directed = true;
                    *self = Self::Racing(Box::new(RobotRace { engine, scene, view, age_s: 0.0 }));
                }
            }
            Self::Racing(race) => race.update(tools, audio, elapsed_s)?,
        }
        Ok(())
    }

    /// Leaves out a strip at the left, `hidden` units wide, so that the cars are in the middle of what shows.
    pub fn draw(&mut self, ui: &mut Ui, hidden: f32, elapsed_s: f64) -> Result<(), Failure> {
        let mut cover = 1.0;
        if let Self::Racing(race) = self {
            race.view.fixed = ui.is_calm;
            race.view.viewport = ui.to_screen(ui.area().cut_right(ui.area().w - hidden));
            let frame =
                FrameInput { situation: race.engine.situation(), events: race.engine.events(), ghosts: &[], elapsed_s };
            race.scene.world.draw(&frame, std::slice::from_mut(&mut race.view))?;
            cover = (1.0 - race.age_s / FADE_IN_S).max(0.0) as f32;
        }
        ui.faded(cover, |canvas| canvas.dusk());
        Ok(())
    }
}

impl RobotRace {
    fn update(&mut self, tools: SceneTools, audio: &mut Audio, elapsed_s: f64) -> Result<(), Failure> {
        self.engine.update()?;
        self.age_s += elapsed_s;
        let situation = self.engine.situation();
        let shot = (time::seconds(situation.tick) / SHOT_S) as usize;
        self.view.camera = SHOTS[shot % SHOTS.len()];
        scene::hear_behind_menu(audio, &self.scene.prepared, situation, std::slice::from_ref(&self.view));
        self.scene.follow_quality(tools)
    }
}

/// From what is shipped, so that no mod can keep the menus from opening. It is a circuit, as the race must not end.
fn setup(seed: u64) -> RaceSetup {
    let mut tracks = Catalogue::shipped().list::<TrackSpec>().items;
    tracks.retain(|track| !track.spec.open);
    let mut cars = Catalogue::shipped().list::<CarSpec>().items;
    let lineup = Lineup { robots: ROBOTS, skill: 90.0, grid: GridOrder::SlowestFirst, ..Lineup::default() };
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
