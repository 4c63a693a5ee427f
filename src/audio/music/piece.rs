//! The pieces that come with the game.

use std::sync::LazyLock;

use super::score::Score;
use super::song::Song;
use crate::sim::track::Theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Menu,
    Race(Theme),
    Fanfare,
}

/// The song of a file in `assets/music`, which is read when it is first played.
macro_rules! song {
    ($name:literal) => {{
        static SONG: LazyLock<Song> = LazyLock::new(|| read(include_str!(concat!("../../../assets/music/", $name))));
        &*SONG
    }};
}

impl Piece {
    pub(in crate::audio) fn song(self) -> &'static Song {
        match self {
            Self::Menu => song!("menu.ron"),
            Self::Race(Theme::Countryside) => song!("countryside.ron"),
            Self::Race(Theme::Alpine) => song!("alpine.ron"),
            Self::Race(Theme::Desert) => song!("desert.ron"),
            Self::Race(Theme::Coast) => song!("coast.ron"),
            Self::Race(Theme::City) => song!("city.ron"),
            Self::Fanfare => song!("fanfare.ron"),
        }
    }
}

fn read(text: &str) -> Song {
    let score: Score = ron::from_str(text).expect("the embedded scores parse");
    score.song().expect("the embedded scores are well written")
}
