//! What the solver says of a game: a hint, the move that lost, each move's cost, and the ending.

use crate::phrases::phrase;
use crate::{Analysis, Game, Judge, Move, Phrase, Position, Step, shortest_win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With the length of a shortest win.
    Won(usize),
    Stuck,
}

pub struct Review {
    pub moves: Vec<Judged>,
    /// The moves wasted in all. `None` if the game is lost.
    pub wasted: Option<usize>,
    /// After how many moves there is most to see: the one that lost, or the first that wasted any.
    pub opens_at: usize,
}

pub struct Judged {
    pub step: Step,
    pub cost: Cost,
    /// A best move, if this was not one.
    pub better: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Nothing,
    /// So many moves beyond a shortest win.
    Moves(u8),
    TheWin,
    AlreadyLost,
}

impl Game {
    /// The first move of a shortest win. `None` if the game is won or lost.
    pub fn hint(&self) -> Option<Move> {
        shortest_win(self.position())?.first().copied()
    }

    /// The rest of the game, played by hints under the same auto. It has no moves if none wins.
    pub fn played_by_hints(&self) -> Game {
        let mut rest = Game::new(*self.position());
        rest.notes.auto = self.notes.auto;
        while let Some(play) = rest.hint() {
            rest.play(play).expect("a hint is legal");
            rest.follow_auto();
        }
        rest
    }

    /// The same deal after at most this many moves of a shortest win.
    pub fn along_shortest_win(&self, moves: usize) -> Game {
        let mut game = Game::new(*self.start());
        game.notes = self.notes.clone();
        for play in shortest_win(self.start()).into_iter().flatten().take(moves) {
            game.play(play).expect("a win is legal");
        }
        game
    }

    /// Where in the history the win was thrown away. `None` if it was not, or never existed.
    pub fn mistake(&self) -> Option<usize> {
        let mut judge = Judge::default();
        judge.is_winnable(self.start()).then_some(())?;
        let mut steps = self.history().iter();
        steps.position(|step| !judge.is_winnable(&step.after))
    }

    /// `None` while a move is left.
    pub fn ending(&self) -> Option<Ending> {
        if self.position().is_won() {
            shortest_win(self.start()).map(|win| Ending::Won(win.len()))
        } else {
            let is_stuck = self.position().legal_moves().is_empty();
            is_stuck.then_some(Ending::Stuck)
        }
    }

    pub fn review(&self) -> Review {
        let steps = self.history();
        let befores = [self.start()]
            .into_iter()
            .chain(steps.iter().map(|it| &it.after));
        let moves = Vec::from_iter(
            befores
                .zip(steps)
                .map(|(before, &step)| judge(before, step)),
        );
        let (shortest, left) = (moves_to_win(self.start()), moves_to_win(self.position()));
        let wasted = (shortest.zip(left))
            .map(|(shortest, left)| steps.len() + usize::from(left) - usize::from(shortest));
        let fault = (self.mistake()).or_else(|| moves.iter().position(|it| it.better.is_some()));
        let opens_at = match fault {
            Some(index) => index + 1,
            None if self.position().is_won() => 0,
            None => steps.len(),
        };
        Review {
            moves,
            wasted,
            opens_at,
        }
    }
}

fn moves_to_win(position: &Position) -> Option<u8> {
    Analysis::new(position).outcome().moves_to_win
}

fn judge(before: &Position, step: Step) -> Judged {
    let options = Analysis::new(before).options().into_iter();
    let wins = options.filter_map(|(play, after)| Some((play, after.moves_to_win?)));
    let best = wins.min_by_key(|&(_, left)| left);
    let cost = match (best, moves_to_win(&step.after)) {
        (None, _) => Cost::AlreadyLost,
        (_, None) => Cost::TheWin,
        (Some((_, least)), Some(left)) if left == least => Cost::Nothing,
        (Some((_, least)), Some(left)) => Cost::Moves(left - least),
    };
    let better = best.filter(|_| cost != Cost::Nothing).map(|(play, _)| play);
    Judged { step, cost, better }
}

impl Judged {
    /// Moves are numbered from 1.
    pub fn phrase(&self, number: usize) -> Phrase {
        let played = self.step.phrase();
        match self.cost {
            Cost::Nothing => phrase!("review.best", number, played),
            Cost::Moves(count) => phrase!("review.wasted", number, played, count),
            Cost::TheWin => phrase!("review.lost", number, played),
            Cost::AlreadyLost => phrase!("review.after_loss", number, played),
        }
    }
}
