//! One page of the game, and the stack that pages are kept on.

use std::path::Path;

use super::{App, Failure};
use crate::engine::Engine;
use crate::ui::{Focus, Ui};

pub(super) trait Screen {
    /// For the journal.
    fn name(&self) -> &'static str;

    /// Draws the screen and answers the player. Only the top screen is called.
    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go;

    /// Draws what lies behind this screen and those above it, or says that it has nothing to draw.
    /// Where no screen has, robots race behind them.
    fn scene(&mut self, _app: &mut App, _ui: &mut Ui) -> Result<bool, Failure> {
        Ok(false)
    }

    /// How much of the robots' race this screen hides at the left, in units.
    fn hides_left(&self, _ui: &Ui) -> f32 {
        0.0
    }

    /// The race that this screen runs.
    fn engine(&self) -> Option<&Engine> {
        None
    }

    /// Says whether it has a use for a file that was dropped on the window. Otherwise the file is imported.
    fn take_dropped(&mut self, _app: &App, _file: &Path) -> bool {
        false
    }

    /// The last chance to save, whether the screen was left or the window is closing.
    fn close(&mut self, _app: &mut App) {}
}

/// Where a screen sends the player.
pub(super) enum Go {
    Stay,
    /// To the screen below. Below the first, the game ends.
    Back,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Ends the game with a message.
    Fail(Failure),
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// Each screen has the focus that the one below it had when it was covered.
#[derive(Default)]
pub(super) struct Stack(Vec<(Box<dyn Screen>, Focus)>);

impl Stack {
    pub fn top(&mut self) -> Option<&mut dyn Screen> {
        Some(self.0.last_mut()?.0.as_mut())
    }

    pub fn engine(&self) -> Option<&Engine> {
        self.0.iter().rev().find_map(|(screen, _)| screen.engine())
    }

    /// Says whether any screen had a scene.
    pub fn draw_scene(&mut self, app: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        for (screen, _) in self.0.iter_mut().rev() {
            if screen.scene(app, ui)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn follow(&mut self, go: Go, app: &mut App, ui: &mut Ui) -> Result<(), Failure> {
        match go {
            Go::Stay => {}
            Go::Back => self.pop(app, ui),
            Go::Push(screen) => self.0.push((screen, ui.swap_focus(Focus::default()))),
            Go::Replace(screen) => {
                self.pop(app, ui);
                self.follow(Go::Push(screen), app, ui)?;
            }
            Go::Fail(failure) => return Err(failure),
        }
        Ok(())
    }

    pub fn close_all(mut self, app: &mut App, ui: &mut Ui) {
        while !self.0.is_empty() {
            self.pop(app, ui);
        }
    }

    fn pop(&mut self, app: &mut App, ui: &mut Ui) {
        if let Some((mut screen, focus_below)) = self.0.pop() {
            screen.close(app);
            ui.swap_focus(focus_below);
        }
    }
}
