//! `solve --batch`: a list or a table of deals goes in, and a result for each row comes out.
//!
//! Structure decides which cell is a row's deal. The words in cells do not.
//!
//! 1. `feed` cuts the text into rows as it arrives, and finds the `header`, if there is one.
//! 2. `cells` splits a table's row, and `row` reads its deal.
//! 3. `remarks` finds our own words for other rules in what was passed over.
//!
//! Only the first step is done in order. The others are shared among threads, with the solving.

mod cells;
mod feed;
mod header;
mod remarks;
mod row;

use std::ops::ControlFlow;

use crate::words::phrase;
use crate::writers::batch::{CSV_HEADER, Form};
use crate::{Phrase, Stated, Workers};
use cells::Splitter;
use feed::Feed;

/// The most rows that one call answers, so that their text stays small.
const ROWS_A_CALL: usize = 8192;
/// A thread takes at most this many rows at a time. A generated deal takes milliseconds.
const ROWS_A_JOB: usize = 32;

pub struct Batch {
    feed: Feed,
    form: Form,
    /// They are kept from call to call, for the sake of their buffers.
    jobs: Vec<Job>,
    has_written: bool,
    /// How many rows have been answered.
    pub count: usize,
    failures: Failures,
}

#[derive(Default)]
struct Job {
    splitter: Splitter,
    results: String,
    failures: Failures,
}

#[derive(Default)]
struct Failures {
    count: usize,
    /// Its line and its cause.
    first: Option<(u64, Phrase)>,
}

impl Batch {
    /// `column` is the title of the column that holds the deals. `today` is the date as YYYYMMDD.
    pub fn new(form: Form, asked: Stated, column: Option<String>, today: u64) -> Batch {
        Batch {
            feed: Feed::new(asked, column, today),
            form,
            jobs: Vec::new(),
            has_written: false,
            count: 0,
            failures: Failures::default(),
        }
    }

    /// Takes more of the input, whose lines end in `\n`. It may be cut anywhere.
    pub fn add(&mut self, text: &str, is_last: bool) {
        self.feed.add(text, is_last);
    }

    /// Whether the input is a table with a column of names, which the results will repeat.
    pub fn has_names(&self) -> bool {
        self.feed
            .reader
            .header
            .as_ref()
            .is_some_and(|it| it.has_names())
    }

    /// The next results, in pieces. There are none if more input is needed.
    ///
    /// It stops after 50 ms, so that the caller can print what is done and notice Ctrl-C.
    pub fn answer(&mut self, threads: usize) -> Result<Vec<&str>, Phrase> {
        self.feed.find_rows(ROWS_A_CALL)?;
        let (feed, form) = (&self.feed, self.form);
        let size = (feed.rows.len() / (8 * threads)).clamp(1, ROWS_A_JOB);
        let shares = feed.rows.chunks(size);
        self.jobs
            .resize_with(shares.len().max(self.jobs.len()), Job::default);
        let workers = Workers {
            threads,
            keep_going: &mut |_| false,
        };
        let done = workers.share(shares.zip(&mut self.jobs), size as u64, |(rows, job)| {
            job.answer(feed, rows, form);
            ControlFlow::Continue(())
        }) as usize;
        let answered = feed.rows.len().min(done * size);
        self.feed.rows.drain(..answered);
        self.count += answered;

        let mut pieces = Vec::with_capacity(done + 1);
        if !self.has_written && (answered > 0 || self.feed.is_used_up()) {
            pieces.extend((form == Form::Csv).then_some(CSV_HEADER));
            self.has_written = true;
        }
        for job in &mut self.jobs[..done] {
            self.failures.add(std::mem::take(&mut job.failures));
            pieces.push(&job.results);
        }
        Ok(pieces)
    }

    /// What to say at the end, if some rows have failed.
    pub fn failure(&self) -> Option<Phrase> {
        let (line, cause) = self.failures.first.clone()?;
        let (bad, all) = (self.failures.count, self.count);
        let failure = phrase!("batch.failed", bad, all, line = line as usize, cause);
        let may_be_a_table = bad == all && self.feed.reader.header.is_none();
        Some(match may_be_a_table {
            true => phrase!("batch.no_header", failure),
            false => failure,
        })
    }
}

impl Job {
    fn answer(&mut self, feed: &Feed, rows: &[feed::Row], form: Form) {
        // Neighbouring jobs share a cache line, so the results grow in a local variable.
        let mut results = std::mem::take(&mut self.results);
        results.clear();
        for row in rows {
            let entry = feed.entry(row, &mut self.splitter);
            entry.write(&mut results, form);
            if let Err(cause) = entry.deal {
                let first = Some((entry.line, cause));
                self.failures.add(Failures { count: 1, first });
            }
        }
        self.results = results;
    }
}

impl Failures {
    fn add(&mut self, later: Failures) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}
