//! What `settings.ron` holds. Every key is optional.

use std::net::{IpAddr, Ipv6Addr};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ControlSettings;
use super::controls::require_share;
use crate::base::{Fault, require_within};
use crate::language::{Text, text};
use crate::platform::{MAX_ROBOT_THREADS, ThreadPlan, Threading};
use crate::sim::car::Assists;

pub const SETTINGS_FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: u32,
    pub threading: Threading,
    /// For `Multi`. 0 sizes them from the usable cores.
    pub robot_threads: usize,
    pub affinity: bool,
    pub graphics: Graphics,
    pub sound: Volumes,
    pub assists: Assists,
    pub braking_guide: bool,
    pub pace_notes: bool,
    pub units: Units,
    pub pause_on_focus_loss: bool,
    pub network: Network,
    pub controls: ControlSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_FORMAT_VERSION,
            threading: Threading::Auto,
            robot_threads: 0,
            affinity: false,
            graphics: Graphics::default(),
            sound: Volumes::default(),
            assists: Assists::default(),
            braking_guide: true,
            pace_notes: true,
            units: Units::Metric,
            pause_on_focus_loss: true,
            network: Network::default(),
            controls: ControlSettings::default(),
        }
    }
}

impl Settings {
    pub fn thread_plan(&self) -> ThreadPlan {
        ThreadPlan::new(self.threading, self.affinity)
            .with_robot_threads(Some(self.robot_threads).filter(|count| *count > 0))
    }

    pub fn validate(&self) -> Result<(), Fault> {
        require_within("robot_threads", self.robot_threads as f64, 0.0..=MAX_ROBOT_THREADS as f64)?;
        self.graphics.validate()?;
        self.sound.validate()?;
        self.controls.validate()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Graphics {
    pub quality: Quality,
    /// The window's width and height in pixels.
    pub size: (u32, u32),
    pub fullscreen: bool,
    pub vsync: bool,
    /// 0 turns the frame limiter off.
    pub max_fps: u32,
    pub camera: Camera,
    pub mirror: bool,
}

impl Default for Graphics {
    fn default() -> Self {
        Self {
            quality: Quality::High,
            size: (1280, 720),
            fullscreen: false,
            vsync: true,
            max_fps: 240,
            camera: Camera::Tilted,
            mirror: false,
        }
    }
}

impl Graphics {
    pub const SIDE_PX: RangeInclusive<u32> = 200..=16_384;

    fn validate(&self) -> Result<(), Fault> {
        let sides = f64::from(*Self::SIDE_PX.start())..=f64::from(*Self::SIDE_PX.end());
        require_within("graphics.size", self.size.0.into(), sides.clone())?;
        require_within("graphics.size", self.size.1.into(), sides)?;
        require_within("graphics.max_fps", self.max_fps.into(), 0.0..=10_000.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Quality {
    Low,
    #[default]
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Camera {
    #[default]
    Tilted,
    Top,
    Chase,
    Bonnet,
    Tv,
}

impl Camera {
    pub const ALL: [Self; 5] = [Self::Tilted, Self::Top, Self::Chase, Self::Bonnet, Self::Tv];

    pub fn next(self) -> Self {
        match self {
            Self::Tilted => Self::Top,
            Self::Top => Self::Chase,
            Self::Chase => Self::Bonnet,
            Self::Bonnet => Self::Tv,
            Self::Tv => Self::Tilted,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Tilted => text!("camera-tilted"),
            Self::Top => text!("camera-top"),
            Self::Chase => text!("camera-chase"),
            Self::Bonnet => text!("camera-bonnet"),
            Self::Tv => text!("camera-tv"),
        }
    }
}

/// Where the game hosts, and looks for other games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Network {
    /// On loopback it announces nothing, looks for nothing and maps no port.
    pub address: IpAddr,
    /// 0 takes any that is free.
    pub port: u16,
}

impl Network {
    pub const EVERY_ADDRESS: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);
    /// The same as a dedicated server's.
    pub const USUAL_PORT: u16 = 27460;
}

impl Default for Network {
    fn default() -> Self {
        Self { address: Self::EVERY_ADDRESS, port: Self::USUAL_PORT }
    }
}

/// Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub master: f32,
    /// Of the car that is being driven or watched.
    pub engine: f32,
    pub other_cars: f32,
    /// Tyres, kerbs, impacts and signals.
    pub effects: f32,
    /// Wind and rain.
    pub ambience: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, engine: 0.8, other_cars: 0.8, effects: 0.8, ambience: 0.8 }
    }
}

impl Volumes {
    fn validate(&self) -> Result<(), Fault> {
        let Self { master, engine, other_cars, effects, ambience } = *self;
        let names = ["master", "engine", "other_cars", "effects", "ambience"];
        let mut named = names.into_iter().zip([master, engine, other_cars, effects, ambience]);
        named.try_for_each(|(name, volume)| require_share(&format!("sound.{name}"), volume, 0.0..=1.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Units {
    #[default]
    Metric,
    Imperial,
}

impl Units {
    const MILE_M: f64 = 1609.344;

    /// A speed in the player's unit, and that unit's symbol.
    pub fn speed(self, speed_mps: f64) -> (f64, Text) {
        match self {
            Self::Metric => (speed_mps * 3.6, text!("unit-kmh")),
            Self::Imperial => (speed_mps * 3600.0 / Self::MILE_M, text!("unit-mph")),
        }
    }

    /// A lap's or a race's length in the player's unit, and that unit's symbol.
    pub fn distance(self, distance_m: f64) -> (f64, Text) {
        match self {
            Self::Metric => (distance_m / 1000.0, text!("unit-km")),
            Self::Imperial => (distance_m / Self::MILE_M, text!("unit-mi")),
        }
    }
}
