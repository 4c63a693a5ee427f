//! Race set-up, for every mode but the championships. It opens on the last choices, with Start in focus.

use macroquad::math::Rect;

use super::cars::{CarCard, CarScreen};
use super::tracks::{self, TrackScreen};
use super::{LIST_WIDTH, conditions, difficulty};
use crate::app::session::LoadingScreen;
use crate::app::{App, Go, Screen, medal_card};
use crate::base::math::ring;
use crate::game::{Choices, Mode, Start, TrackChoice, fresh_seed, record_key};
use crate::game::{Library, TrackFacts};
use crate::sim::car::CarSpec;
use crate::sim::track::{MAX_CARS, TrackSpec};
use crate::store::Action;
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Tone, Ui};

const LAPS: [u32; 16] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100];
const ENDURANCE_LAPS: [u32; 10] = [10, 15, 20, 30, 40, 60, 80, 120, 200, 500];
const STOPS: [u32; 5] = [1, 2, 3, 4, 6];
const ROBOTS: [usize; 16] = [0, 1, 3, 5, 7, 9, 11, 15, 19, 23, 29, 39, 63, 99, 255, 999];
const STARTS: [(Start, &str); 4] = [
    (Start::Pole, "Pole position"),
    (Start::NearTheFront, "Near the front"),
    (Start::Midfield, "Midfield"),
    (Start::Last, "Last"),
];

pub(super) struct RaceSetupScreen {
    mode: Mode,
    tab: usize,
    car_card: CarCard,
}

impl RaceSetupScreen {
    pub fn new(mode: Mode) -> Self {
        Self { mode, tab: 0, car_card: CarCard::default() }
    }

    fn content_rows(library: &Library, ui: &mut Ui, rows: &mut Rect, choices: &mut Choices, names: [&str; 2]) -> Go {
        let (step, opens_tracks) = ui.picker(rows.cut_top(ROW), "Track", names[0]);
        if step != 0 {
            let tracks = &library.tracks.items;
            let index = tracks.iter().position(|item| choices.track == TrackChoice::Named(item.id.clone()));
            let next = tracks.get(ring(index.unwrap_or(tracks.len()), step as isize, tracks.len() + 1));
            choices.track = next
                .map_or(TrackChoice::Random(crate::game::random_seed()), |item| TrackChoice::Named(item.id.clone()));
        }
        if let TrackChoice::Random(seed) = &mut choices.track {
            *seed = tracks::step_seed(*seed, ui.stepper(rows.cut_top(ROW), "Layout", &format!("Number {seed}")));
        }
        let direction = |reverse: &bool| if *reverse { "Reversed" } else { "As built" };
        ui.choice(rows.cut_top(ROW), "Direction", &mut choices.reverse, &[false, true], direction);
        let (step, opens_cars) = ui.picker(rows.cut_top(ROW), "Car", names[1]);
        let cars = &library.cars.items;
        if let Some(index) = cars.iter().position(|item| item.id == choices.car).filter(|_| step != 0) {
            choices.car.clone_from(&cars[ring(index, step as isize, cars.len())].id);
        }
        match (opens_tracks, opens_cars) {
            (true, _) => Go::push(TrackScreen::default()),
            (_, true) => Go::push(CarScreen::default()),
            _ => Go::Stay,
        }
    }

    fn race_rows(&self, ui: &mut Ui, rows: &mut Rect, choices: &mut Choices, facts: Option<&TrackFacts>) {
        let (mode, mut row) = (&self.mode, || rows.cut_top(ROW));
        match mode {
            Mode::TimeTrial => return,
            Mode::Practice => {}
            Mode::Endurance => {
                ui.amount(row(), "Laps", &mut choices.endurance_laps, &ENDURANCE_LAPS, u32::to_string);
                let most = facts.map_or(u32::MAX, |it| choices.most_endurance_stops(it.length_m, it.has_pit_lane));
                let why_none = if facts.is_some_and(|it| it.has_pit_lane) { "Too short" } else { "No pit lane" };
                let name = |stops: &u32| if most == 0 { why_none.into() } else { format!("About {stops}") };
                amount_up_to(ui, row(), "Pit stops", &mut choices.endurance_stops, (&STOPS, most), name);
            }
            _ => drop(ui.amount(row(), "Laps", &mut choices.laps, &LAPS, u32::to_string)),
        }
        if *mode == Mode::Weekend {
            ui.amount(row(), "Qualifying laps", &mut choices.qualifying_laps, &[1, 2, 3, 5], u32::to_string);
        }
        let mut players = 1;
        if *mode == Mode::SplitScreen {
            ui.amount(row(), "Players", &mut choices.players, &[2, 3, 4], usize::to_string);
            players = choices.players;
        }
        let room = facts.map_or(MAX_CARS, |facts| facts.grid_capacity).saturating_sub(players);
        let robots = if *mode == Mode::Practice { &mut choices.practice_robots } else { &mut choices.robots };
        if amount_up_to(ui, row(), "Robots", robots, (&ROBOTS, room), usize::to_string) == 0 {
            return;
        }
        let skills = [0.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0];
        ui.amount(row(), "Difficulty", &mut choices.skill, &skills, |skill| {
            format!("{}  ·  {skill:.0}", difficulty(*skill))
        });
        ui.choice(row(), "Field", &mut choices.mixed_field, &[false, true], |mixed| {
            if *mixed { "Mixed cars" } else { "One class" }
        });
        if !matches!(mode, Mode::Weekend | Mode::Practice) {
            ui.choice(row(), "You start", &mut choices.start, &STARTS.map(|start| start.0), |start| {
                STARTS[*start as usize].1
            });
        }
    }

