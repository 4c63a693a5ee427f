//! `twincam simulate`: a race of robots, as fast as it can be stepped.

mod results;
mod telemetry;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::output::write_file;
use super::{Outcome, RaceFlags, catalogue, print, print_json, tell};
use crate::base::time::{TICKS_PER_SECOND, Tick};
use crate::engine::run_headless;
use crate::platform::Interrupt;
use crate::replay::Recorder;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::Phase;
use crate::store;
use results::Results;
use telemetry::Telemetry;

const GLANCE_PERIOD_TICKS: Tick = TICKS_PER_SECOND / 5;
const PROGRESS_PERIOD: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(after_help = "\
The same flags give the same result, whatever the threading.

Examples:
  twincam simulate --track kestrel --robots 40 --laps 10
  twincam simulate --robots 1 --telemetry lap.csv --json")]
pub(super) struct Args {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Write every car's position and controls at 50 Hz
    #[arg(long, value_name = "FILE.csv")]
    telemetry: Option<PathBuf>,
    /// Write a replay, for `twincam replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    race: RaceFlags,
}

pub(super) fn run(args: Args) -> Outcome {
    let plan = args.race.threads.plan()?;
    let race = Race::new(PreparedRace::prepare(args.race.setup(&catalogue()?, Vec::new())?)?);
    let mut telemetry = args.telemetry.map(Telemetry::create).transpose()?;
    let mut recorder = args.record.as_ref().and_then(|_| Recorder::new(&race));
    let (interrupt, mode) = (Interrupt::catch()?, plan.mode());
    let (results, replay) = run_headless(race, &plan, move |race| {
        step_to_the_end(race, telemetry.as_mut(), recorder.as_mut(), &interrupt)?;
        telemetry.map(Telemetry::close).transpose()?;
        io::Result::Ok((Results::of(race, mode), recorder.map(|recorder| recorder.replay(race))))
    })??;
    if args.json { print_json(&results) } else { print(&results) }?;
    if let Some((path, replay)) = args.record.zip(replay) {
        write_file(&path, &store::encode(&replay)?)?;
    }
    Ok(())
}

fn step_to_the_end(
    race: &mut Race,
    mut telemetry: Option<&mut Telemetry>,
    mut recorder: Option<&mut Recorder>,
    interrupt: &Interrupt,
) -> io::Result<()> {
    let (mut events, mut told_at) = (Vec::new(), Instant::now());
    while race.situation().phase != Phase::Over {
        events.clear();
        race.step(&mut events);
        if let Some(recorder) = &mut recorder {
            recorder.note_step(race, &events);
        }
        if let Some(telemetry) = &mut telemetry {
            telemetry.note_step(race.situation())?;
        }
        if race.situation().tick.is_multiple_of(GLANCE_PERIOD_TICKS) {
            if interrupt.is_raised() {
                return Err(io::Error::other("interrupted"));
            }
            if told_at.elapsed() >= PROGRESS_PERIOD {
                told_at = Instant::now();
                tell_progress(race);
            }
        }
    }
    Ok(())
}

fn tell_progress(race: &Race) {
    let (situation, laps) = (race.situation(), race.prepared().setup.session.laps().unwrap_or_default());
    if io::stderr().is_terminal() {
        let lap = situation.cars[situation.standings[0]].progress.laps + 1;
        tell(format_args!("lap {} of {laps}", lap.min(laps)));
    }
}
