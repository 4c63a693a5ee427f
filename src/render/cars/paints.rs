//! What cars are made of.

use glam::Vec3;

use crate::render::mesh::{Material, Paint, hex};
use crate::sim::car::LiveryPattern;

pub(super) const CARBON: Paint = Paint::matte(0x2a2a30);
pub(super) const GLASS: Paint = Paint::new(Material::Glossy, hex(0x1c2836));
pub(super) const CHROME: Paint = Paint::new(Material::Glossy, hex(0xd8dade));
pub(super) const HEADLAMP: Paint = Paint::new(Material::Lamp, hex(0xfff4d0));
pub(super) const TAIL_LAMP: Paint = Paint::new(Material::BrakeLight, hex(0xc02020));
pub(super) const BODY: Paint = Paint::new(Material::Livery, Vec3::ONE);
pub(super) const ACCENT: Paint = Paint { detail: u8::MAX, ..BODY };

/// Body paint that turns to the accent colour in these liveries.
pub(super) fn accent_in(patterns: &[LiveryPattern]) -> Paint {
    Paint { detail: patterns.iter().map(|pattern| 1 << pattern_bit(*pattern)).sum(), ..BODY }
}

/// Which bit of a face's detail the shader tests for this livery.
pub(super) fn pattern_bit(pattern: LiveryPattern) -> u8 {
    match pattern {
        LiveryPattern::Stripe => 0,
        LiveryPattern::TwinStripes => 1,
        LiveryPattern::Nose => 2,
        LiveryPattern::Roof => 3,
        LiveryPattern::Flanks => 4,
    }
}
