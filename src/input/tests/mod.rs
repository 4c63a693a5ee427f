//! What players meet with keyboards, pads and wheels, played out on SDL's virtual devices.

mod binding;
mod controllers;
mod keys;

use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};
use glam::DVec2;
use macroquad::input::KeyCode;
use macroquad::miniquad::{EventHandler, KeyMods};

use super::*;
use crate::platform::devices::{DeviceKind, Feedback, VirtualDevice, VirtualState};
use crate::sim::car::DriverInput;
use crate::sim::situation::{CarSituation, EventKind};
use crate::store::{Binding, DeviceSettings, HatDirection, pad};

const PEDAL_UP: i16 = i16::MAX;
const PEDAL_DOWN: i16 = i16::MIN;

/// The input of a race, and what its simulation has been told. Player N drives car N.
struct Rig {
    input: Input,
    controls: ControlSettings,
    queue: Receiver<Command>,
    cars: [DriverInput; MAX_PLAYERS],
    others: Vec<Command>,
}

impl Rig {
    fn new(players: usize) -> Self {
        let controls = ControlSettings::default();
        let input = Input::sampling(&controls, true, None);
        let queue = unbounded().1;
        let mut rig = Self { input, controls, queue, cars: Default::default(), others: Vec::new() };
        rig.start_race(players);
        rig
    }

    fn start_race(&mut self, players: usize) {
        let (send, queue) = unbounded();
        self.input.drive(&(0..players).collect::<Vec<_>>(), move |command| send.send(command).unwrap_or(()));
        self.queue = queue;
    }

    fn frame(&mut self) {
        self.input.gather();
        for command in self.queue.try_iter() {
            match command {
                Command::Input(car, input) => self.cars[car] = input,
                other => self.others.push(other),
            }
        }
    }

    fn key_down(&mut self, code: KeyCode, typed: Option<char>) {
        typed.into_iter().for_each(|typed| self.input.keyboard.char_event(typed, KeyMods::default(), false));
        self.input.keyboard.key_down_event(code, KeyMods::default(), false);
        self.frame();
    }

    fn key_up(&mut self, code: KeyCode) {
        self.input.keyboard.key_up_event(code, KeyMods::default());
        self.frame();
    }

    fn plug(&mut self, kind: DeviceKind, axes: &[i16]) -> VirtualDevice {
        let state = VirtualState { kind, axes: axes.to_vec(), ..VirtualState::default() };
        let device = VirtualDevice::attach(&self.input.with_frames.as_ref().unwrap().devices, &state).unwrap();
        self.frame();
        device
    }

    fn set(&mut self, device: &VirtualDevice, axes: &[i16], buttons: &[u8]) {
        device.set(&VirtualState { axes: axes.to_vec(), buttons: buttons.to_vec(), ..VirtualState::default() });
        self.frame();
    }

    fn latest(&self) -> Controller {
        self.input.controllers().last().unwrap().clone()
    }

    fn change_device(&mut self, change: impl FnOnce(&mut DeviceSettings)) {
        let mut settings = self.latest().settings;
        change(&mut settings);
        self.controls.devices.insert(self.latest().state.info.id.clone(), settings);
        self.input.set_controls(&self.controls);
    }

    /// Binds whatever the binder makes of a sequence of positions.
    fn bind(&mut self, device: &VirtualDevice, action: Action, positions: &[&[i16]]) -> Binding {
        let mut binder = Binder::new(&self.latest().state);
        let found = positions.iter().find_map(|axes| {
            self.set(device, axes, &[]);
            binder.update(&self.latest().state)
        });
        self.change_device(|settings| settings.bind(action, found.unwrap()));
        found.unwrap()
    }

    /// A wheel on axis 0, with a throttle on axis 1 that rests at its top.
    fn plug_wheel(&mut self) -> VirtualDevice {
        let wheel = self.plug(DeviceKind::Wheel, &[0, PEDAL_UP]);
        self.bind(&wheel, Action::SteerLeft, &[&[i16::MIN, PEDAL_UP], &[0, PEDAL_UP]]);
        self.bind(&wheel, Action::Accelerate, &[&[0, PEDAL_DOWN], &[0, PEDAL_UP]]);
        wheel
    }

    fn feedback(&self, now: Duration) -> Feedback {
        self.input.shared.router().feedback(now).pop().unwrap().1
    }
}

const FULL_THROTTLE: [i16; 6] = [0, 0, 0, 0, 0, i16::MAX];

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 0.002, "{value} is not {expected}");
}
