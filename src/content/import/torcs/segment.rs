//! The segments of a TORCS track: their plan, their heights and what lies beside them.
//! Most values last from one segment until another changes them.

use super::params::Params;
use crate::base::math::lerp;
use crate::language::{Text, text};
use crate::sim::track::{BySide, Side};

const MAX_SPIRAL_PIECES: f64 = 2_000.0;

/// What the two layouts of the format call things.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Versions 0 to 3, with flat keys such as `lside width`.
    Flat,
    /// Versions 4 and 5, with sections such as `Left Side`.
    Nested,
}

impl Layout {
    fn edge_key(self, side: Side, strip: &str, key: &str) -> String {
        match (self, side) {
            (Self::Nested, _) => format!("{side:?} {strip}/{key}"),
            (Self::Flat, Side::Left) => format!("l{} {key}", strip.to_lowercase()),
            (Self::Flat, Side::Right) => format!("r{} {key}", strip.to_lowercase()),
        }
    }
}

/// A piece of constant curvature.
pub(super) struct Arc {
    pub length_m: f64,
    pub curvature_per_m: f64,
}

/// The height of one edge of the road, at the start and at the end.
#[derive(Clone, Copy, Default)]
struct Profile {
    heights_m: [f64; 2],
    slopes: [f64; 2],
}

/// The border and the side strip between one edge of the road and its barrier.
#[derive(Clone, Copy)]
pub(super) struct Verge<'a> {
    border_m: f64,
    border_is_wall: bool,
    side_m: [f64; 2],
    pub surface: &'a str,
}

impl<'a> Verge<'a> {
    pub fn runoff_m(&self, share: f64) -> f64 {
        if self.border_is_wall && self.border_m > 0.0 {
            0.0
        } else {
            self.border_m + lerp(self.side_m[0], self.side_m[1], share)
        }
    }

    fn next(self, params: &'a Params, layout: Layout, side: Side, width_is_read: bool) -> Self {
        let number = |strip, key| params.number(&layout.edge_key(side, strip, key));
        let string = |strip, key| params.string(&layout.edge_key(side, strip, key));
        let start_m = number("Side", "start width").unwrap_or(self.side_m[1]);
        let end_m = number("Side", "end width").or(number("Side", "width").filter(|_| width_is_read));
        Self {
            border_m: number("Border", "width").unwrap_or(self.border_m),
            border_is_wall: string("Border", "style")
                .map_or(self.border_is_wall, |style| !matches!(style, "plan" | "curb")),
            side_m: [start_m, end_m.unwrap_or(start_m)],
            surface: string("Side", "surface").unwrap_or(self.surface),
        }
    }
}

pub(super) struct Segment<'a> {
    pub name: &'a str,
    pub arcs: Vec<Arc>,
    pub surface: &'a str,
    pub verges: BySide<Verge<'a>>,
    profiles: BySide<Profile>,
    /// The length at the mean radius, which for a spiral is not the true length. Heights are scaled by it.
    nominal_m: f64,
    grade: Option<f64>,
}

impl<'a> Segment<'a> {
    /// What `Main Track` hands on to the first segment.
    pub fn before_start(main: &'a Params, layout: Layout) -> Self {
        let bare = Verge { border_m: 0.0, border_is_wall: false, side_m: [0.0; 2], surface: "grass" };
        Self {
            name: "",
            arcs: Vec::new(),
            surface: main.string("surface").unwrap_or("asphalt"),
            verges: BySide::from_fn(|side| bare.next(main, layout, side, true)),
            profiles: BySide::default(),
            nominal_m: 0.0,
            grade: None,
        }
    }

    pub fn next(&self, params: &'a Params, main: &Params, layout: Layout, width_m: f64) -> Result<Self, Text> {
        let is_spline = params.string("profil").is_none_or(|profile| profile == "spline");
        let (nominal_m, arcs) = plan(params, main, is_spline)?;
        let grade = params.number("grade").or(self.grade);
        let heights_m = self.edge_heights_m(params, grade.map(|grade| grade * nominal_m), width_m);
        let profile = |side: Side, word: &str| {
            let heights_m = heights_m.map(|edges_m| edges_m[side]);
            let tangent = |end: &str| {
                let given = params.number(&format!("profil {end} tangent"));
                let given = given.or(params.number(&format!("profil {end} tangent {word}")));
                given.unwrap_or(self.profiles[side].slopes[1])
            };
            let straight = (heights_m[1] - heights_m[0]) / nominal_m.max(1e-9);
            Profile { heights_m, slopes: if is_spline { ["start", "end"].map(tangent) } else { [straight; 2] } }
        };
        Ok(Self {
            name: &params.name,
            arcs,
            surface: params.string("surface").unwrap_or(self.surface),
            verges: BySide::from_fn(|side| self.verges[side].next(params, layout, side, layout == Layout::Nested)),
            profiles: BySide { left: profile(Side::Left, "left"), right: profile(Side::Right, "right") },
            nominal_m,
            grade,
        })
    }

