//! A user's deals, as rows, encoded positions, positions or texts, read in place by any thread.

use std::borrow::Cow;

use numpy::ndarray::{Array2, ArrayView2, Axis, Zip};
use numpy::{Element, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::names::today;
use super::options::{asked, rules_at};
use super::position::Position;
use crate::{Input, NotADeck, Rules, Stated};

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
    /// With whether each integer's bytes are swapped, whether each row is an encoded position, and
    /// the rules.
    Rows(Integers<'py>, bool, bool, usize),
    Positions(Vec<Bound<'py, Position>>),
    /// Boards or names, with the deck and the spaces that fill in what they leave open.
    Texts(Vec<Bound<'py, PyString>>, Option<String>, Option<String>),
}

/// A function of (start, count) that gives those rows as bytes.
type Reader<'a> = Box<dyn Fn(usize, usize) -> Cow<'a, [u8]> + Send + Sync + 'a>;

/// [`Deals`] as any thread can read them.
pub enum Shared<'a> {
    Rows(Reader<'a>, Rules),
    Encoded(Reader<'a>, Rules),
    Positions(Vec<&'a crate::Position>),
    /// With today's date.
    Texts(Vec<Cow<'a, str>>, Stated, u64),
}

impl Deals<'_> {
    pub fn share(&self, py: Python<'_>) -> PyResult<Shared<'_>> {
        Ok(match self {
            Deals::Rows(integers, swapped, is_encoded, rules) => {
                let kind = if *is_encoded {
                    Shared::Encoded
                } else {
                    Shared::Rows
                };
                kind(integers.reader(*swapped), rules_at(*rules)?)
            }
            Deals::Positions(all) => Shared::Positions(all.iter().map(|p| &p.get().0).collect()),
            Deals::Texts(all, deck, spaces) => {
                let texts = all.iter().map(|it| it.to_string_lossy()).collect();
                Shared::Texts(
                    texts,
                    asked(deck.as_deref(), spaces.as_deref())?,
                    today(py)?,
                )
            }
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

impl Shared<'_> {
    /// How many a thread takes at a time. One name may take milliseconds to deal, and Ctrl-C is
    /// heard only between blocks.
    pub fn block(&self, usual: usize) -> usize {
        if matches!(self, Shared::Texts(..)) {
            16
        } else {
            usual
        }
    }

    /// Pairs each result with its position, from the one at `start`.
    pub fn each<T>(
        &self,
        start: usize,
        results: impl ExactSizeIterator<Item = T>,
        mut work: impl FnMut(&crate::Position, T),
    ) -> Result<(), NotADeck> {
        let (read, rules, is_encoded) = match self {
            Shared::Rows(read, rules) => (read, *rules, false),
            Shared::Encoded(read, rules) => (read, *rules, true),
            Shared::Positions(all) => {
                (all[start..].iter().zip(results)).for_each(|(p, r)| work(p, r));
                return Ok(());
            }
            Shared::Texts(all, asked, today) => {
                for (at, (text, result)) in (start..).zip(all[start..].iter().zip(results)) {
                    let input = Input::read(text, *asked, *today).map_err(|_| NotADeck(at))?;
                    work(&input.position(), result);
                }
                return Ok(());
            }
        };
        let (rows, width) = (
            read(start, results.len()),
            rules.deck.size() << u8::from(is_encoded),
        );
        for (at, (row, result)) in rows.chunks(width).zip(results).enumerate() {
            let position = if is_encoded {
                crate::Position::decode(row.as_chunks().0, rules)
            } else {
                crate::Position::from_row(row, rules)
            };
            work(&position.ok_or(NotADeck(start + at))?, result);
        }
        Ok(())
    }
}
