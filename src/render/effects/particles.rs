//! How tyre smoke, dust, spray, clods and sparks move and look.

use std::collections::VecDeque;

use glam::{FloatExt, Vec2, Vec3};

use super::shapes::streak;
use crate::render::dice::Dice;
use crate::render::easing::{ease, settling};
use crate::render::lens::Lens;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, Vertex};
use crate::render::site::Site;
use crate::store::Quality;

/// How one kind of particle behaves.
pub(super) struct Kind {
    life_s: f32,
    /// At birth and at death.
    radius_m: [f32; 2],
    opacity: f32,
    /// Positive upwards.
    lift_mps2: f32,
    /// How soon the air stops it.
    drag_lag_s: f32,
    /// The share of the car's velocity that it starts with, and the most that chance adds.
    carried: f32,
    scatter_mps: f32,
    material: Material,
}

pub(super) const SMOKE: Kind = Kind {
    life_s: 1.5,
    radius_m: [0.35, 1.9],
    opacity: 0.4,
    lift_mps2: 1.8,
    drag_lag_s: 0.4,
    carried: 0.3,
    scatter_mps: 1.3,
    material: Material::Matte,
};
pub(super) const DUST: Kind = Kind { life_s: 1.7, radius_m: [0.45, 2.5], opacity: 0.38, ..SMOKE };
pub(super) const SPRAY: Kind =
    Kind { life_s: 0.65, radius_m: [0.35, 1.7], opacity: 0.24, carried: 0.6, lift_mps2: 2.5, ..SMOKE };
pub(super) const CLOD: Kind = Kind {
    life_s: 0.7,
    radius_m: [0.09, 0.06],
    opacity: 3.0,
    lift_mps2: -9.8,
    drag_lag_s: 2.0,
    carried: 0.45,
    scatter_mps: 3.2,
    material: Material::Matte,
};
pub(super) const SPARK: Kind =
    Kind { life_s: 0.55, radius_m: [0.06, 0.03], carried: 0.7, scatter_mps: 6.0, material: Material::Glow, ..CLOD };
pub(super) const SHARD: Kind = Kind { life_s: 1.1, radius_m: [0.14, 0.1], carried: 0.8, scatter_mps: 4.5, ..CLOD };
pub(super) const FUMES: Kind = Kind {
    life_s: 2.2,
    radius_m: [0.15, 1.4],
    opacity: 0.42,
    lift_mps2: 7.0,
    carried: 0.75,
    scatter_mps: 0.8,
    ..SMOKE
};
pub(super) const FLAME: Kind = Kind {
    life_s: 0.4,
    radius_m: [0.45, 0.15],
    opacity: 1.6,
    lift_mps2: 14.0,
    carried: 1.0,
    material: Material::Unlit,
    ..FUMES
};

/// Where particles are born.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub point: Vec3,
    /// Of the point.
    pub velocity: Vec3,
    /// The most with which they are thrown from it.
    pub fling: Vec3,
    pub span_s: f32,
}

#[derive(Clone, Copy)]
struct Particle {
    kind: &'static Kind,
    position: Vec3,
    velocity: Vec3,
    rgb: Rgb,
    /// From 0 to 1.
    age: f32,
    size: f32,
}

#[derive(Clone)]
pub struct Particles {
    alive: VecDeque<Particle>,
    capacity: usize,
    /// Multiplies every rate.
    rate_scale: f32,
    /// How many times the square of the focal length all particles together may cover, in pixels.
    coverage: f32,
    dice: Dice,
}

impl Particles {
    pub fn new(site: &Site) -> Self {
        let (capacity, rate_scale, coverage) =
            if site.quality == Quality::High { (3000, 1.0, 5.0) } else { (600, 0.5, 0.8) };
        Self { alive: VecDeque::new(), capacity, rate_scale, coverage, dice: Dice::new(&[]) }
    }

    #[cfg(test)]
    pub(super) fn count(&self) -> usize {
        self.alive.len()
    }

    pub fn advance(&mut self, elapsed_s: f32) {
        self.alive.retain_mut(|particle| {
            particle.advance(elapsed_s);
            particle.age < 1.0
        });
    }

    /// Spreads their births over the last `span_s`, so that a slow frame leaves a trail and not a clump.
    pub(super) fn emit(&mut self, kind: &'static Kind, source: Source, rgb: Rgb, count: f32) {
        let Source { point, velocity, fling, span_s } = source;
        if count <= 0.0 {
            return;
        }
        for _ in 0..(count * self.rate_scale + self.dice.share()) as usize {
            let ago_s = self.dice.share() * span_s;
            let scatter = self.dice.jitter();
            let mut particle = Particle {
                kind,
                position: point - velocity * ago_s,
                velocity: velocity * kind.carried
                    + fling * self.dice.between(0.4, 1.0)
                    + scatter.with_z(scatter.z.abs()) * kind.scatter_mps,
                rgb: rgb * self.dice.between(0.92, 1.04),
                age: 0.0,
                size: self.dice.between(0.7, 1.3),
            };
            particle.advance(ago_s);
            if self.alive.len() == self.capacity {
                self.alive.pop_front();
            }
            self.alive.push_back(particle);
        }
    }

    /// The newest come first, and the oldest are left out once enough of the picture is covered.
    pub fn list(&self, lens: &Lens, mesh: &mut Mesh) {
        let mut room = self.coverage;
        for particle in self.alive.iter().rev() {
            let kind = particle.kind;
            let range_m = particle.position.distance(lens.eye);
            let radius_m = kind.radius_m[0].lerp(kind.radius_m[1], particle.age.sqrt()) * particle.size;
            let covers = (radius_m / range_m).powi(2) * 3.0;
            if covers > room || !lens.sees(particle.position, radius_m) {
                continue;
            }
            // A puff that reaches the camera would blind the driver.
            let opacity = (kind.opacity * (1.0 - particle.age).powf(1.5)).min(1.0) * ease(2.0, 6.0, range_m / radius_m);
            if opacity < 0.02 {
                continue;
            }
            room -= covers;
            let paint = Paint::new(kind.material, particle.rgb).faded(opacity);
            let axis = Vec2::from_angle(particle.size * 40.0) * radius_m;
            let [right, up] = [axis, axis.perp()].map(|axis| lens.right * axis.x + lens.up * axis.y);
            if kind.material == Material::Glow {
                streak(mesh, lens, particle.position, particle.velocity * 0.035, radius_m, paint);
            } else if kind.lift_mps2 < 0.0 {
                mesh.fan(
                    [right, up, -right - up].map(|corner| Vertex::new(particle.position + corner, Vec3::Z, paint)),
                );
            } else {
                // It is moved towards the eye by its radius, so that the ground doesn't cut it off.
                let centre = particle.position + (lens.eye - particle.position) * (radius_m * 0.7 / range_m);
                mesh.soft_spot(centre, [right, up], paint);
            }
        }
    }
}

impl Particle {
    fn advance(&mut self, elapsed_s: f32) {
        let kind = self.kind;
        let slowing = settling(elapsed_s, self.kind.drag_lag_s);
        let drift = Vec3::Z * kind.lift_mps2 * kind.drag_lag_s;
        self.position += drift * elapsed_s + (self.velocity - drift) * kind.drag_lag_s * slowing;
        self.velocity = self.velocity.lerp(drift, slowing);
        self.age += elapsed_s / kind.life_s;
    }
}
