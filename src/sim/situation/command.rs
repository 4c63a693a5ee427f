//! Everything from outside that can change a race.

use serde::{Deserialize, Serialize};

use super::CarId;
use crate::sim::car::{Assists, DriverInput, PitOrder, Setup};

/// Applied between steps. One that names no car of this race, or makes no sense now, is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Holds until the next one.
    Input(CarId, DriverInput),
    ShiftUp(CarId),
    ShiftDown(CarId),
    /// Puts the car back on its own stretch of road.
    Reset(CarId),
    Assists(CarId, Assists),
    Setup(CarId, Setup),
    PitOrder(CarId, PitOrder),
    /// Hands a player's car to a robot, or takes it back.
    Autopilot(CarId, bool),
    /// Keeps the car's current lap from setting a best time.
    VoidLap(CarId),
    Retire(CarId),
    /// Ends the session now. Cars still running are classified as if they had driven on.
    Conclude,
    /// Gives any car to a player, a robot's too. The lap under way then sets no best time.
    TakeOver(CarId),
    /// Makes a car a ghost while its player's connection is bad.
    Lagging(CarId, bool),
}
