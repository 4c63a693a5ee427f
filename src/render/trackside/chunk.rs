//! Cuts the road into chunks, and builds the meshes of each.

use std::ops::Range;
use std::sync::Arc;

use super::layout::Layout;
use super::plot::{Feature, Plot};
use super::stretch::Stretch;
use crate::platform::Job;
use crate::render::detail::Detail;
use crate::render::dice::Dice;
use crate::render::gpu::{MeshId, MeshStore};
use crate::render::mesh::{Bounds, Mesh};
use crate::render::props::buildings;
use crate::render::site::Site;
use crate::store::Quality;

const CHUNK_SECTIONS: usize = 48;
/// A multiple of every stride in `Stretch::steps`.
const SECTIONS_A_STEP: usize = 12;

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
    let count = site.track().topology().links();
    (0..count).step_by(CHUNK_SECTIONS).map(move |first| first..(first + CHUNK_SECTIONS).min(count))
}

/// Builds a chunk a few sections at a time, so that no step holds up a frame where jobs share its thread.
pub struct ChunkJob {
    site: Site,
    layout: Arc<Layout>,
    /// Those that are still to be built.
    sections: Range<usize>,
    /// The ground, the structures, and both from afar.
    meshes: [Mesh; 3],
}

impl ChunkJob {
    pub fn new(site: Site, layout: Arc<Layout>, sections: Range<usize>) -> Self {
        Self { site, layout, sections, meshes: Default::default() }
    }
}

impl Job for ChunkJob {
    type Output = ChunkMeshes;

    fn step(&mut self) -> Option<ChunkMeshes> {
        let sections = self.sections.start..self.sections.end.min(self.sections.start + SECTIONS_A_STEP);
        self.sections.start = sections.end;
        let part = ChunkMeshes::build(&self.site, &self.layout, sections);
        for (mesh, addition) in self.meshes.iter_mut().zip([part.ground, part.structures, part.far]) {
            mesh.append(&addition);
        }
        self.sections.is_empty().then(|| ChunkMeshes::of(std::mem::take(&mut self.meshes)))
    }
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
        Self::of(meshes)
    }

    fn of([ground, structures, far]: [Mesh; 3]) -> Self {
        Self { bounds: ground.bounds().joined(structures.bounds()), ground, structures, far }
    }

    pub fn store(&self, store: &mut impl MeshStore) -> Chunk {
        let [ground, structures, far] = [&self.ground, &self.structures, &self.far].map(|mesh| store.add(mesh));
        Chunk { ground, structures, far, bounds: self.bounds }
    }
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
        self.gantries(&mut mesh);
        self.road_ends(&mut mesh);
        for plot in self.layout.plots.iter().filter(|plot| self.sections.contains(&plot.section)) {
            self.feature(&mut mesh, plot);
        }
        mesh
    }

    fn feature(&self, mesh: &mut Mesh, plot: &Plot) {
        let dice = &mut Dice::new(&[self.layout.margins.len() as i64, plot.section as i64, plot.side as i64]);
        let placement = self.site.behind_barrier(plot.section, plot.side);
        match plot.feature {
            Feature::Spectators | Feature::Camp | Feature::MarshalPost
                if !self.is_near() && self.site.quality == Quality::Low => {}
            Feature::Grandstand => mesh.placed(placement, |mesh| self.grandstand(mesh, dice)),
            Feature::Spectators => mesh.placed(placement, |mesh| self.spectators(mesh, dice)),
            Feature::Camp => mesh.placed(placement, |mesh| self.camp(mesh, dice)),
            Feature::MarshalPost => mesh.placed(placement, |mesh| self.marshal_post(mesh, dice)),
            Feature::Townhouse => {
                mesh.placed(placement, |mesh| buildings::townhouse(mesh, &self.site.palette, self.detail, dice))
            }
            Feature::ControlTower => mesh.placed(placement, |mesh| self.control_tower(mesh)),
            Feature::Garage(number) => self.garage(mesh, number, dice),
            Feature::BrakingBoard(distance_m) => self.braking_board(mesh, plot, distance_m),
            Feature::Chevrons => self.chevrons(mesh, plot),
            Feature::Hoarding => self.hoarding(mesh, plot, dice),
            Feature::Arch => self.arch(mesh, plot, dice),
            Feature::SplitBoard(split) => self.split_board(mesh, plot, split),
        }
    }
}
