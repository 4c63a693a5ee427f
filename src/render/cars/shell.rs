//! The shell of a closed body: a skin over ribs that follow a [`Silhouette`], and a cabin on top.

use glam::{Affine3A, FloatExt, Vec3, vec3};

use super::body::{Dimensions, Panels, flank_plates, plate};
use super::paints::{BODY, CARBON, GLASS, HEADLAMP, accent_in};
use super::silhouette::{LIGHT_BAR, Silhouette};
use crate::render::detail::Detail;
use crate::render::easing::along_curve;
use crate::render::mesh::{Mesh, Paint};
use crate::sim::car::BodyStyle;
use crate::sim::car::LiveryPattern::{Flanks, Nose, Roof, Stripe, TwinStripes};

/// The outer and inner edges of the twin stripes, as shares of the half-width.
const STRIPES: [f32; 2] = [0.3, 0.07];
const CROWN_M: f32 = 0.035;
/// Where the nose's paint begins, and the headlamps.
const NOSE_FROM: f32 = 0.78;
const LAMPS_FROM: f32 = 0.945;

pub struct Shell<'a> {
    pub size: &'a Dimensions,
    pub lines: &'static Silhouette,
    pub style: BodyStyle,
    pub detail: Detail,
}

impl Shell<'_> {
    pub fn x(&self, place: f32) -> f32 {
        self.size.half_length_m * (2.0 * place - 1.0)
    }

    pub fn half_width_m(&self, place: f32) -> f32 {
        self.size.half_width_m * along_curve(self.lines.plan, place)
    }

    pub fn deck_m(&self, place: f32) -> f32 {
        self.size.height_m * along_curve(self.lines.deck, place)
    }

    /// On the centre line, on top of the skin.
    pub fn spine(&self, place: f32) -> Vec3 {
        vec3(self.x(place), 0.0, self.deck_m(place) + CROWN_M)
    }

    pub fn floor_m(&self) -> f32 {
        self.lines.ground_clearance_m.min(self.size.height_m * 0.2)
    }

    fn arch_radius_m(&self) -> f32 {
        self.size.tyre_radius_m + self.lines.arch_gap_m
    }

    /// Where the ribs stand: wherever a line bends, and around each wheel arch.
    fn stations(&self) -> Vec<f32> {
        let mut stations: Vec<f32> = self.lines.deck.iter().map(|point| point.0).collect();
        let arch: &[f32] = match self.detail {
            Detail::Near => &[-1.04, -0.98, -0.72, -0.28, 0.28, 0.72, 0.98, 1.04],
            Detail::Far => &[0.0],
        };
        for (axle_m, share) in
            [-self.size.axle_m, self.size.axle_m].into_iter().flat_map(|at| arch.iter().map(move |share| (at, share)))
        {
            stations
                .push(((axle_m + share * self.arch_radius_m()) / self.size.half_length_m / 2.0 + 0.5).clamp(0.0, 1.0));
        }
        if self.detail == Detail::Near {
            stations.extend(self.lines.plan.iter().map(|point| point.0).chain([LAMPS_FROM]));
        }
        stations.sort_by(f32::total_cmp);
        stations.dedup_by(|next, kept| *next - *kept < 0.004);
        stations
    }

    /// The left half of a rib, from the sill up and over to the centre line.
    pub fn rib(&self, place: f32) -> [Vec3; 9] {
        let x = self.x(place);
        let width_m = self.half_width_m(place);
        let deck_m = self.deck_m(place);
        let floor_m = self.floor_m();
        let from_axle = (x.abs() - self.size.axle_m).abs() / self.arch_radius_m();
        let is_arch = from_axle < 1.0 && self.detail == Detail::Near;
        let sill_m = if is_arch {
            self.size.tyre_radius_m + self.arch_radius_m() * (1.0 - from_axle.powi(2)).sqrt()
        } else {
            floor_m
        };
        // Where the deck is lower than the tyres, the wings swell over them.
        let wing_m =
            (deck_m - 0.01).max(self.size.tyre_radius_m + self.arch_radius_m() + 0.07 - 0.09 * from_axle.powi(2));
        let side = |share: f32| floor_m.lerp(wing_m, share).max(sill_m + 0.02 * share);
        let stripe = |share: f32| (self.size.half_width_m * share).min(width_m * 0.5);
        [
            (width_m * if is_arch { 1.0 } else { 0.96 }, sill_m),
            (width_m, side(0.22)),
            (width_m, side(0.74)),
            (width_m * 0.92, wing_m - 0.015),
            (width_m * 0.7, wing_m + 0.012),
            (width_m * 0.52, deck_m + CROWN_M * 0.7),
            (stripe(STRIPES[0]), deck_m + CROWN_M),
            (stripe(STRIPES[1]), deck_m + CROWN_M),
            (0.0, deck_m + CROWN_M),
        ]
        .map(|(y, z)| vec3(x, y, z))
    }

    pub fn skin(&self, mesh: &mut Mesh) {
        let stations = self.stations();
        let rows: &[usize] =
            if self.detail == Detail::Near { &[0, 1, 2, 3, 4, 5, 6, 7, 8] } else { &[0, 2, 3, 6, 7, 8] };
        for pair in stations.windows(2) {
            let back = self.rib(pair[0]);
            let front = self.rib(pair[1]);
            for row in rows.windows(2) {
                let paint = self.panel_paint(pair[0].midpoint(pair[1]), row[1] - 1);
                mesh.face([back[row[0]], back[row[1]], front[row[1]], front[row[0]]], paint);
            }
        }
        let cap = |place| -> [Vec3; 10] {
            let rib = self.rib(place);
            std::array::from_fn(|index| if index == 0 { rib[0].with_y(0.0) } else { rib[index - 1] })
        };
        let nose = cap(1.0);
        let mut tail = cap(0.0);
        tail.reverse();
        mesh.face(nose, accent_in(&[Nose]));
        mesh.face(tail, BODY);
        // The floor shows when the car flies or rolls over.
        let edge = |place: f32| vec3(self.x(place), self.half_width_m(place) * 0.9, self.floor_m() + 0.01);
        mesh.face([edge(0.0).with_y(0.0), edge(0.0), edge(0.12), edge(0.88), edge(1.0), edge(1.0).with_y(0.0)], CARBON);
        // The chassis stops daylight from showing through the arches.
        let reach_m = self.size.axle_m + self.arch_radius_m();
        let inner_m = self.size.half_width_m - self.size.tyre_width_m - 0.12;
        mesh.cuboid(
            [-reach_m, 0.0, self.floor_m()],
            [reach_m, inner_m, self.deck_m(0.5 + reach_m / self.size.half_length_m / 2.0) - 0.03],
            CARBON,
        );
    }

    fn panel_paint(&self, place: f32, row: usize) -> Paint {
        let has_flush_lamps = self.style == BodyStyle::Coupe || self.style == BodyStyle::Stock;
        let paint = match row {
            0 if self.style != BodyStyle::Classic => return CARBON,
            3 | 4 if has_flush_lamps && (LAMPS_FROM..0.98).contains(&place) => return HEADLAMP,
            2.. if self.style == BodyStyle::Fastback && (LIGHT_BAR[0]..LIGHT_BAR[1]).contains(&place) => {
                return HEADLAMP;
            }
            1 => accent_in(&[Flanks]),
            6 => accent_in(&[Stripe, TwinStripes]),
            7 => accent_in(&[Stripe]),
            4 | 5 if matches!(self.style, BodyStyle::Classic | BodyStyle::Fastback) => accent_in(&[Roof]),
            _ => BODY,
        };
        Paint { detail: paint.detail | if place > NOSE_FROM { accent_in(&[Nose]).detail } else { 0 }, ..paint }
    }

    pub fn cabin(&self, mesh: &mut Mesh) {
        let [rear, roof_back, roof_front, screen] = self.lines.cabin;
        let height_m = self.size.height_m;
        let roof_m = self.size.half_width_m * self.lines.roof_width;
        let waist = |place: f32, width: f32, set_back_m: f32| {
            vec3(
                self.x(place) + set_back_m,
                self.half_width_m(place).min(self.half_width_m(0.5)) * width,
                self.deck_m(place) - 0.02,
            )
        };
        let pillar = roof_back.lerp(roof_front, 0.35);
        let base = [waist(rear, 0.72, 0.05), waist(pillar, 0.9, 0.0), waist(screen, 0.82, -0.16)];
        let roof = [(roof_back, 0.03), (pillar, 0.0), (roof_front, 0.02)]
            .map(|(place, sag_m)| vec3(self.x(place), roof_m, height_m - CROWN_M - sag_m));
        let ridge = |corner: Vec3, share: f32| {
            vec3(corner.x, (self.size.half_width_m * share).min(roof_m * 0.8), corner.z + CROWN_M)
        };
        for bay in 0..2 {
            self.window(mesh, [base[bay], roof[bay], roof[bay + 1], base[bay + 1]], BODY);
            let edges =
                |corner: Vec3| [corner, ridge(corner, STRIPES[0]), ridge(corner, STRIPES[1]), ridge(corner, 0.0)];
            let back = edges(roof[bay]);
            let front = edges(roof[bay + 1]);
            for (row, patterns) in [&[Roof][..], &[Roof, Stripe, TwinStripes], &[Roof, Stripe]].into_iter().enumerate()
            {
                let paint = if self.style == BodyStyle::Fastback { GLASS } else { accent_in(patterns) };
                mesh.face([back[row], back[row + 1], front[row + 1], front[row]], paint);
            }
        }
        let foot = |place: f32| vec3(self.x(place), 0.0, self.deck_m(place));
        let screen_top = [ridge(roof[2], STRIPES[0]), ridge(roof[2], 0.0)];
        mesh.face([base[2], roof[2], screen_top[0], screen_top[1], foot(screen)], GLASS);
        mesh.face([foot(rear), ridge(roof[0], 0.0), ridge(roof[0], STRIPES[0]), roof[0], base[0]], GLASS);
        if self.detail == Detail::Near {
            mesh.beam(base[2], roof[2] - Vec3::Z * 0.02, 0.06, BODY);
            mesh.beam(base[0], roof[0] - Vec3::Z * 0.04, 0.1, BODY);
        }
    }

    /// A painted frame with glass in it.
    fn window(&self, mesh: &mut Mesh, corners: [Vec3; 4], frame: Paint) {
        if self.detail == Detail::Far {
            return mesh.face(corners, GLASS);
        }
        let middle = corners.iter().sum::<Vec3>() / 4.0;
        let pane = corners.map(|corner| middle + (corner - middle) * vec3(0.9, 0.8, 0.8));
        mesh.face(pane, GLASS);
        mesh.sleeve(corners, pane, frame);
    }

    /// The bumpers, which reach to the wheel arches and stop short of the lamps, and the doors.
    pub fn panels(&self) -> Panels {
        let overhang_m = self.size.axle_m + self.arch_radius_m() + 0.02;
        let door_m = (self.size.axle_m - self.arch_radius_m() - 0.12).max(0.1);
        Panels {
            nose_m: [overhang_m, self.rib(1.0)[2].z + 0.01],
            tail_m: [-overhang_m, self.rib(0.0)[3].z - 0.215],
            side_m: [-door_m * 0.75, door_m, self.half_width_m(0.5) * 0.86, self.deck_m(0.5) - 0.06],
        }
    }

    /// On each door, and on the roof or else the bonnet.
    pub fn plates(&self) -> Vec<Affine3A> {
        let door = self.rib(0.5);
        let radius_m = (door[2].z - door[1].z) * 0.58;
        let out_m = [0.46, 0.5, 0.54].map(|place| self.half_width_m(place)).into_iter().fold(0.0, f32::max) + 0.008;
        let mut plates = flank_plates(vec3(0.0, out_m, door[1].z.midpoint(door[2].z)), radius_m).to_vec();
        let (centre, forward) = match self.style {
            BodyStyle::Classic => (self.spine(0.7), self.spine(0.75) - self.spine(0.65)),
            _ => (vec3(self.x(self.lines.cabin[1].midpoint(self.lines.cabin[2])), 0.0, self.size.height_m), Vec3::X),
        };
        let radius_m = (self.size.half_width_m * 0.34).min(self.size.half_length_m * 0.15);
        plates.push(plate(centre + Vec3::Z * 0.008, Vec3::NEG_Y, forward, radius_m));
        plates
    }
}
