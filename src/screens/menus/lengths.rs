//! How long a track or a round is, and a track's other figures.

use macroquad::math::Rect;

use crate::game::{Library, Round, TrackFacts, find};
use crate::language::{Text, text};
use crate::store::Units;
use crate::ui::style::FIGURE;
use crate::ui::{Canvas, Layout};

/// With its unit.
pub(super) fn distance(units: Units, distance_m: f64, decimals: usize) -> String {
    let (amount, unit) = units.distance(distance_m);
    format!("{amount:.decimals$} {unit}")
}

/// A stage's distance, or else its laps.
pub(super) fn round_length(round: &Round, library: &Library, units: Units) -> String {
    let stage = find(&library.tracks, &round.track).filter(|track| track.spec.open);
    match stage.and_then(|stage| library.facts(&stage.spec, round.reverse)) {
        Some(facts) => distance(units, facts.length_m, 1),
        None => text!("laps", count = round.laps).into(),
    }
}

/// Side by side: its length, its corners, its climb, and a `last` figure with its caption.
pub(super) fn draw_track_figures(
    canvas: &mut Canvas,
    rect: Rect,
    facts: &TrackFacts,
    units: Units,
    last: (Text, String),
) {
    let figures = [
        (text!("track-length"), distance(units, facts.length_m, 2)),
        (text!("track-corners"), facts.corners.to_string()),
        (text!("track-climb"), text!("in-metres", amount = format!("{:.0}", facts.climb_m)).into()),
        last,
    ];
    for ((caption, figure), cell) in figures.into_iter().zip(rect.columns::<4>(8.0)) {
        canvas.stat(cell, &caption, &figure, FIGURE.size(22.0));
    }
}
