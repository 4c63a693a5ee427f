//! Follows a path through `use` items and re-exports to the module that defines what it names.

use super::parse::{Crate, Segments};

pub struct Target {
    pub module: Segments,
    /// `None` where the path names the module itself.
    pub item: Option<String>,
}

/// A path that begins with `crate`, `super` or `self`, as it reads from the root.
pub fn from_root(module: &[String], path: &[String]) -> Option<Segments> {
    match path.first()?.as_str() {
        "crate" => Some(path[1..].to_vec()),
        "self" => Some([module, &path[1..]].concat()),
        "super" => {
            let levels = path.iter().take_while(|segment| *segment == "super").count();
            Some([&module[..module.len() - levels], &path[levels..]].concat())
        }
        _ => None,
    }
}

impl Crate {
    /// `None` for what another crate defines, and for local variables.
    pub fn resolve(&self, module: &[String], path: &[String]) -> Option<Target> {
        Search { sources: self, pending: Vec::new() }.follow(module, path, false)
    }
}

struct Search<'a> {
    sources: &'a Crate,
    /// The names being looked up, each with its module, so that globs which lead back to one don't loop.
    pending: Vec<Segments>,
}

impl Search<'_> {
    /// A module and a function may share a name. `wants_module` says that more of a path follows this one.
    fn follow(&mut self, module: &[String], path: &[String], wants_module: bool) -> Option<Target> {
        let (start, names) = match from_root(module, path) {
            Some(names) => (Vec::new(), names),
            None => (module.to_vec(), path.to_vec()),
        };
        let mut target = Target { module: start, item: None };
        for (index, name) in names.iter().enumerate() {
            target = self.look_up(&target.module, name, wants_module || index + 1 < names.len())?;
            if target.item.is_some() {
                break;
            }
        }
        Some(target)
    }

    fn look_up(&mut self, module: &[String], name: &str, wants_module: bool) -> Option<Target> {
        let scope = &self.sources.modules[module];
        let path = [module, &[name.to_owned()]].concat();
        let child = self.sources.modules.contains_key(&path).then(|| Target { module: path.clone(), item: None });
        if wants_module && child.is_some() {
            return child;
        }
        let used = scope.used.get(name).filter(|used| **used != [name]);
        if scope.defined.contains(name) && !(wants_module && used.is_some()) {
            return Some(Target { module: module.to_vec(), item: Some(name.to_owned()) });
        }
        if self.pending.contains(&path) {
            return child;
        }
        self.pending.push(path);
        let target = match used {
            Some(used) => self.follow(module, used, wants_module),
            None => child.or_else(|| self.look_in_globs(module, name, wants_module)),
        };
        self.pending.pop();
        target
    }

    fn look_in_globs(&mut self, module: &[String], name: &str, wants_module: bool) -> Option<Target> {
        self.sources.modules[module].globs.iter().find_map(|glob| {
            let source = self.follow(module, glob, true).filter(|source| source.item.is_none())?;
            self.look_up(&source.module, name, wants_module)
        })
    }
}
