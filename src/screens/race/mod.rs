//! A race in the window. The `screen` shows a `game::RunningRace`, with the `briefing` before it, a `notice` while
//! it is driven, and the `pause` menu.

mod briefing;
mod controls_card;
mod notice;
mod pause;
mod screen;

pub use screen::RaceScreen;
