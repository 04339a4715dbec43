//! Every way that one card is spelled, in either case. No text has two meanings.

use crate::table::card::Card;

const RANK_WORDS: [&str; 2] = [
    "ace two three four five six seven eight nine ten jack queen king",
    "туз двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка валет дама король",
];
/// Unicode has ♠♡♢♣, and then ♤♥♦♧.
const SYMBOL_ORDER: &[u8; 4] = b"SHDC";
/// These choose between the text and the emoji look of a suit symbol.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

impl Card {
    /// Reads "TD", "d10", "10♦", "10б", a glyph such as "🃊", "Ten of Diamonds" or "десятка бубен".
    #[inline]
    pub fn parse(text: &str) -> Option<Card> {
        Card::from_signs(text).or_else(|| {
            let text = text.replace(VARIATION_SELECTORS, "");
            match Vec::from_iter(text.split_whitespace().take(4))[..] {
                [word] => Card::from_signs(word),
                [rank, suit] => Card::from_words(rank, suit),
                [rank, of, suit] if of.eq_ignore_ascii_case("of") => Card::from_words(rank, suit),
                _ => None,
            }
        })
    }

    /// A short cut for the usual spellings, such as "TD", "10D" and "10♦". Gives their size too.
    #[inline(always)]
    pub(crate) fn usual_at_start(text: &[u8]) -> Option<(Card, usize)> {
        let extra = usize::from(text.starts_with(b"10"));
        let rank = [*text.first()?, b'T'][extra];
        match text[1 + extra..] {
            [0xe2, 0x99, last @ 0xa0..=0xa7, ..] => Some((
                Card::from_letters(rank, SYMBOL_ORDER[usize::from(last % 4)])?,
                4 + extra,
            )),
            [suit, ..] => Some((Card::from_letters(rank, suit)?, 2 + extra)),
            [] => None,
        }
    }

    /// A rank and a suit in either order, or one of Unicode's playing cards.
    #[inline]
    pub(crate) fn from_signs(text: &str) -> Option<Card> {
        if let Some((card, size)) = Card::usual_at_start(text.as_bytes())
            && size == text.len()
        {
            return Some(card);
        }
        let (mut after_first, mut before_last) = (text.chars(), text.chars());
        if let Some(suit) = suit_sign(before_last.next_back()?)
            && let Some(rank) = rank_sign(before_last.as_str())
        {
            return Some(Card(16 * suit + rank));
        }
        let first = after_first.next()?;
        match suit_sign(first) {
            Some(suit) => Some(Card(16 * suit + rank_sign(after_first.as_str())?)),
            None => Card::from_glyph(first).filter(|_| text.len() == 4),
        }
    }

    /// Unicode has spades, hearts, diamonds and clubs, and a knight between the jack and the queen.
    fn from_glyph(glyph: char) -> Option<Card> {
        let place = u32::from(glyph)
            .checked_sub(0x1f0a0)
            .filter(|&it| it < 64)? as u8;
        let rank = match place % 16 {
            rank @ 1..=11 => rank,
            rank @ (13 | 14) => rank - 1,
            _ => return None,
        };
        Some(Card(16 * (3 - place / 16) + rank))
    }

    fn from_words(rank: &str, suit: &str) -> Option<Card> {
        let place = |words: &&str| {
            words
                .split(' ')
                .position(|it| with_lowercase(rank, |rank| rank == it))
        };
        let in_words = || RANK_WORDS.iter().find_map(place).map(|at| at as u8 + 1);
        Some(Card(
            16 * suit_in_words(suit)? + rank_sign(rank).or_else(in_words)?,
        ))
    }
}

/// Cyrillic Т (туз) is an ace and Latin T a ten: they must never be folded.
#[inline]
fn rank_sign(text: &str) -> Option<u8> {
    Some(match text {
        "10" | "T" | "t" | "0" => 10,
        "11" | "J" | "j" | "В" | "в" => 11,
        "12" | "Q" | "q" | "Д" | "д" => 12,
        "13" | "K" | "k" | "К" | "к" => 13,
        "1" | "A" | "a" | "А" | "а" | "Т" | "т" => 1,
        "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" => text.as_bytes()[0] - b'0',
        _ => return None,
    })
}

#[inline]
pub(crate) fn suit_sign(sign: char) -> Option<u8> {
    Some(match sign {
        'C' | 'c' | '♣' | '♧' | 'Т' | 'т' => 0,
        'D' | 'd' | '♦' | '♢' | 'Б' | 'б' => 1,
        'H' | 'h' | '♥' | '♡' | '❤' | 'Ч' | 'ч' => 2,
        'S' | 's' | '♠' | '♤' | 'П' | 'п' => 3,
        _ => return None,
    })
}

pub(crate) fn suit_in_words(word: &str) -> Option<u8> {
    with_lowercase(word, |word| match word {
        "clubs" | "треф" | "крестей" => Some(0),
        "diamonds" | "бубен" | "бубей" => Some(1),
        "hearts" | "червей" | "черв" => Some(2),
        "spades" | "пик" => Some(3),
        _ => None,
    })
}

/// The top card of a foundation such as "H-3". In "H-0" and "H-" its rank is 0.
pub(crate) fn read_pile(text: &str) -> Option<Card> {
    let mut signs = text.chars();
    let suit = suit_sign(signs.next()?)?;
    let rank = match signs.as_str().strip_prefix('-')? {
        "" | "0" => 0,
        rank => rank_sign(rank)?,
    };
    Some(Card(16 * suit + rank))
}

/// Russians write «е» and «ё» alike. A word that is longer than any known one comes as "".
#[inline]
pub(crate) fn with_lowercase<T>(word: &str, read: impl FnOnce(&str) -> T) -> T {
    match [0; 24].get_mut(..word.len()) {
        Some(room) if word.is_ascii() => {
            room.copy_from_slice(word.as_bytes());
            room.make_ascii_lowercase();
            read(str::from_utf8(room).expect("it is ASCII"))
        }
        Some(_) => read(&word.to_lowercase().replace('ё', "е")),
        None => read(""),
    }
}
