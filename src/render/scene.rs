//! Everything there is to draw in one frame. It holds no GPU handle, so the mirror's thread can read it too.

use std::sync::Arc;

use glam::Vec3;

use super::atmosphere::Atmosphere;
use super::audience::Audience;
use super::camera::Subject;
use super::cars::{CarPose, Dimensions, Fleet, Litter};
use super::effects::Effects;
use super::field::Field;
use super::frame_input::FrameInput;
use super::gpu::MeshStore;
use super::lens::Shot;
use super::objects::Objects;
use super::people::People;
use super::picture::Picture;
use super::plan::Plan;
use super::poser::Poser;
use super::props::PropMeshes;
use super::site::Site;
use super::sky::Sky;
use super::terrain::{Landscape, Tile};
use super::trackside::{Chunk, Layout};
use crate::base::time::{self, Tick};
use crate::sim::situation::{CarId, EventKind, Phase, Situation};
use crate::store::Camera;

const EYE_CLEARANCE_M: f32 = 3.0;

#[derive(Clone)]
pub struct Scene {
    pub landscape: Arc<Landscape>,
    pub layout: Arc<Layout>,
    pub chunks: Vec<Chunk>,
    pub tiles: Vec<Arc<Tile>>,
    pub props: PropMeshes,
    pub fleet: Fleet,
    pub objects: Objects,
    pub sky: Sky,
    pub air: Atmosphere,
    pub phase: Phase,
    pub race_s: f64,
    pub cars: Field,
    pub effects: Effects,
    pub litter: Litter,
    pub people: People,
    tick: Option<Tick>,
    /// How far the race has gone forward since the last frame.
    advance_s: f32,
}

impl Scene {
    pub fn new(Plan { landscape, layout, cars, things, .. }: Plan, store: &mut impl MeshStore) -> Self {
        let site = &landscape.site;
        let mut objects = Objects::new(&things, store);
        objects.place(site.spec(), &landscape, &layout);
        Self {
            chunks: Vec::new(),
            tiles: Vec::new(),
            props: PropMeshes::new(&site.palette, store),
            fleet: Fleet::new(&cars, store),
            objects,
            sky: Sky::new(store),
            air: Atmosphere::default(),
            phase: Phase::default(),
            race_s: 0.0,
            cars: Field::default(),
            effects: Effects::new(site),
            litter: Litter::default(),
            people: People::new(store),
            tick: None,
            advance_s: 0.0,
            landscape,
            layout,
        }
    }

    pub fn site(&self) -> &Site {
        &self.landscape.site
    }

    pub fn size_of(&self, car: &CarPose) -> &Dimensions {
        &self.fleet.models[car.paintwork.model].size
    }

    pub fn subject<'a>(&'a self, situation: &'a Situation, car: CarId) -> Subject<'a> {
        Subject {
            car: &situation.cars[car],
            pose: &self.cars[car],
            size: self.size_of(&self.cars[car]),
            seat: &self.fleet.models[self.cars[car].paintwork.model].seat,
        }
    }

    pub fn restart(&mut self) {
        self.effects = Effects::new(self.site());
        self.litter = Litter::default();
        self.objects.stand_up();
        self.tick = None;
        self.cars = Field::default();
    }

    /// Does what the cameras need, and returns how much race time has passed, either way.
    pub fn begin_frame(&mut self, frame: &FrameInput, followed: &[CarId]) -> f32 {
        let situation = frame.situation;
        let before = self.tick.replace(situation.tick).unwrap_or(situation.tick);
        self.advance_s = time::seconds(situation.tick.saturating_sub(before)) as f32;
        self.air = Atmosphere::new(&self.site().palette, situation);
        self.phase = situation.phase;
        self.race_s = situation.race_s();
        let poser = Poser { site: &self.landscape.site, layout: &self.layout, fleet: &self.fleet, air: &self.air };
        self.cars.place_followed(&poser, situation, followed);
        smoothed_s(time::seconds(situation.tick.abs_diff(before)), frame.elapsed_s) as f32
    }

    /// Does the rest, once the cameras are aimed: only what they could see is worked out in full.
    pub fn finish_frame(&mut self, frame: &FrameInput, ahead: &[Picture], mirrors: &[Picture]) {
        let site = &self.landscape.site;
        let audience = Audience(ahead.iter().chain(mirrors).map(|picture| picture.lens).collect());
        let poser = Poser { site, layout: &self.layout, fleet: &self.fleet, air: &self.air };
        self.cars.place_others(&poser, frame, &audience);

        let eyes: Vec<Vec3> = ahead.iter().map(|picture| picture.lens.eye).collect();
        let watched: Vec<CarId> = ahead.iter().map(|picture| picture.car).collect();
        self.effects.update((site, &self.fleet), frame, &self.cars, &eyes, self.advance_s);
        self.update_litter(frame);
        self.place_people(frame.situation, &eyes, &watched);
    }

    fn update_litter(&mut self, frame: &FrameInput) {
        let situation = frame.situation;
        self.litter.advance(&self.landscape.site, self.advance_s);
        for &(id, since_s) in &self.cars.placed {
            let pose = &self.cars[id];
            let size = &self.fleet.models[pose.paintwork.model].size;
            self.objects.knock((&situation.cars[id], pose, size), since_s, &mut self.litter);
        }
        for event in frame.events {
            if let EventKind::PartLost { car, part } = event.kind
                && car < situation.cars.len()
            {
                self.litter.shed(&self.fleet, &situation.cars[car], &self.cars[car], part);
            }
        }
    }

    fn place_people(&mut self, situation: &Situation, eyes: &[Vec3], watched: &[CarId]) {
        let site = &self.landscape.site;
        self.people.place_crews((site, &self.fleet), situation, &mut self.cars.poses, eyes, watched);
        self.people.place_flag(site, situation, eyes, self.air.time_s);
        self.people.place_marshals(site, &self.layout, situation, eyes, self.air.time_s);
    }

    /// Lifts a camera that follows from above out of any hill behind the car.
    pub fn clear_of_ground(&self, shot: Shot, camera: Camera) -> Shot {
        if camera != Camera::Tilted {
            return shot;
        }
        let lift = Vec3::Z * (self.landscape.height_m(shot.eye.truncate()) + EYE_CLEARANCE_M - shot.eye.z).max(0.0);
        Shot { eye: shot.eye + lift, forward: (shot.forward * 40.0 - lift).normalize(), ..shot }
    }
}

/// Whole ticks are too coarse to move a camera by, so where they agree with the wall's time, that is used.
fn smoothed_s(race_s: f64, wall_s: f64) -> f64 {
    if (race_s - wall_s).abs() < time::TICK_S { wall_s } else { race_s }
}
