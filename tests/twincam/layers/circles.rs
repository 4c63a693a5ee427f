//! Finds files that import each other, directly or round a longer circle.
//!
//! A file imports another when it names an item which that file defines. `mod x;`, `pub use` and tests don't count.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::parse::Crate;

/// For each file, the files that it imports, and the items that it takes from each.
type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<String>>>;

/// The shortest circle through each file that is in one, with a line for each step.
pub fn find(sources: &Crate) -> BTreeSet<String> {
    let imports = imports(sources);
    imports.keys().filter_map(|file| shortest_circle(&imports, file)).map(|circle| describe(&imports, circle)).collect()
}

pub fn imports(sources: &Crate) -> Imports<'_> {
    let mut imports = Imports::new();
    for (path, module) in &sources.modules {
        let mentions = module.mentions.iter().filter(|mention| !mention.is_in_test && !mention.is_reexport);
        for target in mentions.filter_map(|mention| sources.resolve(path, &mention.path)) {
            let file = &sources.modules[&target.module].file;
            if let Some(item) = target.item.filter(|_| *file != module.file) {
                imports.entry(&module.file).or_default().entry(file).or_default().insert(item);
            }
        }
    }
    imports
}

fn shortest_circle<'a>(imports: &Imports<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([vec![start]]);
    while let Some(chain) = chains.pop_front() {
        for &next in imports.get(chain[chain.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                return Some(chain);
            }
            if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

fn describe(imports: &Imports, mut circle: Vec<&str>) -> String {
    // Starting from the first file by name makes one circle read the same from all of its files.
    let first = (0..circle.len()).min_by_key(|&index| circle[index]).unwrap();
    circle.rotate_left(first);
    let steps = circle.iter().zip(circle.iter().cycle().skip(1)).map(|(from, to)| {
        let items = Vec::from_iter(imports[from][to].iter().map(String::as_str));
        format!("{from} takes {} from {to}\n", items.join(", "))
    });
    steps.collect()
}
