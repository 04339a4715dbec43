//! The simplest true reason why a position is lost, in words that a player can check.

use crate::analysis::Analysis;
use crate::card::{Card, CardSet};
use crate::cuts::optimistic_play;
use crate::graph::{Graph, Node};
use crate::position::Position;
use crate::rules::{COLUMNS, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No move exists.
    Stuck,
    /// One card covers all that it needs.
    Deadlock,
    /// Several cards cover all that any of them needs.
    Blocked,
    /// Nothing simpler than the search shows it.
    Exhausted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// The cards that can never move, from left to right.
    pub cards: Vec<Card>,
    pub text: String,
}

/// `None` if the position can be won.
pub fn explain(position: &Position) -> Option<Explanation> {
    let outcome = Analysis::new(position).outcome();
    if outcome.moves_to_win.is_some() {
        return None;
    }
    let graph = Graph::new(position);
    let (reason, cards, text) = if position.legal_moves().is_empty() {
        let text = "No move exists: no exposed card can go home or to another column.";
        (Reason::Stuck, graph.root.tops, text.to_owned())
    } else if let Some(knot) = Knot::smallest(position, &graph) {
        let (reason, text) = knot.describe();
        (reason, knot.node.tops, text)
    } else {
        let (best, all) = (outcome.best_score, position.rules().deck.size());
        let text = format!(
            "Every line of play has been tried, and the best gets {best} of {all} cards home."
        );
        (Reason::Exhausted, CardSet::EMPTY, text)
    };
    Some(Explanation {
        reason,
        cards: left_to_right(position, cards).collect(),
        text,
    })
}

fn left_to_right(position: &Position, cards: CardSet) -> impl Iterator<Item = Card> {
    position
        .columns()
        .into_iter()
        .flatten()
        .copied()
        .filter(move |&card| cards.contains(card))
}

/// Cards that cover all that any of them needs, so that none can be the first to move.
struct Knot<'a> {
    position: &'a Position,
    graph: &'a Graph,
    /// The knot is this node's tops. What it has not seen lies under them.
    node: Node,
}

impl<'a> Knot<'a> {
    /// Of two cards in one column the upper covers more, so a smallest knot has at most one in
    /// each. Optimistic play on a choice of columns, with the rest cleared, finds any knot there.
    fn smallest(position: &'a Position, graph: &'a Graph) -> Option<Knot<'a>> {
        let knot_within = |choice: u32| {
            let chosen = (0..COLUMNS).filter(|column| choice >> column & 1 == 1);
            let staying: CardSet = chosen
                .flat_map(|column| position.column(column))
                .copied()
                .collect();
            let gone = position.rules().deck.cards() - staying;
            optimistic_play(
                graph,
                Node {
                    gone,
                    tops: graph.root.tops & staying,
                },
                CardSet::EMPTY,
            )
        };
        let knots = (1..1 << COLUMNS)
            .map(knot_within)
            .filter(|node| !node.is_won());
        knots.min_by_key(|node| node.tops.len()).map(|node| Knot {
            position,
            graph,
            node,
        })
    }

    fn describe(&self) -> (Reason, String) {
        let cards: Vec<Card> = left_to_right(self.position, self.node.tops).collect();
        if let [card] = cards[..] {
            return (Reason::Deadlock, self.deadlock(card));
        }
        let mut lines = vec![format!(
            "These {} cards wait on each other, so none of them can ever move:",
            cards.len()
        )];
        lines.extend(
            cards
                .iter()
                .map(|&card| format!("  {card} {}.", self.needs(card))),
        );
        if !(self.node.tops & self.graph.riders).is_empty() {
            lines.push("Each column holds one of them, so no column can be emptied.".to_owned());
        }
        (Reason::Blocked, lines.join("\n"))
    }

    fn deadlock(&self, card: Card) -> String {
        let (parent, lower) = (card.parent(), self.lower(card));
        if self.is_king(card) {
            debug_assert_eq!(self.position.rules().spaces, Spaces::None);
            format!(
                "{card} lies on {lower}, so it can never move: under these rules it can only go home, after {lower}."
            )
        } else {
            format!(
                "{card} lies on both {parent} and {lower}, so it can never move: it can only go onto {parent}, or home after {lower}."
            )
        }
    }

    fn needs(&self, card: Card) -> String {
        let home = format!("go home after {}", self.buried(self.lower(card), card));
        match (self.is_king(card), self.graph.riders.contains(card)) {
            (true, false) => format!("can only {home}"),
            (true, true) => format!("needs an empty column, or to {home}"),
            (false, true) => format!(
                "needs an empty column for the run of {}, or to {home}",
                self.graph.leader(card)
            ),
            (false, false) => format!("needs {}, or to {home}", self.buried(card.parent(), card)),
        }
    }

    fn is_king(&self, card: Card) -> bool {
        self.position.rules().deck.kings().contains(card)
    }

    /// The lowest covered card that must go home before `card`.
    fn lower(&self, card: Card) -> Card {
        let covered = CardSet::up_to(card.rank(), card.suit()) - self.node.seen();
        covered.first().expect("or the card would have vanished")
    }

    /// Names a needed card, and the card of the knot that covers it.
    fn buried(&self, needed: Card, by: Card) -> String {
        let mut columns = self.position.columns().into_iter();
        let column = columns
            .find(|column| column.contains(&needed))
            .unwrap_or_default();
        match column.iter().find(|&&card| self.node.tops.contains(card)) {
            Some(&cover) if cover != by => format!("{needed} (under {cover})"),
            _ => format!("{needed} (which it covers)"),
        }
    }
}
