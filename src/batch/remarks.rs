//! Finds our own words for a deal's rules in comments, and in the cells that are passed over.

use std::mem::discriminant;

use crate::reader::cells::{Cell, Kind, split};
use crate::reader::clean::clean;
use crate::reader::prose::mentions;
use crate::{Card, Deck, Setting, Spaces};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Deck(Deck),
    Spaces(Spaces),
    /// A bare number may be that of a seed's fair shuffle.
    Seed,
}

impl Claim {
    pub fn of(setting: Setting) -> Option<Claim> {
        match setting {
            Setting::Deck(deck) => Some(Claim::Deck(deck)),
            Setting::Spaces(spaces) => Some(Claim::Spaces(spaces)),
            Setting::Lines(_) => None,
        }
    }

    /// The name of an option, and of a column.
    pub fn topic(self) -> &'static str {
        match self {
            Claim::Deck(_) => "deck",
            Claim::Spaces(_) => "spaces",
            Claim::Seed => "seed",
        }
    }

    /// Such as `--deck short`.
    pub fn option(self) -> String {
        match self {
            Claim::Deck(deck) => format!("--deck {}", deck.name()),
            Claim::Spaces(spaces) => format!("--spaces {}", spaces.name()),
            Claim::Seed => "--seed".into(),
        }
    }
}

/// What the comments so far claim, each with its line.
#[derive(Clone, Default)]
pub(super) struct Comments(pub Vec<(Claim, u64)>);

impl Comments {
    /// A comment holds until the next one on its topic.
    pub fn add(&mut self, text: &str, line: u64) {
        let claims = claims_in(text);
        self.0.retain(|(old, _)| {
            claims
                .iter()
                .all(|new| discriminant(new) != discriminant(old))
        });
        self.0.extend(claims.into_iter().map(|it| (it, line)));
    }
}

/// Those of a comment or a title.
pub(super) fn claims_in(text: &str) -> Vec<Claim> {
    let mut found = Found::default();
    for_each_line(text, |cells| {
        found.add_claims(cells);
        let words = Vec::from_iter(cells.iter().filter(|it| it.kind != Kind::Colon));
        let names_seed = |pair: &[&Cell]| {
            pair[0]
                .text
                .trim_start_matches('-')
                .eq_ignore_ascii_case("seed")
                && pair[1].text.starts_with(|it: char| it.is_ascii_digit())
        };
        if words.windows(2).any(names_seed) {
            found.claim(Claim::Seed);
        }
    });
    found.claims
}

/// What the cells that are passed over hold.
#[derive(Default)]
pub(super) struct Found {
    pub claims: Vec<Claim>,
    /// In the order in which they stand.
    pub cards: Vec<Card>,
    /// Whether a line has the seven slashes of the `line` form, or a foundation such as `H-3`.
    pub has_board_marks: bool,
}

impl Found {
    pub fn add_cell(&mut self, text: &str) {
        for_each_line(text, |cells| {
            self.add_claims(cells);
            self.cards.extend(cells.iter().filter_map(Cell::card));
            let count =
                |is_kind: fn(Kind) -> bool| cells.iter().filter(|it| is_kind(it.kind)).count();
            self.has_board_marks |=
                count(|it| it == Kind::Slash) == 7 || count(|it| matches!(it, Kind::Pile(_))) == 4;
        });
    }

    pub fn claim(&mut self, claim: Claim) {
        if !self.claims.contains(&claim) {
            self.claims.push(claim);
        }
    }

    fn add_claims(&mut self, cells: &[Cell]) {
        mentions(cells)
            .filter_map(Claim::of)
            .for_each(|it| self.claim(it));
    }
}

/// A quick test that spares most cells a closer look. A cell that fails it has no claims and no
/// foundations, since each of those needs one of these words, or a sign that is not ASCII.
pub(super) fn may_have_own_words(text: &str) -> bool {
    let starts =
        [b"deck", b"full", b"shor", b"king", b"none", b"foun"].map(|it| u32::from_be_bytes(*it));
    let mut last_four = 0;
    text.bytes().any(|byte| {
        last_four = last_four << 8 | u32::from(byte | 0x20);
        !(b' '..=b'~').contains(&byte) || starts.contains(&last_four)
    })
}

fn for_each_line(text: &str, mut look: impl FnMut(&[Cell])) {
    let text = clean(text).unwrap_or(text.into());
    let (mut cells, mut rest) = (Vec::new(), &*text);
    while !rest.is_empty() {
        let (length, _) = split(rest, &mut cells);
        look(&cells);
        cells.clear();
        rest = rest.get(length + 1..).unwrap_or_default();
    }
}
