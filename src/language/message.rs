//! A message, looked up and filled in.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../../assets/languages/en.ftl");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("this is a language code")]);
    // The fonts would draw the marks that isolate an argument as boxes.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("a new bundle has no functions");
    bundle.add_resource(FluentResource::try_new(source.into()).expect("en.ftl parses")).expect("no id is used twice");
    bundle
});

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
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => ENGLISH.get_message(message)?.get_attribute(attribute)?.value(),
        None => ENGLISH.get_message(id)?.value()?,
    };
    Some(ENGLISH.format_pattern(pattern, Some(&arguments.0), &mut Vec::new()).into_owned())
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
