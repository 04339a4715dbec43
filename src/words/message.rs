//! A message before it is put into words: its key and its fields.

use std::borrow::Cow;

use crate::{Card, CardSet};

/// Something to say, not yet in any language. It is for people, so columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub fields: Vec<(Cow<'static, str>, Field)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Number(i64),
    Card(Card),
    Cards(Vec<Card>),
    /// Such as an option's name. It may pick one of a message's variants.
    Text(Cow<'static, str>),
    Phrase(Phrase),
    /// Each on a line of its own.
    Lines(Vec<Phrase>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// For Python and the terminal.
    Plain,
    /// With commas between cards, and typographic quotation marks.
    Page,
    /// The same with cards by their names, for a screen reader, which calls 5♦ "five black diamond".
    Spoken,
}

/// `phrase!("move.onto", card, parent = card.parent())`
macro_rules! phrase {
    ($key:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::Phrase {
            key: $key.into(),
            fields: vec![$({
                $(let $name = $value;)?
                (stringify!($name).into(), $crate::Field::from($name))
            }),*],
        }
    };
}
pub(crate) use phrase;

macro_rules! fields_from {
    ($($kind:ty: $convert:expr,)*) => {$(
        impl From<$kind> for Field {
            fn from(value: $kind) -> Field {
                $convert(value)
            }
        }
    )*};
}

fields_from! {
    u8: |number| Field::Number(i64::from(number)),
    usize: |number| Field::Number(number as i64),
    Card: Field::Card,
    CardSet: |cards| Field::Cards(Vec::from_iter(cards)),
    &'static str: |text| Field::Text(Cow::Borrowed(text)),
    String: |text| Field::Text(Cow::Owned(text)),
    Phrase: Field::Phrase,
    Vec<Phrase>: Field::Lines,
}

impl Phrase {
    pub fn field(&self, name: &str) -> Option<&Field> {
        let found = self.fields.iter().find(|(own, _)| own == name);
        found.map(|(_, field)| field)
    }
}
