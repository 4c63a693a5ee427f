//! The axis, button or hat that an action is bound to.

use serde::{Deserialize, Serialize};

/// A part of a controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Binding {
    /// Gives 0 at `rest` and 1 at `full`, so these two are both its calibration and its direction.
    Axis {
        index: u8,
        rest: i16,
        full: i16,
    },
    Button(u8),
    Hat(u8, HatDirection),
}

impl Binding {
    /// An axis that rests nearer to zero than this is a stick or a wheel, and not a pedal.
    pub const CENTRE_REACH: u16 = 16_384;

    /// Whether moving one moves the other. The two halves of an axis are apart.
    pub(super) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Axis { index, rest, full }, Self::Axis { index: its_index, rest: its_rest, full: its_full }) => {
                let shared = i32::from(rest.max(full).min(its_rest.max(its_full)))
                    - i32::from(rest.min(full).max(its_rest.min(its_full)));
                index == its_index && shared > i32::from(rest.abs_diff(full).min(its_rest.abs_diff(its_full))) / 2
            }
            _ => self == other,
        }
    }
}

/// In the order of SDL's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HatDirection {
    Up,
    Right,
    Down,
    Left,
}

impl HatDirection {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}
