//! Carries packets between a server and those who call it. Its addresses are only labels, for nothing is sent.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::bare::Bare;
use super::guest::Guest;
use crate::content::{Catalogue, Item};
use crate::net::client::{Call, ExpectedKey};
use crate::net::lobby::{Driver, Ending, Plan, Release, Request, Robots, Stage};
use crate::net::server::{Finish, Record, Server, ServerOptions};
use crate::net::transport::{DEFAULT_PORT, Identity, Node, UdpPacket};
use crate::net::wire::{Hello, ToServer};
use crate::sim::track::{PointSpec, TrackSpec};

pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), DEFAULT_PORT);
const STEP: Duration = Duration::from_millis(10);

pub struct Network<S = Server> {
    pub now: Instant,
    pub server: S,
    pub identity: Identity,
    pub is_server_running: bool,
    pub guests: Vec<Guest>,
    pub rogues: Vec<(SocketAddr, Bare)>,
    pub loss_share: f64,
    /// Where it is set, it gets the bytes of every packet.
    pub tap: Option<Vec<u8>>,
    records: Vec<Record>,
    random: Pcg64Mcg,
}

/// A short lap through so many points, which no catalogue has.
pub fn ring(name: &str, points: u32) -> TrackSpec {
    let point = |index| {
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * f64::from(index) / f64::from(points));
        let radius_m = f64::from(points).max(60.0);
        PointSpec { x_m: radius_m * cos, y_m: radius_m * sin, ..PointSpec::default() }
    };
    TrackSpec { name: name.into(), points: (0..points).map(point).collect(), ..TrackSpec::default() }
}

/// Two rings and the shipped cars, with a lap of the first ring for three.
pub fn options() -> ServerOptions {
    let cars = Catalogue::shipped().list().items;
    let tracks = ["first", "second"].map(|id| Item { id: id.into(), spec: ring(id, 12), path: None });
    let plan = Plan { laps: 1, robots: Robots::FillTo(3), cars: vec!["gt".into()], ..Plan::new("first") };
    ServerOptions::new(tracks.into(), cars, plan)
}

/// With a key of its own.
pub fn call(names: &[&str]) -> Call {
    Call {
        addresses: vec![SERVER],
        expected_key: ExpectedKey::Any,
        identity: Identity::generate().unwrap(),
        password: None,
        drivers: names.iter().map(|name| Driver::named(name)).collect(),
        is_spectator: false,
        is_host: false,
    }
}

impl<S: Node> Network<S> {
    pub fn around(server: impl FnOnce(Instant, &Identity) -> S) -> Self {
        let now = Instant::now();
        let identity = Identity::generate().unwrap();
        Self {
            now,
            server: server(now, &identity),
            identity,
            is_server_running: true,
            guests: Vec::new(),
            rogues: Vec::new(),
            loss_share: 0.0,
            tap: None,
            records: Vec::new(),
            random: Pcg64Mcg::seed_from_u64(1),
        }
    }

    pub fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        let mut arrives = |packet: &UdpPacket| {
            self.tap.iter_mut().for_each(|tap| tap.extend(&packet.bytes));
            self.is_server_running && !self.random.random_bool(self.loss_share)
        };
        let answers: Vec<_> = self.server.advance(now).into_iter().filter(&mut arrives).collect();
        let guests = self.guests.iter_mut().filter(|guest| guest.is_running);
        let guests = guests.map(|guest| (guest.address, guest as &mut dyn Node));
        for (address, node) in guests.chain(self.rogues.iter_mut().map(|(at, rogue)| (*at, rogue as &mut dyn Node))) {
            for packet in answers.iter().filter(|packet| packet.remote == address) {
                node.receive(now, UdpPacket { remote: SERVER, ..packet.clone() });
            }
            for packet in node.advance(now).into_iter().filter(|packet| packet.remote == SERVER && arrives(packet)) {
                self.server.receive(now, UdpPacket { remote: address, ..packet });
            }
        }
    }

    pub fn run(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.step();
        }
    }

    #[track_caller]
    pub fn within(&mut self, seconds: f64, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while !has_happened(self) {
            assert!(self.now < end, "it has not happened within {seconds} s");
            self.step();
        }
    }

    /// Returns the number of the new guest.
    pub fn dial_from(&mut self, ip: &str, call: Call) -> usize {
        let number = self.guests.len();
        self.guests.push(Guest::new(self.now, SocketAddr::new(ip.parse().unwrap(), 1 + number as u16), call));
        number
    }

    /// From an address of its own.
    pub fn dial(&mut self, call: Call) -> usize {
        self.dial_from(&format!("198.51.100.{}", self.guests.len()), call)
    }

    /// Whatever ends a visit must say so within ten seconds.
    #[track_caller]
    pub fn ending(&mut self, guest: usize) -> Ending {
        self.within(10.0, |network| network.guests[guest].ending.is_some());
        self.guests[guest].ending.clone().unwrap()
    }
}

