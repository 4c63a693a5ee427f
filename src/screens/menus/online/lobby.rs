//! The screen of a visit to a server. Races open over it, and closing it leaves the server.

use macroquad::math::Rect;

use super::car_tab::CarTab;
use super::door::Door;
use super::invite_tab::InviteTab;
use super::{next_race, points, race_tab};
use crate::game::{Library, Profile, Visit};
use crate::input::Input;
use crate::language::{Text, text};
use crate::net::{Lobby, Request, Stage};
use crate::screens::chat::ChatBox;
use crate::screens::menus::cards::LIST_WIDTH;
use crate::screens::menus::cars::CarCard;
use crate::screens::menus::race_setup::lack_of_controls;
use crate::screens::roster::Roster;
use crate::screens::route::{Go, ToLoad};
use crate::store::Settings;
use crate::ui::style::{GAP, ROW};
use crate::ui::{Focus, Layout, Scroll, Ui, format};

const TABS_HEIGHT: f32 = 41.0;
/// The share of the space under the roster that the map takes, beside the chat.
const MAP_SHARE: f32 = 0.36;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Race,
    Rules,
    Car,
    Points,
    Invite,
}

pub struct LobbyScreen {
    /// With nobody at the keys, it gets ready by itself and leaves after one race.
    is_unattended: bool,
    door: Door,
    /// Whether the lobby itself was shown on the last frame, and not the door.
    is_inside: bool,
    tab: Tab,
    car_tab: CarTab,
    invite_tab: InviteTab,
    points_scroll: Scroll,
    /// How many races the points tab has been opened for.
    races_shown: Option<u32>,
    roster: Roster,
    chat: ChatBox,
    is_asking_to_leave: bool,
    is_asking_to_reset: bool,
}

impl LobbyScreen {
    /// A host sees first whether friends can come.
    pub fn for_host(card: CarCard) -> Self {
        Self { tab: Tab::Invite, ..Self::for_guest(false, card) }
    }

    pub fn for_guest(is_unattended: bool, card: CarCard) -> Self {
        Self {
            is_unattended,
            door: Door::default(),
            is_inside: false,
            tab: Tab::Race,
            car_tab: CarTab::new(card),
            invite_tab: InviteTab::default(),
            points_scroll: Scroll::default(),
            races_shown: None,
            roster: Roster::default(),
            chat: ChatBox::default(),
            is_asking_to_leave: false,
            is_asking_to_reset: false,
        }
    }

    pub fn id(&self) -> &'static str {
        if self.is_inside { "lobby" } else { "door" }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        visit: &mut Visit,
        profile: &mut Profile,
        library: &Library,
        settings: &Settings,
        input: &Input,
    ) -> Go {
        if self.is_unattended
            && let Some(go) = leave_unattended(visit)
        {
            return go;
        }
        let lobby = visit.session().lobby().filter(|_| visit.session().ending().is_none()).cloned();
        if std::mem::replace(&mut self.is_inside, lobby.is_some()) != self.is_inside {
            ui.swap_focus(Focus::default());
            if self.is_unattended {
                enter_unattended(visit);
            }
        }
        let Some(lobby) = lobby else { return Go::Stay.or_back(self.door.frame(ui, visit)) };
        if let Some(ticket) = visit.take_ticket() {
            self.close_questions(ui);
            return Go::Push(ToLoad::Online(ticket).route());
        }
        visit.leave_race();
        if self.races_shown.replace(lobby.races_run).is_some_and(|shown| shown < lobby.races_run) {
            self.tab = Tab::Points;
        }
        let go = self.page(ui, &lobby, visit, profile, library);
        visit.set_drivers(CarTab::drivers(visit, profile, &lobby.plan, profile.assists(settings)));

        let players = profile.online().players;
        let warning = (0..players).find_map(|player| lack_of_controls(input, player, players));
        self.is_asking_to_leave |= ui.footer(&warning.map(String::from).or(ui.focused_help()).unwrap_or_default());
        self.roster.ask(ui, visit);
        if ui.ask(&mut self.is_asking_to_reset, &text!("ask-reset-points")) {
            visit.request(Request::ResetPoints);
        }
        let question = if visit.host().is_some() { text!("ask-stop-hosting") } else { text!("ask-leave-lobby") };
        go.or_back(ui.ask(&mut self.is_asking_to_leave, &question))
    }

    /// A race has come, and after it the lobby opens afresh.
    fn close_questions(&mut self, ui: &mut Ui) {
        self.is_asking_to_leave = false;
        self.is_asking_to_reset = false;
        self.roster = Roster::default();
        ui.swap_focus(Focus::default());
    }

    /// The chat is drawn before whatever comes and goes, so that it keeps the focus while a line is typed.
    fn page(&mut self, ui: &mut Ui, lobby: &Lobby, visit: &mut Visit, profile: &mut Profile, library: &Library) -> Go {
        let plan = visit.plan().unwrap_or(&lobby.plan).clone();
        let mut room = ui.page(&lobby.name, &subtitle(lobby));
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let roster = room.cut_top(Roster::height(lobby));
        room.cut_top(GAP);
        next_race::draw_card(ui, room.cut_left(room.w * MAP_SHARE), &plan, visit, library);
        room.cut_left(GAP);

        main_button(ui, rows.cut_top(56.0), lobby, visit);
        self.tabs(ui, rows.cut_top(TABS_HEIGHT), lobby, visit);
        self.chat.panel(ui, room, visit);
        let mut go = Go::Stay;
        match self.tab {
            Tab::Race => race_tab::race(ui, rows, visit, plan, lobby.stage),
            Tab::Rules => race_tab::rules(ui, rows, visit, plan),
            Tab::Car => go = self.car_tab.frame(ui, rows, visit, &plan, profile, library),
            Tab::Points => self.points(ui, rows, visit),
            Tab::Invite => self.invite_tab.frame(ui, rows, visit),
        }
        self.roster.frame(ui, roster, lobby, visit);
        go
    }

    fn tabs(&mut self, ui: &mut Ui, rect: Rect, lobby: &Lobby, visit: &Visit) {
        let has_rules = visit.is_admin() && !matches!(lobby.stage, Stage::Racing { .. });
        let mut tabs = vec![Tab::Race, Tab::Rules, Tab::Car, Tab::Points, Tab::Invite];
        tabs.retain(|tab| *tab != Tab::Rules || has_rules);
        let names: Vec<_> = tabs.iter().map(|tab| tab.name(visit)).collect();
        let mut index = tabs.iter().position(|tab| *tab == self.tab).unwrap_or(0);
        ui.tabs(rect, &names, &mut index);
        self.tab = tabs[index];
    }

    fn points(&mut self, ui: &mut Ui, mut rows: Rect, visit: &Visit) {
        if visit.is_admin() && !visit.standings().is_empty() {
            self.is_asking_to_reset |= ui.button(rows.cut_bottom(ROW), &text!("lobby-reset-points"));
        }
        points::draw_standings(ui, rows.inset(0.0, GAP / 4.0), &mut self.points_scroll, visit);
    }
}

