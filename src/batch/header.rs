//! A table's header, and what each of its titles stands for.

use super::cells::{DELIMITERS, Splitter};
use super::remarks::{Claim, claims_in};
use crate::reader::vocabulary::Word;

/// A row's deal comes from the first of the first four that is filled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Board,
    Deal,
    Number,
    Name,
    Deck,
    Spaces,
    /// Like `Spaces`, but "none" may mean no special rule.
    Rule,
    /// Such as "DeckSize". Like those below, it is passed over unless it could change the deal.
    AboutDeck,
    /// Such as "Spaces rule".
    AboutSpaces,
    Seed,
    Other,
}

pub(super) struct Column {
    pub title: String,
    pub role: Role,
    /// Whether its cells may give the deal.
    pub is_source: bool,
    /// Our own words in its title, such as "king-run".
    pub claims: Vec<Claim>,
}

pub(super) struct Header {
    pub columns: Vec<Column>,
    pub delimiter: char,
    /// As it was written. It comes again where two files were joined.
    pub text: String,
    /// Whether the user has said which column holds the deals.
    pub is_chosen: bool,
}

impl Header {
    /// The row that begins `rest`, as a header, with the delimiter that gives the most known titles.
    ///
    /// The outer `None` asks for more input. The inner one says that no column could hold a deal.
    pub fn read(rest: &str, is_all: bool, chosen: Option<&str>) -> Option<Option<Header>> {
        let (mut splitter, mut found) = (Splitter::default(), Vec::new());
        for delimiter in DELIMITERS {
            let text = splitter.row(rest, delimiter, is_all)?;
            let (titles, _) = splitter
                .split(text.as_bytes(), delimiter)
                .unwrap_or_default();
            found.push(Header {
                columns: titles
                    .iter()
                    .map(|it| Column::new(it.trim(), chosen))
                    .collect(),
                delimiter,
                text: text.into(),
                is_chosen: chosen.is_some(),
            });
        }
        // Tabs win a tie, so that a table of one column keeps its commas.
        let headers = found
            .into_iter()
            .rev()
            .filter(|it| it.sources().next().is_some());
        Some(headers.max_by_key(|it| (it.known_titles(), it.columns.len())))
    }

    pub fn sources(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|it| it.is_source)
    }

    pub fn known_titles(&self) -> usize {
        let is_known = |it: &&Column| it.is_source || it.role <= Role::Rule;
        self.columns.iter().filter(is_known).count()
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|it| it.role == Role::Name)
    }
}

impl Column {
    fn new(title: &str, chosen: Option<&str>) -> Column {
        let role = Role::of(title);
        let is_chosen = |it: &str| {
            it.split_whitespace()
                .map(str::to_lowercase)
                .eq(title.split_whitespace().map(str::to_lowercase))
        };
        Column {
            title: title.into(),
            role,
            is_source: chosen.map_or(role <= Role::Name, is_chosen),
            claims: claims_in(title),
        }
    }
}

impl Role {
    fn of(title: &str) -> Role {
        let title = title.to_lowercase();
        let words = title.split(|it: char| !it.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
        let is_russian_deal = |word: &str| {
            ["расклад", "раскладк", "сдач", "раздач"]
                .contains(&word.trim_end_matches(['а', 'и', 'ы']))
        };
        match words[..] {
            ["board" | "boards" | "позиция"] => Role::Board,
            ["deal" | "deals"] | ["deal" | "deals", "no" | "nr" | "number" | "name" | "id"] => {
                Role::Deal
            }
            [word] | ["номер", word] | [word, "номер"] if is_russian_deal(word) => {
                Role::Deal
            }
            ["number" | "numbers" | "номер" | "номера"] => Role::Number,
            ["name" | "names" | "название" | "имя"] => Role::Name,
            ["deck" | "колода"] => Role::Deck,
            ["spaces"] => Role::Spaces,
            ["rule" | "rules" | "правило" | "правила"] => Role::Rule,
            ["seed"] => Role::Seed,
            _ if title.contains("deck") || title.contains("колод") => Role::AboutDeck,
            _ if words.iter().any(|it| Word::of(it) == Word::SpacesKey) => Role::AboutSpaces,
            _ => Role::Other,
        }
    }
}
