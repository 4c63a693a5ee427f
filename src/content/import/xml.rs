//! Reads XML into a tree, as leniently as the programs that show GPX and KML do.
//!
//! A document type is skipped, so no entity can open a file or expand without bound.

use std::borrow::Cow;

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::reader::Reader;

use crate::base::{FileError, Source};
use crate::language::text;

/// No format that is read nests nearly this deep, and a deeper tree could overflow the stack.
const MAX_DEPTH: usize = 100;

/// Names have no prefix: `gx:coord` is `coord`.
#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: String,
    /// Where it begins in the source.
    pub offset: usize,
    /// All that lies directly within it, without the blanks at either end.
    pub text: String,
    pub children: Vec<Element>,
    attributes: Vec<(String, String)>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn children_named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children_named(name).next()
    }

    pub fn child_text(&self, name: &str) -> Option<&str> {
        self.child(name).map(|child| child.text.as_str())
    }

    /// Itself and all within it, in the file's order.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|element| waiting.extend(element.children.iter().rev())))
    }

    fn opened_by(tag: &BytesStart, offset: usize) -> Result<Self, Error> {
        let mut attributes = Vec::new();
        for attribute in tag.html_attributes() {
            let attribute = attribute?;
            attributes.push((attribute.key.local_name().into_inner().to_owned(), unescaped(&attribute.value).into()));
        }
        Ok(Self { name: tag.local_name().into_inner().to_owned(), offset, attributes, ..Self::default() })
    }

    fn finished(mut self) -> Self {
        self.text = self.text.trim().to_owned();
        self.children.shrink_to_fit();
        self.attributes.shrink_to_fit();
        self
    }
}

/// The root element. Whatever stands before or after it is ignored.
pub(super) fn parse(source: &Source) -> Result<Element, FileError> {
    let mut reader = Reader::from_str(&source.text);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let cut_off = || source.error_at(source.text.len(), text!("xml-cut-off"));
    let invalid = |offset: usize, error: Error| match error {
        Error::Syntax(_) | Error::IllFormed(IllFormedError::MissingEndTag(_))
            if !source.text[source.text.floor_char_boundary(offset)..].contains('>') =>
        {
            cut_off()
        }
        _ => source.error_at(offset, text!("xml-invalid", cause = format!("{:.200}", error.to_string()))),
    };
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| invalid(offset, error))?;
        match (event, open.last_mut()) {
            (Event::Start(tag), _) => open.push(Element::opened_by(&tag, offset).map_err(|it| invalid(offset, it))?),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(element), Some(parent)) => parent.children.push(element.finished()),
                (root, _) => return root.map(Element::finished).ok_or_else(cut_off),
            },
            (Event::Text(text), Some(element)) => element.text.push_str(&text),
            (Event::CData(text), Some(element)) => element.text.push_str(&text),
            (Event::GeneralRef(name), Some(element)) => element.text.push_str(&unescaped(&format!("&{};", &*name))),
            (Event::Eof, Some(_)) => return Err(cut_off()),
            (Event::Eof, None) => return Err(source.error(text!("xml-no-element"))),
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            return Err(source.error_at(offset, text!("xml-too-deep", most = MAX_DEPTH)));
        }
    }
}

/// Text with a bare `&`, or an entity that XML lacks, stays as it is written.
fn unescaped(text: &str) -> Cow<'_, str> {
    unescape(text).unwrap_or(Cow::Borrowed(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<Element, FileError> {
        parse(&Source::new("a.xml", text))
    }

    #[test]
    fn what_other_readers_forgive_is_read() {
        let text =
            "\n <?xml version='1.0'?><!-- a -- b --><g:a b=1 c='R & D'>x & y &lt; &#233;<![CDATA[<z>]]><d/></g:a>\0\0";
        let root = parsed(text).unwrap();
        assert_eq!((root.name.as_str(), root.text.as_str()), ("a", "x & y < é<z>"));
        assert_eq!((root.attribute("b"), root.attribute("c")), (Some("1"), Some("R & D")));
        assert_eq!(root.descendants().map(|element| &element.name).collect::<Vec<_>>(), ["a", "d"]);
    }

    #[test]
    fn an_entity_of_the_file_s_own_is_not_expanded() {
        let root = parsed(r#"<!DOCTYPE a [<!ENTITY b "long">]><a>&b;</a>"#).unwrap();
        assert_eq!(root.text, "&b;");
    }

    #[test]
    fn a_broken_file_is_told_from_one_that_is_cut_off() {
        for (text, id, place) in [
            ("<a>\n<b></a>", "xml-invalid", Some((2, 4))),
            ("<a><b c=\"", "xml-cut-off", Some((1, 10))),
            ("<a><b/>", "xml-cut-off", Some((1, 8))),
            ("x,y", "xml-no-element", None),
            (&"<a>".repeat(200), "xml-too-deep", Some((1, 301))),
        ] {
            let error = parsed(text).unwrap_err();
            assert_eq!((error.cause.id(), error.place), (id, place), "{text}");
        }
    }
}
