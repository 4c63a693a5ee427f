//! How a stored value becomes bytes. Every file says what it holds, and in which version of its format.

use std::io::{self, BufRead, Read};

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::{Fault, FileError, MAX_TEXT_BYTES, MIB, Source, require_readable, unreadable};
use crate::language::{Text, text};

/// More than an endurance race's replay, and little enough that a damaged file can't exhaust the memory.
const MAX_UNPACKED_BYTES: usize = 1024 * MIB;
const MAX_HEADING_BYTES: u64 = 100;
const COMPRESSION_LEVEL: u8 = 4;

pub trait Format: Serialize + DeserializeOwned {
    /// What the file calls it, such as "saved race". Errors word it by `format-name` in `en.ftl`.
    const NAME: &'static str;
    /// Raise it with any change to the type's fields or variants, and read the old layout in [`Self::upgrade`].
    const VERSION: u32;
    const ENCODING: Encoding;
    /// The most that is read or written. For a packed file it holds both before and after unpacking.
    const MAX_BYTES: usize = match Self::ENCODING {
        Encoding::Text => MAX_TEXT_BYTES,
        Encoding::Packed | Encoding::Sealed => MAX_UNPACKED_BYTES,
    };

    /// Reads a file of an earlier version, usually as `older.read::<Version1>().map(Self::from)`.
    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        Err(older.error(text!("format-version-older", version = older.version)))
    }

    /// Refuses what decodes but can't be used.
    fn validate(&self) -> Result<(), Fault> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// RON, for small files that a player may want to read.
    Text,
    /// A line such as `twincam replay 1`, then postcard in a zlib stream, which has its own checksum.
    Packed,
    /// Packed, and then a hash of all that, for a file that must be refused if any bit of it has changed. A zlib stream
    /// has bits that mean nothing, and its checksum misses some small edits.
    Sealed,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// Refuses a value that couldn't be loaded again, because it is too large or fails [`Format::validate`].
pub fn encode<T: Format>(value: &T) -> io::Result<Vec<u8>> {
    value.validate().map_err(io::Error::other)?;
    let bytes = match T::ENCODING {
        Encoding::Text => {
            let envelope = Envelope { format: T::NAME.to_owned(), version: T::VERSION, data: value };
            let text = ron::ser::to_string_pretty(&envelope, PrettyConfig::new().new_line("\n"));
            (text.map_err(io::Error::other)? + "\n").into_bytes()
        }
        Encoding::Packed => pack(value)?,
        Encoding::Sealed => {
            let packed = pack(value)?;
            [&packed[..], &seal_of(&packed)].concat()
        }
    };
    require_readable(bytes.len(), T::MAX_BYTES).map(|()| bytes)
}

fn pack<T: Format>(value: &T) -> io::Result<Vec<u8>> {
    let body = postcard::to_stdvec(value).map_err(io::Error::other)?;
    require_readable(body.len(), T::MAX_BYTES)?;
    let heading = format!("twincam {} {}\n", T::NAME, T::VERSION);
    Ok([heading.into_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(&body, COMPRESSION_LEVEL)].concat())
}

fn seal_of(bytes: &[u8]) -> [u8; 8] {
    xxh3_64(bytes).to_le_bytes()
}

fn is_seal_whole(file: &[u8]) -> bool {
    file.split_last_chunk().is_some_and(|(bytes, seal)| *seal == seal_of(bytes))
}

/// A file whose version is known, before it is read as any type.
pub struct Contents<'a> {
    pub version: u32,
    /// The [`Format::NAME`] that is wanted.
    format: &'static str,
    body: Body<'a>,
}

enum Body<'a> {
    Text(&'a Source),
    Unpacked { file: &'a str, bytes: Vec<u8> },
}

impl Contents<'_> {
    /// `T` is the layout that the format had in this version.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        match &self.body {
            Body::Text(source) => match source.parse_ron()? {
                Envelope { format, data, .. } if format == self.format => Ok(data),
                Envelope { format, .. } => Err(self.error(text!(
                    "format-other-contents",
                    found = format_name(&format),
                    wanted = format_name(self.format)
                ))),
            },
            Body::Unpacked { bytes, .. } => match postcard::take_from_bytes(bytes) {
                Ok((value, [])) => Ok(value),
                _ => Err(self.error(damaged(self.format))),
            },
        }
    }

    fn error(&self, cause: Text) -> FileError {
        match &self.body {
            Body::Text(source) => source.error(cause),
            Body::Unpacked { file, .. } => FileError::new(file, cause),
        }
    }

    fn decode<T: Format>(&self) -> Result<T, FileError> {
        let value: T = if self.version == T::VERSION { self.read() } else { T::upgrade(self) }?;
        value.validate().map_err(|fault| match self.body {
            Body::Text(source) => source.blame(&Fault::new(format!("data.{}", fault.field), fault.cause)),
            Body::Unpacked { .. } => self.error(text!(
                "format-damaged-because",
                format = format_name(self.format),
                cause = Text::from(fault)
            )),
        })?;
        Ok(value)
    }
}

