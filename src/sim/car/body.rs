//! What a car looks like: the shape that its mesh is built from, and its paint.

use serde::{Deserialize, Serialize};

/// The body is centred between the axles. Its length and width are also the outline for contacts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Body")]
pub struct BodySpec {
    pub style: BodyStyle,
    pub length_m: f64,
    pub width_m: f64,
    pub height_m: f64,
    /// Whether it wears a rear wing, which changes only its looks. The style chooses where this is absent.
    pub wing: Option<bool>,
    /// The colour of the wheels. The style chooses where this is absent.
    pub rim_rgb: Option<[u8; 3]>,
    /// A glTF file, which takes the place of the style's shape.
    pub model: Option<String>,
    /// Pictures on the car's template.
    pub liveries: Vec<String>,
}

impl Default for BodySpec {
    fn default() -> Self {
        Self {
            style: BodyStyle::Coupe,
            length_m: 4.4,
            width_m: 1.86,
            height_m: 1.25,
            wing: None,
            rim_rgb: None,
            model: None,
            liveries: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BodyStyle {
    Coupe,
    Hatchback,
    OpenWheel,
    Rally,
    Stock,
    Classic,
    Fastback,
    Kart,
    Truck,
}

impl BodyStyle {
    pub const ALL: [Self; 9] = [
        Self::Coupe,
        Self::Hatchback,
        Self::OpenWheel,
        Self::Rally,
        Self::Stock,
        Self::Classic,
        Self::Fastback,
        Self::Kart,
        Self::Truck,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Livery {
    pub body_rgb: [u8; 3],
    pub accent_rgb: [u8; 3],
    pub pattern: LiveryPattern,
    /// Which of its car's [`BodySpec::liveries`] a player wears, counted round.
    #[serde(default)]
    pub picture: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LiveryPattern {
    Stripe,
    TwinStripes,
    Nose,
    Roof,
    Flanks,
    /// From here on they are prizes, each made of two or three of those above.
    Arrow,
    Halves,
    Belt,
    Saddle,
    Rails,
    Works,
}

impl LiveryPattern {
    /// Those that anyone may wear.
    pub const ALL: [Self; 5] = [Self::Stripe, Self::TwinStripes, Self::Nose, Self::Roof, Self::Flanks];

    /// Those of [`Self::ALL`] that it is made of.
    pub fn parts(self) -> &'static [Self] {
        match self {
            Self::Stripe => &[Self::Stripe],
            Self::TwinStripes => &[Self::TwinStripes],
            Self::Nose => &[Self::Nose],
            Self::Roof => &[Self::Roof],
            Self::Flanks => &[Self::Flanks],
            Self::Arrow => &[Self::Nose, Self::Stripe],
            Self::Halves => &[Self::Nose, Self::Roof],
            Self::Belt => &[Self::Stripe, Self::Flanks],
            Self::Saddle => &[Self::Roof, Self::Flanks],
            Self::Rails => &[Self::TwinStripes, Self::Flanks],
            Self::Works => &[Self::Nose, Self::TwinStripes, Self::Flanks],
        }
    }
}
