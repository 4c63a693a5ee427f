//! `twincam simulate`: a race of robots, as fast as it can be stepped.

mod results;
mod script;
mod telemetry;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::file_kind::FileKind;
use super::output::write_file;
use super::overwrite::{self, Output};
use super::scr_flags::ScrFlags;
use super::{Outcome, RaceFlags, catalogue, print, print_json};
use crate::agents::ScrServer;
use crate::base::tell;
use crate::base::time::{TICKS_PER_SECOND, Tick};
use crate::engine::{Attendant, run_headless};
use crate::platform::{Interrupt, ThreadPlan};
use crate::replay::{Recorder, Replay, apply_and_record};
use crate::sim::car::AssistPreset;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::{Phase, Situation};
use crate::store;
use results::ReplayExtent;
pub(super) use results::Results;
use script::Script;
use telemetry::Telemetry;

const USUAL_SKILL: f64 = 100.0;
/// How often it looks for an interrupt, and at the clock.
const POLL_PERIOD_TICKS: Tick = TICKS_PER_SECOND / 5;
const CLIENT_POLL_PERIOD: Duration = Duration::from_millis(2);
const PROGRESS_PERIOD: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(after_help = "\
The same flags give the same result, whatever the threading.

Examples:
  twincam simulate --track kestrel --robots 40 --laps 10
  twincam simulate --robots 1 --telemetry lap.csv --json
  twincam simulate --robots 3 --scr 1
  twincam simulate --robots 0 --inputs slalom.csv --assists none --telemetry slalom-log.csv")]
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
    /// Drive car 0 from the first grid slot by a script of up to 8 MiB, with the columns
    /// time_s,steer,throttle,brake,handbrake. A row holds until the next, and the run ends at the last row's time
    #[arg(long, value_name = "FILE.csv", conflicts_with = "scr")]
    inputs: Option<PathBuf>,
    /// The aids of the car that --inputs drives. Gears are automatic with each [default: auto]
    #[arg(long, value_enum, requires = "inputs")]
    assists: Option<AssistPreset>,
    #[command(flatten)]
    race: RaceFlags,
    #[command(flatten)]
    scr: ScrFlags,
}

impl Args {
    fn outputs(&self) -> Vec<Output<'_>> {
        let telemetry =
            self.telemetry.iter().map(|path| Output { flag: "--telemetry", path, kind: FileKind::Telemetry });
        let record = self.record.iter().map(|path| Output { flag: "--record", path, kind: FileKind::Replay });
        telemetry.chain(record).collect()
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let plan = args.race.threads.plan()?;
    let catalogue = catalogue()?;
    let script = args.inputs.as_deref().map(Script::read).transpose()?;
    let players = script.iter().map(|_| args.assists.unwrap_or_default().assists()).chain(args.scr.seats()).collect();
    let mut setup = args.race.setup(&catalogue, players, USUAL_SKILL)?;
    if script.is_some() {
        Script::take_seat(&mut setup);
    }
    let inputs: Vec<PathBuf> = args.race.files(&catalogue).into_iter().chain(args.inputs.clone()).collect();
    overwrite::guard(&args.outputs(), &inputs)?;
    let server = args.scr.open(&mut setup)?;
    let prepared = PreparedRace::prepare(setup)?;
    let interrupt = Interrupt::catch()?;
    let (results, replay, telemetry) = loop {
        server.iter().for_each(ScrServer::begin_race);
        let outputs = run_once(
            &args,
            &plan,
            Race::new(Arc::clone(&prepared)),
            script.clone(),
            server.clone(),
            interrupt.clone(),
        )?;
        if !server.as_ref().is_some_and(ScrServer::wants_restart) {
            break outputs;
        }
    };
    let record = args.record.zip(replay);
    let Some(results) = results else {
        // Part of a race is better than nothing, but not better than an earlier whole one.
        record.filter(|(path, _)| !overwrite::holds_earlier_output(path)).map(write_replay).transpose()?;
        return Err("interrupted".into());
    };
    // The files come first, as printing can block or fail.
    let written = write_files(record, telemetry);
    if let Some(warning) = results.replay.as_ref().and_then(ReplayExtent::warning) {
        tell(format_args!("warning: {warning}"));
    }
    let printed = if args.json { print_json(&results) } else { print(&results) };
    written.and(printed)
}

