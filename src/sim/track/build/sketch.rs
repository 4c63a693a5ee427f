//! The road as its points lay it out, before any check of the whole. The editor shows it while a track is broken.

use glam::DVec2;

use super::sample;
use super::spline::Spline;
use crate::sim::track::{Section, TrackSpec, validate};

pub(crate) struct Sketch {
    /// As in a built track, but with no kerbs, bridges or pit lane, and no barrier placed.
    pub sections: Vec<Section>,
    pub length_m: f64,
}

impl Sketch {
    /// `None` where the points give no curve.
    pub fn of(spec: &TrackSpec) -> Option<Self> {
        validate::validate(spec).ok()?;
        let spline = Spline::through(&spec.points).ok()?;
        Some(Self { sections: sample::sample(spec, &spline, false), length_m: spline.length_m() })
    }

    /// On the centre line, at a distance past the start line.
    pub fn position_at(&self, distance_m: f64) -> DVec2 {
        let steps = distance_m.rem_euclid(self.length_m) / self.spacing_m();
        let count = self.sections.len();
        let [from, to] = [0, 1].map(|next| self.sections[(steps as usize + next) % count].centre);
        from.lerp(to, steps.fract())
    }

    /// How far past the start line the road comes nearest to a position.
    pub fn distance_to_m(&self, position: DVec2) -> f64 {
        let apart = |index: &usize| self.sections[*index].centre.distance_squared(position);
        let index = (0..self.sections.len()).min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(0);
        let past_m = (position - self.sections[index].centre).dot(self.sections[index].forward);
        (index as f64 * self.spacing_m() + past_m.clamp(-self.spacing_m(), self.spacing_m())).rem_euclid(self.length_m)
    }

    fn spacing_m(&self) -> f64 {
        self.length_m / self.sections.len() as f64
    }
}
