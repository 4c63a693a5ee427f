//! The replay viewer. Its `screen` has the bar of controls, with the `marks` and the highlights that are made of them.
//! `flying` works the free camera, and takes photographs.

mod flying;
mod marks;
mod screen;

pub use screen::ReplayScreen;
