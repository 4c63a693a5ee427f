//! The plain values that pass to and from OpenGL.

use glam::IVec2;
use serde::{Deserialize, Serialize};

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

/// An area of a target, from its bottom left.
#[derive(Clone, Copy, Debug)]
pub struct Pixels {
    pub low: IVec2,
    pub size: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Opaque,
    Translucent,
    /// Translucent, and only behind what is drawn already.
    WhereHidden,
    DepthOnly,
}
