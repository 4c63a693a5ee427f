//! The road from above, with its verges, kerbs, barriers, pit lane, bridges, grid and racing line.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::colours::{mix, speed_colour};
use crate::base::math::ramp;
use crate::editor::model::{Analysis, Camera, RacingLine};
use crate::sim::track::pit_lane::BOX_LANE_WIDTH_M;
use crate::sim::track::{Level, Section, Side, Surface, TRAP_SETBACK_M, Track};
use crate::ui::style::{self, CREAM, INK, fade};
use crate::ui::{Canvas, Layout};

/// Sections are skipped until those drawn are this far apart.
const LEAST_STEP: f32 = 3.5;
const SECTION_M: f64 = 2.0;
/// Farther from the centre line than any barrier.
const WIDEST_M: f64 = 90.0;
const LEAST_KERB: f32 = 2.2;
const GRID_SLOTS_SHOWN: usize = 20;

struct Painter<'a> {
    canvas: &'a mut Canvas,
    camera: &'a Camera,
    /// Outside this, nothing of a section can be seen.
    sight: Rect,
    stride: usize,
    is_open: bool,
}

/// `ground` is absent over a picture, which then shows through the verges.
pub fn draw(canvas: &mut Canvas, camera: &Camera, analysis: &Analysis, ground: Option<Color>) {
    let margin = -camera.units(WIDEST_M) - 2.0 * LEAST_STEP;
    let stride = (LEAST_STEP / camera.units(SECTION_M)).ceil() as usize;
    let is_open = analysis.road.is_open();
    let mut painter = Painter { sight: canvas.area().inset(margin, margin), canvas, camera, stride, is_open };
    let sections = analysis.road.sections();
    let track = analysis.road.track.as_deref();
    for is_deck in [false, true] {
        let runs = painter.runs(sections, |section| (section.centre, section.level == Level::Bridge), is_deck);
        if let Some(track) = track {
            let ground = if is_deck { Some(INK) } else { ground };
            runs.iter().for_each(|run| painter.verges(run, ground, track.has_barriers));
        }
        runs.iter().for_each(|run| painter.paving(run, track.is_some()));
        if let Some(track) = track.filter(|_| !is_deck) {
            painter.pit_lane(track);
            painter.grid(track);
        }
        if let Some(line) = &analysis.line {
            painter.racing_line(line, is_deck, if analysis.is_line_stale() { 0.6 } else { 1.0 });
        }
    }
    let timed = analysis.road.timed_sections();
    timed.first().into_iter().chain(timed.last().filter(|_| is_open)).for_each(|line| painter.chequered_line(line));
}

