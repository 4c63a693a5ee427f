//! The screens that are open, each over the one that opened it.

use super::screen::Screen;
use crate::screens::RaceScreen;
use crate::ui::{Focus, Ui};

/// Each screen has the focus that the one below it had when it was covered.
#[derive(Default)]
pub(super) struct Stack(Vec<(Screen, Focus)>);

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&mut self) -> Option<&mut Screen> {
        self.0.last_mut().map(|(screen, _)| screen)
    }

    /// The highest that has a scene.
    pub fn scene(&mut self) -> Option<&mut Screen> {
        self.0.iter_mut().map(|(screen, _)| screen).rfind(|screen| screen.has_scene())
    }

    /// The race that is being run, even under another screen.
    pub fn race(&self) -> Option<&RaceScreen> {
        self.0.iter().rev().find_map(|(screen, _)| if let Screen::Race(race) = screen { Some(&**race) } else { None })
    }

    pub fn push(&mut self, screen: Screen, ui: &mut Ui) {
        self.0.push((screen, ui.swap_focus(Focus::default())));
    }

    pub fn pop(&mut self, ui: &mut Ui) -> Option<Screen> {
        let (screen, focus_below) = self.0.pop()?;
        ui.swap_focus(focus_below);
        Some(screen)
    }
}
