//! What is bolted to a closed body and gives each style its character: lamps, wings, scoops and flaps.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};

use super::body::Panels;
use super::paints::{ACCENT, BODY, CARBON, CHROME, GLASS, HEADLAMP, TAIL_LAMP};
use super::shell::Shell;
use crate::render::detail::Detail;
use crate::render::mesh::{Material, Mesh, Paint};
use crate::sim::car::BodyStyle;

/// Returns the rear wing, which is kept apart.
pub fn fit(mesh: &mut Mesh, shell: &Shell, has_wing: Option<bool>) -> Mesh {
    let mut wing = Mesh::default();
    mesh.both_sides(|half| {
        lamps(half, shell);
        if has_wing.unwrap_or(!matches!(shell.style, BodyStyle::Classic | BodyStyle::Fastback)) {
            wing.both_sides(|wing| rear_wing(wing, half, shell));
        }
        if shell.detail == Detail::Near {
            bumpers(half, shell);
            trim(half, shell);
        }
    });
    if shell.style == BodyStyle::Classic {
        cockpit(mesh, shell);
    }
    wing
}

/// The left half of the steel behind each bumper.
pub(super) fn crash_beams(mesh: &mut Mesh, shell: &Shell, panels: &Panels) {
    const BEAM: Paint = Paint::matte(0x8c9098);
    for (place, [root_m, top_m]) in [(0.965, panels.nose_m), (0.035, panels.tail_m)] {
        let tip = vec3(shell.x(place), shell.half_width_m(place) * 0.72, top_m.midpoint(shell.floor_m()));
        mesh.cuboid([tip.x - 0.04, 0.0, tip.z - 0.045], [tip.x + 0.04, tip.y, tip.z + 0.045], BEAM);
        mesh.beam(tip.with_y(tip.y * 0.6), vec3(root_m * 0.9, tip.y * 0.6, tip.z), 0.1, BEAM.shaded(0.6));
    }
}

/// A short drum that points forward.
fn drum(mesh: &mut Mesh, face: Vec3, radius_m: f32, length_m: f32, rim: Paint, glass: Paint) {
    mesh.placed(Affine3A::from_translation(face) * Affine3A::from_rotation_y(FRAC_PI_2), |mesh| {
        mesh.lathe(Vec3::ZERO, 8, &[(radius_m * 0.8, -length_m), (radius_m, 0.0)], rim);
        mesh.lathe(Vec3::ZERO, 8, &[(radius_m, 0.0), (0.0, radius_m * 0.4)], glass);
    });
}

fn lamps(mesh: &mut Mesh, shell: &Shell) {
    let tail = shell.rib(0.0)[3];
    let nose = shell.rib(1.0)[3];
    let (inner, depth_m) = match shell.style {
        BodyStyle::Fastback => (0.0, 0.1),
        BodyStyle::Coupe => (0.35, 0.16),
        _ => (0.5, 0.16),
    };
    mesh.cuboid(
        [tail.x - 0.04, tail.y * inner, tail.z - depth_m],
        [tail.x + 0.02, tail.y * 0.98, tail.z - 0.04],
        TAIL_LAMP,
    );
    // A dark panel makes the lamps show on red paint.
    mesh.cuboid([tail.x - 0.015, 0.0, tail.z - 0.21], [tail.x + 0.02, tail.y * 1.06, tail.z], CARBON);
    match shell.style {
        BodyStyle::Hatchback | BodyStyle::Rally => {
            mesh.cuboid(
                [nose.x - 0.12, nose.y * 0.52, nose.z - 0.12],
                [nose.x + 0.015, nose.y * 1.05, nose.z + 0.02],
                HEADLAMP,
            );
        }
        BodyStyle::Classic => {
            let wing = shell.rib(0.94)[4];
            drum(mesh, vec3(shell.x(0.965), wing.y * 1.05, wing.z - 0.06), 0.11, 0.35, BODY, HEADLAMP);
        }
        _ => {}
    }
}

