//! What a car throws up: from its tyres, from a hit or a landing, and from bodywork on the ground.

use glam::{DVec2, Vec3};

use super::particles::{CLOD, DUST, FLAME, FUMES, Particles, SHARD, SMOKE, SPARK, SPRAY, Source};
use super::tyre_contact::TyreContact;
use crate::render::cars::{CarPose, Dimensions};
use crate::render::easing::ease;
use crate::render::mesh::{Rgb, from_bytes, hex};
use crate::render::palette::WHITE;
use crate::render::site::Site;
use crate::sim::car::BodyStyle;
use crate::sim::situation::{CarSituation, EventKind, Part, PartState};
use crate::sim::track::Surface;

const SMOKING_SLIP: [f32; 2] = [1.35, 2.4];
const SMOKING_DAMAGE: [f32; 2] = [0.25, 0.8];
const BURNING_DAMAGE: f64 = 0.85;
const FLAMES_PER_S: f32 = 40.0;
const FLAME_RGB: Rgb = hex(0xff8820);
/// After a long frame, no more than this much of it is filled with particles.
const LONGEST_BURST_S: f32 = 0.3;
const SPARK_RGB: Rgb = hex(0xffb848);
/// For each metre that a tread slides over loose ground, up to the last speed.
const CLODS_PER_M: f32 = 5.0;
const PUFFS_PER_M: f32 = 0.9;
const FASTEST_SLIDE_MPS: f32 = 16.0;
/// Clods leave at this share of the tread's sliding speed, and rise at the second.
const FLING_SHARES: [f32; 2] = [0.6, 0.4];
const SPARKS_PER_M: f32 = 4.0;
/// A landing that is softer than this strikes no sparks.
const SPARKING_MPS: f32 = 2.0;
const HARDEST_MPS: f32 = 16.0;

/// One car in one frame.
pub(super) struct Debris<'a> {
    pub site: &'a Site,
    pub car: &'a CarSituation,
    pub pose: &'a CarPose,
    pub size: &'a Dimensions,
    pub wetness: f32,
}

