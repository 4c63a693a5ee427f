//! What is drawn over the road to edit it by: points, handles, errors, and where a click would add a point.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::colours::problem_colour;
use crate::editor::model::{Handle, MapView, Problem, Tool, Tools};
use crate::language::text;
use crate::ui::style::{self, AMBER, CAPTION, CREAM, INK, ORANGE, STRONG, fade};
use crate::ui::{Canvas, Layout};

const POINT_RADIUS: f32 = 5.5;
const DOT_RADIUS: f32 = 2.0;
/// On a track of this many points, those that would hide the road are sparse dots until the map is zoomed in.
const MANY_POINTS: usize = 64;
const LEAST_POINT_GAP: f32 = 16.0;

/// `pointer` is absent while the mouse is off the map, or dragging.
pub fn draw(canvas: &mut Canvas, map: MapView, tools: &Tools, pointer: Option<Vec2>) {
    let places: Vec<Vec2> = map.sheet.track.points.iter().map(|point| map.camera.place(point.position())).collect();
    let hovered = pointer.and_then(|at| map.handle_at(at));
    draw_legs(canvas, map, &places);
    if let Some(at) = pointer.filter(|_| hovered.is_none()) {
        draw_next_point(canvas, map, tools, &places, at);
    }
    if let Some(tracing) = map.sheet.tracing.as_ref().filter(|_| tools.active == Tool::Picture) {
        canvas.ring(&tracing.corners().map(|corner| map.camera.place(corner)), 1.5, AMBER);
    }
    for problem in &map.road.problems {
        problem.point.and_then(|index| places.get(index)).into_iter().for_each(|at| draw_problem(canvas, *at, problem));
    }
    let mut is_selected = vec![false; places.len()];
    tools.selection.iter().for_each(|index| is_selected[*index] = true);
    let sight = canvas.area().inset(-40.0, -40.0);
    let mut last_dot = Vec2::MAX;
    for (handle, at) in map.handles().into_iter().filter(|(_, at)| sight.contains(*at)) {
        let is_lit = hovered == Some(handle);
        match handle {
            Handle::Point(index) => {
                let is_named = is_lit || tools.selection.last() == Some(&index);
                let gap = |step| at.distance(places[map.sheet.track.topology().step(index, step)]);
                if is_named || places.len() < MANY_POINTS || gap(-1).max(gap(1)) > LEAST_POINT_GAP {
                    let is_corner = map.sheet.track.points[index].radius_m.is_some();
                    draw_point(canvas, at, is_corner, is_selected[index], is_lit);
                } else if at.distance(last_dot) > LEAST_POINT_GAP {
                    canvas.disc(at, DOT_RADIUS, if is_selected[index] { ORANGE } else { CREAM });
                    last_dot = at;
                }
                if is_named {
                    tag(canvas, at + vec2(0.0, 24.0), &index.to_string(), INK, CREAM);
                }
            }
            Handle::Radius(_) | Handle::PictureCorner(_) => badge(canvas, at, if is_lit { 7.0 } else { 5.0 }, AMBER),
            Handle::Start | Handle::PitEnd(_) => draw_flag(canvas, map, handle, is_lit),
        }
    }
}

/// The straight lines that a corner is the tip of, or all of them where there is no road to show.
fn draw_legs(canvas: &mut Canvas, map: MapView, places: &[Vec2]) {
    let points = &map.sheet.track.points;
    let has_road = !map.road.sections().is_empty();
    let topology = map.sheet.track.topology();
    for index in 0..topology.links() {
        let next = topology.next(index);
        if !has_road {
            canvas.line(&[places[index], places[next]], 6.0, INK);
            canvas.line(&[places[index], places[next]], 3.0, style::MIST);
        } else if points[index].radius_m.or(points[next].radius_m).is_some() {
            canvas.line(&[places[index], places[next]], 1.0, fade(CREAM, 0.25));
        }
    }
}

fn draw_next_point(canvas: &mut Canvas, map: MapView, tools: &Tools, places: &[Vec2], pointer: Vec2) {
    let at = match tools.active {
        Tool::Picture | Tool::Place => return,
        Tool::Shape => match map.gap_on_road(pointer) {
            Some((_, position)) => map.camera.place(position),
            None => return,
        },
        Tool::Draw => pointer,
    };
    if tools.active == Tool::Draw && !places.is_empty() {
        let index = tools.next_index(places.len());
        let [before, after] = [-1, 0].map(|step| places[map.sheet.track.topology().step(index, step)]);
        canvas.line(&[before, at], 2.0, AMBER);
        canvas.line(&[at, after], 1.5, fade(AMBER, 0.3));
    }
    badge(canvas, at, 8.0, AMBER);
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line(&[at - arm * 4.5, at + arm * 4.5], 2.0, INK);
    }
}

fn draw_problem(canvas: &mut Canvas, at: Vec2, problem: &Problem) {
    let colour = problem_colour(problem);
    let sign = at + vec2(17.0, -17.0);
    canvas.disc(at, 22.0, fade(colour, 0.4));
    badge(canvas, sign, 10.0, colour);
    canvas.text(around(sign, 20.0), "!", STRONG.size(15.0).colour(INK).centre());
}

/// A corner's tip is a diamond, and any other point is round.
fn draw_point(canvas: &mut Canvas, at: Vec2, is_corner: bool, is_selected: bool, is_lit: bool) {
    let radius = POINT_RADIUS + if is_lit || is_selected { 2.0 } else { 0.0 };
    let colour = if is_selected { ORANGE } else { CREAM };
    if !is_corner {
        return badge(canvas, at, radius, colour);
    }
    for (reach, colour) in [(radius + 4.5, INK), (radius + 2.0, colour)] {
        canvas.polygon(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * reach), colour);
    }
}

fn draw_flag(canvas: &mut Canvas, map: MapView, handle: Handle, is_lit: bool) {
    let Some(stalk @ [_, at]) = map.stalk(handle) else { return };
    let colour = match (is_lit, handle) {
        (true, _) => CREAM,
        (false, Handle::Start) => ORANGE,
        (false, _) => AMBER,
    };
    canvas.line(&stalk, 1.5, colour);
    match (handle, map.road.timed_sections().first()) {
        (Handle::PitEnd(0), _) => tag(canvas, at, &text!("editor-pit-in"), colour, INK),
        (Handle::PitEnd(_), _) => tag(canvas, at, &text!("editor-pit-out"), colour, INK),
        (_, Some(first)) => {
            badge(canvas, at, 11.0, colour);
            canvas.arrow(at, vec2(first.forward.x as f32, -first.forward.y as f32), 6.5, INK);
        }
        (_, None) => {}
    }
}

pub(super) fn badge(canvas: &mut Canvas, at: Vec2, radius: f32, colour: Color) {
    canvas.disc(at, radius + 1.8, INK);
    canvas.disc(at, radius, colour);
}

pub(super) fn tag(canvas: &mut Canvas, at: Vec2, text: &str, fill: Color, ink: Color) {
    let style = CAPTION.size(12.0).colour(ink).centre();
    let rect = around(at, 0.0).centred(canvas.text_width(text, style) + 14.0, 18.0);
    canvas.slab(rect, fill);
    canvas.text(rect, text, style);
}

fn around(at: Vec2, side: f32) -> Rect {
    Rect::new(at.x - side / 2.0, at.y - side / 2.0, side, side)
}
