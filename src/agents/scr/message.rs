//! The protocol's text: groups of `(name value ...)`.

use std::fmt::Write;

use crate::agents::{Action, DrivingStyle};

pub(super) const IDENTIFIED: &str = "***identified***";
pub(super) const RESTART: &str = "***restart***";
pub(super) const SHUTDOWN: &str = "***shutdown***";
pub(super) const RAYS: usize = 19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Message {
    Hello(Greeting),
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Greeting {
    /// Negative to the left.
    pub rays_deg: [f64; RAYS],
    /// For a client that sees and acts as in the Python package.
    pub policy: Option<DrivingStyle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reply {
    pub accel: f32,
    pub brake: f32,
    pub clutch: f32,
    pub steer: f32,
    pub gear: i8,
    pub focus_deg: f64,
    pub restart: bool,
    pub action: Action,
}

impl Default for Reply {
    fn default() -> Self {
        Self {
            accel: 0.0,
            brake: 0.0,
            clutch: 0.0,
            steer: 0.0,
            gear: 1,
            focus_deg: 0.0,
            restart: false,
            action: [0.0; 2],
        }
    }
}

impl Message {
    /// Absent for one that has no group that we know.
    pub fn parse(datagram: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(datagram);
        let values = |name: &str| groups(&text).find(|(known, _)| *known == name).map(|(_, values)| values);
        if text.starts_with("SCR") {
            let evenly = std::array::from_fn(|ray| 10.0 * ray as f64 - 90.0);
            let rays_deg = values("init").and_then(|given| given.first_chunk().copied()).unwrap_or(evenly);
            let style =
                |[wheel, assists]: [f64; 2]| DrivingStyle { is_wheel: wheel != 0.0, has_assists: assists != 0.0 };
            let policy = values("policy").and_then(|given| given.first_chunk().copied()).map(style);
            return Some(Self::Hello(Greeting { rays_deg, policy }));
        }
        let mut reply = Reply::default();
        let mut is_understood = false;
        for (name, values) in groups(&text) {
            let share = |value: f64, least: f32| (value as f32).clamp(least, 1.0);
            match (name, &values[..]) {
                ("accel", &[value, ..]) => reply.accel = share(value, 0.0),
                ("brake", &[value, ..]) => reply.brake = share(value, 0.0),
                ("clutch", &[value, ..]) => reply.clutch = share(value, 0.0),
                ("steer", &[value, ..]) => reply.steer = share(value, -1.0),
                ("gear", &[value, ..]) => reply.gear = value as i8,
                ("focus", &[value, ..]) => reply.focus_deg = value.trunc(),
                ("meta", &[value, ..]) => reply.restart = value.trunc() == 1.0,
                ("action", &[steer, pedal]) => reply.action = [steer, pedal].map(|value| share(value, -1.0)),
                _ => continue,
            }
            is_understood = true;
        }
        is_understood.then_some(Self::Reply(reply))
    }
}

/// A value that is no finite number is zero.
fn groups(text: &str) -> impl Iterator<Item = (&str, Vec<f64>)> {
    text.split('(').skip(1).filter_map(|group| {
        let mut words = group.split_once(')')?.0.split_whitespace();
        let number = |word: &str| word.parse().ok().filter(|value: &f64| value.is_finite()).unwrap_or(0.0);
        Some((words.next()?, words.map(number).collect()))
    })
}

/// With six significant digits, and no more than six decimals, so that a datagram stays under 1,000 bytes.
pub(super) fn write_group(text: &mut String, name: &str, values: &[f64]) {
    write!(text, "({name}").ok();
    for value in values {
        let whole_digits = if value.abs() < 1.0 { 0 } else { value.abs().log10() as i32 + 1 };
        let scale = 10_f64.powi((6 - whole_digits).max(0));
        // Adding zero takes the sign off a negative one.
        write!(text, " {}", (value * scale).round() / scale + 0.0).ok();
    }
    text.push(')');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_are_read_as_real_clients_write_them() {
        let text = b"(steer -.5) (gear 2.000)(accel 7)(brake NaN)(meta 0.000)(focus -90 -45 0 45 90)(other 1)\0";
        let expected = Reply { steer: -0.5, gear: 2, accel: 1.0, focus_deg: -90.0, ..Reply::default() };
        assert_eq!(Message::parse(text), Some(Message::Reply(expected)));
        assert_eq!(Message::parse(b"(meta 1)"), Some(Message::Reply(Reply { restart: true, ..Reply::default() })));
        for garbled in [&b""[..], b"(((", b"()", b"(accel", b"(accel)", b"\xff\xfe)("] {
            assert_eq!(Message::parse(garbled), None);
        }
    }

    #[test]
    fn a_short_greeting_gets_even_rays() {
        let Some(Message::Hello(greeting)) = Message::parse(b"SCR-3001(init 1 2)") else { panic!() };
        assert_eq!((greeting.rays_deg[0], greeting.rays_deg[10], greeting.policy), (-90.0, 10.0, None));
    }

    #[test]
    fn numbers_have_six_digits_and_whole_ones_no_point() {
        let mut text = String::new();
        write_group(&mut text, "a", &[200.0, 1234.56789, -0.012345678, -1e-12, 12_345_678.9]);
        assert_eq!(text, "(a 200 1234.57 -0.012346 0 12345679)");
    }
}
