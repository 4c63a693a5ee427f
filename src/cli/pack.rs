//! `twincam pack`, and the installing of a pack by `twincam import`.

use std::path::{Path, PathBuf};

use super::Outcome;
use super::file_kind::FileKind;
use super::output::{print, write_file};
use super::overwrite::{self, Output};
use crate::base::{Files, one_line, tell};
use crate::content::id_of;
use crate::game::{self, Bundle};
use crate::platform::user_folder;
use crate::screens::inspection;

#[derive(clap::Args)]
#[command(after_help = "\
The models, pictures and sounds that the mods name are packed with them. A folder's own `pack.ron` gives whatever the flags don't.

Examples:
  twincam pack my-car.ron my-track.ron -o summer.zip --name Summer --author Robin --licence CC-BY-4.0
  twincam pack my-folder -o summer.zip
  twincam import summer.zip")]
pub(super) struct Args {
    /// Tracks, cars, championships and careers, or folders of them
    #[arg(value_name = "FILE|FOLDER", required = true)]
    mods: Vec<PathBuf>,
    /// The pack to write
    #[arg(short, long, value_name = "PACK.zip")]
    output: PathBuf,
    /// The name that players see [default: the output's]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Who made it. Installing replaces a pack of the same name and author
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// Its own version, such as 1.2
    #[arg(long, value_name = "TEXT")]
    version: Option<String>,
    /// The terms on which others may use it, such as CC-BY-4.0
    #[arg(long, alias = "license", value_name = "TEXT")]
    licence: Option<String>,
    /// A sentence or two for the Workshop
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// A PNG or JPEG picture for the Workshop [default: its first car and track]
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Outcome {
    overwrite::guard(&[Output { flag: "--output", path: &args.output, kind: FileKind::Pack }], &args.mods)?;
    let mut bundle = Bundle::default();
    for path in &args.mods {
        if path.is_dir() { bundle.add_folder(path) } else { bundle.add_file(path) }?;
    }
    if bundle.mods() == 0 {
        return Err(format!("{}: it has no track, car, championship or career", args.mods[0].display()).into());
    }
    if let Some(picture) = &args.picture {
        let name = picture.file_name().unwrap_or_default().to_string_lossy();
        bundle.add_picture(&Files::beside(picture, &[&name]), &name)?;
    }
    let about = &mut bundle.manifest;
    let given = [
        (&mut about.name, args.name),
        (&mut about.author, args.author),
        (&mut about.version, args.version),
        (&mut about.licence, args.licence),
        (&mut about.description, args.description),
    ];
    given.into_iter().filter_map(|(field, flag)| Some((field, flag?))).for_each(|(field, flag)| *field = flag);
    if about.name.trim().is_empty() {
        about.name = id_of(&args.output);
    }
    about.check()?;
    inspection::require_sound(&bundle)?;
    write_file(&args.output, &bundle.to_zip())?;
    bundle.lacks().iter().for_each(|(kind, name)| {
        tell(format_args!("warning: the pack needs the {kind} {name:?}, and doesn't have it"))
    });
    print(format_args!(
        "Wrote {}: {}, with {}",
        args.output.display(),
        one_line(&bundle.manifest.name),
        mods(bundle.mods())
    ))
}

pub(super) fn install(zip: &Path) -> Outcome {
    let (pack, count) = game::install(&user_folder()?, zip)?;
    print(format_args!("Installed {}, with {}, in {}", pack.title(), mods(count), pack.folder.display()))
}

fn mods(count: usize) -> String {
    format!("{count} {}", if count == 1 { "mod" } else { "mods" })
}
