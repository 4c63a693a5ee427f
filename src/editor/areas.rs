//! How the window is divided.

use macroquad::math::Rect;

use crate::ui::Layout;

const PANEL_WIDTH: f32 = 380.0;
const FOOTER_HEIGHT: f32 = 48.0;
const TOOLBAR_HEIGHT: f32 = 34.0;
const FIGURES_HEIGHT: f32 = 72.0;
const PROFILE_HEIGHT: f32 = 160.0;
const MARGIN: f32 = 12.0;

/// The parts of the window. The map lies under them all, and `view` is where nothing covers it.
#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub panel: Rect,
    pub footer: Rect,
    pub toolbar: Rect,
    pub figures: Rect,
    /// Empty while it is closed.
    pub profile: Rect,
    pub view: Rect,
}

impl Areas {
    pub fn of(mut window: Rect, has_profile: bool) -> Self {
        let footer = window.cut_bottom(FOOTER_HEIGHT);
        let panel = window.cut_left(PANEL_WIDTH);
        let toolbar = window.cut_top(TOOLBAR_HEIGHT + MARGIN).inset(MARGIN, 0.0).cut_bottom(TOOLBAR_HEIGHT);
        let figures = window.cut_bottom(FIGURES_HEIGHT + MARGIN).inset(MARGIN, 0.0).cut_top(FIGURES_HEIGHT);
        let profile = window.cut_bottom(if has_profile { PROFILE_HEIGHT } else { 0.0 }).inset(MARGIN, 0.0);
        Self { panel, footer, toolbar, figures, profile, view: window }
    }

    pub fn problems(&self) -> Rect {
        self.view.inset(MARGIN, 6.0)
    }
}
