//! A stay on one server, through its races and any rejoining.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::choices::GivenDriver;
use super::hosted::HostedGame;
use super::wish::Wish;
use crate::language::Text;
use crate::net::{
    Ballot, Destination, Driver, JoinOptions, MemberId, News, Plan, RaceResults, RaceTicket, Request, Session, Stage,
    Standing,
};
use crate::platform::ThreadPlan;
use crate::sim::situation::CarId;

/// How long a line of chat stays over a race.
const FRESH_CHAT: Duration = Duration::from_secs(10);
/// The last seconds before a race, each of which is sounded.
const COUNTED_S: u8 = 3;

/// A server that the player has asked to join.
pub struct JoinRequest {
    pub destination: Destination,
    pub password: Option<String>,
    pub spectate: bool,
    /// Whether a changed key is accepted without a warning.
    pub trust_new_key: bool,
    pub given: GivenDriver,
}

impl JoinRequest {
    /// To race, under the remembered name and with no password.
    pub fn to(destination: Destination) -> Self {
        Self { destination, password: None, spectate: false, trust_new_key: false, given: GivenDriver::default() }
    }
}

/// What is worth telling a player who is looking elsewhere.
pub enum Alert {
    Chat,
    Countdown,
    Ended(Text),
}

pub struct Visit {
    pub given: GivenDriver,
    /// Before the session, so that the others hear that the host has quit, and not that a player has left.
    host: Option<HostedGame>,
    session: Session,
    /// As they now stand, for rejoining.
    options: JoinOptions,
    threads: ThreadPlan,
    folder: PathBuf,
    ticket: Option<RaceTicket>,
    /// Whether the server takes these players to be in the race under way.
    is_in_race: bool,
    plan: Wish<Plan>,
    ballot: Wish<Ballot>,
    drivers: Wish<Vec<Driver>>,
    /// When each line of chat came that is still fresh.
    chat_times: VecDeque<Instant>,
    /// These two outlast a session, in case rejoining fails.
    standings: Vec<Standing>,
    last_results: Option<RaceResults>,
}

impl Visit {
    pub(super) fn start(
        request: JoinRequest,
        drivers: Vec<Driver>,
        host: Option<HostedGame>,
        threads: &ThreadPlan,
        folder: &Path,
    ) -> io::Result<Self> {
        let JoinRequest { destination, password, spectate, trust_new_key, given } = request;
        let options = JoinOptions { destination, password, drivers, spectate, trust_new_key };
        Ok(Self {
            given,
            session: connect(&options, host.as_ref(), threads, folder)?,
            host,
            options,
            threads: threads.clone(),
            folder: folder.into(),
            ticket: None,
            is_in_race: false,
            plan: Wish::NONE,
            ballot: Wish::NONE,
            drivers: Wish::NONE,
            chat_times: VecDeque::new(),
            standings: Vec::new(),
            last_results: None,
        })
    }

    /// For a visit that has ended. `change` may give a password, or trust a new key.
    pub fn join_again(&mut self, change: impl FnOnce(&mut JoinOptions)) -> io::Result<()> {
        change(&mut self.options);
        self.session = connect(&self.options, self.host.as_ref(), &self.threads, &self.folder)?;
        Ok(())
    }

    pub(super) fn update(&mut self) -> Option<Alert> {
        let now = Instant::now();
        let last_count = self.countdown_s();
        let mut ending = None;
        for news in self.session.update() {
            match news {
                // The next change of key needs an answer of its own.
                News::Joined => self.options.trust_new_key = false,
                News::Chat(_) => self.chat_times.push_back(now),
                News::Race(ticket) => self.ticket = Some(ticket),
                News::RaceClosed => self.close_race(),
                News::Results(results) => self.last_results = Some(results),
                News::Ended(cause) => {
                    self.close_race();
                    ending = Some(Alert::Ended(cause.text()));
                }
            }
        }
        self.chat_times.retain(|came| now - *came < FRESH_CHAT);
        if let Some(lobby) = self.session.lobby().filter(|lobby| lobby.standings != self.standings) {
            self.standings.clone_from(&lobby.standings);
        }
        self.send_wishes(false);
        self.host.iter_mut().for_each(HostedGame::update);
        let has_counted = self.countdown_s().is_some_and(|left_s| left_s <= COUNTED_S && Some(left_s) != last_count);
        let has_chat = self.chat_times.back() == Some(&now);
        ending.or(has_counted.then_some(Alert::Countdown)).or(has_chat.then_some(Alert::Chat))
    }

