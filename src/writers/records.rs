//! What the solver finds of a position, for programs: as JSON, and as the cells of a CSV row.
//!
//! No text here comes from a user, so none needs escapes.

use std::fmt::{self, Display, Formatter};

use crate::game::save::texts;
use crate::{Analysis, Level, Move, Outcome, Position, shortest_win};

/// The cells from `board` to `moves`. None holds a comma.
pub struct CsvCells<'a>(pub &'a Position);

impl Display for CsvCells<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let outcome = Analysis::new(self.0).outcome();
        self.0.fmt(f)?;
        let (Some(length), Some(level)) = (outcome.moves_to_win, outcome.level()) else {
            return write!(f, ",false,,,0.0,{},", outcome.best_score);
        };
        let (level, chance, score) = (level.name(), Chance(outcome.chance), outcome.best_score);
        write!(f, ",true,{length},{level},{chance},{score},")?;
        joined(f, shortest_win(self.0).unwrap_or_default(), " ", |f, it| {
            it.fmt(f)
        })
    }
}

/// The fields of `solve --json`, without their braces.
pub struct ReportFields<'a> {
    pub position: &'a Position,
    /// As JSON. Its words come from the catalogue, which the core lacks.
    pub reason: &'a str,
}

impl Display for ReportFields<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, reason, rules) = (self.position, self.reason, self.position.rules());
        let mut analysis = Analysis::new(position);
        let (outcome, line) = (analysis.outcome(), analysis.best_line());
        let (deck, spaces) = (rules.deck.name(), rules.spaces.name());
        write!(
            f,
            r#""board": "{position}", "deck": "{deck}", "spaces": "{spaces}", "#
        )?;
        write_outcome(f, outcome)?;
        write!(f, r#", "reason": {reason}, "moves": ["#)?;
        if outcome.moves_to_win.is_some() {
            joined(f, &line, ", ", |f, &play| {
                write!(f, "{{{}}}", MoveFields(play))
            })?;
        }
        write!(f, r#"], "best_line": {}, "options": ["#, texts(line))?;
        joined(f, analysis.options(), ", ", |f, (play, after)| {
            write!(f, "{{{}, ", MoveFields(play))?;
            write_outcome(f, after)?;
            write!(f, r#", "moves_to_win": {}}}"#, OrNull(after.moves_to_win))
        })?;
        f.write_str("]")
    }
}

fn write_outcome(f: &mut Formatter<'_>, outcome: Outcome) -> fmt::Result {
    let level = outcome.level().map(Level::name);
    write!(
        f,
        r#""winnable": {}, "level": {}, "chance": {}, "best_score": {}"#,
        level.is_some(),
        OrNull(level.map(|name| format!(r#""{name}""#))),
        Chance(outcome.chance),
        outcome.best_score
    )
}

struct MoveFields(Move);

impl Display for MoveFields {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (play, target) = (self.0, OrNull(self.0.target));
        let Move {
            card,
            source,
            count,
            ..
        } = play;
        write!(
            f,
            r#""notation": "{play}", "card": "{card}", "source": {source}, "target": {target}, "count": {count}"#
        )
    }
}

struct OrNull<T>(Option<T>);

impl<T: Display> Display for OrNull<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}

/// As Python writes it, with two digits in an exponent.
struct Chance(f64);

impl Display for Chance {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = format!("{:?}", self.0);
        match text.split_once("e-") {
            Some((digits, exponent)) => write!(f, "{digits}e-{exponent:0>2}"),
            None => f.write_str(&text),
        }
    }
}

fn joined<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    between: &str,
    mut write: impl FnMut(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(if index > 0 { between } else { "" })?;
        write(f, item)
    })
}
