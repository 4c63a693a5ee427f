//! The window's words and all diagnostics are in `en.ftl`, which has every message that the code asks for, and no others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use twincam::internals::language::{SHIPPED, content_id};

/// Only a terminal shows what these say.
const COMMAND_LINE: [&str; 2] = ["cli", "bench"];
/// What follows one of these words is for the compiler, a developer or a terminal.
const NOT_SHOWN: [&str; 9] =
    ["expect", "panic", "unreachable", "assert", "assert_eq", "debug_assert", "include_str", "json", "tell"];
/// Constants with the name that a stored file gives its format, and with what several `expect`s say.
const CONSTANTS_NOT_SHOWN: &[&str] = &["NAME", "ALIVE", "HAS_TLS_1_3", "IS_A_MEMBER"];

/// Files and folders with names that look like prose: of people, places and keys, or in a file format or a shader.
/// They may still hold no sentence.
const HAVE_NAMES: &[&str] = &[
    "content/import/map/purpose.rs",
    "content/import/map/read",
    "content/import/torcs",
    "content/kinds.rs",
    "content/mod_files.rs",
    "content/model/write.rs",
    "content/random",
    "game/championship/file.rs",
    "hud/driver_names.rs",
    "input/keyboard.rs",
    "input/naming.rs",
    "net/port_map/mapping.rs",
    "platform/alert.rs",
    "platform/subsystem.rs",
    "render/gpu/device.rs",
    "render/samples.rs",
    "render/trackside/signs.rs",
    "replay/pose.rs",
    "sim/race/lineup.rs",
    "store/action.rs",
    "store/key.rs",
    "ui/fonts.rs",
    "ui/window.rs",
];
/// Hardly a sentence lacks one of these, and no name has one.
const SMALL_WORDS: [&str; 16] =
    ["a", "an", "the", "is", "are", "was", "be", "has", "no", "not", "can't", "it", "this", "of", "to", "and"];

type Variables = BTreeSet<String>;

#[derive(Default)]
struct Found {
    /// Each id that `text!` is given, with the names of its arguments.
    asked: Vec<(String, Variables)>,
    /// Every other string.
    literals: Vec<String>,
}

impl Found {
    /// A file's own tests come last, and are left out.
    fn in_code(code: &str) -> Self {
        let mut found = Self::default();
        found.scan(code.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap());
        found
    }

    fn scan(&mut self, tokens: TokenStream) {
        let mut word_before = String::new();
        let mut tokens = tokens.into_iter();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Ident(name) if word_before == "const" && CONSTANTS_NOT_SHOWN.iter().any(|it| name == it) => {
                    tokens.find(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ';'));
                }
                TokenTree::Punct(mark) if mark.as_char() == '!' => {
                    word_before.push('!');
                    continue;
                }
                TokenTree::Punct(mark) if mark.as_char() == '#' => {
                    word_before = "#".into();
                    continue;
                }
                TokenTree::Ident(word) => {
                    word_before = word.to_string();
                    continue;
                }
                TokenTree::Group(group) if word_before == "text!" => self.take_message(group.stream()),
                TokenTree::Group(group) if word_before == "#" && group.stream().to_string().starts_with("error") => {
                    self.scan(group.stream());
                }
                TokenTree::Group(_)
                    if word_before.starts_with('#') || NOT_SHOWN.contains(&word_before.trim_end_matches('!')) => {}
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(literal) => self.literals.extend(string_of(&literal)),
                TokenTree::Punct(_) => {}
            }
            word_before.clear();
        }
    }

    fn take_message(&mut self, arguments: TokenStream) {
        let tokens: Vec<TokenTree> = arguments.into_iter().collect();
        let Some(TokenTree::Literal(id)) = tokens.first() else { panic!("a message's id must be a literal") };
        let names = tokens.windows(3).filter_map(|three| match three {
            [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(equals)] => {
                (comma.as_char() == ',' && equals.as_char() == '=').then(|| name.to_string())
            }
            _ => None,
        });
        self.asked.push((string_of(id).unwrap(), names.collect()));
        self.scan(tokens[1..].iter().cloned().collect());
    }
}

fn string_of(literal: &proc_macro2::Literal) -> Option<String> {
    if let syn::Lit::Str(string) = syn::Lit::new(literal.clone()) { Some(string.value()) } else { None }
}

/// Whether it reads as words for a person: a capitalised word, or two words in a row, outside any `{}`.
fn is_prose(literal: &str) -> bool {
    let outside: String = literal.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("_");
    let is_word =
        |word: &str| word.len() > 1 && word.trim_end_matches(['.', ',', ':']).chars().all(char::is_alphabetic);
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let words: Vec<&str> = outside.split(' ').collect();
    words.iter().any(|word| is_word(word) && is_capitalised(word))
        || words.windows(2).any(|two| two.iter().all(|word| is_word(word)))
}

fn is_sentence(literal: &str) -> bool {
    literal.contains(' ') && literal.split(' ').any(|word| SMALL_WORDS.contains(&word))
}

/// Git may have checked it out with Windows' line endings.
fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().is_some_and(|name| name != "tests"));
    paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] }).collect()
}

/// Each file goes by its path within `src`.
fn scan_sources() -> impl Iterator<Item = (PathBuf, Found)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = source_files(&src).into_iter().filter(|path| path.extension().is_some_and(|it| it == "rs"));
    files.map(move |path| {
        let found = Found::in_code(&read(&path));
        (path.strip_prefix(&src).unwrap().to_owned(), found)
    })
}

