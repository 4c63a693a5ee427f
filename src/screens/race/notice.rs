//! One line about the session itself, at the foot of the window while the player drives.

use macroquad::math::Rect;

use crate::agents::ScrServer;
use crate::game::RunningRace;
use crate::hud::{Hud, driver_name};
use crate::input::Input;
use crate::language::{Text, text};
use crate::screens::scene::Seats;
use crate::sim::race::Session;
use crate::sim::situation::{CarId, CarStatus, Phase};
use crate::store::Action;
use crate::ui::style::{self, BODY, BUTTON};
use crate::ui::{Canvas, Layout};

const STRIP_HEIGHT: f32 = 38.0;
const STRIP_GAP: f32 = 6.0;
/// It leaves room for the map and the instruments.
const CORNER_WIDTH: f32 = 280.0;
/// How to end a session with no flag is shown after this many of its laps, for this long.
const END_HINT_LAPS: u32 = 2;
const END_HINT_S: f64 = 6.0;

pub(super) enum Notice {
    Words(Text),
    /// Keys, and what they do.
    Keys(Vec<(Vec<String>, Text)>),
}

impl Notice {
    pub fn into_words(self) -> String {
        match self {
            Self::Words(words) => words.into(),
            Self::Keys(hints) => {
                let hints =
                    hints.into_iter().map(|(keys, action)| text!("notice-key", keys = keys.join(" "), action = action));
                hints.map(String::from).collect::<Vec<_>>().join(", ")
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.area();
        let strip = Rect { y: Hud::gaps_top(area) - STRIP_GAP - STRIP_HEIGHT, h: STRIP_HEIGHT, ..area };
        match self {
            Self::Words(words) => banner(canvas, strip, words),
            Self::Keys(hints) => key_hints(canvas, strip, hints),
        }
    }
}

/// The most pressing, if any holds.
pub(super) fn for_player(
    player: usize,
    race: &RunningRace,
    seats: &Seats,
    input: &Input,
    may_skip: bool,
) -> Option<Notice> {
    let status = race.engine().status();
    let phase = race.engine().situation().phase;
    let seat = &seats.seats[player];
    let watched = seats.views[player].car;
    let is_alone = seats.seats.len() == 1;
    let key = |action| input.prompt(player, seats.seats.len(), action);
    let watching = || {
        let person = seats.people.iter().find(|(car, _)| *car == watched).map(|(_, name)| name.clone());
        text!("notice-watching", driver = person.unwrap_or_else(|| driver_name(&race.setup().entrants[watched])))
    };
    let chat = || (vec![text!("key-enter").into()], text!("notice-chat"));
    Some(if let Some(waiting) = race.options().scr.as_ref().and_then(ScrServer::notice) {
        Notice::Words(waiting)
    } else if race.local_cars().is_empty() {
        let arrows = vec![text!("key-left").into(), text!("key-right").into()];
        Notice::Keys(vec![(arrows, watching()), (vec![key(Action::Pause)], text!("notice-menu")), chat()])
    } else if race.engine().situation().cars[seat.car].lagging {
        Notice::Words(text!("notice-lagging"))
    } else if race.is_shared() && may_skip && phase != Phase::Over && watched == seat.car {
        Notice::Keys(vec![(vec![key(Action::NextCar)], text!("notice-watch-others")), chat()])
    } else if status.rewinding {
        Notice::Words(text!("notice-rewinding", seconds = format!("{:.0}", status.rewind_left_s)))
    } else if may_skip && !race.is_cut_short() && !race.is_shared() {
        let accept = if input.menu_is_pad() { text!("pad-a") } else { text!("key-enter") };
        Notice::Keys(vec![(vec![accept.into()], text!("skip-to-results"))])
    } else if watched != seat.car {
        Notice::Words(watching())
    } else if status.overloaded {
        Notice::Words(if is_alone { text!("notice-overloaded") } else { text!("notice-overloaded-short") })
    } else if status.speed < 1.0 {
        Notice::Words(text!("notice-slow-motion", speed = status.speed.to_string()))
    } else if status.speed > 1.0 && !race.is_skipping_queue() {
        Notice::Words(text!("notice-fast-forward", speed = status.speed.to_string()))
    } else if matches!(phase, Phase::Lights(_)) && seat.keys.is_some() && is_alone {
        let mut hints = vec![
            (vec![key(Action::Accelerate)], text!("notice-go")),
            (vec![key(Action::Brake)], text!("notice-brake")),
            (vec![key(Action::SteerLeft), key(Action::SteerRight)], text!("notice-steer")),
        ];
        hints.extend(race.is_shared().then(chat));
        Notice::Keys(hints)
    } else if let Some(lesson) = race.purpose().mode.lesson() {
        Notice::Words(lesson.tip(&race.engine().situation().cars[seat.car])?)
    } else if race.purpose().mode.rules().returns_to_editor {
        Notice::Keys(vec![(vec![key(Action::Pause)], text!("notice-back-to-editor"))])
    } else if seat.keys.is_some() && may_wonder_how_to_end(race, seat.car) {
        Notice::Keys(vec![(vec![key(Action::Pause)], text!("pause-end-session"))])
    } else {
        return None;
    })
}

/// Just after one of the first laps of a session that has no flag.
fn may_wonder_how_to_end(race: &RunningRace, car: CarId) -> bool {
    let situation = race.engine().situation();
    let progress = &situation.cars[car].progress;
    race.setup().session == Session::Practice
        && !race.is_shared()
        && progress.status == CarStatus::Running
        && (1..=END_HINT_LAPS).contains(&progress.laps)
        && situation.race_s() - progress.lap_started_s < END_HINT_S
}

fn banner(canvas: &mut Canvas, strip: Rect, text: &str) {
    let style = BUTTON.size(17.0).colour(style::AMBER).centre();
    let rect =
        strip.centred((canvas.text_width(text, style) + 40.0).min(strip.w - 2.0 * CORNER_WIDTH).max(300.0), strip.h);
    canvas.slab(rect, style::PANEL);
    canvas.text(rect.inset(12.0, 0.0), text, style);
}

fn key_hints(canvas: &mut Canvas, strip: Rect, hints: &[(Vec<String>, Text)]) {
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
