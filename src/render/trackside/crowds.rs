//! Grandstands, camps and the people in them. Each is built behind a barrier that runs along x, towards +y.

use glam::{Affine3A, Vec3, vec3};

use super::plot::{Feature, SETBACK_M};
use super::stretch::Stretch;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, hex};
use crate::render::palette::{BLACK, CONCRETE, FESTIVE, STEEL, WHITE};

const SKIN: [Rgb; 4] = [hex(0xf0c8a0), hex(0xd8a070), hex(0x9c6844), hex(0x5c4030)];
const ROWS: usize = 7;
const ROW_DEPTH_M: f32 = 1.3;
const ROW_RISE_M: f32 = 0.7;
const FIRST_ROW_M: f32 = 1.5;
/// Buildings reach this far down, to meet sloping ground.
pub const FOUNDATION_M: f32 = 4.0;

impl Stretch<'_> {
    pub(super) fn person(&self, mesh: &mut Mesh, foot: Vec3, shirt: Rgb, dice: &mut Dice) {
        let detail = (dice.share() * 255.0) as u8;
        let skin = dice.pick(&SKIN);
        let height_m = dice.between(1.2, 1.45);
        let paint = |rgb| Paint { detail, ..Paint::new(Material::Crowd, rgb) };
        if !self.is_near() {
            let corners = [vec3(0.0, 0.0, -0.3), vec3(0.42, 0.2, height_m), vec3(-0.42, -0.2, height_m)];
            mesh.two_sided_face(corners.map(|corner| foot + corner), paint(shirt));
        } else if self.is_fine() {
            mesh.lathe(foot, 3, &[(0.13, -0.4), (0.26, height_m * 0.5)], paint(FESTIVE[6] * 1.3));
            mesh.lathe(
                foot,
                4,
                &[(0.24, height_m * 0.5), (0.33, height_m - 0.1), (0.0, height_m + 0.05)],
                paint(shirt),
            );
            mesh.lathe(foot + Vec3::Z * height_m, 3, &[(0.1, 0.0), (0.22, 0.22), (0.0, 0.38)], paint(skin));
        } else {
            // Two flat legs and a wedge of a body, facing the road.
            let at = |along_m: f32, share: f32| foot + vec3(along_m, 0.0, height_m * share);
            for side in [-1.0, 1.0] {
                mesh.two_sided_face(
                    [at(0.16 * side, -0.3), at(0.26 * side, 0.52), at(0.0, 0.52)],
                    paint(FESTIVE[6] * 1.3),
                );
            }
            let [left, right] = [at(-0.34, 1.0), at(0.34, 1.0)];
            let back = at(0.0, 0.98) + Vec3::Y * 0.34;
            mesh.face([at(-0.25, 0.5), at(0.25, 0.5), right, left], paint(shirt));
            mesh.face([at(0.25, 0.5), back, right], paint(shirt));
            mesh.face([at(-0.25, 0.5), left, back], paint(shirt));
            mesh.face([left, right, back], paint(shirt));
            mesh.lathe(at(0.0, 1.0) + Vec3::Y * 0.1, 3, &[(0.21, 0.02), (0.0, 0.42)], paint(skin));
        }
    }

    pub(super) fn grandstand(&self, mesh: &mut Mesh, dice: &mut Dice) {
        let [length_m, _] = Feature::Grandstand.size_m().unwrap_or_default();
        let half_m = length_m / 2.0 - 1.0;
        let trim = Paint::from(self.site.palette.trim);
        let row_at = |row: usize| (SETBACK_M + row as f32 * ROW_DEPTH_M, FIRST_ROW_M + row as f32 * ROW_RISE_M);
        let (back_m, top_m) = row_at(ROWS);
        let is_roofed = dice.chance(0.7);
        let seat_m = if self.is_fine() {
            0.95
        } else if self.is_near() {
            1.5
        } else {
            2.4
        };
        for row in 0..ROWS {
            let (front_m, floor_m) = row_at(row);
            let below_m = if row == 0 { -FOUNDATION_M } else { floor_m - ROW_RISE_M };
            let paint = if row % 2 == 1 { trim.shaded(0.85) } else { CONCRETE.into() };
            mesh.block(
                vec3(0.0, front_m.midpoint(back_m), below_m),
                [2.0 * half_m, back_m - front_m, floor_m - below_m],
                paint,
            );
            for along_m in (1..(2.0 * half_m / seat_m) as u32).map(|seat| seat as f32 * seat_m - half_m) {
                let is_aisle = (along_m.abs() - half_m / 3.0).abs() < 0.7;
                if !is_aisle && dice.chance(0.8) {
                    let foot = vec3(along_m + dice.between(-0.15, 0.15), front_m + 0.6, floor_m - 0.3);
                    self.person(mesh, foot, dice.pick(&FESTIVE), dice);
                }
            }
        }
        mesh.cuboid([-half_m, back_m, -FOUNDATION_M], [half_m, back_m + 0.3, top_m + 0.6], WHITE.into());
        let bays = 8;
        for bay in 0..=bays {
            let along_m = |bay: u32| half_m * (2.0 * bay as f32 / bays as f32 - 1.0);
            // The roof covers only the back rows, so that the crowd shows from above.
            let eaves =
                |bay| [vec3(along_m(bay), back_m + 0.6, top_m + 2.8), vec3(along_m(bay), back_m - 4.6, top_m + 3.7)];
            if is_roofed && bay < bays {
                let [back, front] = eaves(bay);
                let [next_back, next_front] = eaves(bay + 1);
                mesh.two_sided_face([back, front, next_front, next_back], [trim, WHITE.into()][bay as usize % 2]);
            }
            if bay % 2 == 0 {
                let foot = vec3(along_m(bay), back_m + 0.15, top_m);
                mesh.beam(foot, foot + Vec3::Z * 2.9, 0.2, STEEL.into());
                self.flag(mesh, foot + Vec3::Z * 2.0, dice.pick(&FESTIVE));
            }
        }
    }

    pub(super) fn flag(&self, mesh: &mut Mesh, foot: Vec3, rgb: Rgb) {
        if self.is_near() {
            let top = foot + Vec3::Z * 4.2;
            mesh.beam(foot, top, 0.09, WHITE.into());
            let folds = [vec3(0.0, 0.0, 0.0), vec3(0.7, 0.25, -0.05), vec3(1.3, -0.05, -0.2), vec3(1.9, 0.2, -0.3)];
            for pair in folds.windows(2) {
                let [near, far] = [top + pair[0], top + pair[1]];
                mesh.two_sided_face([near, far, far - Vec3::Z * 1.1, near - Vec3::Z * 1.1], rgb.into());
            }
        }
    }

    /// Level ground for a feature, whatever the terrain does.
    fn terrace(&self, mesh: &mut Mesh, feature: Feature) {
        let [length_m, depth_m] = feature.size_m().unwrap_or_default();
        let outline = |grow_m: f32, z: f32| {
            let half_m = length_m / 2.0 + grow_m;
            let back_m = SETBACK_M + depth_m + grow_m;
            [
                vec3(-half_m, SETBACK_M - 0.6, z),
                vec3(half_m, SETBACK_M - 0.6, z),
                vec3(half_m, back_m, z),
                vec3(-half_m, back_m, z),
            ]
        };
        mesh.solid(
            outline(2.5, -3.0),
            outline(0.0, -0.03),
            self.site.palette.ground[0].lerp(self.site.palette.ground[1], 0.6).into(),
        );
    }

    pub(super) fn spectators(&self, mesh: &mut Mesh, dice: &mut Dice) {
        self.terrace(mesh, Feature::Spectators);
        for _ in 0..26 {
            let foot =
                vec3(dice.between(-5.0, 5.0) + dice.between(-4.5, 4.5), SETBACK_M + 4.0 * dice.share().powi(2), 0.1);
            self.person(mesh, foot, dice.pick(&FESTIVE), dice);
        }
        for along_m in [-6.0, 5.0] {
            let foot = vec3(along_m + dice.between(-2.0, 2.0), SETBACK_M + 3.6, 0.0);
            mesh.beam(foot, foot + Vec3::Z * 2.4, 0.07, WHITE.into());
            mesh.lathe(foot, 7, &[(0.0, 2.3), (1.5, 2.25), (0.0, 2.9)], dice.pick(&FESTIVE).into());
        }
        self.flag(mesh, vec3(dice.between(-9.0, 9.0), SETBACK_M + 1.0, 0.0), dice.pick(&FESTIVE));
    }

    pub(super) fn camp(&self, mesh: &mut Mesh, dice: &mut Dice) {
        self.terrace(mesh, Feature::Camp);
        for along_m in [-9.5, -3.2, 3.2, 9.5] {
            let pitch = vec3(along_m, SETBACK_M + dice.between(6.0, 9.5), 0.0);
            let placement = Affine3A::from_translation(pitch) * Affine3A::from_rotation_z(dice.between(1.1, 2.0));
            let paint = Paint::from(dice.pick(&FESTIVE));
            mesh.placed(placement, |mesh| dice.pick(&[van, marquee, tent])(mesh, paint));
            for _ in 0..3 {
                self.person(
                    mesh,
                    vec3(along_m + dice.between(-3.0, 3.0), SETBACK_M + dice.between(0.0, 3.0), 0.1),
                    dice.pick(&FESTIVE),
                    dice,
                );
            }
        }
    }

    pub(super) fn marshal_post(&self, mesh: &mut Mesh, dice: &mut Dice) {
        let middle_m = SETBACK_M + 1.5;
        let orange = FESTIVE[5];
        mesh.block(vec3(0.0, middle_m, -FOUNDATION_M), [3.8, 2.8, FOUNDATION_M + 0.5], CONCRETE.into());
        mesh.block(vec3(-0.7, middle_m, 0.5), [2.0, 2.2, 2.2], WHITE.into());
        mesh.block(
            vec3(-0.7, middle_m, 1.6),
            [2.06, 2.26, 0.7],
            Paint { detail: 220, ..Paint::new(Material::Window, BLACK * 1.5) },
        );
        mesh.gable(vec3(-0.7, middle_m, 2.7), [2.0, 2.2, 0.6], orange.into(), WHITE.into());
        self.person(mesh, vec3(1.2, middle_m - 0.6, 0.6), orange, dice);
    }
}

