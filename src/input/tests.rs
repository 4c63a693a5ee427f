//! What players meet with keyboards, pads and wheels, played out on SDL's virtual devices.

use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};
use glam::DVec2;
use macroquad::input::KeyCode;
use macroquad::miniquad::{EventHandler, KeyMods};

use super::*;
use crate::car::DriverInput;
use crate::platform::devices::{DeviceKind, Feedback, VirtualDevice, VirtualState};
use crate::situation::{CarSituation, EventKind};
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
        let (input, queue) = (Input::sampling(&controls, true, None), unbounded().1);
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

#[test]
fn a_pedal_has_its_whole_range_and_the_lock_can_be_set() {
    let mut rig = Rig::new(1);
    let wheel = rig.plug_wheel();
    for (position, throttle) in [(PEDAL_UP, 0.0), (0, 0.5), (PEDAL_DOWN, 1.0)] {
        rig.set(&wheel, &[0, position], &[]);
        assert_near(rig.cars[0].throttle_axis, throttle);
    }
    rig.set(&wheel, &[8192, PEDAL_UP], &[]);
    assert_near(rig.cars[0].steer_axis, -0.25);
    assert!(rig.cars[0].steer_is_wheel);
    rig.change_device(|settings| settings.steering_range = 0.25);
    rig.frame();
    assert_near(rig.cars[0].steer_axis, -1.0);
    rig.change_device(|settings| settings.invert(Action::SteerLeft));
    rig.frame();
    assert_near(rig.cars[0].steer_axis, 1.0);
}

#[test]
fn an_unmapped_axis_resting_at_its_top_is_ignored_until_it_moves_and_then_inverted() {
    let mut rig = Rig::new(1);
    let pedals = rig.plug(DeviceKind::Other, &[0, PEDAL_UP, PEDAL_UP]);
    assert_eq!(rig.latest().state.info.kind, DeviceKind::Other);
    assert_eq!(rig.cars[0], DriverInput::default());
    let (resting, jitter) = ([0, PEDAL_UP, PEDAL_UP], [300, PEDAL_UP - 400, PEDAL_UP]);
    let moves: [&[i16]; 5] = [&resting, &jitter, &[0, PEDAL_UP, 9000], &[0, PEDAL_UP, -31_000], &resting];
    let binding = rig.bind(&pedals, Action::Brake, &moves);
    assert_eq!(binding, Binding::Axis { index: 2, rest: PEDAL_UP, full: -31_000 });
    rig.set(&pedals, &[0, PEDAL_UP, -31_000], &[]);
    assert_eq!(rig.cars[0].brake_axis, 1.0);
}

#[test]
fn a_pedal_that_reports_zero_until_it_is_touched_gives_no_throttle() {
    let mut rig = Rig::new(1);
    drop(rig.plug_wheel());
    let _wheel = rig.plug(DeviceKind::Wheel, &[0, 0]);
    assert!(rig.latest().settings.bindings.contains_key(&Action::Accelerate));
    assert_eq!(rig.cars[0].throttle_axis, 0.0);
}

#[test]
fn the_binder_takes_new_buttons_and_hats_but_not_one_that_was_already_held() {
    let mut rig = Rig::new(1);
    let wheel = rig.plug(DeviceKind::Wheel, &[]);
    rig.set(&wheel, &[], &[0]);
    let mut binder = Binder::new(&rig.latest().state);
    assert_eq!(binder.update(&rig.latest().state), None);
    rig.set(&wheel, &[], &[0, 9]);
    assert_eq!(binder.update(&rig.latest().state), Some(Binding::Button(9)));
    wheel.set(&VirtualState { hat: 4, ..VirtualState::default() });
    rig.frame();
    assert_eq!(binder.update(&rig.latest().state), Some(Binding::Hat(0, HatDirection::Down)));
    assert_eq!(rig.input.menu(), [MenuAction::Down]);
}

#[test]
fn calibration_finds_worn_ends_and_an_offset_centre() {
    let mut rig = Rig::new(1);
    let wheel = rig.plug_wheel();
    let mut calibration = Calibration::default();
    for axes in [[-20_000, 30_000], [24_000, -25_000], [2000, 30_000]] {
        rig.set(&wheel, &axes, &[]);
        calibration.observe(&rig.latest().state);
    }
    let state = rig.latest().state;
    rig.change_device(|settings| calibration.apply(&state, settings));
    for (axes, steer, throttle) in
        [([2000, 30_000], 0.0, 0.0), ([-20_000, 2500], 1.0, 0.5), ([24_000, -25_000], -1.0, 1.0)]
    {
        rig.set(&wheel, &axes, &[]);
        assert_near(rig.cars[0].steer_axis, steer);
        assert_near(rig.cars[0].throttle_axis, throttle);
    }
}

