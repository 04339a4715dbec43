//! Takes out of a text what a terminal, a word processor, a forum or a mail program has added.

use std::borrow::Cow;

use super::fault::{BadBoard, Cause};

pub(crate) fn clean(text: &str) -> Result<Cow<'_, str>, BadBoard> {
    if !may_need_cleaning(text.as_bytes()) {
        return Ok(text.into());
    }
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    let mut text = text.replace("\r\n", "\n");
    for tag in ["<pre>", "</pre>", "<code>", "</code>", "[code]", "[/code]"] {
        text = text.replace(tag, "");
    }
    let (mut plain, mut is_quoting) = (String::with_capacity(text.len()), true);
    let mut signs = text.chars().filter_map(plainer).peekable();
    while let Some(sign) = signs.next() {
        if sign == '\x1b' && signs.next_if_eq(&'[').is_some() {
            // A terminal's colour ends with a letter.
            signs.find(char::is_ascii_alphabetic);
            continue;
        }
        is_quoting = sign == '\n' || is_quoting && matches!(sign, ' ' | '>');
        plain.push(if is_quoting && sign == '>' { ' ' } else { sign });
    }
    // A CSV cell doubles JSON's quotation marks, and Python prints single ones.
    Ok(match plain.contains('"') {
        true if plain.contains("{\"\"") => plain.replace("\"\"", "\"").into(),
        true => plain.into(),
        false => plain.replace('\'', "\"").into(),
    })
}

/// A quick test by pairs of bytes. It passes Cyrillic letters and suit symbols, which are common.
fn may_need_cleaning(text: &[u8]) -> bool {
    let is_odd = |byte: u8, next: u8| {
        (byte < b' ') & (byte != b'\n') & (byte != b'\t')
            | (byte == b'>')
            | (byte == b'\'')
            | (byte == 0xc2)
            | (byte == 0xef)
            | (byte == 0xe2) & (next != 0x99)
            | (byte == b'[') & (next == b'/')
            | (byte == b'"') & (next == b'"')
    };
    let pairs = text.iter().zip(text.get(1..).unwrap_or_default());
    let is_last_odd = text.last().is_some_and(|&last| is_odd(last, 0));
    pairs.fold(is_last_odd, |any, (&byte, &next)| any | is_odd(byte, next))
}

fn plainer(sign: char) -> Option<char> {
    Some(match sign {
        // These have no width. The last two choose between a suit's text and emoji looks.
        '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{fe0e}' | '\u{fe0f}' => return None,
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '•' => ' ',
        '“' | '”' | '«' | '»' => '"',
        '：' => ':',
        '│' => '|',
        '·' => '.',
        _ => sign,
    })
}
