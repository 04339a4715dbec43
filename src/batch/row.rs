//! Reads the deal of one line of a list, or of one row of a table.

use super::cells::{LONGEST_ROW, Splitter};
use super::header::{Column, Header, Role};
use super::remarks::{Claim, Comments, Found, claims_in, may_have_own_words};
use crate::reader::input::read_name;
use crate::reader::vocabulary::Word;
use crate::words::phrase;
use crate::writers::batch::Entry;
use crate::{
    BadBoard, BadInput, COLUMNS, Card, CardSet, Cause, Deck, Input, Judge, Name, Number, Origin,
    Phrase, Position, Rules, Setting, Stated,
};

/// Fewer different cards than this are a remark, or moves such as `3h`, and not a layout.
const FEWEST_CARDS: usize = 14;

pub(super) struct RowReader {
    pub asked: Stated,
    pub today: u64,
    pub header: Option<Header>,
}

/// A deal, and the text that gave it.
struct Deal<'a> {
    input: Input,
    text: &'a str,
    /// What the row's columns of rules say.
    stated: Stated,
}

type Cell<'a> = (&'a Column, &'a str);

impl RowReader {
    pub fn read(&self, text: &str, line: u64, above: &Comments, splitter: &mut Splitter) -> Entry {
        let mut label = String::new();
        let deal = match &self.header {
            _ if text.len() > LONGEST_ROW => Err(BadBoard::from(Cause::TooLong).phrase()),
            None => self.read_line(text.trim()),
            Some(header) => match splitter.split(text.as_bytes(), header.delimiter) {
                Some((texts, _)) => self.read_row(header, &texts, &mut label),
                None => Err(phrase!("batch.quotation_mark")),
            },
        };
        let deal = deal.and_then(
            |deal| match above.0.iter().find(|it| deal.may_change(it.0)) {
                Some(&(claim, line)) => Err(refused_comment(claim, line)),
                None => Ok(deal.input),
            },
        );
        Entry { line, label, deal }
    }

