//! Draws a position as a card table. Ranks and suits are paths, so no font is needed.

use crate::{COLUMNS, Card, Language, Position};

const CARD_WIDTH: usize = 72;
const CARD_HEIGHT: usize = 100;
const PITCH: usize = 84;
const MARGIN: usize = 24;
/// How much of a covered card shows. Long columns make the table longer, never the cards closer.
const STRIP: usize = 30;
const COLUMNS_TOP: usize = MARGIN + CARD_HEIGHT + 44;
const CHALK: &str = "#a9d3bc";
const INKS: [&str; 4] = ["#1a1a1a", "#c4161c", "#c4161c", "#1a1a1a"];

/// Each suit's outline, which fills a box 20 square around the origin. The page draws these too.
pub const PIPS: [&str; 4] = [
    "M-4.6-5.4a4.6 4.6 0 1 0 9.2 0 4.6 4.6 0 1 0-9.2 0z\
     M-9.8 2a4.6 4.6 0 1 0 9.2 0 4.6 4.6 0 1 0-9.2 0z\
     M.6 2a4.6 4.6 0 1 0 9.2 0A4.6 4.6 0 1 0 .6 2zM-2-2v5h4v-5z\
     M-1 2C-1 6-2 9-4.5 10h9C2 9 1 6 1 2z",
    "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
    "M0 10C-3 5-9.5 1-9.5-4.5-9.5-10-1.5-11.5 0-5 1.5-11.5 9.5-10 9.5-4.5 9.5 1 3 5 0 10z",
    "M0-10C-3-5-9-2.5-9 2.5-9 7.5-2 8.5 0 3.5 2 8.5 9 7.5 9 2.5 9-2.5 3-5 0-10z\
     M-1 2C-1 6-2 9-4.5 10h9C2 9 1 6 1 2z",
];

/// Strokes in a box 10 wide and 16 high.
fn glyph(letter: char) -> &'static str {
    match letter {
        'A' => "M0 16 5 0l5 16M1.8 11h6.4",
        '0' => "M5 0C2 0 1 3 1 8s1 8 4 8 4-3 4-8-1-8-4-8z",
        '1' => "M2.5 2.5 5.5 0v16",
        '2' => "M1 4C1-1.3 9-1.3 9 4c0 4-8 7-8 12h8.5",
        '3' => "M1 0h8L4.5 6C11 6 11 16 4.5 16 3 16 1.5 15.3.7 14",
        '4' => "M7.5 16V0L0 11.5h10",
        '5' => "M9 0H2L1.3 7C11 3 12 16 4.5 16 3 16 1.5 15.3.7 14",
        '6' => "M7.5 0C3 1 .7 6 .7 11a4.4 5 0 1 0 8.8 0 4.4 4.8 0 0 0-8.8 0",
        '7' => "M.5 0h9L3.5 16",
        '8' => "M5 7a3.6 3.5 0 1 0 0-7 3.6 3.5 0 1 0 0 7 4.4 4.5 0 1 0 0 9 4.4 4.5 0 1 0 0-9",
        '9' => "M2.5 16C7 15 9.3 10 9.3 5A4.4 5 0 1 0 .5 5a4.4 4.8 0 0 0 8.8 0",
        'J' => "M8 0v12C8 17.3 1 17.3 1 12",
        'Q' => "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8zM6 11.5l5 5.5",
        'Т' => "M0 0h10M5 0v16",
        'В' => "M1 0v16h4a4.4 4.4 0 0 0 0-8.8H1h3.4a3.6 3.6 0 0 0 0-7.2z",
        'Д' => "M-.5 17v-3.5h11V17M1 13.5C3 10 3.2 5 3.2 0h5.6v13.5",
        // The Latin K, and the Russian.
        _ => "M1 0v16M9.5 0 1 10M4 6.5 10 16",
    }
}

