//! Gantries, boards, hoardings and lamp posts.

use glam::{Affine3A, Vec3, vec3};

use super::lamps::LAMP_HEIGHT_M;
use super::plot::{HOARDING_M, Plot};
use super::stretch::Stretch;
use crate::base::has_extension;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, facing, hex};
use crate::render::palette::{BLACK, FESTIVE, RED, STEEL, WHITE};
use crate::render::site::Site;
use crate::sim::situation::START_LIGHTS;
use crate::sim::track::{PICTURE_EXTENSIONS, Side, pit_lane::PIT_WALL_THICKNESS_M};

const SLOGANS: [&str; 8] =
    ["TWINCAM", "FLAT OUT", "LATE APEX", "OVERSTEER", "FULL LOCK", "SLIPSTREAM", "DOWNFORCE", "TWINCAM"];
pub const HOARDING_HEIGHT_M: f32 = 1.4;
const HEADROOM_M: f32 = 6.4;
/// Under a banner and the start lights.
pub const SPAN_CLEARANCE_M: f32 = HEADROOM_M - 1.5;
const BANNER_M: f32 = 2.0;
const SPAN_HALF_DEPTH_M: f32 = 0.5;
const PANEL_HALF_DEPTH_M: f32 = 0.06;

/// Where each start light hangs, facing the grid along its z axis.
pub fn start_lights(site: &Site) -> impl Iterator<Item = Affine3A> + use<> {
    let (placement, _) = span_placement(site, site.track().start_section);
    let middle_m = placement.inverse().transform_point3(site.on_road(0.0, 0.0)).x;
    (0..START_LIGHTS).map(move |light| {
        let across_m = middle_m + (f32::from(light) - f32::from(START_LIGHTS - 1) / 2.0) * 1.15;
        placement * Affine3A::from_translation(vec3(across_m, -BANNER_M / 2.0 - 0.55, SPAN_HALF_DEPTH_M + 0.03))
    })
}

/// The middle of a gantry or an arch over the road, and the distance between its legs.
fn span_placement(site: &Site, section: usize) -> (Affine3A, f32) {
    let [left, right] = span_feet(site, section);
    let middle = left.midpoint(right).with_z(left.z.max(right.z) + HEADROOM_M + BANNER_M / 2.0);
    let across = (right - left).with_z(0.0);
    (facing(middle, across.normalize_or(Vec3::X), Vec3::Z), across.length())
}

fn span_feet(site: &Site, section: usize) -> [Vec3; 2] {
    let distance_m = site.track().distance_of(section);
    Side::BOTH.map(|side| match site.track().pit_lane.and_then(|pit| pit.wall_beside(distance_m, side, -2.0)) {
        Some(wall_m) => site.on_road(distance_m, (wall_m + PIT_WALL_THICKNESS_M / 2.0) * side.sign()),
        None => site.barrier(section, side) + site.outward(section, side) * 0.4,
    })
}

/// The middle of a hoarding's board, which lies in the x-y plane, and its length. A bend has no room for one.
pub fn hoarding_placement(site: &Site, plot: &Plot) -> Option<(Affine3A, f32)> {
    let length = site.sections_in(HOARDING_M);
    let [from, middle, to] = [0, length / 2, length]
        .map(|step| site.barrier(plot.section + step, plot.side) + site.outward(plot.section + step, plot.side) * 0.5);
    let is_straight = from.midpoint(to).distance(middle) < 1.3 && from.distance(to) > HOARDING_M * 0.7;
    let along = (to - from).try_normalize().filter(|_| is_straight)?;
    let up = Vec3::Z.reject_from_normalized(along).normalize();
    Some((facing(from.midpoint(to) + Vec3::Z * 1.55, along, up), from.distance(to) - 0.3))
}

/// The track's own words or picture for a hoarding.
pub fn advert<'a>(site: &'a Site, plot: &Plot) -> Option<&'a str> {
    let adverts = &site.spec().adverts;
    Some(&adverts[(plot.section / site.sections_in(HOARDING_M)).checked_rem(adverts.len())?])
}

