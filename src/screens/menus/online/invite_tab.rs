//! For the host, the invite and who can use it. For a guest, where the server is, and the way to become its admin.

use macroquad::color::Color;
use macroquad::math::Rect;

use crate::game::{Audience, HostedGame, Visit};
use crate::language::{Text, text};
use crate::net::port_map::Reach;
use crate::net::{MAX_PASSWORD_CHARS, Request};
use crate::screens::menus::cards::CARD_PADDING;
use crate::ui::style::{self, AMBER, BODY, CAPTION, GAP, GREEN, MIST, ROW, SMALL, STRONG};
use crate::ui::{Canvas, Field, Layout, Tone, Ui};

#[derive(Default)]
pub(super) struct InviteTab {
    admin_password: String,
}

impl InviteTab {
    pub fn frame(&mut self, ui: &mut Ui, rows: Rect, visit: &mut Visit) {
        match visit.host() {
            Some(host) => for_host(ui, rows, host),
            None => self.for_guest(ui, rows, visit),
        }
    }

    fn for_guest(&mut self, ui: &mut Ui, mut rows: Rect, visit: &mut Visit) {
        let destination = visit.options().destination.to_string();
        if ui.button(rows.cut_top(ROW), &text!("server-copy")) {
            ui.copy(&destination);
            ui.toast(Tone::Good, text!("server-copied"));
        }
        let label = text!("server-admin");
        let field = Field::new(&label, MAX_PASSWORD_CHARS).secret();
        if !visit.is_admin() && ui.field(rows.cut_top(ROW), field, &mut self.admin_password) {
            visit.request(Request::Admin(std::mem::take(&mut self.admin_password)));
        }
        rows.cut_top(GAP / 2.0);
        ui.panel(rows);
        let mut room = rows.inset(CARD_PADDING, 14.0);
        ui.text(room.cut_top(24.0), &text!("server-address"), CAPTION);
        let height = ui.paragraph(room, &destination, STRONG.size(15.0));
        room.cut_top(height + GAP);
        ui.paragraph(room, &text!("server-advice"), BODY.size(16.0).colour(MIST));
    }
}

fn for_host(ui: &mut Ui, mut rows: Rect, host: &HostedGame) {
    let invite = host.invite().to_string();
    if ui.button(rows.cut_top(ROW), &text!("invite-copy")) {
        ui.copy(&invite);
        ui.toast(Tone::Good, text!("invite-copied"));
    }
    rows.cut_top(GAP / 2.0);
    ui.panel(rows);
    let mut room = rows.inset(CARD_PADDING, 14.0);
    let height = ui.paragraph(room, &invite, SMALL.size(14.0).colour(style::CREAM));
    room.cut_top(height + 6.0);
    let addresses = host.addresses();
    for (audience, address) in &addresses {
        let mut line = room.cut_top(22.0);
        ui.text(line.cut_left(100.0), &audience_name(*audience), SMALL);
        ui.text(line, &address.to_string(), STRONG.size(15.0).right());
    }
    ui.fill(room.cut_top(25.0).centred(room.w, 1.0), style::STEEL);
    let local = addresses.iter().find(|(audience, _)| *audience == Audience::LocalNetwork);
    let ip = local.map(|(_, address)| address.ip().to_string()).unwrap_or_default();
    draw_reach(ui, room, host.reach(), &advice(host.reach(), ip, host.port()));
}

fn audience_name(audience: Audience) -> Text {
    match audience {
        Audience::Internet => text!("audience-internet"),
        Audience::LocalNetwork => text!("audience-local"),
        Audience::Ipv6 => text!("audience-ipv6"),
    }
}

fn draw_reach(canvas: &mut Canvas, mut room: Rect, reach: Reach, advice: &Text) {
    let (verdict, colour) = verdict(reach);
    let mut line = room.cut_top(26.0);
    canvas.disc(line.cut_left(12.0).center(), 6.0, colour);
    line.cut_left(10.0);
    canvas.text(line, &verdict, STRONG.colour(colour));
    room.cut_top(6.0);
    canvas.paragraph(room, advice, BODY.size(16.0).colour(MIST));
}

fn verdict(reach: Reach) -> (Text, Color) {
    match reach {
        Reach::Direct(_) | Reach::Mapped(_) => (text!("reach-open"), GREEN),
        Reach::Asking => (text!("reach-asking"), MIST),
        Reach::ThisComputer | Reach::NoNetwork => (text!("reach-nobody"), style::RED),
        _ => (text!("reach-local"), AMBER),
    }
}

/// `ip` is this computer's, on its own network.
fn advice(reach: Reach, ip: String, port: u16) -> Text {
    let port = port.to_string();
    match reach {
        Reach::ThisComputer => text!("reach-loopback"),
        Reach::NoNetwork => text!("reach-no-network"),
        Reach::Direct(_) => text!("reach-direct", port = port),
        Reach::Mapped(_) => text!("reach-mapped", port = port),
        Reach::Asking => text!("reach-wait"),
        Reach::NotAsked => text!("reach-not-asked", port = port, ip = ip),
        Reach::NoGateway => text!("reach-no-gateway", port = port, ip = ip),
        Reach::Refused => text!("reach-refused", port = port, ip = ip),
        Reach::SecondRouter(outside) => text!("reach-second-router", port = port, outside = outside.to_string()),
        Reach::CarrierGrade(outside) => text!("reach-carrier-grade", outside = outside.to_string()),
        Reach::RouterOffline => text!("reach-router-offline"),
    }
}
