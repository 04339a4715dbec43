//! The `columns`, `rows` and `json` forms. `reader` reads them back.

use crate::game::save::{list, texts};
use crate::{Card, Position, Spaces};

impl Position {
    pub fn to_columns(&self) -> String {
        let mut lines = Vec::from_iter(
            self.columns()
                .map(|it| spaced(it.iter().map(Card::to_string))),
        );
        if !self.has_starting_shape() {
            let marked = lines
                .iter()
                .map(|line| format!(": {line}").trim_end().to_owned());
            lines = self.foundations_line().into_iter().chain(marked).collect();
            // Lines that never grow longer could be read as rows, so a note says that they are
            // columns. It comes last, where Freecell Solver has stopped reading.
            let heights = self
                .columns()
                .map(<[Card]>::len)
                .into_iter()
                .filter(|&it| it > 0);
            if !self.is_won() && heights.rev().is_sorted() {
                lines.push("Lines: columns".into());
            }
        }
        lines.extend(self.spaces_line());
        lines.join("\n")
    }

    pub fn to_rows(&self) -> String {
        let mut lines = Vec::from_iter(
            self.spaces_line()
                .into_iter()
                .chain(self.foundations_line()),
        );
        // A chat trims and squeezes spaces, so any gap but those that end a deal needs a mark.
        let mut gap = "";
        if !self.has_starting_shape() {
            lines.extend(["Lines: rows".into(), "1  2  3  4  5  6  7  8".into()]);
            gap = "--";
        }
        let columns = self.columns();
        for row in 0..columns.iter().fold(0, |most, it| it.len().max(most)) {
            let cells = columns.map(|it| it.get(row).map_or(gap.into(), Card::to_string));
            lines.push(spaced(cells).trim_end().into());
        }
        lines.join("\n")
    }

    /// Solvitaire's deal. Another rule than the default is added under the key `spaces`.
    pub fn to_solvitaire(&self) -> String {
        let mut fields = format!(r#""tableau piles": {}"#, list(self.columns().map(texts)));
        if !self.home().is_empty() {
            let home = (0..52)
                .map(Card::from_index)
                .filter(|&it| self.home().contains(it));
            fields += &format!(r#", "foundations": {}"#, texts(home));
        }
        if self.rules().spaces != Spaces::default() {
            fields += &format!(r#", "spaces": "{}""#, self.rules().spaces.name());
        }
        // It writes a ten as 10, and nothing but a card has a capital T.
        format!("{{{fields}}}").replace('T', "10")
    }
}

fn spaced(cells: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(cells).join(" ")
}
