//! The player's best laps.

use std::collections::HashSet;

use super::empty_page;
use crate::app::{App, Go, Screen};
use crate::content::Racing;
use crate::sim::race::Versions;
use crate::store::{Record, RecordKey};
use crate::ui::style::{AMBER, CREAM, MIST};
use crate::ui::{Cell, Column, Scroll, TableRow, Ui, format};

const COLUMNS: [Column; 7] = [
    Column::left("Track", 230.0),
    Column::left("Car", 160.0),
    Column::left("Physics", 84.0),
    Column::right("Sector 1", 76.0),
    Column::right("Sector 2", 76.0),
    Column::right("Sector 3", 76.0),
    Column::right("Lap", 96.0),
];

#[derive(Default)]
pub(super) struct RecordsScreen {
    scroll: Scroll,
    /// Of every track and car on offer.
    hashes: HashSet<u64>,
    revision: u64,
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        if self.hashes.is_empty() || app.library.revision() != self.revision {
            self.revision = app.library.revision();
            let tracks = app.library.tracks.items.iter().map(|item| item.spec.content_hash());
            self.hashes = tracks.chain(app.library.cars.items.iter().map(|item| item.spec.content_hash())).collect();
        }
        let hashes = &self.hashes;
        let is_current = |key: &RecordKey| {
            hashes.contains(&key.track_hash)
                && hashes.contains(&key.car_hash)
                && key.physics_version == Versions::CURRENT.handling
        };
        let mut records: Vec<_> = app.records.get().all().collect();
        records.sort_by_key(|(key, record)| (!is_current(key), &key.track, key.reverse, record.time_s.to_bits()));

        let room = ui.page("Records", "");
        if records.is_empty() {
            empty_page(
                ui,
                room,
                "No records yet",
                "Your best clean lap is kept for each track, direction, car and physics level.",
            );
        } else {
            ui.table(room, &mut self.scroll, &COLUMNS, records.len(), |index| {
                row(records[index], is_current(records[index].0))
            });
        }
        let has_old = records.iter().any(|(key, _)| !is_current(key));
        let help =
            if has_old { "A grey lap was set on a track or in a car that has changed or isn't listed." } else { "" };
        if ui.footer(help) { Go::Back } else { Go::Stay }
    }
}

fn row((key, record): (&RecordKey, &Record), is_current: bool) -> TableRow {
    let (plain, strong) = if is_current { (CREAM, AMBER) } else { (MIST, MIST) };
    let track = format!("{}{}", key.track, if key.reverse { ", reversed" } else { "" });
    let mut cells = vec![Cell::new(track, plain), Cell::new(&key.car, plain), Cell::new(&key.physics, MIST)];
    cells.extend(record.sectors_s.map(|time_s| Cell::new(format!("{time_s:.3}"), MIST)));
    cells.push(Cell::new(format::time(record.time_s), strong));
    TableRow { cells, paint: None, stands_out: false }
}
