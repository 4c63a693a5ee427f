//! The pages of the side panel.

use macroquad::math::Rect;

use crate::language::{Text, text};
use crate::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Track,
    Road,
    Point,
    Place,
    Look,
    Picture,
}

impl Tab {
    const ALL: [Self; 6] = [Self::Track, Self::Road, Self::Point, Self::Place, Self::Look, Self::Picture];

    /// Draws the strip of tabs, and switches to the one that the player picks.
    pub fn choose(&mut self, ui: &mut Ui, rect: Rect) {
        let mut index = Self::ALL.iter().position(|tab| tab == self).unwrap_or(0);
        ui.tabs(rect, &Self::ALL.map(Self::label), &mut index);
        *self = Self::ALL[index];
    }

    fn label(self) -> Text {
        match self {
            Self::Track => text!("editor-tab-track"),
            Self::Road => text!("editor-tab-road"),
            Self::Point => text!("editor-tab-point"),
            Self::Place => text!("editor-tab-place"),
            Self::Look => text!("editor-tab-look"),
            Self::Picture => text!("editor-tab-picture"),
        }
    }
}
