//! Turns the keyboard and controllers into the race's commands, and into presses for the screens.
//!
//! Keys arrive with each frame. Controllers are sampled on the `input` thread, whatever the frame rate.
//! Both send raw state only: steering ramps and assists run in the simulation.

mod binder;
mod controller;
mod feedback;
mod gestures;
mod keyboard;
mod menu;
mod naming;
mod reading;
mod router;
mod sampler;
mod seating;
#[cfg(test)]
mod tests;

pub use binder::{Binder, Calibration};
pub use controller::Controller;
pub use gestures::Gesture;
pub use naming::{binding_name, key_name};

use std::path::PathBuf;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use self::feedback::PlayerFeedback;
use self::gestures::Gestures;
use self::keyboard::{KeyFrame, Keyboard};
use self::router::InputEvents;
use self::sampler::{Sampler, SamplerThread, SharedRouter};
use crate::language::Text;
use crate::platform::devices::DeviceKind;
use crate::platform::{ThreadPlan, Threading, desktop};
use crate::sim::situation::{CarId, Command, Event, Situation};
use crate::store::{Action, Binding, ControlSettings, Key, Keystroke, MAX_PLAYERS, MenuAction};

/// macOS delivers some controllers only to the main thread.
const SAMPLE_WITH_FRAMES: bool = cfg!(target_os = "macos");
/// Names a file that holds the state of a virtual device, which is plugged in while the file exists.
const VIRTUAL_DEVICE_VARIABLE: &str = "TWINCAM_VIRTUAL_DEVICE";
/// [`Input::describe`] names no more keys than this.
const KEYS_DESCRIBED: usize = 2;

pub struct Input {
    shared: SharedRouter,
    keyboard: Keyboard,
    gestures: Gestures,
    /// Our place in macroquad's event queue. It is made at the first poll, as it needs the window.
    subscriber: Option<usize>,
    with_frames: Option<Sampler>,
    _thread: Option<SamplerThread>,
    feedback: [PlayerFeedback; MAX_PLAYERS],
    keys: KeyFrame,
    news: InputEvents,
    /// Whether the last press was a controller's.
    on_controller: bool,
    /// A copy for this frame, as the `input` thread goes on changing the router's.
    controllers: Vec<Controller>,
}

impl Input {
    /// Without controllers the keyboard still works, and a notice says why.
    pub fn start(controls: &ControlSettings) -> Self {
        Self::sampling(controls, SAMPLE_WITH_FRAMES, std::env::var_os(VIRTUAL_DEVICE_VARIABLE).map(PathBuf::from))
    }

    fn sampling(controls: &ControlSettings, with_frames: bool, script: Option<PathBuf>) -> Self {
        let shared = SharedRouter::new(script);
        shared.router().set_controls(controls);
        // The thread outlives any one race's plan, and is never pinned.
        let spawn = || SamplerThread::spawn(&shared, &ThreadPlan::new(Threading::Auto, false));
        Self {
            with_frames: with_frames.then(|| Sampler::open(&shared)).flatten(),
            _thread: if with_frames { None } else { spawn().inspect_err(|cause| shared.report_failure(cause)).ok() },
            shared,
            keyboard: Keyboard::default(),
            gestures: Gestures::default(),
            subscriber: None,
            feedback: Default::default(),
            keys: KeyFrame::default(),
            news: InputEvents::default(),
            on_controller: false,
            controllers: Vec::new(),
        }
    }

    /// Call it once a frame, before asking what happened.
    pub fn poll(&mut self) {
        self.gestures.poll();
        repeat_all_miniquad_input(&mut self.keyboard, *self.subscriber.get_or_insert_with(register_input_subscriber));
        if self.keyboard.frame.focus_lost && desktop::has_focus() == Some(true) {
            // macOS reports a moved window as a loss of focus, and never as its return.
            self.keyboard.frame.focus_lost = false;
            self.keyboard.unfocused = false;
        }
        self.gather();
    }

    fn gather(&mut self) {
        if let Some(sampler) = &mut self.with_frames {
            sampler.sample();
        }
        let mut router = self.shared.router();
        if self.keyboard.unfocused {
            // The pad may be in use in another program.
            router.news.menu.clear();
        }
        let controller_pressed = !(router.news.menu.is_empty() && router.news.presses.is_empty());
        self.on_controller = (self.on_controller || controller_pressed) && self.keyboard.frame.pressed.is_empty();
        router.take_keys(self.keyboard.held(), &self.keyboard.frame.pressed);
        self.keys = std::mem::take(&mut self.keyboard.frame);
        self.news = std::mem::take(&mut router.news);
        self.controllers.clone_from(&router.controllers);
        self.news.menu.append(&mut self.keys.menu);
        if self.keys.pressed.iter().any(|key| router.controls.keys_for(0, Action::Fullscreen).contains(key)) {
            self.keyboard.lose_track();
        }
    }

    pub fn set_controls(&mut self, controls: &ControlSettings) {
        let mut router = self.shared.router();
        router.set_controls(controls);
        self.controllers.clone_from(&router.controllers);
    }

    pub fn gestures(&self) -> &[Gesture] {
        &self.gestures.frame
    }

