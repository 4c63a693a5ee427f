//! The race screen while the player drives: the keys that aren't the car's, the HUD, and the strip below it.

use macroquad::math::Rect;

use super::pause::Wish;
use super::race_screen::{RaceScreen, State};
use super::step_speed;
use crate::app::{App, Failure, Go};
use crate::game::Mode;
use crate::sim::situation::Phase;
use crate::store::{Action, MenuAction};
use crate::ui::style::{self, BODY, BUTTON};
use crate::ui::{Canvas, Layout, Ui};

/// The flag is enjoyed for this long before the results come up, or a press can call them.
const CELEBRATION_S: f64 = 2.5;
const STRIP_HEIGHT: f32 = 38.0;

/// One line about the session itself.
enum Notice {
    Words(String),
    /// Keys, and what they do.
    Keys(Vec<(Vec<String>, &'static str)>),
}

impl Notice {
    fn into_words(self) -> String {
        match self {
            Self::Words(words) => words,
            Self::Keys(hints) => {
                let hints = hints.iter().map(|(keys, action)| format!("{}: {action}", keys.join(" ")));
                hints.collect::<Vec<_>>().join(", ")
            }
        }
    }
}

impl RaceScreen {
    pub(super) fn drive(&mut self, app: &mut App, ui: &mut Ui) -> Result<Go, Failure> {
        self.finished_s = if self.has_finished() { self.finished_s + app.elapsed_s } else { 0.0 };
        let may_skip = self.is_cut_short || self.finished_s > CELEBRATION_S;
        if may_skip && ui.take(MenuAction::Accept) {
            self.cut_short();
        }
        ui.discard_presses();
        self.draw_huds(app, ui, may_skip);

        let (situation, remote) = (self.engine.situation(), self.engine.remote());
        let mut speed = self.engine.status().speed;
        for (player, action) in app.input.presses() {
            speed = step_speed(speed, *action);
            self.seats
                .press(*player, *action, app, &self.stage, situation)
                .into_iter()
                .for_each(|command| remote.send(command));
        }
        if speed != self.engine.status().speed {
            remote.set_speed(speed);
        }
        let is_rewinding = app.input.held(Action::Rewind) && situation.phase != Phase::Over && !self.is_cut_short;
        if is_rewinding != self.engine.status().rewinding {
            remote.set_rewinding(is_rewinding);
        }

        let is_attended = !app.launch.autopilot && app.launch.quit_after_s.is_none();
        let is_away = is_attended && app.active.pause_on_focus_loss && app.input.focus_lost();
        if situation.phase == Phase::Over && may_skip {
            return self.show_results(app, ui);
        } else if app.input.pressed(Action::Restart) {
            if self.warning(Wish::Restart).is_none() {
                return self.restart(app, ui);
            }
            self.enter(app, ui, State::Paused { asking: Some(Wish::Restart) });
        } else if app.input.pressed(Action::Pause) && self.purpose.mode == Mode::TestDrive {
            return Ok(Go::Back);
        } else if app.input.pressed(Action::Pause) || app.input.unplugged() || is_away {
            self.enter(app, ui, State::Paused { asking: None });
        }
        Ok(Go::Stay)
    }

    /// The notice goes at the foot of the window. In split screen that has instruments, so each HUD shows it.
    fn draw_huds(&mut self, app: &App, ui: &mut Ui, may_skip: bool) {
        let (area, players) = (ui.area(), self.seats.seats.len());
        let mut at_foot = None;
        for player in 0..players {
            let notice = self.notice(app, ui, player, may_skip);
            if players == 1 {
                at_foot = notice;
            } else {
                self.seats.seats[player].notice = notice.map(Notice::into_words);
            }
        }
        self.seats.draw_huds(app, ui, area, &self.stage, self.engine.situation());
        let strip = area.inset(0.0, 14.0).cut_bottom(STRIP_HEIGHT);
        match at_foot {
            Some(Notice::Words(words)) => banner(ui, strip, &words),
            Some(Notice::Keys(hints)) => key_hints(ui, strip, &hints),
            None => {}
        }
    }

    fn notice(&self, app: &App, ui: &Ui, player: usize, may_skip: bool) -> Option<Notice> {
        let (status, situation) = (self.engine.status(), self.engine.situation());
        let (seat, view) = (&self.seats.seats[player], &self.seats.views[player]);
        let is_alone = self.seats.seats.len() == 1;
        let key = |action| app.input.prompt(0, 1, action);
        Some(if status.rewinding {
            Notice::Words(format!("Rewinding: {:.0} s left", status.rewind_left_s))
        } else if may_skip && situation.phase != Phase::Over && !self.is_cut_short {
            let accept = if ui.pad_hints { "A" } else { "Enter" };
            Notice::Keys(vec![(vec![accept.into()], "Skip to the results")])
        } else if view.car != seat.car {
            Notice::Words(format!("Watching {}", self.stage.prepared.setup.entrants[view.car].name))
        } else if status.overloaded {
            Notice::Words(if is_alone { "Running slow: the computer can't keep up" } else { "Running slow" }.into())
        } else if status.speed < 1.0 {
            Notice::Words(format!("Time × {}  ·  This lap sets no record", status.speed))
        } else if status.speed > 1.0 {
            Notice::Words(format!("Time × {}", status.speed))
        } else if matches!(situation.phase, Phase::Lights(_)) && seat.keys.is_some() && is_alone {
            let steer = vec![key(Action::SteerLeft), key(Action::SteerRight)];
            Notice::Keys(vec![
                (vec![key(Action::Accelerate)], "Go"),
                (vec![key(Action::Brake)], "Brake"),
                (steer, "Steer"),
            ])
        } else if self.purpose.mode == Mode::TestDrive {
            Notice::Keys(vec![(vec![key(Action::Pause)], "Back to the editor")])
        } else {
            return None;
        })
    }
}

fn banner(canvas: &mut Canvas, strip: Rect, text: &str) {
    let style = BUTTON.size(17.0).colour(style::AMBER).centre();
    let rect = strip.centred((canvas.text_width(text, style) + 40.0).min(460.0), strip.h);
    canvas.slab(rect, style::PANEL);
    canvas.text(rect.inset(12.0, 0.0), text, style);
}

fn key_hints(canvas: &mut Canvas, strip: Rect, hints: &[(Vec<String>, &str)]) {
    // Drawn once unseen, to learn how wide it is.
    let lay_out = |canvas: &mut Canvas, mut room: Rect| {
        let left = room.x;
        for (keys, action) in hints {
            keys.iter().for_each(|key| canvas.key_cap(&mut room, key));
            let label = room.cut_left(canvas.text_width(action, BODY) + 18.0);
            canvas.text(label, action, BODY);
        }
        room.x - left
    };
    let mut width = 0.0;
    canvas.faded(0.0, |canvas| width = lay_out(canvas, strip));
    let mut rect = strip.centred(width + 20.0, strip.h);
    canvas.slab(rect, style::PANEL);
    rect.cut_left(20.0);
    lay_out(canvas, rect);
}
