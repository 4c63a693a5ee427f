//! A race in the window. The `screen` shows a `game::RunningRace`, with the `briefing` before it, a `notice` while
//! it is driven, and the `pause` menu. `online` adds the chat, and has a menu of its own.

mod briefing;
mod controls_card;
mod notice;
mod online;
mod pause;
mod screen;

pub use screen::RaceScreen;
