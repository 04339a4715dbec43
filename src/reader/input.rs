//! Says what a text is: a deal's name, a saved game or a board. A link to the page holds one of them.

use percent_encoding::percent_decode_str;

use super::fault::{BadBoard, Cause};
use super::number::Number;
use super::setting::Stated;
use super::short_cut::read_own_line;
use super::{LONGEST_TEXT, read_any_form};
use crate::words::phrase;
use crate::{BadName, Game, Name, Phrase, Position, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Name(Name),
    Save(Box<Game>),
    Board(Position),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadInput {
    /// It is no name, and has too few cards for a board. It may be the name of a file.
    Unknown(Phrase),
    Name(Phrase),
    Save(Phrase),
    Board(BadBoard),
}

impl BadInput {
    pub fn phrase(self) -> Phrase {
        match self {
            BadInput::Unknown(phrase) | BadInput::Name(phrase) | BadInput::Save(phrase) => phrase,
            BadInput::Board(fault) => fault.phrase(),
        }
    }
}

impl Input {
    /// `today` is the local date as YYYYMMDD.
    pub fn read(text: &str, asked: Stated, today: u64) -> Result<Input, BadInput> {
        // The two short cuts are for what big tables hold.
        if let Ok(Ok(name)) = text
            .parse()
            .map(|it: u64| Name::numbered(it.into(), asked.deck, asked.spaces))
        {
            return Ok(Input::Name(name));
        }
        if let Some(position) = read_own_line(text, asked) {
            return Ok(Input::Board(position));
        }
        match after_link(text) {
            Some(end) => {
                Input::read_unlinked(&percent_decode_str(end).decode_utf8_lossy(), asked, today)
            }
            None => Input::read_unlinked(text, asked, today),
        }
    }

    fn read_unlinked(text: &str, asked: Stated, today: u64) -> Result<Input, BadInput> {
        if let Some(name) = read_name(text, asked, today) {
            return name.map(Input::Name).map_err(BadInput::Name);
        }
        if let Some(save) = save_in(text) {
            let game = Game::from_json(&save).map_err(BadInput::Save)?;
            let refused = game.refuse_other_rules(asked.deck, asked.spaces);
            return refused
                .map(|()| Input::Save(game.into()))
                .map_err(BadInput::Save);
        }
        read_any_form(text, asked)
            .map(Input::Board)
            .map_err(|fault| {
                let is_one_line = !text.trim().contains('\n');
                match fault.cause {
                    Cause::Empty if text.trim().is_empty() => BadInput::Board(fault),
                    Cause::Empty | Cause::NoCards | Cause::TooFewCards(_) if is_one_line => {
                        BadInput::Unknown(phrase!("open.neither").about(text.trim()))
                    }
                    Cause::NoCards
                        if text
                            .lines()
                            .any(|it| matches!(read_name(it, asked, today), Some(Ok(_)))) =>
                    {
                        BadInput::Name(phrase!("open.list"))
                    }
                    _ => BadInput::Board(fault),
                }
            })
    }

    /// A saved game stands for its current position.
    pub fn position(&self) -> Position {
        match self {
            Input::Name(name) => name.deal(),
            Input::Save(game) => *game.position(),
            Input::Board(position) => *position,
        }
    }

    /// Unlike `position`, this never has to generate a deal.
    pub fn rules(&self) -> Rules {
        match self {
            Input::Name(name) => name.rules,
            _ => self.position().rules(),
        }
    }

    pub fn into_game(self, today: u64) -> Game {
        match self {
            Input::Name(name) => Game::named(name),
            Input::Board(position) => Game::new(position),
            Input::Save(mut game) => {
                game.check_name(today);
                *game
            }
        }
    }
}

/// What follows the `#` of a link.
fn after_link(text: &str) -> Option<&str> {
    let (page, end) = text.split_once('#')?;
    let (page, end) = (page.trim_start(), end.trim_end().trim_end_matches('>'));
    let scheme = page
        .trim_start_matches(['<', '\u{feff}'])
        .split_once("://")
        .map(|it| it.0.to_ascii_lowercase());
    let is_address = matches!(scheme.as_deref(), Some("http" | "https" | "file"))
        || page.contains('.') && !page.contains([' ', ',', ';', '\t']);
    (is_address && !end.is_empty() && !text.trim().contains('\n')).then_some(end)
}

/// `None` if the text is not meant as a deal's number or name.
pub(crate) fn read_name(text: &str, asked: Stated, today: u64) -> Option<Result<Name, Phrase>> {
    // A spreadsheet may have added quotation marks and empty cells.
    let word = text.trim_matches(|it: char| it.is_whitespace() || "\",;\u{feff}".contains(it));
    if word.len() > LONGEST_TEXT || word.bytes().any(|it| b"/\n{[".contains(&it)) {
        return None;
    }
    let is_numeric = word.starts_with(|it: char| it.is_ascii_digit())
        && word.bytes().all(|it| b"0123456789+-*^.,_eE".contains(&it));
    let name = match Number::read(word.trim_start_matches('#')) {
        Some(number) if number.is_rounded => return Some(Err(phrase!("name.rounded").about(word))),
        Some(number) => Name::numbered(number.value, asked.deck, asked.spaces),
        None if is_numeric => Err(BadName::NumberOutOfRange),
        None => match Name::read(word, today, asked.deck, asked.spaces) {
            Err(BadName::NotAName) => return None,
            Err(BadName::Malformed) if word.contains(' ') => return None,
            name => name,
        },
    };
    Some(name.map_err(|fault| fault.phrase().about(word)))
}

/// What claims to be a saved game, sound or not, without a code fence or words around it.
fn save_in(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(text.find('{')?);
    let is_save = ["wish-solitaire\"", "\"turns\"", "'turns'"]
        .iter()
        .any(|it| rest.contains(it));
    let end = rest
        .rfind('}')
        .filter(|_| !before.trim().is_empty())
        .map_or(rest.len(), |at| at + 1);
    // Blank lines stand in for the words before it, so that an error gives the right line.
    is_save.then(|| "\n".repeat(before.matches('\n').count()) + &rest[..end])
}
