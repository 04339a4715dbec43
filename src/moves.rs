//! Moves between real columns: listing them, playing them, and saying why one is illegal.

use std::fmt;

use crate::card::{Card, CardSet};
use crate::graph::Graph;
use crate::position::Position;
use crate::rules::{COLUMNS, Deck, Rules, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The card that moves; of a run, the king.
    pub card: Card,
    pub source: u8,
    /// A column, or `None` for home.
    pub target: Option<u8>,
    pub count: u8,
}

/// The rule that a move breaks. Columns count from 0, and from 1 in the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NoSuchColumn(u8),
    EmptySource(u8),
    SameColumn,
    TooFewCards { source: u8, count: u8 },
    NotNextHome { card: Card, next: Card },
    NotOnParent(Card),
    KingOnCard(Card, Rules),
    SpaceRefuses(Card, Rules),
    WholeColumn,
    Group(Rules),
}

impl Position {
    /// Column by column, a move home before a build. Of several empty columns, only the leftmost.
    pub fn legal_moves(&self) -> Vec<Move> {
        let graph = Graph::new(self);
        let (homeward, builds) = (graph.root.homeward(), graph.builds(graph.root));
        let exposing = |card: Option<&Card>| {
            self.columns()
                .iter()
                .position(|column| column.last() == card)
        };
        let mut moves = Vec::new();
        for (source, column) in (0..).zip(self.columns()) {
            let Some(&top) = column.last() else { continue };
            if homeward.contains(top) {
                moves.push(Move {
                    card: top,
                    source,
                    target: None,
                    count: 1,
                });
            }
            if builds.contains(top) {
                let card = graph.leader(top);
                let target = exposing(Some(&card.parent()))
                    .or(exposing(None))
                    .map(|i| i as u8);
                moves.push(Move {
                    card,
                    source,
                    target,
                    count: card.rank() - top.rank() + 1,
                });
            }
        }
        moves
    }

    /// Moves `count` cards between these places. Any empty column will do for a king.
    pub fn play(
        &self,
        source: u8,
        target: Option<u8>,
        count: u8,
    ) -> Result<(Position, Move), IllegalMove> {
        if let Some(column) = target
            .into_iter()
            .chain([source])
            .find(|&i| usize::from(i) >= COLUMNS)
        {
            return Err(IllegalMove::NoSuchColumn(column));
        }
        let landing = |target: Option<u8>| target.map(|i| self.column(i.into()).last());
        let fits = |legal: &Move| {
            (legal.source, legal.count, landing(legal.target)) == (source, count, landing(target))
        };
        let legal = self
            .legal_moves()
            .into_iter()
            .find(fits)
            .ok_or_else(|| self.broken_rule(source, target, count))?;

        let (mut columns, mut home) = (self.columns(), self.home());
        let from = columns[usize::from(source)];
        let (staying, moving) = from.split_at(from.len() - usize::from(count));
        columns[usize::from(source)] = staying;
        let grown;
        if let Some(target) = target.map(usize::from) {
            grown = [columns[target], moving].concat();
            columns[target] = &grown;
        } else {
            home |= CardSet::of(legal.card);
        }
        let after = Position::new(columns, home, self.rules()).expect("a move keeps every card");
        Ok((after, Move { target, ..legal }))
    }

    /// Only picks the words for a move already known to be illegal.
    fn broken_rule(&self, source: u8, target: Option<u8>, count: u8) -> IllegalMove {
        let (rules, from) = (self.rules(), self.column(source.into()));
        if from.is_empty() {
            return IllegalMove::EmptySource(source);
        }
        if target == Some(source) {
            return IllegalMove::SameColumn;
        }
        let Some(&card) = from
            .len()
            .checked_sub(count.into())
            .and_then(|depth| from.get(depth))
        else {
            return IllegalMove::TooFewCards { source, count };
        };
        let is_king = rules.deck.kings().contains(card);
        let fits_space = is_king && rules.spaces != Spaces::None;
        match target.map(|i| self.column(i.into()).is_empty()) {
            Some(true) if fits_space && card == from[0] => IllegalMove::WholeColumn,
            Some(true) if count == 1 => IllegalMove::SpaceRefuses(card, rules),
            _ if count > 1 => IllegalMove::Group(rules),
            Some(_) if is_king => IllegalMove::KingOnCard(card, rules),
            Some(_) => IllegalMove::NotOnParent(card),
            None => {
                let waiting = CardSet::up_to(card.rank(), card.suit()) - self.home();
                IllegalMove::NotNextHome {
                    card,
                    next: waiting.first().unwrap_or(card),
                }
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let king = |rules: Rules| {
            if rules.deck == Deck::Full {
                "king"
            } else {
                "ten"
            }
        };
        let number = |column: u8| u32::from(column) + 1;
        match *self {
            Self::NoSuchColumn(i) => {
                write!(f, "there is no column {}: they run from 1 to 8", number(i))
            }
            Self::EmptySource(i) => write!(f, "column {} is empty", number(i)),
            Self::SameColumn => write!(f, "a card cannot move onto its own column"),
            Self::TooFewCards { source, count } => {
                write!(
                    f,
                    "cannot take {count} cards from column {}",
                    number(source)
                )
            }
            Self::NotNextHome { card, next } => write!(f, "{card} cannot go home before {next}"),
            Self::NotOnParent(card) => write!(f, "{card} can only go on {}", card.parent()),
            Self::KingOnCard(card, rules) if rules.spaces == Spaces::None => {
                write!(f, "{card} can only go home")
            }
            Self::KingOnCard(card, _) => write!(f, "{card} can only go home or to an empty column"),
            Self::SpaceRefuses(_, rules) if rules.spaces == Spaces::None => {
                write!(f, "an empty column takes nothing under these rules")
            }
            Self::SpaceRefuses(card, rules) => write!(
                f,
                "an empty column takes only a {}, not {card}",
                king(rules)
            ),
            Self::WholeColumn => write!(f, "moving a whole column to an empty one changes nothing"),
            Self::Group(rules) if rules.spaces == Spaces::KingRun => {
                write!(
                    f,
                    "only a {} with its run in suit moves as a group, to an empty column",
                    king(rules)
                )
            }
            Self::Group(_) => write!(f, "only one card moves at a time"),
        }
    }
}

impl std::error::Error for IllegalMove {}
