//! What a track file can put beside its road. Of all this, only kerbs change how it drives.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Side;

/// Something that can be stood on the ground.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Thing {
    #[default]
    Cone,
    /// A low board with these words.
    Marker(String),
    /// A board on posts, with these words.
    Sign(String),
    /// A board on posts, with the picture in this file.
    Poster(String),
    /// A glTF file.
    Model(String),
    Oak,
    Poplar,
    Pine,
    Palm,
    Cactus,
    Bush,
    Flowers,
    Rock,
    Bale,
    Tyres,
    Boat,
    House,
    Adobe,
    Block,
    Tower,
    Skyscraper,
    Grandstand,
    Spectators,
    Camp,
}

impl Thing {
    pub fn file(&self) -> Option<&str> {
        if let Self::Poster(file) | Self::Model(file) = self { Some(file) } else { None }
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Marker(words) | Self::Sign(words) = self { Some(words) } else { None }
    }

    pub fn can_be_knocked_over(&self) -> bool {
        matches!(self, Self::Cone | Self::Marker(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Object")]
pub struct ObjectSpec {
    pub what: Thing,
    pub x_m: f64,
    pub y_m: f64,
    /// Above the ground.
    pub height_m: f64,
    /// Where its front faces, anticlockwise from east.
    pub turn_deg: f64,
    pub scale: f64,
    /// The theme chooses where this is absent.
    pub rgb: Option<[u8; 3]>,
}

impl Default for ObjectSpec {
    fn default() -> Self {
        Self { what: Thing::Cone, x_m: 0.0, y_m: 0.0, height_m: 0.0, turn_deg: 0.0, scale: 1.0, rgb: None }
    }
}

impl ObjectSpec {
    pub fn position(&self) -> DVec2 {
        DVec2::new(self.x_m, self.y_m)
    }
}

/// The same thing again and again along the road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Row")]
pub struct RowSpec {
    pub what: Thing,
    /// As in a [`Span`].
    pub at_m: f64,
    pub length_m: Option<f64>,
    pub side: Option<Side>,
    pub every_m: f64,
    /// From the road's edge. Below 0 it stands on the road.
    pub out_m: f64,
    /// From facing the road, towards the oncoming cars.
    pub turn_deg: f64,
    pub scale: f64,
    pub rgb: Option<[u8; 3]>,
}

impl Default for RowSpec {
    fn default() -> Self {
        Self {
            what: Thing::Cone,
            at_m: 0.0,
            length_m: None,
            side: None,
            every_m: 10.0,
            out_m: 1.0,
            turn_deg: 0.0,
            scale: 1.0,
            rgb: None,
        }
    }
}

impl RowSpec {
    pub fn span(&self) -> Span {
        Span { at_m: self.at_m, length_m: self.length_m, side: self.side }
    }
}

/// A stretch of the roadside, as seen when driving the way that the file does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Span {
    /// How far past the start line it begins.
    pub at_m: f64,
    /// Where absent, it runs for a lap, or to a stage's finish.
    pub length_m: Option<f64>,
    /// Where absent, both.
    pub side: Option<Side>,
}

impl Span {
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        let only = self.side;
        Side::BOTH.into_iter().filter(move |side| only.is_none_or(|only| only == *side))
    }

    /// On a road of `road_m`.
    pub fn reach_m(&self, road_m: f64, is_open: bool) -> f64 {
        let room_m = if is_open { (road_m - self.at_m).max(0.0) } else { road_m };
        self.length_m.map_or(room_m, |length_m| length_m.min(room_m))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BarrierStyle {
    #[default]
    Rail,
    Tyres,
    Wall,
    Fence,
    Timber,
}

impl BarrierStyle {
    pub const ALL: [Self; 5] = [Self::Rail, Self::Tyres, Self::Wall, Self::Fence, Self::Timber];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Barrier")]
pub struct BarrierSpec {
    pub style: BarrierStyle,
    /// As in a [`Span`].
    pub at_m: f64,
    pub length_m: Option<f64>,
    pub side: Option<Side>,
}

impl BarrierSpec {
    pub fn span(&self) -> Span {
        Span { at_m: self.at_m, length_m: self.length_m, side: self.side }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Lake")]
pub struct LakeSpec {
    pub x_m: f64,
    pub y_m: f64,
    pub radius_m: f64,
}

/// The theme chooses each colour that is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Palette")]
pub struct PaletteSpec {
    pub ground_rgb: Option<[u8; 3]>,
    pub leaves_rgb: Option<[u8; 3]>,
    pub rock_rgb: Option<[u8; 3]>,
    pub road_rgb: Option<[u8; 3]>,
    /// Goes with white on kerbs, roofs and seats.
    pub trim_rgb: Option<[u8; 3]>,
    pub water_rgb: Option<[u8; 3]>,
    pub sky_rgb: Option<[u8; 3]>,
    pub horizon_rgb: Option<[u8; 3]>,
}

impl PaletteSpec {
    /// With their names in the file.
    pub fn colours_mut(&mut self) -> [(&'static str, &mut Option<[u8; 3]>); 8] {
        [
            ("ground_rgb", &mut self.ground_rgb),
            ("leaves_rgb", &mut self.leaves_rgb),
            ("rock_rgb", &mut self.rock_rgb),
            ("road_rgb", &mut self.road_rgb),
            ("trim_rgb", &mut self.trim_rgb),
            ("water_rgb", &mut self.water_rgb),
            ("sky_rgb", &mut self.sky_rgb),
            ("horizon_rgb", &mut self.horizon_rgb),
        ]
    }
}
