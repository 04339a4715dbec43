//! One thing that a player does in the page, with all that then happens by itself.

use crate::{Card, Game, IllegalMove, Phrase, Step};

#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// In standard notation.
    Move(&'a str),
    Column(u8),
    Card(Card),
    /// Sends home all that can go.
    Home,
    Undo,
    Redo,
    /// Keeps this many moves of the history.
    Back(usize),
    /// Auto has just been set.
    Auto,
}

#[derive(Debug, Default)]
pub struct Change {
    pub said: Option<Phrase>,
    /// What the player moved.
    pub moved: Vec<Step>,
    /// What then went home by itself.
    pub sent: Vec<Step>,
}

impl Game {
    /// An illegal move changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Change, IllegalMove> {
        let position = *self.position();
        let play = match action {
            Action::Move(text) => position.read_move(text),
            Action::Column(source) => position.pick_column(source),
            Action::Card(card) => position.pick_card(card),
            Action::Home => position.pick_home(),
            _ => return Ok(self.act_without_a_move(action)),
        }?;
        self.play(play)?;
        let mut moved = self.history()[self.history().len() - 1..].to_vec();
        if matches!(action, Action::Home) {
            moved.extend(self.autoplay());
        }
        let (said, sent) = (Some(moved[0].phrase()), self.send_home());
        Ok(Change { said, moved, sent })
    }

    fn act_without_a_move(&mut self, action: Action) -> Change {
        let mut change = Change::default();
        match action {
            Action::Undo => change.said = Step::turn_phrase(self.undo()),
            Action::Redo => {
                change.moved.extend(self.redo());
                change.said = Step::turn_phrase(&change.moved);
            }
            Action::Back(moves) => self.go_back(moves),
            _ => (change.said, change.sent) = (Some(self.auto_phrase()), self.send_home()),
        }
        change
    }

    /// The end of a game is played even with auto off, once only moves home are left.
    fn send_home(&mut self) -> Vec<Step> {
        let mut sent = self.follow_auto().to_vec();
        sent.extend(self.finish());
        sent
    }
}
