//! Parses XML without opening any other file.

use roxmltree::{Document, Node, ParsingOptions};

use crate::base::{FileError, Source};
use crate::language::text;

/// Every entity but XML's own five reads as blank, so none can open a file or expand without bound.
/// The blanks keep each byte in its place, for errors to point at.
pub(super) fn read<T>(source: &Source, visit: impl FnOnce(Node) -> Result<T, FileError>) -> Result<T, FileError> {
    let mut parts = source.text.split('&');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name =
            part.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter)).next().unwrap_or("");
        match part[name.len()..].strip_prefix(';').filter(|_| !["amp", "lt", "gt", "quot", "apos"].contains(&name)) {
            Some(rest) => text.extend([" ".repeat(name.len() + 2).as_str(), rest]),
            None => text.extend(["&", part]),
        }
    }
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(&text, options).map_err(|error| {
        let cause = text!("xml-invalid", cause = error.to_string().replace(&format!(" at {}", error.pos()), ""));
        match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                source.error_at(source.text.len(), text!("xml-cut-off"))
            }
            _ => FileError { place: Some((error.pos().row as usize, error.pos().col as usize)), ..source.error(cause) },
        }
    })?;
    visit(document.root_element())
}
