//! All that the solver finds of a position, as plain data: for `report`, and for `solve --json`.

use crate::solver::explain::{Covered, Wait};
use crate::table::moves::Need;
use crate::writers::data::Data::{self, Bool, Chance, List, Null, Number, Record, Text, Word};
use crate::writers::data::move_fields;
use crate::{Analysis, Card, Language, Loss, Move, Outcome, Position, careful_chance, decisions};

pub fn report(position: &Position, language: Language) -> Vec<(&'static str, Data)> {
    let (mut analysis, rules) = (Analysis::new(position), position.rules());
    let outcome = analysis.outcome();
    // Many lost deals get no card home.
    let line = match outcome.moves_to_best {
        0 => Vec::new(),
        _ => analysis.best_line(),
    };
    let (loss, win, careful, decisions) = match outcome.moves_to_win {
        Some(_) => (
            None,
            &line[..],
            careful_chance(position),
            decisions(position),
        ),
        None => (analysis.loss(), &[][..], 0.0, None),
    };
    let mut fields = Vec::with_capacity(14);
    fields.extend([
        ("board", Data::Board(position.to_line())),
        ("deck", Word(rules.deck.name())),
        ("spaces", Word(rules.spaces.name())),
    ]);
    fields.extend(outcome_fields(outcome));
    fields.extend([
        ("careful_chance", Chance(careful)),
        ("decisions", decisions.map_or(Null, Number)),
        ("reason", loss.map_or(Null, |loss| reason(&loss, language))),
        ("moves", list(win.iter().copied(), Data::Move)),
        ("best_line", list(line, Data::Notation)),
        ("options", list(analysis.options(), option)),
    ]);
    fields
}

fn list<T>(items: impl IntoIterator<Item = T>, data: impl Fn(T) -> Data) -> Data {
    List(items.into_iter().map(data).collect())
}

fn card(card: Card) -> Data {
    Word(card.name())
}

fn outcome_fields(outcome: Outcome) -> [(&'static str, Data); 5] {
    [
        ("winnable", Bool(outcome.moves_to_win.is_some())),
        ("level", outcome.level().map_or(Null, |it| Word(it.name()))),
        ("chance", Chance(outcome.chance)),
        ("best_score", Number(outcome.best_score)),
        ("moves_to_win", outcome.moves_to_win.map_or(Null, Number)),
    ]
}

fn option((play, after): (Move, Outcome)) -> Data {
    let mut fields = Vec::with_capacity(10);
    fields.extend(move_fields(play));
    fields.extend(outcome_fields(after));
    Record(fields)
}

fn reason(loss: &Loss, language: Language) -> Data {
    let need = |it: Covered| Record(vec![("card", card(it.card)), ("under", card(it.cover))]);
    let wait = |it: &Wait| {
        let mut fields = vec![("card", card(it.card)), ("needs", list(it.needs(), need))];
        if it.need >= Need::Space {
            fields.push(("space_for", card(it.king)));
        }
        Record(fields)
    };
    Record(vec![
        ("kind", Word(loss.kind())),
        ("cards", list(loss.cards(), card)),
        ("text", Text(loss.tell(language))),
        ("waits", list(loss.waits(), wait)),
    ])
}
