//! `twincam list`.

use serde_json::{Value, json};

use super::{Outcome, catalogue, print, print_json, tell};
use crate::car::CarSpec;
use crate::content::Item;
use crate::track::TrackSpec;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let (tracks, cars) = (catalogue.list::<TrackSpec>(), catalogue.list::<CarSpec>());
    let broken: Vec<_> = tracks.broken.iter().chain(&cars.broken).collect();
    let tracks: Vec<_> =
        tracks.items.iter().map(|item| Row::new(item, &item.spec.name, &item.spec.description)).collect();
    let cars: Vec<_> = cars.items.iter().map(|item| Row::new(item, &item.spec.name, &item.spec.description)).collect();
    if args.json {
        let rows = |rows: &[Row]| rows.iter().map(Row::json).collect::<Value>();
        let broken: Value =
            broken.iter().map(|error| json!({"file": error.file, "error": error.to_string()})).collect();
        print_json(&json!({"tracks": rows(&tracks), "cars": rows(&cars), "broken": broken}))?;
    } else {
        print_table("Tracks", &tracks)?;
        print_table("\nCars", &cars)?;
    }
    broken.iter().for_each(|error| tell(format_args!("broken: {error}")));
    Ok(())
}

struct Row<'a> {
    id: &'a str,
    title: &'a str,
    description: &'a str,
    file: Option<String>,
}

impl<'a> Row<'a> {
    fn new<T>(item: &'a Item<T>, title: &'a str, description: &'a str) -> Self {
        Self { id: &item.id, title, description, file: item.path.as_ref().map(|path| path.display().to_string()) }
    }

    fn json(&self) -> Value {
        json!({"name": self.id, "title": self.title, "description": self.description, "file": self.file})
    }
}

fn print_table(heading: &str, rows: &[Row]) -> Outcome {
    let id_width = rows.iter().map(|row| row.id.chars().count()).max().unwrap_or(0).min(40);
    let title_width = rows.iter().map(|row| row.title.chars().count()).max().unwrap_or(0).min(40);
    print(heading)?;
    rows.iter().try_for_each(|row| {
        print(format!("  {:id_width$}  {:title_width$}  {}", row.id, row.title, row.description).trim_end())
    })
}
