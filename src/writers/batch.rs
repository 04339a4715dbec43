//! The results of `solve --batch`: one line for each entry, as text, JSON or CSV.

use std::fmt::Write;

use crate::words::phrase;
use crate::writers::data::{write_chance, write_number, write_record, write_text};
use crate::{
    Analysis, Input, Language, Phrase, Position, Rules, Voice, careful_chance, decisions,
    printable, report, shortest_win, verdict,
};

pub const CSV_HEADER: &str = "line,name,board,winnable,moves_to_win,level,chance,best_score,moves,error,careful_chance,decisions,deck,spaces\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
    Csv,
}

#[derive(Clone)]
pub struct Entry {
    pub line: u64,
    /// What a table calls the deal. Empty if it goes by its own name.
    pub label: String,
    pub deal: Result<Input, Phrase>,
}

impl Entry {
    pub fn write(&self, out: &mut String, form: Form) {
        self.write_start(out, form);
        match (&self.deal, form) {
            (Ok(deal), Form::Text) => self.write_verdict(out, deal),
            (Ok(deal), Form::Json) => {
                write_record(out, ", ", &report(&deal.position(), Language::English))
            }
            (Ok(deal), Form::Csv) => write_cells(out, &deal.position()),
            (Err(cause), _) => {
                let (before, after) = match form {
                    Form::Text => ("\tError: ", ""),
                    Form::Json => (r#", "error": "#, "}"),
                    Form::Csv => (",,,,,,,,", ",,,,"),
                };
                out.push_str(before);
                write_users_text(out, &cause.tell(Language::English), form);
                out.push_str(after);
            }
        }
        out.push('\n');
    }

    /// The line's number, and the deal's name.
    fn write_start(&self, out: &mut String, form: Form) {
        let [opening, before_name, quote, no_name] = match form {
            Form::Text => ["", "\t", "", "\t-"],
            Form::Json => [r#"{"line": "#, r#", "name": "#, "\"", ""],
            Form::Csv => ["", ",", "", ","],
        };
        out.push_str(opening);
        write_number(out, self.line);
        match self.deal {
            _ if !self.label.is_empty() => {
                out.push_str(before_name);
                write_users_text(out, &self.label, form);
            }
            Ok(Input::Name(name)) => {
                write!(out, "{before_name}{quote}{name}{quote}").expect("it is a string")
            }
            _ => out.push_str(no_name),
        }
    }

    /// It ends with the deal's name or its rules, where the start of the line does not show them.
    fn write_verdict(&self, out: &mut String, deal: &Input) {
        let mut text = String::with_capacity(512);
        verdict(&deal.position()).tell_into(&mut text, Language::English, Voice::Plain);
        for (index, line) in text.split('\n').enumerate() {
            out.push(if index == 0 { '\t' } else { ' ' });
            out.push_str(line.trim_ascii_start());
        }
        let subject = match (deal, deal.rules()) {
            (Input::Name(_), _) if self.label.is_empty() => return,
            (Input::Name(name), _) => phrase!("batch.deal", name = name.to_string()),
            (_, rules) if rules == Rules::default() => return,
            (_, Rules { deck, spaces }) => phrase!(
                "batch.rules",
                rules = phrase!("rules", deck = deck.name(), spaces = spaces.name())
            ),
        };
        out.push(' ');
        subject.tell_into(out, Language::English, Voice::Plain);
    }
}

/// It must not steer a terminal, break the line, or be run by a spreadsheet as a formula.
fn write_users_text(out: &mut String, text: &str, form: Form) {
    if form == Form::Json {
        return write_text(out, text);
    }
    if text
        .bytes()
        .all(|it| it.is_ascii_alphanumeric() || it == b' ')
    {
        return out.push_str(text);
    }
    let is_csv = form == Form::Csv;
    let is_quoted = is_csv && text.contains([',', '"']);
    out.extend(is_quoted.then_some('"'));
    // A spreadsheet that splits at semicolons would begin a cell after each of those too.
    for part in text.split_inclusive(';') {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        out.extend((is_csv && start.starts_with(['-', '=', '+', '@'])).then_some('\''));
        for sign in part.chars() {
            match sign {
                '\t' | '\n' => out.push(' '),
                '"' if is_csv => out.push_str("\"\""),
                // The last two ranges break a line, or turn the direction of its text.
                '\0'..' '
                | '\x7f'..='\u{9f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}' => out.push_str(&printable(&sign.to_string())),
                _ => out.push(sign),
            }
        }
    }
    out.extend(is_quoted.then_some('"'));
}

/// The CSV cells from `board` on. None of them holds a comma.
fn write_cells(out: &mut String, position: &Position) {
    let outcome = Analysis::new(position).outcome();
    out.push(',');
    position.write_line(out);
    match outcome.moves_to_win.zip(outcome.level()) {
        Some((moves, level)) => write!(out, ",true,{moves},{},", level.name()).expect("a string"),
        None => out.push_str(",false,,,"),
    }
    write_chance(out, outcome.chance);
    out.push(',');
    write_number(out, outcome.best_score.into());
    out.push(',');
    let win = outcome.moves_to_win.and_then(|_| shortest_win(position));
    for (index, play) in win.into_iter().flatten().enumerate() {
        out.extend((index > 0).then_some(' '));
        out.extend(play.notation());
    }
    out.push_str(",,");
    write_chance(
        out,
        outcome
            .moves_to_win
            .map_or(0.0, |_| careful_chance(position)),
    );
    out.push(',');
    if let Some(count) = outcome.moves_to_win.and_then(|_| decisions(position)) {
        write_number(out, count.into());
    }
    let Rules { deck, spaces } = position.rules();
    out.extend([",", deck.name(), ",", spaces.name()]);
}
