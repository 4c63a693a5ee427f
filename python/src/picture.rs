//! A view from above, with the watched car's nose up, drawn with no GL.

use glam::DVec2;
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::CarId;
use twincam::internals::sim::track::{Section, Side};

pub const SIDE_PX: usize = 400;
const PX_PER_M: f64 = 4.0;
/// From the top of the picture to the watched car.
const AHEAD_SHARE: f64 = 0.72;
const BARRIER_M: f64 = 0.5;
const GRASS: Rgb = [96, 148, 76];
const PAVED: Rgb = [74, 76, 84];
const LOOSE: Rgb = [158, 126, 88];
const WHITE: Rgb = [236, 236, 230];
const RED: Rgb = [204, 56, 48];
const BLACK: Rgb = [24, 26, 32];

type Rgb = [u8; 3];

struct Picture {
    pixels: Vec<Rgb>,
    origin: DVec2,
    up: DVec2,
}

/// Row after row, from the top.
pub fn draw(race: &Race, watched: CarId) -> Vec<u8> {
    let cars = &race.situation().cars;
    let track = &race.prepared().track;
    let motion = &cars[watched].motion;
    let mut picture = Picture { pixels: vec![GRASS; SIDE_PX * SIDE_PX], origin: motion.position, up: motion.forward };
    for index in track.sections_near(motion.position, SIDE_PX as f64 / PX_PER_M) {
        let ends = [&track.sections[index], &track.sections[track.next(index)]];
        let is_line = index == track.start_section || index == track.finish_section();
        let road = if ends[0].surface.is_loose() { LOOSE } else { PAVED };
        picture.strip(ends, |it| [-it.edges.right.road_m, it.edges.left.road_m], if is_line { WHITE } else { road });
        for side in [Side::Left, Side::Right] {
            let band = |from_m: f64, width_m: f64| [from_m, from_m + width_m].map(|out_m| out_m * side.sign());
            let kerb = if index.is_multiple_of(2) { RED } else { WHITE };
            picture.strip(ends, |it| band(it.edge(side).road_m, it.edge(side).kerb_width_m), kerb);
            if track.has_barriers {
                picture.strip(ends, |it| band(it.edge(side).barrier_m, BARRIER_M), BLACK);
            }
        }
    }
    for (id, car) in cars.iter().enumerate() {
        let half_size_m = race.prepared().model_of(id).half_size_m;
        let corners = |[from, to]: [f64; 2], width: f64| {
            let shares = [[from, -width], [to, -width], [to, width], [from, width]];
            shares.map(|share| car.motion.position + car.motion.forward.rotate(DVec2::from(share) * half_size_m))
        };
        picture.fill(corners([-1.0, 1.0], 1.0), race.prepared().setup.entrants[id].livery.body_rgb);
        picture.fill(corners([0.1, 0.45], 0.75), BLACK);
    }
    picture.pixels.into_flattened()
}

impl Picture {
    fn strip(&mut self, [from, to]: [&Section; 2], offsets_m: impl Fn(&Section) -> [f64; 2], rgb: Rgb) {
        let [[first, second], [fourth, third]] = [from, to].map(|end| offsets_m(end).map(|at_m| end.position_at(at_m)));
        self.fill([first, second, third, fourth], rgb);
    }

    /// The corners are of a convex shape, either way round.
    fn fill(&mut self, corners: [DVec2; 4], rgb: Rgb) {
        let anchor = DVec2::new(0.5, AHEAD_SHARE) * SIDE_PX as f64;
        let corners = corners.map(|corner| {
            let offset = corner - self.origin;
            anchor - DVec2::new(self.up.perp_dot(offset), self.up.dot(offset)) * PX_PER_M
        });
        let [low, high] = [DVec2::min, DVec2::max].map(|pick| corners.into_iter().fold(corners[0], pick));
        let span = |low: f64, high: f64| low as usize..(high.ceil() as usize).min(SIDE_PX);
        for row in span(low.y, high.y) {
            for column in span(low.x, high.x) {
                let centre = DVec2::new(column as f64, row as f64) + 0.5;
                let sides = [0, 1, 2, 3].map(|at| (corners[(at + 1) % 4] - corners[at]).perp_dot(centre - corners[at]));
                let has_area = sides.iter().any(|side| *side != 0.0);
                if has_area && (sides.iter().all(|side| *side >= 0.0) || sides.iter().all(|side| *side <= 0.0)) {
                    self.pixels[row * SIDE_PX + column] = rgb;
                }
            }
        }
    }
}
