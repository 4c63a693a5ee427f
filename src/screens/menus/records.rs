//! The player's best laps and medals, and why any lap is set apart.

use super::cards::{empty_page, physics_name};
use crate::game::{Library, ListedContent, Profile, Record, RecordKey, SetApart};
use crate::language::{Text, text};
use crate::screens::medal_card;
use crate::screens::route::Go;
use crate::ui::style::{AMBER, CREAM, MIST};
use crate::ui::{Cell, Column, Scroll, TableRow, Ui, format};

#[derive(Default)]
pub struct RecordsScreen {
    scroll: Scroll,
    /// With the library's revision that it is of.
    listed: Option<(u64, ListedContent)>,
}

impl RecordsScreen {
    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library) -> Go {
        self.listed.take_if(|(revision, _)| *revision != library.revision());
        let (_, listed) = self.listed.get_or_insert_with(|| (library.revision(), ListedContent::of(library)));
        let with_reason = |(key, record)| (key, record, SetApart::of(key, listed, profile.versions().handling));
        let mut records: Vec<_> = profile.records().all().map(with_reason).collect();
        records
            .sort_by_key(|(key, record, reason)| (reason.is_some(), &key.track, key.reverse, record.time_s.to_bits()));
        let has_old = records.iter().any(|(.., reason)| reason.is_some());

        let room = ui.page(&text!("records"), "");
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
