//! `twincam race`: straight to the grid, with the player's car and robots.

use std::path::PathBuf;

use super::race_flags::within;
use super::scr_flags::ScrFlags;
use super::{Outcome, RaceFlags, catalogue, overwrite, print_json};
use crate::app::{self, Home, Launch, Opening};
use crate::engine::SPEEDS;
use crate::game::Start;
use crate::sim::car::AssistPreset;
use crate::sim::race::Lineup;
use crate::store::{self, Camera, Graphics, Quality, Settings};

const USUAL_SKILL: f64 = 50.0;
/// What a saved race has settled already.
const SET_UP_FLAGS: [&str; 19] = [
    "scr",
    "track",
    "car",
    "robots",
    "laps",
    "seed",
    "reverse",
    "skill",
    "grid",
    "start",
    "physics",
    "weather",
    "time_of_day_s",
    "day_rate",
    "wear_rate",
    "fuel_rate",
    "no_damage",
    "no_slipstream",
    "no_penalties",
];

#[derive(clap::Args)]
#[command(after_help = "\
The arrow keys drive, R puts you back on the road, C changes the camera and Escape pauses.
Flags override settings.ron for this run only.

Examples:
  twincam race --track red-mesa --car formula --laps 5 --weather rain
  twincam race --resume 'Quick race at Thimble Bay, lap 2.save'
  twincam race --autopilot --camera tv --quit-after 10 --screenshot tv.png")]
pub(super) struct Args {
    /// Carry on a saved race, from `saves` in the folder that `twincam --help` names. It begins paused, unless
    /// --autopilot or --quit-after is given
    #[arg(long, value_name = "FILE", conflicts_with_all = SET_UP_FLAGS)]
    resume: Option<PathBuf>,
    /// Where the player starts
    #[arg(long, value_enum, default_value_t = Start::Midfield)]
    start: Start,
    /// Hand the player's car to a robot. The window closes by itself after the results
    #[arg(long)]
    autopilot: bool,
    /// The player's aids. Gears are automatic with each [default: from settings.ron]
    #[arg(long, value_enum)]
    assists: Option<AssistPreset>,
    /// Where the race is seen from [default: from settings.ron]
    #[arg(long, value_enum)]
    camera: Option<Camera>,
    /// Start with the rear-view mirror on
    #[arg(long)]
    mirror: bool,
    /// The window's size in pixels, such as 1280x720 [default: from settings.ron]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<(u32, u32)>,
    /// Low suits software rendering and old graphics cards [default: from settings.ron]
    #[arg(long, value_enum)]
    quality: Option<Quality>,
    /// The most frames a second; 0 turns off both the limiter and vsync [default: from settings.ron]
    #[arg(long, value_name = "N")]
    max_fps: Option<u32>,
    /// How many times faster than the clock the race runs, from 0.125 to 16 [default: 1]
    #[arg(long, value_name = "X", value_parser = within(SPEEDS))]
    speed: Option<f64>,
    /// Close the window this many wall seconds after the green light
    #[arg(long, value_name = "SECONDS", value_parser = within(0.0..=1e9))]
    quit_after: Option<f64>,
    /// Save the last frame as a picture
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// On exit, print the frame and time figures, measured from the green light
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    race: RaceFlags,
    #[command(flatten)]
    scr: ScrFlags,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut home = Home::open()?;
    home.settings.override_for_run(|settings| args.override_settings(settings));
    if let Some(screenshot) = &args.screenshot {
        let inputs: Vec<PathBuf> = args.race.files(&catalogue()?).into_iter().chain(args.resume.clone()).collect();
        overwrite::guard_picture("--screenshot", screenshot, &inputs)?;
    }
    let mut scr = None;
    let opening = match &args.resume {
        Some(file) => Opening::SavedRace(Box::new(store::load(file)?)),
        None => {
            let players = [args.scr.seats(), vec![home.settings.settings().assists]].concat();
            let mut setup = args.race.setup(&catalogue()?, players, USUAL_SKILL)?;
            scr = args.scr.open(&mut setup)?;
            setup.entrants[args.scr.seats().len()].name = Lineup::ONLY_PLAYER.into();
            args.start.arrange_grid(&mut setup);
            Opening::Race(Box::new(setup))
        }
    };
    let Args { speed, autopilot, quit_after: quit_after_s, screenshot, json, .. } = args;
    let launch = Launch {
        speed,
        scr,
        autopilot,
        is_quality_given: args.quality.is_some(),
        is_size_given: args.size.is_some(),
        are_assists_given: args.assists.is_some(),
        quit_after_s,
        screenshot,
    };
    let report = app::run(home, opening, launch)?;
    if json { print_json(&report) } else { Ok(()) }
}

impl Args {
    fn override_settings(&self, settings: &mut Settings) {
        self.race.threads.override_settings(settings);
        settings.assists = self.assists.map_or(settings.assists, AssistPreset::assists);
        let graphics = &mut settings.graphics;
        graphics.camera = self.camera.unwrap_or(graphics.camera);
        graphics.mirror |= self.mirror;
        graphics.quality = self.quality.unwrap_or(graphics.quality);
        graphics.max_fps = self.max_fps.unwrap_or(graphics.max_fps);
        graphics.vsync &= self.max_fps != Some(0);
        graphics.size = self.size.unwrap_or(graphics.size);
        graphics.fullscreen &= self.size.is_none();
    }
}

pub(super) fn window_size(text: &str) -> Result<(u32, u32), String> {
    let sides = Graphics::SIDE_PX;
    let side = |text: &str| text.parse().ok().filter(|side| sides.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| format!("use a size such as 1280x720, with each side from {} to {}", sides.start(), sides.end()))
}
