//! Builds a track from its file, one step to a module.

mod barrier;
mod bridge;
mod corner;
mod extension;
mod faults;
mod jumps;
mod junction;
mod pit_lane;
mod report;
mod rows;
mod sample;
mod sketch;
mod spline;

pub use barrier::BARRIER_THICKNESS_M;
pub(crate) use sketch::Sketch;

use self::report::ReportFault;
use self::sample::Sampled;
use super::{NearbyIndex, Track, TrackSpec, strips, validate};
use crate::base::Fault;

impl Track {
    pub fn build(spec: &TrackSpec, reverse: bool) -> Result<Self, Fault> {
        Self::build_reporting(spec, reverse, &mut Err)
    }

    /// Tells `report` of each fault in the road's shape, and goes on if it returns `Ok`, so as to find them all.
    /// A track that had a fault is not fit to race.
    fn build_reporting(spec: &TrackSpec, reverse: bool, report: ReportFault) -> Result<Self, Fault> {
        validate::validate(spec)?;
        let spline = spline::Spline::through(spec, report)?;
        let Sampled { sections, start_section, length_m, steps } = sample::sample(spec, &spline, reverse);
        rows::require_few_objects(spec, length_m)?;
        let spacing_m = length_m / steps as f64;
        let mut track = Self {
            theme: spec.theme,
            scenery: spec.scenery,
            reversed: reverse,
            is_open: spec.open,
            has_barriers: spec.has_barriers(),
            length_m,
            spacing_m,
            start_section,
            lead_in_m: start_section as f64 * spacing_m,
            nearby: NearbyIndex::new(sections.iter().map(|section| section.centre)),
            strips_per_m: steps as f64 / length_m,
            strips: Vec::new(),
            is_loose: 2 * sections.iter().filter(|section| section.surface.is_loose()).count() > sections.len(),
            sections,
            corners: Vec::new(),
            bridges: Vec::new(),
            pit_lane: None,
            warnings: Vec::new(),
        };
        sample::require_drivable_turns(&track, report)?;
        if track.is_open {
            junction::level(&mut track);
        }
        let heights_given = spec.points.iter().any(|point| point.height_m.is_some());
        track.bridges = bridge::build(&mut track, heights_given, report)?;
        jumps::build(spec, &mut track, report)?;
        sample::derive_slopes(&mut track, report)?;
        let room = barrier::share_ground(&mut track, report)?;
        if !track.is_open {
            pit_lane::build(&mut track, spec.pit_lane, &room)?;
        }
        barrier::place(&mut track, &room);
        track.corners = corner::find(&track);
        if !track.is_open {
            corner::lay_kerbs_and_traps(&mut track, spec.corner_kerbs);
        }
        for span in &spec.kerbs {
            for (index, side) in track.beside(*span) {
                corner::lay_kerb(&mut track.sections[index], side);
            }
        }
        track.strips = strips::build(&track.sections, track.topology(), track.spacing_m);
        Ok(track)
    }
}
