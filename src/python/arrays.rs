//! NumPy's arrays, read and written in place. Nothing here loads NumPy before it is given one.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use super::bulk::{ThreadsAndProgress, backend_named};
use super::deals::{Deals, Shared};
use super::options::{chosen, rules_at};
use super::position::Position;
use crate::{
    Analysis, COLUMNS, DealGenerator, Judge, Level, NotADeal, NotADeck, Outcome, careful_chance,
    decide_rows,
};

/// Rows that a thread takes at a time: enough to fill the sieve, few enough to stop soon.
const SIEVE_BLOCK: usize = 4096;
const SEARCH_BLOCK: usize = 128;

/// The first bad row, unless the call was cut short.
fn fault((result, stopped): (Result<(), NotADeck>, Option<PyErr>)) -> PyResult<Option<usize>> {
    stopped.map_or(Ok(result.err().map(|NotADeck(row)| row)), Err)
}

#[pyfunction]
pub fn winnable_rows(
    deals: Deals,
    mut verdicts: PyReadwriteArray1<bool>,
    workers: ThreadsAndProgress,
    backend: &str,
) -> PyResult<Option<usize>> {
    let (py, deals, backend) = (
        verdicts.py(),
        deals.share(verdicts.py())?,
        backend_named(backend)?,
    );
    let decide = |start, verdicts: &mut [bool]| match &deals {
        Shared::Rows(read, rules) => {
            decide_rows(&read(start, verdicts.len()), *rules, backend, verdicts)
                .map_err(|NotADeck(row)| NotADeck(start + row))
        }
        _ => {
            let mut judge = Judge::default();
            deals.each(start, verdicts.iter_mut(), |position, verdict| {
                *verdict = judge.is_winnable(position);
            })
        }
    };
    let verdicts = verdicts.as_slice_mut()?;
    fault(workers.run(py, |workers| {
        workers.fill(verdicts, deals.block(SIEVE_BLOCK), decide)
    }))
}

/// The fields of an outcome, in the structured arrays of `wish.arrays`.
type Record = [u8; 37];

fn write_record(outcome: Outcome, record: &mut Record) {
    record[0] = outcome.moves_to_win.is_some().into();
    record[1..3].copy_from_slice(&outcome.moves_to_win.map_or(-1, i16::from).to_ne_bytes());
    record[3..11].copy_from_slice(&outcome.chance.to_ne_bytes());
    record[11..13].copy_from_slice(&i16::from(outcome.best_score).to_ne_bytes());
    let level = outcome.level().map_or("", Level::name);
    for (place, letter) in record[13..].as_chunks_mut().0.iter_mut().zip(level.chars()) {
        *place = u32::from(letter).to_ne_bytes();
    }
}

/// A [`Record`], and the careful chance.
type Analyzed = [u8; size_of::<Record>() + 8];

/// `position` is asked for only if it can be won. Most cannot, and their chance stays 0.
fn write_analyzed(outcome: Outcome, position: impl Fn() -> crate::Position, item: &mut Analyzed) {
    let (record, careful) = item
        .split_first_chunk_mut()
        .expect("it starts with a record");
    write_record(outcome, record);
    if outcome.moves_to_win.is_some() {
        careful.copy_from_slice(&careful_chance(&position()).to_ne_bytes());
    }
}

#[pyfunction]
pub fn analyze_rows(
    deals: Deals,
    mut records: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
) -> PyResult<Option<usize>> {
    let (py, deals) = (records.py(), deals.share(records.py())?);
    let analyze = |start, records: &mut [Analyzed]| {
        let Shared::Rows(read, rules) = &deals else {
            return deals.each(start, records.iter_mut(), |position, record| {
                write_analyzed(Analysis::new(position).outcome(), || *position, record);
            });
        };
        let rows = read(start, records.len());
        for (at, (row, record)) in rows.chunks(rules.deck.size()).zip(records).enumerate() {
            let outcome = Outcome::of_row(row, *rules).ok_or(NotADeck(start + at))?;
            write_analyzed(outcome, || crate::Position::dealt(row, *rules), record);
        }
        Ok(())
    };
    let records = records.as_slice_mut()?.as_chunks_mut().0;
    fault(workers.run(py, |workers| {
        workers.fill(records, deals.block(SEARCH_BLOCK), analyze)
    }))
}

