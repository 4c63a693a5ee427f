//! A stay on a server, as the game sees it. Nothing here waits, except dropping it.

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::courier::{Courier, JoinOptions};
use super::link::{Errand, Errands, RaceTicket};
use super::mailbox::{Letter, Mailbox};
use crate::net::client::Heard;
use crate::net::lobby::{ChatLine, Ending, Lobby, Member, MemberId, Offers, RaceResults, Request};
use crate::net::transport::Sockets;
use crate::platform::{Panic, Role, Thread, ThreadPlan};
use crate::sim::track::TrackSpec;

const MAX_CHAT_LINES: usize = 200;

pub enum News {
    Joined,
    /// Not from anyone who is muted.
    Chat(ChatLine),
    Race(RaceTicket),
    /// The last ticket is no longer good. A race that hasn't ended with the packets that have come never will.
    RaceClosed,
    Results(RaceResults),
    Ended(Ending),
}

/// Dropping it says goodbye. What it has learned can still be read after it has ended.
pub struct Session {
    errands: Errands,
    mailbox: Mailbox,
    me: Option<MemberId>,
    lobby: Option<Lobby>,
    offers: Offers,
    pings: Vec<(MemberId, u16)>,
    track: Option<Arc<TrackSpec>>,
    chat: VecDeque<ChatLine>,
    muted: BTreeSet<MemberId>,
    ending: Option<Ending>,
    _thread: Thread,
}

impl Session {
    /// `folder` is the user's, which has this computer's key and the servers that it knows.
    pub fn join(threads: &ThreadPlan, folder: &Path, options: JoinOptions) -> io::Result<Self> {
        Self::start(threads, folder, options, false)
    }

    pub(super) fn start(threads: &ThreadPlan, folder: &Path, options: JoinOptions, is_host: bool) -> io::Result<Self> {
        let sockets = Sockets::new()?;
        let (sender, queue) = crossbeam_channel::unbounded();
        let errands = Errands { queue: sender, waker: sockets.waker() };
        let mailbox = Mailbox::default();
        let folder = folder.to_owned();
        let courier =
            Courier { options, is_host, folder, sockets, errands: errands.clone(), queue, mailbox: mailbox.clone() };
        let thread = threads.spawn("client", Role::Helper, move |meter| {
            let mailbox = courier.mailbox.clone();
            let outcome = Panic::catch("client", || courier.run(meter)).unwrap_or_else(|panic| Err(panic.into()));
            if let Err(failure) = outcome {
                mailbox.post(Letter::Heard(Heard::Ended(Ending::Failed(failure.to_string()))));
            }
        })?;
        Ok(Self {
            errands,
            mailbox,
            me: None,
            lobby: None,
            offers: Offers::default(),
            pings: Vec::new(),
            track: None,
            chat: VecDeque::new(),
            muted: BTreeSet::new(),
            ending: None,
            _thread: thread,
        })
    }

    /// Takes in what has come.
    pub fn update(&mut self) -> Vec<News> {
        self.mailbox.take().into_iter().filter_map(|letter| self.read(letter)).collect()
    }

    fn read(&mut self, letter: Letter) -> Option<News> {
        let heard = match letter {
            _ if self.ending.is_some() => return None,
            Letter::Ticket(ticket) => return Some(News::Race(ticket)),
            Letter::Heard(heard) => heard,
        };
        match heard {
            Heard::Joined { me, offers, lobby, .. } => {
                self.me = Some(me);
                self.offers = offers;
                self.lobby = Some(*lobby);
                return Some(News::Joined);
            }
            Heard::Chat(line) if self.shows(&line) => {
                if self.chat.len() == MAX_CHAT_LINES {
                    self.chat.pop_front();
                }
                self.chat.push_back(line.clone());
                return Some(News::Chat(line));
            }
            Heard::TicketEnded => return Some(News::RaceClosed),
            Heard::Results(results) => return Some(News::Results(results)),
            Heard::Ended(ending) => return Some(News::Ended(self.ending.insert(ending).clone())),
            Heard::Lobby(lobby) => self.lobby = Some(*lobby),
            Heard::Pings(pings) => self.pings = pings,
            Heard::Track(track) => self.track = Some(track),
            Heard::Chat(_) | Heard::Ticket(_) | Heard::Race(_) => {}
        }
        None
    }

    /// Before the player is in, nothing comes of it.
    pub fn request(&mut self, request: Request) {
        self.errands.give(Errand::Request(request));
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    pub fn me(&self) -> Option<&Member> {
        self.lobby()?.member(self.me?)
    }

    pub fn offers(&self) -> &Offers {
        &self.offers
    }

    pub fn ping_ms(&self, member: MemberId) -> Option<u16> {
        self.pings.iter().find(|(id, _)| *id == member).map(|(_, ping_ms)| *ping_ms)
    }

    /// That of the lobby's plan, once it has come.
    pub fn track(&self) -> Option<&Arc<TrackSpec>> {
        let planned = self.offers.track_name(&self.lobby()?.plan.track)?;
        self.track.as_ref().filter(|track| track.name == planned)
    }

    /// Oldest first, and without anyone who is muted.
    pub fn chat(&self) -> impl Iterator<Item = &ChatLine> {
        self.chat.iter().filter(|line| self.shows(line))
    }

    fn shows(&self, line: &ChatLine) -> bool {
        !matches!(line, ChatLine::Said { from, .. } if self.is_muted(*from))
    }

    /// It holds if they leave and come back. The server is not told.
    pub fn set_muted(&mut self, member: MemberId, is_muted: bool) {
        if is_muted {
            self.muted.insert(member);
        } else {
            self.muted.remove(&member);
        }
    }

    pub fn is_muted(&self, member: MemberId) -> bool {
        self.muted.contains(&member)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.errands.give(Errand::Leave);
    }
}
