//! One square of terrain. It is built from the landscape alone, so it needs no neighbour.

use glam::{IVec2, Vec3};

use super::grid::{CELLS, PatchKey, Samples, grid};
use super::landscape::Landscape;
use super::relief::sea_colour;
use super::scatter::{self, Scenery};
use super::skirt::Skirt;
use crate::render::dice::Dice;
use crate::render::mesh::{Bounds, Material, Mesh, Paint, Vertex};

/// How much of a facet's normal is its own, and not the ground's around it.
const FACETING: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub key: PatchKey,
    pub mesh: Mesh,
    /// Takes in the sea and the scenery.
    pub bounds: Bounds,
    pub scenery: Vec<Scenery>,
}

impl Patch {
    pub fn bare(landscape: &Landscape, samples: &Samples) -> Self {
        let key = samples.key;
        let skirt = Skirt::new(landscape, samples);
        let mut mesh = Mesh::default();
        let mut dice = Dice::new(&[key.level.into(), key.index.x.into(), key.index.y.into()]);
        let is_covered =
            |at: IVec2| key.level <= 1 && samples.ground(at).gap_m < 2.0 && samples.survey.is_covered(key.position(at));
        for corners in grid(IVec2::ZERO, IVec2::splat(CELLS)).flat_map(Samples::triangles) {
            if !corners.into_iter().all(is_covered) {
                add_facet(&mut mesh, landscape, samples, &skirt, corners, dice.between(0.985, 1.015));
            }
        }
        let ground = grid(IVec2::ZERO, IVec2::splat(CELLS + 1)).map(|at| samples.point(at));
        let bounds = Bounds::around(ground.chain(mesh.vertices.iter().map(|vertex| vertex.position.into())));
        Self { key, bounds, mesh, scenery: Vec::new() }
    }

    pub fn add_scenery(&mut self, landscape: &Landscape, samples: &Samples) {
        self.scenery = scatter::place(landscape, samples);
        let spheres =
            self.scenery.iter().map(|it| Bounds { low: it.centre - it.radius_m, high: it.centre + it.radius_m });
        self.bounds = spheres.fold(self.bounds, Bounds::joined);
    }
}

fn add_facet(
    mesh: &mut Mesh,
    landscape: &Landscape,
    samples: &Samples,
    skirt: &Skirt,
    corners: [IVec2; 3],
    brightness: f32,
) {
    let relief = &landscape.relief;
    let points = corners.map(|at| samples.point(at));
    if let Some(sea_m) =
        relief.water_level_m(points[0].truncate()).filter(|sea_m| points.iter().any(|point| point.z < *sea_m))
    {
        let water = |point: Vec3| {
            (
                point.with_z(sea_m),
                Paint::new(Material::Water, sea_colour(sea_m - point.z, relief.palette.water) * brightness),
            )
        };
        mesh.blended_face(points.map(water));
        if points.iter().all(|point| point.z < sea_m) {
            return;
        }
    }
    let around = corners.iter().map(|at| samples.normal(*at)).sum::<Vec3>() / 3.0;
    let normal = around.lerp(samples.facet_normal(corners), FACETING).normalize();
    let middle = points.iter().sum::<Vec3>() / 3.0;
    let ground = samples.blend(corners, Vec3::splat(1.0 / 3.0));
    let paint = Paint::from(relief.colour(middle.truncate(), ground, normal.z, samples.key.spacing_m()) * brightness);
    let vertex = |point| Vertex::new(point, normal, paint);
    mesh.fan(points.map(vertex));
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        if let Some([from_m, to_m]) = skirt.hem_m([corners[from], corners[to]]) {
            mesh.fan([points[to], points[from], points[from].with_z(from_m), points[to].with_z(to_m)].map(vertex));
        }
    }
}
