//! A report, as Python's dictionaries or as JSON.

use std::hash::Hash;
use std::sync::Mutex;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use rustc_hash::FxHashMap;

use super::moves::encode;
use super::position::Position;
use super::words::language_named;
use crate::writers::data::Data;
use crate::writers::data::move_fields;
use crate::{Deck, Language};

/// A cache of Python objects for reports. Finding a string, or copying a move's dictionary, is
/// quicker than making it.
#[derive(Default)]
struct Made {
    /// By their address and length.
    words: FxHashMap<(usize, usize), Py<PyAny>>,
    notations: FxHashMap<u32, Py<PyAny>>,
    moves: FxHashMap<u32, Py<PyDict>>,
}

#[pyfunction]
pub fn report(
    py: Python<'_>,
    position: &Position,
    language: &Bound<'_, PyAny>,
) -> PyResult<Py<PyAny>> {
    static MADE: Mutex<Option<Made>> = Mutex::new(None);
    let language = language_named(language)?;
    let data = py.detach(|| Data::Record(crate::report(&position.0, language)));
    // It is not held locked, because making an object may run a finalizer that asks for a report.
    let mut made = MADE.lock().expect("no panic").take().unwrap_or_default();
    let report = convert(py, &data, &mut made);
    let _replaced = MADE.lock().expect("no panic").replace(made);
    report
}

#[pyfunction]
pub fn report_json(position: &Position) -> String {
    let mut text = String::new();
    Data::Record(crate::report(&position.0, Language::English)).write_json(&mut text);
    text
}

fn convert(py: Python<'_>, data: &Data, made: &mut Made) -> PyResult<Py<PyAny>> {
    match *data {
        Data::Null => Ok(py.None()),
        Data::Bool(truth) => truth.into_py_any(py),
        Data::Number(number) => number.into_py_any(py),
        Data::Chance(chance) => chance.into_py_any(py),
        Data::Text(ref text) | Data::Board(ref text) => text.into_py_any(py),
        Data::Word(text) => Ok(word(py, text, made)),
        Data::Notation(play) => {
            let make = || PyString::new(py, &play.to_string()).into();
            Ok(shared(
                py,
                &mut made.notations,
                encode(play, Deck::Full),
                make,
            ))
        }
        Data::Move(play) => {
            let code = encode(play, Deck::Full);
            if let Some(known) = made.moves.get(&code) {
                return Ok(known.bind(py).copy()?.into());
            }
            let first = record(py, &move_fields(play), made)?;
            made.moves.insert(code, first.copy()?.into());
            Ok(first.into())
        }
        Data::Record(ref fields) => Ok(record(py, fields, made)?.into()),
        Data::List(ref items) => {
            let list = PyList::empty(py);
            for item in items {
                list.append(convert(py, item, made)?)?;
            }
            Ok(list.into())
        }
    }
}

fn shared<Key: Hash + Eq>(
    py: Python<'_>,
    known: &mut FxHashMap<Key, Py<PyAny>>,
    key: Key,
    make: impl FnOnce() -> Py<PyAny>,
) -> Py<PyAny> {
    match known.get(&key) {
        Some(found) => found.clone_ref(py),
        None => known.entry(key).or_insert_with(make).clone_ref(py),
    }
}

fn word(py: Python<'_>, text: &'static str, made: &mut Made) -> Py<PyAny> {
    let key = (text.as_ptr().addr(), text.len());
    shared(py, &mut made.words, key, || {
        PyString::intern(py, text).into()
    })
}

fn record<'py>(
    py: Python<'py>,
    fields: &[(&'static str, Data)],
    made: &mut Made,
) -> PyResult<Bound<'py, PyDict>> {
    let record = PyDict::new(py);
    for (key, value) in fields {
        let value = convert(py, value, made)?;
        record.set_item(word(py, key, made), value)?;
    }
    Ok(record)
}
