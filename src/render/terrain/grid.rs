//! Where a patch lies, and the ground sampled on its grid.

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::landscape::{Landscape, Survey};
use super::relief::Ground;

/// How many cells lie along each side of a patch.
pub const CELLS: i32 = 16;
pub const SMALLEST_M: f32 = 64.0;
pub const ROOT_LEVEL: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PatchKey {
    /// 0 is the smallest.
    pub level: u8,
    /// Counts patches of this size east and north of the origin.
    pub index: IVec2,
}

impl PatchKey {
    pub fn size_m(self) -> f32 {
        SMALLEST_M * f32::from(1_u16 << self.level)
    }

    pub fn spacing_m(self) -> f32 {
        self.size_m() / CELLS as f32
    }

    /// The position of a sample, counted from the south-west corner.
    pub fn position(self, sample: IVec2) -> Vec2 {
        (self.index * CELLS + sample).as_vec2() * self.spacing_m()
    }

    pub fn survey(self, landscape: &Landscape, spacing_m: f32) -> Survey {
        landscape.survey(self.position(IVec2::splat(CELLS / 2)), self.size_m() * 0.8, spacing_m)
    }

    pub fn children(self) -> [Self; 4] {
        [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)]
            .map(|at| Self { level: self.level - 1, index: self.index * 2 + at })
    }
}

/// Each pair of numbers from `low` up to but not including `high`.
pub fn grid(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| ivec2(x, y)))
}

/// The ground at a patch's samples, and at a border of one more all round.
pub struct Samples {
    pub key: PatchKey,
    pub survey: Survey,
    grounds: Vec<Ground>,
}

impl Samples {
    pub fn take(landscape: &Landscape, key: PatchKey) -> Self {
        let survey = key.survey(landscape, key.spacing_m());
        let mut grounds = Vec::new();
        for y in -1..=CELLS + 1 {
            let row = survey.along_row(key.position(ivec2(0, y)).y);
            grounds.extend((-1..=CELLS + 1).map(|x| row.ground(landscape, key.position(ivec2(x, y)))));
        }
        Self { key, survey, grounds }
    }

    pub fn ground(&self, at: IVec2) -> Ground {
        self.grounds[((at.y + 1) * (CELLS + 3) + at.x + 1) as usize]
    }

    pub fn point(&self, at: IVec2) -> Vec3 {
        self.key.position(at).extend(self.ground(at).height_m)
    }

    pub fn normal(&self, at: IVec2) -> Vec3 {
        let across = |step: IVec2| self.point(at + step) - self.point(at - step);
        across(IVec2::X).cross(across(IVec2::Y)).normalize()
    }

    /// A cell's two triangles. The diagonals alternate, so that facets don't line up in rows.
    pub fn triangles(cell: IVec2) -> [[IVec2; 3]; 2] {
        let mut corners = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)].map(|corner| cell + corner);
        corners.rotate_left((cell.x + cell.y) as usize % 2);
        [[corners[0], corners[1], corners[2]], [corners[0], corners[2], corners[3]]]
    }

    /// The ground as it is drawn at a position within the patch, and its normal.
    pub fn drawn_at(&self, position: Vec2) -> (Ground, Vec3) {
        let within = (position - self.key.position(IVec2::ZERO)) / self.key.spacing_m();
        let cell = within.floor().as_ivec2().clamp(IVec2::ZERO, IVec2::splat(CELLS - 1));
        let weighed = Self::triangles(cell).map(|corners| {
            let to = corners.map(|corner| corner.as_vec2() - within);
            (corners, Vec3::new(to[1].perp_dot(to[2]), to[2].perp_dot(to[0]), to[0].perp_dot(to[1])))
        });
        let (corners, weights) = weighed[usize::from(weighed[1].1.min_element() > weighed[0].1.min_element())];
        (self.blend(corners, weights), self.facet_normal(corners))
    }

    pub fn blend(&self, corners: [IVec2; 3], weights: Vec3) -> Ground {
        let mean = |part: fn(Ground) -> f32| Vec3::from_array(corners.map(|at| part(self.ground(at)))).dot(weights);
        Ground { height_m: mean(|it| it.height_m), rise_m: mean(|it| it.rise_m), gap_m: mean(|it| it.gap_m) }
    }

    pub fn facet_normal(&self, corners: [IVec2; 3]) -> Vec3 {
        let [a, b, c] = corners.map(|at| self.point(at));
        (b - a).cross(c - a).normalize()
    }
}
