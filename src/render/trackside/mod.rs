//! The road and everything built along it.
//!
//! A [`Layout`] decides what stands where. The road is then cut into chunks, each with its own meshes,
//! so that a picture draws only those in view, and distant ones in less detail. A [`ChunkStream`] builds them.

mod barriers;
mod chunk;
mod crowds;
mod earthworks;
mod kerbs;
mod lamps;
mod layout;
mod markings;
mod pits;
mod plot;
mod road;
mod signs;
mod stream;
mod stretch;
mod things;

pub use chunk::{Chunk, ChunkMeshes, chunks};
pub use layout::Layout;
pub use plot::Feature;
pub use signs::{HOARDING_HEIGHT_M, SPAN_CLEARANCE_M, advert, hoarding_placement, start_lights};
pub use stream::{ChunkJobs, ChunkStream};
pub use things::ThingShape;
