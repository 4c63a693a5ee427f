//! What a player types or pastes to join a server.

use std::fmt;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use super::invite::{Invite, is_one_host};
use crate::language::{Text, text};

pub const DEFAULT_PORT: u16 = 27460;
const MAX_HOST_BYTES: usize = 253;
const MAX_RESOLVED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Address(SocketAddr),
    Name { host: String, port: u16 },
    Invite(Invite),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum BadDestination {
    DamagedInvite,
    Port,
    Host,
}

impl BadDestination {
    pub fn text(self) -> Text {
        match self {
            Self::DamagedInvite => text!("net-damaged-invite"),
            Self::Port => text!("net-bad-port"),
            Self::Host => text!("net-bad-host"),
        }
    }
}

impl Destination {
    /// For a name, this waits for the system's resolver. It is empty where that finds nothing.
    pub fn resolve(&self) -> Vec<SocketAddr> {
        match self {
            Self::Address(address) => vec![*address],
            Self::Invite(invite) => invite.addresses.clone(),
            Self::Name { host, port } => {
                let found = (host.as_str(), *port).to_socket_addrs().into_iter().flatten();
                found.filter(is_one_host).take(MAX_RESOLVED).collect()
            }
        }
    }

    fn of_address(mut address: SocketAddr) -> Result<Self, BadDestination> {
        address.set_ip(address.ip().to_canonical());
        match address.port() {
            0 => Err(BadDestination::Port),
            _ if is_one_host(&address) => Ok(Self::Address(address)),
            _ => Err(BadDestination::Host),
        }
    }
}

impl From<SocketAddr> for Destination {
    fn from(address: SocketAddr) -> Self {
        Self::Address(address)
    }
}

impl FromStr for Destination {
    type Err = BadDestination;

    fn from_str(text: &str) -> Result<Self, BadDestination> {
        // What is copied out of a message often brings some of the sentence with it.
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || "\"'`<>“”.,".contains(letter));
        if Invite::is_meant_by(text) {
            return Invite::parse(text).map(Self::Invite).ok_or(BadDestination::DamagedInvite);
        }
        if let Ok(address) = text.parse() {
            return Self::of_address(address);
        }
        if let Ok(ip) = text.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>() {
            return Self::of_address(SocketAddr::new(ip, DEFAULT_PORT));
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) => (host, port.parse().ok().filter(|port| *port != 0).ok_or(BadDestination::Port)?),
            None => (text, DEFAULT_PORT),
        };
        let has_name_letters = host.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter));
        if !(1..=MAX_HOST_BYTES).contains(&host.len()) || !has_name_letters {
            return Err(BadDestination::Host);
        }
        Ok(Self::Name { host: host.to_ascii_lowercase(), port })
    }
}

/// It parses back as the same value.
impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Address(address) => address.fmt(out),
            Self::Name { host, port } => write!(out, "{host}:{port}"),
            Self::Invite(invite) => invite.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite() -> Invite {
        let addresses = ["192.0.2.7:27460", "[2001:db8::7]:9"].map(|address| address.parse().unwrap()).into();
        Invite { fingerprint: "0123456789abcdef0123456789ABCDEF".parse().unwrap(), addresses }
    }

    #[test]
    fn addresses_and_names_get_the_usual_port() {
        let cases = [
            ("192.0.2.7", "192.0.2.7:27460"),
            (" 192.0.2.7:80\n", "192.0.2.7:80"),
            ("::1", "[::1]:27460"),
            ("[::1]", "[::1]:27460"),
            ("[::ffff:192.0.2.7]:5", "192.0.2.7:5"),
            ("Race.Example", "race.example:27460"),
            ("twincam1:7", "twincam1:7"),
        ];
        for (typed, meant) in cases {
            assert_eq!(typed.parse::<Destination>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn what_is_no_destination_says_which_part_is_wrong() {
        for typed in ["host:", "host:0", "host:65536", "192.0.2.7:0"] {
            assert_eq!(typed.parse::<Destination>(), Err(BadDestination::Port), "{typed}");
        }
        for typed in ["", ":7", "two words", "0.0.0.0", "224.0.0.251", "255.255.255.255", "a\u{1b}b"] {
            assert_eq!(typed.parse::<Destination>(), Err(BadDestination::Host), "{typed}");
        }
    }

    #[test]
    fn an_invite_survives_quotes_capitals_and_a_line_break() {
        let word = invite().to_string();
        assert!(word.chars().all(|letter| letter.is_ascii_alphanumeric()));
        for pasted in [format!("\"{word}\"."), word.to_uppercase(), format!("{}\r\n{}", &word[..30], &word[30..])] {
            assert_eq!(pasted.parse(), Ok(Destination::Invite(invite())));
        }
    }

    #[test]
    fn an_invite_that_is_cut_off_or_mistyped_is_refused() {
        let word = invite().to_string();
        for at in 21..word.len() {
            let other = if &word[at..=at] == "a" { "b" } else { "a" };
            for damaged in [word[..at].to_owned(), format!("{}{other}{}", &word[..at], &word[at + 1..])] {
                assert_eq!(damaged.parse::<Destination>(), Err(BadDestination::DamagedInvite), "{damaged}");
            }
        }
    }
}
