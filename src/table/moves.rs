//! Moves between real columns: listing them, playing them, and saying why one is illegal.

use crate::table::card::{Card, CardSet};
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The card that moves; of a run, the king.
    pub card: Card,
    pub source: u8,
    /// A column, or `None` for home.
    pub target: Option<u8>,
    pub count: u8,
}

/// The rule that a move breaks. A lone number is a column, and a second one a count of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NotNotation,
    NoSuchColumn(u8),
    EmptySource(u8),
    SameColumn,
    TooFewCards(u8, u8),
    NotThere(Card, u8, u8),
    /// With the card that its foundation takes next.
    NotNextHome(Card, Card),
    NotOnParent(Card),
    KingOnCard(Card),
    SpaceRefuses(Card),
    WholeColumn,
    Group,
    /// A picked card, what it lacks for a build, and the card that its foundation takes next.
    NoMove(Card, Need, Card),
    /// A picked card, the card on it, and their column.
    Covered(Card, Card, u8),
    AtHome(Card),
    NotInDeck(Card),
    NoneGoesHome,
}

/// What a card needs to move to another column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Nothing would help: it can only go home.
    Home,
    Parent,
    Space,
    SpaceForRun,
}

impl Position {
    /// Column by column, a move home before a build. Of several empty columns, only the leftmost.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(2 * COLUMNS);
        (0..COLUMNS as u8).for_each(|source| moves.extend(self.moves_from(source)));
        moves
    }

    /// A column has at most one move home, and one build.
    pub(crate) fn moves_from(&self, source: u8) -> impl Iterator<Item = Move> {
        let exposing = |card: Option<&Card>| {
            (0..COLUMNS as u8).find(|&column| self.column(column.into()).last() == card)
        };
        let build = self.column(source.into()).last().and_then(|top| {
            let (target, count) = match exposing(Some(&top.parent())) {
                Some(target) => (target, 1),
                None => (exposing(None)?, self.run_length(source)),
            };
            self.check(source, Some(target), count).ok()
        });
        self.check(source, None, 1).into_iter().chain(build)
    }

    /// How many cards at the end of a column run down in suit.
    pub(crate) fn run_length(&self, column: u8) -> u8 {
        let pairs = self.column(column.into()).windows(2).rev();
        1 + pairs.take_while(|pair| pair[0] == pair[1].parent()).count() as u8
    }

    /// The position after a move. Any empty column will do for a king.
    pub fn after(&self, play: Move) -> Result<Position, IllegalMove> {
        let (source, count) = (play.source, play.count);
        let head = |column: &[Card]| column.iter().rev().take(count.into()).next_back().copied();
        if usize::from(source) < COLUMNS && head(self.column(source.into())) != Some(play.card) {
            return Err(IllegalMove::NotThere(play.card, source, count));
        }
        self.check(source, play.target, count)?;
        let mut after = *self;
        after.carry(source.into(), play.target.map(usize::from), count);
        Ok(after)
    }

    /// The rules of the game: the move in full, or the first rule that it breaks.
    pub(crate) fn check(
        &self,
        source: u8,
        target: Option<u8>,
        count: u8,
    ) -> Result<Move, IllegalMove> {
        let mut columns = [source].into_iter().chain(target);
        if let Some(column) = columns.find(|&column| usize::from(column) >= COLUMNS) {
            return Err(IllegalMove::NoSuchColumn(column));
        }
        let (rules, from) = (self.rules(), self.column(source.into()));
        if from.is_empty() {
            return Err(IllegalMove::EmptySource(source));
        }
        if target == Some(source) {
            return Err(IllegalMove::SameColumn);
        }
        if !(1..=from.len()).contains(&count.into()) {
            return Err(IllegalMove::TooFewCards(source, count));
        }
        let card = from[from.len() - usize::from(count)];
        let is_king = rules.deck.kings().contains(card);
        let fits_space = is_king && rules.spaces != Spaces::None;
        let is_run = || rules.spaces == Spaces::KingRun && count <= self.run_length(source);
        let waiting = CardSet::up_to(card.rank(), card.suit()) - self.home();
        let next = waiting.first().unwrap_or(card);
        match target.map(|column| self.column(column.into()).last()) {
            Some(None) if fits_space && card == from[0] => Err(IllegalMove::WholeColumn),
            Some(None) if fits_space && (count == 1 || is_run()) => Ok(()),
            _ if count > 1 => Err(IllegalMove::Group),
            Some(None) => Err(IllegalMove::SpaceRefuses(card)),
            Some(_) if is_king => Err(IllegalMove::KingOnCard(card)),
            Some(Some(&top)) if top != card.parent() => Err(IllegalMove::NotOnParent(card)),
            None if card != next => Err(IllegalMove::NotNextHome(card, next)),
            _ => Ok(()),
        }?;
        Ok(Move {
            card,
            source,
            target,
            count,
        })
    }
}
