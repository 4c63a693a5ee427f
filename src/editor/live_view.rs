//! The track as the game draws it, from a free camera. It is built again in the background after each edit.

use std::sync::Arc;

use glam::{DVec2, DVec3};
use macroquad::input::{KeyCode, is_key_down};
use macroquad::math::{Rect, Vec2};

use super::model::{Ground, Project};
use super::needs::Needs;
use crate::base::{Failure, Fault};
use crate::game::Preparing;
use crate::platform::{Priority, Ticket};
use crate::render::{FrameInput, Loading, Staging, View, World};
use crate::sim::car::CarSpec;
use crate::sim::race::{Preparation, PreparedRace, Race, RaceSetup};
use crate::store::Camera;
use crate::ui::Ui;

const FIELD_DEG: f32 = 50.0;
const FIRST_PITCH_RAD: f64 = -0.5;
const FIRST_RANGE_M: f64 = 110.0;
const LOOK_RAD_PER_UNIT: f64 = 0.004;
const STEEPEST_RAD: f64 = 1.5;
const CLEARANCE_M: f64 = 1.5;
/// It flies faster the higher it is: by the first, and this share of its height each second.
const SPEED_MPS: f64 = 14.0;
const SPEED_PER_S: f64 = 1.3;
/// A notch of the wheel flies as far as this long does.
const NOTCH_S: f64 = 0.22;
/// Handles are shown, and the ground can be pointed at, within this.
const REACH_M: f64 = 900.0;

enum Building {
    Race(Ticket<Result<Arc<PreparedRace>, Fault>>),
    World(Arc<PreparedRace>, Box<Loading>),
}

pub(super) struct LiveView {
    /// In the canvas's units.
    pub area: Rect,
    view: View,
    eye: DVec3,
    heading_rad: f64,
    pitch_rad: f64,
    shown: Option<(World, Race)>,
    building: Option<Building>,
    /// The document's revisions when the last build began, and when the objects were last placed.
    built: Option<u64>,
    placed: Option<u64>,
    /// Where the mouse was, while it turns the camera.
    pub looking_from: Option<Vec2>,
    time_s: Option<f64>,
}

impl LiveView {
    /// Looks north at `target`.
    pub fn new(target: DVec3) -> Self {
        let mut view = View::new(Camera::Chase, 0);
        view.marked = false;
        let mut live = Self {
            area: Rect::default(),
            view,
            eye: target,
            heading_rad: std::f64::consts::FRAC_PI_2,
            pitch_rad: FIRST_PITCH_RAD,
            shown: None,
            building: None,
            built: None,
            placed: None,
            looking_from: None,
            time_s: None,
        };
        live.look_at(target);
        live
    }

    pub fn look_at(&mut self, target: DVec3) {
        self.pitch_rad = FIRST_PITCH_RAD;
        self.eye = target - self.forward() * FIRST_RANGE_M;
    }

    pub fn is_ready(&self) -> bool {
        self.shown.is_some()
    }

    /// Call it every frame. A track that can't be raced leaves the last one that could in sight.
    pub fn update(&mut self, project: &Project, needs: &Needs, ui: &mut Ui) -> Result<(), Failure> {
        let revision = Some(project.document.revision());
        if self.building.is_none() && !project.document.is_previewing() && self.built != revision {
            self.built = revision;
            let setup = RaceSetup::alone(project.track_with_files(), CarSpec::default());
            self.building =
                Some(Building::Race(needs.jobs.submit(Priority::NORMAL, Preparing(Preparation::new(setup)))));
        }
        self.building = match self.building.take() {
            Some(Building::Race(ticket)) => match ticket.take().transpose()? {
                None => Some(Building::Race(ticket)),
                Some(Err(_)) => None,
                Some(Ok(prepared)) => {
                    let mut loading = Loading::new(needs.gpu, Arc::clone(&prepared), needs.jobs);
                    loading.eye = Some(self.eye);
                    Some(Building::World(prepared, Box::new(loading)))
                }
            },
            Some(Building::World(prepared, mut loading)) => match loading.advance()? {
                None => Some(Building::World(prepared, loading)),
                Some(mut world) => {
                    world.problems.drain(..).take(1).for_each(|problem| ui.warn(problem.into()));
                    self.shown = Some((world, Race::new(prepared)));
                    self.placed = self.built;
                    None
                }
            },
            None => None,
        };
        if let Some((world, _)) = self.shown.as_mut().filter(|_| self.placed != revision) {
            self.placed = revision;
            world.place_objects(project.document.track());
        }
        Ok(())
    }

    pub fn look_to(&mut self, at: Vec2) {
        if let Some(from) = &mut self.looking_from {
            let moved = at - std::mem::replace(from, at);
            self.heading_rad -= f64::from(moved.x) * LOOK_RAD_PER_UNIT;
            self.pitch_rad =
                (self.pitch_rad - f64::from(moved.y) * LOOK_RAD_PER_UNIT).clamp(-STEEPEST_RAD, STEEPEST_RAD);
        }
    }