    fn close_race(&mut self) {
        self.is_in_race = false;
        self.ticket = None;
    }

    /// Until the next race is loaded.
    pub fn countdown_s(&self) -> Option<u8> {
        match self.session.lobby()?.stage {
            Stage::Starting { in_s } => Some(in_s),
            _ => None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn host(&self) -> Option<&HostedGame> {
        self.host.as_ref()
    }

    pub fn options(&self) -> &JoinOptions {
        &self.options
    }

    pub fn is_admin(&self) -> bool {
        self.session.me().is_some_and(|me| me.is_admin)
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn last_results(&self) -> Option<&RaceResults> {
        self.last_results.as_ref()
    }

    /// How many of the last lines of chat are new enough to show over a race.
    pub fn fresh_chat_lines(&self) -> usize {
        self.chat_times.len()
    }

    /// The cars that people drive now, with their names.
    pub fn people(&self) -> Vec<(CarId, String)> {
        let members = self.session.lobby().into_iter().flat_map(|lobby| &lobby.members);
        let seats = members.flat_map(|member| member.cars.iter().zip(&member.drivers));
        seats.map(|(car, driver)| (*car, driver.name.clone())).collect()
    }

    /// It follows any choices that are still waiting, so that Start starts the race that is shown.
    pub fn request(&mut self, request: Request) {
        self.send_wishes(true);
        if let Request::Spectate(spectate) = request {
            self.options.spectate = spectate;
        }
        self.session.request(request);
    }

    pub fn toggle_mute(&mut self, member: MemberId) {
        self.session.set_muted(member, !self.session.is_muted(member));
    }

    /// With an admin's latest changes, which the server may not have yet.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.get().or(self.session.lobby().map(|lobby| &lobby.plan))
    }

    pub fn set_plan(&mut self, plan: Plan) {
        if self.plan() != Some(&plan) {
            self.plan.set(plan);
        }
    }

    pub fn ballot(&self) -> Ballot {
        self.ballot.get().or(self.session.me().map(|me| &me.ballot)).cloned().unwrap_or_default()
    }

    pub fn set_ballot(&mut self, ballot: Ballot) {
        if self.ballot() != ballot {
            self.ballot.set(ballot);
        }
    }

    pub fn set_drivers(&mut self, drivers: Vec<Driver>) {
        if self.options.drivers != drivers {
            self.options.drivers.clone_from(&drivers);
            self.drivers.set(drivers);
        }
    }

    /// Whether a race is waiting to be loaded.
    pub fn has_ticket(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn take_ticket(&mut self) -> Option<RaceTicket> {
        self.is_in_race |= self.has_ticket();
        self.ticket.take()
    }

    /// Once this is false, no more will come of the race that was last loaded.
    pub fn is_in_race(&self) -> bool {
        self.is_in_race
    }

    /// For whenever the window is back in the lobby. If the race is still on, a robot drives.
    pub fn leave_race(&mut self) {
        if std::mem::take(&mut self.is_in_race) {
            self.request(Request::LeaveRace);
        }
    }

    fn send_wishes(&mut self, is_urgent: bool) {
        let now = Instant::now();
        let due = [
            self.plan.take_due(now, is_urgent).map(Request::SetPlan),
            self.ballot.take_due(now, is_urgent).map(Request::Vote),
            self.drivers.take_due(now, is_urgent).map(Request::Drivers),
        ];
        due.into_iter().flatten().for_each(|request| self.session.request(request));
    }
}

fn connect(
    options: &JoinOptions,
    host: Option<&HostedGame>,
    threads: &ThreadPlan,
    folder: &Path,
) -> io::Result<Session> {
    match host {
        Some(host) => host.hosting.join(threads, folder, options.drivers.clone()),
        None => Session::join(threads, folder, options.clone()),
    }
}