/// Whether the move is legal, and a [`Record`].
type MoveRecord = [u8; 1 + size_of::<Record>()];
/// For each column, its move home and its other move.
type Options = [MoveRecord; 2 * COLUMNS];

fn write_options(position: &crate::Position, options: &mut Options) {
    for record in options.iter_mut() {
        record[2..4].copy_from_slice(&(-1i16).to_ne_bytes());
    }
    for (play, outcome) in Analysis::new(position).options() {
        let at = 2 * usize::from(play.source) + usize::from(play.target.is_some());
        let [legal, record @ ..] = &mut options[at];
        *legal = 1;
        write_record(outcome, record);
    }
}

#[pyfunction]
pub fn option_rows(
    deals: Deals,
    mut records: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
) -> PyResult<Option<usize>> {
    let (py, deals) = (records.py(), deals.share(records.py())?);
    let write = |start, all: &mut [Options]| deals.each(start, all.iter_mut(), write_options);
    let records = records.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0;
    fault(workers.run(py, |workers| {
        workers.fill(records, deals.block(SEARCH_BLOCK), write)
    }))
}

#[pyfunction]
pub fn encode_rows(
    deals: Deals,
    mut places: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
    rules: usize,
) -> PyResult<Option<usize>> {
    let (py, deals, rules) = (places.py(), deals.share(places.py())?, rules_at(rules)?);
    let size = rules.deck.size();
    let encode = |start, places: &mut [[u8; 2]]| {
        let (start, mut other) = (start / size, None);
        let rows = places.chunks_mut(size).enumerate();
        let read = deals.each(start, rows, |position, (at, places)| {
            if position.rules() == rules {
                position.encode(places);
            } else {
                other.get_or_insert(NotADeck(start + at));
            }
        });
        other.map_or(read, Err)
    };
    let places = places.as_slice_mut()?.as_chunks_mut().0;
    fault(workers.run(py, |workers| {
        workers.fill(places, deals.block(SEARCH_BLOCK) * size, encode)
    }))
}

#[pyfunction]
pub fn decode_rows(py: Python, deals: Deals, count: usize) -> PyResult<Vec<Position>> {
    let mut positions = Vec::with_capacity(count);
    // The list ends before the first row that is no position.
    let _ = (deals.share(py)?).each(0, 0..count, |&position, _| {
        positions.push(Position(position))
    });
    Ok(positions)
}

#[pyfunction]
pub fn deal_rows(
    numbers: PyReadonlyArray1<u64>,
    seed: Option<u64>,
    rules: usize,
    mut rows: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
    backend: &str,
) -> PyResult<Option<usize>> {
    let (py, rules, backend) = (rows.py(), rules_at(rules)?, backend_named(backend)?);
    let (numbers, size) = (numbers.as_slice()?, rules.deck.size());
    let deal = |start: usize, rows: &mut [u8]| {
        let numbers = &numbers[start / size..][..rows.len() / size];
        crate::deal_rows(seed, numbers, rules, backend, rows)
            .map_err(|NotADeal(place)| NotADeck(start / size + place))
    };
    let rows = rows.as_slice_mut()?;
    fault(workers.run(py, |workers| workers.fill(rows, SIEVE_BLOCK * size, deal)))
}

#[pyfunction]
pub fn generate_rows(
    rules: usize,
    level: Option<&str>,
    seed: u64,
    mut rows: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
) -> PyResult<()> {
    let (py, rules, level) = (rows.py(), rules_at(rules)?, chosen(level, Level::named)?);
    let rows = rows.as_slice_mut()?.chunks_mut(rules.deck.size());
    let make = |(index, row): (usize, &mut [u8])| {
        DealGenerator::new(rules, seed, index as u64)
            .deal(level)
            .write_row(row);
        std::ops::ControlFlow::Continue(())
    };
    let (_, stopped) = workers.run(py, |workers| workers.share(rows.enumerate(), 1, make));
    stopped.map_or(Ok(()), Err)
}

/// The verdicts of a few rows, one by one: for so few, the sieve and the threads cost more than the
/// search. `None` if a row is not a deck.
#[pyfunction]
pub fn few_winnable(rows: &[u8], rules: usize) -> PyResult<Option<Vec<bool>>> {
    let (rules, mut judge) = (rules_at(rules)?, Judge::default());
    let decide = |row| Some(judge.is_winnable(&crate::Position::from_row(row, rules)?));
    Ok(rows.chunks(rules.deck.size()).map(decide).collect())
}
