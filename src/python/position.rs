//! Positions on their way to and from Python.

use std::hash::BuildHasher;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};
use rustc_hash::FxBuildHasher;

use super::moves::{decode, encode, pack};
use super::options::{refusal, rules_at};
use super::words::{BoardError, IllegalMoveError, indices, language_named};
use crate::{COLUMNS, Card, Deck, IllegalMove, Rules};

#[pyclass(frozen, eq, module = "wish._core")]
#[derive(PartialEq)]
pub struct Position(pub crate::Position);

/// A card by its name or its index.
struct GivenCard(Card);

impl FromPyObject<'_, '_> for GivenCard {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<GivenCard> {
        let card = match given.cast::<PyString>() {
            Ok(name) => Card::parse(name.to_str()?),
            Err(_) => Some(given.extract()?)
                .filter(|&it| it < 52)
                .map(Card::from_index),
        };
        card.map(GivenCard).ok_or_else(|| refusal("no such card"))
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(columns: &Bound<'_, PyAny>, foundations: [u8; 4], rules: usize) -> PyResult<Position> {
        if foundations.iter().any(|&count| count > 13) {
            return Err(refusal("no such card"));
        }
        let columns: [Vec<GivenCard>; COLUMNS] = columns.extract()?;
        let columns = columns.map(|column| Vec::from_iter(column.into_iter().map(|it| it.0)));
        let rules = rules_at(rules)?;
        crate::Position::with_foundations(&columns, foundations, rules)
            .map(Position)
            .map_err(|wrong| BoardError::new_err((wrong.phrase(rules.deck),)))
    }

    fn __hash__(&self) -> u64 {
        FxBuildHasher.hash_one(self.0)
    }

    /// A subclass of `wish.Position` is copied and pickled attribute by attribute.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.columns(), self.foundations(), self.rules());
        (py.get_type::<Position>(), arguments).into_pyobject(py)
    }

    fn columns(&self) -> [Vec<u8>; COLUMNS] {
        self.0
            .columns()
            .map(|column| indices(column.iter().copied()))
    }

    /// `deck` has Python's object for each card.
    fn columns_of<'py>(&self, deck: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyTuple>> {
        let card = |it: &Card| deck.get_borrowed_item(it.index().into()).ok();
        let columns = self
            .0
            .columns()
            .map(|it| PyTuple::new(deck.py(), it.iter().map(card)).ok());
        PyTuple::new(deck.py(), columns)
    }

    /// `None` if the row is not a deck.
    #[staticmethod]
    fn of_row(row: &[u8], rules: usize) -> PyResult<Option<Position>> {
        Ok(crate::Position::from_row(row, rules_at(rules)?).map(Position))
    }

    fn foundations(&self) -> (u8, u8, u8, u8) {
        self.0.foundations().into()
    }

    fn to_line(&self) -> String {
        self.0.to_line()
    }

    fn to_text(&self, form: usize) -> String {
        use crate::Position as P;
        [P::to_columns, P::to_rows, P::to_line, P::to_solvitaire][form](&self.0)
    }

    fn to_svg(&self, language: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.0.to_svg(language_named(language)?))
    }

    fn rules(&self) -> u8 {
        self.0.rules().index()
    }

    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, &self.0.legal_moves(), self.deck())
    }

    fn read_move(&self, text: &Bound<'_, PyString>) -> PyResult<u32> {
        let text = text.to_string_lossy();
        let play = self.0.read_move(&text).map_err(|fault| {
            IllegalMoveError::new_err((fault.phrase(self.0.rules()).about(&text),))
        });
        Ok(encode(play?, self.deck()))
    }

    fn pick_typed(&self, word: &Bound<'_, PyString>) -> PyResult<u32> {
        let play = self.0.pick_typed(&word.to_string_lossy());
        Ok(encode(
            play.map_err(|cause| IllegalMoveError::new_err((cause,)))?,
            self.deck(),
        ))
    }

    fn other_meaning(&self, word: &str, is_russian: bool) -> Option<crate::Phrase> {
        self.0.other_meaning(word, is_russian)
    }

    fn pick_card(&self, card: u8) -> PyResult<u32> {
        let play = legal(self.0.pick_card(Card::from_index(card)), self.0.rules())?;
        Ok(encode(play, self.deck()))
    }

    fn after(&self, code: u32) -> PyResult<Position> {
        legal(self.0.after(decode(code).0), self.0.rules()).map(Position)
    }
}

impl Position {
    pub fn deck(&self) -> Deck {
        self.0.rules().deck
    }
}

pub fn legal<T>(result: Result<T, IllegalMove>, rules: Rules) -> PyResult<T> {
    result.map_err(|fault| IllegalMoveError::new_err((fault.phrase(rules),)))
}
