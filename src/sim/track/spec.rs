//! A track as its file gives it. [`Track::build`](super::Track::build) derives the rest.

use std::collections::BTreeSet;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BarrierSpec, LakeSpec, ObjectSpec, PaletteSpec, RowSpec, Side, Span, Surface, Thing};
use crate::base::math::Topology;
use crate::base::{Files, has_extension};

pub const TRACK_FORMAT_VERSION: u32 = 2;
pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Track")]
pub struct TrackSpec {
    pub version: u32,
    pub name: String,
    pub description: String,
    /// Makes it a stage, which runs from its first point to its last instead of round a loop.
    pub open: bool,
    /// Where absent, a circuit has them and a stage has none.
    pub barriers: Option<bool>,
    pub theme: Theme,
    /// How thickly trees, rocks and houses stand: 0 is bare and 1 is usual.
    pub scenery: f64,
    pub width_m: f64,
    pub surface: Surface,
    /// From the road's edge to the barrier, or to the end of the drivable ground, where there is room.
    pub runoff_m: f64,
    /// The theme chooses where this is absent.
    pub runoff_surface: Option<Surface>,
    /// How far past the first point the start line lies.
    pub start_m: f64,
    pub pit_lane: PitLaneSpec,
    pub jumps: Vec<JumpSpec>,
    pub bumps: Vec<BumpSpec>,
    /// Whether a circuit's corners are given kerbs.
    pub corner_kerbs: bool,
    pub kerbs: Vec<Span>,
    /// A later one replaces an earlier.
    pub barrier_styles: Vec<BarrierSpec>,
    /// Where absent, only the coast has one.
    pub sea: Option<bool>,
    pub lakes: Vec<LakeSpec>,
    pub palette: PaletteSpec,
    /// Words or pictures' names, for the hoardings.
    pub adverts: Vec<String>,
    pub objects: Vec<ObjectSpec>,
    pub rows: Vec<RowSpec>,
    /// The centre line, in driving order.
    pub points: Vec<PointSpec>,
    #[serde(skip)]
    pub files: Files,
}

impl Default for TrackSpec {
    fn default() -> Self {
        Self {
            version: TRACK_FORMAT_VERSION,
            name: String::new(),
            description: String::new(),
            open: false,
            barriers: None,
            theme: Theme::default(),
            scenery: 1.0,
            width_m: 12.0,
            surface: Surface::Asphalt,
            runoff_m: 12.0,
            runoff_surface: None,
            start_m: 0.0,
            pit_lane: PitLaneSpec::Auto,
            jumps: Vec::new(),
            bumps: Vec::new(),
            corner_kerbs: true,
            kerbs: Vec::new(),
            barrier_styles: Vec::new(),
            sea: None,
            lakes: Vec::new(),
            palette: PaletteSpec::default(),
            adverts: Vec::new(),
            objects: Vec::new(),
            rows: Vec::new(),
            files: Files::Absent,
            points: Vec::new(),
        }
    }
}

impl TrackSpec {
    /// Each kind that it places, once, with each advert that is a picture as a poster.
    pub fn things(&self) -> BTreeSet<Thing> {
        let placed = self.objects.iter().map(|object| &object.what).chain(self.rows.iter().map(|row| &row.what));
        let pictures = self.adverts.iter().filter(|advert| has_extension(advert, PICTURE_EXTENSIONS));
        placed.cloned().chain(pictures.cloned().map(Thing::Poster)).collect()
    }

    /// Its models and pictures.
    pub fn file_names(&self) -> Vec<&str> {
        let placed = self.objects.iter().map(|object| &object.what).chain(self.rows.iter().map(|row| &row.what));
        let pictures =
            self.adverts.iter().map(String::as_str).filter(|advert| has_extension(advert, PICTURE_EXTENSIONS));
        placed.filter_map(Thing::file).chain(pictures).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn has_barriers(&self) -> bool {
        self.barriers.unwrap_or(!self.open)
    }

    /// From the lowest height that a point gives to the highest. Zero where none gives one.
    pub fn climb_m(&self) -> f64 {
        let heights_m = || self.points.iter().filter_map(|point| point.height_m);
        (heights_m().fold(f64::MIN, f64::max) - heights_m().fold(f64::MAX, f64::min)).max(0.0)
    }

    /// Of its points.
    pub fn topology(&self) -> Topology {
        Topology { count: self.points.len(), is_open: self.open }
    }
}

/// A crest across the whole road, on top of the heights that the points give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Jump")]
pub struct JumpSpec {
    /// How far past the start line its top lies.
    pub at_m: f64,
    pub height_m: f64,
    /// The length of the way up.
    pub ramp_m: f64,
    /// The length of the way down, which is the ramp's where absent.
    #[serde(default)]
    pub landing_m: Option<f64>,
}

/// A row of even humps across the whole road.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Bumps")]
pub struct BumpSpec {
    /// How far past the start line the row begins.
    pub at_m: f64,
    /// Negative makes dips.
    pub height_m: f64,
    /// Of each hump.
    pub length_m: f64,
    pub count: u8,
}

/// One point of the centre line. An absent value is the track's own, unless noted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Point")]
pub struct PointSpec {
    pub x_m: f64,
    pub y_m: f64,
    /// Makes the point the tip of a corner, which the road rounds with an arc instead of passing through.
    #[serde(default)]
    pub radius_m: Option<f64>,
    #[serde(default)]
    pub width_m: Option<f64>,
    /// From the centre line to the left edge, in place of half the width.
    #[serde(default)]
    pub left_m: Option<f64>,
    #[serde(default)]
    pub right_m: Option<f64>,
    /// Where absent, the road runs smoothly between the heights that other points give.
    #[serde(default)]
    pub height_m: Option<f64>,
    /// Positive raises the right edge, which suits a left turn. Level where absent.
    #[serde(default)]
    pub bank_deg: Option<f64>,
    /// Holds up to the next point.
    #[serde(default)]
    pub surface: Option<Surface>,
    #[serde(default)]
    pub runoff_left_m: Option<f64>,
    #[serde(default)]
    pub runoff_right_m: Option<f64>,
    /// Holds up to the next point.
    #[serde(default)]
    pub runoff_surface: Option<Surface>,
}

impl PointSpec {
    pub fn at(x_m: f64, y_m: f64) -> Self {
        Self { x_m, y_m, ..Self::default() }
    }

    /// The tip of a corner of the given radius.
    #[cfg(feature = "internals")]
    pub fn corner(x_m: f64, y_m: f64, radius_m: f64) -> Self {
        Self { radius_m: Some(radius_m), ..Self::at(x_m, y_m) }
    }

    pub fn position(&self) -> DVec2 {
        DVec2::new(self.x_m, self.y_m)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PitLaneSpec {
    /// The straightest stretch with room, near the start line.
    #[default]
    Auto,
    Off,
    /// From where the lane leaves the road to where it rejoins, as distances past the start line.
    At {
        side: Side,
        entry_m: f64,
        exit_m: f64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Countryside,
    Alpine,
    Desert,
    Coast,
    City,
}

impl Theme {
    pub const ALL: [Self; 5] = [Self::Countryside, Self::Alpine, Self::Desert, Self::Coast, Self::City];

    pub fn runoff_surface(self) -> Surface {
        match self {
            Self::Countryside | Self::Alpine | Self::Coast => Surface::Grass,
            Self::Desert => Surface::Sand,
            Self::City => Surface::Concrete,
        }
    }
}
