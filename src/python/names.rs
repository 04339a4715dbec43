//! The names of deals and of cards.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::options::chosen;
use super::position::Position;
use super::words::{BoardError, WishError};
use crate::words::phrase;
use crate::{Card, Deck, Name, Spaces, Workers};

/// The local date, as YYYYMMDD.
pub fn today(py: Python<'_>) -> PyResult<u64> {
    let date = py.import("time")?.call_method1("strftime", ("%Y%m%d",))?;
    Ok(date.extract::<String>()?.parse()?)
}

pub fn read_name(
    text: &Bound<'_, PyString>,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<Name> {
    let (deck, spaces) = (chosen(deck, Deck::named)?, chosen(spaces, Spaces::named)?);
    let (py, text) = (text.py(), text.to_string_lossy());
    // Asking for the date takes longer than all the rest.
    let is_daily = text.trim_start().starts_with(['d', 'D']);
    let today = if is_daily { today(py)? } else { 0 };
    Name::read(&text, today, deck, spaces)
        .map_err(|fault| WishError::new_err((fault.phrase().about(&text),)))
}

#[pyfunction]
pub fn shortest_name(
    text: &Bound<'_, PyString>,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<String> {
    read_name(text, deck, spaces).map(|name| name.to_string())
}

#[pyfunction]
pub fn named_deal(
    text: &Bound<'_, PyString>,
    deck: Option<&str>,
    spaces: Option<&str>,
) -> PyResult<Position> {
    let name = read_name(text, deck, spaces)?;
    Ok(Position(text.py().detach(|| name.deal())))
}

/// The deals of as many of the first names as the threads make in a quarter of a second. It is the
/// core that shares them out, since Ctrl-C can leave a lock of Python's thread pool held for ever.
#[pyfunction]
pub fn named_deals(
    py: Python<'_>,
    texts: Vec<Bound<'_, PyString>>,
    deck: Option<&str>,
    spaces: Option<&str>,
    threads: usize,
) -> PyResult<Vec<Position>> {
    let names = texts.iter().map(|it| read_name(it, deck, spaces));
    let names = names.collect::<PyResult<Vec<_>>>()?;
    let (mut deals, started) = (vec![None; names.len()], Instant::now());
    py.detach(|| {
        let workers = Workers {
            threads,
            keep_going: &mut |_| started.elapsed() < Duration::from_millis(250),
        };
        workers.share(names.iter().zip(&mut deals), 1, |(name, deal)| {
            *deal = Some(name.deal());
            ControlFlow::Continue(())
        })
    });
    Ok(deals.into_iter().flatten().map(Position).collect())
}

#[pyfunction]
pub fn named_card(text: &Bound<'_, PyString>) -> PyResult<u8> {
    let text = text.to_string_lossy();
    let unknown = || BoardError::new_err((phrase!("board.unknown", what = "card").about(&text),));
    Card::parse(&text).map(Card::index).ok_or_else(unknown)
}
