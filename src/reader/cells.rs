//! Splits a line into cells that know where they stand.

use std::cell::OnceCell;

use super::vocabulary::Word;
use crate::table::spelling::{read_pile, suit_in_words};
use crate::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Card(Card),
    /// A stand-in for no card, such as `--` or `empty`.
    Gap,
    Slash,
    /// A foundation as Freecell Solver writes it, such as `H-3`, with its top card.
    Pile(Card),
    Colon,
    Parenthesis,
    /// `#` or `//`. The rest of its line is prose.
    Comment,
    Word(Word),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts and ends on its line, in characters.
    pub start: u32,
    pub end: u32,
    /// How many separators stand before it on its line: commas, semicolons, tabs and bars.
    pub field: u32,
    /// Whether it is alone in square brackets, as `solve` prints an exposed card.
    pub is_bracketed: bool,
}

impl<'a> Cell<'a> {
    /// A word that stands on no line, such as a string in JSON.
    #[inline(always)]
    pub fn alone(text: &'a str, field: u32) -> Cell<'a> {
        let (kind, text) = match Card::usual_at_start(text.as_bytes()) {
            Some((card, size)) if size == text.len() => (Kind::Card(card), text),
            _ => Card::parse(text).map_or_else(|| read_word(text), |it| (Kind::Card(it), text)),
        };
        Cell {
            kind,
            text,
            start: 0,
            end: 0,
            field,
            is_bracketed: false,
        }
    }

    pub fn card(&self) -> Option<Card> {
        match self.kind {
            Kind::Card(card) => Some(card),
            _ => None,
        }
    }

    /// "none" marks a gap, and also names a rule.
    pub fn word(&self) -> Word {
        match self.kind {
            Kind::Word(word) => word,
            Kind::Gap => Word::of(self.text),
            _ => Word::Other,
        }
    }

    pub fn number(&self) -> Option<u8> {
        match self.kind {
            Kind::Word(Word::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    /// Whether it can be part of a table.
    pub fn is_slot(&self) -> bool {
        matches!(self.kind, Kind::Card(_) | Kind::Gap | Kind::Slash)
    }
}

pub(super) fn cards_in(cells: &[Cell]) -> CardSet {
    cells.iter().filter_map(Cell::card).collect()
}

/// Whether each byte ends a word.
const IS_PUNCTUATION: [bool; 256] = {
    let (signs, mut table, mut at) = (b" \t\n,;|/:=\"'`*()[]{}", [false; 256], 0);
    while at < signs.len() {
        table[signs[at] as usize] = true;
        at += 1;
    }
    table
};

/// Adds the cells of the text's first line. Gives that line's length, and its count of separators.
pub(crate) fn split<'a>(text: &'a str, cells: &mut Vec<Cell<'a>>) -> (usize, u32) {
    let (bytes, first) = (text.as_bytes(), cells.len());
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(b'\n');
    let ends_word = |at: usize| IS_PUNCTUATION[usize::from(byte(at))];
    // `wide` counts the bytes so far that do not begin a character.
    let (mut at, mut wide, mut field) = (0, 0, 0);
    let comments_start = OnceCell::new();
    while byte(at) != b'\n' {
        let (from, start) = (at, (at - wide) as u32);
        let (kind, cell_text);
        if let Some((card, size)) =
            Card::usual_at_start(&bytes[at..]).filter(|it| ends_word(at + it.1))
        {
            // Only a suit's symbol makes it this long.
            (at, wide) = (at + size, wide + 2 * usize::from(size > 3));
            (kind, cell_text) = (Kind::Card(card), &text[from..at]);
        } else if ends_word(at) || byte(at) == b'#' && !byte(at + 1).is_ascii_digit() {
            field += u32::from(matches!(byte(at), b',' | b';' | b'\t' | b'|'));
            let (meaning, size) = read_sign(bytes, at, &comments_start);
            at += size;
            let Some(meaning) = meaning else { continue };
            (kind, cell_text) = (meaning, &text[from..at]);
        } else {
            // Unicode's playing cards take four bytes, and need no spaces between them.
            let limit = if byte(at) == 0xf0 { at + 4 } else { usize::MAX };
            while !ends_word(at) && at < limit {
                wide += usize::from(byte(at) & 0xc0 == 0x80);
                at += 1;
            }
            (kind, cell_text) = read_word(&text[from..at]);
        }
        let is_bracketed = byte(at) == b']' && bytes[..from].ends_with(b"[");
        let end = (at - wide) as u32;
        cells.push(Cell {
            kind,
            text: cell_text,
            start,
            end,
            field,
            is_bracketed,
        });
        // A word that lost its start, as `_♥` does, cannot end a card's name.
        if kind == Kind::Word(Word::Other) && text[from..].starts_with(cell_text) {
            join_card_in_words(&text[..from + cell_text.len()], cells, first);
        }
        at += usize::from(byte(at) == b' ');
    }
    (at, field)
}

/// What the punctuation at a place means, and how many bytes it takes.
fn read_sign(text: &[u8], at: usize, comments_start: &OnceCell<usize>) -> (Option<Kind>, usize) {
    let may_be_comment = || at >= *comments_start.get_or_init(|| end_of_line_form(text));
    match text.split_at(at) {
        (_, [b'"', b'"', ..]) => (Some(Kind::Gap), 2),
        (_, [b'[', inside @ ..]) => match inside.iter().position(|&it| it != b' ') {
            Some(spaces) if inside[spaces] == b']' => (Some(Kind::Gap), spaces + 2),
            _ => (None, 1),
        },
        ([] | [.., b' ' | b'\t'], [b'/', b'/', ..]) if may_be_comment() => (Some(Kind::Comment), 2),
        (_, [b'/', ..]) => (Some(Kind::Slash), 1),
        (_, [b'#', ..]) => (Some(Kind::Comment), 1),
        (_, [b':' | b'=', ..]) => (Some(Kind::Colon), 1),
        (_, [b'(' | b')', ..]) => (Some(Kind::Parenthesis), 1),
        _ => (None, 1),
    }
}

/// In the `line` form, which has seven slashes, two of them enclose an empty column. This gives
/// where a `//` comment may begin: after those seven, or at 0 if the line is in another form.
fn end_of_line_form(text: &[u8]) -> usize {
    let line = text.iter().take_while(|&&it| it != b'\n');
    let mut slashes = (0..).zip(line).filter(|it| *it.1 == b'/').map(|it| it.0);
    match (slashes.nth(6), slashes.next()) {
        (Some(seventh), eighth) if eighth.is_none_or(|it| text[it - 1..].starts_with(b" //")) => {
            seventh + 1
        }
        _ => 0,
    }
}

/// What a word is, and its text without Markdown's emphasis or the end of a sentence.
fn read_word(word: &str) -> (Kind, &str) {
    if let Some(card) = Card::from_signs(word) {
        return (Kind::Card(card), word);
    }
    if word.bytes().all(|it| matches!(it, b'-' | b'_' | b'.')) {
        return (Kind::Gap, word);
    }
    let bare = word.trim_matches('_').trim_end_matches(['.', '!', '?']);
    let card = (bare.len() < word.len())
        .then(|| Card::from_signs(bare))
        .flatten();
    let kind = card.map(Kind::Card).or(read_pile(bare).map(Kind::Pile));
    let kind = kind.unwrap_or_else(|| match Word::of(bare) {
        Word::Gap | Word::NONE => Kind::Gap,
        word => Kind::Word(word),
    });
    (kind, bare)
}

/// If the line so far ends in a name such as "Queen of Spades", its words become one cell.
fn join_card_in_words<'a>(line: &'a str, cells: &mut Vec<Cell<'a>>, first: usize) {
    let last = cells[cells.len() - 1];
    if suit_in_words(last.text).is_none() {
        return;
    }
    for at in (first..cells.len() - 1).rev().take(2) {
        let size = cells[at..]
            .iter()
            .map(|it| it.text.len() + 1)
            .sum::<usize>()
            - 1;
        let name = line
            .len()
            .checked_sub(size)
            .and_then(|start| line.get(start..));
        if let Some((text, card)) = name.zip(name.and_then(Card::parse)) {
            cells[at] = Cell {
                kind: Kind::Card(card),
                text,
                end: last.end,
                ..cells[at]
            };
            return cells.truncate(at + 1);
        }
    }
}
