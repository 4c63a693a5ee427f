//! Medals and trophies: a card of them with what each asks, and their small pictures.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::game::{Goal, Medal, MedalTimes};
use crate::language::text;
use crate::ui::style::{self, FIGURE};
use crate::ui::{Canvas, Layout, format};

/// `times` is absent while they are being worked out.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, times: Option<MedalTimes>, won: Option<Medal>) {
    draw_lines(canvas, rect, &Medal::BEST_FIRST, won, |medal| format::optional_time(times.map(|it| it.time_s(medal))));
}

pub(super) fn draw_goal(canvas: &mut Canvas, rect: Rect, goal: Goal, won: Option<Medal>) {
    draw_lines(canvas, rect, &Medal::PODIUM, won, |medal| figure(Some(goal), goal.figure(medal)));
}

/// A time or a score, as the goal has it. Without one it is a score.
pub(super) fn figure(goal: Option<Goal>, figure: f64) -> String {
    if matches!(goal, Some(Goal::Time(_))) { format::time(figure) } else { format!("{figure:.0}") }
}

fn draw_lines(canvas: &mut Canvas, rect: Rect, medals: &[Medal], won: Option<Medal>, ask: impl Fn(Medal) -> String) {
    canvas.panel(rect);
    let mut room = rect.inset(22.0, 12.0);
    let line_height = room.h / medals.len() as f32;
    for &medal in medals {
        let mut line = room.cut_top(line_height);
        let is_won = won >= Some(medal);
        let centre = line.cut_left(40.0).center() - vec2(6.0, 0.0);
        canvas.disc(centre, 13.0, colour(medal));
        if is_won {
            draw_medal(canvas, centre, 13.0, Some(medal))
        } else {
            canvas.disc(centre, 9.5, style::INK)
        }
        let name = if is_won { text!("medal-won", medal = medal.name()) } else { medal.name() };
        canvas.text(line, &name, style::BUTTON.colour(colour(medal)));
        canvas.text(line, &ask(medal), FIGURE.size(22.0).right());
    }
}

/// It bears its initial, so that its colour needn't be told. Without a medal it is an empty socket.
pub(super) fn draw_medal(canvas: &mut Canvas, centre: Vec2, radius: f32, medal: Option<Medal>) {
    let Some(medal) = medal else { return canvas.disc(centre, radius * 0.3, style::STEEL) };
    canvas.disc(centre, radius + 1.5, style::INK);
    canvas.disc(centre, radius, colour(medal));
    let face = Rect::new(centre.x, centre.y, 0.0, 0.0).centred(2.0 * radius, 2.0 * radius);
    let initial: String = medal.name().chars().take(1).collect();
    canvas.text(face, &initial, style::STRONG.size(1.15 * radius).colour(style::INK).centre());
}

/// Three, of which the trophy's worth is lit.
pub(super) fn draw_stars(canvas: &mut Canvas, rect: Rect, trophy: Option<Medal>) {
    canvas.slab(rect, style::fade(style::INK, 0.85));
    for (star, cell) in (1..).zip(rect.inset(6.0, 0.0).columns::<3>(0.0)) {
        let lit = trophy.filter(|trophy| trophy.stars() >= star);
        canvas.star(cell.center() + vec2(0.0, 0.5), rect.h * 0.36, lit.map_or(style::STEEL, colour));
    }
}

pub(super) fn colour(medal: Medal) -> Color {
    match medal {
        Medal::Platinum => Color::from_hex(0x8ff0e4),
        Medal::Gold => style::AMBER,
        Medal::Silver => Color::from_hex(0xcfd8e6),
        Medal::Bronze => Color::from_hex(0xd98a52),
    }
}
