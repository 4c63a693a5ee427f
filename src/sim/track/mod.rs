//! Track geometry, as plain data.
//!
//! A [`TrackSpec`] is what a file says. [`Track::build`] checks it, cuts its spline into a ring of
//! [`Section`]s about 2 m apart, or a row for a stage, and derives bridges, the pit lane, barriers, kerbs and the grid.
//! As a [`Terrain`], it tells each wheel the height, slope and surface under it.
//! The plane has x east and y north, in the file's own coordinates; height is separate.

mod bridge;
mod build;
mod corner;
mod dressing;
pub mod dressing_faults;
mod geometry;
mod grid;
mod ground;
mod nearby;
mod outline;
mod pace_notes;
pub mod pit_lane;
mod pit_wall;
mod place;
mod section;
mod side;
mod spec;
mod strips;
mod surface;
mod texture;
pub mod validate;

pub use bridge::Bridge;
pub use build::BARRIER_THICKNESS_M;
pub(crate) use build::Sketch;
pub use corner::Corner;
pub use dressing::{BarrierSpec, BarrierStyle, LakeSpec, ObjectSpec, PaletteSpec, RowSpec, Span, Thing};
pub use geometry::{SECTORS, Track};
pub use grid::{GridSlot, MAX_CARS, SLOT_STEP_M};
#[cfg(test)]
pub use ground::Ground;
pub use ground::{KERB_BEVEL_M, KERB_HEIGHT_M, Plane, Probe, Terrain};
pub(crate) use nearby::NearbyIndex;
pub use outline::Outline;
pub use pace_notes::{Call, Change, CornerCall, Grade, PaceNote, pace_notes};
pub use pit_lane::{PIT_WALL_THICKNESS_M, PitLane};
pub use place::Place;
pub use section::{Edge, Level, Section, TRAP_SETBACK_M};
pub use side::{BySide, Side};
pub use spec::{
    BumpSpec, JumpSpec, PICTURE_EXTENSIONS, PitLaneSpec, PointSpec, TRACK_FORMAT_VERSION, Theme, TrackSpec,
};
pub use surface::Surface;
pub use texture::{KERB_RIB_M, KERB_RIBS_PER_M};
