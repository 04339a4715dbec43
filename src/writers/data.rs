//! Plain data, and its JSON. The binding makes Python's lists and dictionaries of the same data.

use std::fmt::Write;

use crate::Move;

pub enum Data {
    Null,
    Bool(bool),
    Number(u8),
    Chance(f64),
    /// One of a few fixed texts, which need no escapes.
    Word(&'static str),
    /// The `line` form, which needs none either.
    Board(String),
    Text(String),
    Notation(Move),
    /// The record of [`move_fields`].
    Move(Move),
    List(Vec<Data>),
    Record(Vec<(&'static str, Data)>),
}

impl Data {
    /// As Python's `json.dumps` writes it: in ASCII, so that any stream can carry it.
    pub fn write_json(&self, out: &mut String) {
        match *self {
            Data::Null => out.push_str("null"),
            Data::Bool(truth) => out.push_str(if truth { "true" } else { "false" }),
            Data::Number(number) => write_number(out, number.into()),
            Data::Chance(chance) => write_chance(out, chance),
            Data::Word(word) => write_plain(out, word),
            Data::Board(ref line) => write_plain(out, line),
            Data::Text(ref text) => write_text(out, text),
            Data::Notation(play) => {
                out.push('"');
                out.extend(play.notation());
                out.push('"');
            }
            Data::Move(play) => write_record(out, "{", &move_fields(play)),
            Data::Record(ref fields) => write_record(out, "{", fields),
            Data::List(ref items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        out.push_str(", ");
                    }
                    item.write_json(out);
                }
                out.push(']');
            }
        }
    }
}

/// `opening` is "{", or else ", " if the record has been begun.
pub fn write_record(out: &mut String, opening: &str, fields: &[(&'static str, Data)]) {
    out.push_str(opening);
    for (index, (key, value)) in fields.iter().enumerate() {
        if index > 0 {
            out.push_str(", ");
        }
        write_plain(out, key);
        out.push_str(": ");
        value.write_json(out);
    }
    out.push('}');
}

/// Several times as fast as `write!`.
pub fn write_number(out: &mut String, number: u64) {
    if number >= 10 {
        write_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// As Python writes it, with two digits in an exponent.
pub fn write_chance(out: &mut String, chance: f64) {
    if chance == 0.0 {
        return out.push_str("0.0");
    }
    let text = format!("{chance:?}");
    match text.split_once("e-") {
        Some((digits, exponent)) => {
            write!(out, "{digits}e-{exponent:0>2}").expect("it is a string")
        }
        None => out.push_str(&text),
    }
}

fn write_plain(out: &mut String, text: &str) {
    out.push('"');
    out.push_str(text);
    out.push('"');
}

pub fn write_text(out: &mut String, mut text: &str) {
    let needs_escape = |byte: u8| !matches!(byte, b' '..=b'~') || byte == b'"' || byte == b'\\';
    out.push('"');
    while let Some(at) = text.bytes().position(needs_escape) {
        let (plain, rest) = text.split_at(at);
        let mut signs = rest.chars();
        out.push_str(plain);
        match signs.next().expect("a byte was found") {
            '\n' => out.push_str("\\n"),
            sign => {
                for &mut unit in sign.encode_utf16(&mut [0; 2]) {
                    let digit = |shift: u16| {
                        char::from(b"0123456789abcdef"[usize::from(unit >> shift & 15)])
                    };
                    out.push_str("\\u");
                    out.extend([12, 8, 4, 0].map(digit));
                }
            }
        }
        text = signs.as_str();
    }
    out.extend([text, "\""]);
}

pub fn move_fields(play: Move) -> [(&'static str, Data); 5] {
    [
        ("notation", Data::Notation(play)),
        ("card", Data::Word(play.card.name())),
        ("source", Data::Number(play.source)),
        ("target", play.target.map_or(Data::Null, Data::Number)),
        ("count", Data::Number(play.count)),
    ]
}
