//! The flags of `serve`.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, FromArgMatches};

use crate::cli::RaceFlags;
use crate::net::MAX_PLAYERS;
use crate::sim::race::MAX_LAPS;

#[derive(clap::Args)]
#[command(after_help = "\
Flags override the file. The log goes to standard error, and each race's results to standard output.
Ctrl-C and SIGTERM close the server in good order.

Examples:
  twincam serve --track kestrel --laps 5 --password secret
  twincam serve --print-config > server.ron
  twincam serve --config server.ron
  twincam serve --bind 127.0.0.1 --players 2 --robots 0 --laps 1 --once --json")]
pub struct Args {
    // It comes first, because each field takes its flag out of the matches.
    #[command(flatten)]
    pub typed: Typed,
    /// A RON file with the server's settings, its bans and a rotation of races
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Print a file for --config, with a comment on every setting
    #[arg(long, exclusive = true)]
    pub print_config: bool,
    /// The address to listen on. On a loopback address nothing is announced or mapped [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "ADDRESS")]
    pub bind: Option<IpAddr>,
    /// The UDP port, or 0 for any that is free [default: 27460]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// How many players fit, from 1 to 32. Spectators don't count [default: 32, and --once then starts with the first]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PLAYERS as u64))]
    pub players: Option<usize>,
    /// What players must give to join
    #[arg(long, value_name = "WORD")]
    pub password: Option<String>,
    /// What makes a player an admin, who can choose races, kick and ban
    #[arg(long, value_name = "WORD")]
    pub admin_password: Option<String>,
    /// What the server is called in lobbies and on the local network
    #[arg(long, value_name = "TEXT")]
    pub name: Option<String>,
    /// Ask the router to open the port, by UPnP
    #[arg(long)]
    pub map_port: bool,
    /// Start as soon as --players have joined, run one race, and exit
    #[arg(long)]
    pub once: bool,
    /// Print each race's results as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Where each race's results are written as JSON [default: `results` in the folder that `twincam --help` names]
    #[arg(long, value_name = "FOLDER")]
    pub results: Option<PathBuf>,
    /// Let the players vote on the next race
    #[arg(long)]
    pub voting: bool,
    /// Set each grid by a qualifying session of this many laps
    #[arg(long, value_name = "LAPS", value_parser = RangedU64ValueParser::<u32>::new().range(1..=u64::from(MAX_LAPS)))]
    pub qualifying: Option<u32>,
    /// Cars pass through each other
    #[arg(long)]
    pub no_contact: bool,
    #[command(flatten)]
    pub(in crate::cli) race: RaceFlags,
}

/// The ids of the flags that were typed, which tells them from those that only have their defaults.
pub struct Typed(Vec<String>);

impl Typed {
    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|typed| typed == id)
    }
}

impl FromArgMatches for Typed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let ids = matches.ids().map(clap::Id::to_string);
        Ok(Self(ids.filter(|id| matches.value_source(id) == Some(ValueSource::CommandLine)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl clap::Args for Typed {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
