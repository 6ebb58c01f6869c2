class Solution {
    private final Set<Integer> columns = new HashSet<>(), rising = new HashSet<>(), falling = new HashSet<>();

    public int totalNQueens(int n) {
        int row = columns.size(), total = row == n ? 1 : 0;
        for (int col = 0; col < n && row < n; col++) {
            if (columns.contains(col) || rising.contains(row + col) || falling.contains(row - col)) continue;
            // The step.
            columns.add(col);
            rising.add(row + col);
            falling.add(row - col);
            total += totalNQueens(n);
            columns.remove(col);
            rising.remove(row + col);
            falling.remove(row - col);
        }
        return total;
    }
}
