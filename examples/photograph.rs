//! Races robots to a chosen place on a track, and saves a picture of the world there. `scripts/gallery` uses it.
//!
//! With `--every-s` it saves a series instead, from the start to the flag.
//! Unlike `twincam race --screenshot`, it has no HUD and gives the same picture however fast the machine is.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Parser;
use macroquad::prelude::{BLACK, Conf, Rect, draw_rectangle_lines, get_screen_data, next_frame};
use twincam::internals::base::time::{TICKS_PER_SECOND, Tick, seconds};
use twincam::internals::content::Catalogue;
use twincam::internals::platform::{JobPool, ThreadPlan, Threading};
use twincam::internals::render::{FrameInput, Gpu, Loading, View, World};
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::race::{Forecast, GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarSituation, Event, Phase, PitStatus};
use twincam::internals::store::{Camera, Quality};

const TICKS_A_FRAME: Tick = 20;
const TICKS_A_FILM_FRAME: Tick = 40;
/// The camera joins the car this far before the picture, for the terrain and the smoke to gather.
const RUN_UP_M: f64 = 90.0;

/// Between the pictures of a series, the cameras are moved this seldom.
const TICKS_A_SERIES_FRAME: Tick = 100;
/// The terrain gains one level of detail in a frame.
const SETTLING_FRAMES: usize = 8;
/// Too small to draw in, but it still moves the camera.
const HIDDEN: Rect = Rect::new(0.0, 0.0, 0.32, 0.18);

const FASTEST_WEAR: f64 = 20.0;

const MIRROR: Rect = Rect::new(400.0, 16.0, 480.0, 126.0);

#[derive(Parser)]
struct Args {
    /// The PNG file to write.
    output: PathBuf,
    #[arg(long)]
    track: String,
    /// How far the watched car has driven past the start line. It may be negative, on the grid.
    #[arg(long, allow_negative_numbers = true, default_value_t = 0.0)]
    at_m: f64,
    /// Takes a picture this often through the whole race. Each has the race's second added to its name.
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    every_s: Option<u64>,
    /// Goes on for this many more pictures, 12.5 to the second, each with its number added to its name.
    #[arg(long, default_value_t = 0)]
    film: usize,
    #[arg(long, default_value_t = 3)]
    laps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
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
    /// Lets the TV director choose the cars.
    #[arg(long)]
    directed: bool,
    /// Shows the watched car with this dent, from 0 to 1, in its tail and left side.
    #[arg(long, default_value_t = 0.0)]
    dent: f32,
    /// Wears the tyres out quickly, and waits until this long into the car's first pit stop past that place.
    #[arg(long)]
    stop_s: Option<f64>,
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
    let mut entrants = lineup.entrants(args.seed);
    let other =
        entrants.iter().position(|entrant| entrant.grid_slot == args.slot).ok_or("the field has no such slot")?;
    entrants[other].grid_slot = entrants[0].grid_slot;
    entrants[0].grid_slot = args.slot;
    entrants[0].player = None;
    let wear_rate = if args.stop_s.is_some() { FASTEST_WEAR } else { Rules::default().wear_rate };
    let weather = if args.rain { Forecast::Rain } else { Forecast::Dry };
    Ok(PreparedRace::prepare(RaceSetup {
        track: catalogue.find(&args.track)?.spec,
        reverse: false,
        cars: cars.collect::<Result<_, _>>()?,
        entrants,
        session: Session::Race { laps: args.laps },
        rules: Rules { weather, time_of_day_s: args.hour * 3600.0, wear_rate, ..Rules::default() },
        seed: args.seed,
    })?)
}

