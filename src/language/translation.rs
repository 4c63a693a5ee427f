//! One language's messages, and which language is spoken.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

macro_rules! embedded {
    ($($code:literal),+) => { [$(($code, include_str!(concat!("../../assets/languages/", $code, ".ftl")))),+] };
}

/// Each code with its file. English comes first.
pub const SHIPPED: [(&str, &str); 8] = embedded!("en", "de", "es", "fr", "pt-BR", "ru", "ja", "zh-CN");

pub(super) static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::shipped(SHIPPED[0]));
static SPOKEN: RwLock<Option<Arc<Language>>> = RwLock::new(None);

pub struct Language {
    tag: LanguageIdentifier,
    messages: FluentBundle<FluentResource>,
}

impl Language {
    /// With no messages yet. `None` unless `code` is one such as `it` or `pt-BR`.
    pub fn new(code: &str) -> Option<Self> {
        let tag: LanguageIdentifier = code.parse().ok()?;
        let mut messages = FluentBundle::new_concurrent(vec![tag.clone()]);
        // The marks that isolate an argument would reach terminals and file names.
        messages.set_use_isolating(false);
        messages.add_builtins().expect("a new bundle has no functions");
        (2..=3).contains(&tag.language.as_str().len()).then_some(Self { tag, messages })
    }

    pub fn shipped((code, file): (&str, &str)) -> Self {
        let mut language = Self::new(code).expect("this is a language code");
        language.add(file);
        language
    }

    /// Takes in the messages of a Fluent file, over any that it has. Gives the byte at which each broken one fails.
    pub fn add(&mut self, file: &str) -> Vec<usize> {
        let parsed = FluentResource::try_new(file.into());
        let (messages, errors) = parsed.map_or_else(|partly| partly, |whole| (whole, Vec::new()));
        self.messages.add_resource_overriding(messages);
        errors.iter().map(|error| error.pos.start).collect()
    }

    pub fn code(&self) -> String {
        self.tag.to_string()
    }

    /// In its own words.
    pub fn name(&self) -> String {
        self.say("language-name", &FluentArgs::new()).unwrap_or_else(|| self.code())
    }

    /// What it says of how it was made.
    pub fn note(&self) -> Option<String> {
        self.say("language-note", &FluentArgs::new())
    }

    /// `None` if the message is missing, or asks for something that it isn't given.
    pub(super) fn say(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.try_saying(id, arguments).and_then(|(words, is_whole)| is_whole.then_some(words))
    }

    pub(super) fn try_saying(&self, id: &str, arguments: &FluentArgs) -> Option<(String, bool)> {
        let pattern = match id.split_once('.') {
            Some((message, attribute)) => self.messages.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.messages.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let words = self.messages.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        Some((words, errors.is_empty()))
    }
}

/// From now on, every thread's messages are in this language, or in English where it lacks one.
pub fn speak(language: Arc<Language>) {
    *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) = Some(language);
}

/// `None` until the window has chosen one. The command line speaks English.
pub fn spoken() -> Option<Arc<Language>> {
    SPOKEN.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The language that best suits the `wanted` codes, of which the first is wanted most.
pub fn closest<'a>(wanted: &[String], known: &'a [Arc<Language>]) -> Option<&'a Arc<Language>> {
    let wanted: Vec<LanguageIdentifier> = wanted.iter().filter_map(|code| code.parse().ok()).collect();
    let tags: Vec<&LanguageIdentifier> = known.iter().map(|language| &language.tag).collect();
    let best = *negotiate_languages(&wanted, &tags, None, NegotiationStrategy::Lookup).first()?;
    known.iter().find(|language| language.tag == **best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_finds_its_language_and_an_unknown_language_gives_way_to_the_next() {
        let known = SHIPPED.map(|(code, _)| Arc::new(Language::new(code).unwrap()));
        let choice = |wanted: &str| {
            let wanted: Vec<String> = wanted.split(' ').map(String::from).collect();
            closest(&wanted, &known).map(|language| language.code())
        };
        let cases = [("de-AT", "de"), ("pt-PT", "pt-BR"), ("zh-Hans-CN", "zh-CN"), ("C fi fr-CA en", "fr")];
        for (wanted, code) in cases {
            assert_eq!(choice(wanted).as_deref(), Some(code), "{wanted}");
        }
        assert_eq!(choice("fi"), None);
    }

    #[test]
    fn a_broken_message_costs_only_itself() {
        let mut language = Language::new("it").unwrap();
        assert_eq!(language.add("on = Sì\noff = {\nlaps = { $giri } giri\n").len(), 1);
        let said = ["on", "off", "laps"].map(|id| language.say(id, &FluentArgs::new()));
        assert_eq!(said, [Some("Sì".into()), None, None]);
    }
}
