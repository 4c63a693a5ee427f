//! The way into online play: host, join by an address or an invite, or pick a game.

use macroquad::math::Rect;

use super::car_tab::players_row;
use crate::game::{JoinRequest, Profile};
use crate::language::{Text, text};
use crate::net::discovery::{Browser, FoundGame};
use crate::net::{Destination, KnownServer, KnownServers, MAX_NAME_CHARS};
use crate::screens::menus::cards::{CARD_PADDING, LIST_WIDTH};
use crate::screens::route::{Go, Route};
use crate::store::Settings;
use crate::ui::style::{self, BODY, CAPTION, GAP, ROW, SMALL, STRONG};
use crate::ui::{Field, Layout, Scroll, Tone, Ui, format};

/// The longest name that a computer can have, with its port and an invite's key.
const MAX_ADDRESS_LETTERS: usize = 400;
const GAME_HEIGHT: f32 = 55.0;
const HEADING_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub struct JoinScreen {
    address: String,
    /// Absent while another screen is over this one, so that nothing is sought then.
    search: Option<Search>,
    nearby_scroll: Scroll,
    recent_scroll: Scroll,
}

struct Search {
    /// Or why there is none.
    browser: Result<Browser, Text>,
    recent: Vec<KnownServer>,
}

/// A game or a server in a list.
struct Entry {
    label: Text,
    /// As it would be typed.
    destination: String,
    detail: String,
    figure: String,
}

impl JoinScreen {
    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, settings: &Settings) -> Go {
        let mut room = ui.page(&text!("mode-online"), &text!("online-subtitle"));
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let is_hosting = ui.primary_button(rows.cut_top(56.0), &text!("online-host"));
        let mut name = profile.online().drivers[0].name.clone();
        ui.field(rows.cut_top(ROW), Field::new(&text!("online-name"), MAX_NAME_CHARS), &mut name);
        profile.change_online(|choices| choices.drivers[0].name = name);
        players_row(ui, rows.cut_top(ROW), profile);
        rows.cut_top(GAP);
        let typed = self.address_rows(ui, &mut rows);
        rows.cut_top(GAP);
        draw_advice(ui, rows);
        let picked = self.lists(ui, room, profile, settings);

        let is_left = ui.footer(&ui.focused_help().unwrap_or_default());
        let route = match typed.or(picked).map(|address| address.trim().parse::<Destination>()) {
            Some(Ok(destination)) => Route::Join(Box::new(JoinRequest::to(destination))),
            Some(Err(fault)) => {
                ui.toast(Tone::Warning, fault.text());
                return Go::Stay;
            }
            None if is_hosting => Route::Host,
            None => return Go::Stay.or_back(is_left),
        };
        self.search = None;
        Go::Push(route)
    }

    /// Gives the address once the player asks to go there.
    fn address_rows(&mut self, ui: &mut Ui, rows: &mut Rect) -> Option<String> {
        heading(ui, rows, &text!("online-join-heading"));
        let label = text!("online-address");
        let is_entered = ui.field(rows.cut_top(ROW), Field::new(&label, MAX_ADDRESS_LETTERS).bare(), &mut self.address);
        let is_joining = ui.button(rows.cut_top(ROW), &text!("online-join"));
        let is_pasting = ui.button(rows.cut_top(ROW), &text!("online-paste"));
        if is_pasting {
            self.address = ui.paste(MAX_ADDRESS_LETTERS);
        }
        (is_entered || is_joining || is_pasting).then(|| self.address.clone())
    }

    /// The recent servers come first in the order of focus, which a game that appears would otherwise shift.
    fn lists(&mut self, ui: &mut Ui, mut room: Rect, profile: &Profile, settings: &Settings) -> Option<String> {
        let search = self.search.get_or_insert_with(|| Search::start(profile, settings));
        let (nearby, if_none) = match &mut search.browser {
            Ok(browser) => (browser.games().iter().map(Entry::nearby).collect(), text!("online-looking")),
            Err(reason) => (Vec::new(), reason.clone()),
        };
        let recent: Vec<_> = search.recent.iter().map(Entry::recent).collect();
        let upper = room.cut_top((room.h - GAP) / 2.0);
        room.cut_top(GAP);
        let recent =
            list(ui, room, &mut self.recent_scroll, [text!("online-recent"), text!("online-no-recent")], &recent);
        list(ui, upper, &mut self.nearby_scroll, [text!("online-nearby"), if_none], &nearby).or(recent)
    }
}

impl Search {
    fn start(profile: &Profile, settings: &Settings) -> Self {
        let browser = match Browser::start(settings.network.address) {
            Ok(browser) => browser.ok_or_else(|| text!("online-not-looking")),
            Err(cause) => Err(text!("online-cannot-look", cause = cause.to_string())),
        };
        Self { browser, recent: KnownServers::load(profile.folder()).recent() }
    }
}

impl Entry {
    fn nearby(FoundGame { address, listing }: &FoundGame) -> Self {
        let mut detail = address.to_string();
        if listing.has_password {
            detail = format::pair(&detail, &text!("online-has-password"));
        }
        if listing.version != env!("CARGO_PKG_VERSION") {
            detail = format::pair(&detail, &text!("online-other-release", version = &listing.version));
        }
        Self {
            label: Text::verbatim(format!("nearby:{address}"), &listing.name),
            destination: address.to_string(),
            detail,
            figure: text!("online-places", players = listing.players, most = listing.max_players).into(),
        }
    }

    fn recent(server: &KnownServer) -> Self {
        Self {
            label: Text::verbatim(format!("recent:{}", server.destination), &server.name),
            destination: server.destination.clone(),
            detail: server.destination.clone(),
            figure: String::new(),
        }
    }
}

fn heading(ui: &mut Ui, room: &mut Rect, words: &Text) {
    let strip = room.cut_top(HEADING_HEIGHT);
    ui.fill(strip, style::PANEL);
    ui.text(strip.inset(CARD_PADDING, 0.0), words, CAPTION.colour(style::AMBER));
}

/// Gives the destination of the one that was pressed.
fn list(
    ui: &mut Ui,
    mut room: Rect,
    scroll: &mut Scroll,
    [title, if_none]: [Text; 2],
    entries: &[Entry],
) -> Option<String> {
    heading(ui, &mut room, &title);
    ui.panel(room);
    if entries.is_empty() {
        ui.paragraph(room.centred(room.w - 80.0, 60.0), &if_none, BODY.colour(style::MIST).centre());
    }
    let mut picked = None;
    ui.list(room.inset(8.0, 0.0), scroll, entries.len(), GAME_HEIGHT, |ui, index, rect| {
        let entry = &entries[index];
        let (response, mut inside) = ui.row(rect, &entry.label);
        ui.text(inside.cut_right(120.0), &entry.figure, STRONG.colour(response.accent()).right());
        let mut lines = inside.inset(0.0, 4.0);
        ui.text(lines.cut_top(23.0), &entry.label, STRONG.size(18.0).colour(response.ink()));
        ui.text(
            lines,
            &entry.detail,
            SMALL.size(14.0).colour(if response.focused { style::STEEL } else { style::MIST }),
        );
        if response.pressed {
            picked = Some(entry.destination.clone());
        }
    });
    picked
}

fn draw_advice(ui: &mut Ui, rect: Rect) {
    ui.panel(rect);
    ui.paragraph(rect.inset(CARD_PADDING, 16.0), &text!("online-advice"), BODY.size(16.0).colour(style::MIST));
}
