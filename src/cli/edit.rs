//! `twincam edit`: straight to an editor.

use std::path::PathBuf;

use super::Outcome;
use super::race::window_size;
use crate::app::{self, Home, Launch, Opening};
use crate::content::Catalogue;
use crate::editor::{OpenRequest, Subject};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twincam edit                             carry on with the latest draft
  twincam edit larkfield                   start from a shipped track
  twincam edit new.ron --picture map.png   trace over a picture
  twincam edit --car gt                    start from a shipped car")]
pub(super) struct Args {
    /// A track's name, a track file (new or not), or a file to import [default: the latest draft, or a new track]
    #[arg(value_name = "NAME|FILE")]
    track: Option<PathBuf>,
    /// Open the car editor on this car, by its name or file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["track", "random", "picture"])]
    car: Option<PathBuf>,
    /// Start from the random circuit of this seed
    #[arg(long, value_name = "SEED", conflicts_with = "track")]
    random: Option<u64>,
    /// A PNG or JPEG picture to trace over
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// The window's size in pixels, such as 1280x720 [default: from settings.ron]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<(u32, u32)>,
}

pub(super) fn run(Args { track, car, random, picture, size }: Args) -> Outcome {
    let mut home = Home::open()?;
    home.settings.override_for_run(|settings| {
        settings.graphics.size = size.unwrap_or(settings.graphics.size);
        settings.graphics.fullscreen &= size.is_none();
    });
    let launch = Launch { is_size_given: size.is_some(), ..Launch::default() };
    if let Some(car) = car {
        let car = Catalogue::new(&home.folder).find(car)?;
        return app::run(home, Opening::CarEditor(Box::new(car)), launch).map(drop);
    }
    let subject = track.map(Subject::Named).or(random.map(Subject::Random)).unwrap_or(Subject::Latest);
    let request = OpenRequest::read(&home.folder, &subject, picture.as_deref())?;
    app::run(home, Opening::Editor(Box::new(request)), launch).map(drop)
}
