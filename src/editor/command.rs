//! What the editor's keys and buttons ask for.

use macroquad::input::KeyCode;

use crate::input::Gesture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    New,
    Random,
    Seed(u64),
    Open,
    ChoosePicture,
    Save,
    Undo,
    Redo,
    Draw,
    Corner,
    Delete,
    SelectAll,
    Fit,
    View3d,
    Profile,
    Zoom(f64),
    TestDrive,
    Race,
    /// Out of whatever is going on, and in the end out of the editor.
    Back,
}

impl Command {
    pub fn of(gesture: Gesture) -> Option<Self> {
        let Gesture::Key { code, command, shift, repeat } = gesture else { return None };
        Some(match (code, command) {
            (KeyCode::Z, true) if shift => Self::Redo,
            (KeyCode::Z, true) => Self::Undo,
            (KeyCode::Y, true) => Self::Redo,
            (KeyCode::Equal | KeyCode::KpAdd, _) => Self::Zoom(1.0),
            (KeyCode::Minus | KeyCode::KpSubtract, _) => Self::Zoom(-1.0),
            // The rest don't repeat, as a key may still be held from a test drive.
            _ if repeat => return None,
            (KeyCode::S, true) => Self::Save,
            (KeyCode::N, true) => Self::New,
            (KeyCode::A, true) => Self::SelectAll,
            (KeyCode::O, _) => Self::Open,
            (KeyCode::R, false) => Self::Random,
            (KeyCode::D, false) => Self::Draw,
            (KeyCode::C, false) => Self::Corner,
            (KeyCode::F, false) => Self::Fit,
            (KeyCode::V, false) => Self::View3d,
            (KeyCode::H, false) => Self::Profile,
            (KeyCode::T, false) => Self::TestDrive,
            (KeyCode::G, false) => Self::Race,
            (KeyCode::Delete | KeyCode::Backspace, _) => Self::Delete,
            _ => return None,
        })
    }
}
