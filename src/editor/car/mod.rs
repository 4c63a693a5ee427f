//! The car editor: a car's numbers, beside the car itself and its measured figures.

mod curve;
mod labels;
mod rows;
mod screen;
mod work;

pub use screen::CarEditor;