impl Debris<'_> {
    pub fn of_event(&self, event: EventKind, particles: &mut Particles) {
        match event {
            EventKind::Hit { position, closing_mps, .. } => self.of_hit(position, closing_mps as f32, particles),
            EventKind::Scrape { position, .. } => self.of_hit(position, 0.0, particles),
            EventKind::Landed { closing_mps, .. } => self.of_landing(closing_mps as f32, particles),
            EventKind::PartLost { .. } => self.of_lost_part(particles),
            _ => {}
        }
    }

    pub fn of_driving(&self, contacts: &[Option<TyreContact>], elapsed_s: f32, particles: &mut Particles) {
        let span_s = elapsed_s.min(LONGEST_BURST_S);
        let speed_mps = self.car.motion.speed_mps() as f32;
        if speed_mps > 0.5 || self.car.controls.throttle > 0.3 {
            contacts.iter().flatten().for_each(|contact| self.of_tyre(contact, span_s, particles));
        }
        if self.car.wheels.scraping {
            let source = self.source(self.lowest_corner(), span_s);
            let surface = self.car.wheels.main_surface();
            let slid_m = speed_mps.min(2.0 * FASTEST_SLIDE_MPS) * span_s;
            match surface.is_loose() {
                true => self.dig(surface, source, slid_m, particles),
                false => particles.emit(&SPARK, source, SPARK_RGB, SPARKS_PER_M * slid_m),
            }
        }
        if self.car.condition.damage > 0.0 {
            self.of_damage(span_s, particles);
        }
    }

    /// Smoke from a hurt engine, flames from a ruined one, and sparks from a bumper that drags.
    fn of_damage(&self, span_s: f32, particles: &mut Particles) {
        let condition = &self.car.condition;
        let harm =
            ease(SMOKING_DAMAGE[0], SMOKING_DAMAGE[1], condition.engine_damage.max(0.7 * condition.damage) as f32);
        let style = self.site.prepared.setup.cars[self.pose.paintwork.model].body.style;
        let along = if matches!(style, BodyStyle::OpenWheel | BodyStyle::Kart) { -0.5 } else { 0.6 };
        let engine = Vec3::new(along * self.size.half_length_m, 0.0, 0.55 * self.size.height_m);
        let source = self.source(self.pose.body.transform_point3(engine), span_s);
        let puffs = harm.sqrt() * (22.0 + 0.3 * source.velocity.length()) * span_s;
        particles.emit(&FUMES, source, Vec3::splat(0.85 - 0.55 * harm), puffs);
        if condition.engine_damage > BURNING_DAMAGE {
            particles.emit(&FLAME, source, FLAME_RGB, FLAMES_PER_S * span_s);
        }
        for (part, end) in [(Part::Nose, 1.0), (Part::Tail, -1.0)] {
            let is_dragging = condition.part(part) == PartState::Hanging && self.pose.swing_rad.sin() > 0.3;
            if is_dragging && !self.car.wheels.is_on_loose() && self.car.wheels.down() > 0 {
                let corner =
                    Vec3::new(end * self.size.half_length_m, -self.pose.weaker_side() * self.size.half_width_m, -0.1);
                let source = self.source(self.pose.footprint.transform_point3(corner), span_s);
                particles.emit(&SPARK, source, SPARK_RGB, source.velocity.length() * span_s);
            }
        }
    }

    /// Shards of paint and glass.
    fn of_lost_part(&self, particles: &mut Particles) {
        let source = self.source(self.pose.body.transform_point3(Vec3::Z * 0.5 * self.size.height_m), 0.0);
        let livery = self.pose.paintwork.livery;
        for rgb in [livery.body_rgb, livery.accent_rgb] {
            particles.emit(&SHARD, source, from_bytes(rgb), 12.0);
        }
    }

    fn of_tyre(&self, contact: &TyreContact, span_s: f32, particles: &mut Particles) {
        let source = self.source(contact.point, span_s);
        let trailing = if contact.is_rear { ease(2.0, 32.0, source.velocity.length()) } else { 0.0 };
        if contact.surface.is_loose() {
            let sliding = contact.sliding.clamp_length_max(FASTEST_SLIDE_MPS);
            let fling = sliding * FLING_SHARES[0] + Vec3::Z * sliding.length() * FLING_SHARES[1];
            let ground = self.site.palette.surface(contact.surface);
            let puffs = 14.0 * trailing * span_s * self.dustiness(contact.surface);
            particles.emit(&DUST, source, ground.powf(0.6), puffs);
            particles.emit(&CLOD, source, ground * 0.8, 10.0 * trailing * span_s);
            self.dig(contact.surface, Source { fling, ..source }, sliding.length() * span_s, particles);
        } else {
            let smoking = ease(SMOKING_SLIP[0], SMOKING_SLIP[1], contact.slip);
            particles.emit(&SMOKE, source, WHITE, 30.0 * smoking * (1.0 - self.wetness) * span_s);
            particles.emit(&SPRAY, source, hex(0xf0f4f8), 34.0 * trailing * self.wetness * span_s);
        }
    }

    /// What sliding this far over loose ground throws up.
    fn dig(&self, surface: Surface, source: Source, slid_m: f32, particles: &mut Particles) {
        let ground = self.site.palette.surface(surface);
        particles.emit(&DUST, source, ground.powf(0.6), PUFFS_PER_M * slid_m * self.dustiness(surface));
        particles.emit(&CLOD, source, ground * 0.72, CLODS_PER_M * slid_m);
    }

    fn of_hit(&self, position: DVec2, closing_mps: f32, particles: &mut Particles) {
        let force = closing_mps.min(HARDEST_MPS);
        let height_m = self.pose.road_point().z + self.pose.clearance_m(self.size) + 0.1;
        let source = self.source(self.site.point(position, 0.0).with_z(height_m), 0.0);
        particles.emit(&SPARK, source, SPARK_RGB, 4.0 + 3.0 * force);
        particles.emit(&CLOD, source, hex(0x38383c), force);
        particles.emit(&SMOKE, source, WHITE * 0.8, force / 4.0);
    }

    /// A burst from under each corner.
    fn of_landing(&self, closing_mps: f32, particles: &mut Particles) {
        let force = closing_mps.min(HARDEST_MPS);
        for (hub, surface) in self.size.hubs().into_iter().zip(self.car.wheels.surface) {
            let point = self.pose.footprint.transform_point3(hub.with_z(0.0));
            let fling = (point - self.pose.road_point()).normalize_or_zero() * force;
            let source = Source { fling, ..self.source(point, 0.0) };
            if surface.is_loose() {
                self.dig(surface, source, 0.6 * force, particles);
            } else {
                particles.emit(&SMOKE, source, WHITE, 0.3 * force * (1.0 - self.wetness));
                particles.emit(&SPARK, source, SPARK_RGB, 4.0 * (force - SPARKING_MPS));
            }
        }
    }

    /// Of the floor and the roof, brought to the road.
    fn lowest_corner(&self) -> Vec3 {
        let to_road = self.pose.footprint.inverse() * self.pose.body;
        let corners = self.size.hubs().into_iter().flat_map(|hub| [0.0, self.size.height_m].map(|z| hub.with_z(z)));
        let lowest = corners.map(|corner| to_road.transform_point3(corner)).min_by(|a, b| a.z.total_cmp(&b.z));
        self.pose.footprint.transform_point3(lowest.unwrap_or_default() * Vec3::new(1.0, 0.6, 0.0))
    }

    fn dustiness(&self, surface: Surface) -> f32 {
        (1.0 - 0.8 * self.wetness) * if surface == Surface::Grass { 0.3 } else { 1.0 }
    }

    /// A little above `point`, so that the ground doesn't hide what is born there.
    fn source(&self, point: Vec3, span_s: f32) -> Source {
        let velocity = self.car.motion.velocity.as_vec2();
        let up = self.pose.footprint.z_axis;
        let along_road = velocity.extend(-velocity.dot(up.truncate()) / up.z);
        Source { point: point + Vec3::Z * 0.2, velocity: along_road, fling: Vec3::ZERO, span_s }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::cars::Paintwork;
    use crate::render::effects::tyre_contact::contacts;
    use crate::render::samples;
    use crate::store::Quality;

    /// How many particles a car on dirt throws in 3 s.
    fn thrown(change: impl Fn(&mut CarSituation)) -> usize {
        let site = &Site::new(samples::hillside(), Quality::High);
        let size = &Dimensions::of(site.prepared.spec_of(0));
        let paintwork = Paintwork { model: 0, livery: site.prepared.setup.entrants[0].livery, number: 1 };
        let pose = &CarPose::parked(paintwork, Vec3::ZERO, Vec3::X, Vec3::Z);
        let mut car = CarSituation::default();
        car.motion.forward = DVec2::X;
        car.motion.velocity = DVec2::X * 20.0;
        car.wheels.tread_mps.fill(20.0);
        car.wheels.load_n.fill(3000.0);
        car.wheels.surface.fill(Surface::Dirt);
        change(&mut car);
        let mut particles = Particles::new(site);
        let debris = Debris { site, car: &car, pose, size, wetness: 0.0 };
        (0..30).for_each(|_| debris.of_driving(&contacts(&car, pose, size), 0.1, &mut particles));
        particles.count()
    }

    #[test]
    fn dirt_flies_in_proportion_to_the_slide_and_never_from_a_wheel_in_the_air() {
        let [straight, slight, wide] = [0.0, 4.0, 8.0].map(|mps| thrown(|car| car.motion.velocity.y = mps) as f32);
        assert!((1.7..2.3).contains(&((wide - straight) / (slight - straight))), "{straight}, {slight} and {wide}");
        assert_eq!(thrown(|car| car.wheels.load_n.fill(0.0)), 0);
        let on_its_roof = |car: &mut CarSituation| {
            car.wheels.load_n.fill(0.0);
            car.wheels.scraping = true;
        };
        assert!(thrown(on_its_roof) > 0);
    }
}
