//! Everything there is to draw in one frame. It holds no GPU handle, so the mirror's thread can read it too.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{DVec2, Vec3};

use super::atmosphere::Atmosphere;
use super::audience::Audience;
use super::camera::Subject;
use super::cars::{CarPose, Dimensions, Fleet, Litter, Paintwork};
use super::easing::ease;
use super::effects::Effects;
use super::frame_input::{FrameInput, Ghost};
use super::gpu::MeshStore;
use super::lens::{Lens, Shot};
use super::objects::Objects;
use super::people::People;
use super::picture::Picture;
use super::plan::Plan;
use super::props::PropMeshes;
use super::site::Site;
use super::sky::Sky;
use super::terrain::{Landscape, Tile};
use super::trackside::{Chunk, Layout};
use crate::base::time::{self, Tick};
use crate::sim::situation::{CarId, CarSituation, CarStatus, EventKind, Phase, PitStatus, Situation};
use crate::store::Camera;

const GHOST_OPACITY: f32 = 0.5;
/// A car that others may pass through fades from this far away from the nearest of them.
const FADE_FROM_M: f32 = 9.0;
/// Every car is placed at least once in this many frames, for what changes while it stands.
const TURN_FRAMES: usize = 64;
const EYE_CLEARANCE_M: f32 = 3.0;

