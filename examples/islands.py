# Right-click, choose Check My Solution, and press Enter.
"""
Count the islands of grid: the groups of 1s that are joined side to side.

Example 1:
Input: grid = [[1,1,0,0],[1,0,0,0],[0,0,1,0],[0,0,0,0]]
Output: 2

Constraints:
1 <= grid.length, grid[i].length <= 30
grid[i][j] is 0 or 1
"""


def count_islands(grid):
    rows, columns = len(grid), len(grid[0])

    def sink(r, c):
        if r >= rows or c >= columns or grid[r][c] == 0:
            return 0
        grid[r][c] = 0
        for y, x in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
            sink(y, x)
        return 1

    return sum(sink(r, c) for r in range(rows) for c in range(columns))
