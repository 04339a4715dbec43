//! Whole numbers as people and spreadsheets write them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: i128,
    /// Whether it is like `1.37E+08`, where a spreadsheet may have dropped the last digits.
    pub is_rounded: bool,
}

impl Number {
    /// Reads `1000000`, `1_000_000`, `1,000,000`, `1 000 000`, `1000000.0`, `1e6`, `10**6` and
    /// `2**33-1`. It gives `None` for a fraction, and for more than 38 digits.
    pub fn read(text: &str) -> Option<Number> {
        let exact = |value| {
            Some(Number {
                value,
                is_rounded: false,
            })
        };
        let text = text.trim();
        if let Ok(value) = text.parse() {
            return exact(value);
        }
        if let Some((base, rest)) = text.split_once("**").or_else(|| text.split_once('^')) {
            let (power, offset) = rest.split_at(rest.find(['-', '+']).unwrap_or(rest.len()));
            let offset = if offset.is_empty() {
                0
            } else {
                offset.parse().ok()?
            };
            return exact(
                digits(base)?
                    .checked_pow(power.parse().ok()?)?
                    .checked_add(offset)?,
            );
        }
        if let Some((front, exponent)) = text.split_once(['e', 'E']) {
            let (whole, fraction) = front.split_once(['.', ',']).unwrap_or((front, ""));
            let (exponent, needed) = (
                exponent.parse::<usize>().ok()?,
                fraction.trim_end_matches('0'),
            );
            let zeros = u32::try_from(exponent.checked_sub(needed.len())?).ok()?;
            let value =
                digits(&format!("{whole}{needed}"))?.checked_mul(10i128.checked_pow(zeros)?)?;
            // No spreadsheet writes `1e6`.
            let is_rounded = fraction.len() < exponent && text.contains(['.', ',', '+']);
            return Some(Number { value, is_rounded });
        }
        let endings = [".0", ".00", ",0", ",00"];
        let whole = endings
            .iter()
            .find_map(|it| text.strip_suffix(it))
            .unwrap_or(text);
        let groups = whole.split([',', '_', ' ', '\u{a0}', '\u{202f}']);
        let are_thousands =
            groups.clone().skip(1).all(|it| it.len() == 3) && groups.clone().next()?.len() <= 3;
        let is_grouped = are_thousands || whole.bytes().all(|it| it == b'_' || it.is_ascii_digit());
        exact(
            digits(&groups.collect::<String>())
                .filter(|_| is_grouped && whole.starts_with(|it: char| it.is_ascii_digit()))?,
        )
    }
}

fn digits(text: &str) -> Option<i128> {
    text.bytes()
        .all(|it| it.is_ascii_digit())
        .then(|| text.parse().ok())?
}
