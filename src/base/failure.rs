//! Why the game, or a screen, can't go on.

use std::error::Error;
use std::io;

use super::{Fault, FileError};
use crate::language::{Text, text};

pub type Failure = Box<dyn Error>;

/// The error's words, under the id of the message that it carries. One that carries none is quoted.
pub fn describe(error: &(dyn Error + 'static)) -> Text {
    if let Some(inner) = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
        return describe(inner);
    }
    let in_file = || error.downcast_ref::<FileError>().cloned().map(Text::from);
    let in_field = || error.downcast_ref::<Fault>().cloned().map(Text::from);
    let own = error.downcast_ref::<Text>().cloned().or_else(in_file).or_else(in_field);
    own.unwrap_or_else(|| text!("quoted", cause = error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Source, require_readable, require_within};

    #[test]
    fn an_error_keeps_its_id_and_its_place_however_it_is_wrapped() {
        let fault = require_within("laps", 0.0, 1.0..=9.0).unwrap_err();
        let in_file = Source::new("cup.ron", "(\n  laps: 0)").blame(&fault);
        let failures: [(Failure, &str); 4] = [
            (in_file.into(), "value-out-of-range"),
            (fault.into(), "value-out-of-range"),
            (require_readable(2, 1).unwrap_err().into(), "file-too-large-to-write"),
            (io::Error::from(io::ErrorKind::NotFound).into(), "quoted"),
        ];
        for (failure, id) in &failures {
            let described = describe(failure.as_ref());
            assert_eq!((described.id(), &*described), (*id, failure.to_string().as_str()));
        }
        assert!(failures[0].0.to_string().starts_with("cup.ron:2:9: laps: "));
    }
}
