//! What the window calls a driver.

use crate::language::text;
use crate::sim::race::{Entrant, Lineup};

/// Files know the players as "You" or "Player 2" in every language, so those names are worded here.
pub fn driver_name(entrant: &Entrant) -> String {
    let number = entrant.name.strip_prefix("Player ").and_then(|number| number.parse::<u32>().ok());
    match number {
        _ if entrant.player.is_none() => entrant.name.clone(),
        Some(number) => text!("driver-player", number = number).into(),
        None if is_called_you(entrant) => text!("driver-you").into(),
        None => entrant.name.clone(),
    }
}

pub(super) fn is_called_you(entrant: &Entrant) -> bool {
    entrant.player.is_some() && entrant.name == Lineup::ONLY_PLAYER
}

/// A robot's surname, or the whole of a player's name.
pub(super) fn short_name(entrant: &Entrant) -> String {
    match entrant.name.split_whitespace().next_back() {
        Some(surname) if entrant.player.is_none() => surname.into(),
        _ => driver_name(entrant),
    }
}
