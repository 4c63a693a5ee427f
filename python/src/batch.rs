//! Many episodes as Python sees them. Each array runs over episodes, then agents, then numbers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray3};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use twincam::internals::agents::Action;
use twincam::internals::base::{lock, write_atomically};
use twincam::internals::platform::usable_cores;
use twincam::internals::store;

use crate::episode::Episode;
use crate::options::Options;
use crate::picture::{self, SIDE_PX};
use crate::venue::Venue;
use crate::{Outcome, facts};

const NOT_RESET: &str = "call reset() first";

#[pyclass(frozen, module = "twincam._native")]
pub struct Batch {
    venue: Venue,
    /// Each is absent until it is first reset. It is locked only while the GIL is released.
    episodes: Mutex<Vec<Option<Episode>>>,
    /// Works beside the caller's thread, which is quicker than waking one more while that sleeps.
    pool: Option<ThreadPool>,
}

#[pymethods]
impl Batch {
    /// With 0 `threads`, it takes one for each core.
    #[new]
    fn new(py: Python<'_>, options: Options, count: usize, agents: usize, threads: usize) -> PyResult<Self> {
        let venue = py.detach(|| Venue::new(options, agents)).map_err(PyValueError::new_err)?;
        let threads = if threads == 0 { usable_cores() } else { threads }.min(count);
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        let pool = pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        Ok(Self { venue, episodes: Mutex::new((0..count).map(|_| None).collect()), pool })
    }

    /// An episode with no seed is left as it is.
    fn reset(&self, py: Python<'_>, seeds: Vec<Option<u64>>) -> PyResult<()> {
        self.for_each(py, |index, episode| {
            if let Some(Some(seed)) = seeds.get(index) {
                *episode = Some(Episode::new(&self.venue, *seed)?);
            }
            Ok(())
        })
    }

    fn step(&self, py: Python<'_>, actions: PyReadonlyArray3<f32>, resting: PyReadonlyArray1<bool>) -> PyResult<()> {
        let actions: Vec<Action> = actions.as_slice()?.as_chunks().0.to_vec();
        let resting = resting.as_slice()?.to_vec();
        self.for_each(py, |index, episode| {
            let episode = episode.as_mut().ok_or(NOT_RESET)?;
            let actions = actions.chunks_exact(self.venue.agents).nth(index).ok_or("too few actions")?;
            if resting.get(index) != Some(&true) && !episode.has_ended() {
                episode.step(&self.venue, actions);
            }
            Ok(())
        })
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        self.table(py, |episode, agent| episode.observations[agent])
    }

    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f64>>> {
        self.table::<_, { facts::NAMES.len() }>(py, |episode, agent| episode.memory.facts[agent].row())
    }

    fn teacher<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        self.table(py, |episode, agent| episode.teacher(&self.venue, agent))
    }

    fn picture<'py>(&self, py: Python<'py>, index: usize, agent: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let pixels = self.with_episode(py, index, |episode| picture::draw(&episode.race, agent))?;
        PyArray1::from_vec(py, pixels).reshape([SIDE_PX, SIDE_PX, 3])
    }

    /// Absent for an episode that has not been reset.
    fn states(&self, py: Python<'_>) -> Vec<Option<Vec<u8>>> {
        py.detach(|| lock(&self.episodes).iter_mut().map(|episode| Some(episode.as_mut()?.save(&self.venue))).collect())
    }

    /// If any is refused, none is taken up.
    fn restore(&self, py: Python<'_>, states: Vec<Option<Vec<u8>>>) -> PyResult<()> {
        let restored = py.detach(|| {
            let mut episodes = lock(&self.episodes);
            if states.len() != episodes.len() {
                return Err(format!("this state is of {} environments, not {}", states.len(), episodes.len()));
            }
            let pairs = states.iter().zip(episodes.iter());
            let read = pairs.map(|(state, present)| {
                state.as_ref().map(|bytes| Episode::load(&self.venue, bytes, present.as_ref()))
            });
            *episodes = read.map(Option::transpose).collect::<Outcome<_>>()?;
            Ok(())
        });
        restored.map_err(PyValueError::new_err)
    }

    fn save_replay(&self, py: Python<'_>, index: usize, path: PathBuf) -> PyResult<()> {
        Ok(self.with_episode(py, index, |episode| {
            write_atomically(&path, &store::encode(&episode.replay(&self.venue))?)
        })??)
    }
}

impl Batch {
    /// Episodes share nothing that changes, so the result is the same on any number of threads.
    fn for_each(&self, py: Python<'_>, work: impl Fn(usize, &mut Option<Episode>) -> Outcome + Sync) -> PyResult<()> {
        let errors = Mutex::new(BTreeMap::new());
        py.detach(|| {
            let mut episodes = lock(&self.episodes);
            let queue = Mutex::new(episodes.iter_mut().enumerate());
            let drain = || {
                for (index, episode) in std::iter::from_fn(|| lock(&queue).next()) {
                    if let Err(error) = work(index, episode) {
                        lock(&errors).insert(index, error);
                    }
                }
            };
            match &self.pool {
                Some(pool) => pool.in_place_scope(|scope| {
                    scope.spawn_broadcast(|_, _| drain());
                    drain();
                }),
                None => drain(),
            }
        });
        lock(&errors).pop_first().map_or(Ok(()), |(_, error)| Err(PyValueError::new_err(error)))
    }

    fn with_episode<T: Send>(
        &self,
        py: Python<'_>,
        index: usize,
        work: impl FnOnce(&Episode) -> T + Send,
    ) -> PyResult<T> {
        let outcome = py.detach(|| match lock(&self.episodes).get(index) {
            Some(episode) => episode.as_ref().map(work).ok_or_else(|| NOT_RESET.to_owned()),
            None => Err(format!("there is no environment {index}")),
        });
        outcome.map_err(PyValueError::new_err)
    }

    fn table<'py, T: numpy::Element + Send, const N: usize>(
        &self,
        py: Python<'py>,
        row: impl Fn(&mut Episode, usize) -> [T; N] + Sync,
    ) -> PyResult<Bound<'py, PyArray3<T>>> {
        let agents = self.venue.agents;
        let rows = py.detach(|| {
            let mut episodes = lock(&self.episodes);
            let mut rows = Vec::with_capacity(episodes.len() * agents);
            for episode in episodes.iter_mut() {
                let episode = episode.as_mut()?;
                rows.extend((0..agents).map(|agent| row(episode, agent)));
            }
            Some(rows)
        });
        let rows = rows.ok_or_else(|| PyValueError::new_err(NOT_RESET))?;
        let shape = [rows.len() / agents, agents, N];
        PyArray1::from_vec(py, rows.into_flattened()).reshape(shape)
    }
}