impl Painter<'_> {
    /// The unbroken stretches in sight on one level. `about` gives an item's position, and whether it is on a deck.
    fn runs<'t, T>(&self, road: &'t [T], about: fn(&T) -> (glam::DVec2, bool), is_deck: bool) -> Vec<Vec<&'t T>> {
        let end = if self.is_open { road.last() } else { road.first() };
        let kept: Vec<&T> = road.iter().step_by(self.stride).chain(end).collect();
        let mut runs: Vec<Vec<&T>> = vec![Vec::new()];
        for pair in kept.windows(2) {
            let (position, on_deck) = about(pair[0]);
            let last = runs.len() - 1;
            if on_deck == is_deck && self.sight.contains(self.camera.place(position)) {
                let known = usize::from(!runs[last].is_empty());
                runs[last].extend(&pair[known..]);
            } else if !runs[last].is_empty() {
                runs.push(Vec::new());
            }
        }
        runs
    }

    fn verges(&mut self, run: &[&Section], ground: Option<Color>, has_barriers: bool) {
        let tint = |surface| match ground {
            Some(ground) => mix(ground, surface_colour(surface), 0.5),
            None => fade(surface_colour(surface), 0.3),
        };
        for side in Side::BOTH {
            let barriers: Vec<Vec2> = run.iter().map(|section| self.camera.place(section.edge(side).barrier)).collect();
            for (pair, outer) in run.windows(2).zip(barriers.windows(2)) {
                let edge = pair[0].edge(side);
                let mut band = |out_m: f64, surface| {
                    let [from, to] = [pair[0], pair[1]].map(|at| self.beside(at, side, at.edge(side).road_m + out_m));
                    self.canvas.facet([from, to, outer[1], outer[0]], tint(surface));
                };
                band(0.0, edge.verge);
                if edge.trap {
                    band(TRAP_SETBACK_M, Surface::Gravel);
                }
            }
            if has_barriers {
                self.canvas.line(&barriers, self.camera.units(0.6).max(1.2), style::MIST);
            }
        }
    }

    fn paving(&mut self, run: &[&Section], is_raceable: bool) {
        for (index, pair) in run.windows(2).enumerate() {
            let colour = if is_raceable { surface_colour(pair[0].surface) } else { fade(style::STEEL, 0.8) };
            for side in Side::BOTH {
                let edge = pair[0].edge(side);
                if edge.apron_m > 0.0 {
                    self.band(pair, side, mix(colour, style::MIST, 0.3), |at| {
                        at.edge(side).apron_m.max(at.edge(side).road_m)
                    });
                } else if edge.kerb_width_m > 0.0 {
                    let width_m = edge.kerb_width_m.max(self.camera.metres(LEAST_KERB));
                    self.band(pair, side, [style::RED, CREAM][index % 2], |at| at.edge(side).road_m + width_m);
                }
                self.band(pair, side, colour, |at| at.edge(side).road_m);
            }
        }
        for side in Side::BOTH {
            let edge: Vec<Vec2> = run.iter().map(|at| self.beside(at, side, at.edge(side).road_m)).collect();
            let colour = if is_raceable { fade(CREAM, 0.55) } else { fade(style::RED, 0.9) };
            self.canvas.line(&edge, self.camera.units(0.25).max(1.0), colour);
        }
    }

    /// From the centre line outwards.
    fn band(&mut self, pair: &[&Section], side: Side, colour: Color, out_m: impl Fn(&Section) -> f64) {
        let [from, to] = [pair[0], pair[1]].map(|at| [self.camera.place(at.centre), self.beside(at, side, out_m(at))]);
        self.canvas.facet([from[0], to[0], to[1], from[1]], colour);
    }

    fn pit_lane(&mut self, track: &Track) {
        let Some(lane) = track.pit_lane else { return };
        let wall: Vec<Vec2> = lane.wall_outline(track).into_iter().map(|at| self.camera.place(at)).collect();
        self.canvas.ring(&wall, self.camera.units(0.4).max(1.0), CREAM);
        for pit in 0..lane.box_count() {
            let middle_m = lane.entry_m + lane.box_along_m(pit);
            let ends = [-3.0, 3.0]
                .map(|along_m| self.camera.place(track.position_at(middle_m + along_m, lane.box_offset_m())));
            self.canvas.line(&ends, self.camera.units(BOX_LANE_WIDTH_M * 0.7), fade(style::AMBER, 0.8));
        }
    }

    fn grid(&mut self, track: &Track) {
        for slot in (0..GRID_SLOTS_SHOWN.min(track.grid_capacity())).map(|slot| track.grid_slot(slot)) {
            let place = |along_m| self.camera.place(track.position_at(slot.distance_m + along_m, slot.offset_m));
            self.canvas.line(&[-2.0, 2.0].map(place), self.camera.units(1.8), fade(CREAM, 0.45));
        }
    }

    fn racing_line(&mut self, line: &RacingLine, is_deck: bool, opacity: f32) {
        let [slowest, fastest] = line.speeds_mps;
        let width = self.camera.units(1.2).clamp(2.4, 5.0);
        for run in self.runs(&line.steps, |step| (step.position, step.is_on_bridge), is_deck) {
            for pair in run.windows(2) {
                let colour = speed_colour(ramp(slowest, fastest + 1e-6, pair[0].speed_mps));
                let ends = [pair[0], pair[1]].map(|step| self.camera.place(step.position));
                self.canvas.line(&ends, width, fade(colour, opacity));
            }
        }
    }

    fn chequered_line(&mut self, line: &Section) {
        const SQUARES: usize = 6;
        let [left, right] =
            Side::BOTH.map(|side| self.beside(line, side, line.edge(side).road_m.max(self.camera.metres(9.0))));
        let across = (right - left) / SQUARES as f32;
        for (column, row) in (0..SQUARES).flat_map(|column| [(column, 0), (column, 1)]) {
            let corner = left + across * column as f32 + across.perp() * (row as f32 - 1.0);
            let square = [corner, corner + across, corner + across + across.perp(), corner + across.perp()];
            self.canvas.facet(square, [CREAM, INK][(column + row) % 2]);
        }
    }

    fn beside(&self, section: &Section, side: Side, out_m: f64) -> Vec2 {
        self.camera.place(section.position_at(out_m * side.sign()))
    }
}

fn surface_colour(surface: Surface) -> Color {
    Color::from_hex(match surface {
        Surface::Asphalt => 0x1c2130,
        Surface::Concrete => 0x7d8290,
        Surface::Cobbles => 0x5e5560,
        Surface::Kerb => 0xa8454a,
        Surface::Dirt => 0x7a5538,
        Surface::Snow => 0xcdd8e6,
        Surface::Grass => 0x5c9448,
        Surface::Gravel => 0xd8c49c,
        Surface::Sand => 0xdcae6c,
    })
}
