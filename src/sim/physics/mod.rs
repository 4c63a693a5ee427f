//! The body, suspension, tyres, drive train, aero and contacts.
//!
//! [`step`] moves one car by one tick, with its four wheels in the four lanes of a SIMD vector and every force in
//! the body's own axes. It starts from a [`Footing`], which says where the ground is. What changes slowly (fuel,
//! wear, heat, water, damage) is folded into a [`CarFactors`] every tenth tick.
//! [`Contacts`] parts the few cars that touch something.

mod aero;
mod aids;
mod attitude;
mod body;
pub mod condition;
mod contact;
pub mod damage;
mod drivetrain;
mod envelope;
mod factors;
mod footing;
mod hull;
mod landing;
mod lanes;
mod level;
mod model;
mod patches;
mod pedals;
pub mod rubber;
mod settle;
mod slipstream;
mod spin;
mod springs;
mod stance;
mod steering;
mod step;
mod suspension;
mod traction;
pub mod tyre;

#[cfg(test)]
mod tests;

#[cfg(test)]
pub use contact::WORLDS_BUILT;
pub use contact::{Contacts, Touch, Walls, overlap};
pub use drivetrain::shift;
pub use envelope::{Envelope, EnvelopeRow};
pub use factors::CarFactors;
pub use footing::{Footing, locate};
pub use landing::Landing;
pub use level::PhysicsLevel;
pub use model::CarModel;
pub use pedals::KeyRamps;
pub use settle::{settle, stand};
pub use slipstream::update_slipstream;
pub use stance::Stance;
pub use step::step;
