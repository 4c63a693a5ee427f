//! Finds a value in RON text by its path, such as `points[3].width_m`. The parser keeps no positions.

/// The byte at which the value begins. Where it is absent, `Err` holds that of the nearest value around it.
pub(super) fn find_value(text: &str, path: &str) -> Result<usize, usize> {
    let mut cursor = Cursor::at_root(text);
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let enclosing = cursor.at;
        cursor.enter(step).ok_or(enclosing)?;
    }
    Ok(cursor.at)
}

/// The name before the outermost bracket, which may be empty, and the names of the fields within it.
pub(super) fn outline(text: &str) -> (&str, Vec<&str>) {
    let mut cursor = Cursor::at_root(text);
    let mut fields = Vec::new();
    let name = cursor.token().filter(|token| *token != "(").inspect(|_| _ = cursor.token());
    while let Some(field) = cursor.token() {
        fields.push(field);
        if cursor.skip_item().is_none() {
            break;
        }
    }
    (name.unwrap_or(""), fields)
}

/// Whether the text begins as `Name(field:` or `(field:` does.
pub(super) fn opens_with_field(text: &str) -> bool {
    let mut cursor = Cursor::at_root(text);
    let first: Vec<_> = std::iter::from_fn(|| cursor.token()).take(4).collect();
    matches!(first[..], ["(", _, ":", ..] | [_, "(", _, ":"])
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    fn at_root(text: &'a str) -> Self {
        let mut cursor = Self { text, at: 0 };
        cursor.skip_blanks();
        while cursor.rest().starts_with('#') {
            cursor.at += cursor.rest().find(']').map_or(cursor.rest().len(), |end| end + 1);
            cursor.skip_blanks();
        }
        cursor
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Moves from the start of a struct or list to the start of its value with this name or index.
    fn enter(&mut self, step: &str) -> Option<()> {
        while !matches!(self.token()?, "(" | "[") {}
        if let Ok(index) = step.parse::<usize>() {
            return (0..index).try_for_each(|_| self.skip_item());
        }
        while self.token()? != step {
            self.skip_item()?;
        }
        (self.token()? == ":").then_some(())
    }

    /// Moves past the next comma at this depth, if there is one before the closing bracket.
    fn skip_item(&mut self) -> Option<()> {
        let mut depth = 0_usize;
        loop {
            match self.token()? {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.checked_sub(1)?,
                "," if depth == 0 => return Some(()),
                _ => {}
            }
        }
    }

    /// Takes a word, a string or one mark, and the blanks after it.
    fn token(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let word = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len());
        let length = string_length(rest).unwrap_or(word.max(rest.chars().next()?.len_utf8()));
        self.at += length;
        self.skip_blanks();
        Some(&rest[..length])
    }

    fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest().trim_start();
            self.at = self.text.len() - rest.len();
            let closer = match rest.get(..2) {
                Some("//") => "\n",
                Some("/*") => "*/",
                _ => return,
            };
            self.at += rest[2..].find(closer).map_or(rest.len(), |end| 2 + end + closer.len());
        }
    }
}

/// The length of the plain or raw string that `text` begins with.
fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let closer = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(body.find(&closer).map_or(text.len(), |end| text.len() - body.len() + end + closer.len()));
    }
    let mut escaped = false;
    let end = text.strip_prefix('"')?.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    Some(end.map_or(text.len(), |end| end + 2))
}

#[cfg(test)]
mod tests {
    use super::{find_value, outline};

    const TEXT: &str = r##"#![enable(implicit_some)]
        // width_m: 1,
        Track(name: "a \" width_m: (", note: r#"" ,)"#, /* ( */ points: [(x_m: 1), Point(y_m: 2, x_m: 3)], width_m: 9)"##;

    #[test]
    fn finds_values_past_comments_strings_and_nesting() {
        for (path, value) in [("width_m", "9)"), ("points[1].x_m", "3)"), ("points[0]", "(x_m: 1"), ("points", "[(")] {
            assert!(TEXT[find_value(TEXT, path).unwrap()..].starts_with(value), "{path}");
        }
    }

    #[test]
    fn the_outline_has_only_the_outermost_names() {
        assert_eq!(outline(TEXT), ("Track", vec!["name", "note", "points", "width_m"]));
        assert_eq!(outline("(a: (b: 1))"), ("", vec!["a"]));
    }

    #[test]
    fn an_absent_value_gives_what_encloses_it() {
        assert_eq!(find_value(TEXT, "points[1].width_m").err(), find_value(TEXT, "points[1]").ok());
        assert_eq!(find_value(TEXT, "points[7]").err(), find_value(TEXT, "points").ok());
    }
}
