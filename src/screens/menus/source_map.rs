//! The lines of a file that is being imported, as seen around one of its candidates.

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use crate::content::Importer;
use crate::ui::{Canvas, Layout, PlacedMap, style};

/// Leaves room to see what lies around the candidate.
const MARGIN: f32 = 26.0;
/// Points nearer together than this on the canvas are one.
const FINEST: f32 = 2.0;
/// A city has more than a frame can afford. The longest lines are kept.
const MAX_POINTS: usize = 12_000;

/// Works the lines out again only when the candidate or the window changes.
#[derive(Default)]
pub(super) struct SourceMap(Option<Laid>);

struct Laid {
    candidate: usize,
    rect: Rect,
    map: PlacedMap,
    lines: Vec<Vec<Vec2>>,
    own_line: Vec<Vec<Vec2>>,
}

impl SourceMap {
    pub fn draw(&mut self, canvas: &mut Canvas, rect: Rect, importer: &Importer, candidate: usize) -> PlacedMap {
        self.0.take_if(|laid| (laid.candidate, laid.rect) != (candidate, rect));
        let laid = self.0.get_or_insert_with(|| Laid::out(rect, importer, candidate));
        canvas.fill(rect, style::INK);
        laid.lines.iter().for_each(|line| canvas.line(line, 1.2, style::fade(style::BLUE, 0.6)));
        laid.own_line.iter().for_each(|line| canvas.line(line, 2.0, style::BLUE));
        laid.map
    }
}

impl Laid {
    fn out(rect: Rect, importer: &Importer, candidate: usize) -> Self {
        let own_line = importer.candidates()[candidate].line();
        let low = own_line.iter().copied().fold(DVec2::MAX, DVec2::min);
        let high = own_line.iter().copied().fold(DVec2::MIN, DVec2::max);
        let map = PlacedMap::fitting(low.midpoint(high), high - low, rect.inset(MARGIN, MARGIN));
        let in_sight = |line: &Vec<DVec2>| parts_within(rect, line.iter().map(|position| map.place(*position)));
        let mut lines: Vec<Vec<Vec2>> = importer.lines().iter().flat_map(in_sight).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
        let mut points = 0;
        lines.retain(|line| {
            points += line.len();
            points <= MAX_POINTS
        });
        Self { candidate, rect, map, lines, own_line: in_sight(&own_line) }
    }
}

fn parts_within(rect: Rect, mut line: impl Iterator<Item = Vec2>) -> Vec<Vec<Vec2>> {
    let mut parts: Vec<Vec<Vec2>> = Vec::new();
    let Some(mut from) = line.next() else { return parts };
    for to in line {
        if from.distance(to) < FINEST {
            continue;
        }
        match (clipped(rect, from, to), parts.last_mut()) {
            (Some([start, end]), Some(part)) if part.last() == Some(&start) => part.push(end),
            (leg, _) => parts.extend(leg.map(Vec::from)),
        }
        from = to;
    }
    parts
}

/// What lies in `rect` of a straight leg.
fn clipped(rect: Rect, from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
    // The shares of the leg at which it passes each edge. They are infinite where it runs along an axis.
    let [low, high] = [rect.point(), rect.point() + rect.size()].map(|corner| (corner - from) / (to - from));
    let enters = low.min(high).max_element().max(0.0);
    let leaves = low.max(high).min_element().min(1.0);
    (enters < leaves).then(|| [from.lerp(to, enters), if leaves < 1.0 { from.lerp(to, leaves) } else { to }])
}

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;

    use super::*;

    #[test]
    fn a_line_is_cut_where_it_leaves_the_map() {
        let line = [(-64.0, 8.0), (64.0, 8.0), (64.0, 16.0), (192.0, 16.0), (192.0, 32.0), (-64.0, 32.0)];
        let parts = parts_within(Rect::new(0.0, 0.0, 128.0, 128.0), line.into_iter().map(Vec2::from));
        let first = vec![vec2(0.0, 8.0), vec2(64.0, 8.0), vec2(64.0, 16.0), vec2(128.0, 16.0)];
        assert_eq!(parts, [first, vec![vec2(128.0, 32.0), vec2(0.0, 32.0)]]);
    }
}
