//! Parts a line into a label, its slots and a remark.

use super::cells::{Cell, Kind};
use super::setting::Direction;
use super::sheet::Span;
use super::vocabulary::Word;
use crate::{COLUMNS, CardSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Cards,
    /// A label or a gap with no cards, which may be an empty column.
    Empty,
    Blank,
    Prose,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub role: Role,
    pub span: &'a Span,
    /// What stands before the slots, such as `Column 3:`.
    pub label: &'a [Cell<'a>],
    /// The line's longest run of cards, gaps and slashes.
    pub slots: &'a [Cell<'a>],
    /// What stands after them, up to any comment.
    pub remark: &'a [Cell<'a>],
    pub cards: CardSet,
    /// How many of the slots are cards.
    pub count: usize,
}

impl<'a> Line<'a> {
    pub fn new(span: &'a Span, cells: &'a [Cell<'a>]) -> Line<'a> {
        let mut cells = &cells[span.cells.clone()];
        let (mut best, mut cards, mut count) = (0..0, CardSet::EMPTY, 0);
        let mut at = 0;
        while at < cells.len() {
            let (start, mut run, mut length) = (at, CardSet::EMPTY, 0);
            while let Some(cell) = cells.get(at).filter(|it| it.is_slot()) {
                if let Some(card) = cell.card() {
                    (run, length) = (run | CardSet::of(card), length + 1);
                }
                at += 1;
            }
            if length > count {
                (best, cards, count) = (start..at, run, length);
            }
            if cells.get(at).is_some_and(|it| it.kind == Kind::Comment) {
                cells = &cells[..at];
            }
            at += 1;
        }
        let (start, end) = if count > 0 {
            (best.start, best.end)
        } else {
            place_of_gaps(cells)
        };
        let (label, slots, remark) = (&cells[..start], &cells[start..end], &cells[end..]);
        let is_rule = || {
            slots.iter().chain(remark).any(|it| {
                it.text.starts_with("---") || matches!(it.kind, Kind::Slash | Kind::Colon)
            })
        };
        let role = match slots.len() {
            _ if count > 0 => Role::Cards,
            _ if is_rule() => Role::Prose,
            0 | 2.. if label.is_empty() => Role::Blank,
            _ => Role::Empty,
        };
        Line {
            role,
            span,
            label,
            slots,
            remark,
            cards,
            count,
        }
    }

    pub fn has_slashes(&self) -> bool {
        self.count < self.slots.len() && self.slots.iter().any(|it| it.kind == Kind::Slash)
    }

    /// Whether a card or a gap stands in each of eight places. CSV may add `""` for empty cells.
    pub fn has_every_slot(&self) -> bool {
        self.slots
            .get(COLUMNS..)
            .is_some_and(|more| more.iter().all(|it| it.text == "\"\""))
    }

    pub fn has_every_field(&self) -> bool {
        self.span.separators as usize >= COLUMNS - 1
    }

    pub fn label_number(&self) -> Option<u8> {
        self.label.iter().find_map(Cell::number)
    }

    /// The label's words that are not numbers.
    fn label_words(&self) -> impl Iterator<Item = &'a Cell<'a>> {
        self.label
            .iter()
            .filter(|it| it.is_word() && it.number().is_none())
    }

    /// What a label such as `Column 3:` says that the line is.
    pub fn direction(&self) -> Option<Direction> {
        let mut words = self.label_words().map(Cell::word);
        match (words.next()?, words.next()) {
            (Word::Label(direction), None) => Some(direction),
            _ => None,
        }
    }

    /// Whether the two labels have the same form, as `A:` and `B:` do, or `Row 1` and `Row 2`.
    pub fn is_labelled_like(&self, other: &Line) -> bool {
        let form = |cell: &Cell| match cell.kind {
            Kind::Word(Word::Number(_)) => (Kind::Word(Word::Number(0)), 0),
            Kind::Word(Word::Other) => (cell.kind, cell.text.len()),
            kind => (kind, 0),
        };
        let [own, other] =
            [self.label, other.label].map(|it| it.iter().filter(|it| it.kind != Kind::Parenthesis));
        own.map(form).eq(other.map(form))
    }

    /// Whether the line has words that are not a label such as `Column 3:`.
    pub fn has_prose(&self) -> bool {
        self.remark.iter().any(Cell::is_word)
            || self.label_words().next().is_some() && self.direction().is_none()
    }

    /// Whether its cards are outnumbered by what stands beside them.
    pub fn is_sentence(&self) -> bool {
        self.count < self.label.len() + self.remark.len()
    }

    /// `3h` is the three of hearts, and also a move home. A move may name its card, as in `3h A♦`.
    pub fn may_be_moves(&self) -> bool {
        let is_move = |cell: &Cell| matches!(cell.text.as_bytes(), [b'1'..=b'8', b'h']);
        is_move(&self.slots[0]) && (self.count <= 2 || self.slots.iter().all(is_move))
    }
}

/// On a line with no cards, the label ends at the first colon, or else at the first gap.
fn place_of_gaps(cells: &[Cell]) -> (usize, usize) {
    let colon = cells.iter().position(|it| it.kind == Kind::Colon);
    let start = colon
        .map(|at| at + 1)
        .or(cells.iter().position(Cell::is_slot))
        .unwrap_or(cells.len());
    (
        start,
        start + cells[start..].iter().take_while(|it| it.is_slot()).count(),
    )
}
