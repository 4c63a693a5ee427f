//! The plain values that pass to and from OpenGL.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::language::text;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GpuError {
    #[error("{}", text!("opengl-too-old", version = .0))]
    TooOld(String),
    #[error("{}", text!("opengl-shaders", cause = .0))]
    Shader(String),
    #[error("{}", text!("opengl-target"))]
    Target,
}

/// In the driver's own words.
#[derive(Clone, Debug, Serialize)]
pub struct Driver {
    pub vendor: String,
    pub renderer: String,
    pub version: String,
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
