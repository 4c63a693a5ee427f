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
