//! What a game aims at, and the solver's way there: a hint, the best line, and the move that lost.

use crate::{Analysis, Game, Judge, Move, Outcome, Position};

/// The best that the deal allows: a win or, if it never could be won, its best score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub score: u8,
    pub is_win: bool,
}

impl Goal {
    pub fn of(start: &Position) -> Goal {
        let is_win = Judge::default().is_winnable(start);
        let score = match is_win {
            true => start.rules().deck.size() as u8,
            false => outcome(start).best_score,
        };
        Goal { score, is_win }
    }

    /// `None` if it is out of reach.
    pub fn moves_left(self, outcome: Outcome) -> Option<u8> {
        (outcome.best_score == self.score).then_some(outcome.moves_to_best)
    }

    /// What the coach aims at from here. After a slip, a game for the score aims at the best score
    /// that is left.
    pub fn seen_from(self, position: &Position) -> Goal {
        if self.is_win {
            self
        } else {
            Goal::of(position)
        }
    }

    /// It picks the variant of a message.
    pub fn name(self) -> &'static str {
        if self.is_win { "win" } else { "score" }
    }
}

impl Game {
    pub fn goal(&self) -> Goal {
        Goal::of(self.start())
    }

    /// The first move of the best line. `None` if no more cards can go home, or the win is gone.
    pub fn hint(&self) -> Option<Move> {
        self.may_hint().then(|| best_move(self.position()))?
    }

    /// The rest of the game, played by hints under the same auto.
    pub fn played_by_hints(&self) -> Game {
        let (mut rest, may_hint) = (Game::new(*self.position()), self.may_hint());
        rest.notes.auto = self.notes.auto;
        while let Some(play) = best_move(rest.position()).filter(|_| may_hint) {
            rest.play(play).expect("a hint is legal");
            rest.follow_auto();
        }
        rest
    }

    /// A player who has thrown a win away is better served by going back.
    fn may_hint(&self) -> bool {
        let mut judge = Judge::default();
        judge.is_winnable(self.position()) || !judge.is_winnable(self.start())
    }

    /// The same deal after at most this many of the player's own moves along its best line.
    pub fn along_best_line(&self, own_moves: usize) -> Game {
        let mut game = Game::new(*self.start());
        game.notes = self.notes.clone();
        // On a board that the player has brought, they may be following with real cards.
        let is_auto = self.notes.auto == Some(true) && self.notes.name.is_some();
        game.notes.auto_began = is_auto && self.start().pick_home().is_ok();
        let mut made = 0;
        for play in Analysis::new(self.start()).best_line() {
            let is_own = play.target.is_some() || !is_auto;
            made += usize::from(is_own);
            if made > own_moves {
                break;
            }
            game.push(play, is_own).expect("a best line is legal");
        }
        game
    }

    /// How many moves the player must still make for the best score, if auto stays as it is.
    pub fn own_moves_left(&self) -> u8 {
        let (position, best) = (self.position(), outcome(self.position()));
        match self.notes.auto == Some(true) && position.pick_home().is_err() {
            true => best.builds_to_best(position.home().len() as u8),
            false => best.moves_to_best,
        }
    }

    /// Where in the history the goal went out of reach, if it did.
    pub fn mistake(&self) -> Option<usize> {
        let (mut judge, mut steps) = (Judge::default(), self.history().iter());
        if judge.is_winnable(self.start()) {
            return steps.position(|step| !judge.is_winnable(&step.after));
        }
        let goal = self.goal();
        steps.position(|step| goal.moves_left(outcome(&step.after)).is_none())
    }
}

pub(super) fn outcome(position: &Position) -> Outcome {
    Analysis::new(position).outcome()
}

fn best_move(position: &Position) -> Option<Move> {
    Analysis::new(position).best_line().first().copied()
}
