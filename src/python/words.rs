//! A phrase crosses as its key, and a tuple of (name, value) pairs. Cards are bytes.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::{Card, Field, Phrase};

impl<'py> IntoPyObject<'py> for Phrase {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let value = |field| match field {
            Field::Number(number) => number.into_py_any(py),
            Field::Cards(cards) => Vec::from_iter(cards.map(Card::index)).into_py_any(py),
            Field::Choice(choice) => choice.into_py_any(py),
            Field::Phrase(phrase) => phrase.into_py_any(py),
        };
        let fields = self
            .1
            .into_iter()
            .map(|(name, field)| Ok((name, value(field)?)));
        (
            self.0,
            PyTuple::new(py, fields.collect::<PyResult<Vec<_>>>()?)?,
        )
            .into_pyobject(py)
    }
}
