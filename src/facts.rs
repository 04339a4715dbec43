//! What the core has to say, as a key of the catalogues in `python/wish/_words` and its fields.
//!
//! Every binding hands over this one shape, so all front ends word the same facts. They are for
//! people, so columns count from 1.

use self::Field::{Cards, Choice};
use crate::solver::explain::{Covered, Loss, Wait};
use crate::table::moves::Need;
use crate::{BadName, Card, CardSet, Deck, IllegalMove, Move, Rules, WrongCards};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact(pub &'static str, pub Vec<(&'static str, Field)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Number(u8),
    Cards(CardSet),
    /// An option's name. It may pick one of a message's variants.
    Choice(&'static str),
    Fact(Fact),
}

macro_rules! fact {
    ($key:expr $(, $name:ident $(= $value:expr)?)*) => {
        Fact($key, vec![$({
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
    pub fn fact(self, deck: Option<Deck>) -> Fact {
        let (card, count) = (self.card, self.count);
        let Some(column) = self.target.map(|target| target + 1) else {
            return fact!("move.home", card);
        };
        match card.rank() {
            _ if count > 1 => fact!("move.run", card, column, count),
            rank if rank >= deck.unwrap_or_default().top_rank() => {
                fact!("move.space", card, column)
            }
            10 if deck.is_none() => fact!("move.column", card, column),
            _ => fact!("move.onto", card, parent = card.parent()),
        }
    }
}

impl IllegalMove {
    pub fn fact(self, rules: Rules) -> Fact {
        let (deck, spaces) = (Choice(rules.deck.name()), Choice(rules.spaces.name()));
        match self {
            Self::NotNotation => fact!("illegal.notation"),
            Self::NoSuchColumn(at) => fact!("illegal.no_column", column = at.wrapping_add(1)),
            Self::EmptySource(at) => fact!("illegal.empty", column = at + 1),
            Self::SameColumn => fact!("illegal.same_column"),
            Self::TooFewCards(at, count) => fact!("illegal.too_few", column = at + 1, count),
            Self::NotThere(card, at, count) => fact!("illegal.card", card, column = at + 1, count),
            Self::NotNextHome(card, next) => fact!("illegal.home", card, next),
            Self::NotOnParent(card) => fact!("illegal.parent", card, parent = card.parent()),
            Self::KingOnCard(card) => fact!("illegal.king", card, spaces),
            Self::SpaceRefuses(card) => fact!("illegal.space", card, deck, spaces),
            Self::WholeColumn => fact!("illegal.whole_column"),
            Self::Group => fact!("illegal.group", deck, spaces),
            Self::NoMove(card, need, next) => {
                let parent = Cards(CardSet::of(card.parent()) & rules.deck.cards());
                fact!("illegal.no_move", card, need = need.choice(), next, parent)
            }
        }
    }
}

impl BadName {
    pub fn fact(self) -> Fact {
        match self {
            Self::NotAName => fact!("name.unknown"),
            Self::Malformed => fact!("name.malformed"),
            Self::NumberOutOfRange => fact!("name.number"),
            Self::SeedOutOfRange => fact!("name.seed"),
            Self::Contradicts(named, asked) => {
                fact!("name.rules", named = Choice(named), asked = Choice(asked))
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
    pub fn facts(self) -> Vec<Fact> {
        let keys = ["board.missing", "board.doubled", "board.foreign"];
        let faults = keys
            .into_iter()
            .zip([self.missing, self.doubled, self.foreign]);
        let faults = faults.filter(|(_, cards)| !cards.is_empty());
        faults
            .map(|(key, cards)| fact!(key, cards = Cards(cards)))
            .collect()
    }
}

impl Loss {
    /// One for each line of the explanation.
    pub fn facts(&self) -> Vec<Fact> {
        match *self {
            Loss::Stuck(_) => vec![fact!("loss.stuck")],
            Loss::Deadlock(wait) => vec![wait.fact("loss.deadlock", |needed| needed.card.into())],
            Loss::Exhausted(count, all) => vec![fact!("loss.exhausted", count, all)],
            Loss::Blocked(ref waits) => {
                let mut facts = vec![fact!("loss.blocked", count = waits.len() as u8)];
                for wait in waits {
                    facts.push(wait.fact("loss.wait", |Covered { card, cover }| {
                        let key = ["loss.under", "loss.covers"][usize::from(cover == wait.card)];
                        Field::Fact(fact!(key, card, cover))
                    }));
                }
                let needs_space = waits.iter().any(|wait| wait.need >= Need::Space);
                facts.extend(needs_space.then(|| fact!("loss.no_space")));
                facts
            }
        }
    }
}

impl Wait {
    fn fact(self, key: &'static str, name: impl Fn(Covered) -> Field) -> Fact {
        let (need, lower) = (self.need.choice(), name(self.lower));
        let parent = self.parent.map_or(Cards(CardSet::EMPTY), name);
        fact!(key, card = self.card, need, lower, parent, king = self.king)
    }
}
