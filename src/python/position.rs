//! Positions, moves and rules on their way to and from Python.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::{COLUMNS, Card, CardSet, Move, Rules};

pub fn refusal(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn rules_at(index: usize) -> PyResult<Rules> {
    Rules::ALL
        .get(index)
        .copied()
        .ok_or_else(|| refusal("no such rules"))
}

/// Each move as one 16-bit number, laid out as `_core.pyi` says.
pub fn pack(py: Python<'_>, moves: Vec<Move>) -> Bound<'_, PyBytes> {
    let code = |play: Move| {
        let [card, source, target, count] = [
            play.card.index(),
            play.source,
            play.target.unwrap_or(8),
            play.count,
        ]
        .map(u16::from);
        (card + 52 * (source + 8 * (target + 9 * (count - 1)))).to_ne_bytes()
    };
    PyBytes::new(
        py,
        moves
            .into_iter()
            .map(code)
            .collect::<Vec<_>>()
            .as_flattened(),
    )
}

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
        .map_err(refusal)
    }

    fn columns(&self) -> [Vec<u8>; COLUMNS] {
        self.0
            .columns()
            .map(|column| column.iter().map(|card| card.index()).collect())
    }

    fn foundations(&self) -> (u32, u32, u32, u32) {
        [0, 1, 2, 3]
            .map(|suit| (self.0.home() & CardSet::up_to(13, suit)).len())
            .into()
    }

    fn rules(&self) -> u8 {
        self.0.rules().index()
    }

    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, self.0.legal_moves())
    }

    fn play(&self, source: u8, target: Option<u8>, count: u8) -> PyResult<(Position, u8)> {
        let (position, play) = self.0.play(source, target, count).map_err(refusal)?;
        Ok((Position(position), play.card.index()))
    }
}
