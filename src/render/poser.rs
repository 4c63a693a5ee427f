//! Works out the pose of one car, or of one ghost.

use std::f32::consts::TAU;

use super::atmosphere::Atmosphere;
use super::cars::{CarPose, Fleet, Paintwork};
use super::frame_input::Ghost;
use super::site::Site;
use super::trackside::Layout;
use crate::sim::situation::{CarId, CarSituation, WHEELS};

const GHOST_OPACITY: f32 = 0.5;
/// A ghost that is further than this from the road is left out.
const GHOST_STRAY_M: f64 = 90.0;

pub struct Poser<'a> {
    pub site: &'a Site,
    pub layout: &'a Layout,
    pub fleet: &'a Fleet,
    pub air: &'a Atmosphere,
}

impl Poser<'_> {
    /// Its wheels have turned on from `spun_rad` for `elapsed_s`.
    pub fn car(&self, id: CarId, car: &CarSituation, spun_rad: [f32; WHEELS], elapsed_s: f32) -> CarPose {
        let mut pose = self.driven(id, car);
        let radius_m = self.fleet.models[pose.paintwork.model].size.tyre_radius_m;
        pose.spin_rad =
            std::array::from_fn(|wheel| (spun_rad[wheel] + car.wheels.tread_mps[wheel] / radius_m * elapsed_s) % TAU);
        if self.air.darkness > 0.0 {
            pose.instance.floodlight =
                (255.0 * (0.15 + 0.7 * self.layout.floodlight(pose.position(), car.place.section))) as u8;
        }
        pose
    }

    /// `None` where the road has moved away from its lap.
    pub fn ghost(&self, ghost: &Ghost) -> Option<CarPose> {
        let site = self.site;
        let track = site.track();
        let position = site.point(ghost.position, ghost.height_m);
        let range_m = |index: &usize| {
            site.point(track.sections[*index].centre, track.sections[*index].height_m).distance(position)
        };
        let near = track.sections_near(ghost.position, GHOST_STRAY_M).min_by(|a, b| range_m(a).total_cmp(&range_m(b)));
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

    /// With the body and paint of the car `id`.
    fn driven(&self, id: CarId, car: &CarSituation) -> CarPose {
        let prepared = &self.site.prepared;
        let entrant = &prepared.setup.entrants[id];
        let size = &self.fleet.models[entrant.car].size;
        CarPose::driven(Paintwork::of(entrant), car, prepared.model_of(id), size, self.site)
    }
}
