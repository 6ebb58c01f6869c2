//! The arrangements of one colour, counted by inner and outer column set.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::bits::{BLOCK, Matrix};
use crate::grid::ones;

/// The outer groups whose two-bit digits fill a word.
pub const BATCH: usize = 32;
/// A small cell is a byte, and gains at most 3 from each inner placement of its set. So the table
/// must [settle](Table::settle) before it takes more than this many placements of one set.
pub const ROOM: u8 = u8::MAX / 3;

/// The counts' lowest digits gather in small cells, a batch to a vector, and move on to wide ones
/// before they can overflow.
///
/// A wide cell of up to 8 + 8 queens is at most 8! × 8!, below 2^31. More queens have far fewer
/// arrangements, but that is not proved, so whatever adds to one checks, in release builds too.
#[derive(Default)]
pub struct Table {
    inner_sets: usize,
    /// By batch of outer sets, then by inner set.
    wide: Vec<[u32; BATCH]>,
    /// Likewise, for the open batches. They are all 0 unless `unsettled`.
    small: Vec<Small>,
    unsettled: bool,
    /// The wide cells of the open batches.
    open: Range<usize>,
}

/// A byte for each group of a batch, in little-endian words.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Small([u64; 4]);

/// Which two bits of a word of digits belong to a group of the batch. In this order, four shifts
/// turn the word into a byte for each group.
#[inline]
pub fn slot_of(group: usize) -> usize {
    group % 8 * 4 + group / 8
}

impl Table {
    pub fn reset(&mut self, inner_sets: usize, outer_sets: usize) {
        self.inner_sets = inner_sets;
        self.wide.clear();
        self.wide.resize(outer_sets.div_ceil(BATCH) * inner_sets, [0; _]);
    }

    /// Opens the batches of some outer sets, the first of which starts one. Batches now count from there.
    pub fn open(&mut self, sets: Range<usize>) {
        self.open = sets.start / BATCH * self.inner_sets..sets.end.div_ceil(BATCH) * self.inner_sets;
        // Only a cancelled join leaves anything behind.
        if std::mem::take(&mut self.unsettled) {
            self.small.clear();
        }
        self.small.resize(self.small.len().max(self.open.len()), Small::default());
    }

    /// Adds the lowest digits of a block: a word for each inner placement.
    #[inline(always)]
    pub fn add_block<S: Simd>(&mut self, simd: S, batch: usize, words: &Matrix, sets: &[u16; BLOCK]) {
        self.unsettled = true;
        let cells = &mut self.small[batch * self.inner_sets..][..self.inner_sets];
        let shifts = u64x4::from_slice(simd, &[0, 2, 4, 6]);
        // Eight sets are read ahead, so that no load waits for the address of the store before it.
        for (words, &sets) in words.iter().zip(sets.as_chunks::<8>().0) {
            for (&word, set) in words.0.iter().zip(sets) {
                let Small(cell) = &mut cells[usize::from(set)];
                let bytes = u64x4::splat(simd, word) >> shifts & 0x0303_0303_0303_0303;
                (u64x4::from_slice(simd, cell) + bytes).store_slice(cell);
            }
        }
    }

    /// Adds one inner placement's word of any digit.
    #[inline(always)]
    pub fn add_word(&mut self, batch: usize, set: u16, digit: usize, word: u64) {
        let cells = &mut self.wide[self.open.start + batch * self.inner_sets + usize::from(set)];
        for bit in ones(word) {
            let cell = &mut cells[bit / 2 % 4 * 8 + bit / 8];
            *cell = cell.strict_add(1 << (2 * digit + bit % 2));
        }
    }

    /// Moves the small cells' counts to the wide ones.
    pub fn settle(&mut self) {
        if std::mem::take(&mut self.unsettled) {
            let overflowed =
                dispatch!(Level::new(), _ => drain(&mut self.small, &mut self.wide[self.open.clone()]));
            assert!(!overflowed, "a cell of the checkerboard's table overflowed");
        }
    }

    /// The cells of one batch of outer sets, by inner set.
    pub fn batch(&self, batch: usize) -> &[[u32; BATCH]] {
        &self.wide[batch * self.inner_sets..][..self.inner_sets]
    }

    /// Whether an inner set has any arrangement.
    pub fn is_live(&self, inner: usize) -> bool {
        self.wide.iter().skip(inner).step_by(self.inner_sets).any(|cells| *cells != [0; _])
    }
}

#[inline(always)]
fn drain(small: &mut [Small], wide: &mut [[u32; BATCH]]) -> bool {
    // What is added is small, so a sum has wrapped exactly if it lost its top bit.
    let mut lost = [0; BATCH];
    for (small, wide) in small.iter_mut().zip(wide) {
        let bytes: [u8; BATCH] = bytemuck::cast(std::mem::take(small).0.map(u64::to_le));
        for group in 0..BATCH {
            let sum = wide[group].wrapping_add(u32::from(bytes[group]));
            lost[group] |= wide[group] & !sum;
            wide[group] = sum;
        }
    }
    lost.iter().any(|bits| bits >> 31 == 1)
}
