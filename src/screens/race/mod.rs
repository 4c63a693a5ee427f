//! A race in the window. The `screen` shows a `game::RunningRace`, with the `introduction` and the `briefing`
//! before it, the `pause` menu and its `countdown`, and the `finale` after the flag. `driving` draws the HUDs and a
//! `notice`, and answers the keys that aren't the car's. `online` adds the chat, and has a menu of its own.

mod answers;
mod briefing;
mod controls_card;
mod countdown;
mod disk_news;
mod driving;
mod finale;
mod ghosts;
mod introduction;
mod notice;
mod online;
mod pause;
mod pedals;
mod screen;

pub use screen::RaceScreen;
