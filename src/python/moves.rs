//! Moves on their way to and from Python. Each crosses as one number, which only this file reads.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::options::chosen;
use crate::{Card, Deck, Move, Phrase};

const HOME: u8 = 8;
/// The moves of a single card have the codes below this.
const SINGLE_MOVES: usize = 2 * 52 * 8 * 9;

/// With the deck, which tells whether a ten goes onto a jack or to an empty column.
pub fn encode(play: Move, deck: Deck) -> u32 {
    let target = play.target.unwrap_or(HOME);
    let [card, source, target, count] =
        [play.card.index(), play.source, target, play.count].map(u32::from);
    deck as u32 + 2 * (card + 52 * (source + 8 * (target + 9 * (count - 1))))
}

pub fn decode(code: u32) -> (Move, Deck) {
    let digit = |unit: u32, base: u32| (code / 2 / unit % base) as u8;
    let play = Move {
        card: Card::from_index(digit(1, 52)),
        source: digit(52, 8),
        target: Some(digit(52 * 8, 9)).filter(|&target| target != HOME),
        count: digit(52 * 8 * 9, 13) + 1,
    };
    (play, Deck::ALL[code as usize % 2])
}

pub fn pack<'py>(py: Python<'py>, moves: &[Move], deck: Deck) -> Bound<'py, PyBytes> {
    // No card moves more than three times.
    let mut codes = [[0; 4]; 3 * 52];
    for (code, &play) in codes.iter_mut().zip(moves) {
        *code = encode(play, deck).to_ne_bytes();
    }
    PyBytes::new(py, codes[..moves.len()].as_flattened())
}

/// The same for equal moves, whatever their deck.
#[pyfunction]
pub fn move_code(card: u8, source: u8, target: Option<u8>, count: u8) -> u32 {
    let card = Card::from_index(card);
    let play = Move {
        card,
        source,
        target,
        count,
    };
    encode(play, Deck::default())
}

#[pyfunction]
pub fn describe(code: u32, deck: Option<&str>) -> PyResult<Phrase> {
    Ok(decode(code).0.phrase(chosen(deck, Deck::named)?))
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

    fn get<'py>(&self, py: Python<'py>, code: u32) -> PyResult<Bound<'py, PyAny>> {
        if let Some(known) = self.known(code) {
            return Ok(known.bind(py).clone());
        }
        let (play, deck) = decode(code);
        let fields = (
            play.card.index(),
            play.source,
            play.target,
            play.count,
            deck.name(),
        );
        let made = self.make.call1(py, fields)?;
        if let Some(slot) = self.made.get(code as usize) {
            slot.get_or_init(|| made.clone_ref(py));
        }
        Ok(made.into_bound(py))
    }

    fn unpack<'py>(&self, py: Python<'py>, packed: &[u8]) -> PyResult<Bound<'py, PyTuple>> {
        let codes = || packed.as_chunks().0.iter().map(|&c| u32::from_ne_bytes(c));
        if codes().all(|code| self.known(code).is_some()) {
            return PyTuple::new(py, codes().map(|code| self.known(code)));
        }
        let moves: PyResult<Vec<_>> = codes().map(|code| self.get(py, code)).collect();
        PyTuple::new(py, moves?)
    }
}

impl MoveTable {
    fn known(&self, code: u32) -> Option<&Py<PyAny>> {
        self.made.get(code as usize)?.get()
    }
}
