//! A race's results, in a file and on standard output.

use std::path::Path;
use std::time::SystemTime;

use serde_json::json;

use super::log;
use crate::base::math::rounded;
use crate::cli::output::write_file;
use crate::cli::simulate::Results;
use crate::cli::{Outcome, print, print_json};
use crate::net::Finish;
use crate::platform::ThreadMode;

/// Qualifying is written, and not printed.
pub(super) fn publish(mut finish: Finish, folder: &Path, as_json: bool) -> Outcome {
    let rows = &finish.results.rows;
    let mut table = Results::of(&mut finish.race, ThreadMode::Mono, None);
    table.rename(rows.iter().map(|row| row.name.clone()));
    let mut json = json!(table);
    for (index, row) in rows.iter().enumerate() {
        json["cars"][index]["robot"] = json!(row.is_robot);
        json["cars"][index]["points"] = json!(row.points);
    }
    let ended = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let session = log::session(finish.results.is_qualifying);
    let standings =
        finish.standings.iter().map(|it| json!({"name": it.name, "points": it.points, "robot": it.is_robot}));
    json["wall_s"] = json!(rounded(finish.since_green.as_secs_f64(), 3));
    json["ended_unix_s"] = json!(ended.as_secs());
    json["number"] = json!(finish.results.number);
    json["session"] = json!(session);
    json["track"] = json!(finish.results.track);
    json["complete"] = json!(finish.results.is_complete);
    json["standings"] = standings.collect();

    // The file comes first, as printing can block or fail.
    let path = folder.join(format!("{}-{session}-{}.json", ended.as_millis(), finish.results.number));
    let written = write_file(&path, format!("{json:#}\n").as_bytes());
    let printed = match (finish.results.is_qualifying, as_json) {
        (true, _) => Ok(()),
        (false, true) => print_json(&json),
        (false, false) => print(&table),
    };
    written.and(printed)
}
