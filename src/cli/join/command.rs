//! The flags of `join`.

use std::path::PathBuf;

use super::{figures, headless};
use crate::app::{self, Home, Launch, Opening};
use crate::cli::file_kind::FileKind;
use crate::cli::overwrite::{self, Output};
use crate::cli::{Outcome, ThreadFlags};
use crate::game::{GivenDriver, JoinRequest};
use crate::net::{Destination, Driver, JoinOptions};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twincam join races.example.org --name Ada
  twincam join '[2001:db8::7]:27460' --password secret --spectate
  twincam join 127.0.0.1 --headless --autopilot --json")]
pub struct Args {
    /// An IP address or a computer's name, with its port unless that is 27460; or an invite
    #[arg(value_name = "HOST[:PORT]|INVITE")]
    server: String,
    /// What the others see you as, in up to 24 characters
    #[arg(long)]
    name: Option<String>,
    /// The server's password
    #[arg(long, value_name = "WORD")]
    password: Option<String>,
    /// One of the server's cars, by its name in `twincam list` there [default: the first that the server allows]
    #[arg(long, value_name = "NAME")]
    car: Option<String>,
    /// Watch, and don't drive
    #[arg(long)]
    spectate: bool,
    /// Let a robot on this computer drive one race, and then leave. Its inputs cross the network as yours would. In
    /// mid-race it takes over one of the server's robots
    #[arg(long)]
    autopilot: bool,
    /// Open no window. It implies --autopilot
    #[arg(long)]
    headless: bool,
    /// On leaving, print how well the last race crossed the network
    #[arg(long)]
    json: bool,
    /// Write the replay here, and not among the recent ones
    #[arg(long, value_name = "FILE", requires = "headless")]
    record: Option<PathBuf>,
    /// Join even if the server's key has changed since the last visit, and remember the new one
    #[arg(long)]
    trust_new_key: bool,
    #[command(flatten)]
    threads: ThreadFlags,
}

pub fn run(args: Args) -> Outcome {
    let destination: Destination = args.server.parse().map_err(|cause| format!("{:?}: {cause}", args.server))?;
    if args.headless { run_headless(args, destination) } else { run_in_window(args, destination) }
}

fn run_headless(args: Args, destination: Destination) -> Outcome {
    let Args { password, spectate, trust_new_key, .. } = args;
    let driver = Driver { car: args.car.unwrap_or_default(), ..Driver::named(&args.name.unwrap_or_default()) };
    let options = JoinOptions { destination, password, drivers: vec![driver.tidied()], spectate, trust_new_key };
    if let Some(path) = &args.record {
        overwrite::guard(&[Output { flag: "--record", path, kind: FileKind::Replay }], &[])?;
    }
    headless::run(options, &args.threads.plan()?, args.record.as_deref(), args.json)
}

fn run_in_window(args: Args, destination: Destination) -> Outcome {
    let mut home = Home::open()?;
    home.settings.override_for_run(|settings| args.threads.override_settings(settings));
    let Args { name, car, password, spectate, autopilot, trust_new_key, json, .. } = args;
    let request = JoinRequest { destination, password, spectate, trust_new_key, given: GivenDriver { name, car } };
    let report = app::run(home, Opening::Join(Box::new(request)), Launch { autopilot, ..Launch::default() })?;
    report.crossing.filter(|_| json).map_or(Ok(()), figures::print)
}
