//! The palette, the type scale and the standard sizes: a racing livery of ink, cream and twin stripes.

use macroquad::color::Color;

use super::fonts::Face;
use super::text_style::TextStyle;

pub const INK: Color = Color::from_hex(0x131a2a);
pub const PANEL: Color = fade(INK, 0.92);
/// A control at rest.
pub const SLATE: Color = Color::from_hex(0x242f47);
/// Rules, empty bars and whatever is switched off.
pub const STEEL: Color = Color::from_hex(0x46536f);
pub const MIST: Color = Color::from_hex(0xa9b3c7);
pub const CREAM: Color = Color::from_hex(0xfaf2df);
pub const ORANGE: Color = Color::from_hex(0xff5d2e);
pub const AMBER: Color = Color::from_hex(0xffc23d);
/// Of the flag.
pub const YELLOW: Color = Color::from_hex(0xffe414);
pub const GREEN: Color = Color::from_hex(0x46d68c);
pub const RED: Color = Color::from_hex(0xf2434b);
pub const BLUE: Color = Color::from_hex(0x49a7ff);
/// The best time of all, as on any timing screen.
pub const PURPLE: Color = Color::from_hex(0xc688ff);

/// How far a slab leans for each unit of its height, which matches the italic face.
pub const SLANT: f32 = 0.21;
/// From one row of controls to the next.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 16.0;
pub(super) const FOOTER_HEIGHT: f32 = 48.0;

pub const TITLE: TextStyle = TextStyle::new(Face::Display, 40.0, CREAM).capitals(0.0);
pub const HEADING: TextStyle = TextStyle::new(Face::Display, 24.0, CREAM).capitals(0.01);
pub const BUTTON: TextStyle = TextStyle::new(Face::Display, 19.0, CREAM).capitals(0.03);
/// Times, speeds and positions.
pub const FIGURE: TextStyle = TextStyle::new(Face::Display, 24.0, CREAM);
pub const STRONG: TextStyle = TextStyle::new(Face::Bold, 17.0, CREAM);
pub const BODY: TextStyle = TextStyle::new(Face::Regular, 17.0, CREAM);
pub const SMALL: TextStyle = TextStyle::new(Face::Regular, 15.0, MIST);
/// Names a figure or a column.
pub const CAPTION: TextStyle = TextStyle::new(Face::Bold, 13.0, MIST).capitals(0.08);

pub const fn fade(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity, ..colour }
}

/// The signals' colours, and what stands in for each. Those differ in lightness too, and stay apart without red and
/// green or without blue and yellow.
const COLOUR_BLIND: [(Color, Color); 4] = [
    (GREEN, Color::from_hex(0x4cd4ff)),
    (RED, Color::from_hex(0xe04e0a)),
    (BLUE, Color::from_hex(0x5064ff)),
    (PURPLE, Color::from_hex(0xffffff)),
];

/// Any colour that is no signal's stays as it is.
pub fn for_colour_blind(colour: Color) -> Color {
    let found = COLOUR_BLIND.iter().find(|(usual, _)| Color { a: colour.a, ..*usual } == colour);
    found.map_or(colour, |(_, other)| Color { a: colour.a, ..*other })
}

pub fn paint([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

/// A car's paint, lightened where it would be lost against a panel.
pub fn legible_paint(rgb: [u8; 3]) -> Color {
    let colour = paint(rgb);
    let lift = (0.42 - (0.3 * colour.r + 0.55 * colour.g + 0.15 * colour.b)).max(0.0);
    Color::from_vec(colour.to_vec().lerp(CREAM.to_vec(), lift * 1.3))
}

#[cfg(test)]
mod tests {
    use macroquad::math::{Vec3, vec3};

    use super::*;

    /// The rows of Machado, Oliveira and Fernandes' matrices (2009), for no red, no green and no blue cones.
    const EYES: [[[f32; 3]; 3]; 3] = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    /// The least distance between two signals, in any of those eyes, where black to white is 1.7.
    fn least_difference(recolour: fn(Color) -> Color) -> f32 {
        let seen = |colour: Color, eye: &[[f32; 3]; 3]| {
            let light = vec3(colour.r, colour.g, colour.b).powf(2.2);
            Vec3::from(eye.map(|row| Vec3::from(row).dot(light).clamp(0.0, 1.0))).powf(1.0 / 2.2)
        };
        let signals = [GREEN, RED, AMBER, BLUE, PURPLE].map(recolour);
        let pairs = (0..signals.len()).flat_map(|first| (0..first).map(move |second| [first, second]));
        let apart = |[first, second]: [usize; 2]| {
            EYES.map(|eye| seen(signals[first], &eye).distance(seen(signals[second], &eye)))
        };
        pairs.flat_map(apart).fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_signals_stay_apart_for_colour_blind_players() {
        assert!(least_difference(|usual| usual) < 0.15);
        assert!(least_difference(for_colour_blind) > 0.3, "{}", least_difference(for_colour_blind));
    }
}
