//! `solve --batch`.

use std::io::Write;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::names::today;
use super::options::{asked, refusal};
use super::words::WishError;
use crate::Form;

#[pyclass(module = "wish._core")]
pub struct Batch(crate::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python,
        form: &str,
        deck: Option<&str>,
        spaces: Option<&str>,
        column: Option<&Bound<'_, PyString>>,
    ) -> PyResult<Batch> {
        let form = match form {
            "text" => Form::Text,
            "json" => Form::Json,
            "csv" => Form::Csv,
            _ => return Err(refusal("no such form")),
        };
        let column = column.map(|it| it.to_string_lossy().into());
        Ok(Batch(crate::Batch::new(
            form,
            asked(deck, spaces)?,
            column,
            today(py)?,
        )))
    }

    #[getter]
    fn count(&self) -> usize {
        self.0.count
    }

    #[getter]
    fn has_names(&self) -> bool {
        self.0.has_names()
    }

    #[getter]
    fn failure(&self) -> Option<crate::Phrase> {
        self.0.failure()
    }

    fn add(&mut self, text: &Bound<'_, PyString>, is_last: bool) {
        self.0.add(&text.to_string_lossy(), is_last);
    }

    fn answer<'py>(&mut self, py: Python<'py>, threads: usize) -> PyResult<Bound<'py, PyBytes>> {
        let pieces = py.detach(|| self.0.answer(threads));
        let pieces = pieces.map_err(|cause| WishError::new_err((cause,)))?;
        PyBytes::new_with(py, pieces.iter().map(|it| it.len()).sum(), |mut room| {
            Ok(pieces
                .iter()
                .try_for_each(|it| room.write_all(it.as_bytes()))?)
        })
    }
}
