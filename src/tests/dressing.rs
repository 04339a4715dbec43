//! Writes a position as other people and programs might, with random decorations.

use super::samples::Dice;
use crate::{Card, Position, Spaces};

pub const SPELLINGS: usize = 10;

pub fn spell(card: Card, spelling: usize) -> String {
    let pick = |words: &str, at: u8| words.split(' ').nth(at.into()).unwrap().to_owned();
    let (rank, suit) = (
        |words| pick(words, card.rank() - 1),
        |words| pick(words, card.suit()),
    );
    let (latin, russian) = ("A 2 3 4 5 6 7 8 9 10 J Q K", "Т 2 3 4 5 6 7 8 9 10 В Д К");
    match spelling {
        0 => card.to_string(),
        1 => card.to_string().to_lowercase(),
        2 => rank(latin) + &suit("♣ ♦ ♥ ♠"),
        3 => suit("♧ ♢ ♡ ♤") + &rank(latin),
        4 => rank(russian) + &suit("т б ч п"),
        5 => suit("Т Б Ч П") + &rank("а 2 3 4 5 6 7 8 9 0 в д к"),
        6 => {
            rank("1 2 3 4 5 6 7 8 9 10 11 12 13") + &suit("♣\u{fe0f} ♦\u{fe0f} ❤\u{fe0f} ♠\u{fe0f}")
        }
        7 => {
            let ace = [0x1f0d0, 0x1f0c0, 0x1f0b0, 0x1f0a0][usize::from(card.suit())];
            char::from_u32(ace + u32::from(card.rank()) + u32::from(card.rank() > 11))
                .unwrap()
                .into()
        }
        8 => {
            rank("Ace Two Three 4 5 Six Seven Eight Nine Ten Jack Queen King")
                + " of "
                + &suit("Clubs diamonds Hearts SPADES")
        }
        _ => {
            rank(
                "Туз двойка тройка четвёрка пятерка 6 семёрка восьмёрка девятка десятка валет дама король",
            ) + " "
                + &suit("треф бубён червей пик")
        }
    }
}

pub struct Dressed {
    pub text: String,
    /// Whether the text states its direction and marks its gaps, so that it must be read.
    pub is_stated: bool,
    /// Whether it has rows under a ruler, with nothing but spaces or tabs in their gaps.
    pub relies_on_spacing: bool,
}

pub fn dress(position: &Position, dice: &mut Dice) -> Dressed {
    let spelling = dice.below(SPELLINGS);
    let names = position
        .columns()
        .map(|it| Vec::from_iter(it.iter().map(|&it| spell(it, spelling))));
    let mut dressed = match dice.below(8) {
        0..3 => as_columns(&names, dice),
        3..6 => as_rows(&names, dice),
        6 => stated(names.map(|it| it.join(" ")).join(dice.pick(&["/", " / "]))),
        _ => stated(
            format!("{{'tableau piles': {names:?}}}")
                .replace("\\u{fe0f}", "")
                .replace('\'', "\""),
        ),
    };
    let titles = [
        "Friday's deal",
        "# AS KD 3H",
        "Ничего не выходит",
        "=========",
        "Deal 7:",
        "```",
        "As I said, no",
    ];
    let endings = [
        "Moves: 38 37 5h 4h",
        "Thanks!",
        "---------",
        "Top card first? No, kings only",
        "// empty rules",
    ];
    let mut lines = Vec::from_iter((0..dice.below(3)).map(|_| dice.pick(&titles).to_owned()));
    let tops =
        (0..4).flat_map(|suit| (position.home() & crate::CardSet::up_to(13, suit)).highest());
    let tops = Vec::from_iter(tops.map(|it| spell(it, spelling))).join(" ");
    let mut settings = Vec::new();
    match position.foundations_line() {
        Some(line) if dice.below(2) == 0 => settings.push(line),
        Some(_) => settings.push(format!(
            "{} {tops}",
            dice.pick(&["Home:", "Дом:", "**Founds:**"])
        )),
        None => {}
    }
    if position.rules().spaces != Spaces::King {
        let form = dice.pick(&[
            "Spaces: {}",
            "My deal (spaces {})",
            "Friday;Spaces;{}",
            "Deal 7-{}",
        ]);
        settings.push(form.replace("{}", position.rules().spaces.name()));
    }
    let below = settings.split_off(dice.below(settings.len() + 1));
    lines.extend(
        settings
            .into_iter()
            .chain(dressed.text.split('\n').map(String::from))
            .chain(below),
    );
    lines.extend((dice.below(4) == 0).then(|| dice.pick(&endings).to_owned()));
    let (margin, end) = (
        dice.pick(&["", "", "", "  ", "> "]),
        dice.pick(&["\n", "\r\n"]),
    );
    dressed.text = lines.iter().flat_map(|line| [margin, line, end]).collect();
    dressed
}

