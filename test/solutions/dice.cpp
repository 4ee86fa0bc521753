template <class T> void show(T value) { cout << value << endl; }

class Solution {
    set<int> faces = {0020, 0401, 0104, 0421, 0124, 0505, 0525, 0555, 0707};
    int blockAt(const vector<vector<int>> &matrix, int top, int left) {
        int block = 0;
        for (int i = 0; i < 9; i++) block = block * 2 + matrix[top + i / 3][left + i % 3];
        return block;
    }
    int height(vector<vector<int>> &matrix) { return matrix.size(); }

public:
    int sumDice(vector<vector<int>> &matrix) {
        int total = 0;
        for (int top = 0; top < height(matrix); top += 3)
            for (int left = 0; left < matrix[0].size(); left += 3)
                if (int block = blockAt(matrix, top, left); faces.count(block)) total += bitset<9>(block).count();
        show(total);
        matrix.clear();
        return total;
    }
};
