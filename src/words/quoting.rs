//! Makes a user's text safe to show inside a message.

use super::message::{Phrase, Voice, phrase};

/// A message shows this many characters of a user's text, and whether there were more.
const LONGEST: usize = 40;

/// Escapes anything that could steer a terminal, as Python's `repr` does.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for sign in text.chars() {
        // After a letter, Rust escapes what is not printable, and these three.
        let is_plain = r#"\'""#.contains(sign) || format!("a{sign}").escape_debug().count() == 2;
        match (sign, u32::from(sign)) {
            _ if is_plain => shown.push(sign),
            ('\t' | '\n' | '\r', _) => shown.extend(sign.escape_default()),
            (_, code @ ..0x100) => shown += &format!("\\x{code:02x}"),
            (_, code @ ..0x1_0000) => shown += &format!("\\u{code:04x}"),
            (_, code) => shown += &format!("\\U{code:08x}"),
        }
    }
    shown
}

/// What the catalogue needs to quote a text. In English it is quoted as Python would.
pub(super) fn quoted(text: &str, voice: Voice) -> Phrase {
    let (text, is_cut) = match text.char_indices().nth(LONGEST) {
        Some((end, _)) => (&text[..end], true),
        None => (text, false),
    };
    let ending = |dots| if is_cut { dots } else { "" };
    if voice != Voice::Plain {
        return phrase!("page.quoted", text = format!("{text}{}", ending("…")));
    }
    let text = format!("{text}{}", ending("..."));
    let has_only_apostrophes = text.contains('\'') && !text.contains('"');
    let mark = if has_only_apostrophes { "\"" } else { "'" };
    let inside = text.replace('\\', r"\\").replace(mark, r"\'");
    let english = format!("{mark}{}{mark}", printable(&inside));
    phrase!("quoted", text = printable(&text), english)
}

impl Phrase {
    /// A user's text, to be shown short, escaped, and in the quotation marks of the language.
    pub fn quotation(written: &str) -> Phrase {
        let text = String::from_iter(written.chars().take(LONGEST + 1));
        phrase!("quotation", text)
    }

    /// Adds the field `text`, which quotes what the user wrote.
    pub fn about(mut self, written: &str) -> Phrase {
        let text = Phrase::quotation(written);
        self.fields.push(("text".into(), text.into()));
        self
    }
}
