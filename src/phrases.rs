//! What the core has to say, as a key of the catalogues in `python/wish/_shared` and its fields.
//!
//! Every binding hands over this one shape, so all front ends word the same phrases. They are for
//! people, so columns count from 1.

use self::Field::{Cards, Choice};
use crate::solver::explain::{Covered, Loss, Wait};
use crate::table::moves::Need;
use crate::{BadName, Card, CardSet, Deck, IllegalMove, Move, Rules, WrongCards};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub Vec<(&'static str, Field)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Number(u8),
    Cards(CardSet),
    /// An option's name. It may pick one of a message's variants.
    Choice(&'static str),
    Phrase(Phrase),
}

macro_rules! phrase {
    ($key:expr $(, $name:ident $(= $value:expr)?)*) => {
        Phrase($key, vec![$({
            $(let $name = $value;)?
            (stringify!($name), Field::from($name))
        }),*])
    };
}

impl From<u8> for Field {
    fn from(number: u8) -> Field {
        Field::Number(number)
    }
}

impl From<Card> for Field {
    fn from(card: Card) -> Field {
        Field::Cards(CardSet::of(card))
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
        let (deck, spaces) = (Choice(rules.deck.name()), Choice(rules.spaces.name()));
        match self {
            Self::NotNotation => phrase!("illegal.notation"),
            Self::NoSuchColumn(at) => phrase!("illegal.no_column", column = at.wrapping_add(1)),
            Self::EmptySource(at) => phrase!("illegal.empty", column = at + 1),
            Self::SameColumn => phrase!("illegal.same_column"),
            Self::TooFewCards(at, count) => phrase!("illegal.too_few", column = at + 1, count),
            Self::NotThere(card, at, count) => {
                phrase!("illegal.card", card, column = at + 1, count)
            }
            Self::NotNextHome(card, next) => phrase!("illegal.home", card, next),
            Self::NotOnParent(card) => phrase!("illegal.parent", card, parent = card.parent()),
            Self::KingOnCard(card) => phrase!("illegal.king", card, spaces),
            Self::SpaceRefuses(card) => phrase!("illegal.space", card, deck, spaces),
            Self::WholeColumn => phrase!("illegal.whole_column"),
            Self::Group => phrase!("illegal.group", deck, spaces),
            Self::NoMove(card, need, next) => {
                let parent = Cards(CardSet::of(card.parent()) & rules.deck.cards());
                phrase!("illegal.no_move", card, need = need.choice(), next, parent)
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
            Self::Contradicts(named, asked) => {
                phrase!("name.rules", named = Choice(named), asked = Choice(asked))
            }
        }
    }
}

impl Need {
    fn choice(self) -> Field {
        Choice(["home", "parent", "space", "run"][self as usize])
    }
}

impl WrongCards {
    pub fn phrases(self) -> Vec<Phrase> {
        let keys = ["board.missing", "board.doubled", "board.foreign"];
        let faults = keys
            .into_iter()
            .zip([self.missing, self.doubled, self.foreign]);
        let faults = faults.filter(|(_, cards)| !cards.is_empty());
        faults
            .map(|(key, cards)| phrase!(key, cards = Cards(cards)))
            .collect()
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
                let mut phrases = vec![phrase!("loss.blocked", count = waits.len() as u8)];
                for wait in waits {
                    phrases.push(wait.phrase("loss.wait", |Covered { card, cover }| {
                        let key = ["loss.under", "loss.covers"][usize::from(cover == wait.card)];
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
        let (need, lower) = (self.need.choice(), name(self.lower));
        let parent = self.parent.map_or(Cards(CardSet::EMPTY), name);
        phrase!(key, card = self.card, need, lower, parent, king = self.king)
    }
}
