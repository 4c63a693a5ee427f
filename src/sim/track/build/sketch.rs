//! The road as its points lay it out, before any check of the whole. The editor shows it while a track is broken.

use glam::DVec2;

use super::sample::{self, Sampled};
use super::spline::Spline;
use crate::base::math::Topology;
use crate::sim::track::{Section, TrackSpec, validate};

pub(crate) struct Sketch {
    /// As in a built track, but with no kerbs, bridges or pit lane, and no barrier placed.
    /// A stage's run from its start line to its finish line.
    pub sections: Vec<Section>,
    pub length_m: f64,
    pub is_open: bool,
}

impl Sketch {
    /// `None` where the points give no curve.
    pub fn of(spec: &TrackSpec) -> Option<Self> {
        validate::validate(spec).ok()?;
        let spline = Spline::through(spec, &mut Err).ok()?;
        let Sampled { mut sections, start_section, length_m, .. } = sample::sample(spec, &spline, false);
        sections.truncate(sections.len() - start_section);
        sections.drain(..start_section);
        Some(Self { sections, length_m, is_open: spec.open })
    }

    pub fn topology(&self) -> Topology {
        Topology { count: self.sections.len(), is_open: self.is_open }
    }

    /// Brings a distance within one lap, or between a stage's start and finish.
    pub fn wrap_m(&self, distance_m: f64) -> f64 {
        if self.is_open { distance_m.clamp(0.0, self.length_m) } else { distance_m.rem_euclid(self.length_m) }
    }

    /// On the centre line, at a distance past the start line.
    pub fn position_at(&self, distance_m: f64) -> DVec2 {
        let steps = self.wrap_m(distance_m) / self.spacing_m();
        let [from, to] = [0, 1].map(|next| self.sections[self.topology().step(steps as usize, next)].centre);
        from.lerp(to, steps.fract())
    }

    pub fn section_at(&self, distance_m: f64) -> &Section {
        &self.sections[self.topology().step((self.wrap_m(distance_m) / self.spacing_m()) as usize, 0)]
    }

    /// How far past the start line the road comes nearest to a position.
    pub fn distance_to_m(&self, position: DVec2) -> f64 {
        let apart = |index: &usize| self.sections[*index].centre.distance_squared(position);
        let index = (0..self.sections.len()).min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(0);
        let past_m = (position - self.sections[index].centre).dot(self.sections[index].forward);
        self.wrap_m(index as f64 * self.spacing_m() + past_m.clamp(-self.spacing_m(), self.spacing_m()))
    }

    fn spacing_m(&self) -> f64 {
        self.length_m / self.topology().links() as f64
    }
}
