//! What both games tell a player: at the end of a game, as a hint, and after a check.
//!
//! Each game adds only what the player can do next: a command to type, or a button.

use super::goal::outcome;
use crate::words::phrase;
use crate::{Game, Loss, Move, Phrase, prove};

pub struct Answer {
    pub topic: Topic,
    pub said: Vec<Phrase>,
}

pub enum Topic {
    Won,
    /// No move is left or, in a game for the score, no more cards can go home.
    Over,
    Hint(Move),
    NoHint,
    Winnable,
    /// The deal never could be won, and the player has thrown nothing away.
    NeverWinnable(Loss),
    Mistake {
        /// Its place in the history.
        index: usize,
        /// The loss is that of the position after so many moves.
        shown_after: usize,
        loss: Loss,
    },
}

impl Topic {
    pub fn name(&self) -> &'static str {
        match self {
            Topic::Won => "won",
            Topic::Over => "over",
            Topic::Hint(_) => "hint",
            Topic::NoHint => "no_hint",
            Topic::Winnable => "winnable",
            Topic::NeverWinnable(_) => "never_winnable",
            Topic::Mistake { .. } => "mistake",
        }
    }

    fn saying(self, said: Vec<Phrase>) -> Answer {
        Answer { topic: self, said }
    }
}

impl Game {
    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Answer> {
        let (played, goal) = (self.history().len(), self.goal());
        if self.position().is_won() {
            // Every card goes home once, so the moves beyond the shortest are the player's own.
            let count = self.own_moves(played);
            let (moves, shortest) = (
                phrase!("moves", count),
                count - (played - usize::from(outcome(self.start()).moves_to_best)),
            );
            let said = if count == shortest {
                phrase!("answer.won_shortest", moves)
            } else {
                phrase!("answer.won_longer", moves, shortest)
            };
            return Some(Topic::Won.saying(vec![said]));
        }
        let has_moves = !self.position().legal_moves().is_empty();
        if goal.is_win && has_moves {
            return None;
        }
        let now = outcome(self.position());
        let score = self.score_phrase().filter(|_| now.moves_to_best == 0);
        // A player who has reached the best score has finished, and is not called stuck.
        let has_finished = played > 0 && goal.score > 0 && now.best_score == goal.score;
        let is_stuck = !has_moves && !has_finished;
        let stuck = is_stuck.then(|| phrase!("answer.stuck"));
        let said = Vec::from_iter(stuck.into_iter().chain(score));
        (!said.is_empty()).then(|| Topic::Over.saying(said))
    }

    pub fn answer_hint(&self) -> Answer {
        let Some(play) = self.hint() else {
            let said = phrase!("answer.no_hint", goal = self.goal().name());
            return self.win().unwrap_or(Topic::NoHint.saying(vec![said]));
        };
        let words = play.phrase(Some(self.start().rules().deck));
        Topic::Hint(play).saying(vec![phrase!("answer.hint", played = words)])
    }

    /// A lost win is proved just after the move that lost it, where the cause shows best. A deal
    /// that never could be won is proved as it now lies.
    pub fn answer_check(&self) -> Answer {
        let (goal, mistake, now) = (self.goal(), self.mistake(), self.history().len());
        let shown_after = mistake.filter(|_| goal.is_win).map_or(now, |it| it + 1);
        let Some(loss) = prove(self.position_after(shown_after)) else {
            let count = self.own_moves_left();
            let said = phrase!("answer.winnable", moves = phrase!("moves", count));
            return self.win().unwrap_or(Topic::Winnable.saying(vec![said]));
        };
        let mut said = loss.phrases();
        said.extend(self.score_phrase());
        let Some(index) = mistake else {
            said.insert(0, phrase!("answer.never_winnable"));
            return Topic::NeverWinnable(loss).saying(said);
        };
        let played = self.history()[index].phrase();
        let verdict = if shown_after < now {
            phrase!("answer.lost_earlier", played)
        } else {
            phrase!("answer.lost", played, goal = goal.name())
        };
        said.insert(0, verdict);
        let topic = Topic::Mistake {
            index,
            shown_after,
            loss,
        };
        topic.saying(said)
    }

    fn win(&self) -> Option<Answer> {
        self.ending().filter(|_| self.position().is_won())
    }

    /// In a game for the score: what can still be had, or how near the player came.
    fn score_phrase(&self) -> Option<Phrase> {
        let goal = Some(self.goal()).filter(|it| !it.is_win)?;
        let now = outcome(self.position());
        let (best, all, score) = (goal.score, self.start().rules().deck.size(), now.best_score);
        let moves = phrase!("moves", count = self.own_moves_left());
        Some(match (score == best, now.moves_to_best) {
            (true, 0) if best == 0 => phrase!("score.none"),
            (true, 0) => phrase!("score.reached", best, all),
            (true, _) => phrase!("score.ahead", best, all, moves),
            (false, 0) => phrase!("score.short", score, best, all),
            (false, _) => phrase!("score.lowered", score, best, all),
        })
    }
}
