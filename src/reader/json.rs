//! Boards in JSON: Solvitaire's deal, our own `solve --json`, or a list of columns.

use std::borrow::Cow;
use std::fmt;

use serde_core::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor,
};

use super::cells::{Cell, split};
use super::fault::{BadBoard, Cause};
use super::setting::{Direction, Setting};
use super::sheet::{Sheet, Span};
use super::vocabulary::{Word, rule_in_name};
use crate::COLUMNS;

const COLUMNS_KEYS: [&str; 5] = ["board", "tableau piles", "tableau", "columns", "cascades"];

/// Unlike serde_json's `Value`, it borrows its strings, and keeps a key that is repeated.
enum Value<'a> {
    /// A string, a number or a truth. It is empty for `null`.
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<(Value<'a>, Value<'a>)>),
}

/// A JSON value, and the text around it.
pub(super) struct Json<'a> {
    before: &'a str,
    value: Value<'a>,
    after: &'a str,
    /// The number of the line on which `after` begins.
    last_line: u32,
}

/// The first object, or list of lists. A broken list is left to be read as plain text.
pub(super) fn find(text: &str) -> Result<Option<Json<'_>>, BadBoard> {
    let Some(start) = opening(text) else {
        return Ok(None);
    };
    let (before, rest) = text.split_at(start);
    let mut values = serde_json::Deserializer::from_str(rest).into_iter();
    let lines_in = |text: &str| text.bytes().filter(|&it| it == b'\n').count() as u32;
    match values.next().expect("a bracket was found") {
        Ok(value) => {
            let (read, after) = text.split_at(start + values.byte_offset());
            if opening(after).is_some() {
                return Err(Cause::SeveralBoards.into());
            }
            let last_line = if after.is_empty() {
                0
            } else {
                lines_in(read) + 1
            };
            Ok(Some(Json {
                before,
                value,
                after,
                last_line,
            }))
        }
        Err(fault) if fault.to_string().starts_with("recursion limit") => {
            Err(Cause::TooDeep.into())
        }
        Err(_) if rest.starts_with('[') => Ok(None),
        Err(fault) => {
            let line = (lines_in(before) + fault.line() as u32)
                * u32::from(text.trim_end().contains('\n'));
            Err(Cause::BrokenJson(fault.column()).at(line))
        }
    }
}

/// Where a `{` before a key stands, or a `[` before another. Comments are passed over.
fn opening(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let has_brackets = bytes
        .iter()
        .fold(false, |any, it| any | (*it == b'[') | (*it == b'{'));
    let mut is_comment = false;
    (0..bytes.len()).take_while(|_| has_brackets).find(|&at| {
        is_comment = bytes[at..].starts_with(b"# ") || is_comment && bytes[at] != b'\n';
        let is_next = |sign| bytes[at + 1..].trim_ascii_start().first() == Some(&sign);
        !is_comment && (bytes[at] == b'{' && is_next(b'"') || bytes[at] == b'[' && is_next(b'['))
    })
}

impl Json<'_> {
    pub fn add_to<'a>(&'a self, sheet: &mut Sheet<'a>) -> Result<(), BadBoard> {
        sheet.add_text(self.before, 1)?;
        match &self.value {
            Value::Object(pairs) => add_object(pairs, sheet)?,
            lists => {
                // Only a first list of eight could be a row.
                if lists
                    .items()?
                    .first()
                    .is_none_or(|it| it.items().is_ok_and(|it| it.len() != COLUMNS))
                {
                    sheet.stated.lines.get_or_insert(Direction::Columns);
                }
                add_lists(lists, sheet)?;
            }
        }
        sheet.add_text(self.after, self.last_line)
    }
}

fn add_object<'a>(pairs: &'a [(Value, Value)], sheet: &mut Sheet<'a>) -> Result<(), BadBoard> {
    let is_board = |key: &Value| {
        COLUMNS_KEYS
            .iter()
            .any(|it| key.text().eq_ignore_ascii_case(it))
    };
    match pairs.iter().filter(|(key, _)| is_board(key)).count() {
        0 => return Err(Cause::NoColumnsKey.into()),
        1 => {}
        _ => return Err(Cause::SeveralBoards.into()),
    }
    for (key, value) in pairs {
        match (Word::of(key.text()), value) {
            (_, Value::Text(board)) if is_board(key) => sheet.add_text(board, 1)?,
            _ if is_board(key) => {
                sheet.state(Setting::Lines(Direction::Columns))?;
                add_lists(value, sheet)?;
            }
            (key @ (Word::Home | Word::FreeCells), _) => {
                sheet.add_piles(key, &value.all_cells(), 0)?
            }
            _ => add_other_key(key.text(), value, sheet)?,
        }
    }
    Ok(())
}

