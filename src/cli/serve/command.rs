//! Starts the server on its thread, and logs and saves for it on this one, so that no race waits for a disk or a pipe.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossbeam_channel::{RecvTimeoutError, Sender, unbounded};

use super::bans::Bans;
use super::config::Config;
use super::flags::Args;
use super::{log, races, report};
use crate::base::tell;
use crate::cli::{Outcome, catalogue, print};
use crate::net::discovery::Announcement;
use crate::net::port_map::{PortMap, Reach};
use crate::net::{DEFAULT_PORT, Hosting, MAX_PLAYERS, Record, ServerOptions};
use crate::platform::{Interrupt, user_folder};

/// How often it looks for a signal.
const POLL_PERIOD: Duration = Duration::from_millis(100);
/// While the log is this far behind, only results and bans are added to it.
const MAX_UNLOGGED: usize = 10_000;

pub fn run(args: Args) -> Outcome {
    if args.print_config {
        return print(Config::EXAMPLE.trim_end());
    }
    let interrupt = Interrupt::catch()?;
    let config = args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    let folder = user_folder()?;
    let options = options(&args, &config, &folder)?;
    let results = results_folder(&args, &config, &folder)?;
    let (sender, records) = unbounded();
    let bind = args.bind.or(config.bind);
    let port = args.port.or(config.port).unwrap_or(DEFAULT_PORT);
    let threads = args.race.threads.plan()?;
    let hosting = Hosting::start_with_log(&threads, &folder, bind, port, options, move |it| queue(&sender, it))?;
    tell(format_args!("listening on {} (UDP)", hosting.address()));
    let mut publicity = Publicity::start(&hosting, config.announce.unwrap_or(true), args.map_port || config.map_port);
    let mut outcome = Ok(());
    loop {
        publicity.update(&hosting);
        if interrupt.is_raised() {
            hosting.close();
        }
        let record = match records.recv_timeout(POLL_PERIOD) {
            Ok(record) => record,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        tell(log::line(&record));
        match keep(record, &args, &folder, &results) {
            Err(failure) if args.once => outcome = Err(failure),
            Err(failure) => tell(format_args!("warning: {failure}")),
            Ok(()) => {}
        }
    }
    hosting.wait()?;
    tell("the server is closed");
    outcome
}

fn options(args: &Args, config: &Config, folder: &Path) -> Outcome<ServerOptions> {
    let players = args.players.or(config.players);
    Ok(ServerOptions {
        name: args.name.clone().unwrap_or_else(|| config.name.clone()),
        password: args.password.clone().or_else(|| config.password.clone()),
        admin_password: args.admin_password.clone().or_else(|| config.admin_password.clone()),
        max_players: players.unwrap_or(MAX_PLAYERS),
        bans: [config.bans.clone(), Bans::read(folder)?].concat(),
        once_with: args.once.then(|| players.unwrap_or(1)),
        ..races::options(args, config, &catalogue()?)?
    })
}

/// It is made at once, so that a mistake shows before a race has been run.
fn results_folder(args: &Args, config: &Config, user_folder: &Path) -> Outcome<PathBuf> {
    let in_file = config.results.as_ref().map(|results| config.folder.join(results));
    let folder = args.results.clone().or(in_file).unwrap_or_else(|| user_folder.join("results"));
    std::fs::create_dir_all(&folder).map_err(|cause| format!("{}: can't hold results: {cause}", folder.display()))?;
    Ok(folder)
}

fn queue(records: &Sender<Record>, record: Record) {
    if records.len() < MAX_UNLOGGED || matches!(record, Record::Finished(_) | Record::Banned { .. }) {
        records.send(record).ok();
    }
}

fn keep(record: Record, args: &Args, user_folder: &Path, results: &Path) -> Outcome {
    match record {
        Record::Finished(finish) => report::publish(*finish, results, args.json),
        Record::Banned { name, bans } => Ok(Bans::add(user_folder, name, bans)?),
        Record::CannotRace(cause) if args.once => Err(cause.into()),
        _ => Ok(()),
    }
}

/// The ways in which players learn of the server. On loopback there are none but the log.
struct Publicity {
    announcement: Option<Announcement>,
    port_map: PortMap,
    told: Option<Reach>,
}

impl Publicity {
    fn start(hosting: &Hosting, announces: bool, maps_port: bool) -> Self {
        let announcement = announces.then(|| Announcement::start(hosting.address(), &hosting.status().listing()));
        let announcement = announcement.unwrap_or(Ok(None)).unwrap_or_else(|cause| {
            tell(format_args!("warning: the server can't be announced on the local network: {cause}"));
            None
        });
        Self { announcement, port_map: PortMap::start(hosting.address(), maps_port), told: None }
    }

    fn update(&mut self, hosting: &Hosting) {
        if let Some(announcement) = &mut self.announcement {
            announcement.update(&hosting.status().listing());
        }
        let reach = self.port_map.reach();
        let earlier = self.told.replace(reach);
        if earlier != Some(reach) {
            tell(log::reach(reach, hosting.port()));
        }
        if earlier.map(Reach::outside) != Some(reach.outside()) {
            tell(format_args!("invite: {}", hosting.invite(reach.outside())));
        }
    }
}
