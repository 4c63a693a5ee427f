//! Everything translucent: skid marks, soft shadows, smoke, sparks, lights, rain and the player's guides.
//!
//! They follow the situation and its events in race time, so they pause and speed up with the race.

mod guides;
mod lights;
mod particles;
mod rain;
mod shade;
mod skids;

use glam::Vec3;

use self::particles::Particles;
use self::skids::Skids;
use super::FrameInput;
use super::cars::{CarPose, Fleet};
use super::lens::Lens;
use super::listing::Picture;
use super::mesh::{Mesh, Paint, Vertex};
use super::scene::Scene;
use super::site::Site;
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::Surface;

/// Marks on the ground lie this far above it.
const DECAL_LIFT: Vec3 = Vec3::new(0.0, 0.0, 0.035);

/// Where one tyre meets the ground.
struct Contact {
    point: Vec3,
    surface: Surface,
    /// 1 is the peak of grip.
    slip: f32,
    width_m: f32,
    is_rear: bool,
}

#[derive(Clone)]
pub struct Effects {
    skids: Skids,
    particles: Particles,
    /// Where the cameras were in the last frame. Nothing is thrown up far from all of them.
    pub eyes: Vec<Vec3>,
}

impl Effects {
    pub fn new(site: &Site) -> Self {
        Self { skids: Skids::new(site), particles: Particles::new(site), eyes: Vec::new() }
    }

    pub fn update(&mut self, site: &Site, frame: &FrameInput, poses: &[CarPose], fleet: &Fleet, elapsed_s: f32) {
        const NOTICED_M: f32 = 200.0;
        let is_noticed = |point: Vec3| self.eyes.iter().any(|eye| eye.distance(point) < NOTICED_M);
        self.particles.advance(elapsed_s);
        for event in frame.events {
            self.particles.answer(site, frame.situation, event, is_noticed);
        }
        let wetness = frame.situation.weather.wetness as f32;
        for (id, (car, pose)) in frame.situation.cars.iter().zip(poses).enumerate().filter(|_| elapsed_s > 0.0) {
            let contacts = contacts(car, pose, fleet);
            self.skids.lay(site, id, car, &contacts, elapsed_s);
            if is_noticed(pose.position()) {
                self.particles.throw_up(site, car, pose, &contacts, wetness, elapsed_s);
            }
        }
    }
}

fn contacts(car: &CarSituation, pose: &CarPose, fleet: &Fleet) -> [Contact; WHEELS] {
    let size = &fleet.models[pose.paintwork.model].size;
    let hubs = size.hubs();
    std::array::from_fn(|wheel| Contact {
        point: pose.chassis.transform_point3(hubs[wheel].with_z(0.0)),
        surface: car.wheels.surface[wheel],
        slip: car.wheels.slip[wheel],
        width_m: size.tyre_width_m,
        is_rear: hubs[wheel].x < 0.0,
    })
}

/// From the ground up, which is the order that they blend in.
pub fn list(scene: &Scene, picture: &Picture, has_shadow_maps: bool, mesh: &mut Mesh) {
    scene.effects.skids.list(&picture.lens, mesh);
    guides::on_road(scene, picture, mesh);
    shade::list(scene, &picture.lens, has_shadow_maps, mesh);
    scene.effects.particles.list(&picture.lens, mesh);
    lights::list(scene, picture, mesh);
    rain::list(scene, picture, mesh);
    guides::marker(scene, picture, mesh);
}

/// A thin line from `head` back along `tail`, turned to the eye and fading as it goes.
fn streak(mesh: &mut Mesh, lens: &Lens, head: Vec3, tail: Vec3, half_width_m: f32, paint: Paint) {
    let across = tail.cross(lens.eye - head).normalize_or_zero() * half_width_m;
    let corners = [(head + across, paint), (head - across, paint), (head - tail, paint.faded(0.0))];
    mesh.fan(corners.map(|(point, paint)| Vertex::new(point, Vec3::Z, paint)));
}
