//! The members of a server, and those who have gone and may come back.

use std::collections::VecDeque;
use std::time::Instant;

use crate::net::allowance::{Allowance, Rate};
use crate::net::lobby::{Driver, MAX_NAME_CHARS, MAX_SPECTATORS, Member, MemberId, plain};
use crate::net::transport::{Fingerprint, LinkId};
use crate::net::wire::TicketNumber;

const MAX_ABSENT: usize = 128;
/// Past this, a member is dropped.
const REQUESTS: Rate = Rate { per_s: 20.0, burst: 100.0 };
/// Past this, a line is not passed on.
const CHAT_LINES: Rate = Rate { per_s: 1.0, burst: 5.0 };
/// Those that make the server build a race or send a snapshot. Past this, they are refused.
const HEAVY_REQUESTS: Rate = Rate { per_s: 0.5, burst: 5.0 };
/// How fast it is sent the maps of the tracks that the lobby goes through.
const MAPS: Rate = Rate { per_s: 1.0, burst: 5.0 };

/// What a server remembers of a member.
pub(super) struct Person {
    pub member: Member,
    pub player: Fingerprint,
    /// Before it was made unlike the others'. Games that share a user folder are told apart by it.
    pub asked_name: String,
    /// The player whose game the server runs in, whom nobody can kick.
    pub is_host: bool,
}

pub(super) struct Visitor {
    pub person: Person,
    pub link: LinkId,
    pub requests: Allowance<Instant>,
    pub heavy_requests: Allowance<Instant>,
    pub chat_lines: Allowance<Instant>,
    pub maps: Allowance<Instant>,
    pub ticket: TicketNumber,
    pub seat: Seat,
    pub has_setup: bool,
    pub has_lobby: bool,
    /// The id of the last track whose map it was sent.
    pub track_sent: Option<String>,
}

/// How far a visitor is into the race under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seat {
    None,
    Loading,
    Loaded,
    Racing,
}

#[derive(Default)]
pub(super) struct Roster {
    /// In order of id.
    pub present: Vec<Visitor>,
    /// The longest gone first.
    absent: VecDeque<Person>,
    ids_given: u32,
}

impl Person {
    pub fn is(&self, player: Fingerprint, asked_name: &str) -> bool {
        self.player == player && self.asked_name == asked_name
    }
}

impl Roster {
    pub fn new_id(&mut self) -> MemberId {
        self.ids_given += 1;
        MemberId(self.ids_given)
    }

    pub fn get(&self, link: LinkId) -> Option<&Visitor> {
        self.present.iter().find(|visitor| visitor.link == link)
    }

    pub fn get_mut(&mut self, link: LinkId) -> Option<&mut Visitor> {
        self.present.iter_mut().find(|visitor| visitor.link == link)
    }

    pub fn links(&self) -> Vec<LinkId> {
        self.present.iter().map(|visitor| visitor.link).collect()
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.present.iter().map(|visitor| &visitor.person.member)
    }

    /// With those who have gone.
    pub fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        let present = self.present.iter_mut().map(|visitor| &mut visitor.person);
        present.chain(&mut self.absent).map(|person| &mut person.member)
    }

    pub fn players(&self) -> usize {
        self.members().map(Member::players).sum()
    }

    /// Whether so many players fit in place of the member `me`, or with none, a spectator. Cars are kept for the absent.
    pub fn has_room(&self, me: Option<MemberId>, players: usize, max_players: usize) -> bool {
        let is_other = |member: &&Member| Some(member.id) != me;
        if players == 0 {
            return self.members().filter(is_other).filter(|member| member.is_spectator).count() < MAX_SPECTATORS;
        }
        let here: usize = self.members().filter(is_other).map(|member| member.players().max(member.cars.len())).sum();
        let kept: usize =
            self.absent.iter().map(|person| &person.member).filter(is_other).map(|member| member.cars.len()).sum();
        here + kept + players <= max_players
    }

    /// The one who has gone under this name, or else the only one who has gone with this key.
    pub fn find_absent(&self, player: Fingerprint, asked_name: &str) -> Option<MemberId> {
        let mut same_key = self.absent.iter().filter(|person| person.player == player);
        let namesakes = same_key.clone().filter(|person| person.asked_name == asked_name);
        let is_only = same_key.clone().count() == 1 && !self.present.iter().any(|other| other.person.player == player);
        let found = namesakes.max_by_key(|person| person.member.cars.len());
        found.or_else(|| same_key.next().filter(|_| is_only)).map(|person| person.member.id)
    }

    pub fn take_absent(&mut self, id: MemberId) -> Option<Person> {
        let at = self.absent.iter().position(|person| person.member.id == id)?;
        self.absent.remove(at)
    }

    pub fn add(&mut self, link: LinkId, person: Person) {
        let at = self.present.partition_point(|visitor| visitor.person.member.id < person.member.id);
        let visitor = Visitor {
            person,
            link,
            requests: Allowance::new(REQUESTS),
            heavy_requests: Allowance::new(HEAVY_REQUESTS),
            chat_lines: Allowance::new(CHAT_LINES),
            maps: Allowance::new(MAPS),
            ticket: 0,
            seat: Seat::None,
            has_setup: false,
            has_lobby: false,
            track_sent: None,
        };
        self.present.insert(at, visitor);
    }

    pub fn remove(&mut self, link: LinkId) -> Option<Person> {
        let at = self.present.iter().position(|visitor| visitor.link == link)?;
        Some(self.present.remove(at).person)
    }

    pub fn remember(&mut self, person: Person) {
        if self.absent.len() == MAX_ABSENT {
            let without_a_car = self.absent.iter().position(|person| person.member.cars.is_empty());
            self.absent.remove(without_a_car.unwrap_or(0));
        }
        self.absent.push_back(person);
    }

    /// Numbers any name that another member has, or has in the race under way.
    pub fn with_free_names(&self, me: MemberId, mut drivers: Vec<Driver>) -> Vec<Driver> {
        let racing = self.absent.iter().map(|person| &person.member).filter(|member| !member.cars.is_empty());
        let others = self.members().chain(racing).filter(|member| member.id != me);
        let mut taken: Vec<String> =
            others.flat_map(|member| &member.drivers).map(|driver| driver.name.to_lowercase()).collect();
        for driver in &mut drivers {
            let stem = plain(&driver.name, MAX_NAME_CHARS - " 999".len());
            let mut number = 1;
            while taken.contains(&driver.name.to_lowercase()) {
                number += 1;
                driver.name = format!("{stem} {number}");
            }
            taken.push(driver.name.to_lowercase());
        }
        drivers
    }
}
