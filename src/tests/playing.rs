//! What both games share: typed moves, the count of a player's own moves, and the review.

use crate::{
    Action, Analysis, Composer, Game, Language, Name, Phrase, Position, Rules, decisions,
    split_moves,
};

fn english(phrases: impl IntoIterator<Item = Phrase>) -> String {
    Vec::from_iter(phrases.into_iter().map(|it| it.tell(Language::English))).join("\n")
}

fn named(name: &str, auto: bool) -> Game {
    let mut game = Game::named(Name::read(name, 0, None, None).unwrap());
    game.notes.auto = Some(auto);
    game.follow_auto();
    game
}

fn play_all(game: &mut Game, moves: &str) {
    for text in moves.split(' ') {
        game.act(Action::Move(text)).unwrap();
    }
}

fn position(line: &str) -> Position {
    Position::read_stored(line).unwrap()
}

const HEARTS: &str = "JD/8H/7H/9H/TH JH QH KH/QD/KD/ Foundations: KC TD 6H KS";

#[test]
fn a_move_is_typed_as_a_column_a_card_or_notation() {
    let typed = |word| {
        position(HEARTS)
            .pick_typed(word)
            .map(|it| it.to_string())
            .map_err(|it| it.key)
    };
    for (words, play) in [
        ("3,3h,3ф,3Ф,3р,3 h,3-h,3-ф,7♥,7ч,семёрка червей", "3h"),
        ("2,24,2-4,2 4,8♥", "24"),
        ("jd,J♦,Вб,Bб,ов", "1h"),
        ("5,58,кч", "58"),
    ] {
        for word in words.split(',') {
            assert_eq!(typed(word), Ok(play.into()), "{word}");
        }
    }
    for (word, key) in [
        ("9h", "illegal.no_move"),
        ("8ф", "illegal.empty_column"),
        ("9", "illegal.no_column"),
        ("0", "illegal.no_column"),
        ("ф3", "illegal.from_home"),
        ("123", "illegal.notation"),
        ("", "illegal.notation"),
    ] {
        assert_eq!(typed(word), Err(key.into()), "{word}");
    }
}

#[test]
fn a_line_is_split_into_moves_or_refused_whole() {
    for (line, words) in [
        ("3 7", "3 7"),
        ("3 7 5", "3|7|5"),
        ("38,3 ч 2", "38|3 ч|2"),
        ("дама пик", "дама пик"),
        ("und oo", "und oo"),
    ] {
        assert_eq!(split_moves(line).unwrap().join("|"), words);
    }
    assert_eq!(
        split_moves("38 oops").unwrap_err().key,
        "play.not_all_moves"
    );
}

#[test]
fn a_playable_heart_is_mentioned_when_its_name_is_taken_for_notation() {
    let note = |word| english(position(HEARTS).other_meaning(word, false));
    assert!(note("7h").contains("For the card 7♥, type its column, 3."));
    assert_eq!(["7ф", "7Ф", "7-h", "3h", "7♥", "73"].map(note), [""; 6]);
    let same = position("//////KH QH JH TH 9H 8H 7H/ Foundations: KC KD 6H KS");
    assert_eq!(same.other_meaning("7h", false), None);
}

#[test]
fn cards_that_go_home_by_themselves_are_not_counted() {
    let mut game = named("easy-7", true);
    assert!(!game.history().is_empty() && game.own_moves(game.history().len()) == 0);
    let builds = usize::from(game.own_moves_left());
    assert_eq!(builds, Analysis::new(game.start()).best_line().len() - 52);
    for moves in [0, 3, builds] {
        let shown = game.along_best_line(moves);
        assert_eq!(shown.review().turns.len(), moves);
        assert!(shown.position().pick_home().is_err());
    }
    game = game.along_best_line(99);
    let said = format!("You won in {builds} moves. None was wasted.");
    assert_eq!(english(game.ending().unwrap().said), said);
    assert_eq!(named("easy-7", false).own_moves_left(), 71);
}

#[test]
fn the_first_move_on_a_brought_board_is_the_players_own() {
    let mut game = Game::new(position("KS/QS/JS///// Foundations: KC KD KH TS"));
    game.notes.auto = Some(true);
    let change = game.act(Action::Column(2)).unwrap();
    assert_eq!(
        (change.moved.len(), change.sent.len(), game.own_moves(3)),
        (1, 2, 1)
    );
    game.act(Action::Undo).unwrap();
    play_all(&mut game, "32");
    assert_eq!(
        english(game.ending().unwrap().said),
        "You won in 1 move, where 0 would have done."
    );
}

#[test]
fn the_best_line_of_a_brought_board_shows_each_move_home() {
    let mut game = Game::new(position("KS/QS/JS///// Foundations: KC KD KH TS"));
    game.notes.auto = Some(true);
    let shown = [0, 1, 2].map(|moves| game.along_best_line(moves).history().len());
    assert_eq!(shown, [0, 1, 2]);
}

