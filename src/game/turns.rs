//! Playing, undoing and redoing. A *turn* is a move and whatever then went home by itself.

use crate::words::phrase;
use crate::{IllegalMove, Level, MOST_DECISIONS, Move, Name, Origin, Phrase, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    /// Those played, and then those that can be redone.
    steps: Vec<Step>,
    played: usize,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub play: Move,
    pub after: Position,
    pub starts_turn: bool,
}

/// What a save may tell besides its cards and moves. The game is whole without any of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// A save can claim any name. It is not to be trusted until [`Game::check_name`] has run.
    pub name: Option<String>,
    /// The level of the next fresh deal.
    pub level: Option<Level>,
    /// Whether cards go home by themselves.
    pub auto: Option<bool>,
    /// Whether auto played the first turn, which is then no move of the player's.
    pub auto_began: bool,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game {
            start,
            steps: Vec::new(),
            played: 0,
            notes: Notes::default(),
        }
    }

    pub fn named(name: Name) -> Game {
        let mut game = Game::new(name.deal());
        game.notes.name = Some(name.to_string());
        game
    }

    /// Keeps the name, in its shortest form, only if it deals the start. That costs one deal.
    pub fn check_name(&mut self, today: u64) {
        let name = self
            .read_name(today)
            .filter(|name| name.deal() == self.start);
        self.notes.name = name.map(|name| name.to_string());
    }

    /// What `new` deals next: the level that was noted, or else the one in the name.
    pub fn next_level(&self) -> Option<Level> {
        self.notes
            .level
            .or_else(|| match self.read_name(0)?.origin {
                Origin::Series(level, ..) => level,
                _ => None,
            })
    }

    /// The decisions of the puzzle to deal after this one: one more if it is won.
    pub fn next_rung(&self) -> Option<u8> {
        let Origin::Puzzle(decisions, ..) = self.read_name(0)?.origin else {
            return None;
        };
        Some((decisions + u8::from(self.position().is_won())).min(MOST_DECISIONS))
    }

    fn read_name(&self, today: u64) -> Option<Name> {
        let (text, rules) = (self.notes.name.as_deref()?, self.start.rules());
        Name::read(text, today, Some(rules.deck), Some(rules.spaces)).ok()
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.played)
    }

    pub fn position_after(&self, moves: usize) -> &Position {
        (self.steps[..moves].last()).map_or(&self.start, |it| &it.after)
    }

    /// Whether the player has moved. Cards that auto sent home from the deal do not count.
    pub fn is_begun(&self) -> bool {
        let is_own = |(index, step): (usize, &Step)| {
            let could_be_auto = self.notes.auto == Some(true) && step.play.target.is_none();
            !could_be_auto || (step.starts_turn && index > 0)
        };
        self.steps.iter().enumerate().any(is_own)
    }

    /// How many of the first `moves` of the history the player made. People are told this count.
    pub fn own_moves(&self, moves: usize) -> usize {
        (0..moves).filter(|&index| self.is_own(index)).count()
    }

    pub(super) fn is_own(&self, index: usize) -> bool {
        let Step {
            play, starts_turn, ..
        } = self.steps[index];
        play.target.is_some() || starts_turn && !(index == 0 && self.notes.auto_began)
    }

    /// Whether it has every move of the other game's history, and perhaps more.
    pub fn goes_on_from(&self, other: &Game) -> bool {
        let is_same = |(own, other): (&Step, &Step)| own.play == other.play;
        self.start == other.start
            && self.played >= other.played
            && self.history().iter().zip(other.history()).all(is_same)
    }

    /// The move with which the last turn began.
    pub fn last_move(&self) -> Option<Move> {
        self.turns().next_back().map(|turn| turn[0].play)
    }

    pub fn history(&self) -> &[Step] {
        &self.steps[..self.played]
    }

    /// The history, a turn at a time.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Step]> {
        turns(self.history())
    }

    /// The moves taken back, the next one to redo first.
    pub fn undone(&self) -> &[Step] {
        &self.steps[self.played..]
    }

    /// Plays a move as a new turn. An illegal one changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), IllegalMove> {
        self.push(play, true)?;
        self.notes.auto_began &= self.played > 1;
        Ok(())
    }

    pub(super) fn push(&mut self, play: Move, starts_turn: bool) -> Result<(), IllegalMove> {
        let step = Step {
            play,
            after: self.position().after(play)?,
            starts_turn: starts_turn || self.played == 0,
        };
        self.steps.truncate(self.played);
        self.steps.push(step);
        self.played += 1;
        Ok(())
    }

    /// Sends home all that can go, as part of the last turn.
    pub fn autoplay(&mut self) -> &[Step] {
        let before = self.played;
        while let Ok(play) = self.position().pick_home() {
            self.push(play, false).expect("a picked move is legal");
        }
        &self.steps[before..self.played]
    }

    /// Autoplays if auto is on. It does nothing while there are turns to redo, because a move would
    /// discard them.
    pub fn follow_auto(&mut self) -> &[Step] {
        if self.notes.auto == Some(true) && self.undone().is_empty() {
            self.notes.auto_began |= self.played == 0 && self.start.pick_home().is_ok();
            self.autoplay()
        } else {
            &[]
        }
    }

    /// Autoplays if that wins, unless there are turns to redo.
    pub fn finish(&mut self) -> &[Step] {
        let mut trial = Game::new(*self.position());
        trial.autoplay();
        if trial.position().is_won() && self.undone().is_empty() {
            self.autoplay()
        } else {
            &[]
        }
    }

    /// What to tell a player who has just switched auto.
    pub fn auto_phrase(&self) -> Phrase {
        match self.notes.auto {
            Some(true) if self.undone().is_empty() => phrase!("play.auto_on"),
            Some(true) => phrase!("play.auto_waits"),
            _ => phrase!("play.auto_off"),
        }
    }

    /// Takes back one turn, and gives it. It is empty if there is none.
    pub fn undo(&mut self) -> &[Step] {
        let length = self.turns().next_back().map_or(0, <[_]>::len);
        self.played -= length;
        &self.undone()[..length]
    }

    /// Plays again the turn last taken back, and gives it. It is empty if there is none.
    pub fn redo(&mut self) -> &[Step] {
        let length = turns(self.undone()).next().map_or(0, <[_]>::len);
        self.played += length;
        &self.history()[self.played - length..]
    }

    /// Takes back all but this many moves, and splits a turn if it must. They can be redone.
    pub fn go_back(&mut self, moves: usize) {
        self.played = self.played.min(moves);
        if let Some(next) = self.steps.get_mut(self.played) {
            next.starts_turn = true;
        }
    }
}

pub(super) fn turns(steps: &[Step]) -> impl DoubleEndedIterator<Item = &[Step]> {
    steps.chunk_by(|_, next| !next.starts_turn)
}

impl Step {
    pub fn phrase(&self) -> Phrase {
        self.play.phrase(Some(self.after.rules().deck))
    }

    /// `None` if the turn is empty.
    pub fn turn_phrase(turn: &[Step]) -> Option<Phrase> {
        let (step, count) = (turn.first()?, turn.len() - 1);
        Some(match step.play.target {
            _ if count == 0 => step.phrase(),
            None => phrase!("move.turn_home", card = step.play.card, count),
            Some(_) => phrase!("move.turn", first = step.phrase(), count),
        })
    }
}
