//! Tyres, drive train, aero and contacts.
//!
//! [`step`] moves one car by one tick, with its four tyres in the four lanes of a SIMD vector. What
//! changes slowly (fuel, wear, heat, water, damage) is folded into a [`CarFactors`] every tenth tick.
//! [`Contacts`] hands the few cars that touch something to rapier.

mod aids;
mod chassis;
pub mod condition;
mod contact;
mod drivetrain;
mod envelope;
mod factors;
mod ground;
mod lanes;
mod level;
mod model;
mod patches;
mod pedals;
mod slipstream;
mod spin;
pub mod tyre;

#[cfg(test)]
mod tests;

pub use chassis::step;
pub use contact::{Contacts, Touch, Walls, overlap};
pub use drivetrain::shift;
pub use envelope::{Envelope, EnvelopeRow};
pub use factors::CarFactors;
pub use ground::Ground;
pub use level::PhysicsLevel;
pub use model::CarModel;
pub use pedals::KeyRamps;
pub use slipstream::update_slipstream;
