//! Turns keys and device states into the race's commands, and into presses for the screens.
//!
//! The main thread brings the keys and the `input` thread brings the devices. Whichever brings a change sends
//! the commands for it, so that steering never waits for a frame.

use std::time::Duration;

use super::controller::{Controller, hold, settings_for};
use super::seating::{KeyBinding, key_bindings, seat_controllers};
use crate::language::{Text, text};
use crate::platform::devices::{DeviceState, Feedback};
use crate::sim::car::DriverInput;
use crate::sim::situation::{CarId, Command};
use crate::store::{Action, ControlSettings, Key, MenuAction};

/// Feedback stops when frames have not renewed it for this long.
const FEEDBACK_LIFE: Duration = Duration::from_millis(600);

/// What happened since the last frame.
#[derive(Debug, Default)]
pub(super) struct InputEvents {
    pub(super) presses: Vec<(usize, Action)>,
    pub(super) menu: Vec<MenuAction>,
    pub(super) notices: Vec<Text>,
    pub(super) unplugged: bool,
}

#[derive(Default)]
struct Player {
    car: CarId,
    sent: Option<DriverInput>,
    /// The instance of the controller that steered last. It is absent once the keys have.
    steering_device: Option<i32>,
    feedback: Feedback,
    feedback_until: Duration,
}

struct Driving {
    players: Vec<Player>,
    send: Box<dyn FnMut(Command) + Send>,
    paused: bool,
    /// The model and player of each controller that was unplugged, so that it gets its car back.
    vacancies: Vec<(String, usize)>,
}

#[derive(Default)]
pub(super) struct Router {
    pub(super) controls: ControlSettings,
    pub(super) controllers: Vec<Controller>,
    pub(super) news: InputEvents,
    bindings: Vec<KeyBinding>,
    keys: Vec<Key>,
    driving: Option<Driving>,
    /// False until the first sample, whose controllers were there already and are not announced.
    sampled: bool,
}

impl Router {
    pub(super) fn set_controls(&mut self, controls: &ControlSettings) {
        self.controls = controls.clone();
        for controller in &mut self.controllers {
            controller.settings = settings_for(&controller.state.info, controls);
        }
        self.seat();
    }

    pub(super) fn drive(&mut self, cars: &[CarId], send: Box<dyn FnMut(Command) + Send>) {
        self.stop_driving();
        let players = cars.iter().map(|&car| Player { car, ..Player::default() }).collect();
        self.driving = (!cars.is_empty()).then(|| Driving { players, send, paused: false, vacancies: Vec::new() });
        self.seat_afresh();
    }

    pub(super) fn stop_driving(&mut self) {
        self.set_paused(true);
        self.driving = None;
        self.seat_afresh();
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if let Some(driving) = self.driving.as_mut().filter(|driving| driving.paused != paused) {
            driving.paused = paused;
            // A rewind puts older input back in the race, so what was last sent may no longer hold.
            driving.players.iter_mut().for_each(|player| player.sent = None);
            self.send_inputs();
        }
    }

    pub(super) fn cars(&self) -> Vec<CarId> {
        self.driving.iter().flat_map(|driving| &driving.players).map(|player| player.car).collect()
    }

    pub(super) fn is_held(&self, action: Action) -> bool {
        self.held_keys().any(|bound| bound.action == action)
            || self.controllers.iter().any(|controller| controller.held.contains(&action))
    }

    pub(super) fn is_held_by(&self, player: usize, action: Action) -> bool {
        let mut controllers = self.controllers.iter().filter(|controller| controller.player == Some(player));
        self.held_keys().any(|bound| bound.player == player && bound.action == action)
            || controllers.any(|controller| controller.held.contains(&action))
    }

    pub(super) fn take_keys(&mut self, held: Vec<Key>, pressed: &[Key]) {
        self.keys = held;
        let bindings = pressed.iter().flat_map(|key| self.bindings.iter().filter(move |bound| bound.key == *key));
        for KeyBinding { player, action, .. } in bindings.copied().collect::<Vec<_>>() {
            if action.is_steering() {
                self.steer_with(player, None);
            }
            self.press(player, action);
        }
        self.send_inputs();
    }

    pub(super) fn take_devices(&mut self, states: &[DeviceState], now: Duration) {
        self.follow_plugging(states);
        for index in 0..self.controllers.len() {
            let controller = &mut self.controllers[index];
            controller.menu.update(&controller.state, now, &mut self.news.menu);
            let presses = controller.take_presses();
            let steered = controller.take_steered();
            let Some(player) = controller.player else { continue };
            let instance = controller.state.info.instance;
            if steered {
                self.steer_with(player, Some(instance));
            }
            presses.into_iter().for_each(|action| self.press(player, action));
        }
        self.send_inputs();
    }

