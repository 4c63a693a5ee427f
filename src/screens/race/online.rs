//! What an online race has beyond any other: chat, a spectator's keys, and a menu that stops nothing.

use macroquad::math::Rect;

use super::pause::{MENU_WIDTH, PauseChoice};
use crate::base::time::Tick;
use crate::game::{RunningRace, Visit};
use crate::hud::{Hud, driver_name};
use crate::input::Input;
use crate::language::text;
use crate::net::{Request, Stage};
use crate::screens::chat::{self, ChatBox};
use crate::screens::roster::Roster;
use crate::sim::situation::{CarId, CarStatus};
use crate::store::{Action, Keystroke, MenuAction};
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Ui, format};

const CHAT_WIDTH: f32 = 400.0;
const CHAT_HEIGHT: f32 = 110.0;
const CHAT_MARGIN: f32 = 14.0;
/// Above the largest minimap.
const CHAT_LIFT: f32 = 40.0;
const CHAT_OPACITY: f32 = 0.8;
/// Far longer than the simulation leaves a packet unread.
const DRY_S: f64 = 0.5;

#[derive(Default)]
pub(super) struct OnlinePanels {
    chat: ChatBox,
    is_writing: bool,
    roster: Roster,
    is_asking_to_retire: bool,
    is_asking_to_end: bool,
    /// The last tick that was seen to be confirmed, and since when.
    confirmed: Option<(Tick, f64)>,
}

impl OnlinePanels {
    /// For a race of which no more will come. What has come is raced first, because that may reach the flag.
    pub fn has_run_dry(&mut self, ui: &Ui, race: &RunningRace) -> bool {
        let tick = race.network_figures().map_or(0, |figures| figures.confirmed_tick);
        self.confirmed.take_if(|(seen, _)| *seen != tick);
        let (_, since_s) = *self.confirmed.get_or_insert((tick, ui.time_s()));
        ui.time_s() - since_s > DRY_S
    }

    /// Draws the chat over the race. Enter opens it, unless the player has bound that key to something.
    pub fn chat(&mut self, ui: &mut Ui, input: &Input, visit: &mut Visit) {
        if !self.is_writing && input.keystrokes().contains(&Keystroke::Enter) && input.presses().is_empty() {
            self.is_writing = true;
            ui.discard_presses();
        }
        let bottom = Hud::instruments_top(ui.area(), ui.hud_scale) - CHAT_LIFT;
        let mut room = Rect::new(CHAT_MARGIN, bottom - CHAT_HEIGHT, CHAT_WIDTH, CHAT_HEIGHT);
        let mut lines = visit.fresh_chat_lines();
        if self.is_writing {
            lines = usize::MAX;
            self.is_writing = !(self.chat.field(ui, room.cut_bottom(ROW), visit) || ui.take(MenuAction::Back));
        }
        chat::draw_lines(ui, room, visit, lines, CHAT_OPACITY);
    }

    /// `watched` is the car that the first view is on.
    pub fn menu(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        race: &RunningRace,
        watched: CarId,
        visit: &mut Visit,
    ) -> Option<PauseChoice> {
        self.is_writing = false;
        let lobby = visit.session().lobby()?.clone();
        let mut room = ui.page(&lobby.name, &format::pair(&race.setup().track.name, &text!("online-goes-on")));
        let mut rows = room.cut_left(MENU_WIDTH);
        room.cut_left(GAP);
        let roster = room.cut_top(Roster::height(&lobby));
        room.cut_top(GAP);

        let mut choice = ui.primary_button(rows.cut_top(56.0), &text!("pause-resume")).then_some(PauseChoice::Resume);
        self.chat.panel(ui, room, visit);
        if race.local_cars().is_empty() && matches!(lobby.stage, Stage::Racing { free_cars: 1.., .. }) {
            take_over_row(ui, rows.cut_top(ROW), race, watched, visit);
        }
        self.is_asking_to_retire |= !race.has_finished() && ui.button(rows.cut_top(ROW), &text!("pause-retire"));
        self.is_asking_to_end |= visit.is_admin() && ui.button(rows.cut_top(ROW), &text!("lobby-end-race"));
        for (label, meaning) in
            [(text!("settings"), PauseChoice::Settings), (text!("online-to-lobby"), PauseChoice::Leave)]
        {
            if ui.button(rows.cut_top(ROW), &label) {
                choice = Some(meaning);
            }
        }
        self.roster.frame(ui, roster, &lobby, visit);
        let is_closed = ui.footer(&ui.focused_help().unwrap_or_default());
        // Escape is also the pause key, and must not close the menu when it answers a question.
        let is_closed = is_closed || (input.pressed(Action::Pause) && !input.menu().contains(&MenuAction::Back));
        self.ask(ui, visit).or(choice).or(is_closed.then_some(PauseChoice::Resume))
    }

    fn ask(&mut self, ui: &mut Ui, visit: &mut Visit) -> Option<PauseChoice> {
        self.roster.ask(ui, visit);
        if ui.ask(&mut self.is_asking_to_end, &text!("ask-end-race")) {
            visit.request(Request::EndRace);
            return Some(PauseChoice::Resume);
        }
        ui.ask(&mut self.is_asking_to_retire, &text!("ask-retire-online")).then_some(PauseChoice::Conclude)
    }
}

/// Left and Right choose a spectator's car, as the keys for the next and the previous car do.
pub(super) fn spectator_press(ui: &mut Ui) -> Option<Action> {
    let mut steps = [(MenuAction::Left, Action::PreviousCar), (MenuAction::Right, Action::NextCar)].into_iter();
    steps.find(|(press, _)| ui.take(*press)).map(|(_, action)| action)
}

/// It offers the car that is watched if that is a robot's, and otherwise the server picks one.
fn take_over_row(ui: &mut Ui, rect: Rect, race: &RunningRace, watched: CarId, visit: &mut Visit) {
    let entrant = &race.setup().entrants[watched];
    let is_free = entrant.player.is_none()
        && race.engine().situation().cars[watched].progress.status == CarStatus::Running
        && visit.people().iter().all(|(car, _)| *car != watched);
    let label =
        if is_free { text!("online-take-this", driver = driver_name(entrant)) } else { text!("lobby-take-over") };
    if ui.button(rect, &label) {
        visit.request(Request::TakeOver(is_free.then_some(watched)));
    }
}