/// What a message or an attribute mentions.
#[derive(Default)]
struct Mentions {
    variables: Variables,
    messages: BTreeSet<String>,
}

impl Mentions {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.into())),
            InlineExpression::MessageReference { id, attribute: None } => drop(self.messages.insert(id.name.into())),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                self.messages.insert(format!("{}.{}", id.name, attribute.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            _ => {}
        }
    }
}

/// By `message` or `message.attribute`.
fn messages_of(file: &str) -> BTreeMap<String, Mentions> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let attributes =
            message.attributes.iter().map(|attribute| (format!("{name}.{}", attribute.id.name), &attribute.value));
        for (id, pattern) in message.value.iter().map(|value| (name.to_owned(), value)).chain(attributes) {
            let mut mentions = Mentions::default();
            mentions.add_pattern(pattern);
            assert!(all.insert(id.clone(), mentions).is_none(), "{id} is there twice");
        }
    }
    all
}

/// With those of the messages that it quotes.
fn variables_of(id: &str, english: &BTreeMap<String, Mentions>) -> Variables {
    let mentions = english.get(id).unwrap_or_else(|| panic!("en.ftl has no {id}"));
    let quoted = mentions.messages.iter().flat_map(|quoted| variables_of(quoted, english));
    quoted.chain(mentions.variables.iter().cloned()).collect()
}

#[test]
fn the_code_and_the_file_agree_on_every_message_and_its_variables() {
    let english = messages_of(SHIPPED[0].1);
    let mut used: BTreeSet<String> = english.values().flat_map(|mentions| mentions.messages.clone()).collect();
    for (path, found) in scan_sources() {
        for (id, given) in found.asked {
            assert_eq!(given, variables_of(&id, &english), "for {id}, in {}", path.display());
            used.insert(id.split('.').next().unwrap().into());
        }
    }
    // The language is asked for it, and not the code.
    used.insert("language-name".into());
    let unused: Vec<_> = english.keys().filter(|id| !used.contains(id.split('.').next().unwrap())).collect();
    assert!(unused.is_empty(), "nothing asks for {unused:?}");
}

/// The ids of what the shipped tracks, cars, championships and career say in sentences, and of the career's tiers.
fn content_ids() -> BTreeSet<String> {
    let folders =
        ["tracks", "cars", "championships", "careers"].map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    let mut ids = BTreeSet::new();
    for file in folders.iter().flat_map(|folder| source_files(folder)) {
        let text = read(&file);
        let tokens: Vec<&str> = text.split('"').collect();
        for three in tokens.windows(3) {
            let is_tier =
                three[0].ends_with("name: ") && three[2].trim_start_matches([',', '\n', ' ']).starts_with("car:");
            if three[0].ends_with("description: ") || is_tier && text.starts_with("Career") {
                ids.insert(content_id(three[1]));
            }
        }
    }
    ids
}

#[test]
fn every_translation_has_every_message_with_its_variables_and_says_how_it_was_made() {
    let english = messages_of(SHIPPED[0].1);
    let wanted: BTreeSet<String> =
        english.keys().cloned().chain(content_ids()).chain(["language-note".into()]).collect();
    for (code, file) in &SHIPPED[1..] {
        let translated = messages_of(file);
        let present: BTreeSet<String> = translated.keys().cloned().collect();
        let differing: Vec<_> = wanted.symmetric_difference(&present).collect();
        assert!(differing.is_empty(), "{code}.ftl lacks these, or has no use for them: {differing:#?}");
        for id in english.keys() {
            assert_eq!(variables_of(id, &translated), variables_of(id, &english), "for {id} in {code}.ftl");
        }
    }
}

#[test]
fn no_code_but_the_command_line_has_words_of_its_own() {
    let mut strays = Vec::new();
    for (path, found) in scan_sources() {
        let is_in = |places: &[&str]| places.iter().any(|place| path.starts_with(place));
        let is_stray = |literal: &&String| is_sentence(literal) || is_prose(literal) && !is_in(HAVE_NAMES);
        if !is_in(&COMMAND_LINE) {
            let own = found.literals.iter().filter(is_stray);
            strays.extend(own.map(|literal| format!("{}: {literal:?}", path.display())));
        }
    }
    assert!(strays.is_empty(), "move these to en.ftl:\n{}", strays.join("\n"));
}

#[test]
fn the_scan_tells_messages_from_prose_and_both_from_the_rest() {
    let found = Found::in_code(
        r#"/// A comment.
        #[error("went wrong")]
        #[serde(rename = "Stored name")]
        struct Mishap;
        const NAME: &str = "saved race";
        fn draw() {
            ui.text(rect, "Left over", BODY);
            ui.text(rect, &text!("laps", count = total(format!("{laps} laps left"))), BODY);
            row(format!("{time:.3}"), "track:{id}").expect("Never shown");
        }"#,
    );
    assert_eq!(found.asked, [("laps".to_owned(), Variables::from(["count".into()]))]);
    assert_eq!(
        found.literals.iter().filter(|it| is_prose(it)).collect::<Vec<_>>(),
        ["went wrong", "Left over", "{laps} laps left"]
    );
    assert_eq!(["Car/body length", "a {kind}", "{name} is missing"].map(is_sentence), [false, true, true]);
}
