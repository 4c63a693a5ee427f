//! The aids that stand between a driver and the car.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    pub automatic_gears: bool,
    pub abs: bool,
    pub traction_control: bool,
    pub stability_control: bool,
    pub counter_steer: bool,
    /// Brakes and holds the car to the pit lane's speed limit.
    pub pit_limiter: bool,
    pub slides: Slides,
    /// Accelerates whenever the player isn't braking, up to a safe speed for the road ahead.
    pub automatic_throttle: bool,
    /// Brakes for corners, and for the pit box.
    pub automatic_brakes: bool,
}

/// What traction control, stability control and counter-steer help make of a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slides {
    /// `Hold` on a loose road and in a car that is made to drift, and otherwise `Catch`.
    #[default]
    Auto,
    /// They end it as it begins.
    Catch,
    /// They let it grow, and keep it from becoming a spin.
    Hold,
}

/// Gears stay automatic in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AssistPreset {
    #[default]
    Auto,
    Full,
    Drift,
    None,
}

impl AssistPreset {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Full, Self::Drift, Self::None];

    pub fn assists(self) -> Assists {
        match self {
            Self::Auto => Assists::default(),
            Self::Full => Assists { slides: Slides::Catch, ..Assists::default() },
            Self::Drift => Assists { slides: Slides::Hold, ..Assists::default() },
            Self::None => Assists { automatic_gears: true, ..Assists::all(false) },
        }
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self::all(true)
    }
}

impl Assists {
    /// The pedals stay the player's.
    pub const fn all(on: bool) -> Self {
        Self {
            automatic_gears: on,
            abs: on,
            traction_control: on,
            stability_control: on,
            counter_steer: on,
            pit_limiter: on,
            slides: Slides::Auto,
            automatic_throttle: false,
            automatic_brakes: false,
        }
    }
}
