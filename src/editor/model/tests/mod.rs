//! The editor without its window: edits and their history, the mouse's tools, drafts and saves.

mod files;
mod fixtures;
mod history;
mod large;
mod mouse;
mod places;
mod two_copies;
