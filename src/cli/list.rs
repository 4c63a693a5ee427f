//! `twincam list`.

use serde::Serialize;
use serde_json::{Value, json};

use super::output::{error_json, print, print_json};
use super::{Outcome, catalogue};
use crate::base::{FileError, one_line, tell};
use crate::content::{Catalogue, Content};
use crate::game::{Career, Championship};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

const WIDEST_COLUMN: usize = 40;

#[derive(clap::Args)]
#[command(after_help = "\
The first column is the name that --track, --car and `twincam check` take. To add your own, put their files in
`tracks`, `cars`, `championships` or `careers` in the folder that `twincam --help` names.")]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    name: String,
    title: String,
    description: String,
    /// Absent for what is built in.
    file: Option<String>,
}

pub(super) fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let mut broken = Vec::new();
    let tracks = rows(&catalogue, &mut broken, |track: TrackSpec| (track.name, track.description));
    let cars = rows(&catalogue, &mut broken, |car: CarSpec| (car.name, car.description));
    let championships = rows(&catalogue, &mut broken, |it: Championship| (it.name, it.description));
    let careers = rows(&catalogue, &mut broken, |it: Career| (it.name, it.description));
    if args.json {
        let broken: Value = broken.iter().map(error_json).collect();
        print_json(
            &json!({"tracks": tracks, "cars": cars, "championships": championships, "careers": careers, "broken": broken}),
        )?;
    } else {
        print_table("Tracks", &tracks)?;
        print_table("\nCars", &cars)?;
        print_table("\nChampionships", &championships)?;
        print_table("\nCareers", &careers)?;
    }
    broken.iter().for_each(|error| tell(format_args!("broken: {error}")));
    Ok(())
}

/// `words` gives the title and the description.
fn rows<T: Content>(catalogue: &Catalogue, broken: &mut Vec<FileError>, words: fn(T) -> (String, String)) -> Vec<Row> {
    let listing = catalogue.list::<T>();
    broken.extend(listing.broken);
    let rows = listing.items.into_iter().map(|item| {
        let (title, description) = words(item.spec);
        Row { name: item.id, title, description, file: item.path.map(|path| path.display().to_string()) }
    });
    rows.collect()
}

fn print_table(heading: &str, rows: &[Row]) -> Outcome {
    let cells: Vec<_> =
        rows.iter().map(|row| [&row.name, &row.title, &row.description].map(|text| one_line(text))).collect();
    let [name_width, title_width] =
        [0, 1].map(|column| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(WIDEST_COLUMN));
    print(heading)?;
    cells.iter().try_for_each(|[name, title, description]| {
        print(format!("  {name:name_width$}  {title:title_width$}  {description}").trim_end())
    })
}
