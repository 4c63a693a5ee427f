//! Who owns the meshes on the GPU.

use super::device::Gpu;
use super::gl::TextureArray;
use super::list::MeshId;
use crate::render::mesh::{Mesh, Textures};

/// Keeps meshes for something that draws them.
pub trait MeshStore {
    fn add(&mut self, mesh: &Mesh) -> MeshId;
    fn remove(&mut self, id: MeshId);

    /// Gives these to each mesh that is added from now on.
    fn use_textures(&mut self, _textures: Option<&Textures>) {}
}

/// Meshes on the GPU, which are freed when this is dropped.
pub struct GpuMeshes {
    pub gpu: Gpu,
    owned: Vec<MeshId>,
    textures: Option<TextureArray>,
}

impl GpuMeshes {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), owned: Vec::new(), textures: None }
    }
}

impl MeshStore for GpuMeshes {
    fn add(&mut self, mesh: &Mesh) -> MeshId {
        let id = self.gpu.0.gl.add_mesh(self.textures.clone());
        self.gpu.0.gl.fill(id, mesh, true);
        self.owned.push(id);
        id
    }

    fn use_textures(&mut self, textures: Option<&Textures>) {
        self.textures = textures.map(|textures| self.gpu.0.gl.add_textures(textures));
    }

    fn remove(&mut self, id: MeshId) {
        if let Some(index) = self.owned.iter().rposition(|owned| *owned == id) {
            self.gpu.0.gl.remove_mesh(self.owned.swap_remove(index));
        }
    }
}

impl Drop for GpuMeshes {
    fn drop(&mut self) {
        self.owned.iter().for_each(|id| self.gpu.0.gl.remove_mesh(*id));
    }
}

/// Stands in for the GPU in tests.
#[cfg(test)]
impl MeshStore for Vec<Option<Mesh>> {
    fn add(&mut self, mesh: &Mesh) -> MeshId {
        self.push(Some(mesh.clone()));
        MeshId(self.len() - 1)
    }

    fn remove(&mut self, id: MeshId) {
        self[id.0].take().expect("a mesh is removed once");
    }
}
