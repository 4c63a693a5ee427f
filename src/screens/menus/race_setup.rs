//! Race set-up, for every mode but the championships. It opens on the last choices, with Start in focus.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, garage_link};
use super::cars::CarCard;
use super::chosen::chosen_content;
use super::{conditions, difficulty, ghosts, guests, tracks};
use crate::base::math::ring;
use crate::game::{
    Choices, Length, Library, Mode, Profile, Rivals, Start, TrackChoice, TrackFacts, fresh_seed, random_seed,
};
use crate::input::Input;
use crate::language::{Text, text};
use crate::screens::medal_card;
use crate::screens::route::{GarageVisit, Go, Route, ToLoad, Trial};
use crate::sim::race::Contest;
use crate::sim::track::MAX_CARS;
use crate::store::{Action, Settings};
use crate::ui::style::GAP;
use crate::ui::{Layout, Tone, Ui, car_figures, format};

/// A little less than usual, so that split screen on a random track has room for all its rows.
const ROW: f32 = 41.0;
const LAPS: [u32; 16] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100];
const ENDURANCE_LAPS: [u32; 10] = [10, 15, 20, 30, 40, 60, 80, 120, 200, 500];
const QUALIFYING_LAPS: [u32; 4] = [1, 2, 3, 5];
const STOPS: [u32; 5] = [1, 2, 3, 4, 6];
const ROBOTS: [usize; 16] = [0, 1, 3, 5, 7, 9, 11, 15, 19, 23, 29, 39, 63, 99, 255, 999];
const STARTS: [Start; 4] = [Start::Pole, Start::NearTheFront, Start::Midfield, Start::Last];

pub struct RaceSetupScreen {
    mode: Mode,
    tab: usize,
    car_card: CarCard,
}

impl RaceSetupScreen {
    pub fn new(mode: Mode, car_card: CarCard) -> Self {
        Self { mode, tab: 0, car_card }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        library: &Library,
        settings: &Settings,
        input: &Input,
    ) -> Go {
        let (track, car) = chosen_content(ui, profile, library);
        let mut choices = profile.choices().clone();
        let mut room = ui.page(&self.mode.title(), &format::pair(&track.name, &car.name));
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let is_started = ui.primary_button(rows.cut_top(56.0), &text!("setup-start"));
        let mut tabs = vec![text!("setup-race"), text!("setup-conditions")];
        tabs.extend(self.mode.rules().is_split_screen.then(|| text!("setup-drivers")));
        ui.tabs(rows.cut_top(ROW), &tabs, &mut self.tab);
        let key = profile.record_key(&track, choices.reverse, &car, choices.rules.physics);
        let mut go = Go::Stay;
        if self.tab == 0 {
            go = content_rows(ui, &mut rows, &mut choices, library, [&track.name, &car.name]);
            if garage_link(ui, rows.cut_top(ROW), profile.car_setup(&track.name, &car.name)) {
                let visit =
                    GarageVisit { track_name: track.name.clone(), car: car.clone(), level: choices.rules.physics };
                go = Go::Push(Route::Garage(Box::new(visit)));
            }
            if self.mode.rules().chases_record && ghosts::link(ui, rows.cut_top(ROW), profile, &key) {
                go = Go::Push(Route::Ghosts(Box::new(Trial {
                    key: key.clone(),
                    track: track.clone(),
                    car: car.clone(),
                })));
            }
            let facts = library.facts(&track, choices.reverse);
            self.length_rows(ui, &mut rows, &mut choices, facts.as_deref());
            self.field_rows(ui, &mut rows, &mut choices, facts.as_deref());
        } else if self.tab == 1 {
            conditions::rows(ui, &mut rows, &mut choices.rules, self.mode.rules());
        } else {
            go = guests::rows(ui, &mut rows, &mut choices, profile, library);
        }
        if self.mode.rules().chases_record {
            let times = library.medal_times(&key, &track, &car);
            medal_card::draw(ui, rows.cut_bottom(200.0), times, profile.records().medal(&key));
        }
        let figures = car_figures::figures(&car, choices.rules.physics, library, settings.units);
        self.car_card.repaint(profile.identity().livery, profile.identity().number);
        self.car_card.draw_small(ui, room.cut_bottom(200.0), &car, figures);
        room.cut_bottom(GAP);
        tracks::draw_card(ui, room, &track, &key, profile, library, settings.units);
        profile.change_choices(|saved| saved.clone_from(&choices));

        let players = choices.player_count(&self.mode);
        let warning = (0..players).find_map(|player| lack_of_controls(input, player, players));
        let help = warning.clone().map(String::from).or(ui.focused_help()).unwrap_or_default();
        if ui.footer(&help) {
            Go::Back
        } else if is_started && let Some(warning) = warning {
            ui.toast(Tone::Warning, warning);
            Go::Stay
        } else if is_started {
            let assists = profile.assists(settings);
            let mut request =
                choices.request(self.mode.clone(), track, library.cars_led_by(&car), assists, fresh_seed());
            guests::seat(&mut request, &choices, profile, library);
            Go::Push(ToLoad::Race(request).route())
        } else {
            go
        }
    }

