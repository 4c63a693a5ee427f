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
    Paint { detail: patterns.iter().map(|pattern| pattern_bits(*pattern)).sum(), ..BODY }
}

/// A face takes the accent if its detail has any of these bits.
pub(super) fn pattern_bits(pattern: LiveryPattern) -> u8 {
    let bits = LiveryPattern::ALL.into_iter().zip([1, 2, 4, 8, 16]);
    bits.filter(|(part, _)| pattern.parts().contains(part)).map(|(_, bit)| bit).sum()
}