pub(super) fn decode_text<T: Format>(source: &Source) -> Result<T, FileError> {
    Contents { version: source.require_version(T::VERSION)?, format: T::NAME, body: Body::Text(source) }.decode()
}

pub(super) fn decode_packed<T: Format>(file: &str, reader: impl BufRead) -> Result<T, FileError> {
    let (version, bytes) = unpack::<T>(reader).map_err(|cause| FileError::new(file, cause))?;
    Contents { version, format: T::NAME, body: Body::Unpacked { file, bytes } }.decode()
}

/// The version and the postcard. The heading comes first, so that a huge file of another kind is refused at once.
fn unpack<T: Format>(mut reader: impl BufRead) -> Result<(u32, Vec<u8>), Text> {
    let mut heading = Vec::new();
    let mut packed = Vec::new();
    reader.by_ref().take(MAX_HEADING_BYTES).read_until(b'\n', &mut heading).map_err(unreadable)?;
    let (name, version) =
        parse_heading(&heading).ok_or_else(|| text!("format-not-ours", format = format_name(T::NAME)))?;
    if name != T::NAME {
        return Err(text!("format-other-kind", found = format_name(name), wanted = format_name(T::NAME)));
    }
    if version > T::VERSION {
        return Err(text!("file-version-newer", version = version, current = T::VERSION));
    }
    reader.take(T::MAX_BYTES as u64).read_to_end(&mut packed).map_err(unreadable)?;
    if T::ENCODING == Encoding::Sealed && !is_seal_whole(&[&heading[..], &packed].concat()) {
        return Err(damaged(T::NAME));
    }
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, T::MAX_BYTES);
    Ok((version, bytes.map_err(|_| damaged(T::NAME))?))
}

/// The [`Format::NAME`] of a packed file that begins with these bytes.
pub fn packed_format(opening: &[u8]) -> Option<&str> {
    parse_heading(opening.split_inclusive(|byte| *byte == b'\n').next()?).map(|(name, _)| name)
}

fn parse_heading(line: &[u8]) -> Option<(&str, u32)> {
    let (name, version) = str::from_utf8(line).ok()?.strip_prefix("twincam ")?.strip_suffix('\n')?.rsplit_once(' ')?;
    Some((name, version.parse().ok()?))
}

fn damaged(format: &str) -> Text {
    text!("format-damaged", format = format_name(format))
}

/// What the player calls a [`Format::NAME`].
fn format_name(name: &str) -> Text {
    text!("format-name", name = name, key = name.replace(' ', "-"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};
    use crate::store::{load, save};

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Essay<const PACKED: bool>(String);

    impl<const PACKED: bool> Format for Essay<PACKED> {
        const NAME: &'static str = "essay";
        const VERSION: u32 = 1;
        const ENCODING: Encoding = if PACKED { Encoding::Packed } else { Encoding::Text };
        const MAX_BYTES: usize = MIB;

        fn validate(&self) -> Result<(), Fault> {
            if self.0.is_empty() { Err(Fault::new("text", Text::verbatim("essay", "there is none"))) } else { Ok(()) }
        }
    }

    fn writes_only_what_it_reads<const PACKED: bool>() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("essay");
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        let essay = |letters: usize| Essay::<PACKED>("a".repeat(letters));
        let lengths = Vec::from_iter(MIB - 128..=MIB);
        let too_long = lengths[lengths.partition_point(|letters| encode(&essay(*letters)).is_ok())];
        for letters in [too_long - 1, too_long, 0] {
            save(&io.disk(), path.clone(), essay(letters));
        }
        io.disk().flush();
        let causes: Vec<_> = io.disk().failures().iter().map(|failure| failure.cause.to_string()).collect();
        assert_eq!(causes, ["it would take 1.1 MiB, and Twincam reads no more than 1 MiB", "text: there is none"]);
        assert!(load(&path) == Ok(essay(too_long - 1)));
        let files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(files.filter(|name| name != ".lock").count(), 1);
    }

    #[test]
    fn the_largest_value_reads_back_and_a_larger_or_invalid_one_leaves_the_file_alone() {
        writes_only_what_it_reads::<false>();
        writes_only_what_it_reads::<true>();
    }
}
