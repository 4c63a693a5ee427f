//! What a client has heard and the game has yet to read. It stays small however long the game leaves it.

use std::mem::discriminant;
use std::sync::{Arc, Mutex};

use super::link::RaceTicket;
use crate::base::lock;
use crate::net::client::Heard;

const MAX_LETTERS: usize = 512;

pub(super) enum Letter {
    Heard(Heard),
    Ticket(RaceTicket),
}

#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Vec<Letter>>>);

impl Letter {
    fn is_outdated_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Ticket(_), Self::Heard(Heard::TicketEnded)) => true,
            (Self::Heard(old @ (Heard::Lobby(_) | Heard::Pings(_) | Heard::Track(_))), Self::Heard(new)) => {
                discriminant(old) == discriminant(new)
            }
            _ => false,
        }
    }

    fn can_pile_up(&self) -> bool {
        matches!(self, Self::Heard(Heard::Chat(_) | Heard::Results(_) | Heard::TicketEnded))
    }
}

impl Mailbox {
    pub fn post(&self, letter: Letter) {
        let mut letters = lock(&self.0);
        letters.retain(|old| !old.is_outdated_by(&letter));
        if let Some(oldest) = letters.iter().position(Letter::can_pile_up).filter(|_| letters.len() >= MAX_LETTERS) {
            letters.remove(oldest);
        }
        letters.push(letter);
    }

    pub fn take(&self) -> Vec<Letter> {
        std::mem::take(&mut lock(&self.0))
    }
}
