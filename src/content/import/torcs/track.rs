//! Lays a TORCS track's segments end to end, and makes a track of points from them.

use std::collections::BTreeMap;
use std::path::Path;

use glam::DVec2;

use super::params::Params;
use super::segment::{Arc, Layout, Segment};
use super::surfaces::Surfaces;
use crate::base::math::rounded;
use crate::base::{FileError, Source};
use crate::content::import::{Imported, thin};
use crate::language::{Text, text};
use crate::sim::track::pit_lane::{MAX_LAP_SHARE, MIN_LANE_LENGTH_M};
use crate::sim::track::validate::{BANK_DEG, RUNOFF_M, WIDTH_M, validate_length};
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Surface, Theme, TrackSpec};

const STEP_M: f64 = 1.0;
const MAX_PIECES: usize = 200_000;
/// A lap that misses its start by more than this share of its length is refused.
const MAX_GAP_SHARE: f64 = 0.03;

pub(super) fn import(source: &Source, params: &Params, folder: &Path) -> Result<Imported, FileError> {
    let mut notes = vec![text!("torcs-track-left-out")];
    let unread = source.text.split("<!ENTITY").skip(1).filter_map(|declaration| declaration.split_whitespace().next());
    let unread = unread.filter(|name| !["default-surfaces", "default-objects"].contains(name)).take(10);
    notes.extend(unread.map(|name| text!("torcs-entity-unread", name = format!("{name:.40}"))));
    let layout = if params.number("Header/version").unwrap_or(0.0) < 4.0 { Layout::Flat } else { Layout::Nested };
    let torcs_width_m = params.number("Main Track/width").unwrap_or(15.0);
    let segments = read_segments(source, params, layout, torcs_width_m)?;
    let length_m: f64 = segments.iter().map(Segment::length_m).sum();
    validate_length(length_m).map_err(|fault| source.error(fault.cause))?;

    let surfaces = Surfaces::new(source, params, folder, &mut notes);
    let (mut dense, gap) = sample(&segments, length_m, torcs_width_m, &surfaces);
    close(&mut dense, gap, length_m, &mut notes).map_err(|cause| source.error(cause))?;
    let width_m = rounded(torcs_width_m.clamp(*WIDTH_M.start(), *WIDTH_M.end()), 2);
    if !WIDTH_M.contains(&torcs_width_m) {
        notes.push(text!("torcs-width-changed", given_m = format!("{torcs_width_m:?}"), width_m = width_m));
    }
    let header = |key: &str| params.string(&format!("Header/{key}")).unwrap_or("").trim().to_owned();
    let credit = Some(header("author")).filter(|author| !author.is_empty()).map(|author| format!(" (by {author})"));
    let mut track = TrackSpec {
        name: header("name"),
        description: (header("description") + &credit.unwrap_or_default()).trim().to_owned(),
        width_m,
        pit_lane: pit_lane(params, layout, &segments, length_m, &mut notes),
        points: thin::thin(&dense, false),
        ..TrackSpec::default()
    };
    set_track_defaults(&mut track);
    track.theme = theme(&track);
    Imported::track(track, notes).map_err(|cause| source.error(cause))
}

fn read_segments<'a>(
    source: &Source,
    params: &'a Params,
    layout: Layout,
    width_m: f64,
) -> Result<Vec<Segment<'a>>, FileError> {
    let path = if layout == Layout::Flat { "Main Track/segments" } else { "Main Track/Track Segments" };
    let (Some(main), Some(list)) = (params.section("Main Track"), params.section(path)) else {
        return Err(source.error(text!("torcs-no-segments", path = path)));
    };
    let before_start = Segment::before_start(main, layout);
    let mut segments = Vec::<Segment>::new();
    let mut pieces = 0;
    for section in list.sections.iter().filter(|section| section.string("type").is_some()) {
        let refuse = |cause: Text| {
            source
                .error_at(section.offset, text!("torcs-segment", name = format!("{:.40}", section.name), cause = cause))
        };
        let segment = segments.last().unwrap_or(&before_start).next(section, main, layout, width_m).map_err(refuse)?;
        pieces += segment.arcs.len();
        if pieces > MAX_PIECES {
            return Err(refuse(text!("torcs-too-many-pieces", most = MAX_PIECES)));
        }
        segments.push(segment);
    }
    Ok(segments)
}

#[derive(Clone, Copy, Default)]
struct Pose {
    position: DVec2,
    heading_rad: f64,
}

impl Pose {
    fn along(self, arc: &Arc, distance_m: f64) -> Self {
        let turn_rad = arc.curvature_per_m * distance_m;
        let chord_m = if turn_rad == 0.0 { distance_m } else { 2.0 * libm::sin(turn_rad / 2.0) / arc.curvature_per_m };
        let position = self.position + DVec2::from_angle(self.heading_rad + turn_rad / 2.0) * chord_m;
        Self { position, heading_rad: self.heading_rad + turn_rad }
    }
}

/// Evenly spaced points that give every value, and how far the lap's end lies from its start.
fn sample(segments: &[Segment], length_m: f64, width_m: f64, surfaces: &Surfaces) -> (Vec<PointSpec>, glam::DVec3) {
    let count = (length_m / STEP_M).round();
    let mut points = Vec::new();
    let mut pose = Pose::default();
    let mut done_m = 0.0;
    for segment in segments {
        let start_m = done_m;
        let segment_m = segment.length_m();
        for arc in &segment.arcs {
            let wanted_m = |index: usize| length_m * index as f64 / count;
            while points.len() < count as usize && wanted_m(points.len()) < done_m + arc.length_m {
                let at_m = wanted_m(points.len());
                let position = pose.along(arc, at_m - done_m).position;
                points.push(point(segment, (at_m - start_m) / segment_m, position, width_m, surfaces));
            }
            pose = pose.along(arc, arc.length_m);
            done_m += arc.length_m;
        }
    }
    let height_m =
        |segment: Option<&Segment>, share| segment.map_or(0.0, |it| it.heights_m(share).iter().sum::<f64>() / 2.0);
    (points, pose.position.extend(height_m(segments.last(), 1.0) - height_m(segments.first(), 0.0)))
}