    pub(super) fn set_feedback(&mut self, player: usize, feedback: Feedback, now: Duration) {
        if let Some(player) = self.driving.as_mut().and_then(|driving| driving.players.get_mut(player)) {
            player.feedback = feedback;
            player.feedback_until = now + FEEDBACK_LIFE;
        }
    }

    /// For each controller's instance. One that is lying unused stays still.
    pub(super) fn feedback(&self, now: Duration) -> Vec<(i32, Feedback)> {
        let driving = self.driving.as_ref().filter(|driving| !driving.paused);
        let scaled = |controller: &Controller| {
            let player = driving?.players.get(controller.player?)?;
            let settings = &controller.settings;
            let force =
                player.feedback.force * settings.force_feedback * if settings.invert_force { -1.0 } else { 1.0 };
            let rumble = player.feedback.rumble.map(|share| share * settings.rumble);
            (controller.used && now < player.feedback_until).then_some(Feedback { rumble, force })
        };
        self.controllers.iter().map(|each| (each.state.info.instance, scaled(each).unwrap_or_default())).collect()
    }

    fn follow_plugging(&mut self, states: &[DeviceState]) {
        let is_gone = |controller: &mut Controller| states.iter().all(|state| state.info != controller.state.info);
        for gone in self.controllers.extract_if(.., is_gone) {
            self.news.notices.push(text!("controller-unplugged", name = &gone.state.info.name));
            if let (Some(driving), Some(player)) = (&mut self.driving, gone.player) {
                driving.vacancies.push((gone.state.info.id.clone(), player));
                self.news.unplugged |= gone.used;
            }
        }
        for state in states {
            match self.controllers.iter_mut().find(|controller| controller.state.info == state.info) {
                Some(controller) => controller.state = state.clone(),
                None => self.plug_in(state),
            }
        }
        self.sampled = true;
    }

    fn plug_in(&mut self, state: &DeviceState) {
        let mut controller = Controller::new(state.clone(), &self.controls);
        if let Some(vacancies) = self.driving.as_mut().map(|driving| &mut driving.vacancies)
            && let Some(index) = vacancies.iter().position(|(id, _)| *id == state.info.id)
        {
            controller.player = Some(vacancies.remove(index).1);
        }
        if self.sampled {
            self.news.notices.push(if controller.settings.bindings.is_empty() {
                text!("controller-needs-setting-up", name = &state.info.name)
            } else {
                text!("controller-connected", name = &state.info.name)
            });
        }
        self.controllers.push(controller);
        self.seat();
    }

    fn seat_afresh(&mut self) {
        self.controllers.iter_mut().for_each(|controller| (controller.player, controller.used) = (None, false));
        self.seat();
    }

    fn seat(&mut self) {
        let players = self.driving.as_ref().map_or(1, |driving| driving.players.len());
        self.bindings = key_bindings(&self.controls, players);
        seat_controllers(&mut self.controllers, players);
        self.send_inputs();
    }

    fn steer_with(&mut self, player: usize, steering_device: Option<i32>) {
        if let Some(driving) = &mut self.driving {
            driving.players[player].steering_device = steering_device;
        }
    }

    fn press(&mut self, player: usize, action: Action) {
        self.news.presses.push((player, action));
        let Some(driving) = self.driving.as_mut().filter(|driving| !driving.paused) else { return };
        let command = match action {
            Action::ShiftUp => Command::ShiftUp,
            Action::ShiftDown => Command::ShiftDown,
            Action::Reset => Command::Reset,
            _ => return,
        };
        (driving.send)(command(driving.players[player].car));
    }

    fn held_keys(&self) -> impl Iterator<Item = &KeyBinding> {
        self.bindings.iter().filter(|bound| self.keys.contains(&bound.key))
    }

    fn input_of(&self, player: usize, steering_device: Option<i32>) -> DriverInput {
        let mut input = DriverInput::default();
        self.held_keys().filter(|bound| bound.player == player).for_each(|bound| hold(&mut input, bound.action));
        for controller in self.controllers.iter().filter(|controller| controller.player == Some(player)) {
            controller.add_to(&mut input);
            if steering_device == Some(controller.state.info.instance) {
                input.steer_axis = controller.steering();
                input.steer_is_wheel = controller.settings.wheel;
            }
        }
        input
    }

    fn send_inputs(&mut self) {
        let Some(mut driving) = self.driving.take() else { return };
        for (index, player) in driving.players.iter_mut().enumerate() {
            let input =
                if driving.paused { DriverInput::default() } else { self.input_of(index, player.steering_device) };
            if player.sent.replace(input) != Some(input) {
                (driving.send)(Command::Input(player.car, input));
            }
        }
        self.driving = Some(driving);
    }
}