impl Network {
    pub fn new(options: ServerOptions) -> Self {
        Self::around(|now, identity| Server::new(now, identity, options).unwrap())
    }

    #[track_caller]
    pub fn admit(&mut self, guest: usize) -> usize {
        self.within(10.0, |network| network.guests[guest].id.is_some() || network.guests[guest].ending.is_some());
        assert_eq!(self.guests[guest].ending, None);
        guest
    }

    #[track_caller]
    pub fn join(&mut self, call: Call) -> usize {
        let guest = self.dial(call);
        self.admit(guest)
    }

    #[track_caller]
    pub fn refusal(&mut self, call: Call) -> Ending {
        let guest = self.dial(call);
        self.ending(guest)
    }

    /// As the player whose game the server runs in.
    pub fn host(&mut self) -> usize {
        self.join(Call { identity: self.identity.clone(), is_host: true, ..call(&["Host"]) })
    }

    /// It is connected, and has said nothing.
    pub fn rogue(&mut self) -> usize {
        let number = self.rogues.len();
        self.rogues.push((SocketAddr::from(([203, 0, 113, number as u8], 1)), Bare::client(self.now, SERVER)));
        self.within(1.0, |network| network.rogues[number].1.is_connected());
        number
    }

    /// It has joined as a spectator.
    pub fn rogue_member(&mut self) -> usize {
        let rogue = self.rogue();
        let hello = self.hello("Rogue");
        self.rogues[rogue].1.say(&ToServer::Greeting(Release::CURRENT));
        self.rogues[rogue].1.say(&ToServer::Hello(hello));
        self.run(0.1);
        assert_eq!(self.rogues[rogue].1.farewell(), None);
        rogue
    }

    pub fn hello(&self, name: &str) -> Hello {
        let Call { identity, drivers, .. } = call(&[name]);
        let secret = identity.secret_for(self.identity.fingerprint());
        Hello { secret, password: None, drivers, is_spectator: true, is_host: false }
    }

    /// It returns once everyone has seen what came of it in the lobby.
    pub fn ask(&mut self, guest: usize, request: Request) {
        self.guests[guest].client.request(request);
        self.run(0.2);
    }

    pub fn start_race(&mut self, admin: usize) {
        self.ask(admin, Request::Start);
        self.within(20.0, |network| network.guests[admin].is_racing());
    }

    /// Cuts it short, and returns with everyone back in the lobby.
    pub fn end_race(&mut self, admin: usize) {
        self.ask(admin, Request::EndRace);
        self.within(10.0, |network| !matches!(network.guests[admin].lobby().stage, Stage::Racing { .. }));
    }

    pub fn records(&mut self) -> &mut [Record] {
        self.records.extend(self.server.take_records());
        &mut self.records
    }

    pub fn last_finish(&mut self) -> Option<&mut Finish> {
        let mut records = self.records().iter_mut().rev();
        records.find_map(|record| if let Record::Finished(finish) = record { Some(&mut **finish) } else { None })
    }

    /// Each has the server's results, and has raced to the server's last state without a second snapshot.
    #[track_caller]
    pub fn assert_agree(&mut self, guests: &[usize]) {
        let finish = self.last_finish().unwrap();
        let expected = (Some(finish.results.clone()), true, finish.race.state().hash(), 0);
        for guest in guests.iter().map(|guest| &self.guests[*guest]) {
            let race = &guest.seat().race;
            let figures = race.figures();
            assert_eq!((guest.results.last().cloned(), race.is_over(), figures.state_hash, figures.resyncs), expected);
        }
    }
}
