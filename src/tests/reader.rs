//! Positions that are dressed and damaged at random. Each text is read rightly, or refused.

use super::dressing::{SPELLINGS, dress, spell};
use super::samples::{Dice, deals, random_game, scattered};
use crate::reader::read_any_form;
use crate::{Card, Deck, Input, Language, Position, Rules, Spaces, Stated};

pub fn read(text: &str) -> Result<Position, String> {
    let reading = Position::read(text, Stated::default());
    reading.map_err(|fault| fault.phrase().tell(Language::English))
}

/// Deals and their games under all six rule sets.
fn from_play(dice: &mut Dice) -> Vec<Position> {
    let starts = Rules::ALL.into_iter().flat_map(|rules| deals(rules, 6));
    starts
        .flat_map(|it| Vec::from_iter(random_game(it, dice).chain([it; 4])))
        .collect()
}

fn any_positions(dice: &mut Dice) -> Vec<Position> {
    let mut positions = from_play(dice);
    positions.extend((0..3000).map(|at| scattered(Rules::ALL[at % 6], dice)));
    positions
}

fn trimmed(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join("\n")
}

fn squeezed(text: &str) -> String {
    let lines = text
        .lines()
        .map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
    Vec::from_iter(lines).join("\n")
}

#[test]
fn every_spelling_gives_its_own_card() {
    for (card, spelling) in Deck::Full
        .cards()
        .flat_map(|it| (0..SPELLINGS).map(move |at| (it, at)))
    {
        let name = spell(card, spelling);
        for text in [
            name.to_uppercase(),
            name.to_lowercase(),
            format!(" {name} "),
        ] {
            assert_eq!(Card::parse(&text), Some(card), "{text}");
        }
    }
    for text in [
        "",
        "A",
        "14S",
        "ASS",
        "🂠",
        "🂬",
        "🂯",
        "🂡🂡",
        "Queen of",
        "Queen in Spades",
        "1 0S",
    ] {
        assert_eq!(Card::parse(text), None, "{text}");
    }
}

#[test]
fn our_own_forms_are_read_whatever_the_position_even_after_a_chat() {
    for position in any_positions(&mut Dice::new(1)) {
        for form in [
            Position::to_columns,
            Position::to_rows,
            Position::to_line,
            Position::to_solvitaire,
        ] {
            let text = form(&position);
            for sent in [
                squeezed(&text),
                text.replace('\n', " \r\n") + "\r\n\r\n",
                text,
            ] {
                assert_eq!(read(&sent), Ok(position), "{sent}");
            }
        }
    }
}

#[test]
fn rows_with_blank_gaps_are_read_as_earlier_releases_wrote_them() {
    for position in any_positions(&mut Dice::new(2)) {
        let text = position.to_rows().replace("--", "  ");
        let text = Vec::from_iter(text.lines().map(str::trim_end)).join("\n");
        assert_eq!(read(&text), Ok(position), "{text}");
    }
}

#[test]
fn a_dressed_position_from_play_is_read_rightly_or_refused() {
    let (dice, mut counts) = (&mut Dice::new(3), [0; 2]);
    for position in from_play(dice).repeat(12) {
        let dressed = dress(&position, dice);
        match read(&dressed.text) {
            Ok(found) => assert_eq!(found, position, "{}", dressed.text),
            Err(fault) => assert!(!dressed.is_stated, "{fault}\n{}", dressed.text),
        }
        counts[usize::from(read(&dressed.text).is_ok())] += 1;
    }
    assert!(counts[1] > 8 * counts[0] && counts[0] > 100, "{counts:?}");
}

#[test]
fn a_layout_that_is_stated_is_read_however_odd() {
    let dice = &mut Dice::new(4);
    for position in any_positions(dice).repeat(3) {
        let dressed = dress(&position, dice);
        if dressed.is_stated {
            assert_eq!(read(&dressed.text), Ok(position), "{}", dressed.text);
        }
    }
}

