//! A picture of each strategy's tree, laid out for a landscape page, with one legend.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};

use nqueens_core::{Problem, Square};

use super::layout::{Detail, Layout};
use super::nodes::{Mark, Node, Tree};
use super::remarks;
use crate::square_names::SquareNames;
use crate::svg::board;
use crate::svg::canvas::{Canvas, MARGIN, text_width};
use crate::svg::legend::{self, Key};
use crate::svg::tiling::{Size, Tiling};
use crate::trace::step::Step;
use crate::trace::writer::{Searcher, StepWriter};

const STYLE: &str = "\
.cut{fill:#9a4a00;font-weight:600}.square{font-size:13px}\
.edges{fill:none;stroke:#7d8794;stroke-width:1.2;stroke-linecap:round}.thin{stroke-width:.6}.found{stroke:#1a7f37;stroke-width:2.4}\
.thin.found{stroke-width:1}";

/// The mark of each kind of node, around the origin.
const MARKS: &str = r##"<defs>
<circle id="node" r="4" fill="#59636e"/>
<path id="rejected" d="M-4-4L4 4M4-4L-4 4" stroke="#1f2328" stroke-width="1.3" stroke-linecap="round"/>
<path id="dead-end" d="M-5-5L5 5M5-5L-5 5" stroke="#cf222e" stroke-width="2.6" stroke-linecap="round"/>
<circle id="unfinished" r="6" fill="#fff" stroke="#9a4a00" stroke-width="2" stroke-dasharray="3 1.7"/>
<path id="solution" d="M0-10l2.7 6.6l7 .4l-5.4 4.6l1.8 6.9l-6.1-3.8l-6.1 3.8l1.8-6.9l-5.4-4.6l7-.4z" fill="#1a7f37"/>
<g id="mirrored"><circle r="11" fill="#fff" stroke="#1a7f37" stroke-width="1.6"/><use href="#solution" transform="scale(.9)"/></g>
</defs>"##;

/// The room left of a tree for the names of its levels, and the room between two trees.
const LEVELS: f64 = 64.0;
const GAP: f64 = 36.0;
/// The height of a line of text.
const LINE: f64 = 22.0;
/// The factors by which narrow trees may be spread out to fill the page, the largest first.
const STRETCHES: [f64; 9] = [2.4, 2.2, 2.0, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1];

/// A line of a tree's heading: its class, its font size and its text.
type Heading = (&'static str, f64, String);

pub struct Svg<'a> {
    out: &'a mut dyn Write,
    problem: &'a Problem,
    names: &'a SquareNames,
    draws_rejected: bool,
    trees: Vec<Tree>,
    canvas: Canvas,
}