/// The results are absent if it was interrupted, or a client asked for a restart.
fn run_once(
    args: &Args,
    plan: &ThreadPlan,
    race: Race,
    script: Option<Script>,
    mut server: Option<ScrServer>,
    interrupt: Interrupt,
) -> Outcome<(Option<Results>, Option<Replay>, Option<Telemetry>)> {
    let mut telemetry = args.telemetry.clone().map(Telemetry::create).transpose()?;
    let mut recorder = args.record.as_ref().and_then(|_| Recorder::new(&race));
    let mode = plan.mode();
    let outputs = run_headless(race, plan, move |race| {
        step_to_the_end(race, script.as_ref(), server.as_mut(), telemetry.as_mut(), recorder.as_mut(), &interrupt)?;
        let replay = recorder.map(|recorder| recorder.replay(race));
        let is_over = has_ended(race.situation(), script.as_ref());
        if let Some(warning) = script.and_then(|_| Script::warning(race.situation())) {
            tell(format_args!("warning: {warning}"));
        }
        io::Result::Ok((is_over.then(|| Results::of(race, mode, replay.as_ref())), replay, telemetry))
    })??;
    Ok(outputs)
}

fn write_files(record: Option<(PathBuf, Replay)>, mut telemetry: Option<Telemetry>) -> Outcome {
    // Neither earlier output is replaced until both new ones have been written out.
    telemetry.as_mut().map(Telemetry::flush).transpose()?;
    record.map(write_replay).transpose()?;
    telemetry.map(Telemetry::commit).transpose()?;
    Ok(())
}

fn write_replay((path, replay): (PathBuf, Replay)) -> Outcome {
    write_file(&path, &store::encode(&replay)?)
}

fn has_ended(situation: &Situation, script: Option<&Script>) -> bool {
    script.map_or(situation.phase == Phase::Over, |script| script.has_ended(situation))
}

/// Or until it is interrupted.
fn step_to_the_end(
    race: &mut Race,
    script: Option<&Script>,
    mut server: Option<&mut ScrServer>,
    mut telemetry: Option<&mut Telemetry>,
    mut recorder: Option<&mut Recorder>,
    interrupt: &Interrupt,
) -> io::Result<()> {
    let mut events = Vec::new();
    let mut told_at = Instant::now();
    while !has_ended(race.situation(), script) {
        let mut commands = Vec::from_iter(script.and_then(|script| script.command(race.situation())));
        if let Some(server) = &mut server {
            if !await_clients(server, interrupt) {
                break;
            }
            commands.extend(server.commands(race));
        }
        for command in commands {
            apply_and_record(race, recorder.as_deref_mut(), command);
        }
        events.clear();
        race.step(&mut events);
        if let Some(recorder) = &mut recorder {
            recorder.note_step(race, &events);
        }
        if let Some(telemetry) = &mut telemetry {
            telemetry.note_step(race.situation())?;
        }
        if race.situation().tick.is_multiple_of(POLL_PERIOD_TICKS) {
            if interrupt.is_raised() {
                break;
            }
            if told_at.elapsed() >= PROGRESS_PERIOD {
                told_at = Instant::now();
                tell_progress(race);
            }
        }
    }
    Ok(())
}

/// Says whether the race is to go on.
fn await_clients(server: &mut ScrServer, interrupt: &Interrupt) -> bool {
    while !interrupt.is_raised() && !server.wants_restart() {
        if server.is_ready() {
            return true;
        }
        std::thread::sleep(CLIENT_POLL_PERIOD);
    }
    false
}

fn tell_progress(race: &Race) {
    let situation = race.situation();
    let laps = race.prepared().setup.session.laps().unwrap_or_default();
    if io::stderr().is_terminal() {
        let lap = situation.cars[situation.standings[0]].progress.laps + 1;
        tell(format_args!("lap {} of {laps}", lap.min(laps)));
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serde_json::json;

    use super::*;
    use crate::content::Catalogue;
    use crate::platform::ThreadMode;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        race: RaceFlags,
    }

    #[test]
    fn a_replay_that_reaches_its_cap_says_where_it_ends() {
        let Flags { race } = Flags::parse_from(["", "--track", "thimble", "--robots", "1", "--laps", "1"]);
        let prepared =
            PreparedRace::prepare(race.setup(&Catalogue::shipped(), Vec::new(), USUAL_SKILL).unwrap()).unwrap();
        let [whole, cut] = [usize::MAX, 1].map(|max_bytes| {
            let mut race = Race::new(prepared.clone());
            let mut recorder = Recorder::new(&race).unwrap();
            recorder.cap_at(max_bytes);
            step_to_the_end(&mut race, None, None, None, Some(&mut recorder), &Interrupt::default()).unwrap();
            let replay = recorder.replay(&mut race);
            Results::of(&mut race, ThreadMode::Mono, Some(&replay))
        });
        assert_eq!(json!(whole)["replay"]["cut_off"], false);
        assert_eq!(whole.replay.unwrap().warning(), None);
        assert_eq!(json!(cut)["replay"], json!({"duration_s": 4.0, "cut_off": true}));
        assert!(cut.replay.unwrap().warning().unwrap().contains("after 4 s"));
    }
}
