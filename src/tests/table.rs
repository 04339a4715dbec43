//! The table as a front end sees it: the moves on offer, picking, notation, and each refusal.

use super::plain::{Step, allows};
use super::samples::{Dice, deals, random_game};
use crate::IllegalMove::*;
use crate::table::moves::Need;
use crate::{Card, CardSet, Deck, Move, Position, Rules, Spaces, WrongCards, deal};

const FULL: Rules = Rules::ALL[0];
const RUNS: Rules = Rules::ALL[1];
const NO_SPACES: Rules = Rules::ALL[2];
const SHORT: Rules = Rules::ALL[3];

fn card(name: &str) -> Card {
    let mut deck = Deck::Full.cards();
    deck.find(|card| card.to_string() == name).unwrap()
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

/// These columns, with every other card at home.
fn endgame(columns: &str, rules: Rules) -> Position {
    let mut columns: Vec<_> = columns.split('/').map(cards).collect();
    columns.resize(8, Vec::new());
    let home = rules.deck.cards() - columns.iter().flatten().copied().collect();
    Position::new(std::array::from_fn(|at| &columns[at][..]), home, rules).unwrap()
}

fn step(play: Move) -> Step {
    (play.source, play.target, play.count)
}

#[test]
fn the_legal_moves_come_in_order_and_a_pick_is_its_columns_first() {
    let mut dice = Dice::new(7);
    for start in Rules::ALL.into_iter().flat_map(|rules| deals(rules, 3)) {
        for position in random_game(start, &mut dice) {
            let is_empty = |column: u8| position.column(column.into()).is_empty();
            let space = (0..8).find(|&column| is_empty(column));
            let targets = (0..8).filter(|&column| !is_empty(column) || Some(column) == space);
            let mut all = Vec::new();
            for source in 0..8 {
                let steps: Vec<Step> = [None]
                    .into_iter()
                    .chain(targets.clone().map(Some))
                    .flat_map(|target| (1..=13).map(move |count| (source, target, count)))
                    .filter(|&step| allows(&position, step))
                    .collect();
                assert_eq!(
                    position.pick_column(source).ok().map(step),
                    steps.first().copied()
                );
                all.extend(steps);
            }
            assert_eq!(
                Vec::from_iter(position.legal_moves().into_iter().map(step)),
                all
            );
            assert_eq!(position.is_won(), (0..8).all(is_empty));
        }
    }
}

#[test]
fn a_picked_card_that_cannot_move_says_what_it_lacks() {
    for (columns, rules, picked, need, next) in [
        ("KS/QS", FULL, "KS", Need::Home, "QS"),
        ("QS KS", NO_SPACES, "KS", Need::Home, "QS"),
        ("JS KS QS", FULL, "QS", Need::Parent, "JS"),
        ("QS KS/JH/QH/KH/JD/QD/KD/KC", FULL, "KS", Need::Space, "QS"),
        ("9S TS/8H/9H/TH/8D/9D/TD/TC", SHORT, "TS", Need::Space, "9S"),
    ] {
        let refusal = NoMove(card(picked), need, card(next));
        assert_eq!(
            endgame(columns, rules).pick_column(0),
            Err(refusal),
            "{columns}"
        );
    }
}

#[test]
fn notation_gives_its_move_or_the_rule_that_it_breaks() {
    for (columns, rules, text, expected) in [
        ("/KS", FULL, " 2 H ", Ok((1, None, 1))),
        ("QS KS", FULL, "18", Ok((0, Some(7), 1))),
        ("JS KS QS", RUNS, "13V2", Ok((0, Some(2), 2))),
        ("TS KS QS JS", RUNS, "13", Ok((0, Some(2), 3))),
        ("JS KS QS", RUNS, "13v1", Err(SpaceRefuses(card("QS")))),
        ("JS KS QS", FULL, "13", Err(SpaceRefuses(card("QS")))),
        ("JS KS QS", FULL, "13v2", Err(Group)),
        ("KD KS QS", RUNS, "1hv2", Err(Group)),
        ("QS KS KD", RUNS, "13v2", Err(Group)),
        ("KS", FULL, "1hv10", Err(NotNotation)),
        ("KS", FULL, "1hx1", Err(NotNotation)),
        ("KS", FULL, "1hva", Err(TooFewCards(0, 10))),
        ("KS", FULL, "19", Err(NoSuchColumn(8))),
        ("KS", FULL, "3h", Err(EmptySource(2))),
        ("KS", FULL, "11", Err(SameColumn)),
        ("KS", FULL, "12", Err(WholeColumn)),
        ("QS KS/KD", FULL, "12", Err(KingOnCard(card("KS")))),
        ("KS QS/KD", FULL, "12", Err(NotOnParent(card("QS")))),
        ("KS", NO_SPACES, "12", Err(SpaceRefuses(card("KS")))),
        (
            "JS QS KS",
            FULL,
            "1h",
            Err(NotNextHome(card("KS"), card("JS"))),
        ),
    ] {
        let read = endgame(columns, rules).read_move(text);
        assert_eq!(read.map(step), expected, "{text} in {columns}");
    }
}

#[test]
fn a_move_is_played_only_with_its_own_card() {
    let position = endgame("KD//JS KS QS", RUNS);
    let run = position.read_move("32").unwrap();
    assert_eq!(position.after(run), Ok(endgame("KD/KS QS/JS", RUNS)));
    let card = card("QS");
    assert_eq!(
        position.after(Move { card, ..run }),
        Err(NotThere(card, 2, 2))
    );
    assert_eq!(
        position.after(Move { source: 8, ..run }),
        Err(NoSuchColumn(8))
    );
}

#[test]
fn a_position_holds_each_card_of_its_deck_once() {
    let position = endgame("QC KC/KD/JS QS KS", FULL);
    assert_eq!(position.foundations(), [11, 12, 13, 10]);
    let home = SHORT.deck.cards() - CardSet::of(card("TS"));
    for (column, faults) in [
        ("", ["TS", "", ""]),
        ("TS TS", ["", "TS", ""]),
        ("AH JD", ["TS", "AH", "JD"]),
    ] {
        let column = cards(column);
        let columns = std::array::from_fn(|at| if at == 0 { &column[..] } else { &[] });
        let [missing, doubled, foreign] = faults.map(|names| cards(names).into_iter().collect());
        let wrong = WrongCards {
            missing,
            doubled,
            foreign,
        };
        assert_eq!(Position::new(columns, home, SHORT), Err(wrong));
    }
}

#[test]
fn only_a_deal_has_the_starting_shape_and_its_row_gives_it_back() {
    for rules in [FULL, SHORT] {
        let start = deal(137_129_478, rules).unwrap();
        assert!(start.has_starting_shape());
        assert!(!endgame("", rules).has_starting_shape());
        let mut row = vec![0; rules.deck.size()];
        start.write_row(&mut row);
        assert_eq!(Position::from_row(&row, rules), Some(start));
        assert_eq!(Position::from_row(&[&row[..], &[0]].concat(), rules), None);
        row[0] = row[1];
        assert_eq!(Position::from_row(&row, rules), None);
    }
}

#[test]
fn options_are_found_by_their_names() {
    let names = ["full", "short", "king", "king-run", "none"];
    let [full, short] = Deck::ALL.map(Some);
    let [king, run, none] = Spaces::ALL.map(Some);
    assert_eq!(names.map(Deck::named), [full, short, None, None, None]);
    assert_eq!(names.map(Spaces::named), [None, None, king, run, none]);
    assert_eq!(Rules::ALL.map(Rules::index), [0, 1, 2, 3, 4, 5]);
}
