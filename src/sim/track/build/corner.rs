//! Finds the corners, and gives them kerbs and gravel traps.

use crate::sim::track::{Corner, Level, Section, Side, Surface, Track};

const KERB_WIDTH_M: f64 = 1.2;
const CORNER_CURVATURE_PER_M: f64 = 1.0 / 260.0;
const MIN_TURN_RAD: f64 = 0.2;
const SMOOTHING_SECTIONS: usize = 2;
/// The outer kerb lies along this last share of a corner, and this far past it.
const EXIT_KERB_SHARE: f64 = 0.3;
const EXIT_KERB_M: f64 = 36.0;
/// A corner this tight and this long gets a gravel trap, where there is this much run-off.
const TRAP_RADIUS_M: f64 = 110.0;
const TRAP_TURN_RAD: f64 = 0.8;
const TRAP_RUNOFF_M: f64 = 8.0;

pub(super) fn find(track: &Track) -> Vec<Corner> {
    let topology = track.topology();
    let mut bends: Vec<f64> = track.sections.iter().map(|section| section.curvature_per_m).collect();
    topology.smooth(&mut bends, SMOOTHING_SECTIONS);
    let inside = |index: usize| (bends[index].abs() > CORNER_CURVATURE_PER_M).then(|| Side::of(bends[index]));
    let mut corners = Vec::new();
    for first in (0..topology.count).filter(|&index| inside(index) != inside(topology.step(index, -1))) {
        let Some(side) = inside(first) else { continue };
        let run: Vec<f64> =
            topology.onwards(first).take_while(|&at| inside(at) == Some(side)).map(|at| bends[at].abs()).collect();
        corners.push(Corner {
            entry_m: track.distance_of(first),
            length_m: run.len() as f64 * track.spacing_m,
            inside: side,
            radius_m: 1.0 / run.iter().copied().fold(0.0, f64::max),
            turn_rad: run.iter().sum::<f64>() * track.spacing_m,
        });
    }
    corners.retain(|corner| corner.turn_rad > MIN_TURN_RAD);
    corners.retain(|corner| corner.entry_m + corner.length_m > 0.0 && corner.entry_m < track.length_m);
    corners
}

pub(super) fn lay_kerbs_and_traps(track: &mut Track, has_kerbs: bool) {
    for corner in track.corners.clone() {
        let outside = corner.inside.opposite();
        let exit_m = corner.entry_m + corner.length_m;
        let last_part_m = (corner.length_m * EXIT_KERB_SHARE).min(EXIT_KERB_M);
        let kerbs = [
            (corner.inside, corner.entry_m, corner.length_m),
            (outside, exit_m - last_part_m, last_part_m + EXIT_KERB_M),
        ];
        for (side, from_m, length_m) in kerbs.into_iter().filter(|_| has_kerbs) {
            track.sections_along(from_m, length_m).for_each(|index| lay_kerb(&mut track.sections[index], side));
        }
        if corner.radius_m < TRAP_RADIUS_M && corner.turn_rad > TRAP_TURN_RAD {
            for index in track.sections_along(corner.entry_m, corner.length_m + EXIT_KERB_M / 2.0) {
                let section = &mut track.sections[index];
                let circuit = section.level == Level::Ground && !section.surface.is_loose();
                let edge = section.edge_mut(outside);
                let open = edge.apron_m == 0.0 && edge.barrier_m - edge.road_m > TRAP_RUNOFF_M;
                edge.trap = circuit && open && matches!(edge.verge, Surface::Grass | Surface::Sand);
            }
        }
    }
}

pub(super) fn lay_kerb(section: &mut Section, side: Side) {
    let is_paved = !section.surface.is_loose();
    let edge = section.edge_mut(side);
    if is_paved && edge.apron_m == 0.0 {
        edge.kerb_width_m = KERB_WIDTH_M.min(edge.barrier_m - edge.road_m);
    }
}
