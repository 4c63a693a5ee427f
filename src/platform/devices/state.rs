//! What a device is, how it stands, and what is sent to its motors.

use std::sync::Arc;

use serde::Deserialize;

pub const MAX_AXES: usize = 16;
pub(super) const MAX_HATS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum DeviceKind {
    /// SDL has a mapping for it, so its axes and buttons have the standard numbers.
    #[default]
    Pad,
    Wheel,
    /// Pedals, sticks, and wheels that SDL doesn't know.
    Other,
}

#[derive(Debug, PartialEq)]
pub struct DeviceInfo {
    /// New each time that it is plugged in.
    pub instance: i32,
    /// SDL's GUID, which is the same for each device of one model.
    pub id: String,
    pub name: String,
    pub kind: DeviceKind,
    pub axes: usize,
    pub has_force_feedback: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceState {
    pub info: Arc<DeviceInfo>,
    /// Absent until an axis first leaves zero, because some pedals report that until they are touched.
    pub axes: [Option<i16>; MAX_AXES],
    /// One bit for each button.
    pub buttons: u128,
    /// Bits for up, right, down and left.
    pub hats: [u8; MAX_HATS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feedback {
    /// The heavy and the light motor, from 0 to 1.
    pub rumble: [f32; 2],
    /// The force on a wheel, from -1 to 1, positive to the left.
    pub force: f32,
}