#[test]
fn a_review_gives_the_proof_of_one_trap_once() {
    let mut game = named("puzzle3-7", true);
    play_all(&mut game, "38 76");
    let said = english(game.review().phrases());
    assert_eq!(said.matches("4♠ onto 5♠").count(), 2);
    assert_eq!(said.matches("wait on each other").count(), 1);
}

#[test]
fn a_review_meets_at_least_a_puzzles_decisions() {
    for rules in Rules::ALL {
        let mut exact = 0;
        for seed in 0..25 {
            let puzzle = Composer::new(rules, 3, seed, 0).puzzle();
            let review = Game::new(puzzle).along_best_line(99).review();
            let met = Vec::from_iter(review.turns.iter().filter(|it| !it.temptations.is_empty()));
            assert!(met.len() >= 3, "{puzzle}");
            exact += usize::from(met.len() == 3);
            let mut temptations = met.iter().flat_map(|it| &it.temptations);
            assert!(temptations.all(|it| decisions(&it.step.after).is_none()));
        }
        assert!(exact > 12, "{exact}");
    }
}

#[test]
fn a_review_opens_at_the_move_that_lost_and_not_at_an_earlier_waste() {
    let mut game = Game::new(position(
        "QS JS/KH TC TS 9S/KD/JC/KC 8S/6S 7S QC/KS/QD Foundations: QH 9C JD 5S",
    ));
    game.notes.auto = Some(true);
    play_all(&mut game, "83");
    assert_eq!((game.review().opens_at, game.review().wasted), (0, Some(1)));
    play_all(&mut game, "46");
    let review = game.review();
    assert_eq!(
        (review.opens_at, review.wasted, review.turns[1].index),
        (1, None, 3)
    );
    let said = english(review.phrases());
    let expected = [
        "Decisions met: 1.",
        "Move 1: Q♦ onto K♦. It wastes 1 move. Better:",
        "Move 2 is a decision: J♣ onto Q♣ keeps to both tips, but loses.",
        "These 2 cards wait on each other",
    ];
    assert!(
        said.lines()
            .zip(expected)
            .all(|(line, start)| line.starts_with(start)),
        "{said}"
    );
    assert!(
        said.ends_with("It throws the win away. Better: 8♠ onto 9♠."),
        "{said}"
    );
}

#[test]
fn a_won_puzzle_leads_to_the_next_rung() {
    let after = |name, moves| named(name, true).along_best_line(moves).next_rung();
    assert_eq!(
        [after("puzzle2-1", 1), after("puzzle2-1", 99)],
        [Some(2), Some(3)]
    );
    assert_eq!(
        [after("puzzle12-1", 99), after("easy-7", 99)],
        [Some(12), None]
    );
}

#[test]
fn a_game_goes_on_from_another_only_if_it_has_all_its_moves() {
    let after = |name, moves| {
        let mut game = named(name, false);
        play_all(&mut game, moves);
        game
    };
    let (short, long) = (after("137129478", "38"), after("137129478", "38 37"));
    assert!(long.goes_on_from(&short) && long.goes_on_from(&long) && !short.goes_on_from(&long));
    assert!(!after("137129478", "38 46").goes_on_from(&long));
    assert!(!long.goes_on_from(&named("137129478-none", false)));
}

#[test]
fn switching_auto_does_not_change_who_played_the_first_turn() {
    let (mut by_auto, mut by_hand) = (named("puzzle3-7", true), named("puzzle3-7", false));
    play_all(&mut by_hand, "3h");
    (by_auto.notes.auto, by_hand.notes.auto) = (Some(false), Some(true));
    let stored = Game::from_json(&by_auto.to_json()).unwrap();
    assert_eq!([stored.own_moves(1), by_hand.own_moves(1)], [0, 1]);
    by_auto.undo();
    play_all(&mut by_auto, "3h");
    assert_eq!(by_auto.own_moves(1), 1);
}

#[test]
fn moves_home_by_hand_change_neither_the_decisions_nor_the_finish() {
    let decided = |game: &Game| {
        let turns = game.review().turns.into_iter();
        Vec::from_iter(
            turns
                .filter(|it| !it.temptations.is_empty())
                .map(|it| it.before),
        )
    };
    for seed in 0..10 {
        let name = format!("puzzle3-{seed}");
        let [by_hand, by_auto] = [false, true].map(|it| named(&name, it).along_best_line(99));
        assert_eq!(decided(&by_hand), decided(&by_auto));
        let last = by_hand
            .history()
            .iter()
            .rposition(|it| it.play.target.is_some())
            .unwrap();
        let (mut game, build) = (by_hand.along_best_line(last), by_hand.history()[last].play);
        let change = game.act(Action::Move(&build.to_string())).unwrap();
        assert_eq!(last + 1 + change.sent.len(), by_hand.history().len());
    }
}
