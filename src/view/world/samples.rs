//! Races for the tests of this folder.

use std::sync::Arc;

use crate::car::CarSpec;
use crate::race::{Entrant, Fixture, RaceSetup, Rules, Session};
use crate::track::{PointSpec, Theme, TrackSpec};

pub fn fixture(track: TrackSpec, reverse: bool, cars: usize) -> Arc<Fixture> {
    let entrants = (0..cars).map(|slot| Entrant { grid_slot: slot, ..Entrant::robot(slot) }).collect();
    let session = Session::Race { laps: 1 };
    let setup = RaceSetup {
        track,
        reverse,
        cars: vec![CarSpec::default()],
        entrants,
        session,
        rules: Rules::default(),
        seed: 1,
    };
    Fixture::prepare(setup).unwrap()
}

/// Steep and banked, with stretches side by side at different heights, and far from the origin.
pub fn hillside_track() -> TrackSpec {
    let corners = [
        (0.0, 0.0, 0.0, 0.0),
        (300.0, 0.0, 14.0, 0.0),
        (300.0, 34.0, 18.0, 0.0),
        (80.0, 34.0, 42.0, 0.0),
        (80.0, 68.0, 46.0, 0.0),
        (320.0, 68.0, 66.0, 18.0),
        (320.0, 240.0, 55.0, 18.0),
        (-160.0, 240.0, 16.0, -8.0),
        (-160.0, 0.0, 0.0, 0.0),
    ];
    let points = corners.map(|(x_m, y_m, height_m, bank_deg)| PointSpec {
        height_m: Some(height_m + 2000.0),
        bank_deg: Some(bank_deg),
        radius_m: (x_m != 0.0).then_some(15.0),
        ..PointSpec::at(x_m + 6e6, y_m - 4e6)
    });
    TrackSpec { name: "Hillside".into(), theme: Theme::Alpine, points: points.into(), ..TrackSpec::default() }
}

pub fn hillside() -> Arc<Fixture> {
    fixture(hillside_track(), false, 2)
}
