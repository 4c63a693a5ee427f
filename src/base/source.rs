//! A text file in memory, the limit on its size, and errors that point into it.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::language::{Text, text};

pub const MIB: usize = 1 << 20;
/// The most that a text file may hold, unless its format has a limit of its own.
pub const MAX_TEXT_BYTES: usize = 8 * MIB;

/// Refuses to write more than a reader with this limit would take. Every writer asks before it touches the old file.
pub fn require_readable(length_bytes: usize, max_bytes: usize) -> io::Result<()> {
    if length_bytes <= max_bytes {
        return Ok(());
    }
    let length_mib = (length_bytes as f64 / MIB as f64 * 10.0).ceil() / 10.0;
    let cause = text!("file-too-large-to-write", length_mib = length_mib, most_mib = max_bytes / MIB);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
}

/// The bytes to write, if [`Source::read`] will read them back.
pub fn readable_text(text: &str) -> io::Result<&[u8]> {
    require_readable(text.len(), MAX_TEXT_BYTES).map(|()| text.as_bytes())
}

/// What is wrong with a file, shown as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct FileError {
    pub file: String,
    /// The line and column, counted from 1.
    pub place: Option<(usize, usize)>,
    pub cause: Text,
}

impl FileError {
    pub fn new(file: impl Display, cause: Text) -> Self {
        Self { file: file.to_string(), place: None, cause }
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(out, "{}:{line}:{column}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

/// Names the file and the place, and keeps the id of the cause.
impl From<FileError> for Text {
    fn from(error: FileError) -> Self {
        error.cause.placed(&error)
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// What errors call the file.
    pub name: String,
    pub text: String,
    /// Whether some bytes were not Unicode, and became replacement characters.
    pub garbled: bool,
}

impl Source {
    pub fn new(name: impl Display, text: impl Into<String>) -> Self {
        Self { name: name.to_string(), text: text.into(), garbled: false }
    }

    /// Reads UTF-8, UTF-16 with a byte-order mark, or XML in the encoding that it declares, up to [`MAX_TEXT_BYTES`].
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_up_to(path, MAX_TEXT_BYTES)
    }

    pub fn read_up_to(path: &Path, max_bytes: usize) -> Result<Self, FileError> {
        let bytes = read_bytes(path, max_bytes).map_err(|cause| FileError::new(path.display(), cause))?;
        Ok(Self::decode(path.display(), &bytes))
    }

    pub fn decode(name: impl Display, bytes: &[u8]) -> Self {
        let (text, _, garbled) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
        // Where lines end in a bare carriage return, a comment would run to the end of the file.
        let text = if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") };
        Self { garbled, ..Self::new(name, text) }
    }

    /// An error about the file as a whole.
    pub fn error(&self, cause: Text) -> FileError {
        FileError::new(&self.name, cause)
    }

    /// An error at a byte of the text.
    pub fn error_at(&self, offset: usize, cause: Text) -> FileError {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|letter| *letter != '\n').count() + 1;
        FileError { place: Some((line, column)), ..self.error(cause) }
    }
}

/// The whole file, unless it holds more than `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > max_bytes {
        return Err(text!("file-too-large", most_mib = max_bytes / MIB));
    }
    Ok(bytes)
}

pub fn unreadable(error: io::Error) -> Text {
    text!("file-unreadable", cause = error.to_string())
}

/// What an XML declaration names, if the bytes begin with one.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match Reader::from_reader(bytes.trim_ascii_start()).read_event() {
        // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        Ok(Event::Decl(declaration)) => declaration.encoder().map(Encoding::output_encoding),
        _ => None,
    }
}

/// Ends a message about an unknown word with the likeliest of the known ones, or else with them all.
pub fn suggest(unknown: &str, known: &[impl AsRef<str>]) -> Text {
    const LEAST_LIKENESS: f64 = 0.8;
    let unknown: String = unknown.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&unknown, &word.to_lowercase());
    let words = || known.iter().map(AsRef::as_ref);
    match words().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(best) if likeness(best) >= LEAST_LIKENESS => text!("suggest-likeliest", word = best),
        Some(_) => text!("suggest-all", words = words().collect::<Vec<_>>().join("`, `")),
        None => text!("suggest-removal"),
    }
}
