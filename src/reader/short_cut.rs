//! A short cut for the `line` form exactly as it is written, which is what big tables hold.
//!
//! It decides nothing: any other text, and any fault, goes the long way. The tests hold the two
//! ways against each other.

use super::setting::{Direction, Stated};
use crate::table::spelling::read_pile;
use crate::{COLUMNS, Card, CardSet, Deck, Position, Rules, Spaces};

pub(super) fn read_own_line(text: &str, asked: Stated) -> Option<Position> {
    let (mut cards, mut count, mut ends) = ([Card::default(); 52], 0, [0; COLUMNS + 1]);
    let (text, mut at, mut column) = (text.trim_ascii_end(), 0, 1);
    loop {
        let rest = &text.as_bytes()[at..];
        let card = rest
            .first_chunk()
            .and_then(|&[rank, suit]| Card::from_letters(rank, suit));
        if let Some(card) = card {
            *cards.get_mut(count)? = card;
            (count, at) = (count + 1, at + 2);
        }
        *ends.get_mut(column)? = count;
        match text.as_bytes().get(at) {
            Some(b' ') => {}
            Some(b'/') => column += 1,
            _ => break,
        }
        at += 1;
    }
    let (home, written) =
        read_settings(&text[at..]).filter(|_| at == text.len() || text[..at].ends_with(' '))?;
    let deck = Deck::ALL
        .into_iter()
        .find(|it| it.size() == count + home.len() as usize)?;
    let spaces = written.or(asked.spaces).unwrap_or_default();
    let agrees = asked.deck.unwrap_or(deck) == deck && asked.spaces.unwrap_or(spaces) == spaces;
    if column != COLUMNS || !agrees || asked.lines == Some(Direction::Rows) {
        return None;
    }
    let columns = std::array::from_fn(|column| &cards[ends[column]..ends[column + 1]]);
    let position = Position::new(columns, home, Rules { deck, spaces }).ok()?;
    (!position.has_shape_of_rows()).then_some(position)
}

fn read_settings(mut text: &str) -> Option<(CardSet, Option<Spaces>)> {
    let mut home = CardSet::EMPTY;
    if let Some(piles) = text.strip_prefix("Foundations:") {
        for at in [0, 4, 8, 12] {
            let top = read_pile(piles.get(at..at + 4)?.strip_prefix(' ')?)?;
            home |= CardSet::up_to(top.rank(), top.suit());
        }
        text = piles[16..]
            .strip_prefix(' ')
            .or((piles.len() == 16).then_some(""))?;
    }
    match text {
        "" => Some((home, None)),
        _ => Some((home, Some(Spaces::named(text.strip_prefix("Spaces: ")?)?))),
    }
}
