//! What the window's library leaves out, or gets wrong, on each system. Every system's file has the same items:
//!
//! | Item | What it does |
//! |---|---|
//! | `window_room` | The largest inside that a window can have with its frame in sight, in the units that it is opened in |
//! | `join_terminal` | Lets the program print to the terminal that started it, and says whether anybody can read that |
//! | `has_focus` | Whether the window has the keys, where its events can't be trusted for that |
//! | `take_dropped_files` | The files and folders that have been dropped on the window, where the library can't take them |

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::{has_focus, join_terminal, take_dropped_files, window_room};
#[cfg(target_os = "macos")]
pub use macos::{has_focus, join_terminal, take_dropped_files, window_room};
#[cfg(windows)]
pub use windows::{has_focus, join_terminal, take_dropped_files, window_room};

/// Shrinks a window that the desktop has no room for, and keeps its shape.
pub fn fitted(size: (u32, u32)) -> (u32, u32) {
    window_room().map_or(size, |room| shrunk(size, room))
}

fn shrunk((width, height): (u32, u32), room: (u32, u32)) -> (u32, u32) {
    let share = (f64::from(room.0) / f64::from(width)).min(f64::from(room.1) / f64::from(height)).min(1.0);
    let scaled = |side: u32| (f64::from(side) * share).round().max(1.0) as u32;
    (scaled(width), scaled(height))
}

/// The system's languages, as codes such as `de-AT`, from the most wanted.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_is_too_large_changes_and_it_keeps_its_shape() {
        assert_eq!(shrunk((1280, 720), (1280, 720)), (1280, 720));
        assert_eq!(shrunk((1280, 720), (1024, 768)), (1024, 576));
        assert_eq!(shrunk((1280, 720), (1366, 675)), (1200, 675));
    }
}
