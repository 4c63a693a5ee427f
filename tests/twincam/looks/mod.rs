//! Models, liveries, places and packs.

mod damaged;
mod models;
mod packs;
mod places;
mod rig;
mod tutorial;
