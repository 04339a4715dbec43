//! Reads the `columns` form as `writers/text.rs` writes it, for the page, which has no other reader.

use crate::table::line_form::Reading;
use crate::table::position::Position;

impl Position {
    /// Takes the `line` form too. `None` for any other text.
    pub fn from_columns(text: &str) -> Option<Reading> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let (settings, columns): (Vec<_>, Vec<_>) = lines
            .filter(|&line| line != "Lines: columns")
            .partition(|line| line.starts_with("Foundations: ") || line.starts_with("Spaces: "));
        let cards = columns.iter().map(|it| it.trim_start_matches([':', ' ']));
        let table = Vec::from_iter(cards).join("/");
        let reading = Position::read_line(&[table, settings.join(" ")].join(" "), None)?;
        // Lines with no colon could be rows, unless they have a deal's shape.
        let are_marked = columns.iter().all(|line| line.starts_with(':'));
        let is_misshapen = reading.is_ok_and(|position| !position.has_starting_shape());
        (are_marked || columns.len() == 1 || !is_misshapen).then_some(reading)
    }
}
