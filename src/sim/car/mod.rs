//! Car specifications and controls, as plain data.

mod body;
mod controls;
mod setup;
mod spec;
mod validate;

pub use body::{BodySpec, BodyStyle, Livery, LiveryPattern};
pub use controls::{Assists, Controls, DriverInput};
pub use setup::{Compound, PitOrder, Setup};
pub use spec::{AeroSpec, BrakeSpec, CAR_FORMAT_VERSION, CarSpec, Drive, EngineSpec, GearboxSpec, TyreSpec};
