//! Every raw OpenGL call, behind a safe interface.
//!
//! macroquad shares the context and caches some of its state, so a [`Painter`] puts back what it changes.
//! All `unsafe` here rests on two facts. A [`Gl`] is made inside the window and can't leave its thread,
//! so the context is current. And the driver reads only slices that outlive the call, or our own buffers.

mod context;
mod object;
mod painter;
mod programs;
mod targets;

pub use context::{Gl, TextureArray};
pub use painter::Painter;
pub use programs::Shader;
pub use targets::Target;
