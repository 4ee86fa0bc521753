#include <string>
#include <vector>
#define int long long
using namespace std;
typedef vector<vector<int>> Grid;

Grid turn(Grid key) {
    Grid turned = key;
    for (int r = 0; r < key.size(); r++)
        for (int c = 0; c < key.size(); c++) turned[c][key.size() - 1 - r] = key[r][c];
    return turned;
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    for (int turns = 0; turns < 4; turns++, key = turn(key))
        for (int top = -m; top < n; top++)
            for (int left = -m; left < n; left++) {
                bool fits = true;
                for (int r = 0; r < n && fits; r++)
                    for (int c = 0; c < n && fits; c++) {
                        bool under = r >= top && c >= left && r - top < m && c - left < m;
                        fits = lock[r][c] + (under ? key[r - top][c - left] : 0) == 1;
                    }
                if (fits) return true;
            }
    return false;
}

signed main() { return 0; }
