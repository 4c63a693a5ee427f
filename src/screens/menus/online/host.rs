//! What a player decides before hosting. The race itself is chosen in the lobby.

use macroquad::math::Rect;

use crate::game::{GivenDriver, HostRequest, Library, Online, Profile};
use crate::language::text;
use crate::net::{MAX_PASSWORD_CHARS, MAX_PLAYERS, MAX_TITLE_CHARS, plain};
use crate::platform::ThreadPlan;
use crate::screens::menus::cards::{CARD_PADDING, LIST_WIDTH};
use crate::screens::route::{Go, Route};
use crate::store::Settings;
use crate::ui::style::{self, BODY, GAP, HEADING, ROW};
use crate::ui::{Field, Layout, Ui};

const PLAYER_LIMITS: [usize; 10] = [2, 3, 4, 6, 8, 12, 16, 20, 24, MAX_PLAYERS];

#[derive(Default)]
pub struct HostScreen {
    password: String,
    /// Whether the player has asked, while the last game is still closing.
    is_starting: bool,
}

impl HostScreen {
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        online: &mut Online,
        profile: &mut Profile,
        library: &Library,
        settings: &Settings,
        threads: &ThreadPlan,
    ) -> Go {
        let mut choices = profile.online().clone();
        let mut room = ui.page(&text!("online-host"), "");
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        self.is_starting |= ui.primary_button(rows.cut_top(56.0), &text!("host-start"));
        let mut row = || rows.cut_top(ROW);
        ui.field(row(), Field::new(&text!("host-name"), MAX_TITLE_CHARS), &mut choices.game_name);
        ui.field(row(), Field::new(&text!("host-password"), MAX_PASSWORD_CHARS).secret(), &mut self.password);
        ui.amount(row(), &text!("host-limit"), &mut choices.max_players, &PLAYER_LIMITS, usize::to_string);
        ui.toggle(row(), &text!("host-map-port"), &mut choices.maps_port);
        draw_advice(ui, room, choices.maps_port, settings.network.port);
        profile.change_online(|saved| saved.clone_from(&choices));
        if ui.footer(&ui.focused_help().unwrap_or_default()) {
            return Go::Back;
        }
        if online.is_leaving() || !std::mem::take(&mut self.is_starting) {
            return Go::Stay;
        }

        let drivers = choices.entries(&GivenDriver::default(), profile.assists(settings));
        let mut options = HostRequest::options(library, profile.choices());
        let name = Some(plain(&choices.game_name, MAX_TITLE_CHARS)).filter(|name| !name.is_empty());
        options.name = name.unwrap_or_else(|| text!("host-usual-name", name = &drivers[0].name).into());
        options.password = Some(self.password.clone()).filter(|password| !password.is_empty());
        options.max_players = choices.max_players;
        let request = HostRequest { options, network: settings.network, maps_port: choices.maps_port };
        match online.host(request, drivers, threads) {
            Ok(()) => Go::Replace(Route::Lobby),
            Err(problem) => {
                ui.complain(problem);
                Go::Stay
            }
        }
    }
}

fn draw_advice(ui: &mut Ui, rect: Rect, maps_port: bool, port: u16) {
    let port = port.to_string();
    let internet =
        if maps_port { text!("host-far-mapped", port = port) } else { text!("host-far-closed", port = port) };
    let parts = [
        (text!("host-near-heading"), text!("host-near")),
        (text!("host-far-heading"), internet),
        (text!("host-content-heading"), text!("host-content")),
    ];
    ui.panel(rect);
    let mut room = rect.inset(CARD_PADDING + 6.0, CARD_PADDING);
    for (heading, words) in parts {
        let mut line = room.cut_top(40.0);
        ui.stripes(line.cut_left(16.0).inset(0.0, 9.0));
        line.cut_left(14.0);
        ui.text(line, &heading, HEADING.size(22.0));
        let height = ui.paragraph(room, &words, BODY.colour(style::MIST));
        room.cut_top(height + 1.5 * GAP);
    }
}