fn stated(text: String) -> Dressed {
    Dressed {
        text,
        is_stated: true,
        relies_on_spacing: false,
    }
}

fn as_columns(names: &[Vec<String>], dice: &mut Dice) -> Dressed {
    let separator = dice.pick(&[" ", " ", "  ", "\t", ",", ", ", ";"]);
    let label = dice.pick(&["", "", ": ", "{}. ", "- ", "Column {}: ", "Столбец {}: "]);
    let (empty, remark) = (
        dice.pick(&["", "empty", "--"]),
        dice.pick(&["", "", "", "  # ask about 5H", " (checked)"]),
    );
    let lines = (1..).zip(names).map(|(number, column): (u8, _)| {
        let cards = if column.is_empty() {
            empty.into()
        } else {
            column.join(separator) + remark
        };
        label.replace("{}", &number.to_string()) + &cards
    });
    let text = Vec::from_iter(lines).join("\n");
    Dressed {
        is_stated: label.len() > 8,
        ..stated(text)
    }
}

fn as_rows(names: &[Vec<String>], dice: &mut Dice) -> Dressed {
    let (gap, separator) = (
        dice.pick(&["", "", "--", "[]"]),
        dice.pick(&[",", ";", "\t", "|", "", ""]),
    );
    let (has_ruler, says_rows, pads_left) =
        (dice.below(2) == 0, dice.below(2) == 0, dice.below(2) == 0);
    let width = |cell: &str| cell.replace('\u{fe0f}', "").chars().count();
    let widest = names
        .iter()
        .flatten()
        .map(|it| width(it))
        .fold(2, usize::max);
    let join = |cells: Vec<&str>| {
        let padded = cells
            .iter()
            .map(|cell| match " ".repeat(widest + 1 - width(cell)) {
                _ if !separator.is_empty() => cell.to_string(),
                padding if pads_left => padding + cell,
                padding => cell.to_string() + &padding,
            });
        Vec::from_iter(padded).join(separator)
    };
    let mut lines = Vec::from_iter(says_rows.then(|| "Lines: rows".to_owned()));
    lines.extend(has_ruler.then(|| join("1 2 3 4 5 6 7 8".split(' ').collect())));
    for row in 0..names.iter().map(Vec::len).max().unwrap() {
        let line = join(
            names
                .iter()
                .map(|it| it.get(row).map_or(gap, String::as_str))
                .collect(),
        );
        lines.push(if separator == "|" {
            format!("|{line}|")
        } else {
            line
        });
    }
    if separator == "|" && has_ruler {
        lines[usize::from(says_rows)] =
            "|1|2|3|4|5|6|7|8|\n|:-:|---|---|---|---|---|---|---|".into();
    }
    let is_blank = gap.is_empty() && matches!(separator, "" | "\t");
    Dressed {
        text: lines.join("\n"),
        is_stated: says_rows && (has_ruler || !(gap.is_empty() && separator.is_empty())),
        relies_on_spacing: has_ruler && is_blank,
    }
}
