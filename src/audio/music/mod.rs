//! The music. Each `score` in `assets/music` is written in a small `notation`, and becomes a `song` that the
//! synthesiser plays. The `jukebox` decodes the player's own files instead.

mod jukebox;
mod notation;
mod piece;
mod score;
mod song;

pub(super) use jukebox::Jukebox;
pub use piece::Piece;
pub(super) use song::{Instrument, Note, Song, Stereo};
