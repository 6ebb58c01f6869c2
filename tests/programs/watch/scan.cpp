class Solution {
    vector<int> queens;

    bool isSafe(int row, int col) {
        for (int above = 0; above < row; above++) {
            if (queens[above] == col || abs(queens[above] - col) == row - above) return false;
        }
        return true;
    }

public:
    int totalNQueens(int n) {
        int row = queens.size(), total = row == n;
        for (int col = 0; col < n && row < n; col++) {
            if (!isSafe(row, col)) continue;
            // The step.
            queens.push_back(col);
            total += totalNQueens(n);
            queens.pop_back();
        }
        return total;
    }
};
