//! Counting the fits of 512 inner placements at once, for each of a batch of outer groups.
//!
//! The counters are *vertical*: a row of bits holds one binary digit of all 512 counts, so adding a
//! row of fits takes a few ANDs and XORs. Two rows for each of 32 groups make a matrix of base-4 digits.

use fearless_simd::{prelude::*, u64x8};

use super::bits::{BLOCK, Bits, Matrix, is_any, placement_at, transpose};
use super::table::{SMALL_DIGITS, Table, group_at, slot_of};
use crate::grid::ones;

/// A matrix with fewer words than this that are not 0 is quicker to read bit by bit than to transpose.
const SPARSE: u32 = 128;

/// The lowest two bits of one group's counts, which stay in registers.
pub struct Lowest<S: Simd> {
    units: u64x8<S>,
    twos: u64x8<S>,
}

impl<S: Simd> Lowest<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { units: u64x8::splat(simd, 0), twos: u64x8::splat(simd, 0) }
    }

    /// Adds two rows to the units, and returns the carries.
    #[inline(always)]
    pub fn add_units(&mut self, a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
        full_adder(&mut self.units, a, b)
    }

    /// Adds two rows of such carries, and returns the counts that passed a multiple of four.
    #[inline(always)]
    pub fn add_twos(&mut self, a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
        full_adder(&mut self.twos, a, b)
    }
}

#[inline(always)]
fn full_adder<S: Simd>(digit: &mut u64x8<S>, a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
    let either = a ^ b;
    let carries = a & b | *digit & either;
    *digit ^= either;
    carries
}

pub struct Counters {
    /// A count is at most the length of a list, which is below 4^16.
    digits: Box<[Matrix; 16]>,
    /// The digits from this one on are all 0.
    used: usize,
}

impl Counters {
    pub fn new() -> Self {
        Self { digits: super::bits::zeroed(), used: 1 }
    }

    /// Adds four to some counts of a group. Few counts get that far.
    #[inline(always)]
    pub fn add_fours<S: Simd>(&mut self, simd: S, group: usize, mut carries: u64x8<S>) {
        let mut bit = 2;
        while is_any(carries) {
            let row = &mut self.digits[bit / 2][2 * slot_of(group) + bit % 2];
            let before = row.load(simd);
            row.store(before ^ carries);
            carries &= before;
            self.used = self.used.max(bit / 2 + 1);
            bit += 1;
        }
    }

    #[inline(always)]
    pub fn set_lowest<S: Simd>(&mut self, group: usize, lowest: &Lowest<S>) {
        self.digits[0][2 * slot_of(group)].store(lowest.units);
        self.digits[0][2 * slot_of(group) + 1].store(lowest.twos);
    }

    /// Adds each count to the cell of its group and its inner placement's set.
    #[inline(always)]
    pub fn empty_into<S: Simd>(&mut self, simd: S, table: &mut Table, batch: usize, sets: &[u16; BLOCK]) {
        for (digit, matrix) in self.digits[..self.used].iter_mut().enumerate() {
            // A bit for each word of the matrix that is not 0.
            let mut live = [0_u64; 8];
            for (live, rows) in live.iter_mut().zip(matrix.as_chunks::<8>().0) {
                for (index, row) in rows.iter().enumerate() {
                    *live |= row.load(simd).simd_eq(0).to_bitmask() << (8 * index);
                }
                *live = !*live;
            }
            if digit < SMALL_DIGITS && live.iter().map(|words| words.count_ones()).sum::<u32>() >= SPARSE {
                transpose(simd, matrix);
                table.add_digits(simd, batch, digit, matrix, sets);
            } else {
                for (first, live) in (0..).step_by(64).zip(live) {
                    for (row, word) in ones(live).map(|at| ((first + at) / 8 % 64, at % 8)) {
                        for bit in ones(matrix[row].0[word]) {
                            table.add(
                                batch,
                                group_at(row / 2),
                                sets[placement_at(word, bit)].into(),
                                1 << (2 * digit + row % 2),
                            );
                        }
                    }
                }
            }
            if digit > 0 {
                matrix.fill(Bits::NONE);
            }
        }
        self.used = 1;
    }
}
