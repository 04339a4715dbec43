//! The rules of play, on bitboards: all that can follow from one position.
//!
//! A card that leaves its starting place goes home, onto its parent or, if it is a king, into an
//! empty column. From there it can only go home, apart from riding along with its king. So the set
//! of cards that have *gone* from their places tells where every card is:
//!
//! - one with all lower cards of its suit gone is home, or can go there at once, because the only
//!   card that could lie on it is its child;
//! - any other king heads a column that was empty, and it does not matter which;
//! - any other card lies on its parent.
//!
//! A [`Node`] is that set. It grows with every move, so play has no cycles.

use crate::table::card::{Card, CardSet};
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Rules, Spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The cards that have left their starting places, or were home from the start.
    pub gone: CardSet,
    /// In each column, the last card still in its starting place. It follows from `gone`.
    pub tops: CardSet,
}

impl Node {
    pub fn home(self) -> CardSet {
        self.gone.runs_from_ace()
    }

    /// The cards that are exposed or once were.
    pub fn seen(self) -> CardSet {
        self.gone | self.tops
    }

    /// The tops that can go home. Their children are home, so nothing covers them.
    pub fn homeward(self) -> CardSet {
        self.gone.lowest_missing() & self.tops
    }

    /// The tops that their child has not moved onto.
    pub fn exposed(self) -> CardSet {
        self.tops - (self.gone - self.home()).parents()
    }

    pub fn is_won(self) -> bool {
        self.tops.is_empty()
    }
}

/// What stays the same throughout play from one position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub root: Node,
    /// The card that each card starts on, if any.
    beneath: [CardSet; 64],
    /// The cards that start on the table itself.
    bottoms: CardSet,
    /// The cards that start above a lower card of their suit, and so cannot go straight home.
    pub misplaced: CardSet,
    /// The cards that an empty column can take: the kings and, under `KingRun`, their dealt runs.
    pub riders: CardSet,
    /// The riders that can move with cards on them: all under `KingRun`, otherwise none.
    pub carriers: CardSet,
    kings: CardSet,
    empty_at_start: u32,
}

impl Graph {
    #[inline]
    fn without_cards(rules: Rules) -> Graph {
        Graph {
            root: Node {
                gone: CardSet::EMPTY,
                tops: CardSet::EMPTY,
            },
            beneath: [CardSet::EMPTY; 64],
            bottoms: CardSet::EMPTY,
            misplaced: CardSet::EMPTY,
            riders: CardSet::EMPTY,
            carriers: CardSet::EMPTY,
            kings: rules.deck.kings(),
            empty_at_start: 0,
        }
    }

    pub fn new(position: &Position) -> Graph {
        let mut graph = Graph::without_cards(position.rules());
        graph.root.gone = position.home();
        graph.empty_at_start = position.columns().iter().filter(|it| it.is_empty()).count() as u32;
        graph.read_columns(position, 0..COLUMNS);
        graph
    }

    /// That of a deal in dealing order, with no `misplaced`. `None` if the row is not a deck.
    #[inline]
    pub fn of_row(row: &[u8], rules: Rules) -> Option<Graph> {
        const CARDS: [Card; 256] = {
            let (mut cards, mut index) = ([Card(0); 256], 0);
            while index < 52 {
                cards[index] = Card::from_index(index as u8);
                index += 1;
            }
            cards
        };
        let (mut graph, mut seen) = (Graph::without_cards(rules), CardSet::EMPTY);
        let card = |&index: &u8| CARDS[usize::from(index)];
        for (under, over) in row.iter().zip(row.get(COLUMNS..)?) {
            graph.beneath[card(over).slot()] = CardSet::of(card(under));
            seen |= CardSet::of(card(under));
        }
        graph.bottoms = row[..COLUMNS].iter().map(card).collect();
        graph.root.tops = row[row.len() - COLUMNS..].iter().map(card).collect();
        graph.find_riders(rules.spaces);
        let is_deck =
            row.len() == rules.deck.size() && seen | graph.root.tops == rules.deck.cards();
        is_deck.then_some(graph)
    }

