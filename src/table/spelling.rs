//! Every way that one card is spelled: its rank and its suit, in either order and either case.

use crate::table::card::Card;

/// From the ace up. Cyrillic Т (туз) is an ace and Latin T a ten: they must never be folded.
pub const RANK_SPELLINGS: [&[&str]; 13] = [
    &["A", "1", "А", "Т"],
    &["2"],
    &["3"],
    &["4"],
    &["5"],
    &["6"],
    &["7"],
    &["8"],
    &["9"],
    &["T", "10", "0"],
    &["J", "11", "В"],
    &["Q", "12", "Д"],
    &["K", "13", "К"],
];
/// Each character is one spelling.
pub const SUIT_SPELLINGS: [&str; 4] = ["C♣♧Т", "D♦♢Б", "H♥♡Ч❤", "S♠♤П"];
/// These choose between the text and the emoji look of a suit symbol.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

impl Card {
    /// No text has two meanings.
    pub fn parse(text: &str) -> Option<Card> {
        // The usual spelling is worth a short cut: a save has 52 of them.
        if let &[rank, suit] = text.as_bytes()
            && let Some(card) = Card::from_letters(rank, suit)
        {
            return Some(card);
        }
        let text = text.trim().replace(VARIATION_SELECTORS, "");
        let text = String::from_iter(text.chars().flat_map(char::to_uppercase));
        (0..).zip(SUIT_SPELLINGS).find_map(|(suit, signs)| {
            let is_suit = |sign| signs.contains(sign);
            let ranks = [text.strip_suffix(is_suit), text.strip_prefix(is_suit)];
            let rank = ranks
                .into_iter()
                .flatten()
                .find_map(|rank| RANK_SPELLINGS.iter().position(|it| it.contains(&rank)))?;
            Some(Card::from_index(4 * rank as u8 + suit))
        })
    }
}
