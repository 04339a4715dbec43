//! The private module `wish._core`. It only converts; `python/wish/_core.pyi` describes it.
//!
//! Cards and rules cross as their indices. Bad values raise `ValueError`, which the Python
//! layer turns into its own errors.

mod position;

use pyo3::prelude::*;

#[pymodule(name = "_core")]
mod core_module {
    use pyo3::prelude::*;
    use pyo3::types::PyBytes;

    #[pymodule_export]
    use super::position::Position;
    use super::position::{pack, refusal, rules_at};
    use crate::{Analysis, Backend, Level, Numbers, Outcome, Walks};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LAST_DEAL: u64 = crate::LAST_DEAL;

    type OutcomeFields = (Option<u8>, f64, u8, Option<&'static str>);

    fn fields(outcome: Outcome) -> OutcomeFields {
        (
            outcome.moves_to_win,
            outcome.chance,
            outcome.best_score,
            outcome.level().map(Level::name),
        )
    }

    #[pyfunction]
    fn deal(number: u64, rules: usize) -> PyResult<Position> {
        crate::deal(number, rules_at(rules)?)
            .map(Position)
            .ok_or_else(|| refusal("no such deal"))
    }

    #[pyfunction]
    fn solve<'py>(py: Python<'py>, position: &Position) -> Option<Bound<'py, PyBytes>> {
        let moves = py.detach(|| crate::shortest_win(&position.0))?;
        Some(pack(py, moves))
    }

    #[pyfunction]
    fn analyze<'py>(
        py: Python<'py>,
        position: &Position,
    ) -> (OutcomeFields, Bound<'py, PyBytes>, Vec<OutcomeFields>) {
        let (outcome, options) = py.detach(|| {
            let mut analysis = Analysis::new(&position.0);
            (analysis.outcome(), analysis.options())
        });
        let (moves, outcomes): (Vec<_>, _) = options
            .into_iter()
            .map(|(play, after)| (play, fields(after)))
            .unzip();
        (fields(outcome), pack(py, moves), outcomes)
    }

    #[pyfunction]
    fn explain(py: Python<'_>, position: &Position) -> Option<(u8, Vec<u8>, String)> {
        let found = py.detach(|| crate::explain(&position.0))?;
        Some((
            found.reason as u8,
            found.cards.iter().map(|card| card.index()).collect(),
            found.text,
        ))
    }

    #[pyfunction]
    fn generate(
        py: Python<'_>,
        rules: usize,
        level: Option<&str>,
        seed: u64,
        index: u64,
    ) -> PyResult<Position> {
        let named = |name| Level::ALL.into_iter().find(|level| level.name() == name);
        let level = level
            .map(|name| named(name).ok_or_else(|| refusal("no such level")))
            .transpose()?;
        let mut walks = Walks::new(rules_at(rules)?, seed, index);
        loop {
            if let Some(position) = py.detach(|| walks.attempt(level)) {
                return Ok(Position(position));
            }
            py.check_signals()?;
        }
    }

    #[pyfunction]
    fn backends() -> Vec<&'static str> {
        Backend::available()
            .into_iter()
            .map(Backend::name)
            .collect()
    }

    #[pyfunction]
    fn survey(
        py: Python<'_>,
        numbers: (u64, u64, u64),
        rules: usize,
        backend: &str,
        threads: usize,
        report: Py<PyAny>,
    ) -> PyResult<(u64, Vec<u64>, Option<PyErr>)> {
        let (rules, (first, step, count)) = (rules_at(rules)?, numbers);
        let numbers = Numbers::new(first, step, count).ok_or_else(|| refusal("no such deals"))?;
        let backend = Backend::available()
            .into_iter()
            .find(|known| known.name() == backend);
        let backend = backend.ok_or_else(|| refusal("no such back end"))?;
        let mut interruption = None;
        let keep_going = |done| {
            interruption = Python::attach(|py| {
                py.check_signals()
                    .and_then(|()| report.call1(py, (done,)))
                    .err()
            });
            interruption.is_none()
        };
        let found = py.detach(|| crate::survey(numbers, rules, backend, threads, keep_going))?;
        // A signal since the last check would be raised on return, and the results lost with it.
        let interruption = py.check_signals().err().or(interruption);
        Ok((found.deals, found.winners, interruption))
    }
}
