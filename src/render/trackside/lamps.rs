//! Where the floodlights stand, and how brightly they shine.

use glam::Vec3;

use crate::render::site::Site;
use crate::sim::track::{Level, Side, Theme};

const LAMP_SPACING_M: f32 = 52.0;
pub const LAMP_HEIGHT_M: f32 = 10.0;
const LAMP_POOL_M: f32 = 34.0;

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub foot: Vec3,
    pub head: Vec3,
    /// The middle of its pool of light.
    pub aim: Vec3,
    pub section: usize,
}

/// In driving order.
pub fn along(site: &Site) -> Vec<Lamp> {
    let sections =
        (site.sections_in(LAMP_SPACING_M / 2.0)..site.track().sections.len()).step_by(site.sections_in(LAMP_SPACING_M));
    let lamps = sections.zip(Side::BOTH.into_iter().cycle()).map(|(section, turn)| {
        let side = if site.section(section).edge(turn).apron_m > 0.0 { turn.opposite() } else { turn };
        let outward = site.outward(section, side);
        let centre = site.on_road(site.track().distance_of(section), 0.0);
        let foot = site.barrier(section, side) + outward * 0.35;
        Lamp { foot, head: foot + Vec3::Z * LAMP_HEIGHT_M - outward * 2.0, aim: centre.lerp(foot, 0.25), section }
    });
    let track = site.track();
    let is_by_line = |section: usize| {
        let lines = [track.start_section, track.finish_section()];
        lines.into_iter().any(|line| track.sections_apart(line, section) < site.sections_in(2.0 * LAMP_SPACING_M))
    };
    // Out on a stage, the night is lit by headlamps alone.
    let is_lit = |section: usize| !track.is_open || track.theme == Theme::City || is_by_line(section);
    lamps.filter(|lamp| is_lit(lamp.section) && site.section(lamp.section).level != Level::Underpass).collect()
}

/// From 0 to 1, by the few lamps around a section.
pub fn floodlight(lamps: &[Lamp], point: Vec3, section: usize) -> f32 {
    let next = lamps.partition_point(|lamp| lamp.section < section);
    let count = lamps.len();
    let around = (0..count.min(6)).map(|step| &lamps[(next + step + 3 * count - 3) % count]);
    let pools = around.map(|lamp| (1.0 - lamp.aim.distance_squared(point) / LAMP_POOL_M.powi(2)).max(0.0).powi(2));
    (0.06 + 0.6 * pools.sum::<f32>()).min(1.0)
}
