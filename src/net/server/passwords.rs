//! Slows the guessing of passwords, however many connections the guesses come over.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use ring::digest::{SHA256, digest};

use crate::net::transport::neighbourhood;

/// It doubles with each wrong password.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(300);
/// Beyond these, a new address waits as long as the longest.
const MAX_ADDRESSES: usize = 4096;

#[derive(Default)]
pub(super) struct Guesses(BTreeMap<IpAddr, Guesser>);

struct Guesser {
    wait: Duration,
    next_at: Instant,
}

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    Right,
    Wrong,
    /// It has not been looked at.
    TooSoon(Duration),
}

impl Guesses {
    pub fn judge(&mut self, now: Instant, ip: IpAddr, given: &str, password: &str) -> Verdict {
        self.0.retain(|_, guesser| now < guesser.next_at + FORGOTTEN_AFTER);
        let address = neighbourhood(ip);
        let earlier = self.0.get(&address);
        match earlier {
            Some(guesser) if now < guesser.next_at => return Verdict::TooSoon(guesser.next_at - now),
            None if self.0.len() >= MAX_ADDRESSES => return Verdict::TooSoon(LONGEST_WAIT),
            _ => {}
        }
        // How long it takes to compare hashes says nothing of the password.
        if digest(&SHA256, given.as_bytes()).as_ref() == digest(&SHA256, password.as_bytes()).as_ref() {
            return Verdict::Right;
        }
        let wait = earlier.map_or(FIRST_WAIT, |guesser| (guesser.wait * 2).min(LONGEST_WAIT));
        self.0.insert(address, Guesser { wait, next_at: now + wait });
        Verdict::Wrong
    }
}
