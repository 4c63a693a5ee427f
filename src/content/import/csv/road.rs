//! The circuits or stages in a table. One that can be raced as it stands keeps its points to the millimetre.

use glam::{DVec2, DVec3};

use super::banking::make_sense_of_banking;
use super::columns::{Columns, ON_GLOBE};
use super::cones;
use super::edges::{self, make_sense_of_sides};
use super::names::{Column, Line};
use super::rows::{Measures, Rows};
use super::table::Table;
use crate::base::math::rounded;
use crate::base::{FileError, Source};
use crate::content::import::imported::Imported;
use crate::content::import::options::ImportOptions;
use crate::content::import::polyline::{Vertex, median};
use crate::content::import::recording::{self, Recorded, usual_gap_m};
use crate::content::import::scatter::{self, MIN_SPACING_M};
use crate::content::import::survey::{Candidate, CandidateKind, Survey};
use crate::content::import::trace::Trace;
use crate::content::import::{fixes, heights};
use crate::language::{Text, text};
use crate::sim::track::validate::{MIN_POINT_GAP_M, STAGE_WIDTH_M};
use crate::sim::track::{PointSpec, TrackSpec};

/// A line with more is thinned, so that its file stays small.
const MAX_POINTS_KEPT: usize = 50_000;
/// A candidate whose length is this close to the line's is the whole line.
const WHOLE_LINE_SHARE: f64 = 0.02;

pub(in crate::content::import) fn survey(source: &Source, options: &ImportOptions) -> Result<Survey, FileError> {
    let table = Table::read(source);
    let mut notes = Vec::new();
    let (columns, rows) = Columns::find(&table, options.up, &mut notes)?;
    let rows = Rows::of(&table, &columns, rows, options);
    let lines = rows.lines(options.up, &mut notes)?;
    let tag_column = cones::tag_column(&rows.rows).filter(|_| columns.lines == [Line::Centre]);
    notes.extend(columns.unused_note(tag_column));
    let survey = match tag_column {
        Some(tag_column) => {
            cones::road(&rows.rows, &lines[0], tag_column).and_then(|road| of_cones(road, notes, options))
        }
        None => {
            let measures = rows.measures(options.width_m.is_none())?;
            let may_keep_points = columns.axes != ON_GLOBE;
            line_of(&columns, &lines, &measures, notes, options)
                .and_then(|line| of_line(line, may_keep_points, options))
        }
    };
    survey.map_err(|cause| source.error(cause))
}

fn of_cones(road: Vec<Vertex>, mut notes: Vec<Text>, options: &ImportOptions) -> Result<Survey, Text> {
    notes.push(text!("csv-cones"));
    let survey = of_line(Trace { has_widths: true, ..Trace::new(road, notes) }, false, options);
    // The fault would make no sense without saying what the points were taken for.
    let tried = survey.and_then(|survey| survey.candidates[0].make().map(|_| survey));
    tried.map_err(|cause| text!("csv-cones-unraceable", cause = cause))
}

fn line_of(
    columns: &Columns,
    lines: &[Vec<DVec3>],
    measures: &[Measures],
    mut notes: Vec<Text>,
    options: &ImportOptions,
) -> Result<Trace, Text> {
    let (mut vertices, has_widths) = match lines {
        [centre, left, right] => (edges::between(Some(centre), [left, right]), true),
        [left, right] if columns.lines[0] == Line::LeftEdge => (edges::between(None, [left, right]), true),
        _ => {
            notes.extend((columns.lines[0] != Line::Centre).then(|| text!("csv-one-edge")));
            let has_widths = measures.iter().any(|row| row.left_m.or(row.right_m).or(row.width_m).is_some());
            let lacking = measures.iter().filter(|row| row.width_m.or(row.left_m.and(row.right_m)).is_none()).count();
            notes.extend((has_widths && lacking > 0).then(|| text!("csv-widths-missing", count = lacking)));
            (lines[0].iter().zip(measures).map(vertex).collect(), has_widths)
        }
    };
    let banking = columns.get(Column::Bank).filter(|_| vertices.len() == measures.len());
    if banking.is_some() {
        vertices.iter_mut().zip(measures).for_each(|(vertex, row)| vertex.bank_deg = row.bank.unwrap_or(0.0));
    }
    let good = fixes::good(vertices.iter().map(|vertex| vertex.flat().extend(0.0)));
    notes.extend(fixes::keep(&mut vertices, &good));
    let has_widths = has_widths && options.width_m.is_none();
    if has_widths {
        notes.extend(make_sense_of_sides(&mut vertices));
        require_full_size(&vertices, options)?;
    }
    notes.extend(banking.into_iter().flat_map(|column| make_sense_of_banking(&mut vertices, &column.name)));
    Ok(Trace { has_widths, ..Trace::new(vertices, notes) })
}

