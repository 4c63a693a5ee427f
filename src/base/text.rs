//! Text on its way to a terminal or a label.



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

/// A name as an id: in lower case, with `-` between its words, from at most so many letters.
pub fn slug(name: &str, max_letters: usize) -> String {
    let name: String = name.to_lowercase().chars().take(max_letters).collect();
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
