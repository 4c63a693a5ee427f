//! What the window follows from frame to frame: its size, full screen, the input method and the screen saver.

use std::io;

use macroquad::miniquad::window::{set_fullscreen, set_ime_enabled, set_window_size};

use crate::platform::{ScreenKeeper, ThreadPlan, Threading, desktop};
use crate::store::Graphics;

pub(super) struct Window {
    size: (u32, u32),
    is_fullscreen: bool,
    /// Windows starts with it on, where it would swallow the keys that drive.
    has_input_method: bool,
    keeper: ScreenKeeper,
}

impl Window {
    pub fn new(graphics: &Graphics) -> io::Result<Self> {
        let keeper = ScreenKeeper::start(&ThreadPlan::new(Threading::Auto, false))?;
        Ok(Self { size: graphics.size, is_fullscreen: graphics.fullscreen, has_input_method: true, keeper })
    }

    pub fn follow(&mut self, graphics: &Graphics, is_typing: bool, is_racing: bool) {
        let is_toggled = std::mem::replace(&mut self.is_fullscreen, graphics.fullscreen) != graphics.fullscreen;
        if is_toggled {
            set_fullscreen(graphics.fullscreen);
        }
        let is_resized = !graphics.fullscreen && std::mem::replace(&mut self.size, graphics.size) != graphics.size;
        // Windows leaves full screen with the size of the screen, and X11 may never have known another.
        if !graphics.fullscreen && (is_resized || is_toggled && !cfg!(target_os = "macos")) {
            let (width, height) = desktop::fitted(graphics.size);
            // macroquad's own call multiplies by the desktop's scale, which opening the window doesn't.
            set_window_size(width, height);
        }
        if std::mem::replace(&mut self.has_input_method, is_typing) != is_typing && cfg!(windows) {
            set_ime_enabled(is_typing);
        }
        self.keeper.keep_awake(is_racing);
    }
}
