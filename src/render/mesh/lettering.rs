//! Block capitals and digits as geometry, for signs and car numbers.

use glam::{Vec2, vec2};

use super::{Mesh, Paint};

/// From one character to the next, for a height of 1.
pub const ADVANCE: f32 = 0.86;
const MOST_LETTERS: usize = 60;
const STROKE: f32 = 0.19;
/// The cosine of half the sharpest turn that keeps its full width.
const SHARPEST_MITRE: f32 = 0.6;

/// Strokes on a grid that is 4 wide and 6 high, as x and y digits. A space lifts the pen.
fn strokes(character: char) -> &'static str {
    match character {
        '0' | 'O' => "20304145361605011020",
        '1' => "1526 2620 1030",
        '2' => "0516364544010040",
        '3' => "05163645443323 334241301001",
        '4' => "3036 360242",
        '5' => "460604344341301001",
        '6' => "36160501103041423303",
        '7' => "0646 4610",
        '8' => "23130405163645443323 23130201103041423323",
        '9' => "10304145361605041343",
        'A' => "000516364540 0242",
        'B' => "033344453606003041423323",
        'C' => "4536160501103041",
        'D' => "0306364541300003",
        'E' => "46060040 0333",
        'F' => "460600 0333",
        'G' => "45361605011030414323",
        'H' => "0006 4046 0343",
        'I' => "2026 1030 1636",
        'J' => "4641301001",
        'K' => "0006 461340",
        'L' => "060040",
        'M' => "0006 062346 4640",
        'N' => "0006 0640 4046",
        'P' => "00063645433202",
        'Q' => "20304145361605011020 2240",
        'R' => "00063645443303 2340",
        'S' => "453616050413334241301001",
        'T' => "0646 2620",
        'U' => "060110304146",
        'V' => "0620 2046",
        'W' => "0600 002340 4046",
        'X' => "0046 0640",
        'Y' => "062346 2320",
        'Z' => "0646 4600 0040",
        '-' => "1333",
        '.' => "2021",
        '!' => "2623 2021",
        '/' => "1036",
        '+' => "0343 2125",
        '<' => "360330",
        '>' => "164310",
        '\'' => "2624",
        _ => "",
    }
}

impl Mesh {
    /// Centred on the origin in the x-y plane, facing +z. Characters without a glyph are left blank.
    pub fn text(&mut self, text: &str, height_m: f32, paint: Paint) {
        let middle = (text.chars().count() as f32 - 1.0) / 2.0;
        for (index, character) in text.chars().take(MOST_LETTERS).enumerate() {
            let centre = vec2((index as f32 - middle) * ADVANCE, 0.0);
            for stroke in strokes(character.to_ascii_uppercase()).split(' ') {
                let on_grid = |pair: &[u8]| vec2(f32::from(pair[0] - b'0') - 2.0, f32::from(pair[1] - b'0') - 3.0);
                let points: Vec<Vec2> =
                    stroke.as_bytes().chunks(2).map(|pair| centre + on_grid(pair) * 0.135).collect();
                self.stroke(&points, height_m, paint);
            }
        }
    }

    /// A line through points, with mitred joints and square ends.
    fn stroke(&mut self, points: &[Vec2], scale: f32, paint: Paint) {
        let edges = |index: usize| {
            let before = (points[index] - points[index.saturating_sub(1)]).normalize_or_zero();
            let after = (points[(index + 1).min(points.len() - 1)] - points[index]).normalize_or_zero();
            let along = (before + after).normalize_or_zero();
            let is_end = before == Vec2::ZERO || after == Vec2::ZERO;
            let middle = points[index] + if is_end { (before - after) * STROKE * 0.45 } else { Vec2::ZERO };
            let left = along.perp() * STROKE / 2.0 / along.dot(before).max(along.dot(after)).max(SHARPEST_MITRE);
            [middle - left, middle + left].map(|at| (at * scale).extend(0.0))
        };
        for index in 1..points.len() {
            let [from_right, from_left] = edges(index - 1);
            let [to_right, to_left] = edges(index);
            self.face([from_right, to_right, to_left, from_left], paint);
        }
    }

    /// As [`text`](Self::text), as large as fits a panel.
    pub fn fitted_text(&mut self, text: &str, [width_m, height_m]: [f32; 2], paint: Paint) {
        self.text(text, height_m.min(width_m / (text.chars().count().max(1) as f32 * ADVANCE)), paint);
    }
}

pub fn can_letter(character: char) -> bool {
    character == ' ' || !strokes(character.to_ascii_uppercase()).is_empty()
}
