//! Puts draw lists on the screen.
//!
//! Everything is an [`Instance`] of a mesh, lit in the vertex shader. `Low` does nothing more for a pixel
//! than store its colour. `High` adds two shadow maps, headlights for each pixel, and anti-aliasing.

mod gl;
mod list;
mod passes;
mod uniforms;

pub use list::{DrawList, Headlight, Instance, Layer, ShadowList};
pub use passes::SHADOW_TEXELS;

use std::cell::RefCell;
use std::rc::Rc;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use self::gl::{Gl, Program, Target};
use super::mesh::Mesh;
use crate::store::Quality;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GpuError {
    #[error("Twincam needs OpenGL 3.3, and this graphics driver offers {0}; update the driver")]
    TooOld(String),
    #[error("Twincam needs OpenGL 3.3, and this graphics driver could not compile its shaders; update the driver: {0}")]
    Shader(String),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct GpuUsage {
    pub draw_calls: usize,
    pub triangles: usize,
    pub buffers: usize,
    pub bytes: usize,
}

/// Names a mesh on the GPU. It is plain data, so any thread can put it in a draw list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MeshId(usize);

/// An area of a target, from its bottom left.
#[derive(Clone, Copy, Debug)]
struct Pixels {
    low: IVec2,
    size: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Blend {
    Opaque,
    Translucent,
    /// Translucent, and only behind what is drawn already.
    WhereHidden,
    DepthOnly,
}

struct Shadows {
    map: Target,
    cast: Program,
    by_day: Program,
    with_headlights: Program,
}

struct Shared {
    gl: Gl,
    quality: Quality,
    plain: Program,
    sky: Program,
    shadows: Option<Shadows>,
    smooth: RefCell<Option<Target>>,
    /// Refilled for each picture.
    effects: MeshId,
}

/// The shaders and targets that every world and showroom shares. Clones are handles to the same ones.
#[derive(Clone)]
pub struct Gpu(Rc<Shared>);

impl Gpu {
    /// Must be called inside the window.
    pub fn new(quality: Quality) -> Result<Self, GpuError> {
        let preamble = shader_preamble(&Gl::version())?;
        let gl = Gl::new();
        let compile = |vertex: &str, fragment: &str, defines: &str| {
            let whole =
                |body| [preamble, defines, include_str!("../../../assets/shaders/common.glsl"), body].join("\n");
            gl.compile(&whole(vertex), &whole(fragment))
        };
        let [scene, plain] =
            [include_str!("../../../assets/shaders/scene.vert"), include_str!("../../../assets/shaders/plain.frag")];
        let shadowed = include_str!("../../../assets/shaders/shadowed.frag");
        let map = (quality == Quality::High).then(|| gl.shadow_target(IVec2::new(2, 1) * SHADOW_TEXELS)).flatten();
        let shadows = map.map(|map| {
            Ok(Shadows {
                map,
                cast: compile(include_str!("../../../assets/shaders/cast.vert"), "void main() {}", "")?,
                by_day: compile(scene, shadowed, "#define SHADOWS")?,
                with_headlights: compile(scene, shadowed, "#define SHADOWS\n#define PIXEL_HEADLIGHTS")?,
            })
        });
        Ok(Self(Rc::new(Shared {
            quality,
            plain: compile(scene, plain, "")?,
            sky: compile(include_str!("../../../assets/shaders/sky.vert"), plain, "")?,
            shadows: shadows.transpose()?,
            smooth: RefCell::default(),
            effects: gl.add_mesh(),
            gl,
        })))
    }

    pub fn quality(&self) -> Quality {
        self.0.quality
    }

    /// Whether the processor draws, for lack of a graphics card. `High` is then too slow to race.
    pub fn is_software(&self) -> bool {
        let renderer = self.0.gl.renderer();
        ["llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"].iter().any(|name| renderer.contains(name))
    }

    /// What has been drawn since the last call, and what the meshes hold.
    pub fn take_usage(&self) -> GpuUsage {
        self.0.gl.take_usage()
    }
}

/// Keeps meshes for something that draws them.
pub trait MeshStore {
    fn add(&mut self, mesh: &Mesh) -> MeshId;
    fn remove(&mut self, id: MeshId);
}

/// Meshes on the GPU, which are freed when this is dropped.
pub struct GpuMeshes {
    pub gpu: Gpu,
    owned: Vec<MeshId>,
}

impl GpuMeshes {
    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), owned: Vec::new() }
    }
}

impl MeshStore for GpuMeshes {
    fn add(&mut self, mesh: &Mesh) -> MeshId {
        let id = self.gpu.0.gl.add_mesh();
        self.gpu.0.gl.fill(id, mesh, true);
        self.owned.push(id);
        id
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

/// The lines that start each shader, for a version such as "4.5 (Compatibility Profile) Mesa 22.3".
fn shader_preamble(version: &str) -> Result<&'static str, GpuError> {
    let numbers: Vec<u32> = version.split([' ', '.']).take(2).map_while(|number| number.parse().ok()).collect();
    match numbers[..] {
        [(4..), _] | [3, (3..)] => Ok("#version 330"),
        // On Windows macroquad asks for 3.1, and some drivers give exactly that, with the rest as extensions.
        [3, (1..)] => Ok("#version 140\n#extension GL_ARB_explicit_attrib_location : require"),
        _ => Err(GpuError::TooOld(version.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_driver_is_refused_by_name() {
        for version in ["2.1 Mesa 22.3.6", "3.0 Mesa 10", "1.1.0", "OpenGL ES 2.0", ""] {
            let message = shader_preamble(version).unwrap_err().to_string();
            assert!(message.contains("needs OpenGL 3.3") && message.contains(version), "{message}");
        }
        for version in ["3.1.0 NVIDIA 551", "3.3 (Core Profile)", "4.1 Metal - 88", "4.6.0"] {
            assert!(shader_preamble(version).is_ok(), "{version}");
        }
    }
}
