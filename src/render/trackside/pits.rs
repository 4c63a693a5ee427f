//! The pit wall, the garages and the control tower.

use glam::{Vec3, vec3};

use super::crowds::FOUNDATION_M;
use super::plot::{Feature, SETBACK_M};
use super::stretch::Stretch;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, facing, from_bytes, hex, standing};
use crate::render::palette::{BLACK, CONCRETE, FESTIVE, STEEL, WHITE};
use crate::sim::track::pit_lane::{BOX_LANE_WIDTH_M, BOX_LENGTH_M};

const WALL_HEIGHT: Vec3 = Vec3::new(0.0, 0.0, 1.05);
const GLAZING: Paint = Paint { detail: 235, ..Paint::new(Material::Window, hex(0x3c5870)) };

impl Stretch<'_> {
    pub(super) fn pit_wall(&self, mesh: &mut Mesh) {
        let Some(pit) = self.site.track().pit_lane else { return };
        let middle_m = pit.entry_m + pit.length_m / 2.0;
        if self.sections.clone().all(|index| self.site.section(index).edge(pit.side).apron_m == 0.0) {
            return;
        }
        let track = self.site.track();
        let near = self.site.track().place_at(middle_m, 0.0).section;
        // The outline's two halves face each other, so points equally far from its start pair up.
        let outline = pit.wall_outline(track);
        let pair =
            |step: usize| [step, (outline.len() - step) % outline.len()].map(|at| self.site.under(outline[at], near));
        for step in
            (0..outline.len() / 2).filter(|step| self.sections.contains(&track.locate(outline[*step], near).section))
        {
            let [first, last] = pair(step);
            let [second, third] = pair(step + 1);
            let plan = [first, second, third, last];
            mesh.sleeve(
                plan,
                plan.map(|corner| corner + WALL_HEIGHT),
                [WHITE, self.site.palette.trim][step / 2 % 2].into(),
            );
            mesh.face(plan.map(|corner| corner + WALL_HEIGHT), WHITE.into());
        }
    }

    /// Each takes the colour of the first car that stops there.
    pub(super) fn garage(&self, mesh: &mut Mesh, number: usize, dice: &mut Dice) {
        let Some(pit) = self.site.track().pit_lane else { return };
        let entrant = self.site.prepared.setup.entrants.get(number);
        let team = entrant.map_or(CONCRETE, |it| from_bytes(it.livery.body_rgb));
        let sign = pit.side.sign();
        let at_m = pit.entry_m + pit.box_along_m(number);
        let [from, to] = [-0.5, 0.5].map(|way| {
            self.site.on_road(at_m + way * sign * BOX_LENGTH_M, pit.box_offset_m() + sign * BOX_LANE_WIDTH_M / 2.0)
        });
        let half_m = from.distance(to) / 2.0;
        let [_, depth_m] = Feature::Garage(number).size_m().unwrap_or_default();
        let front_m = 0.5;
        let back_m = SETBACK_M + depth_m;
        mesh.placed(standing(from.midpoint(to), to - from), |mesh| {
            mesh.cuboid([-half_m, front_m, -FOUNDATION_M], [half_m, back_m, 4.4], WHITE.into());
            mesh.cuboid(
                [0.9 - half_m, -0.03, 0.0],
                [half_m - 0.9, front_m, 3.1],
                Paint { detail: 150, ..Paint::new(Material::Window, BLACK * 1.3) },
            );
            mesh.cuboid([0.3 - half_m, -0.5, 3.1], [half_m - 0.3, front_m, 4.0], team.into());
            mesh.cuboid([0.2 - half_m, front_m + 0.3, 4.4], [half_m - 0.2, back_m - 0.3, 4.44], CONCRETE.into());
            mesh.cuboid([0.3 - half_m, 4.4, 4.4], [half_m - 0.3, back_m - 0.6, 6.8], GLAZING);
            mesh.cuboid([-half_m, 3.6, 6.8], [half_m, back_m, 7.15], WHITE.into());
            mesh.cuboid([0.8 - half_m, 4.4, 7.15], [half_m - 0.8, back_m - 0.8, 7.3], Paint::from(STEEL).shaded(0.85));
            mesh.beam(vec3(-half_m, front_m + 0.1, 5.4), vec3(half_m, front_m + 0.1, 5.4), 0.09, STEEL.into());
            mesh.block(vec3(-half_m, 4.3, 4.4), [0.6, 0.6, 2.4], self.site.palette.trim.into());
            if let Some(entrant) = entrant.filter(|_| self.is_near()) {
                let sign = facing(vec3(0.0, -0.5, 3.55), Vec3::X, Vec3::Z);
                mesh.placed(sign, |mesh| self.panel(mesh, &entrant.number.to_string(), [1.8, 1.1, 0.04], WHITE));
            }
            for _ in 0..3 {
                self.person(
                    mesh,
                    vec3(dice.between(-half_m, half_m), dice.between(1.0, 3.0), 4.5),
                    dice.pick(&FESTIVE),
                    dice,
                );
            }
            if number.is_multiple_of(2) {
                self.flag(mesh, vec3(0.0, 4.0, 7.1), team);
            }
        });
    }

    pub(super) fn control_tower(&self, mesh: &mut Mesh) {
        let foot = vec3(0.0, SETBACK_M + 4.5, 0.0);
        mesh.block(foot - Vec3::Z * FOUNDATION_M, [6.0, 6.0, FOUNDATION_M + 10.0], WHITE.into());
        mesh.block(foot + Vec3::Z * 6.5, [6.1, 6.1, 1.2], self.site.palette.trim.into());
        mesh.lathe(foot, 8, &[(3.0, 9.4), (4.2, 10.2), (4.2, 10.8)], WHITE.into());
        mesh.lathe(foot, 8, &[(4.1, 10.8), (4.7, 13.0)], GLAZING);
        mesh.lathe(foot, 8, &[(4.7, 13.0), (5.3, 13.0), (5.3, 13.4), (0.0, 14.2)], self.site.palette.trim.into());
        self.flag(mesh, foot + Vec3::Z * 14.0, WHITE);
    }
}
