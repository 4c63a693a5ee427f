//! A race in the window. The `screen` shows a `game::RunningRace`, with the `introduction` and the `briefing`
//! before it, a `notice` while it is driven, the `pause` menu, and the `finale`. `online` adds the chat, and has a menu
//! of its own.

mod briefing;
mod controls_card;
mod finale;
mod ghosts;
mod introduction;
mod notice;
mod online;
mod pause;
mod pedals;
mod screen;

pub use screen::RaceScreen;