fn slogan<'a>(site: &'a Site, dice: &mut Dice) -> &'a str {
    let adverts = site.spec().adverts.iter().map(String::as_str);
    let own: Vec<&str> = adverts.filter(|advert| !has_extension(advert, PICTURE_EXTENSIONS)).collect();
    dice.pick(if own.is_empty() { &SLOGANS } else { &own })
}

/// Lettering that shows on a panel of this colour.
fn ink_on(rgb: Rgb) -> Paint {
    Paint::from(if rgb.y > 0.6 { FESTIVE[6] } else { WHITE })
}

impl Stretch<'_> {
    /// A board in the x-y plane, with words on both faces.
    pub(super) fn panel(&self, mesh: &mut Mesh, words: &str, [width_m, height_m, half_depth_m]: [f32; 3], rgb: Rgb) {
        mesh.cuboid(
            [-width_m / 2.0, -height_m / 2.0, -half_depth_m],
            [width_m / 2.0, height_m / 2.0, half_depth_m],
            rgb.into(),
        );
        for turn_rad in [0.0, std::f32::consts::PI].into_iter().filter(|_| self.is_near()) {
            let face =
                Affine3A::from_rotation_y(turn_rad) * Affine3A::from_translation(Vec3::Z * (half_depth_m + 0.03));
            mesh.placed(face, |mesh| mesh.fitted_text(words, [width_m * 0.88, height_m * 0.64], ink_on(rgb)));
        }
    }

    fn span(&self, mesh: &mut Mesh, section: usize, words: &str, rgb: Rgb) {
        let (placement, width_m) = span_placement(self.site, section);
        for foot in span_feet(self.site, section) {
            mesh.beam(foot - Vec3::Z, foot.with_z(placement.translation.z + BANNER_M / 2.0), 0.6, WHITE.into());
        }
        let banner_m = (width_m * 0.6).min(16.0);
        mesh.placed(placement, |mesh| {
            self.panel(mesh, words, [banner_m, BANNER_M, SPAN_HALF_DEPTH_M], rgb);
            let chord = |across_m: f32, way: f32| vec3(across_m, way * BANNER_M * 0.4, 0.0);
            let bays = ((width_m - banner_m) / 2.0 / 1.6).ceil();
            for way in [-1.0, 1.0] {
                mesh.beam(chord(-width_m / 2.0, way), chord(width_m / 2.0, way), 0.26, WHITE.into());
                let joint = |bay: u32| {
                    chord(
                        way * (banner_m + (width_m - banner_m) * bay as f32 / bays) / 2.0,
                        [1.0, -1.0][bay as usize % 2],
                    )
                };
                (0..bays as u32).for_each(|bay| mesh.beam(joint(bay), joint(bay + 1), 0.14, WHITE.into()));
            }
        });
    }

    pub(super) fn gantries(&self, mesh: &mut Mesh) {
        let track = self.site.track();
        if track.is_open && self.sections.contains(&track.finish_section()) {
            self.span(mesh, track.finish_section(), "FINISH", RED);
        }
        if !self.sections.contains(&track.start_section) {
            return;
        }
        self.span(mesh, track.start_section, "TWINCAM", self.site.palette.trim);
        for light in start_lights(self.site) {
            mesh.placed(light, |mesh| {
                mesh.cuboid([-0.56, -0.55, -0.5], [0.56, 0.55, -0.02], BLACK.into());
                mesh.disc::<10>(Vec3::ZERO, 0.4, Paint::matte(0x4a3034));
            });
        }
    }

    pub(super) fn arch(&self, mesh: &mut Mesh, plot: &Plot, dice: &mut Dice) {
        self.span(mesh, plot.section, slogan(self.site, dice), dice.pick(&FESTIVE));
    }

    pub(super) fn braking_board(&self, mesh: &mut Mesh, plot: &Plot, distance_m: u16) {
        self.board(mesh, plot, &distance_m.to_string(), WHITE);
    }

    pub(super) fn split_board(&self, mesh: &mut Mesh, plot: &Plot, split: usize) {
        self.board(mesh, plot, &format!("S{split}"), FESTIVE[2]);
    }

    fn board(&self, mesh: &mut Mesh, plot: &Plot, words: &str, rgb: Rgb) {
        let foot = self.site.barrier(plot.section, plot.side) + self.site.outward(plot.section, plot.side) * 0.4;
        mesh.beam(foot, foot + Vec3::Z * 1.6, 0.16, STEEL.into());
        // It leans back, to be read from above too.
        let up = (Vec3::Z + self.site.forward(plot.section) * 0.3).normalize();
        let placement = facing(
            foot + Vec3::Z * 2.3 + self.site.outward(plot.section, plot.side) * 1.0,
            self.site.outward(plot.section, Side::Right),
            up,
        );
        mesh.placed(placement, |mesh| {
            self.panel(mesh, words, [3.0, 1.8, PANEL_HALF_DEPTH_M], rgb);
            // The back is blank, so as not to mislead drivers on a stretch alongside.
            mesh.cuboid([-1.4, -0.8, -0.16], [1.4, 0.8, 0.0], STEEL.into());
        });
    }

    pub(super) fn chevrons(&self, mesh: &mut Mesh, plot: &Plot) {
        let way = plot.side.sign() as f32;
        mesh.placed(self.site.behind_barrier(plot.section, plot.side), |mesh| {
            for along_m in [-1.2, 1.2] {
                mesh.block(vec3(along_m, 0.5, -0.5), [0.12, 0.12, 2.2], STEEL.into());
            }
            mesh.cuboid([-1.8, 0.3, 1.1], [1.8, 0.42, 2.3], RED.into());
            for (along_m, tip_m) in [-1.1, 0.0, 1.1].into_iter().flat_map(|along_m| [(along_m, 1.2), (along_m, 2.2)]) {
                let corners = [(-0.5, tip_m), (-0.05, tip_m), (0.5, 1.7), (0.05, 1.7)];
                mesh.two_sided_face(
                    corners.map(|(x, z)| vec3(along_m + x * way, 0.27, z)),
                    Paint::new(Material::Lamp, WHITE * 0.95),
                );
            }
        });
    }

    pub(super) fn hoarding(&self, mesh: &mut Mesh, plot: &Plot, dice: &mut Dice) {
        let Some((placement, length_m)) = hoarding_placement(self.site, plot) else { return };
        let words = match advert(self.site, plot) {
            Some(picture) if has_extension(picture, PICTURE_EXTENSIONS) => "",
            own => own.unwrap_or_else(|| dice.pick(&SLOGANS)),
        };
        mesh.placed(placement, |mesh| {
            self.panel(mesh, words, [length_m, HOARDING_HEIGHT_M, PANEL_HALF_DEPTH_M], dice.pick(&FESTIVE));
            for along_m in [-0.4 * length_m, 0.4 * length_m] {
                mesh.beam(vec3(along_m, -2.55, 0.0), vec3(along_m, -0.65, 0.0), 0.12, STEEL.into());
            }
        });
    }

    pub(super) fn lamp_posts(&self, mesh: &mut Mesh) {
        for lamp in self.layout.lamps.iter().filter(|lamp| self.sections.contains(&lamp.section)) {
            let top = lamp.foot + Vec3::Z * (LAMP_HEIGHT_M - 0.6);
            let steel = Paint::from(STEEL).shaded(0.8);
            mesh.beam(lamp.foot, top, 0.18, steel);
            mesh.beam(top, lamp.head, 0.13, steel);
            let bulb = Paint::new(Material::Lamp, hex(0xf0e2bc));
            mesh.lathe(lamp.head, 4, &[(0.0, -0.2), (0.5, -0.05), (0.0, 0.18)], bulb);
        }
    }
}
