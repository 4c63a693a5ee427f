//! Remembers each mod as it was last parsed and checked, so that a launch does that only for what has changed.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::kinds::Content;
use crate::base::{FileError, Source};
use crate::sim::car::CarSpec;
use crate::sim::race::Versions;
use crate::sim::track::TrackSpec;

/// Differs in any release that might read or judge a file differently.
static RELEASE: LazyLock<u64> = LazyLock::new(|| {
    let about = (env!("CARGO_PKG_VERSION"), Versions::CURRENT, TrackSpec::default(), CarSpec::default());
    xxh3_64(format!("{about:?}").as_bytes())
});

/// It may be deleted at any time.
#[derive(Clone, Debug)]
pub(super) struct Cache(pub PathBuf);

impl Cache {
    /// As [`Content::from_source`], for the file at `path`.
    pub fn parse<T: Content>(&self, path: &Path, source: &Source) -> Result<T, FileError> {
        let entry = self.0.join(format!("{}-{:016x}", T::KIND, xxh3_64(path.as_os_str().as_encoded_bytes())));
        // The seal holds only for this very text, and for an entry that was written whole.
        let text_hash = xxh3_64_with_seed(source.text.as_bytes(), *RELEASE);
        let seal = |bytes: &[u8]| xxh3_64_with_seed(bytes, text_hash).to_le_bytes();
        let kept = std::fs::read(&entry).unwrap_or_default();
        let sound = kept.split_first_chunk().filter(|(sealed, bytes)| **sealed == seal(bytes));
        if let Some(spec) = sound.and_then(|(_, bytes)| postcard::from_bytes(bytes).ok()) {
            return Ok(spec);
        }
        let spec = T::from_source(source)?;
        if let Some(bytes) = spec.to_bytes() {
            // Without it, the next launch is only slower.
            std::fs::create_dir_all(&self.0)
                .and_then(|()| std::fs::write(entry, [&seal(&bytes), &bytes[..]].concat()))
                .ok();
        }
        Ok(spec)
    }
}
