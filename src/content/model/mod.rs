//! glTF models, read and written as plain triangles in the game's axes: x forward, y to the left and z up.

mod budget;
mod document;
mod read;
mod shape;
mod write;

pub use budget::Budget;
pub use document::linked_files;
pub use shape::{Corner, Model, Part, Surface};
pub use write::Export;

pub const MODEL_EXTENSIONS: &[&str] = &["glb", "gltf"];
