//! How a stored value becomes bytes. Every file says what it holds, and in which version of its format.

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::{Fault, FileError, Source};

/// More than an endurance race's replay, and little enough that a damaged file can't exhaust the memory.
const MAX_UNPACKED_BYTES: usize = 1 << 30;
const COMPRESSION_LEVEL: u8 = 4;

pub trait Format: Serialize + DeserializeOwned {
    /// What the file and its errors call it, such as "saved race".
    const NAME: &'static str;
    /// Raise it when an older game would misread a new file.
    const VERSION: u32;
    const ENCODING: Encoding;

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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

pub fn encode<T: Format>(value: &T) -> std::io::Result<Vec<u8>> {
    match T::ENCODING {
        Encoding::Text => {
            let envelope = Envelope { format: T::NAME.to_owned(), version: T::VERSION, data: value };
            let text = ron::ser::to_string_pretty(&envelope, PrettyConfig::new().new_line("\n"));
            Ok((text.map_err(std::io::Error::other)? + "\n").into_bytes())
        }
        Encoding::Packed => {
            let body = postcard::to_stdvec(value).map_err(std::io::Error::other)?;
            let heading = format!("twincam {} {}\n", T::NAME, T::VERSION);
            Ok([heading.into_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(&body, COMPRESSION_LEVEL)].concat())
        }
    }
}

pub(super) fn decode_text<T: Format>(source: &Source) -> Result<T, FileError> {
    source.require_version(T::VERSION)?;
    let envelope: Envelope<T> = source.parse_ron()?;
    if envelope.format != T::NAME {
        return Err(source.error(format!("this holds {}, not {}", envelope.format, T::NAME)));
    }
    envelope
        .data
        .validate()
        .map_err(|fault| source.blame(&Fault::new(format!("data.{}", fault.field), fault.cause)))?;
    Ok(envelope.data)
}

/// The error is the cause alone.
pub(super) fn decode_packed<T: Format>(bytes: &[u8]) -> Result<T, String> {
    let (name, version, packed) = split_heading(bytes).ok_or_else(|| format!("this is not a Twincam {}", T::NAME))?;
    if name != T::NAME {
        return Err(format!("this is a Twincam {name}, not a {}", T::NAME));
    }
    if version != T::VERSION {
        let advice = if version > T::VERSION { "; update Twincam" } else { "" };
        return Err(format!("this is format version {version}, and this Twincam reads version {}{advice}", T::VERSION));
    }
    let damaged = || format!("the {} is damaged or cut off", T::NAME);
    let body = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES);
    let value: T = postcard::from_bytes(&body.map_err(|_| damaged())?).map_err(|_| damaged())?;
    value.validate().map_err(|fault| format!("{}: {fault}", damaged()))?;
    Ok(value)
}

fn split_heading(bytes: &[u8]) -> Option<(&str, u32, &[u8])> {
    let mut parts = bytes.strip_prefix(b"twincam ")?.splitn(2, |byte| *byte == b'\n');
    let (name, version) = str::from_utf8(parts.next()?).ok()?.rsplit_once(' ')?;
    Some((name, version.parse().ok()?, parts.next()?))
}