/// How far the car has yet to go. In the pit lane, that is held just above zero until the moment comes.
fn left_m(args: &Args, car: &CarSituation) -> f64 {
    let left_m = args.at_m - car.progress.distance_m;
    left_m.max(match (args.stop_s, car.pit.status) {
        (None, _) => left_m,
        (Some(stop_s), PitStatus::Serviced { left_s, total_s }) => stop_s - (total_s - left_s),
        (Some(_), PitStatus::Arriving) => 1.0,
        (Some(_), _) => RUN_UP_M,
    })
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
    let mut view = View::new(args.camera, 0);
    view.marked = args.camera != Camera::Tv;
    view.directed = args.directed;
    let mut race = Race::new(prepared);
    match args.every_s {
        Some(every_s) => take_series(&args.output, every_s, race, &mut world, &mut [view], &pool),
        None => {
            let views = &mut [view];
            take_one(args, &mut race, &mut world, views, &pool)?;
            film(args, &mut race, &mut world, views, &pool)
        }
    }
}

fn take_series(
    output: &Path,
    every_s: u64,
    mut race: Race,
    world: &mut World,
    views: &mut [View],
    pool: &JobPool,
) -> Result<(), Box<dyn Error>> {
    while race.situation().phase != Phase::Over {
        let events = step(&mut race, TICKS_A_SERIES_FRAME);
        let situation = race.situation();
        views[0].viewport = HIDDEN;
        world.draw(
            &FrameInput { situation, events: &events, ghosts: &[], elapsed_s: seconds(TICKS_A_SERIES_FRAME) },
            views,
        )?;
        if situation.tick.is_multiple_of(every_s * TICKS_PER_SECOND) {
            let paused = FrameInput { situation, events: &[], ghosts: &[], elapsed_s: 0.0 };
            for _ in 0..SETTLING_FRAMES {
                pool.finish_all();
                world.draw(&paused, views)?;
            }
            views[0].viewport = Rect::default();
            world.draw(&paused, views)?;
            let path = output.with_extension(format!("{:04}.png", situation.tick / TICKS_PER_SECOND));
            save(&path);
            let progress = &situation.cars[views[0].car].progress;
            println!(
                "{}: car {}, in place {} on lap {}",
                path.display(),
                views[0].car,
                progress.position,
                progress.laps + 1
            );
        }
    }
    Ok(())
}

fn film(
    args: &Args,
    race: &mut Race,
    world: &mut World,
    views: &mut [View],
    pool: &JobPool,
) -> Result<(), Box<dyn Error>> {
    for picture in 0..args.film {
        let events = step(race, TICKS_A_FILM_FRAME);
        let elapsed_s = seconds(TICKS_A_FILM_FRAME);
        world.draw(&FrameInput { situation: race.situation(), events: &events, ghosts: &[], elapsed_s }, views)?;
        save(&args.output.with_extension(format!("{picture:04}.png")));
        pool.finish_all();
    }
    Ok(())
}

fn take_one(
    args: &Args,
    race: &mut Race,
    world: &mut World,
    views: &mut [View],
    pool: &JobPool,
) -> Result<(), Box<dyn Error>> {
    loop {
        let events = step(race, TICKS_A_FRAME);
        let situation = &mut race.situation().clone();
        let condition = &mut situation.cars[0].condition;
        condition.dents[1..3].iter_mut().for_each(|dent| *dent += args.dent);
        condition.bent_suspension[2] += args.dent;
        if situation.phase == Phase::Over {
            return Err("the race ended before the car got there".into());
        }
        let left_m = left_m(args, &situation.cars[0]);
        views[0].viewport = if left_m > 0.0 { HIDDEN } else { Rect::default() };
        views[0].mirror = (args.mirror && left_m <= 0.0).then_some(MIRROR);
        let frame = FrameInput { situation, events: &events, ghosts: &[], elapsed_s: seconds(TICKS_A_FRAME) };
        world.draw(&frame, if left_m < RUN_UP_M { views } else { &mut [] })?;
        if left_m <= 0.0 {
            break;
        } else if left_m < RUN_UP_M {
            pool.finish_all();
        }
    }
    if args.mirror {
        draw_rectangle_lines(MIRROR.x, MIRROR.y, MIRROR.w, MIRROR.h, 10.0, BLACK);
    }
    save(&args.output);
    Ok(())
}

fn step(race: &mut Race, ticks: Tick) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| race.step(&mut events));
    events
}

fn save(path: &Path) {
    let mut picture = get_screen_data();
    picture.get_image_data_mut().iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
    picture.export_png(&path.to_string_lossy());
}
