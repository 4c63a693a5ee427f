//! Plugging in, driving beside the keys, menus and feedback.

use super::*;

#[test]
fn unplugging_lets_go_and_replugging_returns_the_same_player_and_bindings() {
    let mut rig = Rig::new(1);
    let first = rig.plug(DeviceKind::Pad, &[]);
    let second = rig.plug(DeviceKind::Pad, &[]);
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
    assert_eq!(rig.input.notices()[0].id(), "controller-unplugged");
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
fn a_held_direction_repeats_and_a_held_button_does_not() {
    let mut rig = Rig::new(1);
    let pad = rig.plug(DeviceKind::Pad, &[]);
    rig.set(&pad, &[0, i16::MAX], &[pad::A]);
    let state = rig.latest().state;
    let mut buttons = menu::MenuButtons::default();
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
    car.motion.velocity = DVec2::new(30.0, 0.0);
    car.wheels.aligning_torque = 0.5;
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
    let script = folder.path().join("pad");
    let (send, queue) = unbounded();
    let mut input = Input::sampling(&ControlSettings::default(), false, Some(script.clone()));
    input.drive(&[7], move |command| send.send(command).unwrap_or(()));
    for (stick, steer_axis) in [(i16::MIN, 1.0), (i16::MAX, -1.0)] {
        std::fs::write(&script, format!("(axes: [{stick}])")).unwrap();
        let expected = Command::Input(7, DriverInput { steer_axis, ..DriverInput::default() });
        while queue.recv_timeout(Duration::from_secs(120)).unwrap() != expected {}
    }
}
