//! `twincam replay`: watch a recorded race, or race it again to check it.

use std::path::PathBuf;

use super::{Outcome, ThreadFlags, catalogue, print};
use crate::app::{self, Home, Launch, Opening};
use crate::base::tell;
use crate::engine::run_headless;
use crate::platform::Interrupt;
use crate::replay::Replay;
use crate::sim::race::{PreparedRace, Race, Versions};
use crate::store;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twincam simulate --record race.replay
  twincam replay race.replay
  twincam replay race.replay --verify")]
pub(super) struct Args {
    /// From `replays` in the folder that `twincam --help` names, or from `twincam simulate --record`
    file: PathBuf,
    /// Open no window, but simulate the race again, and exit with 1 at the first difference
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    threads: ThreadFlags,
}

pub(super) fn run(args: Args) -> Outcome {
    let replay = store::load::<Replay>(&args.file)?;
    let catalogue = catalogue()?;
    for note in replay.edited_content(&catalogue.list(), &catalogue.list()) {
        tell(format_args!("note: {note}"));
    }
    if !args.verify {
        let mut home = Home::open()?;
        home.settings.override_for_run(|settings| args.threads.override_settings(settings));
        return app::run(home, Opening::Replay(Box::new(replay)), Launch::default()).map(drop);
    }
    let verified = verify(replay, &args.threads).map_err(|cause| format!("{}: {cause}", args.file.display()))?;
    print(verified)
}

fn verify(replay: Replay, threads: &ThreadFlags) -> Outcome<String> {
    replay.caveat(Versions::CURRENT).map(String::from).map_or(Ok(()), Err)?;
    let plan = threads.plan()?;
    let interrupt = Interrupt::catch()?;
    let duration_s = replay.duration_s();
    let race = Race::new(PreparedRace::prepare(replay.setup().clone())?);
    let hash =
        run_headless(race, &plan, move |race| replay.verify(race, Versions::CURRENT, || !interrupt.is_raised()))??;
    Ok(format!("verified {duration_s:.1} s in {} mode; state hash {hash:016x}", plan.mode()))
}