fn van(mesh: &mut Mesh, paint: Paint) {
    mesh.block(vec3(0.0, 0.0, 0.3), [4.8, 2.0, 0.95], paint);
    mesh.block(vec3(-0.25, 0.0, 1.25), [4.2, 1.9, 0.6], Paint::new(Material::Glossy, BLACK * 1.4));
    mesh.block(vec3(-0.3, 0.0, 1.85), [4.2, 1.94, 0.3], WHITE.into());
    for axle_m in [-1.5, 1.5] {
        mesh.block(vec3(axle_m, 0.0, -0.1), [0.7, 2.06, 0.7], BLACK.into());
    }
}

fn marquee(mesh: &mut Mesh, paint: Paint) {
    for corner in [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y] {
        mesh.beam(corner * 2.5, corner * 2.5 + Vec3::Z * 2.2, 0.1, WHITE.into());
    }
    mesh.lathe(Vec3::ZERO, 4, &[(0.0, 2.2), (2.7, 2.0), (2.7, 2.35)], WHITE.into());
    mesh.lathe(Vec3::ZERO, 4, &[(2.7, 2.35), (0.0, 3.6)], paint);
}

fn tent(mesh: &mut Mesh, paint: Paint) {
    mesh.gable(Vec3::Z * 0.2, [2.8, 2.4, 1.5], paint, paint.shaded(0.7));
}