    fn length_rows(&self, ui: &mut Ui, rows: &mut Rect, choices: &mut Choices, facts: Option<&TrackFacts>) {
        let mut row = || rows.cut_top(ROW);
        let laps = text!("setup-laps");
        let is_stage = facts.is_some_and(|facts| facts.outline.is_open);
        match self.mode.rules().length {
            Length::Open | Length::Timed => {}
            _ if is_stage && self.mode.rules().contest.is_scored() => {}
            _ if is_stage => conditions::stage_start_row(ui, row(), &mut choices.rules),
            Length::Laps => drop(ui.amount(row(), &laps, &mut choices.laps, &LAPS, u32::to_string)),
            Length::EnduranceLaps => {
                ui.amount(row(), &laps, &mut choices.endurance_laps, &ENDURANCE_LAPS, u32::to_string);
                let most = facts.map_or(u32::MAX, |it| choices.most_endurance_stops(it.length_m, it.has_pit_lane));
                let name = |stops: &u32| match most {
                    0 if facts.is_some_and(|it| it.has_pit_lane) => text!("stops-too-short"),
                    0 => text!("stops-no-pit-lane"),
                    _ => text!("stops-about", count = *stops),
                };
                let label = text!("setup-pit-stops");
                amount_up_to(ui, row(), &label, &mut choices.endurance_stops, (&STOPS, most), name);
            }
        }
        if self.mode.rules().has_qualifying && !is_stage {
            ui.amount(
                row(),
                &text!("setup-qualifying-laps"),
                &mut choices.qualifying_laps,
                &QUALIFYING_LAPS,
                u32::to_string,
            );
        }
    }

    fn field_rows(&self, ui: &mut Ui, rows: &mut Rect, choices: &mut Choices, facts: Option<&TrackFacts>) {
        let mut row = || rows.cut_top(ROW);
        let rules = self.mode.rules();
        if rules.is_split_screen {
            ui.amount(row(), &text!("setup-players"), &mut choices.players, &[2, 3, 4], usize::to_string);
        }
        let room = facts.map_or(MAX_CARS, |facts| facts.grid_capacity).saturating_sub(choices.player_count(&self.mode));
        let robots = match rules.rivals {
            Rivals::None => return,
            Rivals::Given => return level_row(ui, row(), choices),
            Rivals::Field if rules.contest == Contest::Elimination => &mut choices.elimination_robots,
            Rivals::Traffic => &mut choices.practice_robots,
            Rivals::Field => &mut choices.robots,
        };
        if amount_up_to(ui, row(), &text!("setup-robots"), robots, (&ROBOTS, room), usize::to_string) == 0 {
            return;
        }
        level_row(ui, row(), choices);
        let field_name = |mixed: &bool| if *mixed { text!("field-mixed") } else { text!("field-one-class") };
        ui.choice(row(), &text!("setup-field"), &mut choices.mixed_field, &[false, true], field_name);
        if rules.has_chosen_grid() {
            ui.choice(row(), &text!("setup-grid-place"), &mut choices.start, &STARTS, start_name);
        }
    }
}

fn level_row(ui: &mut Ui, rect: Rect, choices: &mut Choices) {
    let suggested_skill = choices.suggested_skill();
    difficulty::row(ui, rect, &text!("setup-difficulty"), &mut choices.level, suggested_skill, None);
}

fn content_rows(
    ui: &mut Ui,
    rows: &mut Rect,
    choices: &mut Choices,
    library: &Library,
    [track_name, car_name]: [&str; 2],
) -> Go {
    let (step, opens_tracks) = ui.picker(rows.cut_top(ROW), &text!("setup-track"), track_name);
    if step != 0 {
        let seed = choices.track.seed_mut().map_or_else(random_seed, |seed| *seed);
        let named = library.tracks.items.iter().map(|item| TrackChoice::Named(item.id.clone()));
        let mut tracks: Vec<TrackChoice> = named.chain(TrackChoice::random(seed)).collect();
        let index = tracks.iter().position(|track| *track == choices.track).unwrap_or(0);
        choices.track = tracks.swap_remove(ring(index, step as isize, tracks.len()));
    }
    if let Some(seed) = choices.track.seed_mut() {
        let number = text!("layout-number", seed = seed.to_string());
        *seed = tracks::step_seed(*seed, ui.stepper(rows.cut_top(ROW), &text!("setup-layout"), &number));
    }
    let direction = |reverse: &bool| conditions::direction_name(*reverse);
    ui.choice(rows.cut_top(ROW), &text!("setup-direction"), &mut choices.reverse, &[false, true], direction);
    let (step, opens_cars) = ui.picker(rows.cut_top(ROW), &text!("setup-car"), car_name);
    let cars = &library.cars.items;
    if let Some(index) = cars.iter().position(|item| item.id == choices.car).filter(|_| step != 0) {
        choices.car.clone_from(&cars[ring(index, step as isize, cars.len())].id);
    }
    match (opens_tracks, opens_cars) {
        (true, _) => Go::Push(Route::Tracks),
        (_, true) => Go::Push(Route::Cars),
        _ => Go::Stay,
    }
}

fn start_name(start: &Start) -> Text {
    match start {
        Start::Pole => text!("pole-position"),
        Start::NearTheFront => text!("start-near-the-front"),
        Start::Midfield => text!("start-midfield"),
        Start::Last => text!("start-last"),
    }
}

/// Offers no more than this track allows, and returns what it shows. A larger wish is kept for other tracks.
fn amount_up_to<T: Copy + Ord, Name: AsRef<str>>(
    ui: &mut Ui,
    rect: Rect,
    label: &Text,
    wish: &mut T,
    (options, most): (&[T], T),
    name: impl Fn(&T) -> Name,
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
pub(super) fn lack_of_controls(input: &Input, player: usize, players: usize) -> Option<Text> {
    let needed = [Action::Accelerate, Action::Brake, Action::SteerLeft, Action::SteerRight];
    let unbound = needed.into_iter().find(|action| input.describe(player, players, *action).is_empty())?;
    Some(match player {
        0 | 1 => text!("setup-no-key", player = player + 1, action = unbound.label()),
        _ => text!("setup-no-controller", player = player + 1),
    })
}
