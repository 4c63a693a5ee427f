//! macOS, whose windows are measured in points.

use std::path::PathBuf;

use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSScreen};

const TITLE_BAR_POINTS: f64 = 32.0;
/// The parent of whatever the Finder or the Dock starts.
const LAUNCHD: u32 = 1;

pub fn window_room() -> Option<(u32, u32)> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.visibleFrame().size;
    Some((size.width as u32, (size.height - TITLE_BAR_POINTS) as u32))
}

pub fn join_terminal() -> bool {
    std::os::unix::process::parent_id() != LAUNCHD
}

pub fn has_focus() -> Option<bool> {
    Some(NSApplication::sharedApplication(MainThreadMarker::new()?).keyWindow().is_some())
}

pub fn take_dropped_files() -> Vec<PathBuf> {
    Vec::new()
}
