//! The entries of `solve --batch` that wait for their results.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use super::names::{read_name, today};
use super::options::{chosen, refusal};
use super::position::Position;
use crate::writers::batch::{Entry, Form, Subject};
use crate::{Deck, Name, Spaces, Workers};

/// The most entries that one call answers, so that their text stays small.
const ENTRIES_A_CALL: usize = 4096;

#[pyclass(module = "wish._core")]
pub struct Batch {
    form: Form,
    deck: Option<Deck>,
    spaces: Option<Spaces>,
    today: u64,
    waiting: VecDeque<Entry>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python, form: &str, deck: Option<&str>, spaces: Option<&str>) -> PyResult<Batch> {
        let form = match form {
            "text" => Form::Text,
            "json" => Form::Json,
            "csv" => Form::Csv,
            _ => return Err(refusal("no such form")),
        };
        Ok(Batch {
            form,
            deck: chosen(deck, Deck::named)?,
            spaces: chosen(spaces, Spaces::named)?,
            today: today(py)?,
            waiting: VecDeque::new(),
        })
    }

    fn __len__(&self) -> usize {
        self.waiting.len()
    }

    fn add_plain(
        &mut self,
        lines: &Bound<'_, PyList>,
        start: usize,
        first: u64,
    ) -> PyResult<usize> {
        for (line, index) in (first..).zip(start..lines.len()) {
            let text = lines.get_item(index)?.cast_into::<PyString>()?;
            let Some(subject) = text.to_str().ok().and_then(|text| self.read(text)) else {
                return Ok(index - start);
            };
            let label = String::new();
            self.waiting.push_back(Entry {
                line,
                label,
                subject,
            });
        }
        Ok(lines.len() - start)
    }

    fn add(&mut self, line: u64, label: String, deal: &Bound<'_, PyAny>) -> PyResult<()> {
        let subject = match deal.cast::<Position>() {
            Ok(position) => Subject::Board(position.get().0),
            Err(_) => Subject::Name(read_name(deal.cast()?, None, None)?),
        };
        self.waiting.push_back(Entry {
            line,
            label,
            subject,
        });
        Ok(())
    }

    fn add_error(&mut self, line: u64, label: String, message: String) {
        let subject = Subject::Error(message);
        self.waiting.push_back(Entry {
            line,
            label,
            subject,
        });
    }

    fn answer<'py>(&mut self, py: Python<'py>, threads: usize) -> PyResult<Bound<'py, PyBytes>> {
        let (form, waiting) = (self.form, self.waiting.as_slices().0);
        let entries = &waiting[..waiting.len().min(ENTRIES_A_CALL)];
        // Small jobs, since one name of a generated deal takes as long as a thousand boards.
        let size = (entries.len() / (8 * threads)).clamp(1, 32);
        let mut texts = vec![String::new(); entries.len().div_ceil(size)];
        let jobs = entries.chunks(size).zip(&mut texts);
        let done = py.detach(|| {
            // The work stops at the first progress report, so that Python can print what is done
            // and notice Ctrl-C.
            let keep_going = &mut |_| false;
            Workers {
                threads,
                keep_going,
            }
            .share(jobs, size as u64, |(entries, text)| {
                text.reserve(256 * size);
                entries.iter().for_each(|entry| entry.write(text, form));
                ControlFlow::Continue(())
            })
        });
        self.waiting
            .drain(..entries.len().min(done as usize * size));
        PyBytes::new_with(py, texts.iter().map(String::len).sum(), |mut room| {
            for text in &texts {
                std::io::Write::write_all(&mut room, text.as_bytes())?;
            }
            Ok(())
        })
    }
}

impl Batch {
    /// A board in the `line` form, or a name, that agrees with the flags.
    fn read(&self, text: &str) -> Option<Subject> {
        let (deck, spaces) = (self.deck, self.spaces);
        if let Ok(board) = crate::Position::read(
            text,
            crate::Stated {
                deck,
                spaces,
                lines: None,
            },
        ) {
            return Some(Subject::Board(board));
        }
        let name = Name::read(text, self.today, self.deck, self.spaces);
        name.ok().map(Subject::Name)
    }
}
