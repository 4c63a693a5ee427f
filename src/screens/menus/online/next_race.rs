//! The next race in words, and the card with its map.

use macroquad::math::Rect;

use crate::game::{Library, Visit};
use crate::language::{Text, text};
use crate::net::{Offers, Plan, Robots};
use crate::screens::level_names::difficulty;
use crate::screens::menus::cards::physics_name;
use crate::screens::menus::conditions::{direction_name, forecast_name, start_name};
use crate::ui::style::{self, BODY, CAPTION, HEADING, SMALL, STRONG, TITLE};
use crate::ui::{Canvas, Layout, format};

const LINE_HEIGHT: f32 = 34.0;

/// The track is the host's copy, which this player may not have.
pub(super) fn draw_card(canvas: &mut Canvas, rect: Rect, plan: &Plan, visit: &Visit, library: &Library) {
    let session = visit.session();
    canvas.panel(rect);
    let mut room = rect.inset(16.0, 12.0);
    canvas.text(room.cut_top(28.0), &track_name(session.offers(), &plan.track), HEADING.size(21.0));
    let is_stage = session.track().is_some_and(|track| track.open);
    let length = if is_stage { start_name(plan.rules.start_interval_s) } else { text!("laps", count = plan.laps) };
    let terms = format::pair(&length, &forecast_name(&plan.rules.weather));
    canvas.text(room.cut_top(22.0), &terms, SMALL.colour(style::AMBER));
    if let Some(facts) = session.track().and_then(|track| library.facts(track, plan.reverse)) {
        canvas.track_map(&facts.outline, room.inset(0.0, 4.0), (room.size().min_element() / 55.0).clamp(2.5, 4.0));
    }
    if let Some(left_s) = visit.countdown_s() {
        draw_countdown(canvas, room, left_s);
    }
}

fn draw_countdown(canvas: &mut Canvas, room: Rect, left_s: u8) {
    let slab = room.centred(room.w.min(170.0), 96.0);
    canvas.slab(slab, style::ORANGE);
    let mut lines = slab.inset(12.0, 8.0);
    canvas.text(lines.cut_top(22.0), &text!("stage-countdown"), CAPTION.colour(style::CREAM).centre());
    canvas.text(lines, &left_s.to_string(), TITLE.size(54.0).centre());
}

/// For those who can't change it. It shows as many lines as fit, and with `skips_votes` none that is voted on.
pub(super) fn draw_summary(canvas: &mut Canvas, rect: Rect, plan: &Plan, offers: &Offers, skips_votes: bool) {
    let voted = [
        (text!("setup-track"), track_name(offers, &plan.track)),
        (text!("setup-laps"), plan.laps.to_string()),
        (text!("setup-weather"), forecast_name(&plan.rules.weather).into()),
        (text!("plan-contact"), on_or_off(plan.rules.contact).into()),
        (text!("plan-qualifying"), qualifying_name(plan.qualifying_laps).into()),
    ];
    let decided = [
        (text!("plan-cars"), cars_name(offers, &plan.cars)),
        (text!("setup-robots"), robots_name(plan.robots).into()),
        (text!("setup-difficulty"), difficulty(plan.skill).into()),
        (text!("setup-direction"), direction_name(plan.reverse).into()),
        (text!("setup-physics"), physics_name(plan.rules.physics).into()),
        (text!("setup-damage"), on_or_off(plan.rules.damage).into()),
        (text!("setup-penalties"), on_or_off(plan.rules.penalties).into()),
    ];
    canvas.panel(rect);
    let mut room = rect.inset(28.0, 12.0);
    let lines = voted.into_iter().filter(|_| !skips_votes).chain(decided);
    for (label, value) in lines.take((room.h / LINE_HEIGHT) as usize) {
        let mut line = room.cut_top(LINE_HEIGHT);
        canvas.text(line.cut_left(140.0), &label, BODY.colour(style::MIST));
        canvas.text(line, &value, STRONG.right());
    }
}

pub(super) fn track_name(offers: &Offers, id: &str) -> String {
    offers.track_name(id).unwrap_or(format::NONE).into()
}

pub(super) fn cars_name(offers: &Offers, ids: &[String]) -> String {
    match ids {
        [] => text!("plan-any-car").into(),
        [id] => offers.car_name(id).unwrap_or(format::NONE).into(),
        _ => text!("plan-some-cars", count = ids.len()).into(),
    }
}

pub(super) fn robots_name(robots: Robots) -> Text {
    match robots {
        Robots::FillTo(0) | Robots::Exactly(0) => text!("none"),
        Robots::FillTo(cars) => text!("plan-fill-to", count = cars),
        Robots::Exactly(count) => text!("plan-robots", count = count),
    }
}

pub(super) fn qualifying_name(laps: Option<u32>) -> Text {
    laps.map_or(text!("off"), |laps| text!("laps", count = laps))
}

pub(super) fn on_or_off(is_on: bool) -> Text {
    if is_on { text!("on") } else { text!("off") }
}
