//! A damaged car: a hull that the shader crumples, and the pieces that bend, hang and come off it.
//!
//! The pieces are cut out of the whole body, which is still what an unharmed car is drawn with.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::body::{Body, Dimensions};
use super::pose::CarPose;
use crate::render::detail::Detail;
use crate::render::gpu::{MeshId, MeshStore};
use crate::render::mesh::{Bounds, Mesh, Paint};
use crate::sim::situation::{Part, PartState};

const UNDERSIDE: Paint = Paint::matte(0x222226);
/// The longest edge of a facet, as a share of the car's half-length.
const FACET_SHARE: f32 = 0.17;
/// A piece that is bent has turned this share of the way to hanging.
const BENT_SHARE: f32 = 0.24;
/// A hanging piece swings by this share of its turn, either way.
const SWING_SHARE: f32 = 0.3;

/// How far a hanging piece has turned about its hinge.
#[derive(Clone, Copy, Debug)]
struct Hang {
    /// Its free end, away from the body and towards the road.
    out_rad: f32,
    down_rad: f32,
    /// About its own length.
    twist_rad: f32,
}

const WING: Hang = Hang { out_rad: 0.42, down_rad: 0.5, twist_rad: 0.5 };
const BUMPER: Hang = Hang { out_rad: 0.36, down_rad: 0.13, twist_rad: 0.45 };
const DOOR: Hang = Hang { out_rad: 0.72, down_rad: 0.12, twist_rad: 0.25 };

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub part: Part,
    pub mesh: MeshId,
    pub bounds: Bounds,
    hang: Hang,
    /// A wing and the bumper under it hang from opposite ends.
    hand: f32,
}

#[derive(Clone, Debug)]
pub struct Wreck {
    pub hull: MeshId,
    pub pieces: Vec<Piece>,
}

impl Wreck {
    pub(super) fn new(body: &Body, size: &Dimensions, detail: Detail, store: &mut impl MeshStore) -> Self {
        let mut hull = body.mesh.clone();
        let panels = body.panels.regions().map(|(part, region)| {
            let hang = if matches!(part, Part::Nose | Part::Tail) { BUMPER } else { DOOR };
            (part, hull.cut_out(region), hang, -1.0)
        });
        let mut finish = |mut mesh: Mesh, is_lined: &dyn Fn(Vec3) -> bool| {
            if detail == Detail::Near {
                mesh = mesh.faceted(FACET_SHARE * size.half_length_m);
            }
            mesh.line(UNDERSIDE, is_lined);
            store.add(&mesh)
        };
        let cut = panels.into_iter().chain([(Part::Tail, body.wing.clone(), WING, 1.0)]);
        let pieces = cut.filter(|(_, mesh, ..)| !mesh.indices.is_empty()).map(|(part, mesh, hang, hand)| Piece {
            part,
            bounds: mesh.bounds(),
            mesh: finish(mesh, &|_| true),
            hang,
            hand,
        });
        let pieces = pieces.collect();
        hull.append(&body.innards);
        // With a bumper gone, one looks into the shell.
        let hull = finish(hull, &|at| detail == Detail::Near && at.x.abs() > size.axle_m);
        Self { hull, pieces }
    }
}

impl Piece {
    /// Where it is on its car, in the car's own space, unless it has gone.
    pub fn placement(&self, car: &CarPose, size: &Dimensions) -> Option<Affine3A> {
        let turned = match car.condition.part(self.part) {
            PartState::Whole => return Some(Affine3A::IDENTITY),
            PartState::Bent => [BENT_SHARE; 2],
            PartState::Hanging => {
                let phase_rad = car.swing_rad + 2.0 * self.hand + self.bounds.low.y;
                [1.0 + SWING_SHARE * phase_rad.sin(), 1.0 + 0.5 * SWING_SHARE * (1.7 * phase_rad).sin()]
            }
            PartState::Gone => return None,
        };
        Some(self.turned(car, size, turned))
    }

    /// Where it is as it comes off.
    pub fn last_placement(&self, car: &CarPose, size: &Dimensions) -> Affine3A {
        self.turned(car, size, [BENT_SHARE; 2])
    }

    pub fn outward(&self) -> Vec3 {
        match self.part {
            Part::Nose => Vec3::X,
            Part::Tail => Vec3::NEG_X,
            Part::LeftSide => Vec3::Y,
            Part::RightSide => Vec3::NEG_Y,
        }
    }

    fn turned(&self, car: &CarPose, size: &Dimensions, [out_share, down_share]: [f32; 2]) -> Affine3A {
        let outward = self.outward();
        // From the hinge to the free end.
        let along = if outward.x == 0.0 { Vec3::NEG_X } else { Vec3::Y * self.hand * car.weaker_side() };
        let half = (self.bounds.high - self.bounds.low) / 2.0;
        let hinge = car.crushed(self.bounds.centre() + half * (vec3(0.0, 0.0, 0.6) - along * 0.9), size);
        // The air holds a front bumper against the car.
        let out_share = if self.part == Part::Nose { 0.4 * out_share } else { out_share };
        let turn = Quat::from_axis_angle(along.cross(outward), self.hang.out_rad * out_share)
            * Quat::from_axis_angle(Vec3::Z.cross(along), self.hang.down_rad * down_share)
            * Quat::from_axis_angle(Vec3::Z.cross(outward), self.hang.twist_rad * down_share);
        Affine3A::from_rotation_translation(turn, hinge) * Affine3A::from_translation(-hinge)
    }
}
