//! The keyboard: layouts, focus, and two players on one.

use super::*;

#[cfg(target_os = "linux")]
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

#[cfg(target_os = "linux")]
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
fn keys_that_are_typed_neither_drive_nor_act() {
    let mut rig = Rig::new(1);
    rig.key_down(KeyCode::Up, None);
    rig.input.set_typing(true);
    for (code, letter) in [(KeyCode::W, 'w'), (KeyCode::R, 'r'), (KeyCode::Space, ' ')] {
        rig.key_down(code, Some(letter));
        assert_eq!(rig.input.keystrokes(), [Keystroke::Letter(letter)]);
        assert!(rig.input.presses().is_empty() && rig.input.menu().is_empty());
    }
    assert_eq!((rig.cars[0], rig.others.len()), (DriverInput::default(), 0));
    rig.key_down(KeyCode::F3, None);
    assert!(rig.input.pressed(Action::Overlay));
}
