//! The search trees as one Graphviz digraph, with a cluster for each strategy. The legend is a label rather
//! than extra nodes, so every node of the graph is a node of the search, or else a rejected square that was asked for.

use std::collections::BTreeSet;
use std::io::{self, Write};

use nqueens_core::{Problem, Square};

use super::nodes::{Mark, Node, Tree};
use super::remarks;
use crate::square_names::SquareNames;
use crate::svg::board::{BLOCKED, DARK, GIVEN, LIGHT, NEWEST};
use crate::svg::canvas::escape;
use crate::trace::step::Step;
use crate::trace::writer::{Searcher, StepWriter};

/// A node shows its board only if the tree has at most `MOST_BOARDS` nodes, and N is at most `LARGEST_BOARD`.
const MOST_BOARDS: usize = 200;
const LARGEST_BOARD: usize = 8;

const OPENING: &str = r##"digraph search {
  graph [fontname="sans-serif", ordering=out, ratio=0.5, nodesep=0.15, ranksep=0.3]
  node [fontname="sans-serif", fontsize=11, shape=box, width=0.2, height=0.2, margin=0.04, color="#7d8794", label=""]
  edge [fontname="sans-serif", fontsize=12, arrowhead=none, color="#7d8794"]"##;

pub struct Dot<'a> {
    out: &'a mut dyn Write,
    problem: &'a Problem,
    names: &'a SquareNames,
    draws_rejected: bool,
    tree: Tree,
    /// How many trees have been started. It numbers the clusters and their nodes.
    trees: usize,
    /// The marks that the trees have used, which the legend must explain.
    marks: BTreeSet<Mark>,
    has_boards: bool,
}

impl<'a> Dot<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        problem: &'a Problem,
        names: &'a SquareNames,
        draws_rejected: bool,
    ) -> io::Result<Self> {
        writeln!(out, "{OPENING}")?;
        Ok(Self {
            out,
            problem,
            names,
            draws_rejected,
            tree: Tree::new("", draws_rejected),
            trees: 0,
            marks: BTreeSet::new(),
            has_boards: false,
        })
    }

    fn write_tree(&mut self) -> io::Result<()> {
        let (tree, number, size) = (&self.tree, self.trees, self.problem.size());
        let title = format!("{}, N = {size}: {}", tree.strategy, tree.counts());
        writeln!(self.out, "  subgraph cluster_{number} {{")?;
        writeln!(
            self.out,
            "    graph [labelloc=t, peripheries=0, label={}]",
            quoted(&[title, tree.ending.clone()])
        )?;
        let has_boards = (1..=LARGEST_BOARD).contains(&size) && tree.boards() <= MOST_BOARDS;
        for (index, node) in tree.nodes.iter().enumerate() {
            let board = if has_boards && !node.is_rejected() {
                format!(", label=<{}>", self.board(node))
            } else {
                String::new()
            };
            let (class, attributes) = (node.mark.name(), look(node.mark).1);
            writeln!(self.out, r#"    n{number}_{index} [class="{class}"{attributes}{board}]"#)?;
            if let Some((parent, square)) = node.edge {
                let label = self.names.square(square);
                let look = if node.leads_to_solution { r##", color="#1a7f37", penwidth=2"## } else { "" };
                writeln!(self.out, r#"    n{number}_{parent} -> n{number}_{index} [label="{label}"{look}]"#)?;
            }
        }
        self.marks.extend(tree.nodes.iter().map(|node| node.mark));
        self.has_boards |= has_boards;
        writeln!(self.out, "  }}")
    }

    /// The node's board, as one of Graphviz's tables.
    fn board(&self, node: &Node) -> String {
        let queens: Vec<_> = self.tree.queens(node).collect();
        let cell = |square: Square| {
            let usual = if (square.row + square.col).is_multiple_of(2) { LIGHT } else { DARK };
            let (paper, content) = if self.problem.given().any(|given| given == square) {
                (GIVEN, r#"<font color="white">♛</font>"#.to_owned())
            } else if queens.contains(&square) {
                (if queens[0] == square { NEWEST } else { usual }, "♛".to_owned())
            } else if self.problem.forbids(square) {
                (usual, format!(r#"<font color="{BLOCKED}">×</font>"#))
            } else {
                (usual, String::new())
            };
            format!(r#"<td width="15" height="15" bgcolor="{paper}">{content}</td>"#)
        };
        let all = || 0..self.problem.size();
        let rows: Vec<String> =
            all().map(|row| all().map(|col| cell(Square::new(row, col))).collect()).collect();
        format!(
            r#"<table border="0" cellspacing="0" cellpadding="0"><tr>{}</tr></table>"#,
            rows.join("</tr><tr>")
        )
    }
}

impl StepWriter for Dot<'_> {
    fn begin(&mut self, searcher: Searcher) -> io::Result<()> {
        self.tree = Tree::new(searcher.name, self.draws_rejected);
        self.trees += 1;
        Ok(())
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        if self.tree.add(step.action) { self.write_tree() } else { Ok(()) }
    }

    fn finish(&mut self) -> io::Result<()> {
        let key = |&mark: &Mark| Some(format!("{}: {}.", look(mark).0, mark.meaning()?));
        let mut legend: Vec<_> = self.marks.iter().rev().filter_map(key).collect();
        if self.has_boards {
            let constraints =
                if self.problem.is_open() { "" } else { " Blue: given queen. ×: blocked square." };
            legend.push(format!("Yellow: newest queen.{constraints}"));
        }
        let legend = [vec![legend.join(" ")], remarks(self.problem, self.names)].concat();
        writeln!(self.out, "  graph [labelloc=b, label={}]\n}}", quoted(&legend))
    }
}

/// A node's look: in words, and as attributes.
fn look(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Plain => ("Grey frame", ""),
        Mark::Rejected => ("Bare ×", r#", shape=none, fontsize=18, label="×""#),
        Mark::DeadEnd => ("Dashed red frame", r##", color="#cf222e", penwidth=2, style=dashed"##),
        Mark::Unfinished => ("Dotted brown frame", r##", color="#9a4a00", penwidth=2, style=dotted"##),
        Mark::Solution => ("Double green frame", r##", color="#1a7f37", penwidth=2, peripheries=2"##),
        Mark::Mirrored => ("Triple green frame", r##", color="#1a7f37", penwidth=2, peripheries=3"##),
    }
}

/// Quotes a label of several lines. Backslashes and `&` are escaped, since Graphviz would otherwise expand
/// text such as `\N` and `&lt;`.
fn quoted(lines: &[String]) -> String {
    let quote = |line: &String| escape(line).replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", lines.iter().map(quote).collect::<Vec<_>>().join(r"\n"))
}