#[test]
fn unplugging_lets_go_and_replugging_returns_the_same_player_and_bindings() {
    let mut rig = Rig::new(1);
    let (first, second) = (rig.plug(DeviceKind::Pad, &[]), rig.plug(DeviceKind::Pad, &[]));
    rig.change_device(|settings| settings.bind(Action::Handbrake, Binding::Button(pad::B)));
    rig.start_race(3);
    rig.set(&first, &FULL_THROTTLE, &[]);
    assert_eq!(rig.cars.map(|car| car.throttle_axis), [0.0, 1.0, 0.0, 0.0]);

    drop(first);
    rig.frame();
    assert!(rig.input.unplugged());
    assert_eq!(rig.cars[1], DriverInput::default());

    let first = rig.plug(DeviceKind::Pad, &[]);
    rig.set(&first, &FULL_THROTTLE, &[pad::B]);
    rig.set(&second, &[i16::MIN], &[]);
    assert_eq!(rig.cars[1], DriverInput { throttle_axis: 1.0, handbrake: true, ..DriverInput::default() });
    assert_eq!(rig.cars[2], DriverInput { steer_axis: 1.0, ..DriverInput::default() });
}

#[test]
fn a_pad_that_nobody_is_using_can_go_without_a_pause() {
    let mut rig = Rig::new(1);
    drop(rig.plug(DeviceKind::Pad, &[]));
    rig.frame();
    assert!(!rig.input.unplugged());
    assert!(rig.input.notices()[0].ends_with("was unplugged"));
}

#[test]
fn a_drifting_stick_does_not_steer_or_mask_the_keys() {
    let mut rig = Rig::new(1);
    let pad = rig.plug(DeviceKind::Pad, &[]);
    rig.set(&pad, &[20_000], &[]);
    rig.set(&pad, &[1500], &[]);
    rig.key_down(KeyCode::Up, None);
    assert_eq!(rig.cars[0], DriverInput { accelerate: true, ..DriverInput::default() });
}

#[test]
fn keys_take_the_steering_from_a_wheel_that_stands_off_centre() {
    let mut rig = Rig::new(1);
    let wheel = rig.plug_wheel();
    rig.set(&wheel, &[3000, PEDAL_UP], &[]);
    rig.key_down(KeyCode::Left, None);
    rig.key_up(KeyCode::Left);
    assert_eq!(rig.cars[0], DriverInput::default());
}

#[test]
fn azerty_drives_by_default_and_any_key_can_be_bound() {
    let mut rig = Rig::new(1);
    rig.key_down(KeyCode::Z, Some('z'));
    rig.key_down(KeyCode::Q, Some('q'));
    assert_eq!(rig.cars[0], DriverInput { accelerate: true, left: true, ..DriverInput::default() });

    for (action, typed) in [(Action::Brake, 'ù'), (Action::Handbrake, 'é')] {
        rig.key_down(KeyCode::Unknown, Some(typed));
        assert_eq!(rig.input.key_pressed(), Some(Key::typing(typed)));
        rig.controls.bind_key(0, action, rig.input.key_pressed());
    }
    rig.input.set_controls(&rig.controls);
    rig.frame();
    assert!(rig.cars[0].brake && rig.cars[0].handbrake);
    rig.key_up(KeyCode::Unknown);
    assert!(rig.cars[0].brake && !rig.cars[0].handbrake);
    rig.key_up(KeyCode::Unknown);
    assert!(!rig.cars[0].brake);
}

#[test]
fn a_key_that_repeats_as_another_character_does_not_stick() {
    let mut keyboard = Keyboard::default();
    for (typed, repeat) in [('é', false), ('2', true)] {
        keyboard.char_event(typed, KeyMods::default(), repeat);
        keyboard.key_down_event(KeyCode::Unknown, KeyMods::default(), repeat);
    }
    keyboard.key_up_event(KeyCode::Unknown, KeyMods::default());
    keyboard.frame = KeyFrame::default();
    assert_eq!(keyboard.held(), []);
}

