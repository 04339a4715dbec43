//! The private module `wish._core`. It only converts; `python/wish/_core.pyi` describes it.
//!
//! Cards and rules cross as their indices. What a user can get wrong raises one of wish's errors.

mod arrays;
mod batch;
mod bulk;
mod deals;
mod game;
mod input;
mod moves;
mod names;
mod options;
mod position;
mod report;
mod words;

use pyo3::prelude::*;

#[pymodule(name = "_core")]
mod core_module {
    use pyo3::prelude::*;
    use pyo3::types::{PyBytes, PyTuple};

    use super::moves::pack;
    use super::options::{chosen, refusal, rules_at};
    use super::words::language_named;
    #[pymodule_export]
    use super::{
        arrays::{
            analyze_rows, deal_rows, decode_rows, encode_rows, few_winnable, generate_rows,
            option_rows, winnable_rows,
        },
        batch::Batch,
        bulk::{backends, survey},
        game::{Answer, Game, Shown},
        input::{on_english_layout, open, parse, read_number, split_moves},
        moves::{MoveTable, describe, move_code},
        names::{named_card, named_deal, named_deals, shortest_name},
        position::Position,
        report::{report, report_json},
        words::{Phrase, face, printable, quotation, quoted},
    };
    use crate::{Analysis, Composer, DealGenerator, Deck, Language, Level, Outcome, Spaces};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LAST_DEAL: u64 = crate::LAST_DEAL;
    #[pymodule_export]
    const LAST_SHUFFLE: u64 = crate::LAST_SHUFFLE;
    #[pymodule_export]
    const MOST_DECISIONS: u8 = crate::MOST_DECISIONS;
    #[pymodule_export]
    const COLUMNS: usize = crate::COLUMNS;

    #[pymodule_init]
    fn add_options(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("DECKS", Deck::ALL.map(Deck::name))?;
        module.add("DECK_SIZES", Deck::ALL.map(Deck::size))?;
        module.add("SPACES", Spaces::ALL.map(Spaces::name))?;
        module.add("LEVELS", Level::ALL.map(Level::name))?;
        module.add("LANGUAGES", Language::ALL.map(Language::name))?;
        module.add("PIPS", crate::PIPS)?;
        // Without `__all__`, the stub need not list every name a second time.
        module.delattr("__all__")
    }

    type OutcomeFields = (Option<u8>, f64, u8, Option<&'static str>);

    fn fields(outcome: Outcome) -> OutcomeFields {
        (
            outcome.moves_to_win,
            outcome.chance,
            outcome.best_score,
            outcome.level().map(Level::name),
        )
    }

    #[pyfunction]
    fn deal(number: u64, rules: usize) -> PyResult<Position> {
        crate::deal(number, rules_at(rules)?)
            .map(Position)
            .ok_or_else(|| refusal("no such deal"))
    }

    #[pyfunction]
    fn solve<'py>(py: Python<'py>, position: &Position) -> Option<Bound<'py, PyBytes>> {
        let moves = py.detach(|| crate::shortest_win(&position.0))?;
        Some(pack(py, &moves, position.deck()))
    }

    #[pyfunction]
    fn analyze<'py>(
        py: Python<'py>,
        position: &Position,
    ) -> (OutcomeFields, Bound<'py, PyBytes>, Vec<OutcomeFields>) {
        let (outcome, options) = py.detach(|| {
            let mut analysis = Analysis::new(&position.0);
            (analysis.outcome(), analysis.options())
        });
        let (moves, outcomes): (Vec<_>, _) = options
            .into_iter()
            .map(|(play, after)| (play, fields(after)))
            .unzip();
        (fields(outcome), pack(py, &moves, position.deck()), outcomes)
    }

    #[pyfunction]
    fn best_line<'py>(py: Python<'py>, position: &Position) -> Bound<'py, PyBytes> {
        let moves = py.detach(|| Analysis::new(&position.0).best_line());
        pack(py, &moves, position.deck())
    }

    #[pyfunction]
    fn explain<'py>(
        position: &Position,
        language: &Bound<'py, PyAny>,
        deck: &Bound<'py, PyTuple>,
    ) -> PyResult<Option<(&'static str, Bound<'py, PyTuple>, String)>> {
        let (py, language) = (deck.py(), language_named(language)?);
        let Some(loss) = py.detach(|| crate::explain(&position.0)) else {
            return Ok(None);
        };
        let cards = loss
            .cards()
            .into_iter()
            .map(|it| deck.get_item(it.index().into()).ok());
        Ok(Some((
            loss.kind(),
            PyTuple::new(py, cards)?,
            loss.tell(language),
        )))
    }

    #[pyfunction]
    fn careful_chance(py: Python<'_>, position: &Position) -> f64 {
        py.detach(|| crate::careful_chance(&position.0))
    }

    #[pyfunction]
    fn decisions(py: Python<'_>, position: &Position) -> Option<u8> {
        py.detach(|| crate::decisions(&position.0))
    }

    #[pyfunction]
    fn verdict(position: &Position) -> crate::Phrase {
        crate::verdict(&position.0)
    }

    #[pyfunction]
    fn generate(
        py: Python<'_>,
        rules: usize,
        level: Option<&str>,
        seed: u64,
        index: u64,
    ) -> PyResult<Position> {
        let level = chosen(level, Level::named)?;
        let mut generator = DealGenerator::new(rules_at(rules)?, seed, index);
        until_found(py, || generator.attempt(level))
    }

    #[pyfunction]
    fn compose(
        py: Python<'_>,
        rules: usize,
        decisions: u8,
        seed: u64,
        index: u64,
    ) -> PyResult<Position> {
        let mut composer = Composer::new(rules_at(rules)?, decisions, seed, index);
        until_found(py, || composer.climb())
    }

    /// Ctrl-C is noticed between two attempts.
    fn until_found(
        py: Python<'_>,
        mut attempt: impl FnMut() -> Option<crate::Position> + Send,
    ) -> PyResult<Position> {
        loop {
            if let Some(position) = py.detach(&mut attempt) {
                return Ok(Position(position));
            }
            py.check_signals()?;
        }
    }
}
