//! The space round the HUD's parts, in canvas units.

/// From the edge of the viewport.
pub(super) const MARGIN: f32 = 14.0;
/// Between two parts.
pub(super) const GAP: f32 = 6.0;
