//! What the page can ask.

use std::cell::Cell;

use serde_json::{Value, json};

use super::replies;
use crate::words::phrase;
use crate::{
    Action, BadInput, Card, Deck, Field, Game, Goal, Input, Language, Name, Phrase, Position,
    Rules, Spaces, Stated, Voice, WrongCards, holds_its_level,
};

thread_local! {
    /// The next move is nearly always in the same game, whose save then need not be replayed.
    static LAST_CHANGED: Cell<Option<(String, Game)>> = const { Cell::new(None) };
}

pub fn answer(request: &[&str]) -> Value {
    reply(request).unwrap_or_else(|cause| json!({"refusal": replies::phrase(cause)}))
}

fn reply(request: &[&str]) -> Result<Value, Phrase> {
    let read = |line| Position::read_stored(line).map_err(|fault| fault.phrase());
    Ok(match *request {
        ["position", line, start] => replies::position(&read(line)?, Goal::of(&read(start)?)),
        ["tell", said, language, is_spoken] => {
            let said = read_phrase(&serde_json::from_str(said).expect("the page sends JSON"));
            let voice = if is_spoken == "true" {
                Voice::Spoken
            } else {
                Voice::Page
            };
            let mut text = String::new();
            said.tell_into(
                &mut text,
                Language::named(language).expect("a language"),
                voice,
            );
            text.into()
        }
        ["awaited", line, name] => replies::awaited(read(line)?.awaited(card(name))),
        ["layout", line, deck, spaces] => {
            let rules = Rules {
                deck: Deck::named(deck).unwrap_or_default(),
                spaces: Spaces::named(spaces).unwrap_or_default(),
            };
            let mut columns = line.split('/').map(|it| it.split_whitespace().map(card));
            let columns = std::array::from_fn(|_| columns.next().into_iter().flatten().collect());
            let position = Position::with_rest_home(&columns, rules);
            let missing = |fault: WrongCards| phrase!("entry.missing", cards = fault.missing);
            replies::game(&Game::new(position.map_err(missing)?))
        }
        ["load", save] => replies::game(&Game::from_json(save)?),
        ["open", text, today, deck, spaces] => {
            let asked = Stated {
                deck: Deck::named(deck),
                spaces: Spaces::named(spaces),
                lines: None,
            };
            let input = Input::read(text, asked, number(today)).map_err(BadInput::phrase)?;
            let is_save = matches!(input, Input::Save(_));
            let mut game = input.into_game(number(today));
            if !is_save {
                game.notes.level = game.next_level();
            }
            json!({"game": replies::game(&game), "isSave": is_save})
        }
        ["daily", day] => Name::read("daily", number(day), None, None)
            .expect("a name")
            .to_string()
            .into(),
        ["holds", line] => holds_its_level(&read(line)?).into(),
        ["hint", save] => Game::from_json(save).map(|it| replies::answer(&it, it.answer_hint()))?,
        ["check", save] => {
            Game::from_json(save).map(|it| replies::answer(&it, it.answer_check()))?
        }
        ["review", save] => replies::review(&Game::from_json(save)?),
        ["best", save, moves] => {
            replies::game(&Game::from_json(save)?.along_best_line(number(moves) as usize))
        }
        ["change", save, auto, verb, argument] => {
            let last = LAST_CHANGED.take().filter(|(its_save, _)| its_save == save);
            let mut game = last.map_or_else(|| Game::from_json(save), |(_, game)| Ok(game))?;
            game.notes.auto = Some(auto == "true");
            let change = action(verb, argument).map(|it| game.act(it)).transpose();
            let change = change.map_err(|fault| fault.phrase(game.start().rules()))?;
            let reply = replies::change(&game, change.unwrap_or_default());
            let save = reply["game"]["save"].as_str().expect("a game has a save");
            LAST_CHANGED.set(Some((save.to_owned(), game)));
            reply
        }
        _ => panic!("no such request"),
    })
}

/// Undoes [`replies::phrase`].
fn read_phrase(json: &Value) -> Phrase {
    let field = |value: &Value| match value {
        Value::Number(number) => Field::Number(number.as_i64().unwrap_or_default()),
        Value::Array(names) => {
            Field::Cards(names.iter().flat_map(Value::as_str).map(card).collect())
        }
        Value::Object(_) => Field::Phrase(read_phrase(value)),
        _ => value.as_str().unwrap_or_default().to_owned().into(),
    };
    let fields = json["fields"].as_object().into_iter().flatten();
    Phrase {
        key: json["key"].as_str().unwrap_or_default().to_owned().into(),
        fields: Vec::from_iter(fields.map(|(name, it)| (name.clone().into(), field(it)))),
    }
}

fn card(name: &str) -> Card {
    Card::parse(name).expect("the page names a card")
}

fn number(digits: &str) -> u64 {
    digits.parse().expect("the page sends digits")
}

/// `None` if the page only wants the save, with its setting of auto.
fn action<'a>(verb: &str, argument: &'a str) -> Option<Action<'a>> {
    Some(match verb {
        "move" => Action::Move(argument),
        "column" => Action::Column(number(argument) as u8),
        "card" => Action::Card(card(argument)),
        "home" => Action::Home,
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "back" => Action::Back(number(argument) as usize),
        "auto" => Action::Auto,
        "save" => return None,
        _ => panic!("no such change"),
    })
}
