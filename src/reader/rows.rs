//! Reads the lines of a table as rows. Each card's column must be beyond doubt.

use super::cells::{Cell, Kind};
use super::fault::{BadBoard, Cause};
use super::line::Line;
use super::piles::Piles;
use super::table::Table;
use crate::COLUMNS;

/// A card and the space after it.
const NARROWEST_STEP: u32 = 3;

/// Where the eight columns stand, and which measure of a cell is held against that.
#[derive(Clone, Copy)]
struct Stops([u32; COLUMNS], fn(&Cell) -> u32);

impl Stops {
    fn column_of(self, cell: &Cell) -> Option<usize> {
        self.0.iter().position(|&it| it == self.1(cell))
    }
}

/// The rows of a whole deal need no marks.
pub(super) fn read(table: &Table, is_deal: bool) -> Result<Piles, BadBoard> {
    let rows = &table.filled[..];
    if let Some(row) = rows.iter().find(|it| it.count > COLUMNS) {
        return Err(Cause::LongRow(row.count).at(row.span.number));
    }
    let short = rows.iter().find(|it| !is_deal && !it.has_every_slot());
    let stops = short.and_then(|_| by_fields(table).or_else(|| under_ruler(table)));
    if let (Some(row), None) = (short, stops) {
        // A writer who marks the gaps inside rows may leave out those at their ends.
        let marks_gaps = rows[1..].iter().any(|it| it.count < it.slots.len());
        if !marks_gaps || !rows[0].has_every_slot() || has_room(table) {
            return Err(Cause::UnmarkedGaps.at(row.span.number));
        }
    }
    let mut piles = Piles::new([]);
    for (depth, row) in rows.iter().enumerate() {
        for (at, cell) in row.slots.iter().enumerate() {
            let Some(card) = cell.card() else { continue };
            match stops
                .map_or(Some(at), |it| it.column_of(cell))
                .filter(|&it| it < COLUMNS)
            {
                Some(column) if piles.heights[column] == depth => piles.push(column, card),
                Some(column) => return Err(Cause::GapAbove(card, column).at(row.span.number)),
                None => return Err(Cause::UnmarkedGaps.at(row.span.number)),
            }
        }
    }
    Ok(piles)
}

/// Whether each row shows all eight of its places.
pub(super) fn are_all_marked(table: &Table) -> bool {
    table
        .filled
        .iter()
        .all(|it| it.has_every_slot() || it.has_every_field())
}

fn by_fields(table: &Table) -> Option<Stops> {
    let (rows, fields) = (&table.filled[..], field_stops(table)?);
    let is_one_a_field = |row: &Line| row.slots.windows(2).all(|it| it[0].field < it[1].field);
    // A chat trims the tabs from a line's ends, and an editor those from the end of the text.
    let (above, last) = (&rows[..rows.len() - 1], table.last());
    let ends_in_gap = |row: &Line| row.slots[row.slots.len() - 1].field < row.span.separators;
    let is_sure = table.ruler.is_some()
        || rows.iter().any(|it| it.slots[0].field > fields[0])
        || above.iter().all(Line::has_every_field)
            && (last.has_every_field() || above.iter().any(ends_in_gap));
    (is_sure && rows.iter().all(is_one_a_field)).then_some(Stops(fields, |it| it.field))
}

/// The fields in which the columns stand, from the ruler or else from the top row.
pub(super) fn field_stops(table: &Table) -> Option<[u32; COLUMNS]> {
    let top = &table.filled[0];
    let marks = table.ruler.or(<&[Cell; COLUMNS]>::try_from(top.slots)
        .ok()
        .map(|it| it.each_ref()));
    if let Some(fields) = marks
        .map(|it| it.map(|it| it.field))
        .filter(|it| it[0] < it[1])
    {
        let is_even = fields
            .windows(2)
            .all(|it| it[1] - it[0] == fields[1] - fields[0]);
        return is_even.then_some(fields);
    }
    // A label may take a field, and a Markdown table has one more bar at each end.
    let (frame, separators) = (u32::from(top.span.is_framed), top.span.separators);
    let first = match top.label.last() {
        Some(label) => {
            label.field
                + u32::from(label.field < top.slots[0].field && separators as usize >= COLUMNS)
        }
        None => frame,
    };
    let count = (separators + 1).checked_sub(first + frame)? as usize;
    // With fields to spare the table may have a margin, unless it begins in the first.
    let is_placed = count == COLUMNS || count > COLUMNS && top.slots[0].field == first;
    is_placed.then(|| std::array::from_fn(|at| first + at as u32))
}

/// Cards line up by their left or their right edge, which may be a character off the number's.
fn under_ruler(table: &Table) -> Option<Stops> {
    let is_roomy = |ruler: &[&Cell; COLUMNS]| {
        ruler
            .windows(2)
            .all(|it| it[1].start >= it[0].start + NARROWEST_STEP)
    };
    let ruler = table.ruler.filter(is_roomy)?;
    let edges: [fn(&Cell) -> u32; 2] = [|it| it.start, |it| it.end];
    let shifted =
        |shift| edges.map(|edge| Stops(ruler.map(|it| edge(it).wrapping_add_signed(shift)), edge));
    let fits = |stops: Stops, row: &Line| {
        // Where a row has marks, counting them must give the same columns.
        let is_right = |at, column| row.count == row.slots.len() || at == column;
        let mut cards = row
            .slots
            .iter()
            .enumerate()
            .filter(|(_, it)| it.card().is_some());
        cards.all(|(at, it)| {
            stops
                .column_of(it)
                .is_some_and(|column| is_right(at, column))
        })
    };
    [0, 1, -1]
        .into_iter()
        .flat_map(shifted)
        .find(|&stops| table.filled.iter().all(|row| fits(stops, row)))
}

/// Whether some line has a gap before one of its cards, as only a row can.
pub(super) fn has_holes(table: &Table) -> bool {
    let is_marked = |line: &Line| {
        line.count < line.slots.len()
            && line.slots[..line.count]
                .iter()
                .any(|it| it.kind == Kind::Gap)
    };
    table.filled.iter().any(is_marked) || has_room(table)
}

/// Whether the cards are spaced so unevenly that a blank gap may lie before one of them.
fn has_room(table: &Table) -> bool {
    // A pasted text may have lost its first indent, or have a sender's name there.
    let indents =
        |edge: fn(&Cell) -> u32| spread(table.filled[1..].iter().map(|it| edge(&it.slots[0])));
    let is_indented =
        indents(|it| it.start) >= NARROWEST_STEP && indents(|it| it.end) >= NARROWEST_STEP;
    let pairs = || table.filled.iter().flat_map(|it| it.slots.windows(2));
    let is_uneven = spread(pairs().map(|it| it[1].start.abs_diff(it[0].end))) >= NARROWEST_STEP
        && spread(pairs().map(|it| it[1].start.abs_diff(it[0].start))) >= NARROWEST_STEP
        && spread(pairs().map(|it| it[1].end.abs_diff(it[0].end))) >= NARROWEST_STEP;
    let skips_fields = table.filled.iter().any(|it| it.span.separators > 0)
        && (indents(|it| it.field) > 0
            || !table.shares_fields()
                && spread(pairs().map(|it| it[1].field.abs_diff(it[0].field))) > 0);
    is_indented || is_uneven || skips_fields
}

fn spread(values: impl Iterator<Item = u32>) -> u32 {
    let (least, most) = values.fold((u32::MAX, 0), |(least, most), it| {
        (it.min(least), it.max(most))
    });
    most.saturating_sub(least)
}
