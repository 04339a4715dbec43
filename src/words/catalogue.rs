//! Puts phrases into words, from one catalogue a language.
//!
//! A message is a text with `{fields}`, a list of lines, or an object of variants. An object's `by`
//! names the field that picks one: a number by its CLDR plural form, and a word by itself. `other`
//! serves where none matches. The field `english` is a detail that has no translation, so only the
//! English catalogue shows it. In `{card:genitive}`, the grammatical case is for a card's spoken name.

use std::fmt::Write;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::message::{Field, Phrase, Voice, phrase};
use super::quoting;
use crate::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Russian,
}

enum Message {
    /// Each text, with the name and the case of the field that follows it.
    Pieces(Vec<[String; 3]>),
    Variants(String, Vec<(String, Message)>),
}

struct Catalogue {
    language: Language,
    messages: FxHashMap<String, Message>,
    faces: Vec<String>,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Russian];

    pub fn named(name: &str) -> Option<Language> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["en", "ru"][self as usize]
    }

    /// Such as "10♦".
    pub fn face(self, card: Card) -> &'static str {
        &self.catalogue().faces[usize::from(card.index())]
    }

    pub fn has_message(self, key: &str) -> bool {
        self.catalogue().messages.contains_key(key)
    }

    fn catalogue(self) -> &'static Catalogue {
        static READ: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; 2];
        let json = [include_str!("en.json"), include_str!("ru.json")][self as usize];
        READ[self as usize].get_or_init(|| Catalogue::read(self, json))
    }

    fn plural(self, count: i64) -> &'static str {
        match (self, count % 10, count % 100) {
            (Language::English, ..) if count == 1 => "one",
            (Language::English, ..) => "other",
            (_, _, 11..=14) => "many",
            (_, 1, _) => "one",
            (_, 2..=4, _) => "few",
            _ => "many",
        }
    }
}

impl Phrase {
    pub fn tell(&self, language: Language) -> String {
        let mut text = String::with_capacity(256);
        self.tell_into(&mut text, language, Voice::Plain);
        text
    }

    pub fn tell_into(&self, text: &mut String, language: Language, voice: Voice) {
        language.catalogue().tell(text, self, voice, "");
    }
}

impl Message {
    fn read(json: &Value) -> Message {
        let text = match json {
            Value::Object(variants) => {
                let by = variants["by"].as_str().expect("a field's name").into();
                let read = variants
                    .iter()
                    .map(|(it, json)| (it.clone(), Message::read(json)));
                return Message::Variants(by, read.collect());
            }
            Value::Array(lines) => Vec::from_iter(lines.iter().flat_map(Value::as_str)).join("\n"),
            text => text.as_str().expect("a message").into(),
        };
        let pieces = text.split_terminator('}').map(|piece| {
            let (text, field) = piece.split_once('{').unwrap_or((piece, ""));
            let (name, case) = field.split_once(':').unwrap_or((field, ""));
            [text, name, case].map(String::from)
        });
        Message::Pieces(pieces.collect())
    }
}

impl Catalogue {
    fn read(language: Language, json: &str) -> Catalogue {
        let json: Value = serde_json::from_str(json).expect("a catalogue is JSON");
        let ranks = json["ranks"].as_str().expect("the ranks").split(' ');
        let faces = ranks.flat_map(|rank| "♣♦♥♠".chars().map(move |suit| format!("{rank}{suit}")));
        let messages = json.as_object().expect("the messages").iter();
        Catalogue {
            language,
            messages: (messages.map(|(key, json)| (key.clone(), Message::read(json)))).collect(),
            faces: faces.collect(),
        }
    }

    /// `outer_case` is that of the field which this phrase fills.
    fn tell(&self, out: &mut String, phrase: &Phrase, voice: Voice, outer_case: &str) {
        if let ("quotation", [(_, Field::Text(text))]) = (&*phrase.key, &phrase.fields[..]) {
            return self.tell(out, &quoting::quoted(text, voice), voice, "");
        }
        for [text, name, case] in self.pieces(&self.messages[&*phrase.key], phrase) {
            out.push_str(text);
            let case = if case.is_empty() { outer_case } else { case };
            match phrase.field(name) {
                None if name.is_empty() => {}
                None => out.extend(["{", name, "}"]),
                Some(Field::Number(number)) => write!(out, "{number}").expect("it is a string"),
                Some(Field::Text(text)) => out.push_str(text),
                Some(Field::Phrase(inner)) => self.tell(out, inner, voice, case),
                Some(&Field::Card(card)) => self.name(out, card, voice, case),
                Some(Field::Cards(cards)) => {
                    let between = if voice == Voice::Plain { " " } else { ", " };
                    for (index, &card) in cards.iter().enumerate() {
                        out.push_str(if index > 0 { between } else { "" });
                        self.name(out, card, voice, case);
                    }
                }
                Some(Field::Lines(lines)) => {
                    for (index, line) in lines.iter().enumerate() {
                        out.push_str(if index > 0 { "\n" } else { "" });
                        self.tell(out, line, voice, case);
                    }
                }
            }
        }
    }

    /// Those of the variant that the phrase's fields pick.
    fn pieces<'a>(&self, message: &'a Message, phrase: &Phrase) -> &'a [[String; 3]] {
        let (by, variants) = match message {
            Message::Pieces(pieces) => return pieces,
            Message::Variants(by, variants) => (by, variants),
        };
        let choice = match phrase.field(by) {
            Some(&Field::Number(count)) => self.language.plural(count),
            Some(Field::Text(word)) => word,
            _ => "other",
        };
        let named = |name: &str| variants.iter().find(|(own, _)| own == name);
        let variant = named(choice).or_else(|| named("other"));
        self.pieces(&variant.expect("each choice has a variant").1, phrase)
    }

    fn name(&self, out: &mut String, card: Card, voice: Voice, case: &str) {
        if voice != Voice::Spoken {
            return out.push_str(&self.faces[usize::from(card.index())]);
        }
        let word = |words: Phrase, at: u8| {
            let words = words.tell(self.language);
            String::from_iter(words.split(' ').nth(at.into()))
        };
        let ranks = phrase!("page.rank_names", case = case.to_owned());
        let rank = word(ranks, card.rank() - 1);
        let suit = word(phrase!("page.suit_names"), card.suit());
        self.tell(out, &phrase!("page.card", rank, suit), voice, "");
    }
}
