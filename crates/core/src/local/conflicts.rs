//! A board that keeps its conflicts up to date.

/// A board with one queen in each row, in any column.
///
/// It keeps the number of queens on every column and diagonal. So the attackers of a square are a sum of
/// three numbers, and neither that nor a move takes longer on a large board than on a small one.
#[derive(Clone, Debug)]
pub struct Conflicts {
    columns: Vec<u32>,
    /// The queens on each column, then on each rising diagonal, then on each falling one.
    lines: Vec<u32>,
    cost: u64,
}

impl Conflicts {
    /// A board of this size on which no queen is counted yet.
    pub(super) fn empty(size: usize) -> Self {
        Self { columns: vec![0; size], lines: vec![0; 5 * size], cost: 0 }
    }

    /// The column of each row's queen.
    #[inline]
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The pairs of queens that share a line, whatever stands between them. A solution costs 0.
    #[inline]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// How many queens of other rows share a line with this square.
    #[inline]
    pub fn attackers(&self, row: usize, col: usize) -> u64 {
        let itself = if self.columns[row] as usize == col { 3 } else { 0 };
        self.queens_in_line(row, col) - itself
    }

    /// What the cost would be if the queen of `row` stood in `col`.
    #[inline]
    pub fn cost_after(&self, row: usize, col: usize) -> u64 {
        self.cost - self.attackers(row, self.columns[row] as usize) + self.attackers(row, col)
    }

    /// Takes all queens off.
    pub(super) fn clear(&mut self) {
        self.lines.fill(0);
        self.cost = 0;
    }

    /// Puts a queen into a row that has none.
    #[inline]
    pub(super) fn place(&mut self, row: usize, col: usize) {
        self.cost += self.queens_in_line(row, col);
        self.columns[row] = col as u32;
        for line in self.lines_through(row, col) {
            self.lines[line] += 1;
        }
    }

    /// Takes the queen of `row` off.
    #[inline]
    pub(super) fn remove(&mut self, row: usize) {
        let col = self.columns[row] as usize;
        for line in self.lines_through(row, col) {
            self.lines[line] -= 1;
        }
        self.cost -= self.queens_in_line(row, col);
    }

    #[inline]
    fn queens_in_line(&self, row: usize, col: usize) -> u64 {
        let [column, rising, falling] = self.lines_through(row, col);
        u64::from(self.lines[column] + self.lines[rising] + self.lines[falling])
    }

    #[inline]
    fn lines_through(&self, row: usize, col: usize) -> [usize; 3] {
        let size = self.columns.len();
        [col, size + row + col, 4 * size + col - row]
    }
}
