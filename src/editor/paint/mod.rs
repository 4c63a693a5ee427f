//! Draws the map, from the ground up: `ground`, `road`, the `marks` that can be dragged, and the `readout` over them.

mod colours;
pub mod ground;
pub mod items;
pub mod marks;
pub mod readout;
pub mod road;
