//! A car that is being edited, with its history. Each change that leaves it fit to race is saved at once.

use std::path::{Path, PathBuf};

use crate::base::{Files, write_atomically};
use crate::content::{Catalogue, Content, Item, Racing};
use crate::editor::model::{back_up_unless, free_file, media_folder};
use crate::language::text;
use crate::platform::Disk;
use crate::sim::car::CarSpec;

pub(super) struct Work {
    /// Change it freely, and then [`commit`](Self::commit).
    pub car: CarSpec,
    committed: CarSpec,
    past: Vec<CarSpec>,
    future: Vec<CarSpec>,
    /// A shipped car has none until its first change, which makes a copy.
    file: Option<PathBuf>,
    saved_text: String,
    catalogue: Catalogue,
}

impl Work {
    pub fn new(Item { path, spec, .. }: Item<CarSpec>, catalogue: Catalogue) -> Self {
        Self {
            saved_text: spec.to_ron(),
            committed: spec.clone(),
            car: spec,
            past: Vec::new(),
            future: Vec::new(),
            file: path,
            catalogue,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Where its model and liveries are looked for.
    pub fn folder(&self) -> PathBuf {
        media_folder::<CarSpec>(&self.catalogue, self.file())
    }

    /// Makes one step of the history of whatever has changed.
    pub fn commit(&mut self, disk: &Disk) {
        if self.car == self.committed {
            return;
        }
        if self.file.is_none() {
            if self.car.name == self.committed.name {
                self.car.name = text!("editor-copy", name = &self.car.name).into();
            }
            self.committed.name.clone_from(&self.car.name);
            self.file = Some(free_file::<CarSpec>(&self.catalogue, &self.car.name));
        }
        let beside = self.folder().join(CarSpec::KIND);
        self.car.attach(|names| Files::beside(&beside, names));
        self.past.push(self.committed.clone());
        self.future.clear();
        self.save(disk);
    }

    pub fn undo(&mut self, disk: &Disk) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.car, earlier));
            self.save(disk);
        }
    }

    pub fn redo(&mut self, disk: &Disk) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.car, later));
            self.save(disk);
        }
    }

    fn save(&mut self, disk: &Disk) {
        self.committed = self.car.clone();
        let Some(file) = self.file.clone().filter(|_| self.car.validate().is_ok()) else { return };
        let text = self.car.to_ron();
        let before = std::mem::replace(&mut self.saved_text, text.clone());
        disk.run(file, move |file| {
            back_up_unless(file, [&before, &text])?;
            write_atomically(file, text.as_bytes())
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};

    #[test]
    fn a_shipped_car_is_saved_as_a_copy_at_each_change_that_can_be_raced() {
        let home = tempfile::tempdir().unwrap();
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        let catalogue = Catalogue::new(home.path());
        let shipped = catalogue.find::<CarSpec>("gt").unwrap();
        let mut work = Work::new(shipped.clone(), catalogue.clone());
        let saved_kg = |work: &Work| {
            io.disk().flush();
            catalogue.find::<CarSpec>(work.file().unwrap()).unwrap().spec.mass_kg
        };
        for (mass_kg, kept_kg) in [(900.0, 900.0), (1.0, 900.0)] {
            work.car.mass_kg = mass_kg;
            work.commit(&io.disk());
            assert_eq!(saved_kg(&work), kept_kg);
        }
        (0..2).for_each(|_| work.undo(&io.disk()));
        assert_eq!(saved_kg(&work), shipped.spec.mass_kg);
        assert_eq!(home.path().join("cars").read_dir().unwrap().count(), 1);
    }
}
