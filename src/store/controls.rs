//! Key and controller bindings, as `settings.ron` holds them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Action, Binding, Key};
use crate::base::{Fault, require_within};
use crate::language::text;

pub const MAX_PLAYERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ControlSettings {
    /// The first player's keys. An action that is left out keeps its default ones.
    pub keys: BTreeMap<Action, Vec<Key>>,
    pub second_keys: BTreeMap<Action, Vec<Key>>,
    /// By SDL's GUID, and only those that the player has changed.
    pub devices: BTreeMap<String, DeviceSettings>,
}

impl ControlSettings {
    /// The keys for `action` in the first (0) or the second (1) set.
    pub fn keys_for(&self, set: usize, action: Action) -> Vec<Key> {
        let sets = [&self.keys, &self.second_keys];
        let chosen = sets[set];
        let claimants = if action.is_later_addition() { &sets[..] } else { &sets[set..=set] };
        let unclaimed = |key: &Key| !claimants.iter().flat_map(|set| set.values()).any(|keys| keys.contains(key));
        let defaults = || action.default_keys(set).filter_map(Key::named).filter(unclaimed).collect();
        chosen.get(&action).cloned().unwrap_or_else(defaults)
    }

    /// Makes `key` the one key for `action`, taking it from whatever had it in that set. `None` unbinds.
    pub fn bind_key(&mut self, set: usize, action: Action, key: Option<Key>) {
        let chosen = self.key_set_mut(set);
        chosen.values_mut().for_each(|keys| keys.retain(|other| Some(*other) != key));
        chosen.insert(action, key.into_iter().collect());
    }

    pub fn key_set_mut(&mut self, set: usize) -> &mut BTreeMap<Action, Vec<Key>> {
        if set == 0 { &mut self.keys } else { &mut self.second_keys }
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.devices.values().try_for_each(|device| {
            device.validate().map_err(|fault| {
                Fault::new("controls.devices", Fault::new(format!("{:?}", device.name), fault.into()).into())
            })
        })
    }
}

/// One model of pad, wheel or pedals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DeviceSettings {
    /// Only for the reader.
    pub name: String,
    /// Who it drives in split screen, from 1. 0 leaves that to the game.
    pub player: usize,
    /// A wheel sets the steering angle itself. A stick asks for a share of the grip.
    pub wheel: bool,
    pub steering_dead_zone: f32,
    pub pedal_dead_zone: f32,
    /// The share of the steering's travel that gives full lock.
    pub steering_range: f32,
    pub rumble: f32,
    pub force_feedback: f32,
    pub invert_force: bool,
    pub bindings: BTreeMap<Action, Binding>,
}

impl Default for DeviceSettings {
    fn default() -> Self {
        Self {
            name: String::new(),
            player: 0,
            wheel: false,
            steering_dead_zone: 0.12,
            pedal_dead_zone: 0.02,
            steering_range: 1.0,
            rumble: 0.7,
            force_feedback: 0.6,
            invert_force: false,
            bindings: BTreeMap::new(),
        }
    }
}

impl DeviceSettings {
    pub const DEAD_ZONE: RangeInclusive<f32> = 0.0..=0.4;
    pub const STEERING_RANGE: RangeInclusive<f32> = 0.1..=1.0;

    pub fn for_pad(name: &str) -> Self {
        let bindings = Action::all().filter_map(|action| Some((action, action.default_on_pad()?))).collect();
        Self { name: name.to_owned(), bindings, ..Self::default() }
    }

    /// Nothing is bound, because nobody can tell which axis is a pedal or where it rests.
    pub fn for_unmapped(name: &str, wheel: bool) -> Self {
        let plain = Self { name: name.to_owned(), wheel, ..Self::default() };
        if wheel { Self { steering_dead_zone: 0.0, ..plain } } else { plain }
    }

    /// Binds `binding` to `action` alone. An axis bound to one way of steering gives the other way too.
    pub fn bind(&mut self, action: Action, binding: Binding) {
        self.claim(action, binding);
        if let Binding::Axis { index, rest, full } = binding
            && action.is_steering()
            && rest.unsigned_abs() < Binding::CENTRE_REACH
        {
            let other = if action == Action::SteerLeft { Action::SteerRight } else { Action::SteerLeft };
            let mirrored = (2 * i32::from(rest) - i32::from(full)).clamp(i16::MIN.into(), i16::MAX.into());
            let opposite = Binding::Axis { index, rest, full: mirrored as i16 };
            if !self.bindings.get(&other).is_some_and(|bound| bound.overlaps(opposite)) {
                self.claim(other, opposite);
            }
        }
    }

