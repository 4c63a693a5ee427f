//! Reads chords and phrases.
//!
//! A phrase is a row of sounds, each with a length in sixteenths after a colon, or else as long as the one before.
//! `|` ends a bar. A sound is one of these, or several joined by `+`:
//!
//! | Written | Played |
//! |---|---|
//! | `c5`, `f#4`, `bb3` | That note, where `c4` is middle C |
//! | `1`, `2`, `3`… | The notes of the bar's chord, from its root upwards |
//! | `*` | The whole chord |
//! | `k`, `s`, `h`, `o`, `t`, `x` | Kick, snare, hat, open hat, tom and crash |
//! | `.` | Nothing |

use super::song::{Instrument, Note, STEPS_PER_BAR};

const OCTAVE: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    /// In semitones, above C and then above the root.
    root: i32,
    tones: &'static [i32],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Key(i32),
    Drum(i32),
    /// From 0.
    ChordTone(usize),
    WholeChord,
}

pub struct Phrase {
    pub steps: u32,
    /// Each with its first step and its length.
    pub sounds: Vec<(u32, u32, Sound)>,
}

/// What can't be read is handed back.
pub type Read<'a, T> = Result<T, &'a str>;

/// A letter with any sharp or flat, as semitones above C, and what follows it.
fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let letter = word.chars().next()?.to_ascii_lowercase();
    let natural = [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(letter)?];
    let rest = &word[1..];
    let sharp = rest.strip_prefix('#').map(|rest| (natural + 1, rest));
    Some(sharp.or(rest.strip_prefix('b').map(|rest| (natural - 1, rest))).unwrap_or((natural, rest)))
}

impl Chord {
    /// Such as `C`, `F#m`, `Bbmaj7` or `Dsus`.
    pub fn read(word: &str) -> Read<'_, Self> {
        let (root, kind) = pitch_class(word).ok_or(word)?;
        let tones: &[i32] = match kind {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "sus" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => return Err(word),
        };
        Ok(Self { root, tones })
    }
}

impl Sound {
    fn read(word: &str) -> Read<'_, Self> {
        let drums = [Note::KICK, Note::SNARE, Note::HAT, Note::OPEN_HAT, Note::TOM, Note::CRASH];
        let key =
            || pitch_class(word).and_then(|(class, octave)| Some(class + OCTAVE * (octave.parse::<i32>().ok()? + 1)));
        match ("kshotx".find(word).filter(|_| word.len() == 1), word.parse::<usize>()) {
            _ if word == "*" => Ok(Self::WholeChord),
            (Some(drum), _) => Ok(Self::Drum(drums[drum])),
            (_, Ok(tone @ 1..)) => Ok(Self::ChordTone(tone - 1)),
            _ => key().map(Self::Key).ok_or(word),
        }
    }

    /// `raised` is by how many semitones the whole section is.
    pub fn keys(self, chord: Chord, instrument: Instrument, raised: i32) -> Vec<i32> {
        let lowest = match instrument {
            Instrument::Bass => 33,
            Instrument::Pad | Instrument::Keys | Instrument::Brass => 55,
            Instrument::Bell | Instrument::Flute => 67,
            Instrument::Lead | Instrument::Pluck | Instrument::Drums => 53,
        };
        // Within one octave, so that a chord moves to the next by small steps.
        let folded = |tone: i32| lowest + (chord.root + raised + tone - lowest).rem_euclid(OCTAVE);
        let count = chord.tones.len();
        match self {
            Self::Key(key) => vec![key + raised],
            Self::Drum(key) => vec![key],
            Self::ChordTone(tone) => vec![folded(0) + chord.tones[tone % count] + OCTAVE * (tone / count) as i32],
            Self::WholeChord => chord.tones.iter().map(|tone| folded(*tone)).collect(),
        }
    }
}

impl Phrase {
    /// A bar of the wrong length is handed back whole.
    pub fn read(written: &str) -> Read<'_, Self> {
        let mut phrase = Self { steps: 0, sounds: Vec::new() };
        let mut length = STEPS_PER_BAR;
        for (index, bar) in (1..).zip(written.split('|')) {
            for word in bar.split_whitespace() {
                let (sounds, given) =
                    word.split_once(':').map_or((word, None), |(sounds, given)| (sounds, Some(given)));
                length = given.map_or(Ok(length), str::parse).map_err(|_| word)?;
                for sound in sounds.split('+').filter(|sound| *sound != ".") {
                    phrase.sounds.push((phrase.steps, length, Sound::read(sound)?));
                }
                phrase.steps += length;
            }
            if phrase.steps != index * STEPS_PER_BAR {
                return Err(bar);
            }
        }
        Ok(phrase)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_has_notes_chord_tones_and_drums_in_whole_bars() {
        let phrase = Phrase::read("a4:4 bb4 .:2 2 k+h:4 | *:16").unwrap();
        let chord = Chord::read("Am").unwrap();
        let keys = |(step, _, sound): &(u32, u32, Sound)| (*step, sound.keys(chord, Instrument::Bass, 0));
        let played: Vec<_> = phrase.sounds.iter().map(keys).collect();
        let expected =
            [(0, vec![69]), (4, vec![70]), (10, vec![36]), (12, vec![36]), (12, vec![42]), (16, vec![33, 36, 40])];
        assert_eq!((phrase.steps, played), (32, expected.to_vec()));
        assert_eq!(Phrase::read("c4:16 | d4:15").err(), Some(" d4:15"));
        assert_eq!(Phrase::read("q4:16").err(), Some("q4"));
    }
}