fn point(segment: &Segment, share: f64, position: DVec2, width_m: f64, surfaces: &Surfaces) -> PointSpec {
    let [left_m, right_m] = segment.heights_m(share);
    let runoffs_m = segment.verges.both().map(|verge| verge.runoff_m(share).clamp(*RUNOFF_M.start(), *RUNOFF_M.end()));
    let wider = if runoffs_m[1] > runoffs_m[0] { &segment.verges.right } else { &segment.verges.left };
    PointSpec {
        height_m: Some(left_m.midpoint(right_m)),
        bank_deg: Some(libm::atan2(right_m - left_m, width_m).to_degrees().clamp(*BANK_DEG.start(), *BANK_DEG.end())),
        surface: Some(surfaces.road(segment.surface)),
        runoff_left_m: Some(runoffs_m[0]),
        runoff_right_m: Some(runoffs_m[1]),
        runoff_surface: Some(surfaces.verge(wider.surface)),
        ..PointSpec::at(position.x, position.y)
    }
}

/// Spreads the gap between the lap's ends along it. TORCS itself leaves the gap.
fn close(points: &mut [PointSpec], gap: glam::DVec3, length_m: f64, notes: &mut Vec<Text>) -> Result<(), Text> {
    let gap_m = gap.length();
    if gap_m.is_nan() || gap_m > MAX_GAP_SHARE * length_m {
        return Err(text!("torcs-not-closed", gap_m = format!("{gap_m:.0}")));
    }
    if gap_m > 1.0 {
        notes.push(text!("torcs-bent-to-close", gap_m = format!("{gap_m:.1}")));
    }
    let count = points.len() as f64;
    for (index, point) in points.iter_mut().enumerate() {
        let shift = gap * index as f64 / count;
        point.x_m -= shift.x;
        point.y_m -= shift.y;
        point.height_m = point.height_m.map(|height_m| height_m - shift.z);
    }
    Ok(())
}

fn pit_lane(params: &Params, layout: Layout, segments: &[Segment], lap_m: f64, notes: &mut Vec<Text>) -> PitLaneSpec {
    let prefix = if layout == Layout::Flat { "Main Track/pit " } else { "Main Track/Pits/" };
    let key = |key: &str| params.string(&format!("{prefix}{key}"));
    let index = |name: &str| segments.iter().position(|segment| Some(segment.name) == key(name));
    let distance_m = |index: usize| segments[..index].iter().map(Segment::length_m).sum::<f64>();
    let Some((entry_m, exit_m)) = index("entry").zip(index("exit")).map(|(a, b)| (distance_m(a), distance_m(b + 1)))
    else {
        notes.push(text!("torcs-no-pits"));
        return PitLaneSpec::Auto;
    };
    let given_m = (exit_m - entry_m).rem_euclid(lap_m);
    let most_m = MAX_LAP_SHARE * lap_m - 2.0;
    if most_m < MIN_LANE_LENGTH_M + 2.0 {
        return PitLaneSpec::Auto;
    }
    let growth_m = (given_m.clamp(MIN_LANE_LENGTH_M + 2.0, most_m) - given_m) / 2.0;
    let side = if key("side").is_none_or(|side| side == "right") { Side::Right } else { Side::Left };
    PitLaneSpec::At { side, entry_m: (entry_m - growth_m).round(), exit_m: (exit_m + growth_m).round() }
}

/// Gives the track its commonest surfaces and run-off, so that only the points that differ need say so.
fn set_track_defaults(track: &mut TrackSpec) {
    let points = &mut track.points;
    let surface = commonest(points.iter().filter_map(|point| point.surface), |surface| surface as u64);
    let verge = commonest(points.iter().filter_map(|point| point.runoff_surface), |surface| surface as u64);
    let runoff_m =
        commonest(points.iter().flat_map(|point| [point.runoff_left_m, point.runoff_right_m]).flatten(), f64::to_bits);
    let level = points.iter().all(|point| point.height_m == points[0].height_m);
    for point in points {
        point.surface.take_if(|own| Some(*own) == surface);
        point.runoff_surface.take_if(|own| Some(*own) == verge);
        point.runoff_left_m.take_if(|own| Some(*own) == runoff_m);
        point.runoff_right_m.take_if(|own| Some(*own) == runoff_m);
        point.height_m.take_if(|_| level);
    }
    track.surface = surface.unwrap_or_default();
    track.runoff_surface = verge;
    track.runoff_m = runoff_m.unwrap_or(0.0);
}

fn commonest<T: Copy>(values: impl Iterator<Item = T>, key: impl Fn(T) -> u64) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| counts.entry(key(value)).or_insert((0_usize, value)).0 += 1);
    counts.into_values().max_by_key(|entry| entry.0).map(|entry| entry.1)
}

fn theme(track: &TrackSpec) -> Theme {
    const MOUNTAIN_M: f64 = 50.0;
    match track.runoff_surface {
        _ if track.climb_m() > MOUNTAIN_M => Theme::Alpine,
        Some(Surface::Snow) => Theme::Alpine,
        Some(Surface::Sand) => Theme::Desert,
        _ => Theme::Countryside,
    }
}
