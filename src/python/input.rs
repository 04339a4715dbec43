//! Text on its way to the reader.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::game::Game;
use super::names::today;
use super::options::asked;
use super::position::Position;
use super::words::{BoardError, IllegalMoveError, WishError};
use crate::words::phrase;
use crate::{BadInput, Cause, Input, Number};

#[pyfunction]
pub fn parse(
    text: &Bound<'_, PyString>,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<Position> {
    let (text, asked) = (text.to_string_lossy(), asked(deck, spaces)?);
    let fault = match crate::Position::read(&text, asked) {
        Ok(position) => return Ok(Position(position)),
        Err(fault) => fault,
    };
    // A pickle calls `parse` with the `line` form, which once had no note on its direction.
    if fault.cause == Cause::ColumnsOrRows
        && let Ok(position) = crate::Position::read_stored(&text)
        && position.to_line().strip_suffix(" Lines: columns") == Some(&text)
    {
        return Ok(Position(position));
    }
    let cause = match Input::read(&text, asked, 0) {
        Ok(Input::Board(linked)) => return Ok(Position(linked)),
        Ok(Input::Name(_)) => phrase!("board.is_name").about(text.trim()),
        Ok(Input::Save(_)) | Err(BadInput::Save(_)) => phrase!("board.is_save"),
        Err(_) => fault.phrase(),
    };
    Err(BoardError::new_err((cause,)))
}

/// The game that a text stands for, and whether the text is a save.
#[pyfunction]
pub fn open(
    text: &Bound<'_, PyString>,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<(Game, bool)> {
    let today = today(text.py())?;
    let input = Input::read(&text.to_string_lossy(), asked(deck, spaces)?, today);
    let input = input.map_err(|fault| WishError::new_err((fault.phrase(),)))?;
    let is_save = matches!(input, Input::Save(_));
    Ok((Game(input.into_game(today)), is_save))
}

#[pyfunction]
pub fn read_number(text: &Bound<'_, PyString>) -> Option<i128> {
    Number::read(&text.to_string_lossy()).map(|it| it.value)
}

#[pyfunction]
pub fn split_moves(line: &Bound<'_, PyString>) -> PyResult<Vec<String>> {
    crate::split_moves(&line.to_string_lossy()).map_err(|cause| IllegalMoveError::new_err((cause,)))
}

#[pyfunction]
pub fn on_english_layout(text: &Bound<'_, PyString>) -> String {
    crate::on_english_layout(&text.to_string_lossy())
}
