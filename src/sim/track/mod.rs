//! Track geometry, as plain data.
//!
//! A [`TrackSpec`] is what a file says. [`Track::build`] checks it, cuts its spline into a ring of
//! [`Section`]s about 2 m apart, and derives bridges, the pit lane, barriers, kerbs and the grid.
//! The plane has x east and y north, in the file's own coordinates; height is separate.

mod barrier;
mod bridge;
mod corner;
mod grid;
mod nearby;
mod outline;
pub mod pit_lane;
mod place;
mod sample;
mod section;
mod sketch;
mod spec;
mod spline;
mod surface;
pub mod validate;

pub use barrier::BARRIER_THICKNESS_M;
pub use bridge::Bridge;
pub use corner::Corner;
pub use grid::{GridSlot, MAX_CARS, SLOT_STEP_M};
pub(crate) use nearby::NearbyIndex;
pub use outline::Outline;
pub use pit_lane::PitLane;
pub use place::Place;
pub use section::{Edge, Level, Section, Side, TRAP_SETBACK_M};
pub(crate) use sketch::Sketch;
pub use spec::{PitLaneSpec, PointSpec, TRACK_FORMAT_VERSION, Theme, TrackSpec};
pub use surface::Surface;

use crate::base::Fault;

/// Takes a fault of the shape, and hands it back to stop the build.
type Report<'a> = &'a mut dyn FnMut(Fault) -> Result<(), Fault>;

/// A lap is timed in this many equal parts.
pub const SECTORS: usize = 3;

#[derive(Clone, Debug)]
pub struct Track {
    pub name: String,
    pub theme: Theme,
    pub scenery: f64,
    pub reversed: bool,
    /// Of the flat centre line.
    pub length_m: f64,
    pub spacing_m: f64,
    /// In driving order, with the first on the start line.
    pub sections: Vec<Section>,
    pub corners: Vec<Corner>,
    pub bridges: Vec<Bridge>,
    pub pit_lane: Option<PitLane>,
    /// What was changed or left out to make the track raceable.
    pub warnings: Vec<String>,
    nearby: NearbyIndex,
}

impl Track {
    pub fn build(spec: &TrackSpec, reverse: bool) -> Result<Self, Fault> {
        Self::build_reporting(spec, reverse, &mut Err)
    }

    /// Goes on past each fault of the shape that `report` accepts, as far as it can, in order to find the others.
    /// A track that had any is not fit to race.
    pub(crate) fn build_reporting(spec: &TrackSpec, reverse: bool, report: Report) -> Result<Self, Fault> {
        validate::validate(spec)?;
        let spline = spline::Spline::through(&spec.points)?;
        let sections = sample::sample(spec, &spline, reverse);
        sample::require_drivable_turns(&sections, report)?;
        let mut track = Self {
            name: spec.name.clone(),
            theme: spec.theme,
            scenery: spec.scenery,
            reversed: reverse,
            length_m: spline.length_m(),
            spacing_m: spline.length_m() / sections.len() as f64,
            nearby: NearbyIndex::new(sections.iter().map(|section| section.centre)),
            sections,
            corners: Vec::new(),
            bridges: Vec::new(),
            pit_lane: None,
            warnings: Vec::new(),
        };
        let heights_given = spec.points.iter().any(|point| point.height_m.is_some());
        track.bridges = bridge::build(&mut track, heights_given, report)?;
        sample::derive_slopes(&mut track.sections, track.spacing_m, report)?;
        let room = barrier::share_ground(&mut track, report)?;
        pit_lane::build(&mut track, spec.pit_lane, &room)?;
        barrier::place(&mut track, &room);
        track.corners = corner::find(&track);
        corner::lay_kerbs_and_traps(&mut track);
        Ok(track)
    }

    /// The south-west and north-east corners of a box around the barriers.
    pub fn bounds(&self) -> [glam::DVec2; 2] {
        let barriers = self.sections.iter().flat_map(|section| section.edges.map(|edge| edge.barrier));
        barriers.fold([glam::DVec2::MAX, glam::DVec2::MIN], |[low, high], at| [low.min(at), high.max(at)])
    }
}
