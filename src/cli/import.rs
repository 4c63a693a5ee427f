//! `twincam import`.

use std::path::PathBuf;
use std::slice;

use super::Outcome;
use super::file_kind::FileKind;
use super::output::{print, write_file};
use super::overwrite::{self, Output};
use crate::base::{readable_text, tell};
use crate::content::{Spec, import};

#[derive(clap::Args)]
#[command(after_help = "\
A CSV file has a row for each point of the centre line, under a header such as `x,y,width` or `lat,lon`.
To see the result in the menus, write it to `tracks` or `cars` in the folder that `twincam --help` names.

Example:
  twincam import circuit.geojson -o circuit.ron
  twincam race --track circuit.ron")]
pub(super) struct Args {
    /// A table (.csv, .tsv or .txt), GeoJSON (.geojson or .json), a .gpx file, or a TORCS or Speed Dreams .xml file
    file: PathBuf,
    /// The track or car file to write
    #[arg(short, long, value_name = "OUT.ron")]
    output: PathBuf,
    /// Replace the output if it exists, unless it is the input or a file of another kind
    #[arg(short, long)]
    force: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let output = args.output.display();
    let imported = import(&args.file)?;
    let kind = match imported.spec {
        Spec::Track(_) => FileKind::Track,
        Spec::Car(_) => FileKind::Car,
    };
    overwrite::guard(&[Output { flag: "--output", path: &args.output, kind }], slice::from_ref(&args.file))?;
    if overwrite::replaces_a_file(&args.output) && !args.force {
        return Err(format!("{output} already exists; add --force to replace it").into());
    }
    let text = imported.spec.to_ron();
    let bytes = readable_text(&text).map_err(|cause| format!("{output}: can't be written: {cause}"))?;
    write_file(&args.output, bytes)?;
    imported.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    print(format_args!("Wrote {output}"))
}
