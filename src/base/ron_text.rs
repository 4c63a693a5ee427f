//! Reads RON as people write it, and says where and why it is wrong.

use ron::error::{Error, Position};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::ron_path::{find_value, outline};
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
        options.from_str(&self.text).map_err(|error| {
            let (start, end) = (error.span.start, error.span.end);
            let names_a_word = matches!(
                error.code,
                Error::NoSuchStructField { .. }
                    | Error::NoSuchEnumVariant { .. }
                    | Error::DuplicateStructField { .. }
                    | Error::ExpectedDifferentStructName { .. }
            );
            let at = if names_a_word { start } else { end };
            let cut_off =
                self.text.lines().skip(end.line - 1).flat_map(str::chars).skip(end.col - 1).all(char::is_whitespace);
            let (at, cause) = match [start, end].into_iter().find_map(|at| Some((at, self.invisible_at(at)?))) {
                Some((at, letter)) => (at, format!("there is an invisible character here (U+{letter:04X}); delete it")),
                None => (at, explain(&error.code, cut_off)),
            };
            FileError { place: Some((at.line, at.col)), ..self.error(cause) }
        })
    }

    /// Text that is pasted from a web page brings no-break and zero-width spaces, which RON doesn't take for spaces.
    fn invisible_at(&self, at: Position) -> Option<u32> {
        let letter = self.text.lines().nth(at.line - 1)?.chars().nth(at.col - 1)?;
        let is_blank = letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}');
        (is_blank && !letter.is_ascii_whitespace()).then_some(letter.into())
    }

    /// Points at the value that a fault names or, where the file leaves it out, at what encloses it.
    pub fn blame(&self, fault: &Fault) -> FileError {
        self.error_at(find_value(&self.text, &fault.field).unwrap_or_else(|nearest| nearest), fault)
    }

    /// The word before the file's first bracket, which may be empty, and the names of its outermost fields.
    pub fn ron_outline(&self) -> (&str, Vec<&str>) {
        outline(&self.text)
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

fn explain(error: &Error, at_end_of_text: bool) -> String {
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
        _ if at_end_of_text => "the file ends too soon; is it cut off, or is a closing bracket missing?".into(),
        Error::ExpectedComma => "expected `,` or a closing bracket before this".into(),
        Error::ExpectedFloat => "expected a number, such as `12` or `12.5`".into(),
        Error::ExpectedInteger => "expected a whole number, such as `12`".into(),
        Error::ExpectedBoolean => "expected `true` or `false`".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        Error::ExpectedMapColon => "expected `:` after the field's name".into(),
        Error::SuggestRawIdentifier(_) => "expected a name; if this follows a number, write `1.5`, not `1,5`".into(),
        Error::ExpectedIdentifier => "expected a name, without quotes".into(),
        Error::TrailingCharacters => {
            "there is more after the last closing bracket; is a bracket closed too soon?".into()
        }
        other => other.to_string(),
    }
}