/// `spaces` and `deck` count at any depth, and so does a deal's name. The rest is prose.
fn add_other_key<'a>(key: &'a str, value: &'a Value, sheet: &mut Sheet<'a>) -> Result<(), Cause> {
    match value {
        Value::Text(text) if text.is_empty() => {}
        Value::List(items) => items
            .iter()
            .try_for_each(|it| add_other_key(key, it, sheet))?,
        Value::Object(pairs) => {
            (pairs.iter()).try_for_each(|(key, it)| add_other_key(key.text(), it, sheet))?
        }
        Value::Text(text) => match Word::of(key)
            .with(Word::of(text))
            .or_else(|| rule_in_name(text))
        {
            Some(setting) => sheet.state(setting)?,
            None if Word::of(key) == Word::SpacesKey => {
                return Err(Cause::UnknownSpaces(text.to_string()));
            }
            None => add_line(sheet, |cells| {
                ["#", key]
                    .into_iter()
                    .chain(text.lines())
                    .for_each(|it| _ = split(it, cells))
            }),
        },
    }
    Ok(())
}

/// Each list becomes a line. An empty one holds a gap, so that it counts as an empty column.
fn add_lists<'a>(lists: &'a Value, sheet: &mut Sheet<'a>) -> Result<(), Cause> {
    for list in lists.items()? {
        let (column, items) = match list {
            Value::Text(column) => (&**column, &[][..]),
            _ => ("", list.items()?),
        };
        add_line(sheet, |cells| {
            let first = cells.len();
            column.lines().for_each(|it| _ = split(it, cells));
            cells.extend(
                (0..)
                    .zip(items)
                    .map(|(field, it)| Cell::alone(it.text(), field)),
            );
            if cells.len() == first {
                cells.push(Cell::alone("", 0));
            }
        });
    }
    Ok(())
}

fn add_line<'a>(sheet: &mut Sheet<'a>, fill: impl FnOnce(&mut Vec<Cell<'a>>)) {
    let first = sheet.cells.len();
    fill(&mut sheet.cells);
    let cells = first..sheet.cells.len();
    sheet.spans.push(Span {
        cells,
        ..Span::default()
    });
}

impl Value<'_> {
    fn text(&self) -> &str {
        match self {
            Value::Text(text) => text,
            _ => "[...]",
        }
    }

    fn items(&self) -> Result<&[Self], Cause> {
        match self {
            Value::List(items) => Ok(items),
            _ => Err(Cause::NoColumnsKey),
        }
    }

    fn all_cells(&self) -> Vec<Cell<'_>> {
        match self {
            Value::List(items) => items.iter().flat_map(Value::all_cells).collect(),
            _ => vec![Cell::alone(self.text(), 0)],
        }
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let mut values = Vec::with_capacity(1);
        json.deserialize_any(AddTo(&mut values))?;
        Ok(values.swap_remove(0))
    }
}

/// Puts each value straight into its list, which is twice as quick as handing it back.
struct AddTo<'b, 'a>(&'b mut Vec<Value<'a>>);

impl<'a> DeserializeSeed<'a> for AddTo<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E: Error>(self, value: $kind) -> Result<(), E> {
            self.0.push(Value::Text(value.to_string().into()));
            Ok(())
        }
    )*};
}

impl<'a> Visitor<'a> for AddTo<'_, 'a> {
    type Value = ();

    visit_as_text!(visit_str: &str, visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_borrowed_str("")
    }

    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<(), E> {
        self.0.push(Value::Text(text.into()));
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        let mut items = Vec::with_capacity(COLUMNS);
        while list.next_element_seed(AddTo(&mut items))?.is_some() {}
        self.0.push(Value::List(items));
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        let pairs = std::iter::from_fn(|| object.next_entry().transpose());
        self.0.push(Value::Object(pairs.collect::<Result<_, _>>()?));
        Ok(())
    }
}