#[test]
fn a_whole_deal_needs_no_marks() {
    let dice = &mut Dice::new(5);
    for position in Vec::from_iter(Rules::ALL.into_iter().flat_map(|it| deals(it, 4))).repeat(50) {
        let text = dress(&position, dice).text;
        assert_eq!(read(&text), Ok(position), "{text}");
    }
}

#[test]
fn what_a_chat_has_trimmed_or_squeezed_is_read_rightly_or_refused() {
    let dice = &mut Dice::new(6);
    for position in from_play(dice).repeat(8) {
        let dressed = dress(&position, dice);
        // Cards under a ruler are where they stand, and the shape of a deal is a deal.
        for text in [trimmed(&dressed.text), squeezed(&dressed.text)] {
            if let Some(found) = read(&text).ok().filter(|_| !dressed.relies_on_spacing) {
                assert!(
                    found == position
                        || found.has_starting_shape() && !position.has_starting_shape(),
                    "{position}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_card_that_is_lost_doubled_or_mistyped_is_always_noticed() {
    let dice = &mut Dice::new(7);
    for position in from_play(dice).into_iter().filter(|it| !it.is_won()) {
        let cards = position.columns().concat();
        let (card, other) = (dice.pick(&cards), dice.pick(&cards));
        for form in [Position::to_columns, Position::to_rows, Position::to_line] {
            let typos = ["", "XX", other.name(), &format!("{card} {other}")].map(String::from);
            for typo in typos.iter().filter(|it| *it != card.name()) {
                let text = form(&position).replacen(card.name(), typo, 1);
                assert!(read(&text).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn two_boards_are_never_read_as_one() {
    let dice = &mut Dice::new(8);
    let positions = Vec::from_iter(
        from_play(dice)
            .into_iter()
            .filter(|it| it.home().len() < 20),
    );
    for _ in 0..5000 {
        let (first, second) = (dice.pick(&positions), dice.pick(&positions));
        let between = dice.pick(&["", "\n", "Or this one: ", "Moves: 38 5h\n"]);
        let text = dress(&first, dice).text + between + &dress(&second, dice).text;
        assert!(read(&text).is_err(), "{text}");
    }
}

fn damaged(text: &str, dice: &mut Dice) -> String {
    let pieces = "| | |\t|\n|,|;|:|/|//|#|-|\"|[|]|{|}|(|Foundations:|H-3|FC:|Lines: rows|Spaces: none|10|Т|AS|of|пик|🂡";
    let (pieces, mut signs) = (
        Vec::from_iter(pieces.split('|')),
        Vec::from_iter(text.chars()),
    );
    for _ in 0..dice.below(4) {
        let at = dice.below(signs.len() + 1);
        signs.splice(
            at..signs.len().min(at + dice.below(4)),
            dice.pick(&pieces).chars(),
        );
    }
    String::from_iter(signs)
}

#[test]
fn any_damage_gives_a_position_or_a_short_error_in_both_languages() {
    let dice = &mut Dice::new(9);
    for position in any_positions(dice).repeat(4) {
        let text = damaged(&dress(&position, dice).text, dice);
        if let Err(fault) = Input::read(&text, Stated::default(), 0) {
            let phrase = fault.phrase();
            assert!(
                Language::ALL
                    .iter()
                    .all(|&it| phrase.tell(it).chars().count() < 600),
                "{text}"
            );
        }
    }
}

#[test]
fn the_short_cut_and_the_long_way_agree() {
    let dice = &mut Dice::new(10);
    for position in any_positions(dice).repeat(12) {
        let asked = Stated {
            deck: dice.pick(&[None, None, Some(Deck::Short), Some(Deck::Full)]),
            spaces: dice.pick(&[None, None, Some(Spaces::King), Some(Spaces::None)]),
            lines: None,
        };
        let text = damaged(&position.to_line(), dice);
        assert_eq!(
            Position::read(&text, asked),
            read_any_form(&text, asked),
            "{text}"
        );
    }
}
