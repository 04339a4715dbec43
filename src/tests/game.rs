use super::plain::Plain;
use super::samples::{Dice, deals};
use crate::{Card, Cost, Game, Loss, Move, Position, Rules, Topic};

/// Played mostly by hints, so that some games last and some are won.
fn games(rules: Rules) -> impl Iterator<Item = Game> {
    let mut dice = Dice::new(7);
    deals(rules, 6).map(move |start| {
        let mut game = Game::new(start);
        loop {
            let moves = game.position().legal_moves();
            let Some(&any) = moves.get(dice.below(moves.len().max(1))) else {
                return game;
            };
            let hint = game.hint().filter(|_| dice.below(6) > 0);
            game.play(hint.unwrap_or(any)).unwrap();
            if dice.below(2) == 0 {
                game.autoplay();
            }
        }
    })
}

#[test]
fn a_review_agrees_with_plain_search() {
    let (mut costs, mut totals) = (Vec::new(), Vec::new());
    for rules in Rules::ALL {
        for game in games(rules) {
            let mut plain = Plain::new(rules);
            let goal = plain.truth(game.start()).best_score;
            let mut left = |position: &Position| {
                let truth = plain.truth(position);
                (truth.best_score == goal).then_some(truth.moves_to_best)
            };
            let (review, mut before) = (game.review(), *game.start());
            let moves = game.judged_moves();
            for judged in &moves {
                let expected = match (left(&before), left(&judged.step.after)) {
                    (None, _) => Cost::AlreadyLost,
                    (_, None) => Cost::TheGoal,
                    (Some(from), Some(to)) if to + 1 == from || from == 0 => Cost::Nothing,
                    (Some(from), Some(to)) => Cost::Moves(to + 1 - from),
                };
                assert_eq!(judged.cost, expected);
                let is_fault = matches!(expected, Cost::TheGoal | Cost::Moves(_));
                let after_better = judged
                    .better
                    .and_then(|it| left(&before.after(it).unwrap()));
                assert_eq!(
                    after_better.map(|it| it + 1),
                    left(&before).filter(|_| is_fault)
                );
                before = judged.step.after;
                costs.push(expected);
            }
            let mistake = moves.iter().position(|it| it.cost == Cost::TheGoal);
            assert_eq!(game.mistake(), mistake);
            // What the game will have taken, beyond the fewest moves. Moves past the goal are free.
            let mut positions = (0..=game.history().len()).map(|it| game.position_after(it));
            let reached_after = positions.position(|it| left(it) == Some(0));
            let length = reached_after.unwrap_or(game.history().len());
            let fewest = usize::from(left(game.start()).unwrap());
            let wasted = left(game.position()).map(|rest| length + usize::from(rest) - fewest);
            assert_eq!(review.wasted, wasted);
            totals.push(wasted);
        }
    }
    assert!(totals.contains(&None) && totals.iter().any(|&it| it > Some(1)));
    for cost in [
        Cost::Nothing,
        Cost::Moves(1),
        Cost::TheGoal,
        Cost::AlreadyLost,
    ] {
        assert!(costs.contains(&cost), "{cost:?}");
    }
}

#[test]
fn a_proof_is_of_the_first_lost_position_and_its_cards_never_move() {
    let mut knots = 0;
    for rules in Rules::ALL {
        for game in games(rules).filter(|game| game.goal().is_win) {
            let mut plain = Plain::new(rules);
            let size = rules.deck.size() as u8;
            let is_lost =
                |&moves: &usize| plain.truth(game.position_after(moves)).best_score < size;
            let first_lost = (0..=game.history().len()).find(is_lost);
            let proof = match game.answer_check().topic {
                Topic::Mistake {
                    shown_after, loss, ..
                } => Some((shown_after, loss)),
                _ => None,
            };
            assert_eq!(proof.as_ref().map(|(moves, _)| *moves), first_lost);
            if let Some((moves, loss @ (Loss::Deadlock(_) | Loss::Blocked(_)))) = proof {
                let (cards, later) = (loss.cards(), &game.history()[moves..]);
                assert!(later.iter().all(|step| !cards.contains(&step.play.card)));
                knots += 1;
            }
        }
    }
    assert!(knots > 5);
}

#[test]
fn a_table_that_is_entered_without_its_foundations_is_whole() {
    for game in Rules::ALL.into_iter().flat_map(games) {
        for moves in 0..=game.history().len() {
            let position = *game.position_after(moves);
            let columns = position.columns().map(<[Card]>::to_vec);
            let entered = Position::with_rest_home(&columns, position.rules());
            assert_eq!(entered, Ok(position));
        }
    }
}

#[test]
fn going_back_and_saving_lose_no_move() {
    let moves = |game: &Game| Vec::<Move>::from_iter(game.history().iter().map(|it| it.play));
    for whole in Rules::ALL.into_iter().flat_map(games) {
        for count in (0..whole.history().len()).step_by(5) {
            let mut game = whole.clone();
            game.go_back(count);
            assert_eq!(moves(&game), moves(&whole)[..count]);
            let mut loaded = Game::from_json(&game.to_json()).unwrap();
            assert_eq!(loaded, game);
            while !loaded.redo().is_empty() {}
            assert_eq!(moves(&loaded), moves(&whole));
        }
    }
}
