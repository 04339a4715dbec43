//! Turns a path through the graph back into moves between real columns.

use crate::solver::graph::{Graph, Node};
use crate::table::card::{Card, CardSet};
use crate::table::moves::Move;
use crate::table::position::Position;
use crate::table::rules::COLUMNS;

/// Plays home whenever a card can go, and otherwise the build that `choose` gives, until it gives none.
pub(crate) fn play_out(
    position: &Position,
    graph: &Graph,
    mut choose: impl FnMut(Node) -> Option<Card>,
) -> Vec<Move> {
    let mut line = Vec::with_capacity(2 * position.rules().deck.size());
    let mut table = Whereabouts::new(position);
    let (mut node, mut home) = (graph.root, position.home());
    loop {
        if let Some(card) = (home.lowest_missing() & node.seen()).first() {
            line.push(table.carry(card, 1, None));
            home |= CardSet::of(card);
            // If the card was built, it has gone already and nothing is lifted.
            node = graph.lift_any(node, node.tops & CardSet::of(card));
        } else {
            let Some(top) = (!node.is_won()).then(|| choose(node)).flatten() else {
                return line;
            };
            if graph.riders.contains(top) {
                let king = graph.leader(top);
                let built_on = (0..top.0)
                    .rev()
                    .take_while(|&lower| (node.gone - home).contains(Card(lower)));
                let count = king.rank() - top.rank() + 1 + built_on.count() as u8;
                line.push(table.carry(king, count, table.empty_column()));
            } else {
                line.push(table.carry(top, 1, Some(table.columns[top.parent().slot()])));
            }
            node = graph.build(node, top);
        }
    }
}

/// Which column each card is in, to turn a path of nodes back into moves.
struct Whereabouts {
    columns: [u8; 64],
    heights: [u8; COLUMNS],
}

impl Whereabouts {
    fn new(position: &Position) -> Whereabouts {
        let mut columns = [0; 64];
        for (index, column) in (0..).zip(position.columns()) {
            column.iter().for_each(|card| columns[card.slot()] = index);
        }
        Whereabouts {
            columns,
            heights: position.columns().map(|column| column.len() as u8),
        }
    }

    fn empty_column(&self) -> Option<u8> {
        (0..)
            .zip(self.heights)
            .find_map(|(index, height)| (height == 0).then_some(index))
    }

    /// Moves `card` and the run of `count` cards that it heads.
    fn carry(&mut self, card: Card, count: u8, target: Option<u8>) -> Move {
        let source = self.columns[card.slot()];
        self.heights[usize::from(source)] -= count;
        if let Some(target) = target {
            self.heights[usize::from(target)] += count;
            self.columns[card.slot()] = target;
            if count > 1 {
                self.columns[card.slot() + 1 - usize::from(count)..card.slot()].fill(target);
            }
        }
        Move {
            card,
            source,
            target,
            count,
        }
    }
}
