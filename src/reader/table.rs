//! Finds the lines that hold the table's cards, and the ruler above them.

use std::cmp::Reverse;

use super::cells::{Cell, Kind, cards_in};
use super::fault::{BadBoard, Cause};
use super::line::{Line, Role};
use super::sheet::Sheet;
use crate::{COLUMNS, CardSet, Deck};

pub(super) struct Table<'a> {
    pub sheet: &'a Sheet<'a>,
    /// One for each of the sheet's spans.
    pub lines: Vec<Line<'a>>,
    /// Those that have cards.
    pub filled: Vec<Line<'a>>,
    /// The eight numbers above the columns, or Freecell Solver's eight dashes.
    pub ruler: Option<[&'a Cell<'a>; COLUMNS]>,
}

impl<'a> Table<'a> {
    pub fn find(sheet: &'a Sheet) -> Result<Table<'a>, BadBoard> {
        let mut lines = Vec::from_iter(sheet.spans.iter().map(|it| Line::new(it, &sheet.cells)));
        pass_over_repeats(&mut lines, sheet.home)?;
        find_loose_labels(&mut lines);
        let mut ruler = None;
        for line in lines.iter_mut().take_while(|it| it.role != Role::Cards) {
            let found = read_ruler(&sheet.cells[line.span.cells.clone()]);
            if let Some(found) = found.map_err(|cause| cause.at(line.span.number))? {
                // Dashes under numbers only underline them.
                ruler = ruler
                    .filter(|_| found[0].number().is_none())
                    .or(Some(found));
                (line.role, line.label, line.remark) = (Role::Prose, &[], &[]);
            }
        }
        let mut filled = lines.clone();
        filled.retain(|it| it.role == Role::Cards);
        Ok(Table {
            sheet,
            lines,
            filled,
            ruler,
        })
    }

    /// There must be a line with cards. Its label is the pattern for all others.
    pub fn last(&self) -> &Line<'a> {
        &self.filled[self.filled.len() - 1]
    }

    pub fn slots(&self) -> impl Iterator<Item = &'a Cell<'a>> + Clone {
        self.filled.iter().flat_map(|line| line.slots)
    }

    /// Whether the line has cards, or is marked as empty in the style of those that do.
    pub fn holds(&self, line: &Line) -> bool {
        line.role == Role::Cards || line.role == Role::Empty && line.is_labelled_like(self.last())
    }

    pub fn own_lines(&self) -> impl Iterator<Item = &Line<'a>> + Clone {
        self.lines.iter().filter(|it| self.holds(it))
    }

    /// Whether some field holds several cards. Such a field is never part of a row.
    pub fn shares_fields(&self) -> bool {
        let are_together = |it: &[Cell]| it[0].field == it[1].field && cards_in(it).len() == 2;
        self.filled
            .iter()
            .any(|it| it.slots.windows(2).any(are_together))
    }
}

/// A title, a remark or a list of moves may name cards too. Such a line is prose if each of its
/// cards already has a place.
fn pass_over_repeats(lines: &mut [Line], home: CardSet) -> Result<(), BadBoard> {
    let (mut placed, mut doubtful) = (home, Vec::new());
    let (mut has_begun, mut has_ended) = (false, false);
    for line in lines {
        if line.role != Role::Cards {
            has_ended |= has_begun && line.has_prose();
            continue;
        }
        has_begun |= !line.is_sentence();
        if has_ended || line.has_prose() || line.may_be_moves() {
            doubtful.push(line);
        } else {
            placed |= line.cards;
        }
    }
    doubtful.sort_by_key(|line| (line.is_sentence(), Reverse(line.count)));
    let mut repeated = CardSet::EMPTY;
    for line in doubtful {
        // A sentence beside a whole short deck may name a king.
        if (line.cards - placed).is_empty()
            || line.is_sentence() && placed == Deck::Short.cards() && placed != home
        {
            line.role = Role::Prose;
            if line.count > 2 && !line.may_be_moves() {
                repeated |= line.cards;
            }
        } else {
            placed |= line.cards;
            repeated |= (cards_in(line.label) | cards_in(line.remark)) & placed;
        }
    }
    // No remark repeats this many cards of the table in long runs. A second board does.
    if (repeated - home).len() as usize > COLUMNS {
        return Err(Cause::SeveralBoards.into());
    }
    Ok(())
}

/// A list's bullet is a label and not a gap. So is `Column 3:` on the line above its cards.
fn find_loose_labels(lines: &mut [Line]) {
    let filled = || lines.iter().filter(|it| it.role == Role::Cards);
    if filled().any(|it| !it.label.is_empty()) {
        return;
    }
    let has_bullets =
        filled().all(|it| it.slots[0].text == "-") && !filled().all(Line::has_every_slot);
    for at in 0..lines.len() {
        let (above, line) = (lines[at.saturating_sub(1)], &mut lines[at]);
        if has_bullets
            && line.label.is_empty()
            && line.slots.first().is_some_and(|it| it.text == "-")
        {
            (line.label, line.slots) = line.slots.split_at(1);
            line.role = if line.role == Role::Blank {
                Role::Empty
            } else {
                line.role
            };
        } else if line.role == Role::Cards
            && above.role == Role::Empty
            && above.direction().is_some()
        {
            (line.label, lines[at - 1].role) = (above.label, Role::Prose);
        }
    }
}

fn read_ruler<'a>(cells: &'a [Cell]) -> Result<Option<[&'a Cell<'a>; COLUMNS]>, Cause> {
    let are_dashes = cells
        .iter()
        .all(|it| it.kind == Kind::Gap && it.text == "--");
    let marks = Vec::from_iter(
        cells
            .iter()
            .filter(|it| are_dashes || it.number().is_some()),
    );
    let Ok(ruler) = <[&Cell; COLUMNS]>::try_from(marks) else {
        return Ok(None);
    };
    let mut numbers = ruler.map(|it| it.number().unwrap_or_default());
    let is_in_order = numbers.is_sorted();
    numbers.sort();
    match numbers {
        [0, 1, 2, 3, 4, 5, 6, 7] | [1, 2, 3, 4, 5, 6, 7, 8] if !is_in_order => {
            Err(Cause::Numbering)
        }
        [0, 1, 2, 3, 4, 5, 6, 7] | [1, 2, 3, 4, 5, 6, 7, 8] => Ok(Some(ruler)),
        _ => Ok(are_dashes.then_some(ruler)),
    }
}
