//! Text on its way to a terminal, a label or the name of a file.

/// Turns each run of spaces, line breaks and control characters into one space, and trims the ends.
pub fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Keeps of `words` what every file system allows in a name, from at most so many letters of them.
pub fn file_safe(words: &str, max_letters: usize) -> String {
    let is_allowed = |letter: &char| letter.is_alphanumeric() || "'’,.-+&!()".contains(*letter);
    let letters = words.chars().map(|letter| Some(letter).filter(is_allowed).unwrap_or(' '));
    let kept = one_line(&letters.take(max_letters).collect::<String>());
    unlike_a_device(kept.trim_matches(['.', ' ']))
}

/// A name as an id: in lower case, with `-` between its words, from at most so many letters. Any system lets a file or
/// a folder have it, unless it is empty.
pub fn slug(name: &str, max_letters: usize) -> String {
    let name: String = name.to_lowercase().chars().take(max_letters).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    unlike_a_device(&words.collect::<Vec<_>>().join("-"))
}

/// Windows keeps some names for itself, in any case and with any extension.
fn unlike_a_device(name: &str) -> String {
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let stem = stem.trim_end();
    if is_windows_device(&stem.to_lowercase()) { format!("{stem}-1{extensions}") } else { name.to_owned() }
}

fn is_windows_device(id: &str) -> bool {
    let port = id.strip_prefix("com").or(id.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric));
    is_port || ["con", "prn", "aux", "nul"].contains(&id)
}

/// `ring`, `ring-2`, `ring-3` and so on, to find a free one among.
pub fn numbered_names(stem: &str) -> impl Iterator<Item = String> {
    (1_u32..).map(move |number| if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_never_a_name_that_windows_keeps_for_a_device() {
        let ids = ["Con", "NUL!", "com1", "Comet", "Con Brio"].map(|name| slug(name, 48));
        assert_eq!(ids, ["con-1", "nul-1", "com1-1", "comet", "con-brio"]);
    }

    #[test]
    fn a_file_name_is_never_one_that_windows_keeps_for_a_device() {
        let names = ["Aux", "nul?", "LPT1 .v2", "Aux Barrage", "Ring.con"].map(|name| file_safe(name, 48));
        assert_eq!(names, ["Aux-1", "nul-1", "LPT1-1.v2", "Aux Barrage", "Ring.con"]);
    }
}
