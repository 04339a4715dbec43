//! Every word that the reader knows, apart from the names of cards.

use super::setting::Direction::{Columns, Rows};
use super::setting::{Direction, Setting};
use crate::table::spelling::with_lowercase;
use crate::{Deck, Name, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(u8),
    Home,
    FreeCells,
    Tableau,
    Deal,
    DeckKey,
    SpacesKey,
    /// It stands for `spaces`, but "Rules: none" may mean no special rules.
    RuleKey,
    LinesKey,
    Value(Setting),
    Run,
    Label(Direction),
    Gap,
    Other,
}

impl Word {
    pub fn of(text: &str) -> Word {
        if let Ok(number) = text.strip_prefix('#').unwrap_or(text).parse() {
            return Word::Number(number);
        }
        with_lowercase(text, |word| match word {
            "foundations" | "foundation" | "founds" | "home" | "дом" | "фундамент" => {
                Word::Home
            }
            "freecells" | "cells" | "fc" => Word::FreeCells,
            "tableau" => Word::Tableau,
            "deal" | "расклад" | "раскладка" => Word::Deal,
            "deck" | "колода" => Word::DeckKey,
            "spaces" | "правило" => Word::SpacesKey,
            "rule" | "rules" | "правила" => Word::RuleKey,
            "lines" => Word::LinesKey,
            "full" | "полная" => Word::Value(Setting::Deck(Deck::Full)),
            "short" | "малая" | "короткая" => Word::Value(Setting::Deck(Deck::Short)),
            "king" => Word::Value(Setting::Spaces(Spaces::King)),
            "king-run" | "king run" | "king_run" => Word::KING_RUN,
            "none" => Word::NONE,
            "columns" => Word::Value(Setting::Lines(Columns)),
            "rows" => Word::Value(Setting::Lines(Rows)),
            "run" => Word::Run,
            "column" | "col" | "cascade" | "pile" | "столбец" | "колонка" => {
                Word::Label(Columns)
            }
            "row" | "ряд" | "строка" => Word::Label(Rows),
            "empty" | "nan" | "null" | "пусто" => Word::Gap,
            _ => Word::Other,
        })
    }

    pub const KING_RUN: Word = Word::Value(Setting::Spaces(Spaces::KingRun));
    pub const NONE: Word = Word::Value(Setting::Spaces(Spaces::None));

    /// "king run" is `king-run`. Any other word stays as it is.
    pub fn before(self, next: Word) -> Word {
        match (self, next) {
            (Word::Value(Setting::Spaces(Spaces::King)), Word::Run) => Word::KING_RUN,
            _ => self,
        }
    }

    /// What this key states with that value.
    pub fn with(self, value: Word) -> Option<Setting> {
        match (self, value) {
            (Word::RuleKey, Word::NONE) => None,
            (Word::DeckKey, Word::Number(52)) => Some(Setting::Deck(Deck::Full)),
            (Word::DeckKey, Word::Number(40)) => Some(Setting::Deck(Deck::Short)),
            (Word::DeckKey, Word::Value(it @ Setting::Deck(_)))
            | (Word::SpacesKey | Word::RuleKey, Word::Value(it @ Setting::Spaces(_)))
            | (Word::LinesKey, Word::Value(it @ Setting::Lines(_))) => Some(it),
            _ => None,
        }
    }
}

/// The rule that a deal's name such as `966-king-run` states.
pub(super) fn rule_in_name(text: &str) -> Option<Setting> {
    if !text.bytes().any(|it| it == b'-') {
        return None;
    }
    let spaces = Name::read(text, 0, None, None).ok()?.rules.spaces;
    (spaces != Spaces::default()).then_some(Setting::Spaces(spaces))
}
