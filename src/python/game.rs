//! The game, for `wish.Game` and for the terminal.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyType};

use super::moves::{decode, encode, pack};
use super::names::{read_name, today};
use super::options::{asked, chosen};
use super::position::{Position, legal};
use super::words::{SaveError, WishError, indices};
use crate::{Deck, Level, Move, Phrase, Stated, Step, Topic, holds_its_level};

#[pyclass(module = "wish._core")]
pub struct Game(pub crate::Game);

/// A move or a turn, as a front end shows it.
#[pyclass(frozen, module = "wish._core")]
pub struct Shown(Vec<Step>);

#[pymethods]
impl Shown {
    #[getter]
    fn card(&self) -> u8 {
        self.0[0].play.card.index()
    }

    #[getter]
    fn phrase(&self) -> Option<Phrase> {
        Step::turn_phrase(&self.0)
    }
}

impl Shown {
    fn turn(turn: &[Step]) -> Option<Shown> {
        (!turn.is_empty()).then(|| Shown(turn.to_vec()))
    }
}

/// The core's [`crate::Answer`], with what the terminal needs of its topic.
#[pyclass(frozen, get_all, module = "wish._core")]
pub struct Answer {
    topic: &'static str,
    said: Vec<Phrase>,
    card: Option<u8>,
    notation: Option<String>,
    mistake: Option<(usize, usize)>,
}

#[pymethods]
impl Game {
    #[new]
    fn new(start: &Position) -> Game {
        Game(crate::Game::new(start.0))
    }

    #[staticmethod]
    fn named(
        text: &Bound<'_, PyString>,
        deck: Option<&str>,
        spaces: Option<&str>,
    ) -> PyResult<Game> {
        read_name(text, deck, spaces).map(|name| Game(crate::Game::named(name)))
    }

    #[classmethod]
    fn loads(_class: &Bound<'_, PyType>, text: &Bound<'_, PyString>) -> PyResult<Game> {
        let game = crate::Game::from_json(&text.to_string_lossy());
        game.map(Game).map_err(|cause| SaveError::new_err((cause,)))
    }

    #[staticmethod]
    fn start_in(text: &Bound<'_, PyString>) -> Option<Position> {
        let start = crate::Game::start_in_json(&text.to_string_lossy());
        start.ok().map(Position)
    }

    fn dumps(&self) -> String {
        self.0.to_json()
    }

    /// A subclass of `wish.Game` may pickle or copy its whole `__dict__`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Game>().getattr("loads")?, (self.dumps(),)))
    }

    #[getter]
    fn start(&self) -> Position {
        Position(*self.0.start())
    }

    #[getter]
    fn position(&self) -> Position {
        Position(*self.0.position())
    }

    fn position_after(&self, moves: usize) -> Position {
        Position(*self.0.position_after(moves))
    }

    #[getter]
    fn holds_its_level(&self) -> bool {
        holds_its_level(self.0.start())
    }

    #[getter]
    fn played(&self) -> usize {
        self.0.history().len()
    }

    #[getter]
    fn can_redo(&self) -> bool {
        !self.0.undone().is_empty()
    }

    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.notes.name.as_deref()
    }

    #[getter]
    fn level(&self) -> Option<&str> {
        self.0.next_level().map(Level::name)
    }

    #[setter]
    fn set_level(&mut self, level: Option<&str>) -> PyResult<()> {
        self.0.notes.level = chosen(level, Level::named)?;
        Ok(())
    }

    #[getter]
    fn auto(&self) -> bool {
        self.0.notes.auto == Some(true)
    }

    #[setter]
    fn set_auto(&mut self, auto: bool) {
        self.0.notes.auto = Some(auto);
    }

    fn refuse_other_rules(&self, deck: Option<&str>, spaces: Option<&str>) -> PyResult<()> {
        let Stated { deck, spaces, .. } = asked(deck, spaces)?;
        (self.0.refuse_other_rules(deck, spaces)).map_err(|cause| WishError::new_err((cause,)))
    }

    fn check_name(&mut self, py: Python<'_>) -> PyResult<()> {
        self.0.check_name(today(py)?);
        Ok(())
    }

    fn history<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, &moves(self.0.history()), self.deck())
    }

    fn turns<'py>(&self, py: Python<'py>) -> Vec<Bound<'py, PyBytes>> {
        let packed = |turn| pack(py, &moves(turn), self.deck());
        self.0.turns().map(packed).collect()
    }

    fn shown(&self, index: usize) -> Shown {
        Shown(vec![self.0.history()[index]])
    }

    fn play(&mut self, code: u32) -> PyResult<u32> {
        let (play, rules) = (decode(code).0, self.0.start().rules());
        legal(self.0.play(play), rules)?;
        Ok(encode(play, rules.deck))
    }

    fn autoplay<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, &moves(self.0.autoplay()), self.deck())
    }

    fn follow_auto(&mut self) -> Vec<u8> {
        indices(self.0.follow_auto().iter().map(|step| step.play.card))
    }

    fn auto_phrase(&self) -> Phrase {
        self.0.auto_phrase()
    }

    fn undo(&mut self) -> Option<Shown> {
        Shown::turn(self.0.undo())
    }

    fn redo(&mut self) -> Option<Shown> {
        Shown::turn(self.0.redo())
    }

    fn go_back(&mut self, moves: usize) {
        self.0.go_back(moves);
    }

    fn hint(&self) -> Option<u32> {
        self.0.hint().map(|play| encode(play, self.deck()))
    }

    fn solution(&self) -> Vec<String> {
        let rest = self.0.played_by_hints();
        Vec::from_iter(rest.turns().map(|turn| turn[0].play.to_string()))
    }

    fn review_phrases(&self) -> Vec<Phrase> {
        self.0.review().phrases()
    }

    #[pyo3(signature = (moves=None))]
    fn own_moves(&self, moves: Option<usize>) -> usize {
        self.0.own_moves(moves.unwrap_or(self.played()))
    }

    fn goes_on_from(&self, other: &Game) -> bool {
        self.0.goes_on_from(&other.0)
    }

    #[getter]
    fn next_rung(&self) -> Option<u8> {
        self.0.next_rung()
    }

    fn mistake(&self) -> Option<usize> {
        self.0.mistake()
    }

    #[getter]
    fn goal(&self) -> &'static str {
        self.0.goal().name()
    }

    fn review(&self) -> Vec<(&'static str, u8, Option<u32>)> {
        let code = |play| encode(play, self.deck());
        let judged = self.0.judged_moves().into_iter();
        Vec::from_iter(judged.map(|it| (it.cost.name(), it.cost.wasted(), it.better.map(code))))
    }

    fn ending(&self) -> Option<Answer> {
        self.0.ending().map(|it| self.convert(it))
    }

    fn answer_hint(&self) -> Answer {
        self.convert(self.0.answer_hint())
    }

    fn answer_check(&self) -> Answer {
        self.convert(self.0.answer_check())
    }
}

impl Game {
    fn convert(&self, crate::Answer { topic, said }: crate::Answer) -> Answer {
        let (play, mistake) = match topic {
            Topic::Hint(play) => (Some(play), None),
            Topic::Mistake {
                index, shown_after, ..
            } => (
                Some(self.0.history()[index].play),
                Some((index, shown_after)),
            ),
            _ => (None, None),
        };
        Answer {
            topic: topic.name(),
            said,
            card: play.map(|it| it.card.index()),
            notation: play.map(|it| it.to_string()),
            mistake,
        }
    }

    fn deck(&self) -> Deck {
        self.0.start().rules().deck
    }
}

fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().map(|step| step.play).collect()
}
