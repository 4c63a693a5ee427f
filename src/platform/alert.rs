//! A message for a player who has no terminal to read it in.

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// Waits until it is dismissed. It needs no OpenGL, and without a display it does nothing.
pub fn alert(message: &str) {
    show_simple_message_box(MessageBoxFlag::ERROR, "Twincam", message, None).ok();
}
