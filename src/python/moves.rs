//! Moves on their way to and from Python, as the 16-bit codes that `_core.pyi` describes.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::options::rules_at;
use crate::{Card, Fact, Move};

const HOME: u8 = 8;
/// The moves of one card have the codes below this.
const SINGLE_MOVES: usize = 52 * 8 * 9;

pub fn encode(play: Move) -> u16 {
    let target = play.target.unwrap_or(HOME);
    let [card, source, target, count] =
        [play.card.index(), play.source, target, play.count].map(u16::from);
    card + 52 * (source + 8 * (target + 9 * (count - 1)))
}

pub fn decode(code: u16) -> Move {
    let digit = |unit: u16, base: u16| (code / unit % base) as u8;
    Move {
        card: Card::from_index(digit(1, 52)),
        source: digit(52, 8),
        target: Some(digit(52 * 8, 9)).filter(|&target| target != HOME),
        count: digit(52 * 8 * 9, 13) + 1,
    }
}

pub fn pack<'py>(py: Python<'py>, moves: &[Move]) -> Bound<'py, PyBytes> {
    // No card moves more than three times.
    let mut codes = [[0; 2]; 3 * 52];
    for (code, &play) in codes.iter_mut().zip(moves) {
        *code = encode(play).to_ne_bytes();
    }
    PyBytes::new(py, codes[..moves.len()].as_flattened())
}

#[pyfunction]
pub fn describe(code: u16, rules: Option<usize>) -> PyResult<Fact> {
    let rules = rules.map(rules_at).transpose()?;
    Ok(decode(code).fact(rules.map(|rules| rules.deck)))
}

/// Turns codes into Python's moves, and makes each of the common ones only once.
#[pyclass(frozen, module = "wish._core")]
pub struct MoveTable {
    make: Py<PyAny>,
    made: Vec<OnceLock<Py<PyAny>>>,
}

#[pymethods]
impl MoveTable {
    #[new]
    fn new(make: Py<PyAny>) -> MoveTable {
        let made = (0..SINGLE_MOVES).map(|_| OnceLock::new()).collect();
        MoveTable { make, made }
    }

    fn get<'py>(&self, py: Python<'py>, code: u16) -> PyResult<Bound<'py, PyAny>> {
        if let Some(known) = self.known(code) {
            return Ok(known.bind(py).clone());
        }
        let Move {
            card,
            source,
            target,
            count,
        } = decode(code);
        let made = self.make.call1(py, (card.index(), source, target, count))?;
        if let Some(slot) = self.made.get(usize::from(code)) {
            slot.get_or_init(|| made.clone_ref(py));
        }
        Ok(made.into_bound(py))
    }

    fn unpack<'py>(&self, py: Python<'py>, packed: &[u8]) -> PyResult<Bound<'py, PyTuple>> {
        let codes = || packed.as_chunks().0.iter().map(|&c| u16::from_ne_bytes(c));
        if codes().all(|code| self.known(code).is_some()) {
            return PyTuple::new(py, codes().map(|code| self.known(code)));
        }
        let moves: PyResult<Vec<_>> = codes().map(|code| self.get(py, code)).collect();
        PyTuple::new(py, moves?)
    }
}

impl MoveTable {
    fn known(&self, code: u16) -> Option<&Py<PyAny>> {
        self.made.get(usize::from(code))?.get()
    }
}
