//! The wall of medals, the player's best laps, and why any lap is set apart.

use macroquad::math::Rect;

use super::cards::{empty_page, physics_name};
use super::medal_wall::MedalWall;
use crate::game::{Library, ListedContent, Mode, Profile, Record, RecordKey, SetApart, TrackChoice};
use crate::language::{Text, text};
use crate::screens::medal_card;
use crate::screens::route::{Go, Route};
use crate::ui::style::{AMBER, CREAM, GAP, MIST, ROW};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Ui, format};

const REVERSED_TAB: usize = 1;
const TABLE_TAB: usize = 2;

#[derive(Default)]
pub struct RecordsScreen {
    tab: usize,
    wall: Option<MedalWall>,
    scroll: Scroll,
    /// With the library's revision that it is of.
    listed: Option<(u64, ListedContent)>,
}

impl RecordsScreen {
    /// For when the screen over it has closed.
    pub fn refresh(&mut self) {
        self.wall = None;
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library) -> Go {
        let reverse = self.tab == REVERSED_TAB;
        self.wall.take_if(|wall| wall.reverse != reverse);
        let wall = self.wall.get_or_insert_with(|| MedalWall::new(profile, library, reverse));
        let mut room = ui.page(&text!("records"), &wall.tally());
        let is_table = self.tab == TABLE_TAB;
        ui.tabs(room.cut_top(ROW), &[text!("wall"), text!("wall-reversed"), text!("records-laps")], &mut self.tab);
        room.cut_top(GAP / 2.0);
        if is_table {
            return self.table(ui, room, profile, library);
        }
        let pressed = wall.frame(ui, room);
        let is_left = ui.footer(&ui.focused_help().unwrap_or_default());
        let Some([track, car]) = pressed else { return Go::Stay.or_back(is_left) };
        profile.change_choices(|choices| {
            choices.track = TrackChoice::Named(track);
            choices.car = car;
            choices.reverse = reverse;
        });
        Go::Push(Route::RaceSetup(Mode::TimeTrial))
    }

    fn table(&mut self, ui: &mut Ui, room: Rect, profile: &Profile, library: &Library) -> Go {
        self.listed.take_if(|(revision, _)| *revision != library.revision());
        let (_, listed) = self.listed.get_or_insert_with(|| (library.revision(), ListedContent::of(library)));
        let with_reason = |(key, record)| (key, record, SetApart::of(key, listed, profile.versions().handling));
        let mut records: Vec<_> = profile.records().all().map(with_reason).collect();
        records
            .sort_by_key(|(key, record, reason)| (reason.is_some(), &key.track, key.reverse, record.time_s.to_bits()));
        let has_old = records.iter().any(|(.., reason)| reason.is_some());

        if records.is_empty() {
            let empty = text!("records-none");
            empty_page(ui, room, &empty);
        } else {
            let columns = columns();
            let shown = &columns[..columns.len() - usize::from(!has_old)];
            ui.table(room, &mut self.scroll, shown, records.len(), |index| row(records[index]));
        }
        let help = has_old.then(|| text!("records-set-apart-help"));
        Go::Stay.or_back(ui.footer(help.as_deref().unwrap_or("")))
    }
}

fn columns() -> [Column; 9] {
    let sector = |number: usize| Column::right(&text!("records-sector", number = number), 76.0);
    [
        Column::left(&text!("records-track"), 200.0),
        Column::left(&text!("car"), 140.0),
        Column::left(&text!("setup-physics"), 84.0),
        sector(1),
        sector(2),
        sector(3),
        Column::right(&text!("lap"), 90.0),
        Column::left(&text!("records-medal"), 64.0),
        Column::left(&text!("records-set-apart"), 150.0),
    ]
}

fn row((key, record, reason): (&RecordKey, &Record, Option<SetApart>)) -> TableRow {
    let (plain, strong) = if reason.is_none() { (CREAM, AMBER) } else { (MIST, MIST) };
    let track = if key.reverse { text!("records-reversed", track = &key.track).into() } else { key.track.clone() };
    let track = if key.wet { text!("records-wet", track = track).into() } else { track };
    let level = key.level().map_or(key.physics.clone(), |level| physics_name(level).into());
    let mut cells = vec![Cell::new(track, plain), Cell::new(&key.car, plain), Cell::new(level, MIST)];
    cells.extend(record.sectors_s.map(|time_s| Cell::new(format!("{time_s:.3}"), MIST)));
    cells.push(Cell::new(format::time(record.time_s), strong));
    cells.push(record.medal.map_or(Cell::new("", MIST), |medal| Cell::new(medal.name(), medal_card::colour(medal))));
    cells.extend(reason.map(|reason| Cell::new(reason_name(reason), MIST)));
    TableRow { cells, paint: None, stands_out: false }
}

fn reason_name(reason: SetApart) -> Text {
    match reason {
        SetApart::EarlierHandling => text!("apart-earlier-handling"),
        SetApart::LaterHandling => text!("apart-later-handling"),
        SetApart::TrackChanged => text!("apart-track-changed"),
        SetApart::TrackUnlisted => text!("apart-track-unlisted"),
        SetApart::CarChanged => text!("apart-car-changed"),
        SetApart::Renamed => text!("apart-renamed"),
        SetApart::CarUnlisted => text!("apart-car-unlisted"),
    }
}
