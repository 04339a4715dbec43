//! Rules and levels on their way from Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::{Deck, Rules, Spaces, Stated};

/// The error for a value that the Python layer has checked already. No user should ever see it.
pub fn refusal(cause: &'static str) -> PyErr {
    PyValueError::new_err(cause)
}

pub fn rules_at(index: usize) -> PyResult<Rules> {
    let rules = Rules::ALL.get(index).copied();
    rules.ok_or_else(|| refusal("no such rules"))
}

/// A level, a deck or spaces by its name, if one is given.
pub fn chosen<T>(name: Option<&str>, named: fn(&str) -> Option<T>) -> PyResult<Option<T>> {
    let found = name.map(|name| named(name).ok_or_else(|| refusal("no such option")));
    found.transpose()
}

pub fn asked(deck: Option<&str>, spaces: Option<&str>) -> PyResult<Stated> {
    Ok(Stated {
        deck: chosen(deck, Deck::named)?,
        spaces: chosen(spaces, Spaces::named)?,
        lines: None,
    })
}
