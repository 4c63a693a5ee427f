//! A race in the window, from its loading screen to its results.

mod briefing;
mod controls_card;
mod driving;
mod ending;
mod lap_keeper;
mod loading;
mod log;
mod pause;
mod race_screen;
#[cfg(test)]
mod samples;
mod saves;
mod seats;

pub(super) use loading::LoadingScreen;
pub(super) use log::RaceLog;
pub(super) use saves::list_saves;
pub(super) use seats::{Seats, step_speed};
