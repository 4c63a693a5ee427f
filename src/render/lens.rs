//! A point of view: what it projects where, and what it can't see.

use glam::camera::rh::{proj::opengl, view};
use glam::{Mat4, Vec2, Vec3, Vec4};
use wide::f32x8;

use super::mesh::Bounds;

/// Nothing further away than this is drawn.
pub const FAR_M: f32 = 9000.0;

/// Where a camera stands and looks.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub eye: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
    /// From the bottom of the picture to the top.
    pub field_deg: f32,
    pub near_m: f32,
}

impl Shot {
    pub fn looking_at(eye: Vec3, target: Vec3, field_deg: f32, near_m: f32) -> Self {
        Self { eye, forward: (target - eye).normalize_or(Vec3::X), up: Vec3::Z, field_deg, near_m }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    pub eye: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// Takes positions relative to the eye, which keeps them precise far from the origin.
    pub to_clip: Mat4,
    /// How many pixels a metre covers, a metre away.
    pub focal_px: f32,
    pub near_m: f32,
    pub is_mirrored: bool,
    sides: Sides,
}

/// The six planes that bound a view, with one in each lane so that a shape is held against them all at once.
/// The two spare lanes repeat others.
#[derive(Clone, Copy, Debug, Default)]
struct Sides {
    normals: [f32x8; 3],
    offsets_m: f32x8,
}

impl Sides {
    fn of(to_clip: Mat4) -> Self {
        let planes: [Vec4; 8] = std::array::from_fn(|lane| {
            let plane = to_clip.row(3) + to_clip.row(lane / 2 % 3) * [1.0, -1.0][lane % 2];
            plane / plane.truncate().length().max(f32::MIN_POSITIVE)
        });
        let lanes = |part: usize| f32x8::from_array(planes.map(|plane| plane[part]));
        Self { normals: [0, 1, 2].map(lanes), offsets_m: lanes(3) }
    }

    /// Whether `point` is outside no plane by as much as that plane's `reaches_m`.
    #[inline]
    fn hold(&self, point: Vec3, reaches_m: f32x8) -> bool {
        let [x, y, z] = self.normals;
        (x * point.x + y * point.y + z * point.z + self.offsets_m).simd_gt(-reaches_m).all()
    }

    /// How far a box reaches from its middle towards each plane.
    #[inline]
    fn reaches_m(&self, half: Vec3) -> f32x8 {
        let [x, y, z] = self.normals;
        x.abs() * half.x + y.abs() * half.y + z.abs() * half.z
    }
}

impl Lens {
    pub fn new(shot: Shot, size_px: Vec2) -> Self {
        let field_rad = shot.field_deg.to_radians();
        let size_px = size_px.max(Vec2::ONE);
        let projection = opengl::perspective(field_rad, size_px.x / size_px.y, shot.near_m, FAR_M);
        let focal_px = size_px.y / 2.0 / (field_rad / 2.0).tan();
        Self { focal_px, near_m: shot.near_m, ..Self::with(shot.eye, shot.forward, shot.up, projection) }
    }

    /// Swaps left and right.
    pub fn mirrored(self) -> Self {
        Self { to_clip: Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0)) * self.to_clip, is_mirrored: true, ..self }
    }

    /// Sees a square column around `centre` as the sun does. It moves in whole texels, so that shadows don't crawl.
    pub fn of_sun(centre: Vec3, to_sun: Vec3, radius_m: f32, depth_m: f32, texels: f32) -> Self {
        let projection = opengl::orthographic(-radius_m, radius_m, -radius_m, radius_m, -depth_m, depth_m);
        let lens = Self::with(centre, -to_sun, Vec3::Z, projection);
        let excess = |axis: Vec3| axis * centre.dot(axis).rem_euclid(2.0 * radius_m / texels);
        Self { eye: centre - excess(lens.right) - excess(lens.up), ..lens }
    }

    fn with(eye: Vec3, forward: Vec3, up: Vec3, projection: Mat4) -> Self {
        let to_clip = projection * view::look_to_mat4(Vec3::ZERO, forward, up);
        let right = forward.cross(up).normalize_or(Vec3::X);
        Self { eye, forward, right, up: right.cross(forward), to_clip, sides: Sides::of(to_clip), ..Self::default() }
    }

    #[inline]
    pub fn sees(&self, centre: Vec3, radius_m: f32) -> bool {
        self.sides.hold(centre - self.eye, f32x8::splat(radius_m))
    }

    /// How far away the nearest part of something is, if any of it is in view.
    pub fn range_m(&self, bounds: Bounds) -> Option<f32> {
        let half = (bounds.high - bounds.low) / 2.0;
        let is_seen = self.sides.hold(bounds.centre() - self.eye, self.sides.reaches_m(half));
        is_seen.then(|| bounds.range_m(self.eye))
    }

    /// How many pixels a metre covers at a point.
    pub fn scale_px(&self, point: Vec3) -> f32 {
        self.focal_px / point.distance(self.eye).max(0.1)
    }

    /// From (0, 0) at the picture's top left to (1, 1), or `None` behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.to_clip * (point - self.eye).extend(1.0);
        (clip.w > 0.0).then(|| Vec2::new(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }
}
