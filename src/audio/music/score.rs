//! A piece as its file gives it: phrases, the sections that play them over chords, and the order of those.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::notation::{Chord, Phrase, Read};
use super::song::{Instrument, Note, STEPS_PER_BAR, STEPS_PER_BEAT, Song};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    beats_per_minute: f32,
    phrases: BTreeMap<String, String>,
    sections: BTreeMap<String, Section>,
    /// The sections' names. One such as `chorus+2` is played that many semitones higher.
    order: String,
}

/// A chord for each bar, and each instrument's phrase, which repeats to fill them.
#[derive(Deserialize)]
struct Section(String, BTreeMap<Instrument, String>);

impl Score {
    pub fn song(&self) -> Read<'_, Song> {
        let mut song =
            Song { step_s: 60.0 / self.beats_per_minute / STEPS_PER_BEAT as f32, steps: 0, notes: Vec::new() };
        for entry in self.order.split_whitespace() {
            let (name, raised) = entry.split_once('+').unwrap_or((entry, "0"));
            self.add_section(self.sections.get(name).ok_or(entry)?, raised.parse().map_err(|_| entry)?, &mut song)?;
        }
        song.notes.sort_by_key(|note| note.step);
        Ok(song)
    }

    fn add_section<'a>(&'a self, Section(chords, parts): &'a Section, raised: i32, song: &mut Song) -> Read<'a, ()> {
        let chords: Vec<Chord> = chords.split_whitespace().map(Chord::read).collect::<Read<_>>()?;
        let steps = chords.len() as u32 * STEPS_PER_BAR;
        for (&instrument, name) in parts {
            let phrase = Phrase::read(self.phrases.get(name).ok_or(name.as_str())?)?;
            let repeats = (0..steps).step_by(phrase.steps as usize);
            let sounds = repeats.flat_map(|first| phrase.sounds.iter().map(move |sound| (first + sound.0, sound)));
            for (step, &(_, length, sound)) in sounds.filter(|(step, _)| *step < steps) {
                let keys = sound.keys(chords[(step / STEPS_PER_BAR) as usize], instrument, raised);
                song.notes.extend(keys.into_iter().map(|key| Note {
                    step: song.steps + step,
                    steps: length,
                    instrument,
                    key,
                }));
            }
        }
        song.steps += steps;
        Ok(())
    }
}
