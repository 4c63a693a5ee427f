//! Puts draw lists on the screen.
//!
//! Everything is an [`Instance`] of a mesh, lit in the vertex shader. `Low` does nothing more for a pixel
//! than store its colour. `High` adds two shadow maps, headlights for each pixel, and anti-aliasing.

mod device;
mod gl;
mod list;
mod meshes;
mod passes;
mod types;
mod uniforms;

pub use device::Gpu;
pub use list::{DrawList, Headlight, Instance, Layer, MeshId, SHADOW_TEXELS, ShadowList};
pub use meshes::{GpuMeshes, MeshStore};
pub use types::GpuUsage;
