//! A track's shape in few points, for maps.

use glam::DVec2;

use super::{Level, Track};

/// A section joins the outline once the road has turned this much, so straights cost few points.
const TURN_PER_POINT_RAD: f64 = 0.12;
const MAX_SECTIONS_PER_POINT: usize = 16;

#[derive(Clone, Debug)]
pub struct Outline {
    /// From the start line, and on a stage to the finish.
    pub points: Vec<DVec2>,
    pub is_open: bool,
    pub bridges: Vec<[DVec2; 2]>,
    pub start_forward: DVec2,
    pub centre: DVec2,
    pub size_m: DVec2,
}

impl Outline {
    pub fn new(track: &Track) -> Self {
        let mut points = Vec::new();
        let mut heading = DVec2::ZERO;
        for (index, section) in track.sections[track.timed_sections()].iter().enumerate() {
            if section.forward.dot(heading) < libm::cos(TURN_PER_POINT_RAD) || index % MAX_SECTIONS_PER_POINT == 0 {
                points.push(section.centre);
                heading = section.forward;
            }
        }
        points.extend(track.is_open.then(|| track.sections[track.finish_section()].centre));
        let decks = track.sections.chunk_by(|a, b| a.level == b.level).filter(|run| run[0].level == Level::Bridge);
        let bridges = decks.map(|run| [run[0].centre, run[run.len() - 1].centre]).collect();
        let [low, high] = points.iter().fold([DVec2::MAX, DVec2::MIN], |[low, high], at| [low.min(*at), high.max(*at)]);
        Self {
            points,
            is_open: track.is_open,
            bridges,
            start_forward: track.sections[track.start_section].forward,
            centre: low.midpoint(high),
            size_m: high - low,
        }
    }
}