fn bumpers(mesh: &mut Mesh, shell: &Shell) {
    let floor_m = shell.floor_m();
    let nose = shell.rib(1.0);
    let tail = shell.rib(0.0);
    let front_m = nose[0].x;
    let back_m = tail[0].x;
    let has_grille_and_exhaust = shell.style != BodyStyle::Fastback;
    if has_grille_and_exhaust {
        mesh.cuboid([front_m - 0.05, 0.0, floor_m + 0.05], [front_m + 0.01, nose[1].y * 0.6, nose[2].z], CARBON);
    }
    if shell.style == BodyStyle::Classic {
        return mesh.beam(vec3(back_m - 0.05, 0.0, tail[1].z), tail[1] - Vec3::X * 0.05, 0.06, CHROME);
    }
    mesh.cuboid([back_m - 0.03, 0.0, floor_m], [back_m + 0.2, tail[1].y * 0.92, tail[1].z + 0.08], CARBON);
    if has_grille_and_exhaust {
        mesh.cuboid(
            [back_m - 0.08, tail[1].y * 0.3, tail[1].z - 0.04],
            [back_m, tail[1].y * 0.45, tail[1].z + 0.04],
            CHROME,
        );
    }
    let splitter = [
        vec3(front_m + 0.07, 0.0, 0.0),
        nose[0] + vec3(0.07, 0.08, 0.0),
        shell.rib(0.94)[1] + Vec3::Y * 0.04,
        vec3(shell.x(0.94), 0.0, 0.0),
    ];
    mesh.solid(splitter.map(|at| at.with_z(floor_m - 0.02)), splitter.map(|at| at.with_z(floor_m + 0.025)), CARBON);
}

fn trim(mesh: &mut Mesh, shell: &Shell) {
    let size = shell.size;
    if shell.style != BodyStyle::Classic && shell.style != BodyStyle::Stock {
        let place = shell.lines.cabin[3] - if shell.style == BodyStyle::Fastback { 0.15 } else { 0.09 };
        mesh.block(
            vec3(shell.x(place), shell.half_width_m(place), shell.deck_m(place) + 0.06),
            [0.1, 0.2, 0.1],
            ACCENT,
        );
    }
    let vent = |mesh: &mut Mesh, [from, to]: [f32; 2]| {
        let [back, front] = [from, to].map(|place| shell.rib(place));
        let lift = Vec3::Z * 0.012;
        mesh.face([back[5], back[6], front[6], front[5]].map(|corner| corner + lift), CARBON);
    };
    match shell.style {
        BodyStyle::Coupe => vent(mesh, [0.79, 0.86]),
        BodyStyle::Rally => {
            vent(mesh, [0.78, 0.86]);
            for out in [0.13, 0.4] {
                drum(
                    mesh,
                    vec3(size.half_length_m + 0.08, size.half_width_m * out, shell.deck_m(1.0) + 0.02),
                    0.11,
                    0.2,
                    CARBON,
                    HEADLAMP,
                );
            }
            let front_m = shell.x(shell.lines.cabin[2]);
            mesh.cuboid([front_m - 0.22, 0.0, size.height_m - 0.05], [front_m, 0.17, size.height_m + 0.06], ACCENT);
            for axle_m in [-size.axle_m, size.axle_m] {
                let behind_m = axle_m - size.tyre_radius_m - 0.13;
                mesh.cuboid(
                    [behind_m - 0.02, size.half_width_m - 0.3, 0.08],
                    [behind_m, size.half_width_m + 0.04, 0.4],
                    ACCENT,
                );
            }
        }
        BodyStyle::Classic => {
            let at = |place| vec3(shell.x(place), size.half_width_m * 0.97, shell.floor_m() + 0.05);
            mesh.beam(at(0.33), at(0.66), 0.08, CHROME);
        }
        _ => {}
    }
}

/// The left half of a wing whose trailing edge ends at `tip`.
pub fn aerofoil(mesh: &mut Mesh, tip: Vec3, chord_m: f32, plate_m: f32) {
    let section = [vec3(0.0, 0.0, 0.0), vec3(chord_m, 0.0, -0.07), vec3(chord_m * 0.6, 0.0, -0.1)];
    mesh.solid(section.map(|at| tip.with_y(0.0) + at), section.map(|at| tip + at), ACCENT);
    mesh.cuboid([tip.x - 0.03, tip.y, tip.z - plate_m], [tip.x + chord_m + 0.04, tip.y + 0.03, tip.z + 0.04], BODY);
}

