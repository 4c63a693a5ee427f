//! Car specifications and controls, as plain data.

mod assists;
mod axles;
mod body;
mod chassis;
mod controls;
mod setup;
mod spec;
mod suspension;
mod validate;

pub use assists::{AssistPreset, Assists, Slides};
pub use axles::Axles;
pub use body::{BodySpec, BodyStyle, Livery, LiveryPattern};
pub use chassis::{Axle, Chassis};
pub use controls::{Controls, DriverInput};
pub use setup::{Compound, PitOrder, Setup};
pub use spec::{AeroSpec, BrakeSpec, CAR_FORMAT_VERSION, CarSpec, Drive, EngineSpec, GearboxSpec, SoundSpec, TyreSpec};
pub use suspension::{AxleSpec, InertiaSpec, SuspensionSpec};
pub use validate::{MAX_GEARS, MAX_SOUNDS};
