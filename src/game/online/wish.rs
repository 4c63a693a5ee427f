//! A choice that has been made here, and that the server has yet to echo.

use std::time::{Duration, Instant};

/// A held key changes a value far faster than a server lets requests come.
const SEND_EVERY: Duration = Duration::from_millis(400);
/// By then the server has either taken it or refused it.
const ECHO_TIME: Duration = Duration::from_secs(2);

pub(super) struct Wish<T> {
    value: Option<T>,
    is_sent: bool,
    sent_at: Option<Instant>,
}

impl<T: Clone> Wish<T> {
    pub const NONE: Self = Self { value: None, is_sent: true, sent_at: None };

    pub fn set(&mut self, value: T) {
        self.value = Some(value);
        self.is_sent = false;
    }

    /// What to show in place of the server's value.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// What is to be sent now. With `is_urgent`, that is anything unsent.
    pub fn take_due(&mut self, now: Instant, is_urgent: bool) -> Option<T> {
        let since_sent = self.sent_at.map_or(Duration::MAX, |sent_at| now - sent_at);
        if self.is_sent {
            self.value.take_if(|_| since_sent > ECHO_TIME);
            return None;
        }
        if since_sent < SEND_EVERY && !is_urgent {
            return None;
        }
        self.is_sent = true;
        self.sent_at = Some(now);
        self.value.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_sends_few_requests_and_its_last_value_and_then_the_server_has_the_word() {
        let start = Instant::now();
        let mut wish = Wish::NONE;
        let mut sent = Vec::new();
        for frame in 0..400 {
            if frame < 100 {
                wish.set(frame);
            }
            sent.extend(wish.take_due(start + Duration::from_millis(10 * frame), false));
        }
        assert_eq!(sent, [0, 40, 80, 99]);
        assert_eq!(wish.get(), None);
    }
}
