//! Block capitals and digits as geometry, for signs and car numbers.

use glam::{Vec2, vec2};

use super::{Mesh, Paint};

/// From one character to the next, for a height of 1.
pub const ADVANCE: f32 = 0.86;
const STROKE: f32 = 0.2;

/// Strokes on a grid that is 4 wide and 6 high, as x and y digits. A space lifts the pen.
fn strokes(character: char) -> &'static str {
    match character {
        '0' | 'O' => "20304145361605011020",
        '1' => "152620 1030",
        '2' => "0516364544010040",
        '3' => "05163645443323 334241301001",
        '4' => "30360242",
        '5' => "460604344341301001",
        '6' => "361605011030414233 3303",
        '7' => "064610",
        '8' => "2313040516364544332313020110304142 4233",
        '9' => "103041453616050413 1343",
        'A' => "000516364540 0242",
        'B' => "033344453606003041 414233",
        'C' => "4536160501103041",
        'D' => "030636454130 300003",
        'E' => "46060040 0333",
        'F' => "460600 0333",
        'G' => "45361605011030414323",
        'H' => "0006 4046 0343",
        'I' => "2026 1030 1636",
        'J' => "4641301001",
        'K' => "0006 461340",
        'L' => "060040",
        'M' => "0006234640",
        'N' => "00064046",
        'P' => "0006364543 433202",
        'Q' => "20304145361605011020 2240",
        'R' => "0006364544 443303 2340",
        'S' => "453616050413334241301001",
        'T' => "0646 2620",
        'U' => "060110304146",
        'V' => "062046",
        'W' => "0600234046",
        'X' => "0046 0640",
        'Y' => "062346 2320",
        'Z' => "06460040",
        _ => "",
    }
}

impl Mesh {
    /// Centred on the origin in the x-y plane, facing +z. Characters without a glyph are left blank.
    pub fn text(&mut self, text: &str, height_m: f32, paint: Paint) {
        let middle = (text.chars().count() as f32 - 1.0) / 2.0;
        for (index, character) in text.chars().enumerate() {
            let centre = vec2((index as f32 - middle) * ADVANCE, 0.0);
            for stroke in strokes(character.to_ascii_uppercase()).split(' ') {
                let on_grid = |pair: &[u8]| vec2(f32::from(pair[0] - b'0') - 2.0, f32::from(pair[1] - b'0') - 3.0);
                let points: Vec<Vec2> =
                    stroke.as_bytes().chunks(2).map(|pair| centre + on_grid(pair) * 0.135).collect();
                for pair in points.windows(2) {
                    let along = (pair[1] - pair[0]).normalize_or_zero() * STROKE / 2.0;
                    let overrun = along * if along.x * along.y == 0.0 { 0.7 } else { 0.35 };
                    let (from, to, left) = (pair[0] - overrun, pair[1] + overrun, along.perp());
                    self.face(
                        [from - left, to - left, to + left, from + left].map(|at| (at * height_m).extend(0.0)),
                        paint,
                    );
                }
            }
        }
    }

    /// As [`text`](Self::text), as large as fits a panel.
    pub fn fitted_text(&mut self, text: &str, [width_m, height_m]: [f32; 2], paint: Paint) {
        self.text(text, height_m.min(width_m / (text.chars().count().max(1) as f32 * ADVANCE)), paint);
    }
}