impl<'a> Svg<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        problem: &'a Problem,
        names: &'a SquareNames,
        draws_rejected: bool,
    ) -> Self {
        Self { out, problem, names, draws_rejected, trees: Vec::new(), canvas: Canvas::default() }
    }

    fn heading(&self, tree: &Tree, layout: &Layout) -> Vec<Heading> {
        let (class, cut) = if tree.is_cut { ("cut", " Only what was searched is drawn.") } else { ("", "") };
        let mut lines = vec![
            ("title", 20.0, format!("{}, N = {}: {}", tree.strategy, self.problem.size(), tree.counts())),
            (class, 14.0, format!("{}{cut}", tree.ending)),
        ];
        if layout.detail == Detail::Shape {
            lines.push(("dim", 12.0, "Too large for labels: only its shape is drawn.".to_owned()));
        }
        lines
    }

    /// Draws a tree below its heading, from this corner on and `stretch` times as wide as it has to be.
    fn draw(
        &mut self,
        tree: &Tree,
        layout: &Layout,
        heading: &[Heading],
        (left, top): (f64, f64),
        stretch: f64,
    ) {
        for (line, (class, _, text)) in heading.iter().enumerate() {
            self.canvas.text(left, top + LINE * (line as f64 + 0.5), "start", class, text);
        }
        let root = top + LINE * (heading.len() as f64 + 0.5) + layout.half();
        let level = |depth: usize| root + layout.drop * depth as f64;
        let point = |(node, x): (&Node, &f64)| (left + LEVELS + stretch * x, level(node.depth));
        let points: Vec<_> = tree.nodes.iter().zip(&layout.across).map(point).collect();
        // The levels of a deep shape lie closer than a line of text, so only some of them are named.
        let every = (1..=layout.depth).find(|&levels| levels as f64 * layout.drop >= 16.0).unwrap_or(1);
        for depth in (0..=layout.depth).step_by(every) {
            self.canvas.text(left, level(depth), "start", "dim", &format!("depth {depth}"));
        }
        if layout.detail == Detail::Shape {
            let leaves = (0..tree.nodes.len()).filter(|&index| !tree.has_child(index)).count();
            self.shape(tree, &points, stretch * layout.width < 8.0 * leaves as f64);
        } else {
            self.labelled_edges(tree, &points, layout.half());
            for (index, &point) in points.iter().enumerate() {
                self.node(tree, index, point, layout.detail);
            }
        }
    }

    /// Draws the edges. Each ends in its label, right above the child, where no other edge can cross the
    /// text.
    fn labelled_edges(&mut self, tree: &Tree, points: &[(f64, f64)], half: f64) {
        for (node, &(x, y)) in tree.nodes.iter().zip(points) {
            let Some((parent, square)) = node.edge else { continue };
            let (from_x, from_y, end) = (points[parent].0, points[parent].1 + half, y - half);
            let class = if node.leads_to_solution { "edges found" } else { "edges" };
            self.canvas.add(format!(
                r#"<path class="{class}" d="M{from_x:.1} {from_y:.1}L{x:.1} {:.1}"/>"#,
                end - 20.0
            ));
            self.canvas.text(x, end - 11.0, "middle", "square", &self.names.square(square));
        }
    }

    fn node(&mut self, tree: &Tree, index: usize, (x, y): (f64, f64), detail: Detail) {
        let node = &tree.nodes[index];
        let Detail::Boards(side) = detail else {
            return self.canvas.add(mark(node.mark, (x, y), 1.0));
        };
        let half = side / 2.0;
        if node.is_rejected() {
            return self.canvas.add(mark(node.mark, (x, y - half + 7.0), 1.1));
        }
        let place = (x - half, y - half, side);
        board::draw(&mut self.canvas, self.problem, place, tree.queens(node), tree.queens(node).next());
        if node.mark != Mark::Plain {
            let at = if tree.has_child(index) { (x + half + 13.0, y) } else { (x, y + half + 15.0) };
            self.canvas.add(mark(node.mark, at, 1.1));
        }
    }

    /// Draws only the shape of a large tree. Edges and marks that would cover the same pixels are drawn once,
    /// so the file's size is bounded by the picture rather than by the tree.
    fn shape(&mut self, tree: &Tree, points: &[(f64, f64)], is_dense: bool) {
        let (thin, scale) = if is_dense { (" thin", 0.4) } else { ("", 0.7) };
        let cell = |(x, y): (f64, f64), grid: f64| ((x / grid).round() as i32, (y / grid).round() as i32);
        for (is_found, class) in [(false, "edges"), (true, "edges found")] {
            let nodes = tree.nodes.iter().zip(points).filter(|(node, _)| node.leads_to_solution == is_found);
            let edges: BTreeSet<_> = nodes
                .filter_map(|(node, &to)| Some([cell(points[node.edge?.0], 1.0), cell(to, 1.0)]))
                .collect();
            let strokes: Vec<_> = edges.iter().map(|[(a, b), (x, y)]| format!("M{a} {b}L{x} {y}")).collect();
            self.canvas.add(format!(r#"<path class="{class}{thin}" d="{}"/>"#, strokes.concat()));
        }
        let mut drawn = HashSet::new();
        for (node, &point) in tree.nodes.iter().zip(points).filter(|(node, _)| node.mark != Mark::Plain) {
            if drawn.insert((node.mark, cell(point, 5.0))) {
                self.canvas.add(mark(
                    node.mark,
                    point,
                    if node.mark <= Mark::DeadEnd { scale } else { 1.5 * scale },
                ));
            }
        }
    }

    fn keys(&self, trees: &[Tree], has_boards: bool) -> Vec<Key> {
        let marks: BTreeSet<_> = trees.iter().flat_map(|tree| &tree.nodes).map(|node| node.mark).collect();
        let key = |kind: Mark| Some(Key { mark: mark(kind, (0.0, 0.0), 1.0), meaning: kind.meaning()? });
        let mut keys: Vec<_> = marks.into_iter().rev().filter_map(key).collect();
        if has_boards {
            keys.push(board::newest_key());
            keys.extend(board::keys(self.problem));
        }
        keys
    }
}

impl StepWriter for Svg<'_> {
    fn begin(&mut self, searcher: Searcher) -> io::Result<()> {
        self.trees.push(Tree::new(searcher.name, self.draws_rejected));
        Ok(())
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        if let Some(tree) = self.trees.last_mut() {
            tree.add(step.action);
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let (size, trees) = (self.problem.size(), std::mem::take(&mut self.trees));
        let last = size.saturating_sub(1);
        let label = [0, last].map(|row| text_width(&self.names.square(Square::new(row, last)), 12.0));
        let layouts = Layout::of_each(&trees, size, label.into_iter().fold(20.0, f64::max));
        let headings: Vec<_> =
            trees.iter().zip(&layouts).map(|(tree, layout)| self.heading(tree, layout)).collect();
        let remarks = remarks(self.problem, self.names);
        // The margins and the legend take about three lines.
        let frame = (2.0 * MARGIN - GAP, LINE * (3 + remarks.len()) as f64);
        let (tiling, stretch) = arrange(&layouts, &headings, frame);
        let widest_remark = remarks.iter().map(|remark| text_width(remark, 12.0)).fold(0.0, f64::max);
        let width = tiling.figure_width(2.0 * MARGIN + widest_remark);

        self.canvas.add(MARKS.to_owned());
        let has_boards = layouts.iter().any(|layout| matches!(layout.detail, Detail::Boards(_)));
        if has_boards {
            board::define(&mut self.canvas, self.problem);
        }
        for (index, tree) in trees.iter().enumerate() {
            let (left, top) = tiling.corner(index, width, MARGIN - 4.0);
            self.draw(tree, &layouts[index], &headings[index], (left + GAP / 2.0, top), stretch);
        }
        let keys = self.keys(&trees, has_boards);
        let mut bottom = legend::draw(&mut self.canvas, &keys, MARGIN - 4.0 + tiling.size().1, width);
        for remark in &remarks {
            self.canvas.text(MARGIN, bottom + LINE / 2.0, "start", "dim", remark);
            bottom += LINE;
        }
        self.canvas.write(self.out, &format!("The search tree for N = {size}"), STYLE, (width, bottom + 12.0))
    }
}

/// The grid that shows the trees largest, and how far they can be spread out in it before the figure would shrink.
fn arrange(layouts: &[Layout], headings: &[Vec<Heading>], frame: Size) -> (Tiling, f64) {
    let tiling = |stretch: f64| {
        let tile = |(layout, heading): (&Layout, &Vec<Heading>)| {
            let lines = heading.iter().map(|(_, font_size, text)| text_width(text, *font_size));
            let width = lines.fold(LEVELS + stretch * layout.width, f64::max);
            (width + GAP, LINE * (heading.len() as f64 + 1.2) + layout.height())
        };
        (Tiling::best(&layouts.iter().zip(headings).map(tile).collect::<Vec<_>>(), frame), stretch)
    };
    let narrowest = tiling(1.0);
    let scale = narrowest.0.scale().min(1.0);
    STRETCHES.into_iter().map(tiling).find(|(tiling, _)| tiling.scale() >= scale).unwrap_or(narrowest)
}

fn mark(mark: Mark, (x, y): (f64, f64), scale: f64) -> String {
    format!(r##"<use href="#{}" transform="translate({x:.1} {y:.1}) scale({scale})"/>"##, mark.name())
}
