//! A client that reads the protocol as strictly as the fussiest public ones do.

use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
pub const FLAGS: [&str; 4] = ["--scr-port", "0", "--scr-timeout", "60000"];

pub struct Client(UdpSocket);

#[derive(Debug, PartialEq)]
pub struct Sensors(pub Vec<(String, Vec<f64>)>);

impl Client {
    /// `waiting` is the line in which the game says where.
    pub fn greet(waiting: &str) -> Self {
        let address: SocketAddr = waiting.split_whitespace().last().unwrap().parse().expect(waiting);
        assert!(address.ip().is_loopback());
        let client = Self(UdpSocket::bind("127.0.0.1:0").unwrap());
        client.0.connect(address).unwrap();
        client.0.set_read_timeout(Some(PATIENCE)).unwrap();
        client.greet_again();
        client
    }

    pub fn greet_again(&self) {
        self.send("SCR(init -90 -75 -60 -45 -30 -20 -15 -10 -5 0 5 10 15 20 30 45 60 75 90)");
        assert_eq!(self.receive().unwrap_err(), "***identified***");
    }

    pub fn send(&self, text: impl AsRef<[u8]>) {
        self.0.send(text.as_ref()).unwrap();
    }

    /// Anything but sensors is the error.
    pub fn receive(&self) -> Result<Sensors, String> {
        let mut buffer = [0; 1000];
        let length = self.0.recv(&mut buffer).unwrap();
        let text = str::from_utf8(&buffer[..length]).unwrap().strip_suffix('\0').unwrap();
        let groups = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).ok_or(text)?;
        let group = |group: &str| {
            let mut words = group.split(' ');
            (words.next().unwrap().to_owned(), words.map(|word| word.parse().unwrap()).collect())
        };
        Ok(Sensors(groups.split(")(").map(group).collect()))
    }

    /// Whatever has come, without waiting.
    pub fn arrived(&self) -> Vec<Sensors> {
        self.0.set_nonblocking(true).unwrap();
        let arrived = std::iter::from_fn(|| self.0.peek(&mut [0]).ok().map(|_| self.receive().unwrap())).collect();
        self.0.set_nonblocking(false).unwrap();
        arrived
    }

    /// Drives until `is_done`, or until it is told something else. Gives the last sensors.
    pub fn drive_until(&self, mut is_done: impl FnMut(&Sensors) -> bool) -> Result<Sensors, String> {
        loop {
            let sensors = self.receive()?;
            if is_done(&sensors) {
                return Ok(sensors);
            }
            self.send(sensors.answer());
        }
    }
}

impl Sensors {
    pub fn all(&self, name: &str) -> &[f64] {
        &self.0.iter().find(|(known, _)| known == name).unwrap().1
    }

    pub fn one(&self, name: &str) -> f64 {
        self.all(name)[0]
    }

    /// Keeps to the middle at 50 km/h. It gets round only if the signs are the protocol's.
    pub fn answer(&self) -> String {
        let steer = 2.0 * self.one("angle") - 0.6 * self.one("trackPos");
        let accel = ((50.0 - self.one("speedX")) / 20.0).min(0.5);
        let gear = if self.one("speedX") > 30.0 { 2 } else { 1 };
        format!("(accel {accel}) (steer {steer}) (gear {gear}.000)")
    }
}
