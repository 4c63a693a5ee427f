//! One frame at the wheel: the HUDs, and the keys that aren't the car's.

use super::finale::Finale;
use super::notice::{self, Notice};
use crate::game::RunningRace;
use crate::input::Input;
use crate::screens::scene::{RaceScene, Seats, step_speed};
use crate::sim::situation::Phase;
use crate::store::{Action, MenuAction};
use crate::ui::Ui;

pub(super) struct Driving<'a> {
    pub race: &'a mut RunningRace,
    pub scene: &'a RaceScene,
    pub seats: &'a mut Seats,
    pub finale: &'a Finale,
}

impl Driving<'_> {
    pub fn frame(&mut self, ui: &mut Ui, input: &Input) {
        let is_shared = self.race.is_shared();
        if !is_shared && self.finale.may_skip(self.race) && ui.take(MenuAction::Accept) {
            self.race.cut_short();
        }
        ui.discard_presses();
        self.draw_huds(ui, input);
        self.answer_seats(input);
        if !is_shared {
            self.bend_time(input);
        }
    }

    /// The notice goes at the foot of the window. In split screen that has instruments, so each HUD shows it.
    fn draw_huds(&mut self, ui: &mut Ui, input: &Input) {
        let players = self.seats.seats.len();
        let may_skip = self.finale.may_skip(self.race);
        let mut at_foot = None;
        for player in 0..players {
            let notice = notice::for_player(player, self.race, self.seats, input, may_skip);
            if players == 1 {
                at_foot = notice;
            } else {
                self.seats.seats[player].notice = notice.map(Notice::into_words);
            }
        }
        let area = ui.area();
        self.seats.draw_huds(ui, area, self.scene, self.race.engine().situation());
        let scale = ui.hud_scale;
        at_foot.into_iter().for_each(|notice| ui.within(area, scale, |canvas| notice.draw(canvas)));
        self.finale.draw_banner(ui, self.race);
    }

    fn answer_seats(&mut self, input: &Input) {
        self.seats.look_back(|player| input.held_by(player, Action::LookBack));
        let engine = self.race.engine();
        for (player, action) in input.presses() {
            if let Some(command) = self.seats.press(*player, *action, self.scene, engine.situation()) {
                engine.remote().send(command);
            }
        }
    }

    /// Speeds the race up, slows it down or rewinds it.
    fn bend_time(&self, input: &Input) {
        let engine = self.race.engine();
        let speed = input.presses().iter().fold(engine.status().speed, |speed, (_, action)| step_speed(speed, *action));
        if speed != engine.status().speed {
            engine.remote().set_speed(speed);
        }
        let may_rewind = engine.situation().phase != Phase::Over && !self.race.is_cut_short();
        let is_rewinding = may_rewind && input.held(Action::Rewind);
        if is_rewinding != engine.status().rewinding {
            engine.remote().set_rewinding(is_rewinding);
        }
    }
}
