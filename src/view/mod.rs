//! Draws a situation: the 3D world, the HUD over it, and the toolkit that menus use.

pub mod hud;
pub mod ui;
pub mod world;
