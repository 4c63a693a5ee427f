//! What a learning driver does.

use crate::sim::car::{AssistPreset, Assists, DriverInput};

/// Steering, positive to the left, and a pedal: throttle above zero and brake below. Both run from -1 to 1.
pub type Action = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrivingStyle {
    /// Steering is a share of full lock, as on a wheel. Otherwise it is a share of the grip, as on a stick.
    pub is_wheel: bool,
    pub has_assists: bool,
}

impl DrivingStyle {
    pub fn assists(self) -> Assists {
        let preset = if self.has_assists { AssistPreset::Auto } else { AssistPreset::None };
        Assists { counter_steer: self.has_assists && !self.is_wheel, ..preset.assists() }
    }

    pub fn input(self, [steer, pedal]: Action) -> DriverInput {
        DriverInput {
            steer_axis: steer,
            throttle_axis: pedal.max(0.0),
            brake_axis: (-pedal).max(0.0),
            steer_is_wheel: self.is_wheel,
            never_reverses: true,
            ..DriverInput::default()
        }
    }
}
