//! Where the nodes of a tree go, and how much of each there is room to show.

use super::nodes::{Mark, Tree};

/// The widest tree, in pixels. A wider one would be too small to read when scaled to fit a slide.
const WIDEST: f64 = 1700.0;
/// The height that the levels of a tree should share, to leave room on a slide for a heading and a legend.
const HEIGHT: f64 = 520.0;
/// The least width of a tree that is drawn only as a shape. Two of them fit side by side.
const SHAPE_WIDTH: f64 = 520.0;
const DEEPEST_LABELLED: usize = 64;
const LARGEST_BOARD: usize = 12;
/// The room between two levels of boards, for an edge and its label.
const EDGE: f64 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// A board this many pixels wide in each node, and a label on each edge.
    Boards(f64),
    Labels,
    Shape,
}

/// A tree at its narrowest. Leaves stand side by side in the order of the search, and a parent midway above its
/// outer children.
pub struct Layout {
    pub detail: Detail,
    pub width: f64,
    /// The depth of the deepest node.
    pub depth: usize,
    /// The vertical distance from one level to the next.
    pub drop: f64,
    /// The distance of each node's centre from the tree's left edge.
    pub across: Vec<f64>,
}

impl Layout {
    /// A layout for each tree. `label` is the width of an edge's label.
    ///
    /// Either all trees show boards of one size in their nodes, or none does. Otherwise a small tree with boards
    /// would look larger than a large tree without them, and mislead the comparison.
    pub fn of_each(trees: &[Tree], size: usize, label: f64) -> Vec<Self> {
        let depth = trees.iter().map(depth_of).max().unwrap_or(0);
        let sides = [16.0, 12.0, 10.0, 8.0].map(|square| square * size as f64);
        // The smallest boards are taken however high the tree gets, since they still serve on a handout.
        let is_low =
            |&side: &f64| side <= sides[3] || side <= 100.0 && side + (side + EDGE) * depth as f64 <= HEIGHT;
        let with_boards = |side: f64| -> Option<Vec<_>> {
            trees.iter().map(|tree| Self::with_boards(tree, side, label).if_narrow()).collect()
        };
        let may_have_boards = (1..=LARGEST_BOARD).contains(&size) && depth <= size;
        let with_boards =
            sides.into_iter().filter(|side| may_have_boards && is_low(side)).find_map(with_boards);
        with_boards.unwrap_or_else(|| {
            trees.iter().map(|tree| Self::without_boards(tree, label, trees.len())).collect()
        })
    }

    fn with_boards(tree: &Tree, side: f64, label: f64) -> Self {
        Self::new(tree, Detail::Boards(side), side + EDGE, |index| match tree.nodes[index].mark {
            Mark::Rejected => label + 6.0,
            // Edges leave from below this board, so its mark needs room beside it.
            mark if mark != Mark::Plain && tree.has_child(index) => side.max(label) + 50.0,
            _ => side.max(label) + 10.0,
        })
    }

    /// The tree is one of `trees` that share the page. Labelled trees are mostly so wide that each needs a row of its
    /// own, while shapes stand in pairs.
    fn without_boards(tree: &Tree, label: f64, trees: usize) -> Self {
        let depth = depth_of(tree);
        let drop = |rows: usize| (HEIGHT / (rows * depth.max(1)) as f64).min(66.0);
        let labelled = Self::new(tree, Detail::Labels, drop(trees).max(EDGE), |_| label + 6.0);
        labelled.if_narrow().filter(|_| depth <= DEEPEST_LABELLED).unwrap_or_else(|| {
            let shape = Self::new(tree, Detail::Shape, drop(trees.div_ceil(2).min(2)), |_| 1.0);
            let across = shape.across.iter().map(|x| x * SHAPE_WIDTH / shape.width).collect();
            Self { width: SHAPE_WIDTH, across, ..shape }
        })
    }

    /// Gives each subtree a strip of its own, as wide as its children's strips or as the `room` that its root needs.
    fn new(tree: &Tree, detail: Detail, drop: f64, room: impl Fn(usize) -> f64) -> Self {
        let count = tree.nodes.len();
        let parent_of = |index: usize| tree.nodes[index].edge.map(|(parent, _)| parent);
        // A parent precedes its children, so a walk backwards meets all of them before it.
        let mut below = vec![0.0_f64; count];
        for index in (0..count).rev() {
            if let Some(parent) = parent_of(index) {
                below[parent] += below[index].max(room(index));
            }
        }
        let width = |index: usize| below[index].max(room(index));
        let (mut lefts, mut next_child) = (vec![0.0; count], vec![0.0; count]);
        for index in 0..count {
            if let Some(parent) = parent_of(index) {
                lefts[index] = next_child[parent];
                next_child[parent] += width(index);
            }
            next_child[index] = lefts[index] + (width(index) - below[index]) / 2.0;
        }
        let mut across = vec![0.0; count];
        let mut outer_children: Vec<Option<(f64, f64)>> = vec![None; count];
        for index in (0..count).rev() {
            let (left, half) = (lefts[index], room(index) / 2.0);
            let middle = outer_children[index].map_or(left, |(first, last)| first.midpoint(last));
            let x = middle.max(left + half).min(left + width(index) - half);
            across[index] = x;
            if let Some(parent) = parent_of(index) {
                outer_children[parent].get_or_insert((x, x)).0 = x;
            }
        }
        Self { detail, width: width(0), depth: depth_of(tree), drop, across }
    }

    fn if_narrow(self) -> Option<Self> {
        (self.width <= WIDEST).then_some(self)
    }

    /// Half of a node's height.
    pub fn half(&self) -> f64 {
        if let Detail::Boards(side) = self.detail { side / 2.0 } else { 6.0 }
    }

    /// The height of the tree, with the room for a mark below its lowest nodes.
    pub fn height(&self) -> f64 {
        let below = if matches!(self.detail, Detail::Boards(_)) { 26.0 } else { 8.0 };
        2.0 * self.half() + self.drop * self.depth as f64 + below
    }
}

fn depth_of(tree: &Tree) -> usize {
    tree.nodes.iter().map(|node| node.depth).max().unwrap_or(0)
}
