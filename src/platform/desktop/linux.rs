//! X11, which on a Wayland desktop is XWayland.

use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

/// No window manager tells the size of a frame before it has made one.
const FRAME_PX: (u32, u32) = (8, 44);

pub fn window_room() -> Option<(u32, u32)> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let screen = server.setup().roots.get(screen)?;
    let work_area = server.intern_atom(false, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property = server.get_property(false, screen.root, work_area, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    Some(match property.value32().into_iter().flatten().collect::<Vec<_>>()[..] {
        [_, _, width, height] => (width.checked_sub(FRAME_PX.0)?, height.checked_sub(FRAME_PX.1)?),
        // With no window manager, there is no frame either.
        _ => (screen.width_in_pixels.into(), screen.height_in_pixels.into()),
    })
}

/// A menu's entry passes `--error-dialog` instead.
pub fn join_terminal() -> bool {
    true
}

pub fn has_focus() -> Option<bool> {
    None
}

pub fn take_dropped_files() -> Vec<PathBuf> {
    Vec::new()
}
