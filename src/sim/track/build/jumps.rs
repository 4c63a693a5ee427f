//! Adds a file's jumps and bumps to the sections' heights.

use super::report::ReportFault;
use crate::base::Fault;
use crate::base::math::smoothstep;
use crate::language::{Text, text};
use crate::sim::track::{Level, Track, TrackSpec};

/// Of a hump by itself, as its height over the length of a side.
const STEEPEST_SIDE: f64 = 0.25;

/// Distances run the way that the file does.
struct Hump {
    top_m: f64,
    height_m: f64,
    rise_m: f64,
    fall_m: f64,
}

pub(super) fn build(spec: &TrackSpec, track: &mut Track, report: ReportFault) -> Result<(), Fault> {
    let mut add = |field: &str, index: usize, hump: Hump| {
        hump.add_to(track).or_else(|cause| report(Fault::new(format!("{field}[{index}]"), cause)))
    };
    for (index, jump) in spec.jumps.iter().enumerate() {
        let fall_m = jump.landing_m.unwrap_or(jump.ramp_m);
        add("jumps", index, Hump { top_m: jump.at_m, height_m: jump.height_m, rise_m: jump.ramp_m, fall_m })?;
    }
    for (index, bumps) in spec.bumps.iter().enumerate() {
        let side_m = bumps.length_m / 2.0;
        for top_m in (0..bumps.count).map(|before| bumps.at_m + f64::from(before) * bumps.length_m + side_m) {
            add("bumps", index, Hump { top_m, height_m: bumps.height_m, rise_m: side_m, fall_m: side_m })?;
        }
    }
    Ok(())
}

impl Hump {
    fn add_to(&self, track: &mut Track) -> Result<(), Text> {
        if self.height_m.abs() > STEEPEST_SIDE * self.rise_m.min(self.fall_m) {
            return Err(text!("track-jump-too-steep"));
        }
        if track.is_open && self.top_m > track.length_m {
            return Err(text!("track-jump-past-finish", length_m = format!("{:.0}", track.length_m)));
        }
        let spacing_m = track.spacing_m;
        let topology = track.topology();
        let (origin, way) = if track.reversed { (track.finish_section(), -1) } else { (track.start_section, 1) };
        let first = ((self.top_m - self.rise_m) / spacing_m).ceil() as isize;
        let last = ((self.top_m + self.fall_m) / spacing_m).floor() as isize;
        for step in first..=last {
            let section = &mut track.sections[topology.step(origin, way * step)];
            if section.level != Level::Ground {
                return Err(text!("track-jump-on-bridge"));
            }
            let past_m = step as f64 * spacing_m - self.top_m;
            let side_m = if past_m < 0.0 { self.rise_m } else { self.fall_m };
            section.height_m += self.height_m * smoothstep(side_m, 0.0, past_m.abs());
        }
        Ok(())
    }
}
