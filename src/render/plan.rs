//! All of a world that is worked out before any of it reaches the GPU.

use std::ops::Range;
use std::sync::Arc;

use super::cars::{CarFiles, Shape};
use super::objects::ThingShapes;
use super::site::Site;
use super::terrain::Landscape;
use super::trackside::{self, Layout};
use crate::base::FileError;
use crate::platform::Job;

pub struct Plan {
    pub landscape: Arc<Landscape>,
    pub layout: Arc<Layout>,
    pub cars: Vec<Shape>,
    pub things: ThingShapes,
    /// With the mods' models and pictures. A car then has its style's body, and an object is left out.
    pub problems: Vec<FileError>,
}

impl Plan {
    /// Runs a whole [`PlanJob`] at once.
    pub fn of(site: Site) -> Self {
        let mut job = PlanJob::new(site);
        loop {
            if let Some(plan) = job.step() {
                return plan;
            }
        }
    }
}

/// Reads one car, or lays out one chunk, in each step.
pub struct PlanJob {
    site: Site,
    cars: Vec<Shape>,
    things: ThingShapes,
    problems: Vec<FileError>,
    layout: Option<Layout>,
    chunks: std::vec::IntoIter<Range<usize>>,
}

impl PlanJob {
    pub fn new(site: Site) -> Self {
        let chunks = trackside::chunks(&site).collect::<Vec<_>>().into_iter();
        Self { cars: Vec::new(), things: ThingShapes::default(), problems: Vec::new(), layout: None, chunks, site }
    }
}

impl Job for PlanJob {
    type Output = Plan;

    fn step(&mut self) -> Option<Plan> {
        if let Some(car) = self.site.prepared.setup.cars.get(self.cars.len()) {
            let mut files = CarFiles::read(car);
            self.problems.append(&mut files.problems);
            self.cars.push(Shape::of(car, &files));
            return None;
        }
        let layout = self.layout.get_or_insert_with(|| {
            self.things = ThingShapes::read(&self.site);
            self.problems.append(&mut self.things.problems);
            self.site.clearings = self.things.clearings(&self.site);
            Layout::new(&self.site)
        });
        if let Some(sections) = self.chunks.next() {
            layout.fill(&self.site, sections);
            return None;
        }
        layout.restyle_barriers(&self.site);
        Some(Plan {
            landscape: Arc::new(Landscape::new(&self.site, layout)),
            layout: Arc::new(self.layout.take()?),
            cars: std::mem::take(&mut self.cars),
            things: std::mem::take(&mut self.things),
            problems: std::mem::take(&mut self.problems),
        })
    }
}
