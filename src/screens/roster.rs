//! Everyone in the lobby, in as many columns as it takes to show them all, and what can be done about one.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::game::Visit;
use crate::language::{Text, text};
use crate::net::{Driver, Lobby, Member, MemberId, Request, Stage};
use crate::ui::style::{self, AMBER, CAPTION, CREAM, GREEN, MIST, SMALL, STRONG};
use crate::ui::{Canvas, Layout, Ui};

const HEADING_HEIGHT: f32 = 30.0;
const PADDING: f32 = 8.0;
const ROOMY_ROW: f32 = 32.0;
const TIGHT_ROW: f32 = 19.0;
/// It keeps room for this many, so that the first guests move nothing.
const FEWEST_ROWS: usize = 4;
/// With more players than this, it takes a second column.
const MOST_ROOMY_ROWS: usize = 9;
const MOST_ROWS: usize = 16;
/// A narrower row leaves out the car.
const WIDTH_WITH_CAR: f32 = 330.0;
const GOOD_PING_MS: u16 = 100;
const FAIR_PING_MS: u16 = 220;

#[derive(Default)]
pub struct Roster {
    /// Whom the player has picked, to mute, kick or ban.
    picked: Option<MemberId>,
}

struct Shape {
    columns: usize,
    rows: usize,
    row_height: f32,
}

/// The parts of a row, and of the headings over it.
struct Cells {
    paint: Rect,
    name: Rect,
    car: Rect,
    points: Rect,
    ping: Rect,
    mark: Rect,
}

impl Shape {
    fn of(lobby: &Lobby) -> Self {
        let count = lines(lobby).count();
        let columns = if count <= MOST_ROOMY_ROWS { 1 } else { count.div_ceil(MOST_ROWS).max(2) };
        let rows = count.div_ceil(columns).max(FEWEST_ROWS);
        Self { columns, rows, row_height: ROOMY_ROW.min(TIGHT_ROW * MOST_ROWS as f32 / rows as f32) }
    }
}

impl Cells {
    fn of(row: Rect) -> Self {
        let mut room = row.inset(8.0, 0.0);
        let spread = (row.w / 500.0).clamp(0.7, 1.4);
        let paint = room.cut_left(30.0 * spread);
        let mark = room.cut_right(46.0 * spread);
        let ping = room.cut_right(56.0 * spread);
        let points = room.cut_right(42.0 * spread);
        let car = room.cut_right(if row.w < WIDTH_WITH_CAR { 0.0 } else { room.w * 0.42 });
        room.cut_right(6.0);
        Self { paint, name: room, car, points, ping, mark }
    }
}

impl Roster {
    pub fn height(lobby: &Lobby) -> f32 {
        let shape = Shape::of(lobby);
        HEADING_HEIGHT + shape.rows as f32 * shape.row_height + PADDING
    }

    pub fn frame(&mut self, ui: &mut Ui, rect: Rect, lobby: &Lobby, visit: &Visit) {
        let shape = Shape::of(lobby);
        ui.panel(rect);
        let mut lines = lines(lobby);
        for column in 0..shape.columns {
            let mut room = rect.inset(PADDING, 0.0).column(column, shape.columns, PADDING);
            draw_headings(ui, room.cut_top(HEADING_HEIGHT));
            for (index, (member, driver)) in lines.by_ref().take(shape.rows).enumerate() {
                let row = room.cut_top(shape.row_height);
                let is_me = visit.session().me().is_some_and(|me| me.id == member.id);
                let band = if index % 2 == 0 { 0.7 } else { 0.0 };
                ui.fill(row, if is_me { style::fade(style::ORANGE, 0.38) } else { style::fade(style::SLATE, band) });
                draw_line(ui, row, (member, driver), lobby, visit);
                if !is_me {
                    self.offer(ui, row, member);
                }
            }
        }
    }

    /// Asks about whoever has been picked. Call it last.
    pub fn ask(&mut self, ui: &mut Ui, visit: &mut Visit) {
        let member = self.picked.and_then(|id| visit.session().lobby()?.member(id)).cloned();
        self.picked = member.as_ref().map(|member| member.id);
        let Some(member) = member else { return };
        let mute = if visit.session().is_muted(member.id) { text!("member-unmute") } else { text!("member-mute") };
        let mut answers = vec![text!("cancel"), mute];
        let mut message = text!("member-message");
        if visit.is_admin() {
            answers.extend([text!("member-kick"), text!("member-ban")]);
            message = text!("member-message-admin");
        }
        let Some(answer) = ui.dialog(member.name(), &message, &answers) else { return };
        self.picked = None;
        match answer {
            1 => visit.toggle_mute(member.id),
            2 => visit.request(Request::Kick(member.id)),
            3 => visit.request(Request::Ban(member.id)),
            _ => {}
        }
    }

