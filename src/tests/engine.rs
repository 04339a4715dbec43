//! The page's engine keeps its last game. No reply may show that.

use serde_json::Value;

use super::samples::{Dice, deals};
use crate::wasm::requests::answer;
use crate::{Game, Rules};

fn save_in(reply: &Value) -> Option<String> {
    reply["game"]["save"].as_str().map(str::to_owned)
}

#[test]
fn a_change_gives_the_same_reply_whatever_was_asked_before() {
    let (mut dice, mut changes) = (Dice::new(3), 0);
    for start in Rules::ALL.into_iter().flat_map(|rules| deals(rules, 3)) {
        let mut save = Game::new(start).to_json();
        for _ in 0..80 {
            let verb = ["column", "column", "home", "undo", "redo", "back", "auto"][dice.below(7)];
            let (auto, argument) = (["true", "false"][dice.below(2)], dice.below(8).to_string());
            let request = ["change", &save, auto, verb, &argument];
            // A new thread has no last game.
            let fresh = std::thread::scope(|it| it.spawn(|| answer(&request)).join().unwrap());
            assert_eq!(answer(&request), fresh);
            let after = save_in(&fresh).filter(|it| *it != save);
            changes += usize::from(after.is_some());
            // The page does not always go on from a reply: a review only tries a move.
            save = after.filter(|_| dice.below(5) > 0).unwrap_or(save);
        }
    }
    assert!(changes > 300);
}
