//! Splits a table's row into cells, with the csv crate's parser.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use memchr::{memchr, memchr_iter};

/// In bytes. A longer row is refused, so that memory stays flat.
pub(super) const LONGEST_ROW: usize = 1 << 20;

pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

#[derive(Default)]
pub(super) struct Splitter {
    /// With its delimiter. It takes a while to build, so it is kept.
    parser: Option<(char, Reader)>,
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// The cells of the text's first row, and its length. `None` if the row does not end.
    pub fn split(&mut self, text: &[u8], delimiter: char) -> Option<(Vec<&str>, usize)> {
        self.parser.take_if(|it| it.0 != delimiter);
        let build = || {
            (
                delimiter,
                ReaderBuilder::new().delimiter(delimiter as u8).build(),
            )
        };
        let (_, parser) = self.parser.get_or_insert_with(build);
        parser.reset();
        let (mut length, mut written, mut count) = (0, 0, 0);
        loop {
            let input = text.get(length..).filter(|it| !it.is_empty())?;
            let (result, more_read, more_written, more_cells) = parser.read_record(
                input,
                &mut self.unquoted[written..],
                &mut self.ends[count..],
            );
            length += more_read;
            written += more_written;
            count += more_cells;
            match result {
                ReadRecordResult::OutputFull => self.unquoted.resize(2 * written + 1024, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * count + 64, 0),
                ReadRecordResult::Record => break,
                ReadRecordResult::InputEmpty | ReadRecordResult::End => return None,
            }
        }
        let unquoted = str::from_utf8(&self.unquoted[..written]).expect("only ASCII was taken out");
        let mut start = 0;
        let cell = |&end: &usize| &unquoted[std::mem::replace(&mut start, end)..end];
        Some((self.ends[..count].iter().map(cell).collect(), length))
    }

    /// The row that begins `rest`. `None` if its end depends on input that is yet to come.
    ///
    /// A quoted cell may hold line breaks. A line with a stray quotation mark is a row by itself, or
    /// else it would swallow the rows below it.
    pub fn row<'a>(&mut self, rest: &'a str, delimiter: char, is_all: bool) -> Option<&'a str> {
        let line = first_line(rest)?;
        if memchr_iter(b'"', line.as_bytes()).count().is_multiple_of(2) {
            return Some(line);
        }
        let room = &rest.as_bytes()[..rest.len().min(LONGEST_ROW)];
        let Some((cells, length)) = self.split(room, delimiter) else {
            return (is_all || room.len() == LONGEST_ROW).then_some(line);
        };
        // The parser ends a quotation at any mark, even at one that was meant to begin another.
        let mut unchecked = &rest[..length];
        for cell in cells.iter().filter(|it| it.contains('\n')) {
            match unchecked.split_once(&format!("\"{}\"", cell.replace('"', "\"\""))) {
                Some((_, after)) => unchecked = after,
                None => return Some(line),
            }
        }
        Some(&rest[..length])
    }
}

/// With its `\n`.
pub(super) fn first_line(text: &str) -> Option<&str> {
    memchr(b'\n', text.as_bytes()).map(|end| &text[..=end])
}
