//! What `settings.ron` holds. Every key is optional.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ControlSettings;
use super::controls::require_share;
use super::languages::SYSTEM_LANGUAGE;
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
    /// A code such as `de`, or [`SYSTEM_LANGUAGE`].
    pub language: String,
    pub units: Units,
    pub pause_on_focus_loss: bool,
    /// A fly-by and the grid before a race, and a slowing-down lap and the podium after it.
    pub ceremonies: bool,
    pub accessibility: Accessibility,
    pub network: Network,
    pub telemetry: Telemetry,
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
            language: SYSTEM_LANGUAGE.into(),
            units: Units::Metric,
            pause_on_focus_loss: true,
            ceremonies: true,
            accessibility: Accessibility::default(),
            network: Network::default(),
            telemetry: Telemetry::default(),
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
        require_share("accessibility.hud_scale", self.accessibility.hud_scale, Accessibility::HUD_SCALE)?;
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
    /// These two multiply each camera's own.
    pub field_of_view: f32,
    pub camera_distance: f32,
    /// From 0 to 1.
    pub camera_shake: f32,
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
            field_of_view: 1.0,
            camera_distance: 1.0,
            camera_shake: 0.4,
        }
    }
}

impl Graphics {
    pub const SIDE_PX: RangeInclusive<u32> = 200..=16_384;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 0.7..=1.5;
    pub const CAMERA_DISTANCE: RangeInclusive<f32> = 0.7..=1.6;

    fn validate(&self) -> Result<(), Fault> {
        let sides = f64::from(*Self::SIDE_PX.start())..=f64::from(*Self::SIDE_PX.end());
        require_within("graphics.size", self.size.0.into(), sides.clone())?;
        require_within("graphics.size", self.size.1.into(), sides)?;
        require_share("graphics.field_of_view", self.field_of_view, Self::FIELD_OF_VIEW)?;
        require_share("graphics.camera_distance", self.camera_distance, Self::CAMERA_DISTANCE)?;
        require_share("graphics.camera_shake", self.camera_shake, 0.0..=1.0)?;
        require_within("graphics.max_fps", self.max_fps.into(), 0.0..=10_000.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "desktop", derive(clap::ValueEnum))]
pub enum Quality {
    Low,
    #[default]
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "desktop", derive(clap::ValueEnum))]
pub enum Camera {
    #[default]
    Tilted,
    Top,
    Chase,
    Bonnet,
    Cockpit,
    Tv,
}

impl Camera {
    pub const ALL: [Self; 6] = [Self::Tilted, Self::Top, Self::Chase, Self::Bonnet, Self::Cockpit, Self::Tv];

    /// Whether it is fixed to the car.
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Bonnet | Self::Cockpit)
    }

    pub fn next(self) -> Self {
        match self {
            Self::Tilted => Self::Top,
            Self::Top => Self::Chase,
            Self::Chase => Self::Bonnet,
            Self::Bonnet => Self::Cockpit,
            Self::Cockpit => Self::Tv,
            Self::Tv => Self::Tilted,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Tilted => text!("camera-tilted"),
            Self::Top => text!("camera-top"),
            Self::Chase => text!("camera-chase"),
            Self::Bonnet => text!("camera-bonnet"),
            Self::Cockpit => text!("camera-cockpit"),
            Self::Tv => text!("camera-tv"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Accessibility {
    pub hud_scale: f32,
    /// Signals take colours that can be told apart without red and green, or without blue and yellow.
    pub colour_blind: bool,
    /// No camera shakes, zooms or flies by itself, and nothing in the menus moves for show.
    pub reduced_motion: bool,
}

impl Accessibility {
    pub const HUD_SCALE: RangeInclusive<f32> = 0.7..=1.4;
}

impl Default for Accessibility {
    fn default() -> Self {
        Self { hud_scale: 1.0, colour_blind: false, reduced_motion: false }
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

/// For a dashboard or a motion rig.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Telemetry {
    pub enabled: bool,
    pub address: SocketAddr,
}

impl Default for Telemetry {
    fn default() -> Self {
        const USUAL_PORT: u16 = 5300;
        Self { enabled: false, address: (Ipv4Addr::LOCALHOST, USUAL_PORT).into() }
    }
}

/// Each volume runs from 0 to 1.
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
    pub music: f32,
    /// Plays the files in the `music` folder, if it has any, in place of the game's own pieces.
    pub own_music: bool,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, engine: 0.8, other_cars: 0.8, effects: 0.8, ambience: 0.8, music: 0.6, own_music: true }
    }
}

impl Volumes {
    fn validate(&self) -> Result<(), Fault> {
        let Self { master, engine, other_cars, effects, ambience, music, .. } = *self;
        let names = ["master", "engine", "other_cars", "effects", "ambience", "music"];
        let mut named = names.into_iter().zip([master, engine, other_cars, effects, ambience, music]);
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
