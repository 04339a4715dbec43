//! Checks that the cards are one whole deck. If they are not, it names those at fault.

use super::cells::{Cell, cards_in};
use super::fault::{BadBoard, Cause, Miscount};
use super::line::Line;
use super::table::Table;
use crate::{Card, CardSet, Deck};

/// With fewer cards than this, a list of the missing ones would not help.
const FEWEST_CARDS: u32 = 14;

pub(super) fn whole_deck(table: &Table) -> Result<Deck, BadBoard> {
    let (mut cards, mut count) = (table.sheet.home, table.sheet.home.len() as usize);
    for line in &table.filled {
        (cards, count) = (cards | line.cards, count + line.count);
    }
    // With ranks written 0 to 9, the 0 could be the ten or the ace. Both give a whole short deck.
    let has_rank = |digit| {
        table
            .slots()
            .any(|it| it.text.as_bytes().contains(&digit) && it.text.chars().count() == 2)
    };
    match Deck::ALL
        .into_iter()
        .find(|it| (it.cards(), it.size()) == (cards, count))
    {
        Some(Deck::Short) if has_rank(b'0') && has_rank(b'1') => Err(Cause::RanksFromZero.into()),
        Some(deck) => Ok(deck),
        None => Err(diagnose(table).into()),
    }
}

fn diagnose(table: &Table) -> Cause {
    let (home, mut fault) = (table.sheet.home, Miscount::default());
    let (mut found, mut doubled) = (home, CardSet::EMPTY);
    let mut first_lines = [table.sheet.home_line.unwrap_or_default(); 64];
    for line in &table.filled {
        for card in line.slots.iter().filter_map(Cell::card) {
            if !found.contains(card) {
                (first_lines[card.slot()], found) = (line.span.number, found | CardSet::of(card));
            } else if !doubled.contains(card) {
                doubled |= CardSet::of(card);
                fault
                    .doubled
                    .push((card, [first_lines[card.slot()], line.span.number]));
            }
        }
    }
    // A mistyped card has cut its line short. The cards beyond it are not missing.
    for line in &table.filled {
        found |= cards_in(line.label) | cards_in(line.remark);
    }
    let distance = |deck: &Deck| ((deck.cards() - found) | (found - deck.cards())).len();
    let deck = Deck::ALL
        .into_iter()
        .min_by_key(distance)
        .expect("there are two");
    let missing = deck.cards() - found;
    // Cyrillic Т is an ace and Latin T a ten, so the wrong one doubles a card nine ranks away.
    let has_wrong_t = |cell: &Cell| {
        let look_alike = |it: Card| {
            Card(if it.rank() == 1 {
                it.0 + 9
            } else {
                it.0.wrapping_sub(9)
            })
        };
        let is_swapped = |it: Card| {
            matches!(it.rank(), 1 | 10) && doubled.contains(it) && missing.contains(look_alike(it))
        };
        cell.card().is_some_and(is_swapped) && cell.text.starts_with(['T', 't', 'Т', 'т'])
    };
    (fault.missing, fault.foreign) = (missing, found - deck.cards());
    fault.unknown = table.filled.iter().flat_map(mistyped).take(5).collect();
    fault.may_be_home =
        home.is_empty() && !missing.is_empty() && missing == missing.runs_from_ace();
    fault.has_wrong_t = table.slots().any(has_wrong_t);
    let are_most_doubled = 10 * (doubled - home).len() > 7 * (found - home).len();
    match found.len() {
        0 => Cause::NoCards,
        1..FEWEST_CARDS => Cause::TooFewCards(found),
        _ if are_most_doubled && missing.len() < 5 => Cause::SeveralBoards,
        _ => Cause::Cards(Box::new(fault)),
    }
}

/// The words that stand among a line's cards, or right beside them.
fn mistyped<'a>(line: &Line<'a>) -> impl Iterator<Item = (String, u32)> {
    let is_card = |cell: &Cell| cell.card().is_some();
    let first = line
        .label
        .iter()
        .position(is_card)
        .unwrap_or(line.label.len());
    let last = line.remark.iter().rposition(is_card).map_or(0, |at| at + 1);
    let is_numbered = first == line.label.len() && line.label_number().is_some_and(|it| it > 0);
    let before = line.label[first.saturating_sub(1)..]
        .iter()
        .filter(move |_| !is_numbered);
    let words = before
        .chain(line.remark.iter().take(last + 1))
        .filter(|it| it.is_word());
    words.map(|it| (it.text.chars().take(8).collect(), line.span.number))
}
