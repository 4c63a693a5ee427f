//! Reads RON as people write it, and says where and why it is wrong.

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::ron_path::{find_value, opens_with_field, outline};
use super::{Fault, FileError, Source, suggest};
use crate::language::{Text, text};

impl Source {
    /// Optional values need no `Some(...)` around them.
    pub fn parse_ron<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if let Some(offset) = self.garbled.then(|| self.text.find(char::REPLACEMENT_CHARACTER)).flatten() {
            return Err(self.error_at(offset, text!("file-not-utf-8")));
        }
        if self.text.trim().is_empty() {
            return Err(self.error(text!("file-empty")));
        }
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(&self.text).map_err(|error| self.locate(&error))
    }

    fn locate(&self, SpannedError { code, span }: &SpannedError) -> FileError {
        let names_a_word = matches!(
            code,
            Error::NoSuchStructField { .. }
                | Error::NoSuchEnumVariant { .. }
                | Error::DuplicateStructField { .. }
                | Error::ExpectedDifferentStructName { .. }
        );
        let [start, end] = [span.start, span.end].map(|position| self.offset_of(position));
        match [start, end].into_iter().find_map(|at| Some((at, invisible_start(&self.text[at..])?))) {
            Some((at, code)) => self.error_at(at, text!("ron-invisible", code = format!("{code:04X}"))),
            None => self.error_at(if names_a_word { start } else { end }, explain(code, self.text.split_at(end))),
        }
    }

    fn offset_of(&self, Position { line, col }: Position) -> usize {
        let line_start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        line_start + self.text[line_start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
    }

    /// Points at the value that a fault names or, where the file leaves it out, at what encloses it.
    pub fn blame(&self, fault: &Fault) -> FileError {
        self.error_at(find_value(&self.text, &fault.field).unwrap_or_else(|nearest| nearest), fault.clone().into())
    }

    /// The word before the file's first bracket, which may be empty, and the names of its outermost fields.
    pub fn ron_outline(&self) -> (&str, Vec<&str>) {
        outline(&self.text)
    }

    /// Whether it begins as the game's RON files do, whatever follows.
    pub fn opens_with_ron_field(&self) -> bool {
        opens_with_field(&self.text)
    }

    /// The text between the quotes of an outermost field, even in a file that doesn't parse.
    pub fn ron_string(&self, field: &str) -> Option<&str> {
        self.text[find_value(&self.text, field).ok()?..].strip_prefix('"')?.split('"').next()
    }

    /// The file's `version`, which is 1 where it gives none. One newer than `current` is refused, so call this before
    /// parsing a file that may have unknown fields.
    pub fn require_version(&self, current: u32) -> Result<u32, FileError> {
        let Ok(offset) = find_value(&self.text, "version") else { return Ok(1) };
        let digits = self.text[offset..].split(|letter: char| !letter.is_ascii_digit()).next();
        let cause = match digits.and_then(|digits| digits.parse::<u32>().ok()) {
            Some(0) => text!("file-version-zero", current = current),
            Some(version) if version > current => {
                text!("file-version-newer", version = version, current = current)
            }
            // The parser will say what is wrong with one that is no number.
            version => return Ok(version.unwrap_or(current)),
        };
        Err(self.error_at(offset, cause))
    }
}

/// Text that is pasted from a web page brings no-break and zero-width spaces, which RON doesn't take for spaces.
fn invisible_start(text: &str) -> Option<u32> {
    let letter = text.chars().next()?;
    let is_blank = letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}');
    (is_blank && !letter.is_ascii_whitespace()).then_some(letter.into())
}

/// `before` and `after` are the text on either side of where the parser stopped.
fn explain(error: &Error, (before, after): (&str, &str)) -> Text {
    let follows_digit = before.ends_with(|letter: char| letter.is_ascii_digit());
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            text!("ron-unknown-field", found = found, suggestion = suggest(found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            text!("ron-unknown-value", found = found, suggestion = suggest(found, expected))
        }
        Error::MissingStructField { field, .. } => text!("ron-missing-field", field = *field),
        Error::DuplicateStructField { field, .. } => text!("ron-field-twice", field = *field),
        Error::ExpectedDifferentStructName { expected, found } => {
            text!("ron-other-name", expected = *expected, found = found)
        }
        Error::ExpectedStringEnd => text!("ron-unclosed-text"),
        Error::UnclosedBlockComment => text!("ron-unclosed-comment"),
        Error::InvalidEscape(_) => text!("ron-bad-escape"),
        Error::ExpectedAttribute => text!("ron-hash-comment"),
        _ if after.trim().is_empty() => {
            text!("ron-cut-off")
        }
        Error::ExpectedComma if follows_digit && after.starts_with('.') => {
            text!("ron-expected-whole-number")
        }
        Error::ExpectedComma if follows_digit && after.starts_with(char::is_alphabetic) => {
            text!("ron-unit")
        }
        Error::IntegerOutOfBounds => text!("ron-out-of-bounds"),
        Error::ExpectedNamedStructLike(_) => text!("ron-expected-fields"),
        Error::ExpectedStructLike => text!("ron-expected-values"),
        Error::ExpectedArray => text!("ron-expected-list"),
        Error::ExpectedComma => text!("ron-expected-comma"),
        Error::ExpectedFloat => text!("ron-expected-number"),
        Error::ExpectedInteger => text!("ron-expected-whole-number"),
        Error::ExpectedBoolean => text!("ron-expected-truth"),
        Error::ExpectedString => text!("ron-expected-text"),
        Error::ExpectedMapColon => text!("ron-expected-colon"),
        Error::SuggestRawIdentifier(_) => text!("ron-expected-field-name"),
        Error::ExpectedIdentifier => text!("ron-expected-name"),
        Error::TrailingCharacters => {
            text!("ron-trailing")
        }
        other => text!("quoted", cause = other.to_string()),
    }
}
