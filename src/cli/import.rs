//! `twincam import`.

use std::path::PathBuf;

use super::{Outcome, print, tell};
use crate::content::import;
use crate::platform::write_atomically;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A .csv, .geojson, .gpx or .xml file
    file: PathBuf,
    /// The RON file to write
    #[arg(short, long, value_name = "OUT.ron")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(short, long)]
    force: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.display();
    if args.output.exists() && !args.force {
        return Err(format!("{output} already exists; add --force to replace it").into());
    }
    let imported = import(&args.file)?;
    write_atomically(&args.output, imported.spec.to_ron().as_bytes())
        .map_err(|error| format!("{output} can't be written: {error}"))?;
    imported.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    print(format_args!("Wrote {output}"))
}
