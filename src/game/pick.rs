//! The one move that a player means by pointing at a column or a card.

use crate::table::moves::Need;
use crate::{COLUMNS, Card, IllegalMove, Move, Position, Spaces};

impl Position {
    /// Its card goes home if it can, or else makes its one build.
    pub fn pick_column(&self, source: u8) -> Result<Move, IllegalMove> {
        let (card, next) = match self.check(source, None, 1) {
            Err(IllegalMove::NotNextHome(card, next)) => (card, next),
            result => return result,
        };
        let (rules, is_alone) = (self.rules(), self.column(source.into()).len() == 1);
        let need = match rules.deck.kings().contains(card) {
            true if is_alone || rules.spaces == Spaces::None => Need::Home,
            true => Need::Space,
            false => Need::Parent,
        };
        let build = self.moves_from(source).next();
        build.ok_or(IllegalMove::NoMove(card, need, next))
    }

    pub fn pick_card(&self, card: Card) -> Result<Move, IllegalMove> {
        for (source, column) in (0..).zip(self.columns()) {
            let Some(depth) = column.iter().position(|&it| it == card) else {
                continue;
            };
            let Some(&cover) = column.get(depth + 1) else {
                return self.pick_column(source);
            };
            // A covered king may still leave with its run.
            let run = self.moves_from(source).find(|play| play.card == card);
            return run.ok_or(IllegalMove::Covered(card, cover, source));
        }
        if self.home().contains(card) {
            Err(IllegalMove::AtHome(card))
        } else {
            Err(IllegalMove::NotInDeck(card))
        }
    }

    /// The leftmost card that can go home.
    pub fn pick_home(&self) -> Result<Move, IllegalMove> {
        let mut moves = (0..COLUMNS as u8).filter_map(|source| self.check(source, None, 1).ok());
        moves.next().ok_or(IllegalMove::NoneGoesHome)
    }
}
