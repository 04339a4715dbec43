//! Cuts the input into rows as it arrives, passes over comments, and finds the header.
//!
//! What it finds depends on the text alone, and never on where the text was cut.

use std::ops::Range;
use std::sync::Arc;

use super::cells::{DELIMITERS, LONGEST_ROW, Splitter, first_line};
use super::header::Header;
use super::remarks::{Claim, Comments};
use super::row::RowReader;
use crate::words::phrase;
use crate::writers::batch::Entry;
use crate::{Phrase, Stated};

/// A header stands within this many lines of the start.
const HEADER_LINES: u64 = 30;

pub(super) enum Row {
    Read(Box<Entry>),
    /// Its line, its place in the text, and the comments above it.
    Unread(u64, Range<usize>, Arc<Comments>),
}

pub(super) struct Feed {
    pub reader: RowReader,
    /// Those that wait for their results.
    pub rows: Vec<Row>,
    column: Option<String>,
    text: String,
    is_all: bool,
    /// Where the next row begins, and on which line.
    at: usize,
    line: u64,
    splitter: Splitter,
    comments: Arc<Comments>,
    /// The first rows, with their text, while they may yet prove to be a title above a header.
    held: Vec<(Entry, String)>,
    has_begun: bool,
    /// The last row of data, which a survey's summary speaks of.
    last: String,
}

impl Feed {
    pub fn new(asked: Stated, column: Option<String>, today: u64) -> Feed {
        Feed {
            reader: RowReader {
                asked,
                today,
                header: None,
            },
            rows: Vec::new(),
            column,
            text: String::new(),
            is_all: false,
            at: 0,
            line: 1,
            splitter: Splitter::default(),
            comments: Arc::default(),
            held: Vec::new(),
            has_begun: false,
            last: String::new(),
        }
    }

    pub fn add(&mut self, text: &str, is_last: bool) {
        if self.rows.is_empty() {
            self.text.drain(..std::mem::take(&mut self.at));
        }
        // Of an endless line, only enough is kept to refuse it.
        let rest = &self.text[self.at..];
        let is_endless = rest.len() > LONGEST_ROW && first_line(rest).is_none();
        let skipped = if is_endless {
            text.find('\n').unwrap_or(text.len())
        } else {
            0
        };
        self.text.push_str(&text[skipped..]);
        if is_last {
            self.text.push('\n');
            self.is_all = true;
        }
    }

    pub fn is_used_up(&self) -> bool {
        self.is_all && self.at == self.text.len()
    }

    pub fn entry(&self, row: &Row, splitter: &mut Splitter) -> Entry {
        match row {
            Row::Read(entry) => Entry::clone(entry),
            Row::Unread(line, place, above) => {
                self.reader
                    .read(&self.text[place.clone()], *line, above, splitter)
            }
        }
    }

    /// Adds to `rows` until it has `most`, or more input is needed. An error ends the whole run.
    pub fn find_rows(&mut self, most: usize) -> Result<(), Phrase> {
        let text = std::mem::take(&mut self.text);
        while self.rows.len() < most && !self.is_past_any_header() {
            let Some(length) = self.take_row(&text[self.at..]) else {
                break;
            };
            let row = &text.as_bytes()[self.at..][..length];
            self.line += match self.reader.header {
                Some(_) => memchr::memchr_iter(b'\n', row).count() as u64,
                None => 1,
            };
            self.at += length;
        }
        self.text = text;
        if self.has_begun || !self.is_used_up() && self.line <= HEADER_LINES {
            return Ok(());
        }
        match (&self.reader.header, &self.column) {
            (None, Some(column)) => return Err(phrase!("batch.no_column").about(column)),
            (Some(header), _) if self.is_used_up() && self.held.is_empty() => {
                return Err(phrase!("batch.header_only").about(header.text.trim()));
            }
            _ => {}
        }
        if self.held.is_empty() {
            return Ok(());
        }
        self.begin();
        self.find_rows(most)
    }

    /// Whether the search for a header has just ended, with something left to say.
    fn is_past_any_header(&self) -> bool {
        let lacks_column = self.column.is_some() && self.reader.header.is_none();
        self.line > HEADER_LINES && (lacks_column || !self.held.is_empty())
    }

