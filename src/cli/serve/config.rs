//! The file that `serve --config` reads.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::base::{Fault, FileError, Source, require_within};
use crate::net::{Ban, MAX_PLAYERS, Plan, Robots, require_at_most, require_password};
use crate::sim::race::Rules;

const VERSION: u32 = 1;
const MAX_RACES: usize = 200;

/// What it leaves out comes from the flags' defaults.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(rename = "version")]
    _version: u32,
    pub name: String,
    pub bind: Option<IpAddr>,
    pub port: Option<u16>,
    pub announce: Option<bool>,
    pub map_port: bool,
    pub players: Option<usize>,
    pub password: Option<String>,
    pub admin_password: Option<String>,
    pub bans: Vec<Ban>,
    pub results: Option<PathBuf>,
    pub voting: bool,
    pub rotation: Vec<Race>,
    /// Absent where there is no file.
    #[serde(skip)]
    source: Option<Source>,
    #[serde(skip)]
    pub folder: PathBuf,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Race {
    pub track: Option<PathBuf>,
    pub reverse: bool,
    pub laps: Option<u32>,
    pub qualifying_laps: Option<u32>,
    pub cars: Option<Vec<PathBuf>>,
    pub robots: Option<Robots>,
    pub skill: Option<f64>,
    pub rules: Rules,
}

impl Config {
    pub const EXAMPLE: &str = include_str!("example.ron");
    /// No other kind of file has any of these.
    pub const OWN_FIELDS: [&str; 7] = ["rotation", "bind", "port", "players", "password", "admin_password", "bans"];

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(Source::read(path)?, path.parent().unwrap_or(Path::new("")))
    }

    pub(super) fn parse(source: Source, folder: &Path) -> Result<Self, FileError> {
        source.require_version(VERSION)?;
        let config: Self = source.parse_ron()?;
        config.validate().map_err(|fault| source.blame(&fault))?;
        Ok(Self { source: Some(source), folder: folder.to_owned(), ..config })
    }

    /// Points at a value in the file.
    pub(super) fn blame(&self, fault: &Fault) -> FileError {
        self.source.as_ref().map_or_else(|| FileError::new(&fault.field, fault.cause.clone()), |it| it.blame(fault))
    }

    fn validate(&self) -> Result<(), Fault> {
        require_within("players", self.players.unwrap_or(1) as f64, 1.0..=MAX_PLAYERS as f64)?;
        require_password("password", self.password.as_deref().unwrap_or_default())?;
        require_password("admin_password", self.admin_password.as_deref().unwrap_or_default())?;
        require_at_most("rotation", self.rotation.len(), MAX_RACES)?;
        for (index, race) in self.rotation.iter().enumerate() {
            let within =
                |path: &str, fault: Fault| Fault::new(format!("rotation[{index}].{path}{}", fault.field), fault.cause);
            race.rules.validate().map_err(|fault| within("rules.", fault))?;
            race.validate().map_err(|fault| within("", fault))?;
        }
        Ok(())
    }
}

impl Race {
    fn validate(&self) -> Result<(), Fault> {
        let usual = Plan::new("");
        let plan = Plan {
            laps: self.laps.unwrap_or(usual.laps),
            qualifying_laps: self.qualifying_laps,
            cars: vec![String::new(); self.cars.as_ref().map_or(0, Vec::len)],
            robots: self.robots.unwrap_or(usual.robots),
            skill: self.skill.unwrap_or(usual.skill),
            ..usual
        };
        plan.validate()
    }
}
