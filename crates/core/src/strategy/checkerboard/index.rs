//! Step 5: index the inner placements in a tree of blocks.
//!
//! Each branch holds placements that all use some much-used diagonal, so an outer placement on that
//! diagonal skips the whole branch. The longer the lists, the deeper the tree and the smaller the
//! share of pairs that is tested at all: this is what slows the growth from one N to the next.

use fearless_simd::{Level, dispatch};

use super::bits::{BLOCK, Bits, Matrix, transpose};
use super::table::ROOM;
use crate::grid::ones;
use crate::{Context, Stop};

/// The placements that are looked at to choose a diagonal.
const SAMPLE: usize = 512;

/// An inner placement.
#[derive(Clone, Copy)]
pub struct Inner {
    pub central: u32,
    pub rim: u32,
    /// The number of its rows and columns.
    pub set: u16,
}

/// Its branches come before its leaves.
#[derive(Default)]
pub struct Tree {
    /// The central diagonals that every placement in this tree uses, beyond those of its parent.
    pub shared: u32,
    pub branches: Vec<Tree>,
    pub leaves: Vec<Leaf>,
}

/// A block of placements, turned on its side.
pub struct Leaf {
    pub present: Bits,
    /// For each diagonal, the placements that leave it free.
    pub free_of: Matrix,
    /// The number of each placement's set.
    pub sets: [u16; BLOCK],
    /// Whether the leaves before it may have filled the table's small cells.
    pub settles_first: bool,
}

impl Tree {
    /// Indexes placements whose sets are numbered below `sets`.
    pub fn new(mut placements: Vec<Inner>, sets: usize, context: Context) -> Result<Self, Stop> {
        let mut grower = Grower { popularity: uses(&placements), loads: vec![0; sets], context };
        grower.grow(&mut placements, 0)
    }
}

struct Grower<'a> {
    /// The outer placements are not known yet, but they favour the same diagonals as the inner ones.
    popularity: [usize; 32],
    /// The placements of each set since the last leaf that settles.
    loads: Vec<u8>,
    context: Context<'a>,
}

impl Grower<'_> {
    fn grow(&mut self, mut rest: &mut [Inner], inherited: u32) -> Result<Tree, Stop> {
        let common = shared_by(rest);
        let mut tree = Tree { shared: common & !inherited, ..Tree::default() };
        while !rest.is_empty() {
            self.context.poll()?;
            let taken = if rest.len() > BLOCK {
                let uses = uses(rest);
                let worth = |&diagonal: &usize| uses[diagonal] * self.popularity[diagonal];
                let best = (0..32).filter(|diagonal| common >> diagonal & 1 == 0).max_by_key(worth);
                // A branch takes whole blocks, so that hardly any leaf has padding.
                best.map_or(0, |diagonal| partition(rest, 1 << diagonal) / BLOCK * BLOCK)
            } else if shared_by(rest) != common {
                rest.len()
            } else {
                0
            };
            if taken == 0 {
                break;
            }
            let (head, tail) = rest.split_at_mut(taken);
            tree.branches.push(self.grow(head, common)?);
            rest = tail;
        }
        tree.leaves.reserve_exact(rest.len().div_ceil(BLOCK));
        while !rest.is_empty() {
            let (leaf, taken) = self.leaf(rest);
            tree.leaves.push(leaf);
            rest = &mut rest[taken..];
        }
        Ok(tree)
    }

    /// Makes a leaf of the first placements, and tells how many it took: a block, unless there are
    /// more of one set than the table has room for.
    fn leaf(&mut self, placements: &[Inner]) -> (Leaf, usize) {
        let block = &placements[..placements.len().min(BLOCK)];
        let mut taken = self.load(block);
        let settles_first = taken < block.len();
        if settles_first {
            self.loads.fill(0);
            taken = self.load(block);
        }
        let mut leaf = Leaf { present: Bits::NONE, free_of: [Bits::NONE; _], sets: [0; _], settles_first };
        for (at, inner) in block[..taken].iter().enumerate() {
            leaf.present.0[at % 8] |= 1 << (at / 8);
            leaf.free_of[at / 8].0[at % 8] = !(u64::from(inner.rim) << 32 | u64::from(inner.central));
            leaf.sets[at] = inner.set;
        }
        dispatch!(Level::new(), simd => transpose(simd, &mut leaf.free_of));
        (leaf, taken)
    }

    /// Counts placements until one finds no room, and tells how many did.
    fn load(&mut self, placements: &[Inner]) -> usize {
        let has_room = |inner: &&Inner| {
            let load = &mut self.loads[usize::from(inner.set)];
            *load = load.saturating_add(1);
            *load <= ROOM
        };
        placements.iter().take_while(has_room).count()
    }
}

fn shared_by(placements: &[Inner]) -> u32 {
    placements.iter().fold(u32::MAX, |shared, inner| shared & inner.central)
}

/// About how many use each central diagonal.
fn uses(placements: &[Inner]) -> [usize; 32] {
    let (mut uses, step) = ([0; 32], placements.len().div_ceil(SAMPLE).max(1));
    for inner in placements.iter().step_by(step) {
        for (diagonal, uses) in uses.iter_mut().enumerate() {
            *uses += u32::from(inner.central & 1 << diagonal != 0);
        }
    }
    uses.map(|uses| uses as usize * step)
}

/// Moves the users of `diagonal` to the front, and returns their number.
fn partition(placements: &mut [Inner], diagonal: u32) -> usize {
    let mut users = 0;
    for start in (0..placements.len()).step_by(64) {
        // Marking first spares a branch, or a store that waits for a load, for each placement.
        let chunk = placements[start..].iter().take(64).rev();
        let marks = chunk.fold(0, |marks, inner| marks << 1 | u64::from(inner.central & diagonal != 0));
        for at in ones(marks) {
            placements.swap(users, start + at);
            users += 1;
        }
    }
    users
}
