//! Text on its way to a terminal, a label or the name of a file.

/// Turns each run of spaces, line breaks and control characters into one space, and trims the ends.
pub fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Keeps of `words` what every file system allows in a name, and at most so many letters of that.
pub fn file_safe(words: &str, max_letters: usize) -> String {
    let is_allowed = |letter: &char| letter.is_alphanumeric() || "'’,.-+&!()".contains(*letter);
    let letters = words.chars().map(|letter| Some(letter).filter(is_allowed).unwrap_or(' '));
    one_line(&letters.take(max_letters).collect::<String>()).trim_matches(['.', ' ']).to_owned()
}

/// A name as an id: in lower case, with `-` between its words, from at most so many letters. Any system lets a file or
/// a folder have it, unless it is empty.
pub fn slug(name: &str, max_letters: usize) -> String {
    let name: String = name.to_lowercase().chars().take(max_letters).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("-");
    if is_windows_device(&id) { format!("{id}-1") } else { id }
}

/// Windows keeps these names for itself, with any extension.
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
}
