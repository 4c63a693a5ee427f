//! Cars: meshes built from their files or fitted from their models, and how each is posed and listed for drawing.
//!
//! A car's own space has x forward, y to the left and z up, with the origin on the road between the axles.

mod body;
mod closed_body;
mod cockpit;
mod fittings;
mod fleet;
mod kart;
mod litter;
mod loft;
mod modelled;
mod open_wheel;
mod paints;
mod pose;
mod seat;
mod shape;
mod shell;
mod silhouette;
mod template;
mod truck;
mod wheel;
mod wreck;

pub use body::Dimensions;
pub use cockpit::Dials;
pub use fleet::Fleet;
pub use litter::{Litter, Loose};
pub use pose::{CarPose, Paintwork};
pub use seat::Seat;
pub use shape::{CarFiles, Shape};
pub use wheel::in_compound;
