//! Names of deals: `24`, `ms24`, `hard-7`, `any-1.2-short-none`, `puzzle5-7`, `daily`, `fair-7.123`.
//!
//! A name must give the same deal for ever.

use std::fmt;

use crate::solver::compose::{Composer, MOST_DECISIONS};
use crate::solver::generate::DealGenerator;
use crate::solver::level::Level;
use crate::table::deal::{LAST_DEAL, deal};
use crate::table::fair::{LAST_SHUFFLE, fair_shuffle};
use crate::table::position::Position;
use crate::table::rules::{Deck, Rules, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub origin: Origin,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Number(u64),
    /// A level or any, a seed and an index.
    Series(Option<Level>, u64, u64),
    /// A number of decisions, a seed and an index.
    Puzzle(u8, u64, u64),
    /// A seed, and the number of one of its fair shuffles.
    Fair(u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    /// The text does not even begin like a name.
    NotAName,
    Malformed,
    NumberOutOfRange,
    DecisionsOutOfRange,
    SeedOutOfRange,
    ShuffleOutOfRange,
    /// The name's deck or spaces, and the other that was asked for.
    Contradicts(&'static str, &'static str),
}

impl Name {
    /// `today` is the local date as YYYYMMDD. `deck` and `spaces` fill in what the name leaves open.
    pub fn read(
        text: &str,
        today: u64,
        deck: Option<Deck>,
        spaces: Option<Spaces>,
    ) -> Result<Name, BadName> {
        let text = text.trim().to_ascii_lowercase();
        let (head, mut rest) = first_part(&text);
        let level = Level::named(head);
        let number = ["#", "ms", ""]
            .into_iter()
            .find_map(|mark| head.strip_prefix(mark).filter(|rest| is_number(rest)));
        let decisions = head
            .strip_prefix("puzzle")
            .filter(|it| it.is_empty() || is_number(it));
        let origin = if let Some(digits) = number {
            let number = digits
                .parse()
                .ok()
                .filter(|it| (1..=LAST_DEAL).contains(it));
            Origin::Number(number.ok_or(BadName::NumberOutOfRange)?)
        } else if head == "daily" {
            Origin::Puzzle(decisions_of_day(today), today, 0)
        } else if level.is_some() || decisions.is_some() || head == "any" || head == "fair" {
            let series;
            (series, rest) = first_part(rest.ok_or(BadName::Malformed)?);
            let (seed, index) = series.split_once('.').unwrap_or((series, "0"));
            let seed = whole_number(seed, u64::MAX, BadName::SeedOutOfRange)?;
            if head == "fair" {
                Origin::Fair(
                    seed,
                    whole_number(index, LAST_SHUFFLE, BadName::ShuffleOutOfRange)?,
                )
            } else {
                let index = whole_number(index, u64::MAX, BadName::SeedOutOfRange)?;
                let count =
                    |it| whole_number(it, MOST_DECISIONS.into(), BadName::DecisionsOutOfRange);
                match decisions.map(count).transpose()? {
                    Some(count) => Origin::Puzzle(count as u8, seed, index),
                    None => Origin::Series(level, seed, index),
                }
            }
        } else {
            return Err(BadName::NotAName);
        };
        let named_deck = rest.and_then(|rest| Deck::named(first_part(rest).0));
        if named_deck.is_some() {
            rest = rest.and_then(|rest| first_part(rest).1);
        }
        let named_spaces = rest.map(|rest| Spaces::named(rest).ok_or(BadName::Malformed));
        let rules = Rules {
            deck: agree(named_deck, deck, Deck::name)?,
            spaces: agree(named_spaces.transpose()?, spaces, Spaces::name)?,
        };
        Ok(Name { origin, rules })
    }

    pub fn numbered(
        number: i128,
        deck: Option<Deck>,
        spaces: Option<Spaces>,
    ) -> Result<Name, BadName> {
        let number = u64::try_from(number)
            .ok()
            .filter(|it| (1..=LAST_DEAL).contains(it));
        Ok(Name {
            origin: Origin::Number(number.ok_or(BadName::NumberOutOfRange)?),
            rules: Rules {
                deck: deck.unwrap_or_default(),
                spaces: spaces.unwrap_or_default(),
            },
        })
    }

    /// # Panics
    /// If its number is no deal's.
    pub fn deal(self) -> Position {
        match self.origin {
            Origin::Number(number) => deal(number, self.rules).expect("the number was checked"),
            Origin::Fair(seed, number) => {
                fair_shuffle(seed, number, self.rules).expect("the number was checked")
            }
            Origin::Series(level, seed, index) => {
                DealGenerator::new(self.rules, seed, index).deal(level)
            }
            Origin::Puzzle(decisions, seed, index) => {
                Composer::new(self.rules, decisions, seed, index).puzzle()
            }
        }
    }
}

/// The deal of the day climbs from Monday to Sunday. `date` is YYYYMMDD.
fn decisions_of_day(date: u64) -> u8 {
    // Counting the months from March puts the leap day at the end of its year.
    let months = (date / 10_000 * 12 + date / 100 % 100).saturating_sub(3);
    let (year, month) = (months / 12, months % 12);
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date % 100;
    [1, 2, 3, 4, 5, 7, 10][((days + 1) % 7) as usize]
}

fn first_part(text: &str) -> (&str, Option<&str>) {
    text.split_once('-')
        .map_or((text, None), |(first, rest)| (first, Some(rest)))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|sign| sign.is_ascii_digit())
}

fn whole_number(text: &str, most: u64, too_high: BadName) -> Result<u64, BadName> {
    let digits = is_number(text).then_some(text).ok_or(BadName::Malformed)?;
    digits.parse().ok().filter(|&it| it <= most).ok_or(too_high)
}

fn agree<T: Copy + Default + Eq>(
    named: Option<T>,
    asked: Option<T>,
    word: fn(T) -> &'static str,
) -> Result<T, BadName> {
    match (named, asked) {
        (Some(named), Some(asked)) if named != asked => {
            Err(BadName::Contradicts(word(named), word(asked)))
        }
        _ => Ok(named.or(asked).unwrap_or_default()),
    }
}

/// The shortest name of the deal.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin {
            Origin::Number(number) => write!(f, "{number}")?,
            Origin::Series(level, seed, _) => {
                write!(f, "{}-{seed}", level.map_or("any", Level::name))?
            }
            Origin::Puzzle(decisions, seed, _) => write!(f, "puzzle{decisions}-{seed}")?,
            Origin::Fair(seed, _) => write!(f, "fair-{seed}")?,
        }
        if let Origin::Series(.., index @ 1..)
        | Origin::Puzzle(.., index @ 1..)
        | Origin::Fair(_, index @ 1..) = self.origin
        {
            write!(f, ".{index}")?;
        }
        let Rules { deck, spaces } = self.rules;
        let deck = (deck != Deck::default()).then_some(deck.name());
        let spaces = (spaces != Spaces::default()).then_some(spaces.name());
        deck.into_iter()
            .chain(spaces)
            .try_for_each(|word| write!(f, "-{word}"))
    }
}