    fn read_line<'a>(&self, text: &'a str) -> Result<Deal<'a>, Phrase> {
        let deal = self.read_deal(text, Stated::default())?;
        if matches!(deal.input, Input::Name(_))
            && deal.text.trim_matches(',').bytes().any(|it| it == b',')
            && !text.starts_with('"')
        {
            return Err(phrase!("batch.commas").about(text));
        }
        Ok(deal)
    }

    /// A name may have a comment after it. A board's comment is for the reader of boards.
    fn read_deal<'a>(&self, text: &'a str, stated: Stated) -> Result<Deal<'a>, Phrase> {
        let asked = Stated {
            deck: stated.deck.or(self.asked.deck),
            spaces: stated.spaces.or(self.asked.spaces),
            lines: None,
        };
        let is_after_name = |(name, _): &(&str, &str)| {
            name.ends_with([' ', '\t']) && read_name(name, asked, 0).is_some()
        };
        let (text, comment) = text
            .split_once('#')
            .filter(is_after_name)
            .unwrap_or((text, ""));
        let input = Input::read(text, asked, self.today).map_err(BadInput::phrase)?;
        let deal = Deal {
            input,
            text,
            stated,
        };
        if !comment.is_empty()
            && let Some(claim) = claims_in(comment)
                .into_iter()
                .find(|&it| deal.may_change(it))
        {
            return Err(refused_comment(claim, 0));
        }
        Ok(deal)
    }

    fn read_row<'a>(
        &self,
        header: &'a Header,
        texts: &[&'a str],
        label: &mut String,
    ) -> Result<Deal<'a>, Phrase> {
        let cells = header.columns.iter().zip(texts.iter().map(|it| it.trim()));
        let mut cells = Vec::from_iter(cells);
        cells.retain(|(_, text)| !text.is_empty());
        label.extend(
            cells
                .iter()
                .find(|it| it.0.role == Role::Name)
                .map(|it| it.1),
        );
        if texts.len() > header.columns.len() {
            return Err(phrase!(
                "batch.extra_cells",
                count = texts.len(),
                titles = header.columns.len()
            ));
        }
        if label.contains(char::REPLACEMENT_CHARACTER) {
            return Err(phrase!("batch.garbled").about(label));
        }
        let sources = (0..cells.len()).filter(|&at| cells[at].0.is_source);
        let at = sources
            .min_by_key(|&at| cells[at].0.role)
            .ok_or_else(|| phrase!("batch.no_deal"))?;
        let (source, text) = cells[at];
        // Where the deal's own cell is empty, a number or a word is only the row's label.
        let is_stand_in =
            source.role > Role::Deal && header.sources().any(|it| it.role < source.role);
        // A row that our own CSV refused keeps its name, which must not be solved after all.
        let was_refused = || cells.iter().any(|it| it.0.title == "error");
        if is_stand_in && (!text.contains(['-', '/']) || was_refused()) {
            return Err(phrase!("batch.no_deal"));
        }
        let deal = self.read_deal(text, self.rules_in(&cells)?)?;
        let others = || cells[..at].iter().chain(&cells[at + 1..]).copied();
        let may_be_label =
            !header.is_chosen && (deal.is_bare_number() || source.role == Role::Name);
        let is_rival = |&(column, text): &Cell| match column.role {
            // A position in the middle of a game may go by its deal's name.
            Role::Name if column.is_source => deal.is_whole() && looks_like_a_deal(text),
            _ if column.is_source => true,
            _ => may_be_label && source.role != Role::Deal && looks_like_a_deal(text),
        };
        let differ = |other: &Column| {
            let [first, second] = [source, other].map(|it| Phrase::quotation(&it.title));
            phrase!("batch.two_deals", first, second)
        };
        if let Some((other, _)) = others()
            .filter(is_rival)
            .find(|it| deal.differs_from(it.1, self.today))
        {
            return Err(differ(other));
        }
        let (mut found, mut first_with_cards) = (Found::default(), None);
        let passed_over = || others().filter(|it| it.0.is_passed_over());
        let most_words = |(_, text): Cell| {
            1 + text
                .bytes()
                .filter(|it| !it.is_ascii_alphanumeric() && *it != b'-')
                .count()
        };
        let may_have_layout =
            may_be_label && passed_over().map(most_words).sum::<usize>() >= FEWEST_CARDS;
        for (column, text) in passed_over() {
            let known_cards = found.cards.len();
            if may_have_layout || may_have_own_words(text) {
                column.look_in(text, &mut found);
            }
            column.add_claims_of_title(text, &mut found);
            if let Some(claim) = found.claims.drain(..).find(|&it| deal.may_change(it)) {
                let title = Phrase::quotation(&column.title);
                return Err(phrase!("batch.column", title, topic = claim.topic()).about(text));
            }
            first_with_cards =
                first_with_cards.or((found.cards.len() > known_cards).then_some(column));
        }
        match first_with_cards {
            Some(other) if may_be_label && shows_another_deal(&found, &deal.input.position()) => {
                Err(differ(other))
            }
            _ => Ok(deal),
        }
    }

    fn rules_in(&self, cells: &[Cell]) -> Result<Stated, Phrase> {
        let mut stated = Stated::default();
        for &(column, text) in cells {
            // After ", " the parser leaves the quotation marks.
            let text = text.trim_matches('"');
            let (setting, choices) = match column.role {
                Role::Deck => (deck_in(text).map(Setting::Deck), "full, short"),
                Role::Rule if Word::of(text) == Word::NONE => {
                    return Err(phrase!("batch.rule_none").about(&column.title));
                }
                Role::Spaces | Role::Rule => {
                    (Word::SpacesKey.with(Word::of(text)), "king, king-run, none")
                }
                _ => continue,
            };
            let title = || Phrase::quotation(&column.title);
            let setting = setting
                .ok_or_else(|| phrase!("batch.unknown", title = title(), choices).about(text))?;
            stated
                .add(setting, self.asked)
                .map_err(|cause| BadBoard::from(cause).phrase())?;
        }
        Ok(stated)
    }
}

