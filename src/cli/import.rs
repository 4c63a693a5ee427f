//! `twincam import`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::PossibleValue;
use clap::error::ErrorKind;

use super::file_kind::FileKind;
use super::output::{print, write_file};
use super::{Outcome, overwrite, pack};
use crate::base::{readable_text, tell};
use crate::content::{Candidate, CandidateKind, ImportOptions, Importer, Spec, Up};
use crate::game::is_pack;
use crate::sim::track::Track;

/// Beyond this many, the other candidates are left to `--list`.
const OTHERS_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "\
A CSV file has a row for each point of the centre line, under a header such as `x,y,width` or `lat,lon`.
To see the result in the menus, write it to `tracks` or `cars` in the folder that `twincam --help` names.

Examples:
  twincam import circuit.geojson -o circuit.ron
  twincam race --track circuit.ron
  twincam import town.osm --list
  twincam import town.osm --pick 3 -o my-street.ron
  twincam import summer.zip")]
pub(super) struct Args {
    /// A map (.osm, .geojson, .json, .kml or .kmz), a recording (.gpx), a table (.csv, .tsv or .txt), or a TORCS or
    /// Speed Dreams .xml file, or a pack (.zip)
    file: PathBuf,
    /// The track or car file to write. A pack needs none
    #[arg(short, long, value_name = "OUT.ron")]
    output: Option<PathBuf>,
    /// Replace the output if it exists, unless it is the input or a file of another kind
    #[arg(short, long)]
    force: bool,
    /// List the circuits and stages that the file holds, and write nothing
    #[arg(long)]
    list: bool,
    /// Make this one of the list [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
    /// Make a stage, which runs from a start to a finish
    #[arg(long, conflicts_with = "closed")]
    open: bool,
    /// Make a circuit
    #[arg(long)]
    closed: bool,
    /// Multiply every length in the file, as for a scale model
    #[arg(long, value_name = "X", value_parser = positive)]
    scale: Option<f64>,
    /// The axis of a table that is the height [default: the flatter one]
    #[arg(long, value_name = "AXIS", ignore_case = true)]
    up: Option<Up>,
    /// The road's width in metres, in place of the file's
    #[arg(long, value_name = "M", value_parser = positive)]
    width: Option<f64>,
    /// Drive it the other way
    #[arg(long)]
    reverse: bool,
    /// Move the start line this many metres along the road
    #[arg(long, value_name = "M", value_parser = finite, allow_negative_numbers = true)]
    start: Option<f64>,
    /// The name that players see [default: the one in the file, or else the file's]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

impl Args {
    fn options(&self) -> ImportOptions {
        ImportOptions {
            pick: self.pick.map(|number| number as usize - 1),
            open: (self.open || self.closed).then_some(self.open),
            scale: self.scale,
            up: self.up,
            width_m: self.width,
            reverse: self.reverse,
            start_m: self.start,
            name: self.name.clone(),
        }
    }
}

impl ValueEnum for Up {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Y, Self::Z]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Y => "y",
            Self::Z => "z",
        }))
    }
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("it must be a number")
}

fn positive(text: &str) -> Result<f64, &'static str> {
    finite(text).ok().filter(|number| *number > 0.0).ok_or("it must be a number above 0")
}

pub(super) fn run(args: Args) -> Outcome {
    match (is_pack(&args.file), args.output.is_some() || args.list) {
        (true, false) => return pack::install(&args.file),
        (true, true) => wrong_usage(
            ErrorKind::ArgumentConflict,
            "a pack is installed in your folder, and takes no --output or --list",
        ),
        (false, false) => wrong_usage(ErrorKind::MissingRequiredArgument, "give --output <OUT.ron>, or --list"),
        (false, true) => {}
    }
    let options = args.options();
    let importer = Importer::read(&args.file, &options)?;
    let mut rows: Vec<String> = importer.candidates().iter().enumerate().map(row).collect();
    let Some(output) = args.output.as_deref().filter(|_| !args.list) else { return print(rows.join("\n")) };

    let mut imported = importer.make(&options).map_err(|error| match rows.len() {
        1 => error.to_string(),
        count => format!("{error}\nThe file has {count} candidates: --list shows them, and --pick chooses one"),
    })?;
    write(&imported.spec, output, &args)?;
    imported.notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let length_m = match &imported.spec {
        Spec::Track(track) => Some(Track::build(track, false)?.length_m),
        Spec::Car(_) => None,
    };
    let kind = CandidateKind::of(&imported.spec);
    print(format_args!("Wrote {}: {}", output.display(), summary(imported.spec.name_mut(), kind, length_m)))?;
    rows.remove(importer.pick(&options));
    print_others(&rows)
}

fn write(spec: &Spec, output: &Path, args: &Args) -> Outcome {
    let kind = match spec {
        Spec::Track(_) => FileKind::Track,
        Spec::Car(_) => FileKind::Car,
    };
    overwrite::guard_output(output, kind, &args.file, args.force)?;
    let text = spec.to_ron();
    let bytes = readable_text(&text).map_err(|cause| format!("{}: can't be written: {cause}", output.display()))?;
    write_file(output, bytes)
}

fn print_others(rows: &[String]) -> Outcome {
    if !rows.is_empty() {
        let shown = &rows[..rows.len().min(OTHERS_SHOWN)];
        print(format_args!("Other candidates, for --pick:\n{}", shown.join("\n")))?;
    }
    if rows.len() > OTHERS_SHOWN {
        print(format_args!("and {} more, which --list shows", rows.len() - OTHERS_SHOWN))?;
    }
    Ok(())
}

fn row((index, candidate): (usize, &Candidate)) -> String {
    format!("{:>3}  {}", index + 1, summary(&candidate.name, candidate.kind(), candidate.length_m()))
}

fn summary(name: &str, kind: CandidateKind, length_m: Option<f64>) -> String {
    let kind = match kind {
        CandidateKind::Circuit => "circuit",
        CandidateKind::Stage => "stage",
        CandidateKind::Car => "car",
    };
    let length = length_m.map(|length_m| format!(" of {length_m:.0} m")).unwrap_or_default();
    format!("{name}, a {kind}{length}")
}

fn wrong_usage(kind: ErrorKind, cause: &str) -> ! {
    <Args as clap::Args>::augment_args(clap::Command::new("twincam import")).error(kind, cause).exit()
}
