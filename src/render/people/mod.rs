//! People who move: pit crews and marshals.
//!
//! They keep no state. Each frame poses those near a camera from the situation alone, so they are right in a replay,
//! after a seek and during a rewind. All are made of the few meshes of one `kit`, so more of them cost no more calls.

mod crew;
mod figure;
mod groups;
mod kit;
mod marshals;
mod visit;
mod wheel_change;

pub use figure::Figure;
pub use groups::People;
pub use kit::{Kit, Sketch};
