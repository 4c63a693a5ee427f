//! The effects that last from frame to frame.

use glam::Vec3;

use super::debris::Debris;
use super::particles::Particles;
use super::skids::Skids;
use super::tyre_contact::contacts;
use crate::render::audience::NOTICED_M;
use crate::render::cars::Fleet;
use crate::render::field::Field;
use crate::render::frame_input::FrameInput;
use crate::render::site::Site;
use crate::sim::situation::CarId;

#[derive(Clone)]
pub struct Effects {
    pub(super) skids: Skids,
    pub(super) particles: Particles,
}

impl Effects {
    pub fn new(site: &Site) -> Self {
        Self { skids: Skids::new(site), particles: Particles::new(site) }
    }

    /// Only the cars that were placed in this frame leave anything, each for the time since it last was.
    pub fn update(
        &mut self,
        (site, fleet): (&Site, &Fleet),
        frame: &FrameInput,
        field: &Field,
        eyes: &[Vec3],
        elapsed_s: f32,
    ) {
        let is_noticed = |point: Vec3| eyes.iter().any(|eye| eye.distance(point) < NOTICED_M);
        self.particles.advance(elapsed_s);
        let wetness = frame.situation.weather.wetness as f32;
        let debris_of = |id: CarId| {
            let pose = field.poses.get(id)?;
            let size = &fleet.models[pose.paintwork.model].size;
            Some(Debris { site, car: frame.situation.cars.get(id)?, pose, size, wetness })
        };
        for event in frame.events {
            let debris = event.kind.cars().next().and_then(debris_of);
            if let Some(debris) = debris.filter(|debris| is_noticed(debris.pose.position())) {
                debris.of_event(event.kind, &mut self.particles);
            }
        }
        for &(id, since_s) in field.placed.iter().filter(|(_, since_s)| *since_s > 0.0) {
            let Some(debris) = debris_of(id) else { continue };
            let contacts = contacts(debris.car, debris.pose, debris.size);
            self.skids.lay(site, id, debris.car, &contacts, since_s);
            if is_noticed(debris.pose.position()) {
                debris.of_driving(&contacts, since_s, &mut self.particles);
            }
        }
    }
}
