//! The real binary in a real window, under Xvfb, worked by real key presses.

mod career;
mod devices;
mod driving;
mod editor;
mod ending;
mod endurance;
mod following;
mod harness;
mod home;
mod languages;
mod machines;
mod modes;
mod online;
mod outsiders;
mod rally;
mod words;
