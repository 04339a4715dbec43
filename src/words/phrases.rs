//! The phrases of moves, of what is wrong with a move, a name or a board, and of verdicts.

use super::catalogue::Language;
use super::message::{Field, Phrase, phrase};
use crate::solver::explain::{Covered, Loss, Wait};
use crate::table::moves::Need;
use crate::{
    Analysis, BadName, CardSet, Deck, IllegalMove, Move, Position, Rules, WrongCards, explain,
};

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
            Self::DecisionsOutOfRange => phrase!("name.decisions"),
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

/// What `solve` says of a position.
pub fn verdict(position: &Position) -> Phrase {
    if let Some(loss) = explain(position) {
        return phrase!("solve.lost", reason = loss.phrases());
    }
    let outcome = Analysis::new(position).outcome();
    match outcome.moves_to_win.zip(outcome.level()) {
        Some((count @ 1.., level)) => {
            let (moves, chance) = (phrase!("moves", count), rounded(outcome.chance));
            phrase!("solve.winnable", moves, level = level.name(), chance)
        }
        _ => phrase!("solve.won"),
    }
}

/// A chance to three digits, as Python's `.3g` writes it.
fn rounded(chance: f64) -> String {
    let scientific = format!("{chance:.2e}");
    let (digits, exponent) = scientific.split_once('e').expect("it has an exponent");
    let trimmed = |digits: &str| {
        digits
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    };
    match exponent.trim_start_matches('-').parse().expect("digits") {
        zeros @ 0..5 => trimmed(&format!("{chance:.*}", zeros + 2)),
        zeros => format!("{}e-{zeros:02}", trimmed(digits)),
    }
}

impl Loss {
    pub fn tell(&self, language: Language) -> String {
        phrase!("loss.lines", lines = self.phrases()).tell(language)
    }

    /// One for each line of the explanation.
    pub fn phrases(&self) -> Vec<Phrase> {
        match *self {
            Loss::Stuck(_) => vec![phrase!("loss.stuck")],
            Loss::Deadlock(wait) => vec![wait.phrase("loss.deadlock", |needed| needed.card.into())],
            Loss::Exhausted(count, all) => vec![phrase!("loss.exhausted", count, all)],
            Loss::Blocked(ref waits) => {
                let mut phrases = Vec::with_capacity(waits.len() + 2);
                phrases.push(phrase!("loss.blocked", count = waits.len()));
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
