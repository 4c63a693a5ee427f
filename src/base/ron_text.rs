//! Reads RON as people write it, and says where and why it is wrong.

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::ron_path::{find_value, opens_with_field, outline};
use super::{Fault, FileError, Source, suggest};

impl Source {
    /// Optional values need no `Some(...)` around them.
    pub fn parse_ron<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if let Some(offset) = self.garbled.then(|| self.text.find(char::REPLACEMENT_CHARACTER)).flatten() {
            return Err(self.error_at(offset, "this is not UTF-8 text; save the file as UTF-8"));
        }
        if self.text.trim().is_empty() {
            return Err(self.error("the file is empty"));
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
            Some((at, code)) => {
                self.error_at(at, format!("there is an invisible character here (U+{code:04X}); delete it"))
            }
            None => self.error_at(if names_a_word { start } else { end }, explain(code, self.text.split_at(end))),
        }
    }

    fn offset_of(&self, Position { line, col }: Position) -> usize {
        let line_start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        line_start + self.text[line_start..].chars().take(col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
    }

    /// Points at the value that a fault names or, where the file leaves it out, at what encloses it.
    pub fn blame(&self, fault: &Fault) -> FileError {
        self.error_at(find_value(&self.text, &fault.field).unwrap_or_else(|nearest| nearest), fault)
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
            Some(0) => format!("there is no format version 0; write `version: {current}`"),
            Some(version) if version > current => {
                format!("this is format version {version}, and this Twincam reads up to {current}; update Twincam")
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
fn explain(error: &Error, (before, after): (&str, &str)) -> String {
    let follows_digit = before.ends_with(|letter: char| letter.is_ascii_digit());
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field `{found}`; {}", suggest(found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown value `{found}`; {}", suggest(found, expected))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing; add it"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice; remove one"),
        Error::ExpectedDifferentStructName { expected, found } => format!("expected `{expected}(`, not `{found}`"),
        Error::ExpectedStringEnd => "this text has no closing `\"`".into(),
        Error::UnclosedBlockComment => "a `/*` comment is never closed".into(),
        Error::InvalidEscape(_) => "in text, write `\\\\` for a backslash and `\\\"` for a quote".into(),
        Error::ExpectedAttribute => "a comment begins with `//`, not `#`".into(),
        _ if after.trim().is_empty() => {
            "the file ends too soon; is it cut off, or is a closing bracket missing?".into()
        }
        Error::ExpectedComma if follows_digit && after.starts_with('.') => {
            "expected a whole number, such as `12`".into()
        }
        Error::ExpectedComma if follows_digit && after.starts_with(char::is_alphabetic) => {
            "write the number without a unit".into()
        }
        Error::IntegerOutOfBounds => "this number is too large, or is negative where it can't be".into(),
        Error::ExpectedNamedStructLike(_) => "expected fields in round brackets, as in `(name: value)`".into(),
        Error::ExpectedStructLike => "expected values in round brackets, as in `(1, 2)`".into(),
        Error::ExpectedArray => "expected a list in square brackets, as in `[a, b]`".into(),
        Error::ExpectedComma => "expected `,` or a closing bracket before this".into(),
        Error::ExpectedFloat => "expected a number, such as `12` or `12.5`".into(),
        Error::ExpectedInteger => "expected a whole number, such as `12`".into(),
        Error::ExpectedBoolean => "expected `true` or `false`".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        Error::ExpectedMapColon => "expected `:` after the field's name".into(),
        Error::SuggestRawIdentifier(_) => "expected a field's name: write `(name: value)`, and `1.5` for `1,5`".into(),
        Error::ExpectedIdentifier => "expected a name, without quotes".into(),
        Error::TrailingCharacters => {
            "there is more after the last closing bracket; is a bracket closed too soon?".into()
        }
        other => other.to_string(),
    }
}
