//! Reads the lines of a table as columns.

use super::cells::Kind;
use super::fault::{BadBoard, Cause};
use super::line::{Line, Role};
use super::piles::Piles;
use super::table::Table;
use super::vocabulary::Word;
use crate::{COLUMNS, Setting, Spaces};

/// The `line` form, which a mail program may have wrapped.
pub(super) fn between_slashes(table: &Table) -> Result<Piles, BadBoard> {
    let first = &table.filled[0];
    let stray = table.filled[1..].iter().find(|it| !it.label.is_empty());
    if let Some(line) = stray.or(Some(first).filter(|it| !it.has_slashes())) {
        return Err(Cause::OddLabel.at(line.span.number));
    }
    let (mut piles, mut column) = (Piles::new([]), 0);
    for cell in table.slots() {
        match cell.kind {
            Kind::Card(card) if column < COLUMNS => piles.push(column, card),
            // Beside a board in a spreadsheet, this is more likely its rule than an empty column.
            Kind::Gap
                if cell.word() == Word::NONE
                    && cell.field > first.slots[0].field
                    && table.sheet.stated.spaces.is_none() =>
            {
                return Err(Cause::Mention(Setting::Spaces(Spaces::None)).at(first.span.number));
            }
            kind => column += usize::from(kind == Kind::Slash),
        }
    }
    match column + 1 {
        COLUMNS => Ok(piles),
        count => Err(Cause::ColumnCount(count).at(first.span.number)),
    }
}

/// Eight fields or quoted strings that each hold a column, however they are spread over lines.
pub(super) fn in_fields(table: &Table) -> Option<Piles> {
    let has_fields = |it: &Line| it.slots[0].field < it.slots[it.slots.len() - 1].field;
    if !table.filled.iter().any(has_fields) || !table.shares_fields() {
        return None;
    }
    let is_listed =
        |it: &&Line| it.role == Role::Cards || it.role != Role::Prose && it.label.is_empty();
    let lines = table.lines.iter().filter(is_listed);
    let fields = Vec::from_iter(lines.flat_map(|it| it.slots.chunk_by(|a, b| a.field == b.field)));
    if fields.len() == COLUMNS {
        return Some(Piles::new(fields));
    }
    // In a spreadsheet's row, an empty column leaves nothing but its separator.
    let stops = super::rows::field_stops(table).filter(|_| table.filled.len() == 1)?;
    let in_field = |stop| {
        fields
            .iter()
            .copied()
            .find(|it| it[0].field == stop)
            .unwrap_or_default()
    };
    let piles = Piles::new(stops.map(in_field));
    (piles.heights.iter().sum::<usize>() == table.last().count).then_some(piles)
}

/// A line for each column. Blank lines count as empty columns only where that makes eight.
pub(super) fn one_a_line(table: &Table) -> Result<Piles, BadBoard> {
    // Beside eight plain lines of cards, a line such as a mail's "-- " cannot be an empty column.
    let is_plain = table.last().label.is_empty() && table.last().span.number > 0;
    if table.filled.len() == COLUMNS && is_plain {
        return Ok(Piles::new(table.filled.iter().map(|it| it.slots)));
    }
    let count = table.own_lines().count();
    if count == COLUMNS {
        return Ok(Piles::new(table.own_lines().map(|it| it.slots)));
    }
    let lines = &table.lines[..];
    let first = lines
        .iter()
        .position(|it| table.holds(it))
        .expect("a line has cards");
    let last = lines
        .iter()
        .rposition(|it| table.holds(it))
        .expect("a line has cards");
    let with_blanks = |first: usize, last: usize| {
        let columns = lines[first..=last]
            .iter()
            .filter(|it| it.role == Role::Blank || table.holds(it));
        Vec::from_iter(columns.map(|it| it.slots))
    };
    // A spreadsheet's empty rows show at the ends of the table too.
    let is_empty_row = |it: &&Line| it.role == Role::Blank && it.span.separators > 0;
    let above = lines[..first].iter().rev().take_while(is_empty_row).count();
    let below = lines[last + 1..].iter().take_while(is_empty_row).count();
    let whole = [
        with_blanks(first, last),
        with_blanks(first - above, last + below),
    ];
    // An editor may have dropped the blank lines from the end of PySolFC's export.
    let exported = pysol_start(table)
        .filter(|&it| it <= first)
        .map(|it| with_blanks(it, last));
    let columns = whole
        .into_iter()
        .find(|it| it.len() == COLUMNS)
        .or(exported.filter(|it| it.len() <= COLUMNS));
    columns
        .map(Piles::new)
        .ok_or(Cause::LineCount(count).at(table.filled[0].span.number))
}

/// The index of the first column's line, if the table is as bare as PySolFC writes it.
pub(super) fn pysol_start(table: &Table) -> Option<usize> {
    let is_bare = |it: &Line| {
        it.label.is_empty()
            && it.slots.windows(2).all(|it| it[1].start == it[0].end + 1)
            && it.span.separators == 0
            && it.count == it.slots.len()
    };
    table
        .sheet
        .after_pysol_heading
        .filter(|_| table.filled.iter().all(is_bare))
}
