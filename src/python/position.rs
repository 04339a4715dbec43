//! Positions on their way to and from Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use super::moves::{decode, encode, pack};
use super::options::{chosen, refusal, rules_at};
use crate::{COLUMNS, Card, CardSet, Deck, IllegalMove, Spaces};

#[pyclass(frozen, eq, hash, module = "wish._core")]
#[derive(PartialEq, Hash)]
pub struct Position(pub crate::Position);

#[pymethods]
impl Position {
    #[new]
    fn new(columns: [Vec<u8>; COLUMNS], foundations: [u8; 4], rules: usize) -> PyResult<Position> {
        if columns.iter().flatten().any(|&index| index >= 52)
            || foundations.iter().any(|&count| count > 13)
        {
            return Err(refusal("no such card"));
        }
        let columns =
            columns.map(|column| column.into_iter().map(Card::from_index).collect::<Vec<_>>());
        let home = (0..)
            .zip(foundations)
            .flat_map(|(suit, count)| CardSet::up_to(count, suit))
            .collect();
        crate::Position::new(
            columns.each_ref().map(Vec::as_slice),
            home,
            rules_at(rules)?,
        )
        .map(Position)
        .map_err(|wrong| PyValueError::new_err((wrong.phrases(),)))
    }

    fn columns(&self) -> [Vec<u8>; COLUMNS] {
        self.0
            .columns()
            .map(|column| column.iter().map(|card| card.index()).collect())
    }

    fn foundations(&self) -> (u8, u8, u8, u8) {
        self.0.foundations().into()
    }

    #[staticmethod]
    fn from_line(text: &Bound<'_, PyString>, spaces: Option<&str>) -> PyResult<Option<Position>> {
        let spaces = chosen(spaces, Spaces::named)?;
        Ok(crate::Position::from_line(&text.to_string_lossy(), spaces).map(Position))
    }

    fn to_line(&self) -> String {
        self.0.to_string()
    }

    fn rules(&self) -> u8 {
        self.0.rules().index()
    }

    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    fn has_starting_shape(&self) -> bool {
        self.0.has_starting_shape()
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, &self.0.legal_moves(), self.deck())
    }

    fn read_move(&self, text: &Bound<'_, PyString>) -> PyResult<u32> {
        let play = self.legal(self.0.read_move(&text.to_string_lossy()))?;
        Ok(encode(play, self.deck()))
    }

    fn pick(&self, source: u8) -> PyResult<u32> {
        Ok(encode(self.legal(self.0.pick(source))?, self.deck()))
    }

    fn after(&self, code: u32) -> PyResult<Position> {
        self.legal(self.0.after(decode(code).0)).map(Position)
    }
}

impl Position {
    pub fn deck(&self) -> Deck {
        self.0.rules().deck
    }

    fn legal<T>(&self, result: Result<T, IllegalMove>) -> PyResult<T> {
        result.map_err(|fault| PyValueError::new_err((fault.phrase(self.0.rules()),)))
    }
}
