//! What is being edited: a track, and the picture that it is traced from.

use std::path::PathBuf;

use glam::DVec2;
use ron::value::RawValue;
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Fault, require_within};
use crate::content::Racing;
use crate::sim::track::{BarrierSpec, PitLaneSpec, TrackSpec};

/// No number larger than this can be shown.
const FARTHEST_M: f64 = 1e8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    #[serde(serialize_with = "as_track_file")]
    pub track: TrackSpec,
    pub tracing: Option<Tracing>,
}

impl Sheet {
    /// Refuses numbers that can't be drawn or compared.
    pub fn require_editable(&self) -> Result<(), Fault> {
        if let Some(Tracing { centre, width_m, height_per_width, opacity, .. }) = self.tracing {
            require_showable("tracing", [centre.x, centre.y, width_m, height_per_width, opacity])?;
        }
        require_editable(&self.track).map_err(|fault| fault.within("track"))
    }
}

/// Keeps a draft as small as the track's own file, which leaves out the values that a point doesn't give.
fn as_track_file<S: Serializer>(track: &TrackSpec, serializer: S) -> Result<S::Ok, S::Error> {
    RawValue::from_ron(track.to_ron().trim_end()).map_err(S::Error::custom)?.serialize(serializer)
}

/// A picture that lies under the track, north up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracing {
    pub file: PathBuf,
    pub centre: DVec2,
    pub width_m: f64,
    pub height_per_width: f64,
    pub opacity: f64,
}

impl Tracing {
    pub const WIDTH_M: std::ops::RangeInclusive<f64> = 20.0..=50_000.0;

    /// Clockwise from the north-west.
    pub fn corners(&self) -> [DVec2; 4] {
        let half = DVec2::new(1.0, self.height_per_width) * self.width_m / 2.0;
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|corner| self.centre + half * DVec2::from(corner))
    }
}

/// The editor can repair any track whose numbers can be drawn and compared.
pub fn require_editable(track: &TrackSpec) -> Result<(), Fault> {
    let mut fields = vec![
        ("scenery", track.scenery),
        ("width_m", track.width_m),
        ("runoff_m", track.runoff_m),
        ("start_m", track.start_m),
    ];
    if let PitLaneSpec::At { entry_m, exit_m, .. } = track.pit_lane {
        fields.extend([("pit_lane", entry_m), ("pit_lane", exit_m)]);
    }
    fields.into_iter().try_for_each(|(field, value)| require_showable(field, [value]))?;
    for object in &track.objects {
        require_showable("objects", [object.x_m, object.y_m, object.height_m, object.turn_deg, object.scale])?;
    }
    for row in &track.rows {
        require_showable(
            "rows",
            [row.at_m, row.length_m.unwrap_or(0.0), row.every_m, row.out_m, row.turn_deg, row.scale],
        )?;
    }
    for jump in &track.jumps {
        require_showable("jumps", [jump.at_m, jump.height_m, jump.ramp_m, jump.landing_m.unwrap_or(0.0)])?;
    }
    track.bumps.iter().try_for_each(|row| require_showable("bumps", [row.at_m, row.height_m, row.length_m]))?;
    track.lakes.iter().try_for_each(|lake| require_showable("lakes", [lake.x_m, lake.y_m, lake.radius_m]))?;
    let mut spans = track.kerbs.iter().copied().chain(track.barrier_styles.iter().map(BarrierSpec::span));
    spans.try_for_each(|span| require_showable("kerbs", [span.at_m, span.length_m.unwrap_or(0.0)]))?;
    track.points.iter().enumerate().try_for_each(|(index, at)| {
        let given = [
            at.radius_m,
            at.width_m,
            at.left_m,
            at.right_m,
            at.height_m,
            at.bank_deg,
            at.runoff_left_m,
            at.runoff_right_m,
        ];
        require_showable(format_args!("points[{index}]"), given.into_iter().flatten().chain([at.x_m, at.y_m]))
    })
}

fn require_showable(field: impl std::fmt::Display, numbers: impl IntoIterator<Item = f64>) -> Result<(), Fault> {
    numbers.into_iter().try_for_each(|number| require_within(&field, number, -FARTHEST_M..=FARTHEST_M))
}
