//! Saved games. docs/saves.md describes the format; every released one must stay readable.
//!
//! Each value stays unread text until it is asked for, so a key that is ignored can hold anything.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use super::turns::turns;
use crate::words::phrase;
use crate::{Card, Deck, Game, Level, Notes, Phrase, Position, Rules, Spaces, Step};

const GAME: &str = "wish-solitaire";
const FORMAT: f64 = 1.0;
/// No deal's shortest name comes near this.
const LONGEST_NAME: usize = 100;

impl Game {
    pub fn to_json(&self) -> String {
        let (start, rules, notes) = (self.start(), self.start().rules(), &self.notes);
        let moves =
            |steps| list(turns(steps).map(|turn: &[Step]| texts(turn.iter().map(|it| it.play))));
        let (deck, spaces) = (rules.deck.name(), rules.spaces.name());
        let (columns, home) = (list(start.columns().map(texts)), list(start.foundations()));
        let mut lines = vec![
            format!(r#""game": "{GAME}""#),
            format!(r#""format": {}"#, FORMAT as u8),
            format!(r#""rules": {{"deck": "{deck}", "spaces": "{spaces}"}}"#),
            format!(r#""start": {{"columns": {columns}, "foundations": {home}}}"#),
            format!(r#""turns": {}"#, moves(self.history())),
            format!(r#""redo": {}"#, moves(self.undone())),
        ];
        let optional: [(_, Value); 4] = [
            ("name", notes.name.as_deref().into()),
            ("level", notes.level.map(Level::name).into()),
            ("auto", notes.auto.into()),
            ("auto_began", notes.auto_began.then_some(true).into()),
        ];
        let given = optional.into_iter().filter(|(_, value)| !value.is_null());
        lines.extend(given.map(|(key, value)| format!(r#""{key}": {value}"#)));
        format!("{{\n  {}\n}}\n", lines.join(",\n  "))
    }

    /// Replays every move. The error names the first thing that is wrong.
    pub fn from_json(text: &str) -> Result<Game, Phrase> {
        read_save(text, |save| {
            let mut game = Game::new(read_start(save)?);
            game.replay(save, "turns")?;
            let played = game.history().len();
            game.replay(save, "redo")?;
            game.go_back(played);
            game.notes = read_notes(save);
            Ok(game)
        })
    }

    pub fn refuse_other_rules(
        &self,
        deck: Option<Deck>,
        spaces: Option<Spaces>,
    ) -> Result<(), Phrase> {
        let rules = self.start().rules();
        let options = [
            ("deck", rules.deck.name(), deck.map(Deck::name)),
            ("spaces", rules.spaces.name(), spaces.map(Spaces::name)),
        ];
        for (option, saved, asked) in options {
            if let Some(asked) = asked.filter(|&it| it != saved) {
                return Err(phrase!("open.rules", option, saved, asked));
            }
        }
        Ok(())
    }

    /// The start alone, with no move replayed.
    pub fn start_in_json(text: &str) -> Result<Position, Phrase> {
        read_save(text, read_start)
    }

    fn replay(&mut self, save: &Object, key: &'static str) -> Result<(), Phrase> {
        for (number, turn) in (1usize..).zip(save.field(key, "list", as_list)?) {
            let place = || phrase!("save.turn", number, key);
            let moves = items(turn, "string", as_text, place)?;
            if moves.is_empty() {
                return Err(phrase!("save.no_moves", place = place()));
            }
            for (index, notation) in moves.iter().enumerate() {
                let play = self.position().read_move(notation);
                play.and_then(|play| self.push(play, index == 0))
                    .map_err(|fault| {
                        let cause = fault.phrase(self.start().rules()).about(notation);
                        phrase!("save.illegal", place = place(), cause)
                    })?;
            }
        }
        Ok(())
    }
}

pub(crate) fn list(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "")
}

/// A JSON list of cards or moves, whose names need no escapes.
pub(crate) fn texts(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, "\"")
}

fn joined(items: impl IntoIterator<Item: Display>, quote: &str) -> String {
    let mut text = String::from("[");
    for (index, item) in items.into_iter().enumerate() {
        let comma = if index > 0 { ", " } else { "" };
        write!(text, "{comma}{quote}{item}{quote}").expect("a string takes any text");
    }
    text + "]"
}

fn read_save<T>(text: &str, read: impl Fn(&Object) -> Result<T, Phrase>) -> Result<T, Phrase> {
    match text.trim_start().chars().next() {
        None => return Err(phrase!("save.empty")),
        Some('{') => {}
        Some(_) => return Err(phrase!("save.foreign")),
    }
    let save = Object(from_str(text).map_err(|fault| {
        let (line, column) = (fault.line(), fault.column());
        let cause = phrase!("save.broken_json", column);
        // A text of one line needs no number. It may be any line of a batch.
        if text.trim_end().contains('\n') {
            phrase!("save.in_line", line, cause)
        } else {
            cause
        }
    })?);
    if save.optional("game", as_text).as_deref() != Some(GAME) {
        return Err(phrase!("save.foreign"));
    }
    let format = save.field("format", "integer", as_whole_number)?;
    match String::from_iter(save.0["format"].get().chars().take(40)) {
        _ if format == FORMAT => read(&save),
        newer if format > FORMAT => Err(phrase!("save.newer", format = newer)),
        format => Err(phrase!("save.no_format", format)),
    }
}

fn read_start(save: &Object) -> Result<Position, Phrase> {
    let rules = save.field("rules", "object", as_object)?;
    let start = save.field("start", "object", as_object)?;
    let columns = (start.field("columns", "list", as_list)?.into_iter())
        .map(|column| items(column, "string", as_text, || phrase!("save.column")))
        .collect::<Result<Vec<_>, _>>()?;
    let counts = start.field("foundations", "list", |raw| as_list(raw).and(Some(raw)))?;
    let counts = items(counts, "integer", as_whole_number, || {
        phrase!("save.foundations")
    })?;
    let deck = rules.field("deck", "string", as_text)?;
    let spaces = rules.field("spaces", "string", as_text)?;
    lay_out(&columns, &counts, &deck, &spaces).map_err(|cause| phrase!("save.broken_start", cause))
}

fn lay_out(
    columns: &[Vec<String>],
    counts: &[f64],
    deck: &str,
    spaces: &str,
) -> Result<Position, Phrase> {
    let unknown = |what: &'static str, text| phrase!("board.unknown", what).about(text);
    let rules = Rules {
        deck: Deck::named(deck).ok_or_else(|| unknown("deck", deck))?,
        spaces: Spaces::named(spaces).ok_or_else(|| unknown("spaces", spaces))?,
    };
    let mut cards = Vec::new();
    for column in columns {
        let parsed =
            (column.iter()).map(|name| Card::parse(name).ok_or_else(|| unknown("card", name)));
        cards.push(parsed.collect::<Result<Vec<_>, _>>()?);
    }
    let cards = (cards.try_into()).map_err(|_| phrase!("board.columns", count = columns.len()))?;
    let most = rules.deck.top_rank();
    let counts = (<[f64; 4]>::try_from(counts).ok())
        .filter(|counts| counts.iter().all(|it| (0.0..=most.into()).contains(it)))
        .ok_or_else(|| {
            phrase!(
                "board.foundations",
                most,
                counts = list(counts.iter().take(5).map(|&it| it as i64))
            )
        })?;
    Position::with_foundations(&cards, counts.map(|count| count as u8), rules)
        .map_err(|wrong| wrong.phrase(rules.deck))
}

/// A note that is damaged is left out.
fn read_notes(save: &Object) -> Notes {
    let is_short = |name: &String| name.chars().count() <= LONGEST_NAME;
    Notes {
        name: save.optional("name", as_text).filter(is_short),
        level: save.optional("level", |raw| Level::named(&as_text(raw)?)),
        auto: save.optional("auto", |raw| raw.get().parse().ok()),
        auto_began: save.optional("auto_began", |raw| raw.get().parse().ok()) == Some(true),
    }
}

/// Of a key that is repeated, the last value counts.
struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    fn optional<T>(&self, key: &str, read: fn(&'a RawValue) -> Option<T>) -> Option<T> {
        read(self.0.get(key)?)
    }

    fn field<T>(
        &self,
        key: &'static str,
        kind: &'static str,
        read: fn(&'a RawValue) -> Option<T>,
    ) -> Result<T, Phrase> {
        let raw = self
            .0
            .get(key)
            .ok_or_else(|| phrase!("save.missing", key))?;
        read(raw).ok_or_else(|| phrase!("save.wrong_kind", key, kind))
    }
}

fn items<T>(
    raw: &RawValue,
    kind: &'static str,
    read: fn(&RawValue) -> Option<T>,
    place: impl Fn() -> Phrase,
) -> Result<Vec<T>, Phrase> {
    let found = as_list(raw).and_then(|items| items.into_iter().map(read).collect());
    found.ok_or_else(|| phrase!("save.wrong_items", place = place(), kind))
}

fn as_object(raw: &RawValue) -> Option<Object<'_>> {
    from_str(raw.get()).ok().map(Object)
}

fn as_list(raw: &RawValue) -> Option<Vec<&RawValue>> {
    from_str(raw.get()).ok()
}

/// A JSON string can hold a lone surrogate, which is no character. Such a string reads as "?".
fn as_text(raw: &RawValue) -> Option<String> {
    let is_text = raw.get().starts_with('"');
    is_text.then(|| from_str(raw.get()).unwrap_or_else(|_| "?".into()))
}

fn as_whole_number(raw: &RawValue) -> Option<f64> {
    from_str(raw.get())
        .ok()
        .filter(|it: &f64| it.fract() == 0.0)
}
