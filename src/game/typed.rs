//! Reads the moves that a player types: a column, a card or notation, on either layout of the keys.

use crate::words::phrase;
use crate::{Card, IllegalMove, Move, Phrase, Position};

/// What a word is spelled as, whether it is legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Typed {
    Column(u8),
    Notation(String),
    Card(Card),
    /// Such as `h3`.
    FromHome,
}

impl Typed {
    fn read(word: &str) -> Option<Typed> {
        let word = String::from_iter(word.split_whitespace());
        let keys = match Vec::from_iter(word.to_lowercase().chars().take(4))[..] {
            // «ф» is for «фундамент».
            [column @ '1'..='8', 'ф'] | [column @ '1'..='8', '-', 'ф'] => format!("{column}h"),
            ['ф', column @ '1'..='8'] => format!("h{column}"),
            [source, '-', target] => on_english_layout(&format!("{source}{target}")),
            _ => on_english_layout(&word),
        };
        Some(match *keys.as_bytes() {
            [digit @ b'0'..=b'9'] => Typed::Column(digit.wrapping_sub(b'1')),
            [b'h', b'1'..=b'8'] => Typed::FromHome,
            // There is no ninth column, so this can only be the nine of hearts.
            [b'9', b'h'] => Typed::Card(Card::parse("9h")?),
            [b'0'..=b'9', b'0'..=b'9' | b'h']
            | [
                b'0'..=b'9',
                b'0'..=b'9' | b'h',
                b'v',
                b'0'..=b'9' | b'a'..=b'f',
            ] => Typed::Notation(keys),
            _ => {
                // A Latin B can only be meant as the Russian jack, which looks the same.
                let as_jack = word.strip_prefix('B').map(|suit| format!("В{suit}"));
                let mut spellings = [word.clone(), on_english_layout(&word)]
                    .into_iter()
                    .chain(as_jack);
                Typed::Card(spellings.find_map(|it| Card::parse(&it))?)
            }
        })
    }
}

/// What the same keys give under the English layout, in lower case.
pub fn on_english_layout(text: &str) -> String {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитью,";
    const ENGLISH: &[u8] = b"qwertyuiopasdfghjklzxcvbnm.?";
    let english = |sign| {
        RUSSIAN
            .chars()
            .position(|it| it == sign)
            .map_or(sign, |at| ENGLISH[at].into())
    };
    text.to_lowercase().chars().map(english).collect()
}

/// The moves of a line. It is refused if any word is no move, since the others may be mistyped too.
pub fn split_moves(line: &str) -> Result<Vec<String>, Phrase> {
    let is_move = |word: &str| Typed::read(word).is_some();
    // One move may have a space in it, as "3 7" and «дама пик» do.
    if matches!(Typed::read(line), Some(Typed::Notation(_))) || Card::parse(line).is_some() {
        return Ok(vec![line.into()]);
    }
    let mut words: Vec<String> = Vec::new();
    for word in line
        .split(|it: char| it == ',' || it.is_whitespace())
        .filter(|it| !it.is_empty())
    {
        match words.last_mut() {
            // A suit or an "h" alone belongs to its neighbour, as in "3 ч".
            Some(last)
                if !(is_move(last) && is_move(word)) && is_move(&format!("{last}{word}")) =>
            {
                last.extend([" ", word])
            }
            _ => words.push(word.into()),
        }
    }
    let may_be_move =
        |word: &String| word.starts_with(|it: char| it.is_ascii_digit()) || is_move(word);
    if !words.first().is_some_and(may_be_move) {
        // A mistyped command is better quoted whole.
        return Ok(vec![line.into()]);
    }
    match words.iter().find(|it| !is_move(it)) {
        Some(stray) if words.len() > 1 => Err(phrase!("play.not_all_moves").about(stray)),
        _ => Ok(words),
    }
}

impl Position {
    /// The legal move that one word means.
    pub fn pick_typed(&self, word: &str) -> Result<Move, Phrase> {
        let play = match Typed::read(word) {
            Some(Typed::Column(source)) => self.pick_column(source),
            Some(Typed::Notation(keys)) => self.read_move(&keys),
            Some(Typed::Card(card)) => self.pick_card(card),
            Some(Typed::FromHome) => return Err(phrase!("illegal.from_home")),
            None => {
                Card::parse(word).map_or(Err(IllegalMove::NotNotation), |it| self.pick_card(it))
            }
        };
        play.map_err(|fault| fault.phrase(self.rules()).about(word))
    }

    /// What else the player may have meant by a word.
    pub fn other_meaning(&self, word: &str, is_russian: bool) -> Option<Phrase> {
        match Typed::read(word)? {
            // A Latin T is a ten, but looks like the Russian ace.
            Typed::Card(_) if is_russian && word.contains(['t', 'T']) => {
                Some(phrase!("play.latin_ten"))
            }
            Typed::Notation(keys) if !word.contains(['ф', 'Ф', '-']) => {
                let play = self.pick_card(Card::parse(&keys)?).ok()?;
                let is_same = self.read_move(&keys) == Ok(play);
                let column = play.source + 1;
                (!is_same).then(|| phrase!("play.or_hearts", keys, card = play.card, column))
            }
            _ => None,
        }
    }
}
