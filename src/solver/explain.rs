//! The simplest true reason why a position is lost, in a form that a player can check.

use crate::solver::analysis::Analysis;
use crate::solver::cuts::optimistic_play;
use crate::solver::graph::{Graph, Node};
use crate::solver::search::Judge;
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
    /// Of the covered cards that must go home before it, the lowest.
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
    pub fn kind(&self) -> &'static str {
        match self {
            Loss::Stuck(_) => "stuck",
            Loss::Deadlock(_) => "deadlock",
            Loss::Blocked(_) => "blocked",
            Loss::Exhausted(..) => "exhausted",
        }
    }

    /// Those that can never move.
    pub fn cards(&self) -> Vec<Card> {
        match self {
            Loss::Stuck(cards) => cards.clone(),
            _ => self.waits().iter().map(|wait| wait.card).collect(),
        }
    }

    pub fn waits(&self) -> &[Wait] {
        match self {
            Loss::Deadlock(wait) => std::slice::from_ref(wait),
            Loss::Blocked(waits) => waits,
            _ => &[],
        }
    }
}

impl Wait {
    pub fn needs(&self) -> impl Iterator<Item = Covered> {
        self.parent.into_iter().chain([self.lower])
    }
}

/// `None` if the position can be won.
pub fn explain(position: &Position) -> Option<Loss> {
    explain_in(position, &Graph::new(position))
}

pub(super) fn explain_in(position: &Position, graph: &Graph) -> Option<Loss> {
    stuck(position, graph).or_else(|| prove_in(position, graph))
}

/// The reason as a game gives it. A stuck player can see that no move is left, so it names the
/// cards to blame.
pub fn prove(position: &Position) -> Option<Loss> {
    prove_in(position, &Graph::new(position))
}

fn stuck(position: &Position, graph: &Graph) -> Option<Loss> {
    let root = graph.root;
    let is_stuck = !root.is_won() && (root.homeward() | graph.builds(root)).is_empty();
    let tops = || position.columns().into_iter().filter_map(<[Card]>::last);
    is_stuck.then(|| Loss::Stuck(tops().copied().collect()))
}

fn prove_in(position: &Position, graph: &Graph) -> Option<Loss> {
    let furthest = optimistic_play(graph, graph.root, CardSet::EMPTY);
    if furthest.is_won() {
        // There is no knot, so only the search can tell.
        if Judge::default().has_win(graph) {
            return None;
        }
        let best_score = Analysis::new(position).outcome().best_score;
        let all = position.rules().deck.size() as u8;
        return stuck(position, graph).or(Some(Loss::Exhausted(best_score, all)));
    }
    let columns: [CardSet; COLUMNS] = position.columns().map(|it| it.iter().copied().collect());
    let knot = smallest_knot(graph, &columns, furthest);
    let tops = columns.iter().filter_map(|&it| (it & knot.tops).first());
    let mut waits = tops.map(|card| wait(position, graph, &columns, knot, card));
    match knot.tops.len() {
        1 => waits.next().map(Loss::Deadlock),
        _ => Some(Loss::Blocked(waits.collect())),
    }
}

/// Each choice of columns as a set of bits, those with the fewest columns first.
const CHOICES: [u8; 255] = {
    let (mut choices, mut count, mut at) = ([0; 255], 0, 0);
    while count < 255 {
        let (size, choice) = (at / 256, at as u8);
        if choice > 0 && choice.count_ones() == size {
            choices[count] = choice;
            count += 1;
        }
        at += 1;
    }
    choices
};

/// A *knot* is cards that cover all that any of them needs, so that none can be the first to move.
/// They are this node's tops. What it has not seen lies under them.
///
/// Of two cards in one column the upper covers more, so a smallest knot has at most one in each.
/// Optimistic play on a choice of columns, with the rest cleared, finds any knot there. Clearing
/// columns only frees more cards, so that play can go on from `furthest`, where it stops on them all.
fn smallest_knot(graph: &Graph, columns: &[CardSet; COLUMNS], furthest: Node) -> Node {
    let all = columns.iter().fold(furthest.gone, |cards, &it| cards | it);
    let knot_within = |mut choice: u8| {
        let mut staying = CardSet::EMPTY;
        while choice != 0 {
            staying |= columns[choice.trailing_zeros() as usize];
            choice &= choice - 1;
        }
        let (gone, tops) = (furthest.gone | (all - staying), furthest.tops & staying);
        optimistic_play(graph, Node { gone, tops }, CardSet::EMPTY)
    };
    let mut knots = CHOICES.into_iter().map(knot_within);
    knots.find(|node| !node.is_won()).unwrap_or(furthest)
}

fn wait(position: &Position, graph: &Graph, columns: &[CardSet], knot: Node, card: Card) -> Wait {
    let covered = |card: Card| {
        let column = columns.iter().find(|column| column.contains(card))?;
        let cover = (*column & knot.tops).first()?;
        Some(Covered { card, cover })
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

impl Analysis<'_> {
    /// The same as [`explain`].
    pub fn loss(&self) -> Option<Loss> {
        let (position, graph) = self.parts();
        explain_in(position, graph)
    }
}
