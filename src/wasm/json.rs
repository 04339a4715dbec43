//! Writes JSON. Every string here is the core's own, so none needs escaping.

use std::borrow::Cow;
use std::fmt::Display;

use crate::{Card, Field, Phrase};

pub struct Json(pub Cow<'static, str>);

pub const NULL: Json = Json(Cow::Borrowed("null"));

/// A number or a boolean.
pub fn plain(value: impl Display) -> Json {
    Json(value.to_string().into())
}

pub fn text(value: impl Display) -> Json {
    plain(format_args!("\"{value}\""))
}

pub fn list(items: impl IntoIterator<Item = Json>) -> Json {
    let items: Vec<_> = items.into_iter().map(|item| item.0).collect();
    plain(format_args!("[{}]", items.join(",")))
}

pub fn object(pairs: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    let pair = |(key, value): (&str, Json)| format!("\"{key}\":{}", value.0);
    let pairs: Vec<_> = pairs.into_iter().map(pair).collect();
    plain(format_args!("{{{}}}", pairs.join(",")))
}

pub fn cards(cards: impl IntoIterator<Item = Card>) -> Json {
    list(cards.into_iter().map(text))
}

pub fn phrase(Phrase(key, fields): Phrase) -> Json {
    let value = |field| match field {
        Field::Number(number) => plain(number),
        Field::Cards(set) => cards(set),
        Field::Choice(choice) => text(choice),
        Field::Phrase(inner) => phrase(inner),
    };
    let fields = fields.into_iter().map(|(name, field)| (name, value(field)));
    object([("key", text(key)), ("fields", object(fields))])
}
