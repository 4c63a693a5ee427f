//! A file of pinned results, and the rule for when it may be rewritten.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What each run gave, by its name.
pub type Results = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pins {
    version: u32,
    /// The last release when `version` was raised, or `None` for version 1. Any later release has shipped it.
    raised_after: Option<String>,
    results: Results,
}

impl Pins {
    /// The pins of `version`, or what must be done first. A released version may gain runs, but never change one.
    pub fn updated(&self, version: u32, results: Results, last_release: &str) -> Result<Self, String> {
        let pinned = self.version;
        let is_released = self.raised_after.as_deref() != Some(last_release);
        if is_released && version == pinned + 1 {
            return Ok(Self { version, raised_after: Some(last_release.into()), results });
        }
        if version != pinned {
            return Err(format!("A version goes up by one at most in a release, so {pinned} can't become {version}."));
        }
        if is_released && !self.differences(&results).is_empty() {
            return Err(format!("Version {pinned} is released. If the change is meant, raise it to {}.", pinned + 1));
        }
        Ok(Self { results, ..self.clone() })
    }

    /// Some lines for each pinned run that now gives something else, or is gone.
    pub fn differences(&self, results: &Results) -> String {
        let changed = self.results.iter().filter(|(name, pinned)| results.get(*name) != Some(pinned));
        let describe = |(name, pinned)| {
            format!("{name}\n  was {pinned}\n  now {}\n", results.get(name).map_or("gone", String::as_str))
        };
        changed.map(describe).collect()
    }
}

fn laps(times: &[&str]) -> Results {
    times.iter().enumerate().map(|(run, time)| (format!("run {run}"), time.to_string())).collect()
}

#[test]
fn a_released_version_may_gain_a_run_but_not_change_or_lose_one() {
    let released = Pins { version: 1, raised_after: None, results: laps(&["50"]) };
    assert_eq!(released.updated(1, laps(&["50"]), "0.1.0").as_ref(), Ok(&released));
    let longer = released.updated(1, laps(&["50", "60"]), "0.1.0").unwrap();
    assert!(longer.updated(1, laps(&["50", "61"]), "0.1.0").unwrap_err().contains("raise it to 2"));
    assert!(longer.updated(1, laps(&["50"]), "0.1.0").is_err());
}

#[test]
fn a_raised_version_may_be_rewritten_until_the_next_release_and_not_raised_twice() {
    let released = Pins { version: 1, raised_after: None, results: laps(&["50"]) };
    assert!(released.updated(3, laps(&["51"]), "0.1.0").is_err());
    let raised = released.updated(2, laps(&["51"]), "0.1.0").unwrap();
    assert_eq!(raised.updated(2, laps(&["52"]), "0.1.0").unwrap().results, laps(&["52"]));
    assert!(raised.updated(3, laps(&["52"]), "0.1.0").is_err());
    assert!(raised.updated(1, laps(&["52"]), "0.1.0").is_err());
    assert!(raised.updated(2, laps(&["52"]), "0.2.0").is_err());
    assert!(raised.updated(3, laps(&["52"]), "0.2.0").is_ok());
}
