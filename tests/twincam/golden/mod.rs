//! Seeded runs whose results are pinned in `tests/golden`, so that racing changes only with its versions.
//!
//! `simulation.ron` pins the state hashes of whole races. `handling.ron` pins lap times and positions that depend
//! on neither the robots nor the state's layout. So tuning a robot or adding a field fails only the first.

mod driver;
mod handling;
mod pins;
#[cfg(feature = "desktop")]
mod replays;
mod rig;
mod simulation;

use std::fs;
use std::path::PathBuf;

use pins::{Pins, Results};
use twincam::internals::sim::race::Versions;

const REWRITE: &str = "cargo test --test twincam golden::rewrite -- --ignored";
/// `Cargo.toml` names the last release, as its version is set when one is made.
const LAST_RELEASE: &str = env!("CARGO_PKG_VERSION");

/// The runs that belong to one field of [`Versions`].
struct Suite {
    name: &'static str,
    version: u32,
    run: fn() -> Results,
}

const HANDLING: Suite = Suite { name: "handling", version: Versions::CURRENT.handling, run: handling::run };
const SIMULATION: Suite = Suite { name: "simulation", version: Versions::CURRENT.simulation, run: simulation::run };

impl Suite {
    fn file(&self) -> PathBuf {
        rig::tests_folder().join(format!("golden/{}.ron", self.name))
    }

    fn pinned(&self) -> Pins {
        ron::from_str(&fs::read_to_string(self.file()).unwrap()).unwrap()
    }

    /// What the file should now hold, or why it may not be rewritten.
    fn repinned(&self, results: Results) -> Result<Pins, String> {
        self.pinned().updated(self.version, results, LAST_RELEASE).map_err(|advice| {
            format!("{advice} The version is `{}` in src/sim/race/versions.rs. Then run:\n  {REWRITE}", self.name)
        })
    }

    fn check(&self) {
        let pinned = self.pinned();
        let results = (self.run)();
        let differences = pinned.differences(&results);
        match self.repinned(results) {
            Ok(pins) if pins == pinned => {}
            Ok(_) => panic!("{differences}The {} pins are out of date. If that is meant, run:\n  {REWRITE}", self.name),
            Err(advice) => panic!("{differences}{advice}"),
        }
    }

    fn rewrite(&self) {
        let pins = self.repinned((self.run)()).unwrap_or_else(|advice| panic!("{advice}"));
        let text = ron::ser::to_string_pretty(&pins, ron::ser::PrettyConfig::new().new_line("\n")).unwrap();
        fs::write(self.file(), format!("// Don't edit this by hand. It is written by: {REWRITE}\n{text}\n")).unwrap();
    }
}

#[test]
fn the_same_driving_gives_the_same_laps_until_the_handling_version_is_raised() {
    HANDLING.check();
}

#[test]
fn the_same_race_gives_the_same_hash_until_the_simulation_version_is_raised() {
    SIMULATION.check();
}

#[test]
#[ignore = "writes tests/golden"]
fn rewrite() {
    HANDLING.rewrite();
    SIMULATION.rewrite();
}
