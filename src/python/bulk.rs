//! Surveys, and what every long call shares: its threads, its progress and Ctrl-C.

use pyo3::prelude::*;

use super::options::{refusal, rules_at};
use crate::{Backend, Numbers, Workers};

/// How many threads to use, and a function to call with the number of items done.
#[derive(FromPyObject)]
pub struct ThreadsAndProgress(usize, Py<PyAny>);

impl ThreadsAndProgress {
    /// Runs `work` without the GIL. Gives its result, and the exception that cut it short.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(Workers) -> T + Send,
    ) -> (T, Option<PyErr>) {
        let (ThreadsAndProgress(threads, report), mut interruption) = (self, None);
        let result = py.detach(|| {
            let keep_going = &mut |done| {
                let check =
                    |py: Python| py.check_signals().and_then(|()| report.call1(py, (done,)));
                interruption = Python::attach(check).err();
                interruption.is_none()
            };
            work(Workers {
                threads: *threads,
                keep_going,
            })
        });
        (result, interruption)
    }
}

pub fn backend_named(name: &str) -> PyResult<Backend> {
    let mut available = Backend::available().into_iter();
    let backend = available.find(|known| known.name() == name);
    backend.ok_or_else(|| refusal("no such back end"))
}

#[pyfunction]
pub fn backends() -> Vec<&'static str> {
    let available = Backend::available().into_iter();
    available.map(Backend::name).collect()
}

#[pyfunction]
pub fn survey(
    py: Python<'_>,
    numbers: (u64, u64, u64),
    seed: Option<u64>,
    rules: usize,
    backend: &str,
    workers: ThreadsAndProgress,
) -> PyResult<Vec<u64>> {
    let (rules, backend, (first, step, count)) =
        (rules_at(rules)?, backend_named(backend)?, numbers);
    let numbers = Numbers::new(seed, first, step, count).ok_or_else(|| refusal("no such deals"))?;
    let (found, interruption) = workers.run(py, |workers| {
        crate::survey(numbers, rules, backend, workers)
    });
    interruption.map_or(Ok(found.winners), Err)
}
