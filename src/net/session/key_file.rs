//! This computer's key, which is made the first time that it hosts or joins.

use std::io::{self, Write};
use std::path::Path;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::base::{Fault, FileError};
use crate::language::text;
use crate::net::transport::{Fingerprint, Identity};
use crate::store::{self, Encoding, Format};

const FILE: &str = "online-key.ron";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyFile {
    /// PKCS #8, in base 64.
    private_key: String,
}

impl Format for KeyFile {
    const NAME: &str = "online key";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        self.identity().map(drop)
    }
}

impl KeyFile {
    /// A damaged file is an error and is never replaced, since others know this computer by it.
    pub(super) fn open(folder: &Path) -> Result<Identity, FileError> {
        let path = folder.join(FILE);
        if !path.exists() {
            let unwritable = |error: io::Error| text!("content-unwritable", cause = error.to_string());
            create(folder, &path).map_err(|error| FileError::new(path.display(), unwritable(error)))?;
        }
        store::load::<Self>(&path)?.identity().map_err(|fault| FileError::new(path.display(), fault.into()))
    }

    pub fn fingerprint(&self) -> Result<Fingerprint, Fault> {
        self.identity().map(|identity| identity.fingerprint())
    }

    fn identity(&self) -> Result<Identity, Fault> {
        let pkcs8 = BASE64.decode(self.private_key.as_bytes()).ok();
        let identity = pkcs8.and_then(|pkcs8| Identity::from_pkcs8(&pkcs8).ok());
        identity.ok_or_else(|| Fault::new("private_key", text!("net-bad-key")))
    }
}

/// Only its owner can read a temporary file. Where two games begin at once, the first one's key stands.
fn create(folder: &Path, path: &Path) -> io::Result<()> {
    let identity = Identity::generate().map_err(io::Error::other)?;
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&store::encode(&KeyFile { private_key: BASE64.encode(identity.pkcs8()) })?)?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_made_once_for_its_owner_alone_and_a_damaged_one_is_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        let first = KeyFile::open(folder.path()).unwrap().fingerprint();
        create(folder.path(), &path).unwrap();
        assert_eq!(KeyFile::open(folder.path()).unwrap().fingerprint(), first);
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);

        let damaged = std::fs::read_to_string(&path).unwrap().replace("private_key: \"", "private_key: \"AAAA");
        std::fs::write(&path, &damaged).unwrap();
        assert_eq!(KeyFile::open(folder.path()).err().unwrap().cause.id(), "net-bad-key");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
    }
}