    fn draw_medals(&self, app: &App, ui: &mut Ui, rect: Rect, track: &TrackSpec, car: &CarSpec) {
        let choices = app.choices.get();
        let key = record_key(track, choices.reverse, car, choices.rules.physics);
        let record_s = app.records.get().best(&key).map(|record| record.time_s);
        let trial = || choices.request(Mode::TimeTrial, track.clone(), vec![car.clone()], app.active.assists, 0).setup;
        medal_card::draw(ui, rect, app.library.medals(key, trial), record_s);
    }
}

impl Screen for RaceSetupScreen {
    fn name(&self) -> &'static str {
        "set-up"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let (track, car) = chosen(app, ui);
        let mut choices = app.choices.get().clone();
        let mut room = ui.page(self.mode.title(), &format!("{}  ·  {}", track.name, car.name));
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let is_started = ui.primary_button(rows.cut_top(56.0), "Start");
        ui.tabs(rows.cut_top(ROW), &["Race", "Conditions"], &mut self.tab);
        let mut go = Go::Stay;
        if self.tab == 0 {
            go = Self::content_rows(&app.library, ui, &mut rows, &mut choices, [&track.name, &car.name]);
            let facts = app.library.facts(&track, choices.reverse);
            self.race_rows(ui, &mut rows, &mut choices, facts.as_deref());
        } else {
            conditions::rows(ui, &mut rows, &mut choices.rules, &self.mode);
        }
        if self.mode == Mode::TimeTrial {
            self.draw_medals(app, ui, rows.cut_bottom(200.0), &track, &car);
        }
        let players = if self.mode == Mode::SplitScreen { choices.players } else { 1 };
        let warning = (0..players).find_map(|player| lack_of_controls(app, player, players));
        self.car_card.draw_small(app, ui, room.cut_bottom(200.0), &car);
        room.cut_bottom(GAP);
        tracks::draw_card(app, ui, room, &track, &car);

        if choices != *app.choices.get() {
            app.choices.change(&app.disk, |saved| saved.clone_from(&choices));
        }
        if ui.footer(warning.as_deref().unwrap_or(help(ui.focused_id()))) {
            Go::Back
        } else if is_started && let Some(warning) = warning {
            ui.toast(Tone::Warning, warning);
            Go::Stay
        } else if is_started {
            let (mode, cars) = (self.mode.clone(), app.library.cars_led_by(&car));
            Go::push(LoadingScreen::race(app, choices.request(mode, track, cars, app.active.assists, fresh_seed())))
        } else {
            go
        }
    }
}

/// Offers no more than this track allows, and returns what it shows. A larger wish is kept for other tracks.
fn amount_up_to<T: Copy + Ord>(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    wish: &mut T,
    (options, most): (&[T], T),
    name: impl Fn(&T) -> String,
) -> T {
    let mut options: Vec<T> = options.iter().map(|option| most.min(*option)).collect();
    options.dedup();
    let mut shown = most.min(*wish);
    if ui.amount(rect, label, &mut shown, &options, name) && options.len() > 1 {
        *wish = shown;
    }
    shown
}

/// What keeps a player from driving, such as a key that the second player has too.
fn lack_of_controls(app: &App, player: usize, players: usize) -> Option<String> {
    let needed = [Action::Accelerate, Action::Brake, Action::SteerLeft, Action::SteerRight];
    let unbound = needed.into_iter().find(|action| app.input.describe(player, players, *action).is_empty())?;
    Some(match player {
        0 | 1 => {
            format!("Player {} has no key of their own for {}: choose one in Settings.", player + 1, unbound.label())
        }
        _ => format!("Player {} needs a pad or a wheel: plug one in.", player + 1),
    })
}

/// The remembered track and car. One that has gone is replaced, once, with a message.
pub(super) fn chosen(app: &mut App, ui: &mut Ui) -> (TrackSpec, CarSpec) {
    let choices = app.choices.get();
    let car = crate::app::context::stand_in(&app.library.cars, &choices.car, ui);
    let (track_choice, track) = match &choices.track {
        TrackChoice::Random(seed) => (choices.track.clone(), TrackSpec::clone(&app.library.random_track(*seed))),
        TrackChoice::Named(id) => {
            let track = crate::app::context::stand_in(&app.library.tracks, id, ui);
            (TrackChoice::Named(track.id), track.spec)
        }
    };
    if (&track_choice, &car.id) != (&choices.track, &choices.car) {
        app.choices.change(&app.disk, |choices| (choices.track, choices.car) = (track_choice, car.id));
    }
    (track, car.spec)
}

fn help(label: &str) -> &'static str {
    match label {
        "Track" => "Select to see every track.",
        "Car" => "Select to compare the cars.",
        "Layout" => "Each number always makes the same circuit.",
        "Pit stops" => "Tyres and fuel are used up fast enough to need this many.",
        "Players" => "One takes the arrows and another W, A, S and D. Each pad takes a player.",
        "Difficulty" => "The fastest robot's skill. The others are up to 4% slower.",
        "Field" => "In a mixed field, the robots drive every kind of car.",
        other => conditions::help(other),
    }
}