impl Position {
    /// It has no ids and no style sheet, so several pictures can share a notebook's page.
    pub fn to_svg(&self, language: Language) -> String {
        let longest = self.columns().iter().fold(1, |most, it| it.len().max(most));
        let width = left_of(COLUMNS - 1) + CARD_WIDTH + MARGIN;
        let height = COLUMNS_TOP + STRIP * (longest - 1) + CARD_HEIGHT + MARGIN;
        let size = format!(r#"width="{width}" height="{height}""#);
        let space = r#"xmlns="http://www.w3.org/2000/svg""#;
        let mut parts = vec![
            format!(r#"<svg {space} {size} viewBox="0 0 {width} {height}" role="img">"#),
            format!("<title>Wish: {self}</title>"),
            format!(r##"<rect {size} rx="14" fill="#1d6b45"/>"##),
        ];
        for (suit, count) in (0..).zip(self.foundations()) {
            let left = left_of(2 + usize::from(suit));
            if count > 0 {
                parts.push(face(
                    Card::from_index(4 * (count - 1) + suit),
                    left,
                    MARGIN,
                    language,
                ));
            } else {
                let (x, y) = (left + CARD_WIDTH / 2, MARGIN + CARD_HEIGHT / 2);
                parts.extend([empty_place(left, MARGIN), pip(suit, x, y, 1.6, CHALK)]);
            }
        }
        for (index, column) in self.columns().into_iter().enumerate() {
            let (left, number) = (left_of(index), (index + 1).to_string());
            parts.push(letters(
                &number,
                left + CARD_WIDTH / 2 - 4,
                COLUMNS_TOP - 22,
                0.8,
                CHALK,
            ));
            let tops = (COLUMNS_TOP..).step_by(STRIP);
            parts.extend(
                column
                    .iter()
                    .zip(tops)
                    .map(|(&card, top)| face(card, left, top, language)),
            );
            if column.is_empty() {
                parts.push(empty_place(left, COLUMNS_TOP));
            }
        }
        parts.join("\n") + "\n</svg>"
    }
}

fn left_of(column: usize) -> usize {
    MARGIN + PITCH * column
}

fn outline(left: usize, top: usize, paint: &str) -> String {
    let size = format!(r#"width="{CARD_WIDTH}" height="{CARD_HEIGHT}""#);
    format!(r#"<rect x="{left}" y="{top}" {size} rx="6" {paint}/>"#)
}

fn empty_place(left: usize, top: usize) -> String {
    outline(
        left,
        top,
        &format!(r##"fill="#17573a" stroke="{CHALK}" stroke-opacity=".6""##),
    )
}

fn face(card: Card, left: usize, top: usize, language: Language) -> String {
    let (name, suit, ink) = (
        card.to_string(),
        card.suit(),
        INKS[usize::from(card.suit())],
    );
    let parts = [
        outline(left, top, r##"fill="#fffdf7" stroke="#6b6b66""##),
        letters(
            language.face(card).trim_end_matches(['♣', '♦', '♥', '♠']),
            left + 9,
            top + 7,
            1.0,
            ink,
        ),
        pip(suit, left + CARD_WIDTH - 16, top + 15, 0.95, ink),
        pip(suit, left + CARD_WIDTH / 2, top + 63, 2.2, ink),
    ];
    format!("<g><title>{name}</title>{}</g>", parts.concat())
}

fn pip(suit: u8, x: usize, y: usize, scale: f32, ink: &str) -> String {
    path(
        x,
        y,
        scale,
        PIPS[usize::from(suit)],
        &format!(r#"fill="{ink}""#),
    )
}

fn letters(text: &str, x: usize, y: usize, scale: f32, ink: &str) -> String {
    let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
    let pen = format!(r#"fill="none" stroke="{ink}" stroke-width="2.4" {ends}"#);
    let lefts = (x..).step_by((11.0 * scale) as usize);
    text.chars()
        .zip(lefts)
        .map(|(letter, x)| path(x, y, scale, glyph(letter), &pen))
        .collect()
}

fn path(x: usize, y: usize, scale: f32, shape: &str, paint: &str) -> String {
    format!(r#"<path transform="translate({x} {y}) scale({scale})" d="{shape}" {paint}/>"#)
}
