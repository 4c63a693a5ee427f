//! The words in the window, and every diagnostic. Code names a message by its id, and a Fluent file in
//! `assets/languages` words it. English stands in for whatever another language lacks.
//!
//! ```text
//! text!("pause-resume")                        a message
//! text!("pause-resume.help")                   one of its attributes
//! text!("season-start-round", round = 3)       with arguments
//! ```
//!
//! The id is always a literal, so that a test can check each one against the file.

mod message;
mod translation;

#[cfg(feature = "internals")]
pub use message::content_id;
pub use message::{Arguments, Text, translate_content};
pub use translation::{Language, SHIPPED, closest, speak, spoken};

/// The [`Text`] with this id.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Text::new($id, $crate::language::Arguments::default()$(.with(stringify!($name), $value))*)
    };
}
pub(crate) use text;
