//! What a server is started with.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::{Fault, MIB};
use crate::content::Item;
use crate::language::{Text, text};
use crate::net::lobby::{
    MAX_CAR_OFFERS, MAX_PLAYERS, MAX_TITLE_CHARS, MAX_TRACK_OFFERS, Offer, Offers, Plan, plain, require_password,
};
use crate::net::transport::{Fingerprint, neighbourhood};
use crate::net::wire::{MAX_CONTENT_BYTES, tidy_car, tidy_track};
use crate::sim::car::CarSpec;
use crate::sim::race::{GridOrder, Lineup};
use crate::sim::track::TrackSpec;

#[derive(Clone, Debug)]
pub struct ServerOptions {
    pub name: String,
    pub password: Option<String>,
    pub admin_password: Option<String>,
    pub max_players: usize,
    /// What the lobby may choose from.
    pub tracks: Vec<Item<TrackSpec>>,
    pub cars: Vec<Item<CarSpec>>,
    /// The first race.
    pub plan: Plan,
    /// The races of the evening in turn, of which `plan` is the first. With none, the plan stays until it is changed.
    pub rotation: Vec<Plan>,
    pub grid: GridOrder,
    /// As in [`Lineup`].
    pub spread: f64,
    pub seed: u64,
    pub bans: Vec<Ban>,
    /// Starts as soon as this many players have joined, ready or not, and closes after that race.
    pub once_with: Option<usize>,
}

impl ServerOptions {
    pub fn new(tracks: Vec<Item<TrackSpec>>, cars: Vec<Item<CarSpec>>, plan: Plan) -> Self {
        Self {
            name: String::new(),
            password: None,
            admin_password: None,
            max_players: MAX_PLAYERS,
            tracks,
            cars,
            plan,
            rotation: Vec::new(),
            grid: GridOrder::default(),
            spread: Lineup::USUAL_SPREAD,
            seed: 1,
            bans: Vec::new(),
            once_with: None,
        }
    }

    /// Brings the words and lists within the protocol's limits, and refuses what no race could come of.
    pub(super) fn tidied(mut self) -> Result<Self, Fault> {
        let name = Some(plain(&self.name, MAX_TITLE_CHARS)).filter(|name| !name.is_empty());
        self.name = name.unwrap_or_else(|| text!("net-usual-server-name").into());
        self.max_players = self.max_players.clamp(1, MAX_PLAYERS);
        for password in [&mut self.password, &mut self.admin_password] {
            password.take_if(|password| password.is_empty());
            password.iter().try_for_each(|password| require_password("password", password))?;
        }
        let plans = || [&self.plan].into_iter().chain(&self.rotation);
        keep_at_most(&mut self.tracks, MAX_TRACK_OFFERS, |id| plans().any(|plan| plan.track == *id));
        keep_at_most(&mut self.cars, MAX_CAR_OFFERS, |id| plans().any(|plan| plan.cars.contains(id)));
        self.tracks.iter_mut().for_each(|track| tidy_track(&mut track.spec));
        self.cars.iter_mut().for_each(|car| tidy_car(&mut car.spec));
        if self.cars.is_empty() {
            return Err(Fault::new("cars", text!("peer-value-empty")));
        }
        plans().try_for_each(|plan| self.require_on_offer(plan))?;
        Ok(self)
    }

    pub(super) fn require_on_offer(&self, plan: &Plan) -> Result<(), Fault> {
        plan.validate()?;
        if self.track(&plan.track).is_none() {
            return Err(Fault::new("track", text!("peer-not-on-offer")));
        }
        if !plan.cars.iter().all(|car| self.car(car).is_some()) {
            return Err(Fault::new("cars", text!("peer-not-on-offer")));
        }
        Ok(())
    }

    pub(super) fn track(&self, id: &str) -> Option<&TrackSpec> {
        self.tracks.iter().find(|track| track.id == id).map(|track| &track.spec)
    }

    pub(super) fn car(&self, id: &str) -> Option<&CarSpec> {
        self.cars.iter().find(|car| car.id == id).map(|car| &car.spec)
    }

    /// The id of the car that a driver gets who wants this one.
    pub(super) fn allowed_car<'a>(&'a self, plan: &'a Plan, wanted: &'a str) -> &'a str {
        match plan.cars.first() {
            Some(_) if plan.cars.iter().any(|car| car == wanted) => wanted,
            Some(first) => first,
            None if self.car(wanted).is_some() => wanted,
            None => &self.cars[0].id,
        }
    }

    pub(super) fn offers(&self) -> Offers {
        let offer = |id: &String, name: &String| Offer { id: id.clone(), name: name.clone() };
        Offers {
            tracks: self.tracks.iter().map(|track| offer(&track.id, &track.spec.name)).collect(),
            cars: self.cars.iter().map(|car| offer(&car.id, &car.spec.name)).collect(),
        }
    }
}

fn keep_at_most<T>(items: &mut Vec<Item<T>>, max: usize, is_needed: impl Fn(&String) -> bool) {
    if items.len() > max {
        items.sort_by_key(|item| !is_needed(&item.id));
        items.truncate(max);
    }
}

pub(super) fn require_sendable(message: &[u8]) -> Result<(), Fault> {
    if message.len() <= MAX_CONTENT_BYTES {
        return Ok(());
    }
    Err(Fault::new("track", text!("peer-too-large-to-send", most_mib = MAX_CONTENT_BYTES / MIB)))
}

/// Written as an IP address, or as the fingerprint that the log gives for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Ban {
    Address(IpAddr),
    Player(Fingerprint),
}

impl Ban {
    pub(super) fn covers(self, ip: IpAddr, player: Fingerprint) -> bool {
        match self {
            Self::Address(banned) => neighbourhood(banned) == neighbourhood(ip),
            Self::Player(banned) => banned == player,
        }
    }
}

impl FromStr for Ban {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.trim().parse().map(Self::Address).ok();
        let ban = address.or_else(|| text.trim().parse().map(Self::Player).ok());
        ban.ok_or_else(|| text!("net-bad-ban"))
    }
}

impl TryFrom<String> for Ban {
    type Error = Text;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Ban> for String {
    fn from(ban: Ban) -> Self {
        ban.to_string()
    }
}

impl fmt::Display for Ban {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Address(ip) => ip.fmt(out),
            Self::Player(player) => player.fmt(out),
        }
    }
}
