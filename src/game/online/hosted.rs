//! A server in the player's own game, with its announcement and its port on the router.

use std::net::SocketAddr;
use std::path::Path;

use crate::game::choices::{Choices, TrackChoice};
use crate::game::library::{Library, find_or_stand_in};
use crate::game::seed::fresh_seed;
use crate::language::Text;
use crate::net::discovery::Announcement;
use crate::net::port_map::{PortMap, Reach};
use crate::net::{DEFAULT_PORT, Hosting, Invite, Plan, ServerOptions};
use crate::platform::ThreadPlan;
use crate::store::Network;

// An address without a port must find a game that is hosted with the usual settings.
const _: () = assert!(Network::USUAL_PORT == DEFAULT_PORT);

/// A game that the player has asked to host.
pub struct HostRequest {
    pub options: ServerOptions,
    pub network: Network,
    pub maps_port: bool,
}

/// Who can use an address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Internet,
    LocalNetwork,
    Ipv6,
}

/// Its parts end in this order, so that the port is still open for the goodbyes.
pub struct HostedGame {
    pub(super) hosting: Hosting,
    announcement: Option<Announcement>,
    port_map: PortMap,
    invite: Invite,
    /// The outside address that the invite was made with.
    outside: Option<SocketAddr>,
}

impl HostRequest {
    /// Every track and car of the library is on offer, and the first race is the one last set up alone.
    pub fn options(library: &Library, choices: &Choices) -> ServerOptions {
        let wanted = if let TrackChoice::Named(id) = &choices.track { id.as_str() } else { "" };
        let (track, _) = find_or_stand_in(&library.tracks, wanted);
        let Choices { reverse, laps, rules, .. } = *choices;
        let plan = Plan { reverse, laps, rules, skill: choices.skill(), ..Plan::new(track.id) };
        let options = ServerOptions::new(library.tracks.items.clone(), library.cars.items.clone(), plan);
        ServerOptions { seed: fresh_seed(), ..options }
    }
}

impl HostedGame {
    pub(super) fn start(request: HostRequest, threads: &ThreadPlan, folder: &Path) -> Result<Self, Text> {
        let HostRequest { options, network, maps_port } = request;
        let bind = Some(network.address).filter(|_| network.address != Network::EVERY_ADDRESS);
        let hosting = Hosting::start(threads, folder, bind, network.port, options)?;
        let bound = hosting.address();
        // A game that can't be announced can still be joined by its invite.
        let announcement = Announcement::start(bound, &hosting.status().listing()).ok().flatten();
        let port_map = PortMap::start(bound, maps_port);
        Ok(Self { invite: hosting.invite(None), outside: None, hosting, announcement, port_map })
    }

    pub(super) fn update(&mut self) {
        if self.outside != self.reach().outside() {
            self.outside = self.reach().outside();
            self.invite = self.hosting.invite(self.outside);
        }
        if let Some(announcement) = &mut self.announcement {
            announcement.update(&self.hosting.status().listing());
        }
    }

    pub fn reach(&self) -> Reach {
        self.port_map.reach()
    }

    pub fn port(&self) -> u16 {
        self.hosting.port()
    }

    /// Where each audience can come without the invite, widest first.
    pub fn addresses(&self) -> Vec<(Audience, SocketAddr)> {
        let own = self.port_map.own_addresses();
        let at_port = |ip| SocketAddr::new(ip, self.port());
        let all = [
            (Audience::Internet, self.reach().outside().filter(SocketAddr::is_ipv4)),
            (Audience::LocalNetwork, own.local.map(at_port)),
            (Audience::Ipv6, own.public_v6.map(at_port)),
        ];
        all.into_iter().filter_map(|(audience, address)| Some((audience, address?))).collect()
    }

    /// It holds every address.
    pub fn invite(&self) -> &Invite {
        &self.invite
    }
}
