//! The cards that show the pace notes: a picture of the road ahead, and the call in words.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::co_driver::MOST_SHOWN;
use super::spacing::GAP;
use crate::language::{Text, text};
use crate::sim::track::{Call, Change, CornerCall, Grade, PaceNote, Side};
use crate::ui::style::{self, AMBER, BLUE, BUTTON, CAPTION, CREAM, GREEN, INK, ORANGE, RED, YELLOW};
use crate::ui::{Canvas, Layout};

const CARD: Vec2 = vec2(124.0, 112.0);
const STROKE: f32 = 8.0;
const ARC_POINTS: u16 = 10;
/// The notes that follow the next are fainter.
const LATER_OPACITY: f32 = 0.72;

/// `notes` starts with the nearest.
pub(super) fn draw(canvas: &mut Canvas, column: &mut Rect, notes: &[PaceNote]) {
    if notes.is_empty() {
        return;
    }
    let pitch = CARD.x + GAP;
    let zoom = (column.w / (pitch * MOST_SHOWN as f32)).min(1.0);
    let size = vec2(pitch * notes.len() as f32 - GAP, CARD.y) * zoom;
    canvas.within(column.cut_top(size.y).centred(size.x, size.y), zoom, |canvas| {
        for (index, note) in notes.iter().enumerate() {
            let card = Rect::new(pitch * index as f32, 0.0, CARD.x, CARD.y);
            canvas.faded(if index == 0 { 1.0 } else { LATER_OPACITY }, |canvas| draw_card(canvas, card, note.call));
        }
    });
    column.cut_top(GAP);
}

pub(super) fn title(call: Call) -> Text {
    let side = |side| if side == Side::Left { text!("note-left") } else { text!("note-right") };
    match call {
        Call::Corner(corner) => match corner.grade {
            Grade::Hairpin => text!("note-hairpin", side = side(corner.side)),
            Grade::Square => text!("note-square", side = side(corner.side)),
            Grade::Numbered(grade) => text!("note-corner", side = side(corner.side), grade = u32::from(grade)),
        },
        Call::Crest => text!("note-crest"),
        Call::Jump => text!("note-jump"),
        Call::Finish => text!("note-finish"),
    }
}

fn detail(call: Call) -> Option<Text> {
    let Call::Corner(corner) = call else { return None };
    match (corner.change, corner.is_long) {
        (Some(Change::Tightens), true) => Some(text!("note-long-tightens")),
        (Some(Change::Tightens), false) => Some(text!("note-tightens")),
        (Some(Change::Opens), true) => Some(text!("note-long-opens")),
        (Some(Change::Opens), false) => Some(text!("note-opens")),
        (None, is_long) => is_long.then(|| text!("note-long")),
    }
}

fn colour(call: Call) -> Color {
    match call {
        Call::Corner(corner) => match corner.grade {
            Grade::Hairpin | Grade::Square | Grade::Numbered(1) => RED,
            Grade::Numbered(2) => ORANGE,
            Grade::Numbered(3) => AMBER,
            Grade::Numbered(4) => YELLOW,
            Grade::Numbered(_) => GREEN,
        },
        Call::Crest | Call::Jump => BLUE,
        Call::Finish => CREAM,
    }
}

fn draw_card(canvas: &mut Canvas, mut card: Rect, call: Call) {
    canvas.fill(card, style::PANEL);
    let label = card.cut_bottom(26.0);
    canvas.fill(label, colour(call));
    canvas.text(label, &title(call), BUTTON.size(15.0).colour(INK).centre());
    let foot = card.cut_bottom(18.0);
    if let Some(detail) = detail(call) {
        canvas.text(foot, &detail, CAPTION.size(12.0).colour(CREAM).centre());
    }
    let middle = card.center() + Vec2::Y * 5.0;
    let path = match call {
        Call::Corner(corner) => bend(corner),
        Call::Crest => hump(),
        Call::Jump => vec![vec2(-30.0, 0.0), vec2(-10.0, 0.0), vec2(18.0, -26.0)],
        Call::Finish => return draw_flag(canvas, middle),
    };
    draw_arrow(canvas, middle, &path, colour(call));
}

/// The road as it is seen from above, coming up the card.
fn bend(corner: CornerCall) -> Vec<Vec2> {
    let (turn_rad, radius, exit) = match corner.grade {
        Grade::Hairpin => (PI, 13.0, 10.0),
        Grade::Square => (FRAC_PI_2, 5.0, 20.0),
        Grade::Numbered(grade) => ((140.0 - 20.0 * f32::from(grade)).to_radians(), 10.0 + 5.0 * f32::from(grade), 6.0),
    };
    let arc = (0..=ARC_POINTS).map(|step| {
        let (sin, cos) = (turn_rad * f32::from(step) / f32::from(ARC_POINTS)).sin_cos();
        vec2(1.0 - cos, -sin) * radius
    });
    let mut path: Vec<Vec2> = [Vec2::Y * 22.0].into_iter().chain(arc).collect();
    path.push(path[path.len() - 1] + vec2(turn_rad.sin(), -turn_rad.cos()) * exit);
    path.into_iter().map(|at| vec2(-at.x * corner.side.sign() as f32, at.y)).collect()
}

fn hump() -> Vec<Vec2> {
    let shares = (0..=ARC_POINTS).map(|step| f32::from(step) / f32::from(ARC_POINTS));
    shares.map(|share| vec2(56.0 * share, -22.0 * (0.9 * PI * share).sin())).collect()
}

/// Centres a path on `middle`, and gives it a head.
fn draw_arrow(canvas: &mut Canvas, middle: Vec2, path: &[Vec2], colour: Color) {
    let [low, high] = path.iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(*at), high.max(*at)]);
    let placed: Vec<Vec2> = path.iter().map(|at| *at - low.midpoint(high) + middle).collect();
    canvas.line(&placed, STROKE, colour);
    if let [.., before, tip] = placed[..] {
        canvas.arrow(tip, (tip - before).normalize_or_zero(), 1.5 * STROKE, colour);
    }
}

fn draw_flag(canvas: &mut Canvas, middle: Vec2) {
    const SQUARE: f32 = 12.0;
    for (column, row) in (-3_i16..3).flat_map(|column| (-2..2).map(move |row| (column, row))) {
        let corner = middle + vec2(column.into(), row.into()) * SQUARE;
        canvas.fill(Rect::new(corner.x, corner.y, SQUARE, SQUARE), if (column + row) % 2 == 0 { CREAM } else { INK });
    }
}
