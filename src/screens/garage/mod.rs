//! The garage, where a car is set up for a track. Each change is saved at once.

mod rows;
mod screen;
mod summary;

pub use screen::GarageScreen;
