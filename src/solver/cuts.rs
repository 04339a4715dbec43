//! What the search need not try, and why. The tests hold every cut against plain search.
//!
//! The first cut is [`Graph::settle`]: **sending a card home never hurts**. Take any line of play,
//! and send the card home first. The one card that could have been built on it is home already, so
//! the card's own moves drop out and every other move stays legal. The line is no longer, and
//! brings no fewer cards home.

use crate::solver::graph::{Graph, Node};
use crate::table::card::{Card, CardSet};

/// The builds onto a card that has itself gone. **They never cost a win**: that card can only go
/// home, and must wait for its child in any case. Every later move stays legal.
pub(crate) fn safe_builds(node: Node) -> CardSet {
    (node.tops & node.gone.children()) - node.gone.parents()
}

/// The safe builds of misplaced cards. **They cost no move either**: every win makes them.
pub(crate) fn forced_builds(graph: &Graph, node: Node) -> CardSet {
    safe_builds(node) & graph.misplaced
}

/// The cards that **must not be built on** in their starting places. One that is misplaced would
/// be held there until its child went home, which waits for the lower card beneath them both.
pub(crate) fn traps(graph: &Graph) -> CardSet {
    graph.misplaced - graph.carriers
}

/// The builds that fall into no trap.
pub(crate) fn hopeful_builds(graph: &Graph, node: Node) -> CardSet {
    graph.builds(node) - (traps(graph) & node.tops).children()
}

/// The builds that were searched earlier, at this node or on the way to it. **They need no second
/// try while their parents stay as they were.** A win that makes one later could have made it then:
/// the card would only have covered a parent that stayed put. Riders are left out, because they
/// compete for empty columns.
#[derive(Clone, Copy)]
pub(crate) struct Tried {
    cards: CardSet,
    /// The parents that had not gone when their child was tried.
    staying: CardSet,
}

impl Tried {
    pub const NONE: Tried = Tried {
        cards: CardSet::EMPTY,
        staying: CardSet::EMPTY,
    };

    pub fn and(self, graph: &Graph, node: Node, build: Card) -> Tried {
        let card = CardSet::of(build) - graph.riders;
        Tried {
            cards: self.cards | card,
            staying: (self.staying - card.parents()) | (card.parents() - node.gone),
        }
    }

    pub fn needless(self, node: Node) -> CardSet {
        self.cards - (self.staying & node.gone).children()
    }
}

/// Lets cards vanish until none can. **Any top that is left proves a loss.**
///
/// A top vanishes if all lower cards of its suit have, if its parent has been seen (and has gone,
/// if it is one of `traps`), or if it is a rider and some column has been empty. Every move of a
/// real win needs one of these, and here none of them ever stops being true. So, by induction over
/// its moves, a win would free no card that this leaves in place.
pub(crate) fn optimistic_play(graph: &Graph, node: Node, traps: CardSet) -> Node {
    graph.lift_all(node, |node| {
        let riders = if graph.had_empty_column(node) {
            graph.riders
        } else {
            CardSet::EMPTY
        };
        node.homeward() | node.tops & ((node.gone | (node.tops - traps)).children() | riders)
    })
}