impl Deal<'_> {
    fn is_bare_number(&self) -> bool {
        let is_number = matches!(
            self.input,
            Input::Name(Name {
                origin: Origin::Number(_),
                ..
            })
        );
        is_number && Number::read(self.text.trim_matches(['#', '"', ',', ';', ' ', '\t'])).is_some()
    }

    fn is_whole(&self) -> bool {
        matches!(self.input, Input::Name(_)) || self.input.position().has_starting_shape()
    }

    /// Whether the deal would be another if the claim were meant for it. That cannot be where the
    /// row itself settles the matter: by a column, by a whole name, or by its cards.
    fn may_change(&self, claim: Claim) -> bool {
        let (rules, mut claimed) = (self.input.rules(), Stated::default());
        match claim {
            Claim::Seed => return self.is_bare_number(),
            Claim::Deck(deck) if deck != rules.deck && self.stated.deck.is_none() => {
                claimed.deck = Some(deck)
            }
            Claim::Spaces(spaces) if spaces != rules.spaces && self.stated.spaces.is_none() => {
                claimed.spaces = Some(spaces)
            }
            _ => return false,
        }
        Input::read(self.text, claimed, 0).is_ok()
    }

    /// Words that are no deal at all do not differ.
    fn differs_from(&self, text: &str, today: u64) -> bool {
        let rules = self.input.rules();
        let asked = Stated {
            deck: Some(rules.deck),
            spaces: Some(rules.spaces),
            lines: None,
        };
        match Input::read(text, asked, today) {
            Ok(other) => other != self.input && other.position() != self.input.position(),
            Err(fault) => !matches!(fault, BadInput::Unknown(_)),
        }
    }
}

impl Column {
    fn is_passed_over(&self) -> bool {
        self.role == Role::Name
            || !self.is_source && !(Role::Deck..=Role::Rule).contains(&self.role)
    }

    fn look_in(&self, text: &str, found: &mut Found) {
        found.add_cell(text);
        if self.role != Role::Name && Word::of(text) == Word::Value(Setting::Deck(Deck::Short)) {
            found.claim(Claim::Deck(Deck::Short));
        }
    }

    /// What the title makes of a filled cell.
    fn add_claims_of_title(&self, text: &str, found: &mut Found) {
        found.claims.extend(&self.claims);
        match self.role {
            Role::Seed => found.claim(Claim::Seed),
            Role::AboutDeck => {
                let is_possible = |&deck: &Deck| deck_in(text).is_none_or(|it| it == deck);
                found
                    .claims
                    .extend(Deck::ALL.into_iter().filter(is_possible).map(Claim::Deck));
            }
            Role::AboutSpaces => found
                .claims
                .extend(Word::SpacesKey.with(Word::of(text)).and_then(Claim::of)),
            _ => {}
        }
    }
}

/// `line` is 0 for a comment on the deal's own line.
fn refused_comment(claim: Claim, line: u64) -> Phrase {
    let cause = phrase!(
        "batch.comment",
        topic = claim.topic(),
        option = claim.option()
    );
    match line as usize {
        0 => cause,
        line => phrase!("save.in_line", line, cause),
    }
}

/// A whole name such as `hard-7`, or a link to a deal. "Daily" or a number may be anything, unless
/// it is the one number in 28 million that can be won.
fn looks_like_a_deal(text: &str) -> bool {
    let is_winner = |number| {
        crate::deal(number, Rules::default()).is_some_and(|it| Judge::default().is_winnable(&it))
    };
    match text.len() {
        9.. if text.parse().is_ok_and(is_winner) => true,
        _ if text.contains("://") => Input::read(text, Stated::default(), 0).is_ok(),
        _ => text.contains('-') && Name::read(text, 0, None, None).is_ok(),
    }
}

/// Reads `short`, `52 cards`, «малая колода» and `40.0`.
fn deck_in(text: &str) -> Option<Deck> {
    let (value, unit) = text.split_once([' ', '-']).unwrap_or((text, "deck"));
    let is_unit =
        ["deck", "cards", "card", "колода", "карт", "карты"].contains(&&*unit.to_lowercase());
    let size = Number::read(value).and_then(|it| it.value.try_into().ok());
    match Word::DeckKey.with(size.map_or_else(|| Word::of(value), Word::Number))? {
        Setting::Deck(deck) if is_unit => Some(deck),
        _ => None,
    }
}

/// Whether the cards are a layout, and are not those of the deal, by columns or by rows.
fn shows_another_deal(found: &Found, deal: &Position) -> bool {
    let different = CardSet::from_iter(found.cards.iter().copied());
    if (different.len() as usize) < FEWEST_CARDS && !found.has_board_marks {
        return false;
    }
    let by_columns = deal.columns().concat();
    let by_rows: Vec<Card> = (0..by_columns.len())
        .map(|at| deal.column(at % COLUMNS)[at / COLUMNS])
        .collect();
    !found
        .cards
        .windows(by_rows.len())
        .any(|it| it == by_columns || it == by_rows)
}
