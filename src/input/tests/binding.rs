//! Binding and calibrating axes, buttons and hats.

use super::*;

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
    let resting = [0, PEDAL_UP, PEDAL_UP];
    let jitter = [300, PEDAL_UP - 400, PEDAL_UP];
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
