//! Races robots to a chosen place on a track, and saves a picture of the world there. `scripts/gallery` uses it.
//!
//! Unlike `twincam race --screenshot`, it has no HUD and gives the same picture however fast the machine is.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use macroquad::prelude::{BLACK, Conf, Rect, draw_rectangle_lines, get_screen_data, next_frame};
use twincam::internals::base::time::{Tick, seconds};
use twincam::internals::content::Catalogue;
use twincam::internals::platform::{JobPool, ThreadPlan, Threading};
use twincam::internals::render::{FrameInput, Gpu, Loading, View};
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::race::{Forecast, GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::Phase;
use twincam::internals::store::{Camera, Quality};

const TICKS_A_FRAME: Tick = 20;
/// The camera joins the car this far before the picture, for the terrain and the smoke to gather.
const RUN_UP_M: f64 = 90.0;

const MIRROR: Rect = Rect::new(400.0, 16.0, 480.0, 126.0);

#[derive(Parser)]
struct Args {
    /// The PNG file to write.
    output: PathBuf,
    #[arg(long)]
    track: String,
    /// How far the watched car has driven past the start line. It may be negative, on the grid.
    #[arg(long, allow_negative_numbers = true)]
    at_m: f64,
    /// The kinds of car, which the field takes in turn.
    #[arg(long, value_delimiter = ',', default_value = "gt")]
    cars: Vec<String>,
    #[arg(long, default_value_t = 12)]
    field: usize,
    /// The watched car's grid slot, from 0.
    #[arg(long, default_value_t = 7)]
    slot: usize,
    #[arg(long, value_enum, default_value = "tilted")]
    camera: Camera,
    #[arg(long, value_enum, default_value = "high")]
    quality: Quality,
    #[arg(long, default_value_t = 16.0)]
    hour: f64,
    #[arg(long)]
    rain: bool,
    #[arg(long)]
    mirror: bool,
}

fn main() {
    let args = Args::parse();
    macroquad::Window::from_config(Conf { window_width: 1280, window_height: 720, ..Conf::default() }, async move {
        next_frame().await;
        if let Err(error) = photograph(&args) {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    });
}

fn prepare_race(args: &Args) -> Result<Arc<PreparedRace>, Box<dyn Error>> {
    let catalogue = Catalogue::shipped();
    let cars = args.cars.iter().map(|name| catalogue.find::<CarSpec>(name).map(|item| item.spec));
    let lineup = Lineup {
        players: vec![Default::default()],
        robots: args.field.saturating_sub(1),
        skill: 95.0,
        grid: GridOrder::FastestFirst,
        kinds_of_car: args.cars.len(),
        ..Lineup::default()
    };
    let mut entrants = lineup.entrants(1);
    let other =
        entrants.iter().position(|entrant| entrant.grid_slot == args.slot).ok_or("the field has no such slot")?;
    entrants[other].grid_slot = entrants[0].grid_slot;
    entrants[0].grid_slot = args.slot;
    entrants[0].player = None;
    let weather = if args.rain { Forecast::Rain } else { Forecast::Dry };
    Ok(PreparedRace::prepare(RaceSetup {
        track: catalogue.find(&args.track)?.spec,
        reverse: false,
        cars: cars.collect::<Result<_, _>>()?,
        entrants,
        session: Session::Race { laps: 3 },
        rules: Rules { weather, time_of_day_s: args.hour * 3600.0, ..Rules::default() },
        seed: 1,
    })?)
}

fn photograph(args: &Args) -> Result<(), Box<dyn Error>> {
    let prepared = prepare_race(args)?;
    let pool = JobPool::start(&ThreadPlan::new(Threading::Mono, false))?;
    let mut loading = Loading::new(&Gpu::new(args.quality)?, Arc::clone(&prepared), &pool);
    let mut world = loop {
        pool.finish_all();
        if let Some(world) = loading.advance()? {
            break world;
        }
    };
    let mut race = Race::new(prepared);
    let mut views = [View::new(args.camera, 0)];
    views[0].marked = args.camera != Camera::Tv;
    loop {
        let mut events = Vec::new();
        (0..TICKS_A_FRAME).for_each(|_| race.step(&mut events));
        let situation = race.situation();
        if situation.phase == Phase::Over {
            return Err("the race ended before the car got there".into());
        }
        let left_m = args.at_m - situation.cars[0].progress.distance_m;
        // A viewport too small to draw in still moves the camera.
        views[0].viewport = if left_m > 0.0 { Rect::new(0.0, 0.0, 0.32, 0.18) } else { Rect::default() };
        views[0].mirror = (args.mirror && left_m <= 0.0).then_some(MIRROR);
        let frame = FrameInput { situation, events: &events, ghosts: &[], elapsed_s: seconds(TICKS_A_FRAME) };
        world.draw(&frame, if left_m < RUN_UP_M { &mut views } else { &mut [] })?;
        if left_m <= 0.0 {
            break;
        } else if left_m < RUN_UP_M {
            pool.finish_all();
        }
    }
    if args.mirror {
        draw_rectangle_lines(MIRROR.x, MIRROR.y, MIRROR.w, MIRROR.h, 10.0, BLACK);
    }
    let mut picture = get_screen_data();
    picture.get_image_data_mut().iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
    picture.export_png(&args.output.to_string_lossy());
    Ok(())
}
