//! The arrangements of one colour, counted by inner and outer column set.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::bits::{BLOCK, Matrix};

/// The outer groups whose two-bit digits fill a word.
pub const BATCH: usize = 32;
/// The base-4 digits of a count that have small cells. Few counts have more.
pub const SMALL_DIGITS: usize = 2;
/// A small cell is a byte, and gains at most 3 from each inner placement of its set. So the table
/// must [settle](Table::settle) before it takes more than this many placements of one set.
pub const ROOM: u8 = u8::MAX / 3;

/// Counts gather in small cells, a batch to a vector, and move on to wide ones before they can overflow.
#[derive(Default)]
pub struct Table {
    inner_sets: usize,
    /// By batch of outer sets, then by inner set.
    wide: Vec<[u32; BATCH]>,
    /// Likewise, for each digit and the open batches. They are all 0 unless `unsettled`.
    small: [Vec<Small>; SMALL_DIGITS],
    unsettled: [bool; SMALL_DIGITS],
    /// The cells of the open batches.
    open: std::ops::Range<usize>,
}

/// 32 bytes, in little-endian words.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Small([u64; 4]);

/// Which two bits of a word [`Table::add_digits`] takes for a group of the batch.
#[inline]
pub fn slot_of(group: usize) -> usize {
    group % 8 * 4 + group / 8
}

#[inline]
pub fn group_at(slot: usize) -> usize {
    slot % 4 * 8 + slot / 4
}

impl Table {
    pub fn reset(&mut self, inner_sets: usize, outer_sets: usize) {
        self.inner_sets = inner_sets;
        self.wide.clear();
        self.wide.resize(outer_sets.div_ceil(BATCH) * inner_sets, [0; _]);
    }

    /// Opens the batches of `groups` outer sets, from the set `first` on. Batches now count from there.
    pub fn open(&mut self, first: usize, groups: usize) {
        self.open = first / BATCH * self.inner_sets..(first + groups).div_ceil(BATCH) * self.inner_sets;
        for (small, unsettled) in self.small.iter_mut().zip(&mut self.unsettled) {
            // Only a cancelled join leaves anything behind.
            if std::mem::take(unsettled) {
                small.clear();
            }
            small.resize(small.len().max(self.open.len()), Small::default());
        }
    }

    /// Adds a word of 32 digits for each placement of a leaf.
    #[inline(always)]
    pub fn add_digits<S: Simd>(
        &mut self,
        simd: S,
        batch: usize,
        digit: usize,
        words: &Matrix,
        sets: &[u16; BLOCK],
    ) {
        self.unsettled[digit] = true;
        let cells = &mut self.small[digit][batch * self.inner_sets..][..self.inner_sets];
        let shifts = u64x4::from_slice(simd, &[0, 2, 4, 6]);
        for (row, &sets) in words.iter().zip(sets.as_chunks::<8>().0) {
            for (&word, set) in row.0.iter().zip(sets) {
                let Small(cell) = &mut cells[usize::from(set)];
                let bytes = u64x4::splat(simd, word) >> shifts & 0x0303_0303_0303_0303;
                (u64x4::from_slice(simd, cell) + bytes).store_slice(cell);
            }
        }
    }

    /// A wide cell of up to 8 + 8 queens is at most 8! × 8!, below 2^31. More queens have far fewer
    /// arrangements, but that is not proved, so whatever adds to one checks, in release builds too.
    #[inline]
    pub fn add(&mut self, batch: usize, group: usize, inner: usize, count: u32) {
        let cell = &mut self.wide[self.open.start + batch * self.inner_sets + inner][group];
        *cell = cell.strict_add(count);
    }

    /// Moves the small cells' counts to the wide ones.
    pub fn settle(&mut self) {
        for (digit, small) in self.small.iter_mut().enumerate() {
            if std::mem::take(&mut self.unsettled[digit]) {
                let wide = &mut self.wide[self.open.clone()];
                let overflowed = dispatch!(Level::new(), _ => drain(small, wide, 2 * digit));
                assert!(!overflowed, "a cell of the checkerboard's table overflowed");
            }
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
fn drain(small: &mut [Small], wide: &mut [[u32; BATCH]], shift: usize) -> bool {
    // What is added is small, so a sum has wrapped exactly if it lost its top bit.
    let mut lost = [0; BATCH];
    for (small, wide) in small.iter_mut().zip(wide) {
        let bytes: [u8; BATCH] = bytemuck::cast(std::mem::take(small).0.map(u64::to_le));
        for group in 0..BATCH {
            let sum = wide[group].wrapping_add(u32::from(bytes[group]) << shift);
            lost[group] |= wide[group] & !sum;
            wide[group] = sum;
        }
    }
    lost.iter().any(|bits| bits >> 31 == 1)
}