    /// Since the last frame, and positive away from the player.
    pub fn wheel_notches(&self) -> f32 {
        let notches = |gesture: &Gesture| if let Gesture::Wheel { notches, .. } = gesture { *notches } else { 0.0 };
        self.gestures().iter().map(notches).sum()
    }

    pub fn menu(&self) -> &[MenuAction] {
        &self.news.menu
    }

    /// What was typed since the last frame.
    pub fn keystrokes(&self) -> &[Keystroke] {
        &self.keys.strokes
    }

    /// While a text field has the keys, they neither drive nor act. Controllers and function keys still do.
    pub fn set_typing(&mut self, is_typing: bool) {
        if is_typing && !self.keyboard.is_typing {
            self.keyboard.release_all();
        }
        self.keyboard.is_typing = is_typing;
    }

    /// What was pressed since the last frame, and by which player, from 0.
    pub fn presses(&self) -> &[(usize, Action)] {
        &self.news.presses
    }

    /// By any player.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses().iter().any(|(_, pressed)| *pressed == action)
    }

    /// By any player.
    pub fn held(&self, action: Action) -> bool {
        self.shared.router().is_held(action)
    }

    pub fn held_by(&self, player: usize, action: Action) -> bool {
        self.shared.router().is_held_by(player, action)
    }

    /// Whichever key was pressed since the last frame, bound or not.
    pub fn key_pressed(&self) -> Option<Key> {
        self.keys.pressed.first().copied()
    }

    pub fn focus_lost(&self) -> bool {
        self.keys.focus_lost
    }

    /// Whether a controller that someone was driving with has gone since the last frame.
    pub fn unplugged(&self) -> bool {
        self.news.unplugged
    }

    /// For the player to read, such as that a pad was plugged in.
    pub fn notices(&self) -> &[Text] {
        &self.news.notices
    }

    pub fn controllers(&self) -> &[Controller] {
        &self.controllers
    }

    /// Whether hints should name a pad's buttons, because the last press was a controller's.
    pub fn menu_is_pad(&self) -> bool {
        self.on_controller && self.controllers.iter().any(|controller| controller.state.info.kind == DeviceKind::Pad)
    }

    /// What `player` could press for `action` among so many `players`, such as Up, W and RT. Someone who
    /// has just used a controller is told only of that, as a key and a button may both be called A.
    pub fn describe(&self, player: usize, players: usize, action: Action) -> Vec<String> {
        let (keys, part) = self.bound_to(player, players, action);
        let part = part.map(|(binding, kind)| binding_name(binding, kind));
        let key_count = if self.on_controller && part.is_some() { 0 } else { KEYS_DESCRIBED };
        keys.into_iter().take(key_count).map(key_name).chain(part).collect()
    }

    /// The one name that suits what `player` is playing with.
    pub fn prompt(&self, player: usize, players: usize, action: Action) -> String {
        self.prompt_with(binding_name, player, players, action)
    }

    /// As [`Self::prompt`], for the HUD, where there is little room.
    pub fn short_prompt(&self, player: usize, players: usize, action: Action) -> String {
        self.prompt_with(naming::short_binding_name, player, players, action)
    }

    fn prompt_with(
        &self,
        name: fn(Binding, DeviceKind) -> String,
        player: usize,
        players: usize,
        action: Action,
    ) -> String {
        let (keys, part) = self.bound_to(player, players, action);
        let key = keys.first().copied().map(key_name);
        let part = part.map(|(binding, kind)| name(binding, kind));
        if self.on_controller || players > 1 { part.or(key) } else { key.or(part) }.unwrap_or_default()
    }

    /// The player's keys for `action`, and the button or axis of their controller.
    fn bound_to(&self, player: usize, players: usize, action: Action) -> (Vec<Key>, Option<(Binding, DeviceKind)>) {
        let mut controllers = self.controllers.clone();
        controllers.iter_mut().for_each(|controller| controller.player = None);
        seating::seat_controllers(&mut controllers, players);
        let part = controllers
            .iter()
            .filter(|controller| controller.player == Some(player))
            .find_map(|controller| Some((*controller.settings.bindings.get(&action)?, controller.state.info.kind)));
        let bindings = seating::key_bindings(&self.shared.router().controls, players);
        let keys = bindings.iter().filter(|bound| (bound.player, bound.action) == (player, action));
        (keys.map(|bound| bound.key).collect(), part)
    }

    /// Gives each player a car. `send` is called from either thread, and must not block.
    pub fn drive(&mut self, cars: &[CarId], send: impl FnMut(Command) + Send + 'static) {
        self.feedback = Default::default();
        self.shared.router().drive(cars, Box::new(send));
    }

    /// While paused, the cars' controls are let go and nothing rumbles.
    pub fn set_paused(&mut self, paused: bool) {
        self.shared.router().set_paused(paused);
    }

    pub fn stop_driving(&mut self) {
        self.shared.router().stop_driving();
    }

    /// Sets rumble and force feedback. They stop by themselves when this is no longer called.
    pub fn feel(&mut self, situation: &Situation, events: &[Event]) {
        let mut router = self.shared.router();
        for (player, (feedback, car)) in self.feedback.iter_mut().zip(router.cars()).enumerate() {
            router.set_feedback(player, feedback.update(car, situation, events), self.shared.now());
        }
    }
}
