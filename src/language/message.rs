//! A message, looked up and filled in.

use std::fmt;
use std::ops::Deref;

use fluent_bundle::{FluentArgs, FluentValue};

use super::translation::{ENGLISH, spoken};

/// Words for the player, with the id that code and tests know them by. It derefs to the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    id: String,
    words: String,
}

/// The values of a message's variables: whole numbers, which can choose a plural, and text.
#[derive(Default)]
pub struct Arguments<'a>(FluentArgs<'a>);

impl<'a> Arguments<'a> {
    pub fn with(mut self, name: &'static str, value: impl Into<FluentValue<'a>>) -> Self {
        self.0.set(name, value);
        self
    }
}

impl Text {
    /// Use `text!`. An id that the file lacks stands in for its own words.
    pub fn new(id: &str, arguments: Arguments) -> Self {
        Self { id: id.into(), words: look_up(id, &arguments).unwrap_or_else(|| id.into()) }
    }

    /// For words that are not ours to translate, such as the name of a track or a controller.
    pub fn verbatim(id: impl Into<String>, words: impl Into<String>) -> Self {
        Self { id: id.into(), words: words.into() }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The same message, with `words` that add where it applies, such as a file and a line.
    pub fn placed(&self, words: impl fmt::Display) -> Self {
        Self { id: self.id.clone(), words: words.to_string() }
    }

    /// One of this message's attributes that has no variables, such as a question's `yes`.
    pub fn attribute(&self, name: &str) -> Self {
        Self::new(&format!("{}.{name}", self.id), Arguments::default())
    }

    /// The `help` attribute of the message with this id, if it has one.
    pub fn help_for(id: &str) -> Option<String> {
        look_up(&format!("{id}.help"), &Arguments::default())
    }
}

fn look_up(id: &str, arguments: &Arguments) -> Option<String> {
    let translated = spoken().and_then(|language| language.say(id, &arguments.0));
    translated.or_else(|| ENGLISH.try_saying(id, &arguments.0).map(|(words, _)| words))
}

/// What a track, car, championship or career file says, in the player's language if that has it.
pub fn translate_content(words: &str) -> String {
    let translated = spoken().and_then(|language| language.say(&content_id(words), &FluentArgs::new()));
    translated.unwrap_or_else(|| words.into())
}

/// The id is the words themselves, so that a translation can't outlive them.
pub fn content_id(words: &str) -> String {
    let parts = words.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    parts.fold("words".into(), |id, part| id + "-" + &part.to_ascii_lowercase())
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.words
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.words
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.words.fmt(out)
    }
}

impl std::error::Error for Text {}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.words
    }
}

impl From<Text> for FluentValue<'_> {
    fn from(text: Text) -> Self {
        text.words.into()
    }
}

impl<'a> From<&'a Text> for FluentValue<'a> {
    fn from(text: &'a Text) -> Self {
        text.words.as_str().into()
    }
}

#[cfg(test)]
mod tests {
    use crate::language::text;

    #[test]
    fn numbers_choose_plurals_and_ordinals() {
        assert_eq!([1, 2].map(|count| text!("laps", count = count).to_string()), ["1 lap", "2 laps"]);
        let places = [1, 2, 11, 13, 23, 111].map(|place| text!("place", place = place).to_string());
        assert_eq!(places, ["1st", "2nd", "11th", "13th", "23rd", "111th"]);
    }

    #[test]
    fn a_name_stays_text_whatever_it_holds() {
        assert_eq!(&*text!("pair", first = "{ $second }", second = "b"), "{ $second }  ·  b");
    }
}
