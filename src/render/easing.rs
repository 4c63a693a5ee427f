//! Smooth changes, in the single precision that the scene uses.

/// Where `value` lies between `from` and `to`, from 0 to 1 and eased at both ends.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    crate::base::math::smoothstep(from.into(), to.into(), value.into()) as f32
}

/// The share of the way to its target that a damped value goes in `elapsed_s`, whatever the frame rate.
pub fn settling(elapsed_s: f32, lag_s: f32) -> f32 {
    1.0 - (-elapsed_s / lag_s).exp()
}

/// Straight lines through points in rising order of their first part, and level beyond the ends.
pub fn along_curve(points: &[(f32, f32)], at: f32) -> f32 {
    let next = points.partition_point(|point| point.0 <= at).clamp(1, points.len() - 1);
    let from = points[next - 1];
    let to = points[next];
    from.1 + (to.1 - from.1) * ((at - from.0) / (to.0 - from.0)).clamp(0.0, 1.0)
}

/// Follows a value smoothly. It learns the value's rate, so it doesn't fall behind one that changes steadily.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follower {
    pub value: f32,
    per_s: f32,
}

impl Follower {
    pub fn at(value: f32) -> Self {
        Self { value, per_s: 0.0 }
    }

    /// It is critically damped, and never further than `most_error` from the target.
    pub fn follow(&mut self, target: f32, elapsed_s: f32, lag_s: f32, most_error: f32) {
        let share = settling(elapsed_s, lag_s);
        let error = target - (self.value + self.per_s * elapsed_s);
        self.per_s += error * share * share / elapsed_s.max(f32::EPSILON);
        self.value = target - (error * (1.0 - share).powi(2)).clamp(-most_error, most_error);
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    #[test]
    fn a_follower_keeps_up_with_a_climb_and_smooths_away_its_bumps() {
        for frame_s in [0.004, 0.03] {
            let mut follower = Follower::at(0.0);
            for time_s in (1..(4.0 / frame_s) as u32).map(|frame| frame as f32 * frame_s) {
                follower.follow(5.0 * time_s + 0.1 * (TAU * 6.0 * time_s).sin(), frame_s, 0.2, 1.0);
                assert!(time_s < 2.0 || (follower.value - 5.0 * time_s).abs() < 0.04, "at {time_s} s");
            }
        }
    }
}
