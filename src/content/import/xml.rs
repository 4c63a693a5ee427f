//! Parses XML without opening any other file.

use roxmltree::{Document, ParsingOptions};

use crate::base::{FileError, Source};

/// External entities read as empty.
pub(super) fn parse(source: &Source) -> Result<Document<'_>, FileError> {
    // Neither format has a use for an entity that holds its own text, and one can expand without bound.
    for (offset, _) in source.text.match_indices("<!ENTITY") {
        if source.text[offset..].split_whitespace().nth(2).is_none_or(|word| word.starts_with(['"', '\''])) {
            return Err(source.error_at(offset, "entities that hold their own text are not read; write the text in place"));
        }
    }
    let options = ParsingOptions { allow_dtd: true, entity_resolver: Some(&|_, _| Ok(Some(""))), ..Default::default() };
    Document::parse_with_options(&source.text, options).map_err(|error| {
        let cause = format!("this is not valid XML: {}", error.to_string().replace(&format!(" at {}", error.pos()), ""));
        match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                source.error_at(source.text.len(), "the file ends too soon; is it cut off?")
            }
            _ => FileError { place: Some((error.pos().row as usize, error.pos().col as usize)), ..source.error(cause) },
        }
    })
}