    /// Deals with the row that begins `rest`, and gives its length. `None` asks for more input.
    fn take_row(&mut self, rest: &str) -> Option<usize> {
        let row = match &self.reader.header {
            Some(header) if !rest.starts_with("# ") => {
                self.splitter.row(rest, header.delimiter, self.is_all)?
            }
            _ => first_line(rest)?,
        };
        // The end of an endless line may have been dropped, so nothing else about it counts.
        let is_whole = row.len() <= LONGEST_ROW;
        if is_whole && (is_blank(row) || self.repeats_header(row)) {
            return Some(row.len());
        }
        if is_whole && self.is_comment(row) {
            self.add_comment(row);
            return Some(row.len());
        }
        if self.line <= HEADER_LINES && !(self.has_begun && self.reader.header.is_some()) {
            let entry = self.read(row);
            let is_deal =
                entry.deal.is_ok() && (self.reader.header.is_some() || self.column.is_none());
            if !is_deal
                && is_whole
                && let Some(header) = self.better_header(rest)?
            {
                return Some(self.take_header(header));
            }
            // A spreadsheet puts empty cells after a title, which may be a year.
            let may_be_title =
                self.reader.header.is_none() && row.trim_end_matches('\n').ends_with(DELIMITERS);
            self.held.push((entry, row.into()));
            if self.has_begun || is_deal && !may_be_title {
                self.begin();
            }
        } else {
            let place = self.at..self.at + row.len();
            self.rows
                .push(Row::Unread(self.line, place, self.comments.clone()));
            self.has_begun = true;
        }
        row.clone_into(&mut self.last);
        Some(row.len())
    }

    fn read(&mut self, row: &str) -> Entry {
        self.reader
            .read(row, self.line, &self.comments, &mut self.splitter)
    }

    /// The rows that were held back are data after all.
    fn begin(&mut self) {
        self.rows.extend(
            self.held
                .drain(..)
                .map(|(entry, _)| Row::Read(entry.into())),
        );
        self.has_begun = true;
    }

    fn refuse_line(&mut self, cause: Phrase) {
        self.begin();
        let (line, label, deal) = (self.line, String::new(), Err(cause));
        self.rows
            .push(Row::Read(Entry { line, label, deal }.into()));
    }

    /// A sheet's own title, such as "Deals", passes for the header until the real one comes.
    fn better_header(&self, rest: &str) -> Option<Option<Header>> {
        let known = self.reader.header.as_ref().map_or(0, Header::known_titles);
        let header = Header::read(rest, self.is_all, self.column.as_deref())?;
        Some(header.filter(|it| it.known_titles() >= known))
    }

    /// Gives the header's length.
    fn take_header(&mut self, header: Header) -> usize {
        match &self.reader.header {
            None if self.has_begun => self.refuse_line(phrase!("batch.deal_above")),
            // With two known titles it was no sheet's title, so the rows under it were data.
            Some(earlier) if earlier.known_titles() > 1 && !self.held.is_empty() => self.begin(),
            _ => {}
        }
        for (entry, title) in self.held.drain(..) {
            Arc::make_mut(&mut self.comments).add(&title, entry.line);
        }
        self.reader.header.insert(header).text.len()
    }

    fn repeats_header(&self, row: &str) -> bool {
        let is_repeat = |it: &Header| it.text == row.trim_start_matches('\u{feff}');
        self.reader.header.as_ref().is_some_and(is_repeat)
    }

    /// `#24` is a deal, `#,Deal` is a header, and `#N/A` is a spreadsheet's error.
    fn is_comment(&self, row: &str) -> bool {
        let Some(after) = row
            .trim_start_matches([' ', '"', '\u{feff}'])
            .strip_prefix('#')
        else {
            return false;
        };
        let words = after.trim_start_matches([' ', '"']);
        if is_blank(after) || words.starts_with(DELIMITERS) {
            return is_blank(after);
        }
        if self.reader.header.is_some() {
            return after.starts_with(' ');
        }
        let word = after.trim_end_matches(is_padding);
        let is_error = (word.contains('/') || word.ends_with(['!', '?']))
            && !word.contains(|it: char| it.is_lowercase() || it == ' ');
        !is_error && !after.starts_with(|it: char| it.is_ascii_digit())
    }

    /// A survey's summary speaks of the deals above it. Any other comment is about those below.
    fn add_comment(&mut self, text: &str) {
        let Some((winners, _)) = text.split_once(" winnable of ").filter(|it| {
            it.0.trim_matches(|it: char| it.is_ascii_digit() || "\"#, ".contains(it))
                .is_empty()
        }) else {
            return Arc::make_mut(&mut self.comments).add(text, self.line);
        };
        let (last, mut summary) = (std::mem::take(&mut self.last), Comments::default());
        summary.add(text, self.line);
        let mut fault = |above| {
            self.reader
                .read(&last, 0, above, &mut self.splitter)
                .deal
                .err()
        };
        if winners.ends_with(" 0") || fault(&self.comments).is_some() {
            return;
        }
        let claims = Vec::from_iter(summary.0.iter().map(|it| it.0));
        match fault(&summary) {
            Some(cause) if claims.contains(&Claim::Seed) => self.refuse_line(cause),
            Some(_) => {
                let options = Vec::from_iter(claims.into_iter().map(Claim::option)).join(" ");
                self.refuse_line(phrase!("batch.survey", options));
            }
            None => {}
        }
    }
}

fn is_blank(row: &str) -> bool {
    row.chars().all(is_padding)
}

/// What an editor or a spreadsheet may leave on a line that looks empty.
fn is_padding(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';' | '"' | '\u{feff}' | '\x1a')
}