#[test]
fn losing_focus_lets_go_of_every_key() {
    let mut rig = Rig::new(1);
    rig.key_down(KeyCode::Up, None);
    assert!(rig.cars[0].accelerate);
    rig.input.keyboard.window_minimized_event();
    rig.input.keyboard.window_restored_event();
    rig.frame();
    assert!(rig.input.focus_lost());
    assert_eq!(rig.cars[0], DriverInput::default());
}

#[test]
fn a_tap_between_two_frames_is_not_lost() {
    let mut rig = Rig::new(1);
    rig.input.keyboard.key_down_event(KeyCode::Left, KeyMods::default(), false);
    rig.key_up(KeyCode::Left);
    assert!(rig.cars[0].left);
    rig.frame();
    assert!(!rig.cars[0].left);
}

#[test]
fn two_players_share_the_keyboard() {
    let mut rig = Rig::new(2);
    for code in [KeyCode::Up, KeyCode::Left, KeyCode::S, KeyCode::D, KeyCode::R, KeyCode::RightShift] {
        rig.key_down(code, None);
    }
    assert_eq!(rig.cars[0], DriverInput { accelerate: true, left: true, ..DriverInput::default() });
    assert_eq!(rig.cars[1], DriverInput { brake: true, right: true, ..DriverInput::default() });
    assert_eq!(rig.others, [Command::Reset(1), Command::ShiftUp(0)]);
    assert_eq!([0, 1].map(|player| rig.input.describe(player, 2, Action::Reset)), [["Delete"], ["R"]]);
    assert_eq!(rig.input.describe(0, 1, Action::Accelerate), ["Up", "W"]);
}

#[test]
fn a_pause_menu_does_not_drive_the_car() {
    let mut rig = Rig::new(1);
    rig.input.set_paused(true);
    rig.key_down(KeyCode::R, None);
    rig.key_down(KeyCode::Up, None);
    assert_eq!(rig.input.menu(), [MenuAction::Up]);
    assert_eq!((rig.cars[0], rig.others.len()), (DriverInput::default(), 0));
    rig.input.set_paused(false);
    rig.frame();
    assert!(rig.cars[0].accelerate);
}

#[test]
fn a_held_direction_repeats_and_a_held_button_does_not() {
    let mut rig = Rig::new(1);
    let pad = rig.plug(DeviceKind::Pad, &[]);
    rig.set(&pad, &[0, i16::MAX], &[pad::A]);
    let (state, mut buttons) = (rig.latest().state, menu::MenuButtons::default());
    let presses = [0, 300, 400, 450, 500].map(|ms| {
        let mut actions = Vec::new();
        buttons.update(&state, Duration::from_millis(ms), &mut actions);
        actions
    });
    let down = || vec![MenuAction::Down];
    assert_eq!(presses, [vec![MenuAction::Accept, MenuAction::Down], vec![], down(), vec![], down()]);
}

#[test]
fn the_wheel_pulls_with_the_tyres_and_a_hit_rumbles_until_frames_stop() {
    let mut rig = Rig::new(1);
    let wheel = rig.plug_wheel();
    rig.set(&wheel, &[9000, PEDAL_UP], &[]);
    let mut car = CarSituation::default();
    (car.motion.velocity, car.wheels.aligning_torque) = (DVec2::new(30.0, 0.0), 0.5);
    let situation = Situation { cars: vec![car], ..Situation::default() };
    let hit = EventKind::Hit { car: 0, other: None, position: DVec2::ZERO, height_m: 0.0, closing_mps: 20.0 };
    rig.input.feel(&situation, &[Event { tick: 0, kind: hit }]);
    let feedback = rig.feedback(Duration::ZERO);
    let settings = rig.latest().settings;
    assert_near(feedback.force, 0.5 * settings.force_feedback);
    assert_near(feedback.rumble[0], settings.rumble);
    assert_eq!(rig.feedback(rig.input.shared.now() + Duration::from_secs(1)), Feedback::default());
}

#[test]
fn a_pad_reaches_the_race_with_no_frame_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (script, (send, queue)) = (folder.path().join("pad"), unbounded());
    let mut input = Input::sampling(&ControlSettings::default(), false, Some(script.clone()));
    input.drive(&[7], move |command| send.send(command).unwrap_or(()));
    for (stick, steer_axis) in [(i16::MIN, 1.0), (i16::MAX, -1.0)] {
        std::fs::write(&script, format!("(axes: [{stick}])")).unwrap();
        let expected = Command::Input(7, DriverInput { steer_axis, ..DriverInput::default() });
        while queue.recv_timeout(Duration::from_secs(120)).unwrap() != expected {}
    }
}
