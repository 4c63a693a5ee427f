//! What one car's tyres make of each surface, worked out before the race.

use wide::f32x4;

use super::lanes::axles;
use super::rubber::tread_grip;
use super::tyre::{Curve, Curves};
use crate::sim::car::{Compound, TyreSpec};
use crate::sim::situation::WHEELS;
use crate::sim::track::Surface;

/// For each wheel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Traction {
    pub curves: Curves,
    pub rolling_drag: f32x4,
    road_tyre_grip: f32x4,
    rally_tyre_grip: f32x4,
}

impl Traction {
    /// Of the tyres' grip on asphalt.
    #[inline]
    pub fn grip_share(&self, compound: Compound) -> f32x4 {
        match compound {
            Compound::Soft | Compound::Hard | Compound::Wet => self.road_tyre_grip,
            Compound::Rally => self.rally_tyre_grip,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tractions([(Surface, Traction); Surface::ALL.len()]);

impl Tractions {
    pub fn new(tyres: &TyreSpec, paved: &Curve, loose: &Curve) -> Self {
        Self(Surface::ALL.map(|surface| {
            let curve = if surface.is_loose() { loose } else { paved };
            let grip = |compound| axles(1.0, curve.rear_share) * grip_on(surface, tyres, compound) as f32;
            let traction = Traction {
                curves: Curves::all(curve),
                rolling_drag: f32x4::splat(surface.rolling_drag() as f32),
                road_tyre_grip: grip(Compound::Soft),
                rally_tyre_grip: grip(Compound::Rally),
            };
            (surface, traction)
        }))
    }

    /// With all four wheels on one surface.
    #[inline]
    pub fn on(&self, surface: Surface) -> &Traction {
        self.0.iter().find(|(listed, _)| *listed == surface).map(|(_, traction)| traction).expect("all are listed")
    }

    pub fn mixed(&self, surfaces: [Surface; WHEELS]) -> Traction {
        let mut mixed = *self.on(surfaces[0]);
        for (wheel, surface) in surfaces.into_iter().enumerate().filter(|(_, surface)| *surface != surfaces[0]) {
            let own = self.on(surface);
            let mask = f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_eq(f32x4::splat(wheel as f32));
            mixed = Traction {
                curves: mixed.curves.mixed_with(&own.curves, mask),
                rolling_drag: mask.select(own.rolling_drag, mixed.rolling_drag),
                road_tyre_grip: mask.select(own.road_tyre_grip, mixed.road_tyre_grip),
                rally_tyre_grip: mask.select(own.rally_tyre_grip, mixed.rally_tyre_grip),
            };
        }
        mixed
    }
}

/// What a surface's grip is worth to a car's tyres, of one compound.
#[inline]
pub(super) fn grip_on(surface: Surface, tyres: &TyreSpec, compound: Compound) -> f64 {
    let share = if surface.is_loose() { tyres.loose_grip_share } else { 1.0 };
    surface.grip() * share * tread_grip(compound, surface)
}