    fn offer(&mut self, ui: &mut Ui, row: Rect, member: &Member) {
        let response = ui.interact(row, text!("member").id());
        if response.focused {
            ui.outline(row, 2.0, CREAM);
        }
        if response.pressed {
            self.picked = Some(member.id);
        }
    }
}

/// One for each player, and one for each computer that only watches.
fn lines(lobby: &Lobby) -> impl Iterator<Item = (&Member, &Driver)> {
    let drivers = |member: &Member| member.players().max(1);
    lobby.members.iter().flat_map(move |member| member.drivers.iter().take(drivers(member)).map(move |it| (member, it)))
}

fn draw_headings(canvas: &mut Canvas, row: Rect) {
    let cells = Cells::of(row);
    let caption = CAPTION.size(if row.w < 500.0 { 11.0 } else { 13.0 });
    canvas.text(cells.name, &text!("driver"), caption);
    if cells.car.w > 0.0 {
        canvas.text(cells.car, &text!("car"), caption);
    }
    canvas.text(cells.points, &text!("column-points-short"), caption.right());
    canvas.text(cells.ping, &text!("column-ping"), caption.right());
}

fn draw_line(canvas: &mut Canvas, row: Rect, (member, driver): (&Member, &Driver), lobby: &Lobby, visit: &Visit) {
    let session = visit.session();
    let mut cells = Cells::of(row);
    let size = (row.h * 0.72).min(17.0);
    let paint = cells.paint.inset(cells.paint.w * 0.16, row.h * 0.2).offset(vec2(-2.0, 0.0));
    if !member.is_spectator {
        canvas.slab(paint, style::legible_paint(driver.livery.body_rgb));
        canvas.slab(paint.centred(paint.w * 0.2, paint.h), style::paint(driver.livery.accent_rgb));
    }
    if let Some((badge, colour)) = badge(member, visit) {
        let caption = CAPTION.size(size * 0.7).colour(colour);
        let width = canvas.text_width(&badge, caption) + 8.0;
        let name_width = canvas.text_width(&driver.name, STRONG.size(size)).min(cells.name.w - width);
        canvas.text(Rect { x: cells.name.x + name_width + 8.0, w: width, ..cells.name }, &badge, caption);
        cells.name.w -= width;
    }
    canvas.text(cells.name, &driver.name, STRONG.size(size));
    if cells.car.w > 0.0 {
        let watching = text!("member-watching");
        let car = if member.is_spectator { &watching } else { session.offers().car_name(&driver.car).unwrap_or("") };
        canvas.text(cells.car, car, SMALL.size(size - 1.0));
    }
    let standing = lobby.standings.iter().find(|standing| !standing.is_robot && standing.name == driver.name);
    canvas.text(cells.points, &standing.map_or(0, |it| it.points).to_string(), STRONG.size(size).right());
    if let Some(ping_ms) = session.ping_ms(member.id) {
        canvas.text(cells.ping, &ping_ms.to_string(), STRONG.size(size - 1.0).colour(ping_colour(ping_ms)).right());
    }
    let radius = row.h * 0.34;
    let centre = vec2(cells.mark.right() - radius, row.center().y);
    if matches!(lobby.stage, Stage::Racing { .. }) && !member.cars.is_empty() {
        canvas.arrow(centre, Vec2::X, radius * 0.8, AMBER);
    } else if !member.is_spectator {
        draw_ready_mark(canvas, centre, radius, member.is_ready);
    }
}

fn badge(member: &Member, visit: &Visit) -> Option<(Text, Color)> {
    if visit.session().is_muted(member.id) {
        Some((text!("member-muted"), MIST))
    } else {
        member.is_admin.then(|| (text!("member-admin"), AMBER))
    }
}

fn ping_colour(ping_ms: u16) -> Color {
    match ping_ms {
        ..=GOOD_PING_MS => GREEN,
        _ if ping_ms <= FAIR_PING_MS => AMBER,
        _ => style::RED,
    }
}

fn draw_ready_mark(canvas: &mut Canvas, centre: Vec2, radius: f32, is_ready: bool) {
    canvas.disc(centre, radius, if is_ready { GREEN } else { style::STEEL });
    if is_ready {
        let tick = [vec2(-0.5, 0.0), vec2(-0.15, 0.38), vec2(0.5, -0.36)].map(|point| centre + point * radius);
        canvas.line(&tick, radius * 0.26, style::INK);
    } else {
        canvas.disc(centre, radius * 0.78, style::INK);
    }
}
