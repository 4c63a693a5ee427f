//! What the simulation can be told to do.

use super::attendant::Attendant;
use super::histogram::Histogram;
use crate::replay::Recording;
use crate::sim::race::Race;
use crate::sim::situation::Command;

pub(super) enum Order {
    Race(Command),
    Pause(bool),
    Speed(f64),
    Rewind(bool),
    Attend(Box<dyn Attendant>),
    Call(Box<dyn FnOnce(SimuParts) + Send>),
    Stop,
}

/// What an [`Order::Call`] may use, between two steps.
pub(super) struct SimuParts<'a> {
    pub race: &'a mut Race,
    pub recording: &'a mut Recording,
    pub lateness: &'a mut Histogram,
}
