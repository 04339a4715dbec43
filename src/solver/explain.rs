//! The simplest true reason why a position is lost, in a form that a player can check.

use crate::solver::analysis::Analysis;
use crate::solver::cuts::optimistic_play;
use crate::solver::graph::{Graph, Node};
use crate::table::card::{Card, CardSet};
use crate::table::moves::Need;
use crate::table::position::Position;
use crate::table::rules::COLUMNS;

/// Cards are listed from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// None of the exposed cards can move.
    Stuck(Vec<Card>),
    /// One card covers all that it needs.
    Deadlock(Wait),
    /// Several cards cover all that any of them needs.
    Blocked(Vec<Wait>),
    /// Only the search shows it. With the best score, and the size of the deck.
    Exhausted(u8, u8),
}

/// Why a card can never move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub card: Card,
    pub need: Need,
    /// The card that it could be built on.
    pub parent: Option<Covered>,
    /// The lowest card that must go home before it.
    pub lower: Covered,
    /// The head of the run that it could ride in.
    pub king: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Covered {
    pub card: Card,
    pub cover: Card,
}

impl Loss {
    /// The name of its kind, and the cards that can never move.
    pub fn summary(&self) -> (&'static str, Vec<Card>) {
        match self {
            Loss::Stuck(cards) => ("stuck", cards.clone()),
            Loss::Deadlock(wait) => ("deadlock", vec![wait.card]),
            Loss::Blocked(waits) => ("blocked", waits.iter().map(|wait| wait.card).collect()),
            Loss::Exhausted(..) => ("exhausted", Vec::new()),
        }
    }

    /// The cards that those wait for.
    pub fn needed(&self) -> Vec<Card> {
        let waits = match self {
            Loss::Deadlock(wait) => std::slice::from_ref(wait),
            Loss::Blocked(waits) => waits,
            _ => &[],
        };
        let needs = waits
            .iter()
            .flat_map(|it| it.parent.into_iter().chain([it.lower]));
        needs.map(|covered| covered.card).collect()
    }
}

/// `None` if the position can be won.
pub fn explain(position: &Position) -> Option<Loss> {
    stuck(position).or_else(|| prove(position))
}

fn stuck(position: &Position) -> Option<Loss> {
    let tops = position.columns().map(|cards| cards.last().copied());
    let is_stuck = !position.is_won() && position.legal_moves().is_empty();
    is_stuck.then(|| Loss::Stuck(tops.into_iter().flatten().collect()))
}

/// The same for a player, who sees that no move is left and wants to know which cards are to blame.
pub fn prove(position: &Position) -> Option<Loss> {
    let outcome = Analysis::new(position).outcome();
    if outcome.moves_to_win.is_some() {
        return None;
    }
    let graph = Graph::new(position);
    let left_to_right = |cards: CardSet| {
        let all = position.columns().into_iter().flatten().copied();
        all.filter(move |&card| cards.contains(card))
    };
    let Some(knot) = smallest_knot(position, &graph) else {
        let all = position.rules().deck.size() as u8;
        return stuck(position).or(Some(Loss::Exhausted(outcome.best_score, all)));
    };
    let waits = left_to_right(knot.tops).map(|card| wait(position, &graph, knot, card));
    Some(match waits.collect::<Vec<_>>() {
        waits if waits.len() == 1 => Loss::Deadlock(waits[0]),
        waits => Loss::Blocked(waits),
    })
}

/// A *knot* is cards that cover all that any of them needs, so that none can be the first to move.
/// They are this node's tops. What it has not seen lies under them.
///
/// Of two cards in one column the upper covers more, so a smallest knot has at most one in each.
/// Optimistic play on a choice of columns, with the rest cleared, finds any knot there.
fn smallest_knot(position: &Position, graph: &Graph) -> Option<Node> {
    let columns: [CardSet; COLUMNS] = position
        .columns()
        .map(|cards| cards.iter().copied().collect());
    let knot_within = |choice: u32| {
        let chosen = (0..COLUMNS).filter(|column| choice >> column & 1 == 1);
        let staying = chosen.fold(CardSet::EMPTY, |cards, column| cards | columns[column]);
        let gone = position.rules().deck.cards() - staying;
        let tops = graph.root.tops & staying;
        optimistic_play(graph, Node { gone, tops }, CardSet::EMPTY)
    };
    let knots = (1..1 << COLUMNS).map(knot_within);
    knots
        .filter(|node| !node.is_won())
        .min_by_key(|node| node.tops.len())
}

fn wait(position: &Position, graph: &Graph, knot: Node, card: Card) -> Wait {
    let covered = |needed: Card| {
        let column = position
            .columns()
            .into_iter()
            .find(|column| column.contains(&needed));
        let cover = column?.iter().find(|&&top| knot.tops.contains(top))?;
        Some(Covered {
            card: needed,
            cover: *cover,
        })
    };
    let is_king = position.rules().deck.kings().contains(card);
    let need = match (is_king, graph.riders.contains(card)) {
        (true, false) => Need::Home,
        (false, false) => Need::Parent,
        (true, true) => Need::Space,
        (false, true) => Need::SpaceForRun,
    };
    let lower = (CardSet::up_to(card.rank(), card.suit()) - knot.seen()).first();
    Wait {
        card,
        need,
        parent: covered(card.parent()),
        lower: lower
            .and_then(covered)
            .expect("or the card would have vanished"),
        king: graph.leader(card),
    }
}
