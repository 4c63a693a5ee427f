//! Which keys and controllers belong to which player.

use super::controller::Controller;
use crate::store::{Action, ControlSettings, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct KeyBinding {
    pub(super) key: Key,
    pub(super) player: usize,
    pub(super) action: Action,
}

/// A player alone has both sets, and the first wins a key that is in both. With company, the second set
/// is the second player's, and wins.
pub(super) fn key_bindings(controls: &ControlSettings, players: usize) -> Vec<KeyBinding> {
    let sets_and_players = if players > 1 { [(1, 1), (0, 0)] } else { [(0, 0), (1, 0)] };
    let mut bindings: Vec<KeyBinding> = Vec::new();
    for (set, player) in sets_and_players {
        let earlier = bindings.len();
        for action in Action::all() {
            for key in controls.keys_for(set, action) {
                if bindings[..earlier].iter().all(|bound| bound.key != key) {
                    bindings.push(KeyBinding { key, player, action });
                }
            }
        }
    }
    bindings
}

/// A player alone has every controller. Otherwise each goes to the player that its settings name, and the rest,
/// in order, to the last players who have none, because only the first two have keys.
///
/// A controller that has a player keeps them.
pub(super) fn seat_controllers(controllers: &mut [Controller], players: usize) {
    for controller in controllers.iter_mut().filter(|controller| controller.player.is_none()) {
        let named = controller.settings.player.checked_sub(1).filter(|player| *player < players);
        controller.player = if players == 1 { Some(0) } else { named };
    }
    let is_without = |player: &usize| controllers.iter().all(|controller| controller.player != Some(*player));
    let without: Vec<usize> = (0..players).filter(is_without).collect();
    let is_free =
        |controller: &&mut Controller| controller.player.is_none() && !controller.settings.bindings.is_empty();
    let free: Vec<&mut Controller> = controllers.iter_mut().filter(is_free).collect();
    let first = without.len().saturating_sub(free.len());
    for (controller, player) in free.into_iter().zip(&without[first..]) {
        controller.player = Some(*player);
    }
}
