//! Finds a message in what the game has printed, by its id.

use twincam::internals::language::{Arguments, Text};

/// Whether one line holds the message, with these values. A variable that is given none may have any.
pub fn says(printed: &str, id: &str, values: &[(&'static str, &str)]) -> bool {
    let arguments = values.iter().fold(Arguments::default(), |arguments, (name, value)| arguments.with(name, *value));
    let message = Text::new(id, arguments);
    assert_ne!(&*message, id, "en.ftl has no such message");
    // Fluent writes a variable without a value as `{$name}`.
    let parts = || message.split(['{', '}']).step_by(2);
    printed.lines().any(|line| parts().try_fold(line, |rest, part| Some(rest.split_once(part)?.1)).is_some())
}
