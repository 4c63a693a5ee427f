//! `twincam export`.

use std::path::{Path, PathBuf};

use super::file_kind::FileKind;
use super::installed::catalogue;
use super::output::{print, write_file};
use super::{Outcome, overwrite};
use crate::base::has_extension;
use crate::content::model::Export;
use crate::content::{Catalogue, Content, encode_png};
use crate::render::{CarFiles, Shape, export_track};
use crate::sim::car::CarSpec;
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::track::TrackSpec;

#[derive(clap::Args)]
#[command(after_help = "\
The output's extension says what is written:
  .glb, .gltf   a car's or a track's model, to open in Blender
  .png          a car's template, to paint a livery on
  .ron          the car's or track's own file

Examples:
  twincam export gt -o gt.glb
  twincam export gt -o livery.png
  twincam export larkfield -o larkfield.glb")]
pub(super) struct Args {
    /// A car or a track, by its name from `twincam list` or by its file
    #[arg(value_name = "NAME|FILE")]
    subject: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the output if it exists, unless it is the input or a file of another kind
    #[arg(short, long)]
    force: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let is_car = match FileKind::of(&args.subject) {
        Some(kind) => kind == FileKind::Car,
        None => catalogue.source::<CarSpec>(&args.subject).is_ok(),
    };
    let kind = output_kind(&args.output, is_car)?;
    overwrite::guard_output(&args.output, kind, &args.subject, args.force)?;
    let as_model =
        |export: Export| if has_extension(&args.output, &["glb"]) { export.to_glb() } else { export.to_gltf() };
    let bytes = match kind {
        FileKind::Car => text_of::<CarSpec>(&catalogue, &args.subject)?,
        FileKind::Track => text_of::<TrackSpec>(&catalogue, &args.subject)?,
        FileKind::Picture => template(&catalogue.find(&args.subject)?.spec)?,
        // A mod's own model is its author's file already, so this is always the style's.
        _ if is_car => as_model(Shape::of(&catalogue.find(&args.subject)?.spec, &CarFiles::default()).export()),
        _ => {
            let setup = RaceSetup::alone(catalogue.find(&args.subject)?.spec, CarSpec::default());
            as_model(export_track(PreparedRace::prepare(setup)?))
        }
    };
    write_file(&args.output, &bytes)?;
    print(format_args!("Wrote {}", args.output.display()))
}

fn output_kind(output: &Path, is_car: bool) -> Outcome<FileKind> {
    if has_extension(output, &["glb", "gltf"]) {
        Ok(FileKind::Model)
    } else if has_extension(output, &["ron"]) {
        Ok(if is_car { FileKind::Car } else { FileKind::Track })
    } else if has_extension(output, &["png"]) && is_car {
        Ok(FileKind::Picture)
    } else {
        Err(format!("{}: its name must end in .glb, .gltf or .ron, or for a car in .png", output.display()).into())
    }
}

fn text_of<T: Content>(catalogue: &Catalogue, subject: &Path) -> Outcome<Vec<u8>> {
    Ok(catalogue.source::<T>(subject)?.text.into_bytes())
}

fn template(car: &CarSpec) -> Outcome<Vec<u8>> {
    // The liveries may not have been painted yet.
    let mut bare = car.clone();
    bare.body.liveries.clear();
    let mut files = CarFiles::read(&bare);
    files.problems.pop().map_or(Ok(()), Err)?;
    Ok(encode_png(&Shape::of(&bare, &files).template()))
}
