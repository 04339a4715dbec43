//! Reports, and a batch's results.

use std::fmt::Write;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::options::chosen;
use super::position::Position;
use crate::{CsvCells, Deck, Judge, ReportFields, Spaces};

#[pyfunction]
pub fn report(py: Python<'_>, position: &Position, reason: &str) -> String {
    let position = &position.0;
    py.detach(|| format!("{{{}}}", ReportFields { position, reason }))
}

#[pyfunction]
pub fn csv_cells(position: &Position) -> String {
    CsvCells(&position.0).to_string()
}

/// The results of the lines from `start`, and their count. `number` is the first one's.
///
/// It stops at a line that is not in the `line` form, or whose result needs words.
#[pyfunction]
pub fn answer_lines(
    lines: &Bound<'_, PyList>,
    start: usize,
    number: usize,
    as_json: bool,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<(String, usize)> {
    let (deck, spaces) = (chosen(deck, Deck::named)?, chosen(spaces, Spaces::named)?);
    let (mut text, mut count, mut judge) = (String::new(), 0, Judge::default());
    for index in start..lines.len() {
        let line = lines.get_item(index)?.cast_into::<PyString>()?;
        let found = crate::Position::from_line(line.to_str()?, spaces)
            .filter(|it| deck.is_none_or(|deck| deck == it.rules().deck));
        let (Some(position), number) = (&found, number + count) else {
            break;
        };
        let written = if !as_json {
            writeln!(text, "{number},,{},", CsvCells(position))
        } else if judge.is_winnable(position) {
            let reason = "null";
            writeln!(
                text,
                r#"{{"line": {number}, {}}}"#,
                ReportFields { position, reason }
            )
        } else {
            break;
        };
        written.expect("a string takes any text");
        count += 1;
    }
    Ok((text, count))
}