impl Tab {
    fn name(self, visit: &Visit) -> Text {
        match self {
            Self::Race => text!("lobby-tab-race"),
            Self::Rules => text!("lobby-tab-rules"),
            Self::Car => text!("lobby-tab-car"),
            Self::Points => text!("lobby-tab-points"),
            Self::Invite if visit.host().is_some() => text!("lobby-tab-invite"),
            Self::Invite => text!("lobby-tab-server"),
        }
    }
}

fn enter_unattended(visit: &mut Visit) {
    let is_racing = visit.session().lobby().is_some_and(|lobby| matches!(lobby.stage, Stage::Racing { .. }));
    if is_racing && visit.session().me().is_some_and(|me| me.cars.is_empty() && !me.is_spectator) {
        visit.request(Request::TakeOver(None));
    }
    visit.request(Request::Ready(true));
}

fn leave_unattended(visit: &Visit) -> Option<Go> {
    if visit.last_results().is_some_and(|results| results.is_complete && !results.is_qualifying) {
        return Some(Go::Back);
    }
    visit.session().ending().map(|ending| Go::GiveUp(ending.text().into()))
}

fn main_button(ui: &mut Ui, rect: Rect, lobby: &Lobby, visit: &mut Visit) {
    let Some(me) = visit.session().me() else { return };
    let (label, request) = match lobby.stage {
        Stage::Racing { .. } | Stage::Loading if me.cars.is_empty() => (text!("lobby-watch"), Request::WatchRace),
        Stage::Racing { .. } | Stage::Loading => (text!("lobby-back-to-car"), Request::WatchRace),
        _ if me.is_spectator => (text!("lobby-take-part"), Request::Spectate(false)),
        _ if me.is_ready => (text!("lobby-not-ready"), Request::Ready(false)),
        _ => (text!("lobby-ready"), Request::Ready(true)),
    };
    if ui.primary_button(rect, &label) {
        visit.request(request);
    }
}

fn subtitle(lobby: &Lobby) -> String {
    let ready: usize = lobby.members.iter().filter(|member| member.is_ready).map(|member| member.players()).sum();
    let stage = match lobby.stage {
        Stage::Waiting => text!("stage-waiting", count = ready),
        Stage::Starting { in_s } => text!("stage-starting", seconds = in_s),
        Stage::Loading => text!("stage-loading"),
        Stage::Racing { is_qualifying: true, .. } => text!("stage-qualifying"),
        Stage::Racing { .. } => text!("stage-racing"),
    };
    format::pair(&text!("online-places", players = lobby.players(), most = lobby.max_players), &stage)
}
