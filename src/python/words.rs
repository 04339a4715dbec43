//! A phrase crosses as a `Phrase` of `wish._shared.words`, and a refusal as one of wish's errors.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::{Card, Field, Phrase};

pyo3::import_exception!(wish, WishError);
pyo3::import_exception!(wish, BoardError);
pyo3::import_exception!(wish, IllegalMoveError);
pyo3::import_exception!(wish, SaveError);

/// As `bytes`.
pub fn indices(cards: impl IntoIterator<Item = Card>) -> Vec<u8> {
    cards.into_iter().map(Card::index).collect()
}

impl<'py> IntoPyObject<'py> for Phrase {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static PHRASE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let value = |field| match field {
            Field::Number(number) => number.into_py_any(py),
            Field::Cards(cards) => indices(cards).into_py_any(py),
            Field::Text(text) => text.into_py_any(py),
            Field::Phrase(phrase) => phrase.into_py_any(py),
        };
        let fields = (self.fields.into_iter()).map(|(name, field)| Ok((name, value(field)?)));
        let fields = PyTuple::new(py, fields.collect::<PyResult<Vec<_>>>()?)?;
        (PHRASE.import(py, "wish._shared.words", "Phrase")?).call1(((self.key, fields),))
    }
}
