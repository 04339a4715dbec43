//! A whole position on one line: `TS KS QD/JS KD//QS//// Foundations: H-K C-K D-J S-9 Spaces: none`.

use std::fmt;

use crate::table::card::Card;
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Spaces};

const RANKS: &[u8] = b"0A23456789TJQK";
const SUITS: &[u8] = b"CDHS";
/// Two letters for each bit of a [`crate::CardSet`].
const NAMES: &str = concat!(
    "--AC2C3C4C5C6C7C8C9CTCJCQCKC----",
    "--AD2D3D4D5D6D7D8D9DTDJDQDKD----",
    "--AH2H3H4H5H6H7H8H9HTHJHQHKH----",
    "--AS2S3S4S5S6S7S8S9STSJSQSKS----",
);
/// Freecell Solver's order of the foundations.
const HOME_ORDER: [u8; 4] = [2, 0, 1, 3];

/// What each byte adds to a card's number, as its rank and as its suit.
const PARTS: [[u8; 256]; 2] = {
    let (mut parts, mut at) = ([[NO_LETTER; 256]; 2], 0);
    while at < 13 {
        parts[0][RANKS[at + 1] as usize] = at as u8 + 1;
        parts[1][SUITS[at % 4] as usize] = 16 * (at % 4) as u8;
        at += 1;
    }
    parts
};
const NO_LETTER: u8 = 64;

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Card {
    /// Such as "TD".
    pub fn name(self) -> &'static str {
        &NAMES[2 * self.slot()..][..2]
    }

    pub(crate) fn from_letters(rank: u8, suit: u8) -> Option<Card> {
        let bit = PARTS[0][usize::from(rank)] | PARTS[1][usize::from(suit)];
        (bit < NO_LETTER).then_some(Card(bit))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_line())
    }
}

impl Position {
    pub fn to_line(&self) -> String {
        let mut line = String::new();
        self.write_line(&mut line);
        line
    }

    pub(crate) fn write_line(&self, out: &mut String) {
        // In one piece, because a batch and a pickle hold this form.
        let (mut text, mut end) = ([b' '; 3 * 52 + COLUMNS], 0);
        for column in self.columns() {
            for card in column {
                text[end..end + 2].copy_from_slice(&NAMES.as_bytes()[2 * card.slot()..][..2]);
                end += 3;
            }
            end += usize::from(column.is_empty());
            text[end - 1] = b'/';
        }
        out.push_str(str::from_utf8(&text[..end - 1]).expect("all is ASCII"));
        for setting in [self.foundations_line(), self.spaces_line()]
            .iter()
            .flatten()
        {
            out.extend([" ", setting]);
        }
        if self.has_shape_of_rows() {
            out.push_str(" Lines: columns");
        }
    }

    /// `None` under the default rule.
    pub(crate) fn spaces_line(&self) -> Option<String> {
        let spaces = self.rules().spaces;
        (spaces != Spaces::default()).then(|| format!("Spaces: {}", spaces.name()))
    }

    /// `None` if no card is home.
    pub(crate) fn foundations_line(&self) -> Option<String> {
        self.home().unless_empty()?;
        let mut line = String::with_capacity(28) + "Foundations:";
        for suit in HOME_ORDER.map(usize::from) {
            let rank = RANKS[usize::from(self.foundations()[suit])];
            line.extend([b' ', SUITS[suit], b'-', rank].map(char::from));
        }
        Some(line)
    }
}
