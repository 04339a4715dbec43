//! Judges each move of a game by its [`Goal`], and finds the decisions that the player met.

use super::goal::outcome;
use crate::solver::decisions::tempting_cards;
use crate::words::phrase;
use crate::{Analysis, CardSet, Game, Goal, Loss, Move, Phrase, Position, Step, prove};

pub struct Review {
    pub goal: Goal,
    /// The player's own moves. Those that went home by themselves are folded into them.
    pub turns: Vec<Turn>,
    /// The moves wasted in all. `None` if the goal is out of reach.
    pub wasted: Option<usize>,
    /// Where a review opens: just before the turn that lost or, if none did, the first that wasted.
    pub opens_at: usize,
}

pub struct Turn {
    /// Its place in the history.
    pub index: usize,
    pub before: Position,
    pub judged: Judged,
    /// With what then went home by itself.
    pub after: Position,
    /// The moves that have just begun to tempt. If there are any, the turn is a decision.
    pub temptations: Vec<Temptation>,
}

pub struct Temptation {
    pub step: Step,
    pub loss: Loss,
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
    /// So many moves beyond the fewest.
    Moves(u8),
    TheGoal,
    AlreadyLost,
}

impl Cost {
    pub fn name(self) -> &'static str {
        match self {
            Cost::Nothing => "none",
            Cost::Moves(_) => "moves",
            Cost::TheGoal => "goal",
            Cost::AlreadyLost => "already_lost",
        }
    }

    pub fn wasted(self) -> u8 {
        if let Cost::Moves(count) = self {
            count
        } else {
            0
        }
    }
}

impl Game {
    /// One for each move of the history, automatic ones too.
    pub fn judged_moves(&self) -> Vec<Judged> {
        let (goal, steps) = (self.goal(), self.history().iter().enumerate());
        Vec::from_iter(steps.map(|(index, &step)| judge(goal, self.position_after(index), step)))
    }

    pub fn review(&self) -> Review {
        let (goal, mut tempted) = (self.goal(), CardSet::EMPTY);
        let mut turns: Vec<Turn> = Vec::new();
        for (index, &step) in self.history().iter().enumerate() {
            if self.is_own(index) {
                let before = *self.position_after(index);
                let tempting = tempting_cards(&before).unwrap_or(tempted);
                turns.push(Turn {
                    index,
                    before,
                    judged: judge(goal, &before, step),
                    after: step.after,
                    temptations: temptations(&before, tempting - tempted),
                });
                tempted = tempting;
            } else if let Some(turn) = turns.last_mut() {
                turn.after = step.after;
            }
        }
        let mistake = turns.iter().position(|it| it.judged.cost == Cost::TheGoal);
        let wasted = turns
            .iter()
            .map(|it| usize::from(it.judged.cost.wasted()))
            .sum();
        let opens_at =
            match mistake.or_else(|| turns.iter().position(|it| it.judged.better.is_some())) {
                Some(at) => at,
                None if self.position().is_won() => 0,
                None => turns.len(),
            };
        Review {
            goal,
            wasted: mistake.is_none().then_some(wasted),
            turns,
            opens_at,
        }
    }
}

fn judge(goal: Goal, before: &Position, step: Step) -> Judged {
    let options = Analysis::new(before).options().into_iter();
    let sound = options.filter_map(|(play, after)| Some((play, goal.moves_left(after)?)));
    let best = sound.min_by_key(|&(_, left)| left);
    let cost = match (best, goal.moves_left(outcome(&step.after))) {
        (None, _) => Cost::AlreadyLost,
        (_, None) => Cost::TheGoal,
        (Some((_, least)), Some(left)) if left == least => Cost::Nothing,
        (Some((_, least)), Some(left)) => Cost::Moves(left - least),
    };
    let better = best.filter(|_| cost != Cost::Nothing).map(|(play, _)| play);
    Judged { step, cost, better }
}

fn temptations(position: &Position, cards: CardSet) -> Vec<Temptation> {
    let tempting = position
        .legal_moves()
        .into_iter()
        .filter(|it| cards.contains(it.card));
    Vec::from_iter(tempting.map(|play| {
        let after = position.after(play).expect("the move is legal");
        let loss = prove(&after).expect("a move that tempts loses");
        let step = Step {
            play,
            after,
            starts_turn: true,
        };
        Temptation { step, loss }
    }))
}

impl Review {
    /// What is said of the whole game.
    pub fn summary(&self) -> Vec<Phrase> {
        let wasted = self.wasted.map(|count| match count {
            0 => phrase!("review.none_wasted"),
            _ => phrase!("review.all_wasted", count),
        });
        let count = self
            .turns
            .iter()
            .filter(|it| !it.temptations.is_empty())
            .count();
        Vec::from_iter(
            wasted
                .into_iter()
                .chain((count > 0).then(|| phrase!("review.decisions", count))),
        )
    }

    /// The whole review as text: the summary, and each turn that is a decision or not the best.
    pub fn phrases(&self) -> Vec<Phrase> {
        let (mut said, mut last_proof) = (self.summary(), Vec::new());
        // A card may tempt at one move and be played at a later one, with the same proof.
        let mut unless_repeated = |loss: &Loss| {
            let before = std::mem::replace(&mut last_proof, loss.phrases());
            Some(last_proof.clone())
                .filter(|it| *it != before)
                .unwrap_or_default()
        };
        for (number, turn) in (1..).zip(&self.turns) {
            for temptation in &turn.temptations {
                said.push(temptation.phrase(number));
                said.extend(unless_repeated(&temptation.loss));
            }
            let Some(better) = turn.judged.better else {
                continue;
            };
            let better = better.phrase(Some(turn.before.rules().deck));
            said.push(phrase!(
                "review.better",
                judgement = turn.judged.phrase(number, self.goal),
                better
            ));
            // If the move tempted, its loss has just been proved.
            if turn
                .temptations
                .iter()
                .all(|it| it.step.play.card != turn.judged.step.play.card)
            {
                said.extend(turn.loss(self.goal).iter().flat_map(&mut unless_repeated));
            }
        }
        said
    }
}

impl Turn {
    /// Why it loses, if it threw a win away.
    pub fn loss(&self, goal: Goal) -> Option<Loss> {
        (goal.is_win && self.judged.cost == Cost::TheGoal).then(|| prove(&self.after))?
    }
}

impl Temptation {
    pub fn phrase(&self, number: usize) -> Phrase {
        phrase!("review.tempts", number, tempting = self.step.phrase())
    }
}

impl Judged {
    /// Moves are numbered from 1.
    pub fn phrase(&self, number: usize, goal: Goal) -> Phrase {
        let (played, goal) = (self.step.phrase(), goal.name());
        match self.cost {
            Cost::Nothing => phrase!("review.best", number, played),
            Cost::Moves(count) => phrase!("review.wasted", number, played, count),
            Cost::TheGoal => phrase!("review.lost", number, played, goal),
            Cost::AlreadyLost => phrase!("review.after_loss", number, played, goal),
        }
    }
}