/// Its stays go on the `body`.
fn rear_wing(mesh: &mut Mesh, body: &mut Mesh, shell: &Shell) {
    let size = shell.size;
    let tail_m = shell.x(0.0);
    let deck_m = shell.deck_m(0.04);
    match shell.style {
        BodyStyle::Hatchback => {
            let roof = vec3(
                shell.x(shell.lines.cabin[1]) - 0.28,
                size.half_width_m * shell.lines.roof_width,
                size.height_m + 0.02,
            );
            aerofoil(mesh, roof, 0.32, 0.13);
        }
        BodyStyle::Stock => {
            let edge_m = shell.half_width_m(0.02) * 0.92;
            let blade = [
                vec3(tail_m - 0.06, 0.0, deck_m + 0.2),
                vec3(tail_m + 0.16, 0.0, deck_m - 0.01),
                vec3(tail_m + 0.04, 0.0, deck_m - 0.03),
            ];
            mesh.solid(blade, blade.map(|at| at.with_y(edge_m)), ACCENT);
        }
        BodyStyle::Rally => {
            let tip = vec3(tail_m + 0.02, shell.half_width_m(0.02) * 0.86, size.height_m * 0.9);
            aerofoil(mesh, tip, 0.4, tip.z - deck_m + 0.03);
        }
        _ => {
            let tip = vec3(tail_m - 0.06, size.half_width_m * 0.92, size.height_m * 0.99);
            aerofoil(mesh, tip, 0.42, 0.2);
            body.beam(
                vec3(tail_m + 0.34, tip.y * 0.4, deck_m - 0.05),
                vec3(tail_m + 0.16, tip.y * 0.4, tip.z - 0.07),
                0.06,
                CARBON,
            );
        }
    }
}

pub fn helmet(mesh: &mut Mesh, neck: Vec3) {
    mesh.lathe(neck, 8, &[(0.11, -0.06), (0.145, 0.06)], ACCENT);
    mesh.lathe(neck, 8, &[(0.145, 0.06), (0.145, 0.13)], ACCENT);
    mesh.lathe(neck, 8, &[(0.145, 0.13), (0.1, 0.23), (0.0, 0.27)], ACCENT);
    mesh.block(neck + vec3(0.09, 0.0, 0.06), [0.13, 0.19, 0.08], GLASS);
}

/// An open cockpit, with its driver, windscreen and headrest.
fn cockpit(mesh: &mut Mesh, shell: &Shell) {
    let [back, seat, dash, screen] = shell.lines.cabin.map(|place| shell.spine(place) + Vec3::Z * 0.012);
    let out = Vec3::Y * shell.size.half_width_m * shell.lines.roof_width;
    mesh.both_sides(|half| {
        half.solid(
            [back, dash, dash + out, seat + out, back + out * 0.8].map(|at| at - Vec3::Z * 0.06),
            [back, dash, dash + out, seat + out, back + out * 0.8],
            Paint::matte(0x4c3024),
        );
        let side = dash + out * 1.15 - Vec3::Z * 0.03;
        let rake = vec3(-0.14, 0.0, 0.24);
        half.two_sided_face(
            [screen, side, side + rake, screen + rake],
            Paint::new(Material::Glossy, vec3(0.5, 0.64, 0.72)),
        );
        half.beam(screen + rake, side + rake, 0.03, CHROME);
    });
    let driver = seat + out * 0.48 + Vec3::X * 0.14;
    mesh.block(driver, [0.22, 0.42, 0.09], Paint::matte(0xe8e0cc));
    helmet(mesh, driver + Vec3::Z * 0.12);
    let headrest = [vec3(0.0, -0.17, -0.04), vec3(0.0, 0.17, -0.04), vec3(0.0, 0.08, 0.24), vec3(0.0, -0.08, 0.24)];
    mesh.solid(
        headrest.map(|at| shell.spine(0.07) + out * 0.48 + at * 0.1 - Vec3::Z * 0.02),
        headrest.map(|at| back + out * 0.48 + at),
        BODY,
    );
}