fn vertex((place, row): (&DVec3, &Measures)) -> Vertex {
    let half_m = row.width_m.unwrap_or(TrackSpec::default().width_m) / 2.0;
    Vertex { sides_m: DVec2::new(row.left_m.unwrap_or(half_m), row.right_m.unwrap_or(half_m)), ..Vertex::new(*place) }
}

/// A road that is too narrow for even a stage is most likely a model of one.
fn require_full_size(line: &[Vertex], options: &ImportOptions) -> Result<(), Text> {
    const NARROWEST_SHARE: f64 = 0.8;
    let width_m = median(line.iter().map(|vertex| vertex.sides_m.element_sum()));
    if line.is_empty() || width_m >= NARROWEST_SHARE * STAGE_WIDTH_M.start() {
        return Ok(());
    }
    let tens = libm::log10(STAGE_WIDTH_M.start() / width_m.max(1e-6)).ceil();
    let scale = options.scale() * libm::pow(10.0, tens);
    Err(text!("csv-too-narrow", width_m = format!("{width_m:.1}"), scale = scale.to_string()))
}

fn of_line(line: Trace, may_keep_points: bool, options: &ImportOptions) -> Result<Survey, Text> {
    if line.vertices.len() < 2 {
        return Err(line.too_few_points());
    }
    let mut survey = recording::survey(vec![Recorded { name: String::new(), trace: line.clone() }], options)?;
    let likeliest = &mut survey.candidates[0];
    let whole = Trace { open: likeliest.kind() == CandidateKind::Stage, ..line };
    let is_whole = likeliest.length_m().is_some_and(|it_m| (it_m / whole.length_m() - 1.0).abs() < WHOLE_LINE_SHARE);
    if let Some(imported) = (may_keep_points && is_whole && is_clean(&whole)).then(|| as_given(whole)).flatten() {
        *likeliest = Candidate::ready(imported);
    }
    Ok(survey)
}

fn is_clean(line: &Trace) -> bool {
    let vertices = &line.vertices;
    vertices.len() <= MAX_POINTS_KEPT
        && scatter::noise_m(vertices) == 0.0
        && heights::mend(&mut vertices.clone()).is_none()
        && line.length_m() > vertices.len() as f64 * MIN_SPACING_M / 4.0
        && (line.open || line.gap_m() <= usual_gap_m(vertices))
}

/// The track through the line's own points, or `None` if they need tidying to be raced.
fn as_given(mut line: Trace) -> Option<Imported> {
    let is_same = |a: &Vertex, b: &Vertex| a.distance_m(b) < 2.0 * MIN_POINT_GAP_M;
    line.vertices.dedup_by(|a, b| is_same(a, b));
    let first = line.vertices[0];
    line.vertices.pop_if(|last| !line.open && is_same(&first, last));
    // Heights that are all equal add nothing, and would stop a bridge's ramps from being derived.
    let has_heights = first.at.z.is_finite() && line.vertices.iter().any(|vertex| vertex.at.z != first.at.z);
    let point = |vertex: &Vertex| PointSpec {
        left_m: line.has_widths.then(|| rounded(vertex.sides_m.x, 3)),
        right_m: line.has_widths.then(|| rounded(vertex.sides_m.y, 3)),
        height_m: has_heights.then(|| rounded(vertex.at.z, 3)),
        bank_deg: Some(rounded(vertex.bank_deg, 1)).filter(|bank_deg| *bank_deg != 0.0),
        ..PointSpec::at(rounded(vertex.at.x, 3), rounded(vertex.at.y, 3))
    };
    let track = TrackSpec { points: line.vertices.iter().map(point).collect(), ..line.blank_track() };
    Imported::track(track, line.notes.iter().cloned().chain(line.width_note()).collect()).ok()
}
