//! What the page is told. `engine.js` gives the type of each reply.

use serde_json::{Map, Value};

use crate::{
    Analysis, Answer, Awaited, COLUMNS, Card, Change, Field, Game, Goal, Level, Loss, Move, Phrase,
    Position, Step, Temptation, Topic, Turn,
};

/// Unlike `json!`, this moves each value in and does not copy it.
macro_rules! object {
    ({$($key:literal: $value:expr),* $(,)?}) => {{
        let mut object = Value::Null;
        $(set(&mut object, $key, $value.into());)*
        object
    }};
}

/// Kept out of line, since the page has a limit on its size.
#[inline(never)]
fn set(object: &mut Value, key: &str, value: Value) {
    object[key] = value;
}

pub fn phrase(Phrase { key, fields }: Phrase) -> Value {
    let mut values = Map::new();
    for (name, field) in fields {
        let value = match field {
            Field::Number(number) => number.into(),
            Field::Card(card) => cards([card]),
            Field::Cards(all) => cards(all),
            Field::Text(text) => text.into(),
            Field::Phrase(inner) => phrase(inner),
            Field::Lines(_) => unreachable!("the page gets a list of phrases"),
        };
        values.insert(name.into(), value);
    }
    object!({"key": key, "fields": Value::Object(values)})
}

fn cards(cards: impl IntoIterator<Item = Card>) -> Value {
    cards.into_iter().map(|card| card.to_string()).collect()
}

fn play(play: Move, position: &Position) -> Value {
    object!({
        "notation": play.to_string(),
        "card": play.card.to_string(),
        "source": play.source,
        "target": play.target,
        "phrase": phrase(play.phrase(Some(position.rules().deck))),
    })
}

pub fn position(position: &Position, goal: Goal) -> Value {
    let (mut analysis, rules) = (Analysis::new(position), position.rules());
    let (goal, mut moves) = (goal.seen_from(position), Vec::new());
    let home = position.home().len() as u8;
    for (offered, after) in analysis.options() {
        // The core offers only the leftmost empty column, but a card can be dropped on any.
        for target in (0..COLUMNS as u8).map(Some).chain([None]) {
            let twin = Move { target, ..offered };
            if target.is_some() == offered.target.is_some() && position.after(twin).is_ok() {
                let mut option = play(twin, position);
                option["left"] = goal.moves_left(after).into();
                option["builds"] = after
                    .builds_to_best(home + u8::from(target.is_none()))
                    .into();
                moves.push(option);
            }
        }
    }
    let outcome = analysis.outcome();
    let foundation = |suit| cards(position.home().into_iter().filter(|it| it.suit() == suit));
    object!({
        "deck": rules.deck.name(),
        "spaces": rules.spaces.name(),
        "columns": Value::from_iter(position.columns().map(|it| cards(it.iter().copied()))),
        "foundations": Value::from_iter((0..4).map(foundation)),
        "isDeal": position.has_starting_shape(),
        "level": outcome.level().map(Level::name),
        "goal": goal.name(),
        "left": goal.moves_left(outcome),
        "builds": outcome.builds_to_best(home),
        "moves": Value::Array(moves),
    })
}

pub fn game(game: &Game) -> Value {
    object!({
        "save": game.to_json(),
        "start": game.start().to_string(),
        "line": game.position().to_string(),
        "position": position(game.position(), game.goal()),
        "name": game.notes.name.as_deref(),
        "level": game.notes.level.map(Level::name),
        "auto": game.notes.auto,
        "played": game.history().len(),
        "own": game.own_moves(game.history().len()),
        "nextRung": game.next_rung(),
        "canRedo": !game.undone().is_empty(),
        "isBegun": game.is_begun(),
        "lastMove": game.last_move().map(|it| play(it, game.position())),
        "isWon": game.position().is_won(),
        "ending": game.ending().map(|it| answer(game, it)),
    })
}

pub fn change(after: &Game, Change { said, moved, sent }: Change) -> Value {
    let of = |steps: Vec<Step>| cards(steps.iter().map(|step| step.play.card));
    object!({"game": game(after), "said": said.map(phrase), "moved": of(moved), "sent": of(sent)})
}

pub fn awaited(awaited: Awaited) -> Value {
    object!({"cards": cards(awaited.cards), "phrase": phrase(awaited.phrase)})
}

fn loss(loss: &Loss) -> Value {
    let phrases = Value::from_iter(loss.phrases().into_iter().map(phrase));
    let needed = loss
        .waits()
        .iter()
        .flat_map(|it| it.needs().map(|need| need.card));
    object!({"stuck": cards(loss.cards()), "needed": cards(needed), "phrases": phrases})
}

pub fn answer(game: &Game, Answer { topic, said }: Answer) -> Value {
    let said = Value::from_iter(said.into_iter().map(phrase));
    let mut reply = object!({"topic": topic.name(), "said": said});
    match topic {
        Topic::Hint(hint) => reply["move"] = play(hint, game.position()),
        Topic::NeverWinnable(reason) => reply["loss"] = loss(&reason),
        Topic::Mistake {
            index,
            shown_after,
            loss: reason,
        } => {
            let line = game.position_after(shown_after).to_string();
            reply["move"] = play(game.history()[index].play, game.position());
            reply["loss"] = loss(&reason);
            reply["mistake"] = object!({
                "index": index,
                "isPast": shown_after < game.history().len(),
                "played": game.own_moves(shown_after),
                "line": line,
            });
        }
        _ => {}
    }
    reply
}

pub fn review(game: &Game) -> Value {
    let review = game.review();
    let steps = (1..)
        .zip(&review.turns)
        .map(|(number, it)| turn(it, number, review.goal));
    let summary = Value::from_iter(review.summary().into_iter().map(phrase));
    object!({"steps": Value::from_iter(steps), "summary": summary, "opensAt": review.opens_at})
}

fn turn(turn: &Turn, number: usize, goal: Goal) -> Value {
    let Turn { judged, after, .. } = turn;
    let temptation = |it: &Temptation| {
        object!({
            "move": play(it.step.play, after),
            "after": it.step.after.to_string(),
            "judgement": phrase(it.phrase(number)),
            "loss": loss(&it.loss),
        })
    };
    object!({
        "index": turn.index,
        "before": turn.before.to_string(),
        "move": play(judged.step.play, after),
        "after": after.to_string(),
        "judgement": phrase(judged.phrase(number, goal)),
        "loss": turn.loss(goal).as_ref().map(loss),
        "cost": judged.cost.name(),
        "wasted": judged.cost.wasted(),
        "better": judged.better.map(|better| play(better, after)),
        "temptations": Value::from_iter(turn.temptations.iter().map(temptation)),
    })
}
