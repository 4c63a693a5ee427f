//! The flags that add cars which outside programs drive.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use super::Outcome;
use crate::agents::{MAX_SCR_CARS, ScrOptions, ScrServer};
use crate::sim::car::Assists;
use crate::sim::race::RaceSetup;

const LAST_FIRST_PORT: i64 = u16::MAX as i64 + 1 - MAX_SCR_CARS as i64;
const LONGEST_TIMEOUT_MS: u64 = 3_600_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Outside robots")]
pub(super) struct ScrFlags {
    /// Add up to 10 cars that programs drive by TORCS' SCR protocol. The race waits until each has connected
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=MAX_SCR_CARS as i64))]
    scr: u8,
    /// The first car's UDP port. With 0, each takes any free one
    #[arg(long, value_name = "N", default_value_t = 3001, requires = "scr")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=LAST_FIRST_PORT))]
    scr_port: u16,
    /// Where to listen. Anyone who can reach it can drive
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), requires = "scr")]
    scr_bind: IpAddr,
    /// How long each step waits for the replies
    #[arg(long, value_name = "MS", default_value_t = 10, requires = "scr")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=LONGEST_TIMEOUT_MS))]
    scr_timeout: u64,
    /// Add noise to the range finders, from --seed
    #[arg(long, requires = "scr")]
    scr_noise: bool,
}

impl ScrFlags {
    /// Their places in the entry list, which come before any person's.
    pub fn seats(&self) -> Vec<Assists> {
        vec![Assists::default(); self.scr.into()]
    }

    pub fn open(&self, setup: &mut RaceSetup) -> Outcome<Option<ScrServer>> {
        let options = ScrOptions {
            cars: self.scr.into(),
            address: self.scr_bind,
            first_port: self.scr_port,
            timeout: Duration::from_millis(self.scr_timeout),
            noise_seed: self.scr_noise.then_some(setup.seed),
        };
        (self.scr > 0).then(|| ScrServer::open(&options, setup)).transpose()
    }
}
