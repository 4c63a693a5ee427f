//! The robot drivers.

mod character;

pub use character::{Character, Temperament};