    /// Catches up with a position whose cards have changed places among these columns.
    pub fn read_columns(&mut self, position: &Position, columns: impl IntoIterator<Item = usize>) {
        for column in columns.into_iter().map(|column| position.column(column)) {
            let [mut last, mut cards, mut outranking, mut misplaced] = [CardSet::EMPTY; 4];
            for &card in column {
                self.beneath[card.slot()] = last;
                last = CardSet::of(card);
                cards |= last;
                misplaced |= last & outranking;
                outranking |= CardSet::above(card);
            }
            self.root.tops = (self.root.tops - cards) | last;
            self.bottoms = (self.bottoms - cards) | column.iter().copied().take(1).collect();
            self.misplaced = (self.misplaced - cards) | misplaced;
        }
        self.find_riders(position.rules().spaces);
    }

    fn find_riders(&mut self, spaces: Spaces) {
        // Moving a whole column to an empty one is not a move.
        let kings = self.kings - self.bottoms - self.root.gone;
        (self.riders, self.carriers) = match spaces {
            Spaces::King => (kings, CardSet::EMPTY),
            Spaces::KingRun => {
                let runs = kings.flat_map(|king| self.dealt_run(king)).collect();
                (runs, runs)
            }
            Spaces::None => (CardSet::EMPTY, CardSet::EMPTY),
        };
    }

    /// A card, its child if that starts on it, and so on.
    fn dealt_run(&self, head: Card) -> impl Iterator<Item = Card> {
        std::iter::successors(Some(head), |&card| {
            Some(card.child()).filter(|child| self.beneath[child.slot()].contains(card))
        })
    }

    /// Takes a top card from its starting place.
    pub fn lift(&self, node: Node, card: Card) -> Node {
        let lifted = CardSet::of(card);
        Node {
            gone: node.gone | lifted,
            tops: (node.tops - lifted) | self.beneath[card.slot()],
        }
    }

    /// The same for a set of one top or none, with no branch.
    pub fn lift_any(&self, node: Node, lifted: CardSet) -> Node {
        Node {
            gone: node.gone | lifted,
            tops: (node.tops - lifted) | self.beneath[lifted.0.trailing_zeros() as usize % 64],
        }
    }

    /// Lifts the tops that `free` gives, until it gives none. Lifting one must leave the others free.
    #[inline(always)]
    pub fn lift_all(&self, mut node: Node, free: impl Fn(Node) -> CardSet) -> Node {
        loop {
            let tops = free(node);
            let (Some(first), Some(last)) = (tops.first(), tops.highest()) else {
                return node;
            };
            // Two at a time shortens the chain of dependent steps. They may be the same card.
            let lifted = CardSet(tops.0 & tops.0.wrapping_neg()) | CardSet::of(last);
            node = Node {
                gone: node.gone | lifted,
                tops: (node.tops - lifted) | self.beneath[first.slot()] | self.beneath[last.slot()],
            };
        }
    }

    /// Sends home every card that can go.
    pub fn settle(&self, node: Node) -> Node {
        self.lift_all(node, Node::homeward)
    }

    fn has_empty_column(&self, node: Node) -> bool {
        let emptied = self.empty_at_start + (node.gone & self.bottoms).len();
        emptied > ((node.gone - node.home()) & self.kings).len()
    }

    /// Whether some column is empty or has been.
    pub fn had_empty_column(&self, node: Node) -> bool {
        self.empty_at_start > 0 || !(node.gone & self.bottoms).is_empty()
    }

    /// The tops that can move to another column: a *build*. Each has just one such move.
    pub fn builds(&self, node: Node) -> CardSet {
        // A seen parent is exposed: only its child could have covered it.
        let onto_parent = node.exposed() & node.seen().children();
        // Whatever has moved onto a carrier continues its run.
        let riders = self.riders & node.exposed() | self.carriers & node.tops;
        if !riders.is_empty() && self.has_empty_column(node) {
            onto_parent | riders
        } else {
            onto_parent
        }
    }

    /// The card that heads the move of one of [`Graph::builds`]: itself, or its king.
    pub fn leader(&self, top: Card) -> Card {
        let king = (self.kings & CardSet::above(top)).first();
        king.filter(|_| self.carriers.contains(top)).unwrap_or(top)
    }

    /// Plays one of [`Graph::builds`].
    pub fn build(&self, mut node: Node, mut top: Card) -> Node {
        while (self.carriers - self.kings).contains(top) {
            node = self.lift(node, top);
            top = top.parent();
        }
        self.lift(node, top)
    }
}