#[derive(Clone, Copy)]
struct Placing {
    tick: Tick,
    on_plane: DVec2,
    in_scene: Vec3,
}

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
    /// By `CarId`, and then the ghosts.
    pub cars: Vec<CarPose>,
    /// For each car in the race: where and when it was last placed.
    placings: Vec<Placing>,
    pub audience: Audience,
    frame_count: usize,
    pub effects: Effects,
    pub litter: Litter,
    pub people: People,
    tick: Option<Tick>,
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
            cars: Vec::new(),
            placings: Vec::new(),
            audience: Audience::default(),
            frame_count: 0,
            effects: Effects::new(site),
            litter: Litter::default(),
            people: People::new(store),
            tick: None,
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
        self.placings.clear();
    }

    /// Brings everything up to the frame's situation, and returns how much race time has passed, either way.
    pub fn update(&mut self, frame: &FrameInput) -> f32 {
        let situation = frame.situation;
        let before = self.tick.replace(situation.tick).unwrap_or(situation.tick);
        let elapsed_s = time::seconds(situation.tick.saturating_sub(before)) as f32;
        self.air = Atmosphere::new(&self.site().palette, situation);
        self.phase = situation.phase;
        self.race_s = situation.race_s();

        let placed = self.place_cars(situation);
        fade_intangible(&mut self.cars, situation, self.landscape.site.prepared.setup.rules.contact);
        let ghosts = frame.ghosts.iter().filter(|ghost| ghost.car < situation.cars.len());
        let ghosts: Vec<CarPose> = ghosts.filter_map(|ghost| self.ghost_pose(ghost)).collect();
        self.cars.extend(ghosts);
        self.effects.update(&self.landscape.site, frame, (&self.cars, &placed), &self.fleet, elapsed_s);
        self.litter.advance(&self.landscape.site, elapsed_s);
        for &(id, since_s) in &placed {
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
        smoothed_s(time::seconds(situation.tick.abs_diff(before)), frame.elapsed_s) as f32
    }

    /// Places those whose last pose the [`Audience`] could tell from the truth. Gives each with the race time since then.
    fn place_cars(&mut self, situation: &Situation) -> Vec<(CarId, f32)> {
        self.frame_count += 1;
        self.cars.truncate(situation.cars.len().min(self.placings.len()));
        self.placings.truncate(self.cars.len());
        let mut placed = Vec::new();
        for (id, car) in situation.cars.iter().enumerate() {
            let last = self.placings.get(id).copied();
            let can_wait = |last: Placing| {
                let slack_m = f64::from(self.audience.slack_m(id, last.in_scene));
                let has_turn = (id + self.frame_count).is_multiple_of(TURN_FRAMES);
                // A crew changes the pose of a car in the pits.
                last.on_plane.distance_squared(car.motion.position) < slack_m * slack_m
                    && !has_turn
                    && car.pit.status == PitStatus::OnTrack
            };
            if last.is_some_and(can_wait) {
                continue;
            }
            let since_s = last.map_or(0.0, |last| time::seconds(situation.tick.saturating_sub(last.tick)) as f32);
            let pose = self.pose(situation, id, since_s);
            let placing = Placing { tick: situation.tick, on_plane: car.motion.position, in_scene: pose.position() };
            if last.is_some() {
                self.cars[id] = pose;
                self.placings[id] = placing;
            } else {
                self.cars.push(pose);
                self.placings.push(placing);
            }
            placed.push((id, since_s));
        }
        placed
    }

    /// The cars and ghosts, with their indices, that may reach into a picture from within `radius_m`.
    pub fn cars_near(&self, lens: &Lens, radius_m: f32) -> impl Iterator<Item = (usize, &CarPose)> {
        // The placings lie close together in memory, as the poses don't.
        let in_race = self.placings.iter().enumerate().filter(move |(_, at)| lens.sees(at.in_scene, radius_m));
        in_race.map(|(id, _)| id).chain(self.placings.len()..self.cars.len()).map(|id| (id, &self.cars[id]))
    }

    /// Follows [`Self::update`], once the cameras are aimed: only what is near them is worked out.
    pub fn place_people(&mut self, situation: &Situation, pictures: &[Picture]) {
        self.effects.eyes = pictures.iter().map(|picture| picture.lens.eye).collect();
        let eyes = &self.effects.eyes;
        let watched: Vec<_> = pictures.iter().map(|picture| picture.car).collect();
        let site = &self.landscape.site;
        self.people.place_crews((site, &self.fleet), situation, &mut self.cars, eyes, &watched);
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

    /// With the body and paint of the car `id`.
    fn driven(&self, id: CarId, car: &CarSituation) -> CarPose {
        let prepared = &self.site().prepared;
        let entrant = &prepared.setup.entrants[id];
        let paintwork = Paintwork::of(entrant);
        CarPose::driven(paintwork, car, prepared.model_of(id), &self.fleet.models[entrant.car].size, self.site())
    }

    fn pose(&self, situation: &Situation, id: CarId, elapsed_s: f32) -> CarPose {
        let car = &situation.cars[id];
        let mut pose = self.driven(id, car);
        let size = self.size_of(&pose);
        let spun_rad = self.cars.get(id).map_or(pose.spin_rad, |before| before.spin_rad);
        pose.spin_rad = std::array::from_fn(|wheel| {
            (spun_rad[wheel] + car.wheels.tread_mps[wheel] / size.tyre_radius_m * elapsed_s) % TAU
        });
        if self.air.darkness > 0.0 {
            pose.instance.floodlight =
                (255.0 * (0.15 + 0.7 * self.layout.floodlight(pose.position(), car.place.section))) as u8;
        }
        pose
    }

    /// `None` where the road has moved away from its lap.
    fn ghost_pose(&self, ghost: &Ghost) -> Option<CarPose> {
        let site = self.site();
        let track = self.site().track();
        let position = site.point(ghost.position, ghost.height_m);
        let range_m = |index: &usize| {
            site.point(track.sections[*index].centre, track.sections[*index].height_m).distance(position)
        };
        let near = track.sections_near(ghost.position, 90.0).min_by(|a, b| range_m(a).total_cmp(&range_m(b)));
        let mut car = CarSituation { place: track.locate(ghost.position, near?), ..CarSituation::default() };
        car.motion.position = ghost.position;
        car.motion.forward = ghost.forward;
        car.motion.height_m = track.height_at(&car.place);
        car.wheels.travel_m = ghost.travel_m;
        ghost.stance.give_to(&mut car, site.prepared.model_of(ghost.car), track);
        let mut pose = self.driven(ghost.car, &car);
        pose.instance.tint[..3].copy_from_slice(&ghost.rgb);
        pose.instance.accent[..3].copy_from_slice(&ghost.rgb);
        pose.is_ghost = true;
        pose.set_opacity(GHOST_OPACITY);
        pose.instance.floodlight = u8::MAX;
        Some(pose)
    }
}

/// Whole ticks are too coarse to move a camera by, so where they agree with the wall's time, that is used.
fn smoothed_s(race_s: f64, wall_s: f64) -> f64 {
    if (race_s - wall_s).abs() < time::TICK_S { wall_s } else { race_s }
}

/// A car that lags or was just put back on the road is always translucent. One in the pits, whose race is over, or
/// in a race without contact, is solid until another comes close.
fn fade_intangible(cars: &mut [CarPose], situation: &Situation, has_contact: bool) {
    let order = &situation.road_order;
    for (rank, &id) in order.iter().enumerate().filter(|(_, id)| situation.cars[**id].intangible) {
        let car = &situation.cars[id];
        let was_reset =
            has_contact && car.progress.status == CarStatus::Running && car.pit.status == PitStatus::OnTrack;
        let neighbours =
            [1, 2, 2 * order.len() - 1, 2 * order.len() - 2].map(|step| order[(rank + step) % order.len()]);
        let ranges_m = neighbours
            .iter()
            .filter(|other| **other != id)
            .map(|other| cars[*other].position().distance(cars[id].position()));
        let nearest_m = if was_reset || car.lagging { 0.0 } else { ranges_m.fold(FADE_FROM_M, f32::min) };
        let solidity = ease(FADE_FROM_M / 2.0, FADE_FROM_M, nearest_m);
        cars[id].set_opacity(1.0 - (1.0 - solidity) * 0.45);
    }
}
