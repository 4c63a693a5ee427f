//! Where the driver sits in each style of body, and where the cameras on board go.

use glam::{Vec3, vec3};

use super::body::Dimensions;
use super::silhouette;
use crate::render::easing::along_curve;
use crate::render::mesh::Bounds;
use crate::sim::car::BodyStyle;

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub eye: Vec3,
    /// Of the bonnet camera. An open-wheeler, which has no bonnet to speak of, has it over the driver's head.
    pub bonnet_eye: Vec3,
    /// The part of the body that would be in the driver's way. The cockpit's own fittings stand in for it.
    pub(super) cleared: Bounds,
    /// Of the cabin, at the driver's shoulders. Absent in a single-seater.
    pub(super) half_width_m: Option<f32>,
    pub(super) has_roof: bool,
}

impl Seat {
    pub fn of(size: &Dimensions, style: BodyStyle) -> Self {
        let scale = vec3(size.half_length_m, size.half_width_m, size.height_m);
        let at = |x, y, z| vec3(x, y, z) * scale;
        let on_bonnet = at(0.36, 0.0, 0.72) + Vec3::Z * 0.4;
        let between = |low, high| Bounds { low, high };
        let single = |eye, bonnet_eye, cleared| Self { eye, bonnet_eye, cleared, half_width_m: None, has_roof: false };
        match style {
            BodyStyle::OpenWheel => {
                single(at(-0.03, 0.0, 0.93), at(-0.3, 0.0, 1.42), between(at(-0.1, -0.3, 0.64), at(0.25, 0.3, 2.0)))
            }
            BodyStyle::Kart => {
                single(at(-0.36, 0.0, 0.95), at(0.4, 0.0, 0.9), between(at(-0.6, -0.44, 0.43), at(0.31, 0.44, 2.0)))
            }
            BodyStyle::Truck => Self {
                eye: at(0.0, 0.38, 0.8),
                bonnet_eye: on_bonnet,
                cleared: between(at(-0.35, -0.96, 0.645), at(0.37, 0.96, 2.0)),
                half_width_m: Some(0.86 * size.half_width_m),
                has_roof: true,
            },
            _ => {
                let lines = silhouette::of(style);
                let [rear, .., screen] = lines.cabin.map(|place| 2.0 * place - 1.0);
                let deck_m = size.height_m * along_curve(lines.deck, lines.cabin[3]);
                let above_m = Vec3::Z * (deck_m + 0.04);
                Self {
                    eye: at(screen, 0.36, 0.0) + vec3(-1.15, 0.0, deck_m + 0.36),
                    bonnet_eye: on_bonnet,
                    cleared: between(at(rear, -1.5, 0.0) + above_m, at(screen, 1.5, 2.0) + Vec3::X * 0.02),
                    half_width_m: Some(0.84 * size.half_width_m),
                    has_roof: style != BodyStyle::Classic,
                }
            }
        }
    }
}
