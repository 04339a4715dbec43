//! What the page can ask. `engine.js` gives the type of each reply.

use super::json::{Json, NULL, cards, list, object, phrase, plain, text};
use crate::{
    Analysis, COLUMNS, Card, DealGenerator, Deck, Loss, Move, Name, Origin, Outcome, Phrase,
    Position, Spaces, deal, explain, shortest_win,
};

/// `None` if the request is malformed, or its position is not one.
pub fn reply(request: &str) -> Option<Json> {
    let read = |line| Position::from_line(line, None);
    match request.split('\n').collect::<Vec<_>>()[..] {
        ["deal", name, today, deck, spaces] => {
            let rules = (Deck::named(deck), Spaces::named(spaces));
            match Name::read(name, today.parse().ok()?, rules.0, rules.1) {
                Ok(name) => named(name),
                Err(fault) => Some(refusal(fault.phrase())),
            }
        }
        ["look", line] => Some(look(&read(line)?)),
        ["play", line, notation] => play(&read(line)?, notation),
        ["solve", line] => Some(list(shortest_win(&read(line)?)?.iter().map(text))),
        ["explain", line] => explain(&read(line)?).map(loss),
        _ => None,
    }
}

fn refusal(cause: Phrase) -> Json {
    object([("refusal", phrase(cause))])
}

fn named(name: Name) -> Option<Json> {
    let position = match name.origin {
        Origin::Number(number) => deal(number, name.rules)?,
        Origin::Series(level, seed, index) => {
            DealGenerator::new(name.rules, seed, index).deal(level)
        }
    };
    Some(object([("name", text(name)), ("line", text(position))]))
}

fn look(position: &Position) -> Json {
    let (mut analysis, rules) = (Analysis::new(position), position.rules());
    let outcome = analysis.outcome();
    // The core offers only the leftmost empty column, but a card can be dropped on any.
    let with_every_target = |(play, after): (Move, Outcome)| {
        let targets = (0..COLUMNS as u8).map(Some).chain([None]);
        let alike = targets.filter(move |target| target.is_some() == play.target.is_some());
        let moves = alike.map(move |target| Move { target, ..play });
        let legal = moves.filter(|&play| position.after(play).is_ok());
        legal.map(move |play| object(describe(position, play).into_iter().chain([left(after)])))
    };
    let columns = position.columns().map(|it| cards(it.iter().copied()));
    let to_send = (rules.deck.cards() - position.home()).len() as u8;
    object([
        ("line", text(position)),
        ("deck", text(rules.deck.name())),
        ("spaces", text(rules.spaces.name())),
        ("columns", list(columns)),
        ("home", cards(position.home())),
        ("foundations", list(position.foundations().map(plain))),
        ("level", outcome.level().map_or(NULL, |it| text(it.name()))),
        left(outcome),
        ("finishes", plain(outcome.moves_to_win == Some(to_send))),
        (
            "moves",
            list(analysis.options().into_iter().flat_map(with_every_target)),
        ),
    ])
}

fn left(outcome: Outcome) -> (&'static str, Json) {
    ("left", outcome.moves_to_win.map_or(NULL, plain))
}

fn describe(position: &Position, play: Move) -> [(&'static str, Json); 5] {
    [
        ("notation", text(play)),
        ("card", text(play.card)),
        ("source", plain(play.source)),
        ("target", play.target.map_or(NULL, plain)),
        ("phrase", phrase(play.phrase(Some(position.rules().deck)))),
    ]
}

/// A column's number alone picks that column.
fn play(position: &Position, notation: &str) -> Option<Json> {
    let found = match *notation.as_bytes() {
        [column @ b'1'..=b'8'] => position.pick(column - b'1'),
        _ => position.read_move(notation),
    };
    Some(match found {
        Ok(play) => object([
            ("move", object(describe(position, play))),
            ("after", text(position.after(play).ok()?)),
        ]),
        Err(fault) => refusal(fault.phrase(position.rules())),
    })
}

fn loss(loss: Loss) -> Json {
    let waits = match &loss {
        Loss::Deadlock(wait) => std::slice::from_ref(wait),
        Loss::Blocked(waits) => waits,
        _ => &[],
    };
    let needs = waits
        .iter()
        .flat_map(|it| it.parent.into_iter().chain([it.lower]));
    let needed: Vec<Card> = needs.map(|covered| covered.card).collect();
    object([
        ("stuck", cards(loss.summary().1)),
        ("needed", cards(needed)),
        ("phrases", list(loss.phrases().into_iter().map(phrase))),
    ])
}
