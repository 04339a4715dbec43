//! The game, for `wish.Game` and for the terminal.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyType};

use super::moves::{decode, encode, pack};
use super::names::{read_name, today};
use super::options::chosen;
use super::position::{Position, legal};
use super::words::{SaveError, indices};
use crate::{Deck, Level, Move, Phrase, Step};

#[pyclass(module = "wish._core")]
pub struct Game(crate::Game);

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
    fn notation(&self) -> String {
        self.0[0].play.to_string()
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

    fn check_name(&mut self, py: Python<'_>) -> PyResult<()> {
        self.0.check_name(today(py)?);
        Ok(())
    }

    fn history<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        pack(py, &moves(self.0.history()), self.deck())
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

    fn hint(&self) -> Option<Shown> {
        Shown::turn(self.0.played_by_hints().history().get(..1)?)
    }

    fn solution(&self) -> (usize, Vec<String>) {
        let rest = self.0.played_by_hints();
        let typed = rest.history().iter().filter(|step| step.starts_turn);
        (
            rest.history().len(),
            typed.map(|it| it.play.to_string()).collect(),
        )
    }

    fn proof(&self) -> Option<(usize, Position, Vec<Phrase>)> {
        let (moves, loss) = self.0.proof()?;
        let position = Position(*self.0.position_after(moves));
        Some((moves, position, loss.phrases()))
    }

    fn mistake(&self) -> Option<usize> {
        self.0.mistake()
    }

    #[getter]
    fn is_stuck(&self) -> bool {
        self.0.is_stuck()
    }

    fn goal(&self) -> (&'static str, u8) {
        let goal = self.0.goal();
        (goal.name(), goal.moves)
    }

    fn score_phrase(&self) -> Option<Phrase> {
        self.0.score_phrase()
    }

    fn score_ending(&self) -> Option<Phrase> {
        self.0.score_ending()
    }
}

impl Game {
    fn deck(&self) -> Deck {
        self.0.start().rules().deck
    }
}

fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().map(|step| step.play).collect()
}
