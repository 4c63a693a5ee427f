//! The player's settings that a view follows.

use crate::store::{Settings, Units};

#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// These two multiply a camera's own.
    pub field_of_view: f32,
    pub distance: f32,
    /// From 0 to 1.
    pub shake: f32,
    /// Nothing zooms or swings by itself.
    pub is_calm: bool,
    pub colour_blind: bool,
    pub units: Units,
}

impl Taste {
    pub fn of(settings: &Settings) -> Self {
        let is_calm = settings.accessibility.reduced_motion;
        Self {
            field_of_view: settings.graphics.field_of_view,
            distance: settings.graphics.camera_distance,
            shake: if is_calm { 0.0 } else { settings.graphics.camera_shake },
            is_calm,
            colour_blind: settings.accessibility.colour_blind,
            units: settings.units,
        }
    }
}

impl Default for Taste {
    fn default() -> Self {
        Self {
            field_of_view: 1.0,
            distance: 1.0,
            shake: 0.0,
            is_calm: false,
            colour_blind: false,
            units: Units::Metric,
        }
    }
}
