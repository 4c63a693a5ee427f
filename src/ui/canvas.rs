//! Smooth-edged 2D shapes, batched into a few draw calls.
//!
//! Everything is placed in units. Whatever the window's size, the canvas is at least [`MIN_SIZE`] units.

use std::cell::RefCell;
use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use super::fonts::Fonts;
use super::glyphs::{Glyphs, WHITE_UV};
use super::style::{self, SLANT};

const MIN_SIZE: Vec2 = vec2(1040.0, 720.0);
/// macroquad cuts a mesh off at 5,000 indices.
const BATCH_INDICES: usize = 4_800;

/// Where units fall in the window.
#[derive(Clone, Copy)]
struct Transform {
    origin_px: Vec2,
    px_per_unit: f32,
    size: Vec2,
}

pub struct Canvas {
    /// Measuring text fills its caches.
    pub(super) fonts: RefCell<Fonts>,
    pub(super) glyphs: Glyphs,
    pub(super) spoilt: Vec<String>,
    batch: Mesh,
    transform: Transform,
    dpi: f32,
    /// Multiplies every colour. At zero nothing is drawn.
    pub(super) opacity: f32,
    /// Draws each signal's colour as [`style::for_colour_blind`] gives it.
    pub colour_blind: bool,
}

impl Canvas {
    pub(super) fn new() -> Self {
        let batch = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        let transform = Transform { origin_px: Vec2::ZERO, px_per_unit: 1.0, size: MIN_SIZE };
        Self {
            fonts: RefCell::new(Fonts::new()),
            glyphs: Glyphs::new(),
            spoilt: Vec::new(),
            batch,
            transform,
            dpi: 1.0,
            opacity: 1.0,
            colour_blind: false,
        }
    }

    pub(super) fn fit_window(&mut self) {
        self.dpi = screen_dpi_scale();
        let window_px = (vec2(screen_width(), screen_height()) * self.dpi).max(Vec2::ONE);
        let px_per_unit = (window_px / MIN_SIZE).min_element();
        self.transform = Transform { origin_px: Vec2::ZERO, px_per_unit, size: window_px / px_per_unit };
    }

