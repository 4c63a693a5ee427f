//! What a reader finds in a file: the candidates for a track, none of which is built yet.

use glam::DVec2;

use super::Imported;
use super::furniture::Furniture;
use super::trace::Trace;
use crate::content::Spec;
use crate::language::Text;
use crate::sim::track::{PointSpec, Sketch};

pub(super) struct Survey {
    /// The likeliest first. There is at least one.
    pub candidates: Vec<Candidate>,
    /// The file's own lines, in metres.
    pub lines: Vec<Vec<DVec2>>,
    /// About the whole file.
    pub notes: Vec<Text>,
}

impl Survey {
    /// Of a file that holds one thing, which needs no tidying.
    pub fn of_one(imported: Imported) -> Self {
        let candidate = Candidate::ready(imported);
        Self { lines: vec![candidate.line()], candidates: vec![candidate], notes: Vec::new() }
    }
}

/// One thing that a file could become.
pub struct Candidate {
    pub name: String,
    making: Making,
    furniture: Option<Furniture>,
    /// False for one that is made only if it is picked, or if no other suits.
    pub(super) suits_options: bool,
}

#[expect(clippy::large_enum_variant, reason = "a file has a few hundred at most")]
enum Making {
    Traced(Trace),
    Ready(Imported),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateKind {
    Circuit,
    Stage,
    Car,
}

impl CandidateKind {
    pub fn of(spec: &Spec) -> Self {
        match spec {
            Spec::Track(track) if track.open => Self::Stage,
            Spec::Track(_) => Self::Circuit,
            Spec::Car(_) => Self::Car,
        }
    }
}

impl Candidate {
    /// One lap or one stage, which is tidied only if it is picked. An empty name becomes the file's.
    pub(super) fn traced(name: String, trace: Trace) -> Self {
        Self { name, making: Making::Traced(trace), furniture: None, suits_options: true }
    }

    pub(super) fn mapped(name: String, trace: Trace, furniture: Furniture, suits_options: bool) -> Self {
        Self { furniture: Some(furniture), suits_options, ..Self::traced(name, trace) }
    }

    pub(super) fn ready(mut imported: Imported) -> Self {
        let name = imported.spec.name_mut().clone();
        Self { name, making: Making::Ready(imported), furniture: None, suits_options: true }
    }

    pub fn kind(&self) -> CandidateKind {
        match &self.making {
            Making::Traced(trace) if trace.open => CandidateKind::Stage,
            Making::Traced(_) => CandidateKind::Circuit,
            Making::Ready(imported) => CandidateKind::of(&imported.spec),
        }
    }

    /// Before any tidying. A car has none.
    pub fn length_m(&self) -> Option<f64> {
        match &self.making {
            Making::Traced(_) => Some(self.line().windows(2).map(|leg| leg[0].distance(leg[1])).sum()),
            Making::Ready(Imported { spec: Spec::Track(track), .. }) => Some(Sketch::of(track)?.length_m),
            Making::Ready(_) => None,
        }
    }

    /// As the file has it. A circuit's ends where it begins.
    pub fn line(&self) -> Vec<DVec2> {
        let mut line: Vec<DVec2> = match &self.making {
            Making::Traced(trace) => trace.vertices.iter().map(|vertex| vertex.flat()).collect(),
            Making::Ready(Imported { spec: Spec::Track(track), .. }) => {
                track.points.iter().map(PointSpec::position).collect()
            }
            Making::Ready(_) => Vec::new(),
        };
        line.extend(line.first().copied().filter(|_| self.kind() == CandidateKind::Circuit));
        line
    }

    pub(super) fn make(&self) -> Result<Imported, Text> {
        let imported = match &self.making {
            Making::Traced(trace) => trace.clone().into_track(self.name.clone())?,
            Making::Ready(imported) => imported.clone(),
        };
        match &self.furniture {
            Some(furniture) => furniture.fitted(imported),
            None => Ok(imported),
        }
    }
}
