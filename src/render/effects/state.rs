//! The effects that last from frame to frame.

use glam::Vec3;

use super::particles::Particles;
use super::skids::Skids;
use super::tyre_contact::contacts;
use crate::render::cars::{CarPose, Fleet};
use crate::render::frame_input::FrameInput;
use crate::render::site::Site;

#[derive(Clone)]
pub struct Effects {
    pub(super) skids: Skids,
    pub(super) particles: Particles,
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
            self.particles.react_to(site, frame.situation, event, is_noticed);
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
