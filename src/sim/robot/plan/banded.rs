//! Minimises a quadratic within bounds, where each unknown is tied only to the two on either side.

const NEWTON_STEPS: usize = 14;
/// Each step aims to cut the distance from the optimum by this factor.
const CENTRING: f64 = 0.15;
/// Steps stop this short of a bound, to stay inside it.
const STEP_BACK: f64 = 0.99;

/// Half of x·Hx, plus g·x.
pub(super) struct Quadratic {
    /// For each row of H: the diagonal, and the next two entries to its right.
    pub bands: Vec<[f64; 3]>,
    pub gradient: Vec<f64>,
}

impl Quadratic {
    pub fn zero(size: usize) -> Self {
        Self { bands: vec![[0.0; 3]; size], gradient: vec![0.0; size] }
    }

    /// Adds half of `weight` × (`value` + `slopes`·x)², where the slopes are those of unknowns `first` onwards.
    /// Unknowns out of range are held at zero.
    #[inline]
    pub fn add_square<const N: usize>(&mut self, first: isize, weight: f64, value: f64, slopes: [f64; N]) {
        for (row, slope) in slopes.iter().enumerate() {
            let Some(bands) = self.bands.get_mut((first + row as isize) as usize) else { continue };
            for (band, other) in bands.iter_mut().zip(&slopes[row..]) {
                *band += weight * slope * other;
            }
            self.gradient[(first + row as isize) as usize] += weight * value * slope;
        }
    }

    /// By a primal-dual interior-point method. Each lower bound must be below its upper one.
    pub fn minimise(&self, bounds: &[[f64; 2]]) -> Vec<f64> {
        let size = bounds.len();
        let mut x: Vec<f64> =
            bounds.iter().map(|[low, high]| 0.0_f64.clamp(0.8 * low + 0.2 * high, 0.2 * low + 0.8 * high)).collect();
        let start = self.bands.iter().map(|bands| bands[0]).sum::<f64>() / size as f64 * 1e-3;
        let mut duals = vec![[start; 2]; size];
        let mut bands = self.bands.clone();
        let mut step = vec![0.0; size];
        let mut nearness = vec![[0.0; 2]; size];
        let mut dual_steps = vec![[0.0; 2]; size];
        for _ in 0..NEWTON_STEPS {
            let mut gap = 0.0;
            for index in 0..size {
                let slack = [x[index] - bounds[index][0], bounds[index][1] - x[index]];
                gap += slack[0] * duals[index][0] + slack[1] * duals[index][1];
                nearness[index] = slack.map(|slack| 1.0 / slack.max(1e-12));
            }
            let barrier = CENTRING * gap / (2 * size) as f64;
            for index in 0..size {
                let [low, high] = duals[index];
                let near = nearness[index];
                bands[index] = self.bands[index];
                bands[index][0] += low * near[0] + high * near[1];
                step[index] = barrier * (near[0] - near[1]) - self.slope(&x, index);
            }
            solve(&mut bands, &mut step);

            let mut overshoot = STEP_BACK;
            let mut dual_overshoot = STEP_BACK;
            for index in 0..size {
                for (side, away) in [step[index], -step[index]].into_iter().enumerate() {
                    let dual = duals[index][side];
                    let near = nearness[index][side];
                    dual_steps[index][side] = (barrier - dual * away) * near - dual;
                    overshoot = overshoot.max(-away * near);
                    dual_overshoot = dual_overshoot.max(-dual_steps[index][side] / dual);
                }
            }
            for index in 0..size {
                x[index] += step[index] * (STEP_BACK / overshoot);
                duals[index] =
                    [0, 1].map(|side| duals[index][side] + dual_steps[index][side] * (STEP_BACK / dual_overshoot));
            }
        }
        x
    }

    #[inline]
    fn slope(&self, x: &[f64], index: usize) -> f64 {
        let mut slope = self.gradient[index] + self.bands[index][0] * x[index];
        for band in 1..3 {
            if index + band < x.len() {
                slope += self.bands[index][band] * x[index + band];
            }
            if index >= band {
                slope += self.bands[index - band][band] * x[index - band];
            }
        }
        slope
    }
}

/// Solves in place, by Gaussian elimination within the band.
fn solve(bands: &mut [[f64; 3]], values: &mut [f64]) {
    let size = values.len();
    for index in 0..size {
        let [diagonal, next, after] = bands[index];
        let per_diagonal = 1.0 / diagonal.max(1e-30);
        let value = values[index] * per_diagonal;
        if index + 1 < size {
            bands[index + 1][0] -= next * next * per_diagonal;
            bands[index + 1][1] -= next * after * per_diagonal;
            values[index + 1] -= next * value;
        }
        if index + 2 < size {
            bands[index + 2][0] -= after * after * per_diagonal;
            values[index + 2] -= after * value;
        }
        bands[index] = [1.0, next * per_diagonal, after * per_diagonal];
        values[index] = value;
    }
    for index in (0..size).rev() {
        let later = |band: usize| values.get(index + band).map_or(0.0, |value| bands[index][band] * value);
        values[index] -= later(1) + later(2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taut_string_bends_only_where_a_bound_holds_it() {
        let mut quadratic = Quadratic::zero(9);
        (-1..9).for_each(|first| quadratic.add_square(first, 1.0, 0.0, [1.0, -1.0]));
        let mut bounds = [[-10.0, 10.0]; 9];
        bounds[4][0] = 5.0;
        for (found, expected) in quadratic.minimise(&bounds).iter().zip([1, 2, 3, 4, 5, 4, 3, 2, 1]) {
            assert!((found - f64::from(expected)).abs() < 1e-3, "{found} is not {expected}");
        }
    }
}