    /// All that can be drawn on.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.transform.size.x, self.transform.size.y)
    }

    /// Draws with `rect` as the whole area, and everything `zoom` times its usual size.
    pub fn within<T>(&mut self, rect: Rect, zoom: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.transform;
        let origin_px = self.to_px(rect.point());
        let px_per_unit = outer.px_per_unit * zoom;
        self.transform = Transform { origin_px, px_per_unit, size: rect.size() / zoom };
        let result = draw(self);
        self.transform = outer;
        result
    }

    /// False in a list's rows that are out of sight, where costly drawing can be skipped.
    pub fn is_visible(&self) -> bool {
        self.opacity > 0.0
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer;
    }

    /// In macroquad's screen coordinates, as the 3D views take them.
    pub fn to_screen(&self, rect: Rect) -> Rect {
        let [from, to] = [rect.point(), rect.point() + rect.size()].map(|at| self.to_px(at).round() / self.dpi);
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    pub fn point_at(&self, screen: Vec2) -> Vec2 {
        (screen * self.dpi - self.transform.origin_px) / self.transform.px_per_unit
    }

    /// Hands what is batched to macroquad. Call it before drawing by any other means.
    pub fn flush(&mut self) {
        if !self.batch.indices.is_empty() {
            self.batch.texture = Some(self.glyphs.texture.clone());
            draw_mesh(&self.batch);
            self.batch.vertices.clear();
            self.batch.indices.clear();
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Color) {
        self.gradient(rect, [colour; 4]);
    }

    /// The colours run clockwise from the top left.
    pub fn gradient(&mut self, rect: Rect, colours: [Color; 4]) {
        if rect.w > 0.0 && rect.h > 0.0 {
            let from = self.to_px(rect.point()).round();
            let size = (self.to_px(rect.point() + rect.size()).round() - from).max(Vec2::ONE);
            self.quad(Rect::new(from.x, from.y, size.x, size.y), Rect::new(WHITE_UV.x, WHITE_UV.y, 0.0, 0.0), colours);
        }
    }

    pub fn outline(&mut self, rect: Rect, width: f32, colour: Color) {
        self.fill(Rect { h: width, ..rect }, colour);
        self.fill(Rect { y: rect.bottom() - width, h: width, ..rect }, colour);
        self.fill(Rect { w: width, ..rect }, colour);
        self.fill(Rect { x: rect.right() - width, w: width, ..rect }, colour);
    }

    /// A leaning bar, which is as wide as `rect` half-way up. Slabs cut from one strip fit together.
    pub fn slab(&mut self, rect: Rect, colour: Color) {
        if rect.w > 0.0 {
            let lean = vec2(rect.h * SLANT / 2.0, 0.0);
            let [a, b, c, d] = corners(rect).map(|corner| vec2(corner.x, self.snap_y(corner.y)));
            self.polygon(&[a + lean, b + lean, c - lean, d - lean], colour);
        }
    }

    /// The game's mark: an orange and an amber slab, side by side.
    pub fn stripes(&mut self, rect: Rect) {
        self.slab(Rect { w: rect.w * 0.5, ..rect }, style::ORANGE);
        self.slab(Rect { x: rect.x + rect.w * 0.68, w: rect.w * 0.32, ..rect }, style::AMBER);
    }

    /// A dark card with one corner cut off, for text to stand on.
    pub fn panel(&mut self, rect: Rect) {
        let [a, b, c, d] = corners(rect).map(|corner| vec2(corner.x, self.snap_y(corner.y)));
        let cut = rect.size().min_element().min(48.0) / 4.0;
        self.polygon(&[a, b, c - vec2(0.0, cut), c - vec2(cut, 0.0), d], style::PANEL);
    }

    /// A bar that is `share` full.
    pub fn meter(&mut self, rect: Rect, share: f32, colour: Color) {
        self.slab(rect, style::fade(style::STEEL, 0.7));
        self.slab(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let sides = (radius * self.transform.px_per_unit).clamp(10.0, 40.0) as u16;
        if !self.make_room(9 * usize::from(sides)) {
            return;
        }
        let centre_px = self.to_px(centre);
        let radius_px = radius * self.transform.px_per_unit;
        let turn = Vec2::from_angle(TAU / f32::from(sides));
        let spokes = std::iter::successors(Some(Vec2::X), |spoke| Some(turn.rotate(*spoke)));
        let rim = spokes.take(sides.into()).map(|spoke| (centre_px + spoke * radius_px, spoke * -0.5));
        self.feathered(rim, sides, colour);
    }

    pub fn star(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let spoke =
            |tenth: u8, reach: f32| centre + Vec2::from_angle(TAU * (f32::from(tenth) / 10.0 - 0.25)) * radius * reach;
        self.polygon(&[1, 3, 5, 7, 9].map(|tenth| spoke(tenth, 0.5)), colour);
        for tenth in [0, 2, 4, 6, 8] {
            self.polygon(&[centre, spoke(tenth + 9, 0.48), spoke(tenth, 1.0), spoke(tenth + 1, 0.48)], colour);
        }
    }

    pub fn padlock(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let shackle = [(-0.6, 0.0), (-0.6, -0.8), (-0.3, -1.15), (0.3, -1.15), (0.6, -0.8), (0.6, 0.0)];
        self.line(&shackle.map(|(x, y)| centre + vec2(x, y) * radius), radius / 3.0, colour);
        self.fill(Rect::new(centre.x - radius, centre.y - radius / 4.0, 2.0 * radius, 1.5 * radius), colour);
    }

    /// A triangle that points along the unit vector `direction`.
    pub fn arrow(&mut self, centre: Vec2, direction: Vec2, radius: f32, colour: Color) {
        let along = direction * radius;
        let across = direction.perp() * radius;
        self.polygon(&[centre + along * 0.8, centre - along * 0.6 + across, centre - along * 0.6 - across], colour);
    }

    /// Fills a convex outline, which may wind either way.
    pub fn polygon(&mut self, outline: &[Vec2], colour: Color) {
        let count = outline.len();
        if count < 3 || !self.make_room(9 * count) {
            return;
        }
        let twice_area: f32 = (0..count).map(|index| outline[index].perp_dot(outline[(index + 1) % count])).sum();
        let Transform { origin_px, px_per_unit, .. } = self.transform;
        let corner = |index: usize| {
            (origin_px + outline[index] * px_per_unit, mitre(outline, index, true) * 0.5_f32.copysign(twice_area))
        };
        self.feathered((0..count).map(corner), count as u16, colour);
    }

    /// Fills `count` corners, each with the half pixel inwards across which its edge fades.
    fn feathered(&mut self, corners_px: impl Iterator<Item = (Vec2, Vec2)>, count: u16, colour: Color) {
        let [solid, clear] = [colour, style::fade(colour, 0.0)].map(|colour| self.ink(colour));
        let first = self.batch.vertices.len() as u16;
        for (index, (at, inward)) in (0..count).zip(corners_px) {
            self.vertex(at + inward, WHITE_UV, solid);
            self.vertex(at - inward, WHITE_UV, clear);
            let [this, next] = [index, (index + 1) % count].map(|corner| first + 2 * corner);
            self.batch.indices.extend([first, this, next, this, this + 1, next + 1, this, next + 1, next]);
        }
    }

    /// A four-sided shape with hard edges, so that those laid side by side show no seam.
    pub fn facet(&mut self, corners: [Vec2; 4], colour: Color) {
        if self.make_room(6) {
            let first = self.batch.vertices.len() as u16;
            let ink = self.ink(colour);
            corners.into_iter().for_each(|corner| self.vertex(self.to_px(corner), WHITE_UV, ink));
            self.batch.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, false, width, colour);
    }

    /// A line that returns to its first point.
    pub fn ring(&mut self, points: &[Vec2], width: f32, colour: Color) {
        self.stroke(points, true, width, colour);
    }

    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, colour: Color) {
        let half_px = (width * self.transform.px_per_unit / 2.0).max(0.5);
        let [solid, clear] = [colour, style::fade(colour, 0.0)].map(|colour| self.ink(colour));
        let across = [(-half_px - 0.5, clear), (0.5 - half_px, solid), (half_px - 0.5, solid), (half_px + 0.5, clear)];
        let add_joint = |canvas: &mut Self, index: usize| {
            let at = canvas.to_px(points[index]);
            let normal = mitre(points, index, closed);
            across.into_iter().for_each(|(offset_px, ink)| canvas.vertex(at + normal * offset_px, WHITE_UV, ink));
        };
        for index in 0..points.len().saturating_sub(usize::from(!closed)) {
            if !self.make_room(18) {
                return;
            }
            // Each piece begins at the joint that ended the last, unless that has gone with its batch.
            if index == 0 || self.batch.vertices.is_empty() {
                add_joint(self, index);
            }
            let first = self.batch.vertices.len() as u16 - 4;
            add_joint(self, (index + 1) % points.len());
            for at in first..first + 3 {
                self.batch.indices.extend([at, at + 1, at + 5, at, at + 5, at + 4]);
            }
        }
    }

    pub(super) fn px_per_unit(&self) -> f32 {
        self.transform.px_per_unit
    }

    pub(super) fn to_px(&self, point: Vec2) -> Vec2 {
        self.transform.origin_px + point * self.transform.px_per_unit
    }

    pub(super) fn quad(&mut self, rect_px: Rect, uv: Rect, colours: [Color; 4]) {
        if self.make_room(6) {
            let first = self.batch.vertices.len() as u16;
            for ((at, uv), colour) in corners(rect_px).into_iter().zip(corners(uv)).zip(colours) {
                self.vertex(at, uv, self.ink(colour));
            }
            self.batch.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
    }

    /// Level edges are sharp only between two rows of pixels.
    fn snap_y(&self, y: f32) -> f32 {
        (self.to_px(vec2(0.0, y)).y.round() - self.transform.origin_px.y) / self.transform.px_per_unit
    }

    /// Says whether there is anything to draw.
    fn make_room(&mut self, indices: usize) -> bool {
        if self.batch.indices.len() + indices > BATCH_INDICES {
            self.flush();
        }
        self.is_visible()
    }

    /// A colour as a vertex takes it.
    fn ink(&self, colour: Color) -> [u8; 4] {
        let colour = if self.colour_blind { style::for_colour_blind(colour) } else { colour };
        style::fade(colour, self.opacity).into()
    }

    fn vertex(&mut self, at_px: Vec2, uv: Vec2, ink: [u8; 4]) {
        self.batch.vertices.push(Vertex {
            position: (at_px / self.dpi).extend(0.0),
            uv,
            color: ink,
            normal: Vec4::ZERO,
        });
    }
}

fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.point(), vec2(rect.right(), rect.y), rect.point() + rect.size(), vec2(rect.x, rect.bottom())]
}

/// The step at a corner that moves both its edges sideways by one, shortened where the corner is sharp.
fn mitre(points: &[Vec2], index: usize, closed: bool) -> Vec2 {
    let last = points.len() - 1;
    let before = if index > 0 { index - 1 } else { last * usize::from(closed) };
    let after = if index < last { index + 1 } else { last * usize::from(!closed) };
    let [into, out] = [points[index] - points[before], points[after] - points[index]].map(Vec2::normalize_or_zero);
    let normal = (into + out).normalize_or_zero().perp();
    normal / normal.dot(into.perp()).max(normal.dot(out.perp())).max(0.5)
}
