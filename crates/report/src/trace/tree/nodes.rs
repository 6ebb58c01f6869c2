//! A search tree, built from the steps of a trace.

use nqueens_core::Square;

use crate::human::several;
use crate::square_names::SquareNames;
use crate::trace::step::{Action, Ending};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Plain,
    /// A square that was tried in vain. It is drawn as a leaf, but is no board that the search has reached.
    Rejected,
    DeadEnd,
    /// A leaf that the search had not yet examined when it was cut short.
    Unfinished,
    Solution,
    /// A solution that stands for its mirror image too.
    Mirrored,
}

impl Mark {
    /// The mark's id in SVG, and its class in DOT.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "node",
            Self::Rejected => "rejected",
            Self::DeadEnd => "dead-end",
            Self::Unfinished => "unfinished",
            Self::Solution => "solution",
            Self::Mirrored => "mirrored",
        }
    }

    /// The mark's text in a legend. A plain node needs none.
    pub fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Rejected => Some("rejected square"),
            Self::DeadEnd => Some("dead end"),
            Self::Unfinished => Some("the search stopped here"),
            Self::Solution => Some("solution"),
            Self::Mirrored => Some("solution, counted with its mirror image"),
        }
    }
}

pub struct Node {
    /// The parent's index, and the square of the queen that was placed to reach this node. The root has none.
    pub edge: Option<(usize, Square)>,
    pub depth: usize,
    pub mark: Mark,
    /// Whether it is a solution, or has one below it.
    pub leads_to_solution: bool,
}

impl Node {
    pub fn is_rejected(&self) -> bool {
        self.mark == Mark::Rejected
    }
}

pub struct Tree {
    pub strategy: String,
    /// In the order of the search, so the root is first and a parent precedes its children.
    pub nodes: Vec<Node>,
    /// How the search ended, in a sentence.
    pub ending: String,
    /// Whether the search ended before it had seen the whole tree.
    pub is_cut: bool,
    draws_rejected: bool,
    current: usize,
}

impl Tree {
    pub fn new(strategy: &str, draws_rejected: bool) -> Self {
        let root = Node { edge: None, depth: 0, mark: Mark::Plain, leads_to_solution: false };
        Self {
            strategy: strategy.to_owned(),
            nodes: vec![root],
            ending: String::new(),
            is_cut: false,
            draws_rejected,
            current: 0,
        }
    }

    /// Adds a step to the tree, and returns whether it was the last. Any steps are accepted in any order,
    /// since a user's solver may be faulty.
    pub fn add(&mut self, action: Action) -> bool {
        let (node, later) = self.nodes[self.current..].split_first_mut().expect("the current node exists");
        match action {
            Action::Place { square, .. } => {
                self.add_child(square, Mark::Plain);
                self.current = self.nodes.len() - 1;
            }
            Action::Reject { square, .. } if self.draws_rejected => self.add_child(square, Mark::Rejected),
            Action::Remove { .. } => self.current = node.edge.map_or(0, |(parent, _)| parent),
            Action::Reject { .. } | Action::Move { .. } | Action::Generation { .. } => {}
            Action::DeadEnd { .. } | Action::Stuck => node.mark = node.mark.max(Mark::DeadEnd),
            Action::Solution { reflection, .. } => {
                node.mark = node.mark.max(if reflection { Mark::Mirrored } else { Mark::Solution });
                node.leads_to_solution = true;
            }
            Action::End { ending, .. } => {
                self.is_cut = !matches!(ending, Ending::Exhausted | Ending::Returned);
                let is_leaf = later.iter().all(Node::is_rejected);
                if self.is_cut && is_leaf && node.mark == Mark::Plain {
                    node.mark = Mark::Unfinished;
                }
                self.ending = action.sentence(&SquareNames::default());
                if self.draws_rejected && !self.nodes.iter().any(Node::is_rejected) {
                    self.ending += " No step rejects a square.";
                }
                self.trace_solutions_back();
                return true;
            }
        }
        false
    }

    fn add_child(&mut self, square: Square, mark: Mark) {
        let (edge, depth) = (Some((self.current, square)), self.nodes[self.current].depth + 1);
        self.nodes.push(Node { edge, depth, mark, leads_to_solution: false });
    }

    fn trace_solutions_back(&mut self) {
        for index in (0..self.nodes.len()).rev() {
            if let Node { edge: Some((parent, _)), leads_to_solution: true, .. } = self.nodes[index] {
                self.nodes[parent].leads_to_solution = true;
            }
        }
    }

    /// The queens that the search has placed at this node, the newest first.
    pub fn queens(&self, node: &Node) -> impl Iterator<Item = Square> + Clone {
        std::iter::successors(node.edge, |&(parent, _)| self.nodes[parent].edge).map(|(_, square)| square)
    }

    /// Whether the node at `index` has a child, which would be the very next node.
    pub fn has_child(&self, index: usize) -> bool {
        self.nodes.get(index + 1).and_then(|next| next.edge).is_some_and(|(parent, _)| parent == index)
    }

    /// How many boards the search has reached.
    pub fn boards(&self) -> usize {
        self.nodes.iter().filter(|node| !node.is_rejected()).count()
    }

    /// Such as `17 nodes, 4 dead ends`.
    pub fn counts(&self) -> String {
        let dead_ends = self.nodes.iter().filter(|node| node.mark == Mark::DeadEnd).count();
        format!("{}, {}", several(self.boards(), "node"), several(dead_ends, "dead end"))
    }
}
