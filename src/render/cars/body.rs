//! What every style of body is built from, and what it gives.

use glam::{Affine3A, Vec3, vec3};

use crate::render::mesh::{Bounds, Mesh, facing};
use crate::sim::car::CarSpec;
use crate::sim::situation::{Part, WHEELS};

/// Which way each wheel lies from the middle, forwards and to the left.
pub(super) const CORNERS: [(f32, f32); WHEELS] = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];

/// The measurements that a body is built around.
#[derive(Clone, Copy, Debug)]
pub struct Dimensions {
    pub half_length_m: f32,
    pub half_width_m: f32,
    pub height_m: f32,
    /// From the middle to each axle.
    pub axle_m: f32,
    pub tyre_radius_m: f32,
    pub tyre_width_m: f32,
    /// Where a model has its wheels.
    pub own_hubs: Option<[Vec3; WHEELS]>,
}

impl Dimensions {
    pub fn of(spec: &CarSpec) -> Self {
        let half_length_m = spec.body.length_m as f32 / 2.0;
        let half_width_m = spec.body.width_m as f32 / 2.0;
        let tyre_radius_m = (spec.tyres.radius_m as f32).min(half_length_m * 0.3);
        Self {
            half_length_m,
            half_width_m,
            // Whatever the file says, the body must have room for the wheels.
            height_m: (spec.body.height_m as f32).max(2.6 * tyre_radius_m),
            axle_m: (spec.wheelbase_m as f32 / 2.0).clamp(1.4 * tyre_radius_m, half_length_m - 1.5 * tyre_radius_m),
            tyre_radius_m,
            tyre_width_m: (spec.tyres.width_m as f32).min(half_width_m * 0.5),
            own_hubs: None,
        }
    }

    /// What stretches a body that was drawn at a length, width and height to this size.
    pub fn scale_from(&self, drawn_m: Vec3) -> Vec3 {
        vec3(2.0 * self.half_length_m, 2.0 * self.half_width_m, self.height_m) / drawn_m
    }

    /// The middle of each wheel. Its outer face is flush with the body.
    pub fn hubs(&self) -> [Vec3; WHEELS] {
        let out_m = self.half_width_m - self.tyre_width_m / 2.0 + 0.01;
        self.own_hubs.unwrap_or(CORNERS.map(|(x, y)| vec3(x * self.axle_m, y * out_m, self.tyre_radius_m)))
    }
}

/// A place for a number on each flank, given the middle of the left one.
pub(super) fn flank_plates(left: Vec3, radius_m: f32) -> [Affine3A; 2] {
    [1.0, -1.0].map(|way| plate(left.with_y(way * left.y), Vec3::NEG_X * way, Vec3::Z, radius_m))
}

pub(super) fn plate(middle: Vec3, right: Vec3, up: Vec3, radius_m: f32) -> Affine3A {
    facing(middle, right, up.normalize()) * Affine3A::from_scale(Vec3::splat(radius_m))
}

/// A body, with the places where its number goes. Each place is a disc of radius 1 facing along z.
#[derive(Clone)]
pub(super) struct Body {
    pub mesh: Mesh,
    pub plates: Vec<Affine3A>,
    /// The rear wing, which is not in `mesh`.
    pub wing: Mesh,
    pub panels: Panels,
    /// What shows only when a panel is off.
    pub innards: Mesh,
}

/// Where the panels that come off are parted from the rest.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    /// The nose is what lies ahead of the first and below the second. The tail lies behind its first.
    pub nose_m: [f32; 2],
    pub tail_m: [f32; 2],
    /// The back and front of each side, and how far out and how high it reaches from.
    pub side_m: [f32; 4],
}

impl Panels {
    pub fn regions(&self) -> [(Part, Bounds); 4] {
        const FAR_M: f32 = 20.0;
        let [back_m, front_m, out_m, top_m] = self.side_m;
        [
            (Part::Nose, [self.nose_m[0], -FAR_M], [FAR_M, FAR_M, self.nose_m[1]]),
            (Part::Tail, [-FAR_M, -FAR_M], [self.tail_m[0], FAR_M, self.tail_m[1]]),
            (Part::LeftSide, [back_m, out_m], [front_m, FAR_M, top_m]),
            (Part::RightSide, [back_m, -FAR_M], [front_m, -out_m, top_m]),
        ]
        .map(|(part, [x, y], high)| (part, Bounds { low: vec3(x, y, -FAR_M), high: high.into() }))
    }

    /// For a body that was drawn at another size.
    pub fn scaled(self, scale: Vec3) -> Self {
        let end = |[x, z]: [f32; 2]| [x * scale.x, z * scale.z];
        let [back_m, front_m, out_m, top_m] = self.side_m;
        let side_m = [back_m * scale.x, front_m * scale.x, out_m * scale.y, top_m * scale.z];
        Self { nose_m: end(self.nose_m), tail_m: end(self.tail_m), side_m }
    }
}
