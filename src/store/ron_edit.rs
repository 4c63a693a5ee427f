//! Changes single values in RON text, and leaves its comments, layout and other values alone.
//!
//! The parser's raw values are slices of the text, so they tell where each value lies.

use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::language::text;

const INDENT: &str = "    ";

/// Makes in `text` whatever changes lead from `before` to `after`, which are two serialisations of one struct.
pub(super) fn apply_changes(text: &str, before: &str, after: &str) -> Result<String, ron::Error> {
    // A raw value can't begin with the file's attributes, or end in an open line comment.
    let closed = format!("{text}\n");
    let body = &closed[closed.len() - ron::Deserializer::from_str(&closed)?.remainder().len()..];
    let value = RawValue::from_ron(body)?.trim().get_ron();
    let mut edited = text.to_owned();
    edited.replace_range(span(&closed, value), &edit(value, before, after, 0)?);
    Ok(if text.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited })
}

fn edit(text: &str, before: &str, after: &str, depth: usize) -> Result<String, ron::Error> {
    if !is_struct(after)? && !after.starts_with('{') {
        return Ok(after.to_owned());
    }
    let old = entries(before)?;
    let new = entries(after)?;
    let mut text = text.to_owned();
    for gone in old.iter().filter(|entry| find(&new, entry.name).is_none()) {
        text = remove(&text, gone.name)?;
    }
    for entry in &new {
        let was = find(&old, entry.name).map(|entry| entry.value);
        if was == Some(entry.value) {
            continue;
        }
        let found = find(&entries(&text)?, entry.name).map(|entry| span(&text, entry.value));
        let value = match (&found, was) {
            (Some(place), Some(was)) => edit(&text[place.clone()], was, entry.value, depth + 1)?,
            // A struct's fields are optional, so only those that changed are written.
            (None, Some(was)) if is_struct(after)? && is_struct(was)? => edit("()", was, entry.value, depth + 1)?,
            _ => entry.value.to_owned(),
        };
        match found {
            Some(place) => text.replace_range(place, &value),
            None => text = append(&text, entry.name, &value, depth)?,
        }
    }
    Ok(text)
}

fn append(text: &str, name: &str, value: &str, depth: usize) -> Result<String, ron::Error> {
    let (inside, closer) = text.split_at(text.len() - 1);
    let mut edited = inside.trim_end().to_owned();
    if let Some(last) = entries(text)?.last().filter(|last| comma_end(text, last).is_none()) {
        edited.insert(span(text, last.value).end, ',');
    }
    let indent = INDENT.repeat(depth);
    Ok(format!("{edited}\n{indent}{INDENT}{name}: {value},\n{indent}{closer}"))
}

fn remove(text: &str, name: &str) -> Result<String, ron::Error> {
    let entries = entries(text)?;
    let Some(entry) = find(&entries, name) else { return Ok(text.to_owned()) };
    let ahead = text[..span(text, entry.name).start].trim_end_matches([' ', '\t']);
    let behind = &text[comma_end(text, entry).unwrap_or(span(text, entry.value).end)..];
    let had_own_line = ahead.ends_with('\n') && behind.starts_with(['\r', '\n']);
    Ok(format!("{}{behind}", if had_own_line { ahead.trim_end() } else { ahead }))
}

/// A struct's field, or a map's key and value.
struct Entry<'a> {
    name: &'a str,
    value: &'a str,
    /// The value with the comments on either side of it.
    padded: &'a str,
}

fn find<'a, 'text>(entries: &'a [Entry<'text>], name: &str) -> Option<&'a Entry<'text>> {
    entries.iter().find(|entry| entry.name == name)
}

fn comma_end(text: &str, entry: &Entry) -> Option<usize> {
    text[span(text, entry.padded).end..].trim_start().strip_prefix(',').map(|rest| text.len() - rest.len())
}

/// Where a slice of `text` lies in it.
fn span(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// Tuples, and variants with fields, are single values.
fn is_struct(serialised: &str) -> Result<bool, ron::Error> {
    Ok(serialised.starts_with('(') && !entries(serialised)?.is_empty())
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, ron::Error> {
    ron::Deserializer::from_str(text)?.deserialize_any(Entries { is_map: text.starts_with('{') })
}

struct Entries {
    is_map: bool,
}

impl<'text> Visitor<'text> for Entries {
    type Value = Vec<Entry<'text>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&text!("settings-expected-fields"))
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'text>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'text>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(name) =
            if self.is_map { map.next_key::<&RawValue>()?.map(|key| key.trim().get_ron()) } else { map.next_key()? }
        {
            let raw: &RawValue = map.next_value()?;
            entries.push(Entry { name, value: raw.trim().get_ron(), padded: raw.get_ron() });
        }
        Ok(entries)
    }
}
