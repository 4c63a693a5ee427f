//! Small maths that gives the same bits on every platform.

use glam::DVec2;

pub const GRAVITY_MPS2: f64 = 9.81;
pub const AIR_KG_PER_M3: f64 = 1.2;

#[inline]
pub fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Where `value` lies between `from` and `to`, held within 0 to 1.
#[inline]
pub fn ramp(from: f64, to: f64, value: f64) -> f64 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// [`ramp`], eased at both ends.
#[inline]
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ramp(from, to, value);
    share * share * (3.0 - 2.0 * share)
}

/// As `value.max(least)`, in one instruction rather than six, because `least` may not be NaN.
#[inline]
pub fn at_least(value: f64, least: f64) -> f64 {
    if value > least { value } else { least }
}

/// The same for `value.min(most)`.
#[inline]
pub fn at_most(value: f64, most: f64) -> f64 {
    if value < most { value } else { most }
}

/// Moves `value` towards `target` by at most `step`.
#[inline]
pub fn approach(value: f64, target: f64, step: f64) -> f64 {
    value + at_most(at_least(target - value, -step), step)
}

/// Rounds a number that is bound for a file that people read.
pub fn rounded(value: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

/// The angle of a direction, anticlockwise from +x.
pub fn heading_rad(direction: DVec2) -> f64 {
    libm::atan2(direction.y, direction.x)
}

/// The signed angle that turns `from` onto `to`, anticlockwise positive.
pub fn turn_rad(from: DVec2, to: DVec2) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to))
}

/// The curvature of the circle through three points, positive for a left turn.
#[inline]
pub fn curvature_per_m(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    let sides = (a.distance_squared(b) * b.distance_squared(c) * a.distance_squared(c)).sqrt();
    if sides > 0.0 { 2.0 * (b - a).perp_dot(c - b) / sides } else { 0.0 }
}

/// Where two segments cross, if they do. Parallel ones never do.
pub fn crossing(first: [DVec2; 2], second: [DVec2; 2]) -> Option<DVec2> {
    let along = first[1] - first[0];
    let other = second[1] - second[0];
    let between = second[0] - first[0];
    let spread = along.perp_dot(other);
    // Pieces of one straight line would otherwise cross wherever rounding puts them.
    if spread.abs() <= 1e-9 * along.length() * other.length() {
        return None;
    }
    let shares = [between.perp_dot(other) / spread, between.perp_dot(along) / spread];
    shares.iter().all(|share| (0.0..=1.0).contains(share)).then(|| first[0] + along * shares[0])
}

/// The index `steps` places after `index` in a ring of `count`.
#[inline]
pub fn ring(index: usize, steps: isize, count: usize) -> usize {
    (index as isize + steps).rem_euclid(count as isize) as usize
}

/// How the items along a road follow each other: round a ring, or in a row that has two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    pub count: usize,
    pub is_open: bool,
}

impl Topology {
    /// The index `steps` places after `index`. It goes round a ring, and stops at the end of a row.
    #[inline]
    pub fn step(self, index: usize, steps: isize) -> usize {
        match self.is_open {
            true => index.saturating_add_signed(steps).min(self.count - 1),
            false => ring(index, steps, self.count),
        }
    }

    #[inline]
    pub fn next(self, index: usize) -> usize {
        match index + 1 == self.count {
            true if self.is_open => index,
            true => 0,
            false => index + 1,
        }
    }

    /// How many items have another after them.
    pub fn links(self) -> usize {
        self.count.saturating_sub(usize::from(self.is_open))
    }

    pub fn is_end(self, index: usize) -> bool {
        self.is_open && (index == 0 || index + 1 == self.count)
    }

    /// How many steps lie between two, the short way.
    #[inline]
    pub fn apart(self, first: usize, second: usize) -> usize {
        let steps = first.abs_diff(second);
        if self.is_open { steps } else { steps.min(self.count - steps) }
    }

    /// From `first` onwards: once round a ring, or to the end of a row.
    pub fn onwards(self, first: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (first..self.count).chain(0..if self.is_open { 0 } else { first })
    }

    /// Replaces each value by the mean of those within `radius` places.
    pub fn smooth(self, values: &mut [f64], radius: usize) {
        let source = values.to_vec();
        let reach = radius as isize;
        for (index, value) in values.iter_mut().enumerate() {
            let sum: f64 = (-reach..=reach).map(|steps| source[self.step(index, steps)]).sum();
            *value = sum / (2 * radius + 1) as f64;
        }
    }

    /// Lowers values until no two neighbours differ by more than `step`.
    pub fn limit_slope(self, values: &mut [f64], step: f64) {
        let twice = (0..self.count).chain(0..self.count);
        for index in twice.clone() {
            values[index] = values[index].min(values[self.step(index, -1)] + step);
        }
        for index in twice.rev() {
            values[index] = values[index].min(values[self.next(index)] + step);
        }
    }
}