    /// The left and right edges, at the next segment's start and at its end.
    fn edge_heights_m(&self, params: &Params, climb_m: Option<f64>, width_m: f64) -> [BySide<f64>; 2] {
        let given = |end: &str| {
            let edge = |side: Side, word: &str| {
                let height_m = params.number(&format!("z {end}")).or(params.number(&format!("z {end} {word}")));
                height_m.unwrap_or(self.profiles[side].heights_m[1])
            };
            [edge(Side::Left, "left"), edge(Side::Right, "right")]
        };
        let banked = |end: &str, centre_m: f64, [left_m, right_m]: [f64; 2]| {
            let rise_m =
                params.number(&format!("banking {end}")).map_or(left_m - right_m, |bank| libm::tan(bank) * width_m);
            BySide { left: centre_m + rise_m / 2.0, right: centre_m - rise_m / 2.0 }
        };
        let start = given("start");
        let end = given("end");
        let start_m = start[0].midpoint(start[1]);
        let end_m =
            params.number("z end").or(climb_m.map(|climb_m| start_m + climb_m)).unwrap_or(end[0].midpoint(end[1]));
        [banked("start", start_m, start), banked("end", end_m, end)]
    }

    pub fn length_m(&self) -> f64 {
        self.arcs.iter().map(|arc| arc.length_m).sum()
    }

    /// The heights of the left and right edges, a share of the way along.
    pub fn heights_m(&self, t: f64) -> [f64; 2] {
        self.profiles.both().map(|Profile { heights_m, slopes }| {
            let lean_m = t * (1.0 - t) * (slopes[0] * (1.0 - t) - slopes[1] * t) * self.nominal_m;
            lerp(heights_m[0], heights_m[1], t * t * (3.0 - 2.0 * t)) + lean_m
        })
    }
}

/// The nominal length and the exact pieces. Authors closed their laps against the pieces of each spiral,
/// so a smooth one would leave a gap.
fn plan(params: &Params, main: &Params, is_spline: bool) -> Result<(f64, Vec<Arc>), Text> {
    let size = |key: &str| match params.number(key) {
        Some(value) if value >= 0.0 => Ok(value),
        _ => Err(text!("torcs-segment-size", key = key)),
    };
    let sign = match params.string("type").unwrap_or_default() {
        "str" => return size("lg").map(|length_m| (length_m, vec![Arc { length_m, curvature_per_m: 0.0 }])),
        "lft" => 1.0,
        "rgt" => -1.0,
        other => return Err(text!("torcs-segment-type", found = format!("{other:.40}"))),
    };
    let turn_rad = size("arc")?;
    let start_m = size("radius")?;
    let end_m = params.number("end radius").unwrap_or(start_m);
    if start_m.min(end_m) < 1e-3 {
        return Err(text!("torcs-segment-radius"));
    }
    let nominal_m = turn_rad * start_m.midpoint(end_m);
    let step_m = params.number("profil steps length").or(main.number("profil steps length")).unwrap_or(0.0);
    let count = match params.number("profil steps").unwrap_or(1.0).trunc() {
        _ if !is_spline || start_m == end_m => 1.0,
        1.0 if step_m != 0.0 => (nominal_m / step_m).floor() + 1.0,
        steps => steps,
    };
    if !(1.0..=MAX_SPIRAL_PIECES).contains(&count) {
        return Err(text!("torcs-segment-steps", count = format!("{count:?}"), most = MAX_SPIRAL_PIECES));
    }
    let radii_m = (0..count as usize).map(|index| lerp(start_m, end_m, index as f64 / (count - 1.0).max(1.0)));
    let length_m = if count == 1.0 { nominal_m } else { turn_rad / radii_m.clone().map(f64::recip).sum::<f64>() };
    Ok((nominal_m, radii_m.map(|radius_m| Arc { length_m, curvature_per_m: sign / radius_m }).collect()))
}
