//! Decides whether the lines of cards are columns or rows.
//!
//! If the text states which, any position is read. Otherwise both are tried, and a reading stands
//! only if it could arise in play. Exactly one must stand.

use super::cells::Kind;
use super::columns;
use super::fault::{BadBoard, Cause};
use super::line::{Line, Role};
use super::piles::Piles;
use super::rows;
use super::setting::Direction::{self, Columns, Rows};
use super::setting::Setting::Lines;
use super::table::Table;
use crate::{COLUMNS, CardSet, Deck, Judge, Position, Rules};

type Reading = Result<(Position, Direction), BadBoard>;

pub(super) fn read(table: &Table, rules: Rules) -> Reading {
    let (stated, home) = (table.sheet.stated.lines, table.sheet.home);
    if table.filled.is_empty() {
        return Ok((Piles::new([]).position(home, rules), Columns));
    }
    let several_a_line = match table.filled.iter().any(Line::has_slashes) {
        true => Some(columns::between_slashes(table)?),
        false => columns::in_fields(table),
    };
    if let Some(position) = several_a_line.map(|it| it.position(home, rules)) {
        return match stated {
            Some(Rows) => Err(Cause::Twice(Lines(Rows), Lines(Columns)).into()),
            None if wins_only_as_rows(&position) => {
                Err(Cause::ColumnsOrRows.at(table.last().span.number))
            }
            _ => refuse_lone_aces(table).map(|()| (position, Columns)),
        };
    }
    let dealt = dealt_direction(table, rules.deck);
    refuse_odd_labels(table, dealt.is_some())?;
    let as_lines = |direction| {
        let piles = match direction {
            Columns => columns::one_a_line(table)?,
            Rows => rows::read(table, dealt == Some(Rows))?,
        };
        Ok((piles.position(home, rules), direction))
    };
    match (stated, table.last().direction()) {
        (Some(stated), Some(labelled)) if stated != labelled => {
            Err(Cause::Twice(Lines(stated), Lines(labelled)).at(table.last().span.number))
        }
        (stated, labelled) => match stated
            .or(labelled)
            .or(dealt)
            .or_else(|| marked_direction(table))
        {
            Some(direction) => as_lines(direction),
            None => refuse_lone_aces(table)
                .and_then(|()| infer(table, as_lines(Columns), as_lines(Rows))),
        },
    }
}

/// The direction in which the lines are as long as those of a whole deal.
fn dealt_direction(table: &Table, deck: Deck) -> Option<Direction> {
    let counts = || table.filled.iter().map(|it| it.count);
    let rows = (0..deck.size())
        .step_by(COLUMNS)
        .map(|dealt| (deck.size() - dealt).min(COLUMNS));
    let columns = (0..COLUMNS).map(|column| deck.dealt_height(column));
    let direction = (counts().eq(rows).then_some(Rows)).or(counts().eq(columns).then_some(Columns));
    direction.filter(|_| !rows::has_holes(table))
}

/// The direction that the marks of our own output state.
fn marked_direction(table: &Table) -> Option<Direction> {
    if table.ruler.is_some() && (table.sheet.is_screen || table.slots().any(|it| it.is_bracketed)) {
        return Some(Rows);
    }
    // The `columns` form, like Freecell Solver's, begins each of eight lines with a colon.
    let has_colons = matches!(table.last().label, [sign] if sign.kind == Kind::Colon);
    let is_own_form = has_colons && table.own_lines().count() == COLUMNS && !rows::has_holes(table);
    is_own_form.then_some(Columns)
}

fn infer(table: &Table, as_columns: Reading, as_rows: Reading) -> Reading {
    let (filled, line) = (&table.filled[..], table.filled[0].span.number);
    let in_play = |reading: Reading| {
        let (position, direction) = reading?;
        match (0..COLUMNS).find(|&column| !could_arise(&position, column)) {
            Some(column) => Err(Cause::Unplayable(direction, column).at(line)),
            None => Ok((position, direction)),
        }
    };
    // pandas numbers from 0 whatever the lines are. Any other ruler numbers the columns.
    let has_ruler = table.ruler.is_some_and(|it| it[0].number() != Some(0));
    let never_grow =
        filled[0].count <= COLUMNS && filled.iter().rev().is_sorted_by_key(|it| it.count);
    if has_ruler || rows::has_holes(table) || never_grow && as_columns.is_err() {
        // If they can only be rows and every gap is marked, nothing is inferred.
        return if rows::are_all_marked(table) {
            as_rows
        } else {
            in_play(as_rows)
        };
    }
    // Rows whose gaps were lost cannot be read, but they must not pass for columns. No deal has an
    // eighth row, so each card in one was built on a card of the seventh.
    let may_be_squeezed = matches!(filled, [_, _, _, _, _, _, seventh, eighth] if (eighth.cards.parents() - seventh.cards).is_empty());
    let looks_like_columns =
        columns::pysol_start(table).is_some() || table.own_lines().any(|it| it.role == Role::Empty);
    match (in_play(as_columns), in_play(as_rows)) {
        (columns, _) if !never_grow => columns,
        (Ok(columns), rows) if looks_like_columns || rows.is_err() && !may_be_squeezed => {
            Ok(columns)
        }
        (Err(_), Ok(rows)) => Ok(rows),
        _ => Err(Cause::ColumnsOrRows.at(line)),
    }
}

/// Whether the column is at most what was dealt there, with a run in suit on top.
fn could_arise(position: &Position, column: usize) -> bool {
    let built = usize::from(position.run_length(column as u8)) - 1;
    position.column(column).len() - built <= position.rules().deck.dealt_height(column)
}

/// Whether the "columns" of a lost `line` form are the rows of a deal that can be won.
fn wins_only_as_rows(position: &Position) -> bool {
    position.has_shape_of_rows() && {
        let row = Vec::from_iter(
            position
                .columns()
                .into_iter()
                .flatten()
                .map(|it| it.index()),
        );
        let mut judge = Judge::default();
        judge.is_winnable(&Position::dealt(&row, position.rules())) && !judge.is_winnable(position)
    }
}

/// A line with a label of its own may be anything, such as foundations under another name.
fn refuse_odd_labels(table: &Table, is_deal: bool) -> Result<(), BadBoard> {
    // Words may stand before a whole deal, as the sender's name does in a chat.
    let (lines, last) = (&table.filled[usize::from(is_deal)..], table.last());
    if let Some(odd) = lines.iter().find(|it| !it.is_labelled_like(last)) {
        return Err(Cause::OddLabel.at(if odd.label.is_empty() { last } else { odd }.span.number));
    }
    let mut above = None;
    for line in table
        .own_lines()
        .filter(|it| it.label_number().is_some() && it.is_labelled_like(last))
    {
        if above.is_some_and(|it: u8| it.checked_add(1) != line.label_number()) {
            return Err(Cause::Numbering.at(line.span.number));
        }
        above = line.label_number();
    }
    Ok(())
}

/// A first or last line of only aces may be the foundations, and no count would show it.
fn refuse_lone_aces(table: &Table) -> Result<(), BadBoard> {
    let is_placed = |it: &Line| it.has_slashes() || it.has_every_field() || table.ruler.is_some();
    let is_lone =
        |it: &&Line| (it.cards - CardSet::ACES).is_empty() && it.label.is_empty() && !is_placed(it);
    match [&table.filled[0], table.last()].into_iter().find(is_lone) {
        Some(line) if table.sheet.home_line.is_none() => Err(Cause::LoneAces.at(line.span.number)),
        _ => Ok(()),
    }
}