    /// Towards what the mouse points at.
    pub fn dolly(&mut self, notches: f32, at: Vec2) {
        self.fly(self.ray(at) * f64::from(notches) * NOTCH_S);
    }

    pub fn follow_keys(&mut self, time_s: f64, takes_keys: bool) {
        let elapsed_s = (time_s - self.time_s.replace(time_s).unwrap_or(time_s)).min(0.25);
        let ahead = DVec2::from_angle(self.heading_rad);
        let ways = [
            ([KeyCode::W, KeyCode::Up], ahead.extend(0.0)),
            ([KeyCode::S, KeyCode::Down], -ahead.extend(0.0)),
            ([KeyCode::A, KeyCode::Left], ahead.perp().extend(0.0)),
            ([KeyCode::D, KeyCode::Right], -ahead.perp().extend(0.0)),
            ([KeyCode::E, KeyCode::Home], DVec3::Z),
            ([KeyCode::Q, KeyCode::End], DVec3::NEG_Z),
        ];
        let command_keys = [KeyCode::LeftControl, KeyCode::RightControl, KeyCode::LeftSuper, KeyCode::RightSuper];
        let is_command = command_keys.into_iter().any(is_key_down);
        let held =
            ways.into_iter().filter(|(keys, _)| takes_keys && !is_command && keys.iter().copied().any(is_key_down));
        self.fly(held.map(|(_, way)| way).sum::<DVec3>() * elapsed_s);
    }

    pub fn draw(&mut self, ui: &mut Ui) -> Result<(), Failure> {
        self.view.viewport = ui.to_screen(self.area);
        self.view.staging =
            Some(Staging::At { eye: self.eye, forward: self.forward().as_vec3(), field_deg: FIELD_DEG });
        let Some((world, race)) = &mut self.shown else { return Ok(()) };
        ui.flush();
        let frame = FrameInput { situation: race.situation(), events: &[], ghosts: &[], elapsed_s: 0.0 };
        Ok(world.draw(&frame, std::slice::from_mut(&mut self.view))?)
    }

    /// `way_s` is a direction times the time for which it is flown.
    fn fly(&mut self, way_s: DVec3) {
        let Some((world, _)) = &self.shown else { return };
        let height_m = (self.eye.z - world.ground_m(self.eye.truncate())).clamp(0.0, REACH_M);
        self.eye += way_s * (SPEED_MPS + SPEED_PER_S * height_m);
        self.eye.z = self.eye.z.max(world.ground_m(self.eye.truncate()) + CLEARANCE_M);
    }

    fn forward(&self) -> DVec3 {
        (DVec2::from_angle(self.heading_rad) * self.pitch_rad.cos()).extend(self.pitch_rad.sin())
    }

    /// Forward, right and up, with the last two as long as a unit of the canvas looks from a metre away.
    fn axes(&self) -> [DVec3; 3] {
        let per_unit = 2.0 * f64::from((FIELD_DEG.to_radians() / 2.0).tan() / self.area.h);
        let right = -DVec2::from_angle(self.heading_rad).perp().extend(0.0);
        [self.forward(), right * per_unit, right.cross(self.forward()) * per_unit]
    }

    fn ray(&self, at: Vec2) -> DVec3 {
        let [forward, right, up] = self.axes();
        let away = at - self.area.center();
        (forward + right * f64::from(away.x) - up * f64::from(away.y)).normalize()
    }
}

impl Ground for LiveView {
    fn place_of(&self, position: DVec2) -> Option<Vec2> {
        let (world, _) = self.shown.as_ref().filter(|_| position.distance(self.eye.truncate()) < REACH_M)?;
        let away = position.extend(world.ground_m(position)) - self.eye;
        let [forward, right, up] = self.axes();
        let depth_m = Some(away.dot(forward)).filter(|depth_m| *depth_m > 1.0)?;
        let [x, y] = [right, -up].map(|axis| (away.dot(axis) / axis.length_squared() / depth_m) as f32);
        Some(self.area.center() + Vec2::new(x, y)).filter(|place| self.area.contains(*place))
    }

    fn position_at(&self, place: Vec2) -> Option<DVec2> {
        const MOST_STEPS: usize = 300;
        const CLOSE_M: f64 = 0.03;
        let (world, _) = self.shown.as_ref()?;
        let ray = self.ray(place);
        let mut point = self.eye;
        for _ in 0..MOST_STEPS {
            let above_m = point.z - world.ground_m(point.truncate());
            if above_m < CLOSE_M {
                return Some(point.truncate()).filter(|_| point.distance(self.eye) < REACH_M);
            }
            point += ray * above_m;
        }
        None
    }
}