    fn claim(&mut self, action: Action, binding: Binding) {
        self.bindings.retain(|_, bound| !bound.overlaps(binding));
        self.bindings.insert(action, binding);
    }

    /// Swaps a pedal's two ends, or steering left with steering right.
    pub fn invert(&mut self, action: Action) {
        if action.is_steering() {
            let [left, right] = [Action::SteerLeft, Action::SteerRight].map(|way| self.bindings.remove(&way));
            self.bindings.extend(right.map(|binding| (Action::SteerLeft, binding)));
            self.bindings.extend(left.map(|binding| (Action::SteerRight, binding)));
        } else if let Some(Binding::Axis { rest, full, .. }) = self.bindings.get_mut(&action) {
            std::mem::swap(rest, full);
        }
    }

    fn validate(&self) -> Result<(), Fault> {
        require_within("player", self.player as f64, 0.0..=MAX_PLAYERS as f64)?;
        require_share("steering_dead_zone", self.steering_dead_zone, Self::DEAD_ZONE)?;
        require_share("pedal_dead_zone", self.pedal_dead_zone, Self::DEAD_ZONE)?;
        require_share("steering_range", self.steering_range, Self::STEERING_RANGE)?;
        require_share("rumble", self.rumble, 0.0..=1.0)?;
        require_share("force_feedback", self.force_feedback, 0.0..=1.0)?;
        match self
            .bindings
            .iter()
            .find(|(_, binding)| matches!(binding, Binding::Axis { rest, full, .. } if rest == full))
        {
            Some((action, _)) => {
                Err(Fault::new("bindings", text!("settings-axis-without-travel", action = format!("{action:?}"))))
            }
            None => Ok(()),
        }
    }
}

/// [`require_within`], with the numbers quoted as the file spells them and not as widened floats.
pub(super) fn require_share(field: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), Fault> {
    let widen = |value: f32| value.to_string().parse().unwrap_or(f64::NAN);
    require_within(field, widen(value), widen(*range.start())..=widen(*range.end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_exists_and_has_one_action_in_its_set() {
        let controls = ControlSettings::default();
        for set in [0, 1] {
            let keys: Vec<Key> = Action::all().flat_map(|action| controls.keys_for(set, action)).collect();
            assert_eq!(keys.len(), Action::all().flat_map(|action| action.default_keys(set)).count());
            assert!(keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key)));
        }
    }

    #[test]
    fn binding_a_key_takes_it_from_its_old_action() {
        let mut controls = ControlSettings::default();
        controls.bind_key(0, Action::Accelerate, Key::named("M"));
        assert_eq!(controls.keys_for(0, Action::Mirror), []);
        controls.bind_key(0, Action::Brake, Key::named("M"));
        assert_eq!(controls.keys_for(0, Action::Accelerate), []);
    }

    #[test]
    fn looking_back_takes_no_key_that_either_player_has_chosen() {
        let mut controls = ControlSettings::default();
        controls.bind_key(0, Action::Handbrake, Key::named("V"));
        controls.bind_key(1, Action::Handbrake, Key::named("L"));
        assert_eq!([0, 1].map(|set| controls.keys_for(set, Action::LookBack)), [[], []]);
    }

    #[test]
    fn one_way_of_steering_binds_the_other() {
        let mut wheel = DeviceSettings::for_unmapped("Wheel", true);
        wheel.bind(Action::SteerLeft, Binding::Axis { index: 0, rest: 40, full: -30_000 });
        assert_eq!(wheel.bindings[&Action::SteerRight], Binding::Axis { index: 0, rest: 40, full: 30_080 });
        wheel.bind(Action::SteerRight, Binding::Axis { index: 0, rest: -25, full: 31_000 });
        assert_eq!(wheel.bindings[&Action::SteerLeft], Binding::Axis { index: 0, rest: 40, full: -30_000 });
    }
}
