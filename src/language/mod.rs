//! The words in the window, and every diagnostic. Code names a message by its id, and `assets/languages/en.ftl` words it, in Fluent.
//!
//! ```text
//! text!("pause-resume")                        a message
//! text!("pause-resume.help")                   one of its attributes
//! text!("season-start-round", round = 3)       with arguments
//! ```
//!
//! The id is always a literal, so that a test can check each one against the file.

mod message;

pub use message::{Arguments, Text};

/// The [`Text`] with this id.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Text::new($id, $crate::language::Arguments::default()$(.with(stringify!($name), $value))*)
    };
}
pub(crate) use text;
