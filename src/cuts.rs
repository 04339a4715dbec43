//! What the search need not try, and why. The tests hold every cut against plain search.
//!
//! The first cut is [`Graph::settle`]: **sending a card home never hurts**. Take any line of play,
//! and send the card home first. The one card that could have been built on it is home already, so
//! the card's own moves drop out and every other move stays legal. The line is no longer, and
//! brings no fewer cards home.

use crate::card::CardSet;
use crate::graph::{Graph, Node};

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

/// Lets cards vanish until none can. **Any top that is left proves a loss.**
///
/// A top vanishes if all lower cards of its suit have, if its parent has been seen (and has gone,
/// if it is one of `traps`), or if it is a rider and some column has been empty. Every move of a
/// real win needs one of these, and here none of them ever stops being true. So, by induction over
/// its moves, a win would free no card that this leaves in place.
pub(crate) fn optimistic_play(graph: &Graph, mut node: Node, traps: CardSet) -> Node {
    loop {
        let riders = if graph.had_empty_column(node) {
            graph.riders
        } else {
            CardSet::EMPTY
        };
        let free =
            node.homeward() | node.tops & ((node.gone | (node.tops - traps)).children() | riders);
        let (Some(first), Some(second)) = (free.first(), free.highest()) else {
            return node;
        };
        // Two at a time shortens the chain of dependent steps. Lifting one card twice is harmless.
        node = graph.lift(graph.lift(node, first), second);
    }
}
