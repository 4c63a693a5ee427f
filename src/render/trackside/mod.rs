//! The road and everything built along it.
//!
//! A [`Layout`] decides what stands where. The lap is then cut into chunks, each with its own meshes,
//! so that a picture draws only those in view, and distant ones in less detail.

mod barriers;
mod crowds;
mod earthworks;
mod layout;
mod markings;
mod pits;
mod road;
mod signs;

pub use layout::Layout;
pub use signs::start_lights;

use std::ops::Range;

use glam::Vec3;

use self::layout::{Feature, Plot};
use super::dice::Dice;
use super::gpu::{MeshId, MeshStore};
use super::mesh::{Bounds, Mesh, Paint};
use super::props::buildings;
use super::site::Site;
use crate::sim::track::Side;
use crate::store::Quality;

const CHUNK_SECTIONS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Near,
    Far,
}

pub struct ChunkMeshes {
    /// Apart from the structures, because it casts no shadow.
    pub ground: Mesh,
    pub structures: Mesh,
    /// Both together, in less detail.
    pub far: Mesh,
    bounds: Bounds,
}

#[derive(Clone, Copy, Debug)]
pub struct Chunk {
    pub ground: MeshId,
    pub structures: MeshId,
    pub far: MeshId,
    pub bounds: Bounds,
}

/// The sections of each chunk.
pub fn chunks(site: &Site) -> impl Iterator<Item = Range<usize>> + use<> {
    let count = site.track().sections.len();
    (0..count).step_by(CHUNK_SECTIONS).map(move |first| first..(first + CHUNK_SECTIONS).min(count))
}

impl ChunkMeshes {
    pub fn build(site: &Site, layout: &Layout, sections: Range<usize>) -> Self {
        let [near, far] =
            [Detail::Near, Detail::Far].map(|detail| Stretch { site, layout, sections: sections.clone(), detail });
        let mut meshes = [near.ground(), near.structures(), far.ground()];
        meshes[2].append(&far.structures());
        for vertex in meshes.iter_mut().flat_map(|mesh| &mut mesh.vertices) {
            vertex.floodlight =
                (255.0 * layout.floodlight(vertex.position.into(), sections.start.midpoint(sections.end))) as u8;
        }
        let [ground, structures, far] = meshes;
        Self { bounds: ground.bounds().joined(structures.bounds()), ground, structures, far }
    }

    pub fn store(&self, store: &mut impl MeshStore) -> Chunk {
        let [ground, structures, far] = [&self.ground, &self.structures, &self.far].map(|mesh| store.add(mesh));
        Chunk { ground, structures, far, bounds: self.bounds }
    }
}

/// One chunk being built, at one level of detail.
struct Stretch<'a> {
    site: &'a Site,
    layout: &'a Layout,
    sections: Range<usize>,
    detail: Detail,
}

impl Stretch<'_> {
    fn ground(&self) -> Mesh {
        let mut mesh = Mesh::default();
        self.road(&mut mesh);
        self.banks(&mut mesh);
        if self.is_near() {
            self.markings(&mut mesh);
        }
        mesh
    }

    fn structures(&self) -> Mesh {
        let mut mesh = Mesh::default();
        self.barriers(&mut mesh);
        self.decks(&mut mesh);
        self.pit_wall(&mut mesh);
        self.lamp_posts(&mut mesh);
        if self.sections.start == 0 {
            self.gantry(&mut mesh);
        }
        for plot in self.layout.plots.iter().filter(|plot| self.sections.contains(&plot.section)) {
            self.feature(&mut mesh, plot);
        }
        mesh
    }

    fn feature(&self, mesh: &mut Mesh, plot: &Plot) {
        let dice = &mut Dice::new(&[self.layout.margins.len() as i64, plot.section as i64, plot.side as i64]);
        let frame = self.site.behind_barrier(plot.section, plot.side);
        match plot.feature {
            Feature::Spectators | Feature::Camp | Feature::MarshalPost
                if !self.is_near() && self.site.quality == Quality::Low => {}
            Feature::Grandstand => mesh.placed(frame, |mesh| self.grandstand(mesh, dice)),
            Feature::Spectators => mesh.placed(frame, |mesh| self.spectators(mesh, dice)),
            Feature::Camp => mesh.placed(frame, |mesh| self.camp(mesh, dice)),
            Feature::MarshalPost => mesh.placed(frame, |mesh| self.marshal_post(mesh, dice)),
            Feature::Townhouse => {
                mesh.placed(frame, |mesh| buildings::townhouse(mesh, &self.site.palette, self.detail, dice))
            }
            Feature::ControlTower => mesh.placed(frame, |mesh| self.control_tower(mesh)),
            Feature::Garage(number) => self.garage(mesh, number, dice),
            Feature::BrakingBoard(distance_m) => self.braking_board(mesh, plot, distance_m),
            Feature::Chevrons => self.chevrons(mesh, plot),
            Feature::Hoarding => self.hoarding(mesh, plot, dice),
            Feature::Arch => self.arch(mesh, plot, dice),
        }
    }

    fn is_near(&self) -> bool {
        self.detail == Detail::Near
    }

    /// Whether to add what only `High` can afford.
    fn is_fine(&self) -> bool {
        self.is_near() && self.site.quality == Quality::High
    }

    /// Pairs of sections that cover the chunk, `near_step` apart, or further in the distance.
    fn steps(&self, near_step: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (step, end) = (
            if self.is_near() {
                near_step
            } else if self.site.quality == Quality::High {
                4
            } else {
                6
            },
            self.sections.end,
        );
        self.sections.clone().step_by(step).map(move |from| [from, (from + step).min(end)])
    }

    /// Whether a distance past the start line falls in this chunk.
    fn holds(&self, distance_m: f64) -> bool {
        self.sections.contains(&self.site.track().place_at(distance_m, 0.0).section)
    }

    /// Sweeps a profile along the barrier. Its points are (outwards, up), from the road's side over the top.
    fn sweep(&self, mesh: &mut Mesh, ends: [usize; 2], side: Side, profile: &[(f32, f32)], paint: Paint) {
        let ends = ends.map(|index| (self.site.barrier(index, side), self.site.outward(index, side)));
        for pair in profile.windows(2) {
            let edge = |(out_m, up_m): (f32, f32)| ends.map(|(foot, outward)| foot + outward * out_m + Vec3::Z * up_m);
            strip(mesh, side, edge(pair[0]), edge(pair[1]), paint);
        }
    }
}

/// A face between two edges that run along the track. It looks up if `inner` is nearer the road,
/// and at the road if `inner` is lower.
fn strip(mesh: &mut Mesh, side: Side, inner: [Vec3; 2], outer: [Vec3; 2], paint: Paint) {
    let (right, left) = if side == Side::Left { (inner, outer) } else { (outer, inner) };
    mesh.face([right[0], right[1], left[1], left[0]], paint);
}
