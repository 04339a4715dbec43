//! What the core has to say, as a key of the catalogues in `python/wish/_shared` and its fields.
//!
//! Every binding hands over this one shape, so all front ends word the same phrases. They are for
//! people, so columns count from 1.

use std::borrow::Cow;

use crate::solver::explain::{Covered, Loss, Wait};
use crate::table::moves::Need;
use crate::{BadName, Card, CardSet, Deck, IllegalMove, Move, Rules, WrongCards};

/// A message shows the first 40 characters of a user's text, and whether there were more.
const LONGEST_QUOTATION: usize = 41;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub fields: Vec<(&'static str, Field)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Number(i64),
    Cards(Vec<Card>),
    /// Such as an option's name. It may pick one of a message's variants.
    Text(Cow<'static, str>),
    Phrase(Phrase),
}

/// `phrase!("move.onto", card, parent = card.parent())`
macro_rules! phrase {
    ($key:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::Phrase {
            key: $key,
            fields: vec![$({
                $(let $name = $value;)?
                (stringify!($name), $crate::Field::from($name))
            }),*],
        }
    };
}
pub(crate) use phrase;

macro_rules! fields_from {
    ($($kind:ty: $convert:expr,)*) => {$(
        impl From<$kind> for Field {
            fn from(value: $kind) -> Field {
                $convert(value)
            }
        }
    )*};
}

fields_from! {
    u8: |number| Field::Number(i64::from(number)),
    usize: |number| Field::Number(number as i64),
    Card: |card| Field::Cards(vec![card]),
    CardSet: |cards| Field::Cards(Vec::from_iter(cards)),
    &'static str: |text| Field::Text(Cow::Borrowed(text)),
    String: |text| Field::Text(Cow::Owned(text)),
    Phrase: Field::Phrase,
}

impl Phrase {
    /// Adds the field `text`, which quotes what the user wrote.
    pub fn about(mut self, written: &str) -> Phrase {
        let text = String::from_iter(written.chars().take(LONGEST_QUOTATION));
        self.fields
            .push(("text", phrase!("quotation", text).into()));
        self
    }
}

impl Move {
    /// With no deck, a ten may be going onto a jack or to an empty column.
    pub fn phrase(self, deck: Option<Deck>) -> Phrase {
        let (card, count) = (self.card, self.count);
        let Some(column) = self.target.map(|target| target + 1) else {
            return phrase!("move.home", card);
        };
        match card.rank() {
            _ if count > 1 => phrase!("move.run", card, column, count),
            rank if rank >= deck.unwrap_or_default().top_rank() => {
                phrase!("move.space", card, column)
            }
            10 if deck.is_none() => phrase!("move.column", card, column),
            _ => phrase!("move.onto", card, parent = card.parent()),
        }
    }
}

impl IllegalMove {
    pub fn phrase(self, rules: Rules) -> Phrase {
        let (deck, spaces) = (rules.deck.name(), rules.spaces.name());
        match self {
            Self::NotNotation => phrase!("illegal.notation"),
            Self::NoSuchColumn(at) => phrase!("illegal.no_column", column = at.wrapping_add(1)),
            Self::EmptySource(at) => phrase!("illegal.empty_column", column = at + 1),
            Self::SameColumn => phrase!("illegal.same_column"),
            Self::TooFewCards(at, count) => phrase!("illegal.too_few", column = at + 1, count),
            Self::NotThere(card, at, count) => {
                phrase!("illegal.not_exposed", card, column = at + 1, count)
            }
            Self::NotNextHome(card, next) => phrase!("illegal.not_next", card, next),
            Self::NotOnParent(card) => phrase!("illegal.not_parent", card, parent = card.parent()),
            Self::KingOnCard(card) => phrase!("illegal.king_on_card", card, spaces),
            Self::SpaceRefuses(card) => phrase!("illegal.space_refuses", card, deck, spaces),
            Self::WholeColumn => phrase!("illegal.whole_column"),
            Self::Group => phrase!("illegal.group", deck, spaces),
            Self::Covered(card, cover, at) => {
                phrase!("illegal.covered", card, cover, column = at + 1)
            }
            Self::AtHome(card) => phrase!("illegal.at_home", card),
            Self::NotInDeck(card) => phrase!("illegal.absent", card),
            Self::NoneGoesHome => phrase!("illegal.none_home"),
            Self::NoMove(card, need, next) => {
                let parent = CardSet::of(card.parent()) & rules.deck.cards();
                phrase!("illegal.no_move", card, need = need.name(), next, parent)
            }
        }
    }
}

impl BadName {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::NotAName => phrase!("name.unknown"),
            Self::Malformed => phrase!("name.malformed"),
            Self::NumberOutOfRange => phrase!("name.number"),
            Self::SeedOutOfRange => phrase!("name.seed"),
            Self::ShuffleOutOfRange => phrase!("name.shuffle"),
            Self::Contradicts(named, asked) => phrase!("name.rules", named, asked),
        }
    }
}

impl Need {
    fn name(self) -> &'static str {
        ["home", "parent", "space", "run"][self as usize]
    }
}

impl WrongCards {
    pub fn phrase(self, deck: Deck) -> Phrase {
        let keys = ["board.missing", "board.doubled", "board.foreign"];
        let faults = (keys.into_iter())
            .zip([self.missing, self.doubled, self.foreign])
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(key, cards)| phrase!(key, cards))
            .reduce(|first, second| phrase!("board.and", first, second))
            .expect("some card is wrong");
        phrase!("board.wrong", deck = deck.name(), faults)
    }
}

impl Loss {
    /// One for each line of the explanation.
    pub fn phrases(&self) -> Vec<Phrase> {
        match *self {
            Loss::Stuck(_) => vec![phrase!("loss.stuck")],
            Loss::Deadlock(wait) => vec![wait.phrase("loss.deadlock", |needed| needed.card.into())],
            Loss::Exhausted(count, all) => vec![phrase!("loss.exhausted", count, all)],
            Loss::Blocked(ref waits) => {
                let mut phrases = vec![phrase!("loss.blocked", count = waits.len())];
                for wait in waits {
                    phrases.push(wait.phrase("loss.wait", |Covered { card, cover }| {
                        let key = if cover == wait.card {
                            "loss.covers"
                        } else {
                            "loss.under"
                        };
                        Field::Phrase(phrase!(key, card, cover))
                    }));
                }
                let needs_space = waits.iter().any(|wait| wait.need >= Need::Space);
                phrases.extend(needs_space.then(|| phrase!("loss.no_space")));
                phrases
            }
        }
    }
}

impl Wait {
    fn phrase(self, key: &'static str, name: impl Fn(Covered) -> Field) -> Phrase {
        let (need, lower) = (self.need.name(), name(self.lower));
        let parent = self.parent.map_or(CardSet::EMPTY.into(), name);
        phrase!(key, card = self.card, need, lower, parent, king = self.king)
    }
}
