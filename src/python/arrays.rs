//! NumPy's arrays, read and written in place. Nothing here loads NumPy before it is given one.

use std::borrow::Cow;

use numpy::ndarray::{Array2, ArrayView2, Axis, Zip};
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;

use super::bulk::{ThreadsAndProgress, backend_named};
use super::options::{chosen, rules_at};
use super::position::Position;
use crate::{
    Analysis, DealGenerator, Judge, Level, NotADeal, NotADeck, Outcome, Rules, decide_rows,
};

/// Rows that a thread takes at a time: enough to fill the sieve, few enough to stop soon.
const SIEVE_BLOCK: usize = 4096;
const SEARCH_BLOCK: usize = 128;

/// Unsigned, so that a negative index is one that is too high.
#[derive(FromPyObject)]
pub enum Integers<'py> {
    U8(PyReadonlyArray2<'py, u8>),
    U16(PyReadonlyArray2<'py, u16>),
    U32(PyReadonlyArray2<'py, u32>),
    U64(PyReadonlyArray2<'py, u64>),
}

#[derive(FromPyObject)]
pub enum Deals<'py> {
    /// With whether each integer's bytes are swapped, and the rules.
    Rows(Integers<'py>, bool, usize),
    Positions(Vec<Bound<'py, Position>>),
}

/// Gives so many rows from the one at a start, as bytes.
type Reader<'a> = Box<dyn Fn(usize, usize) -> Cow<'a, [u8]> + Send + Sync + 'a>;

/// [`Deals`] as any thread can read them.
enum Shared<'a> {
    Rows(Reader<'a>, Rules),
    Positions(Vec<&'a crate::Position>),
}

impl Deals<'_> {
    fn share(&self) -> PyResult<Shared<'_>> {
        Ok(match self {
            Deals::Rows(integers, swapped, rules) => {
                Shared::Rows(integers.reader(*swapped), rules_at(*rules)?)
            }
            Deals::Positions(all) => Shared::Positions(all.iter().map(|p| &p.get().0).collect()),
        })
    }
}

impl Integers<'_> {
    fn reader(&self, swapped: bool) -> Reader<'_> {
        match self {
            Integers::U8(array) => match array.as_array().to_slice() {
                Some(bytes) => {
                    let size = array.as_array().ncols();
                    Box::new(move |start, count| bytes[start * size..][..count * size].into())
                }
                None => narrowing(array.as_array(), false),
            },
            Integers::U16(array) => narrowing(array.as_array(), swapped),
            Integers::U32(array) => narrowing(array.as_array(), swapped),
            Integers::U64(array) => narrowing(array.as_array(), swapped),
        }
    }
}

/// What does not fit in a byte becomes 255, so that nothing wraps into range.
fn narrowing<T: Element + Copy + Into<u64>>(all: ArrayView2<'_, T>, swapped: bool) -> Reader<'_> {
    let shift = if swapped { 8 * (size_of::<T>() - 1) } else { 0 };
    Box::new(move |start, count| {
        let block = all.slice_axis(Axis(0), (start..start + count).into());
        let (mut bytes, mut stray_bits) = (Array2::zeros(block.dim()), 0);
        Zip::from(&mut bytes).and(block).for_each(|byte, &value| {
            *byte = (value.into() >> shift) as u8;
            stray_bits |= value.into() & !(0xff << shift);
        });
        if stray_bits != 0 {
            Zip::from(&mut bytes).and(block).for_each(|byte, &value| {
                *byte |= 255 * u8::from(value.into() & !(0xff << shift) != 0);
            });
        }
        bytes.into_raw_vec_and_offset().0.into()
    })
}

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
    let (py, deals, backend) = (verdicts.py(), deals.share()?, backend_named(backend)?);
    let decide = |start, verdicts: &mut [bool]| match &deals {
        Shared::Rows(read, rules) => {
            decide_rows(&read(start, verdicts.len()), *rules, backend, verdicts)
                .map_err(|NotADeck(row)| NotADeck(start + row))
        }
        Shared::Positions(all) => {
            let mut judge = Judge::default();
            for (position, verdict) in all[start..].iter().zip(verdicts) {
                *verdict = judge.is_winnable(position);
            }
            Ok(())
        }
    };
    let verdicts = verdicts.as_slice_mut()?;
    fault(workers.run(py, |workers| workers.fill(verdicts, SIEVE_BLOCK, decide)))
}

/// One item of the structured array that `wish.arrays.analyze` returns.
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

#[pyfunction]
pub fn analyze_rows(
    deals: Deals,
    mut records: PyReadwriteArray1<u8>,
    workers: ThreadsAndProgress,
) -> PyResult<Option<usize>> {
    let (py, deals) = (records.py(), deals.share()?);
    let analyze = |start, records: &mut [Record]| {
        match &deals {
            Shared::Rows(read, rules) => {
                let rows = read(start, records.len());
                for (at, (row, record)) in rows.chunks(rules.deck.size()).zip(records).enumerate() {
                    write_record(
                        Outcome::of_row(row, *rules).ok_or(NotADeck(start + at))?,
                        record,
                    );
                }
            }
            Shared::Positions(all) => {
                for (position, record) in all[start..].iter().zip(records) {
                    write_record(Analysis::new(position).outcome(), record);
                }
            }
        }
        Ok(())
    };
    let records = records.as_slice_mut()?.as_chunks_mut().0;
    fault(workers.run(py, |workers| workers.fill(records, SEARCH_BLOCK, analyze)))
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
