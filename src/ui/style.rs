//! The palette, the type scale and the standard sizes: a racing livery of ink, cream and twin stripes.

use macroquad::color::Color;

use super::glyphs::Face;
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

pub fn paint([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

/// A car's paint, lightened where it would be lost against a panel.
pub fn legible_paint(rgb: [u8; 3]) -> Color {
    let colour = paint(rgb);
    let lift = (0.42 - (0.3 * colour.r + 0.55 * colour.g + 0.15 * colour.b)).max(0.0);
    Color::from_vec(colour.to_vec().lerp(CREAM.to_vec(), lift * 1.3))
}
