# Run "Matrix Lens: Check My Solution", and press Enter.
# It takes brute as the reference, and the call at the end as the example.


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


def brute(grid):
    islands = []
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == 1:
                near = [cells for cells in islands if (r - 1, c) in cells or (r, c - 1) in cells]
                islands = [cells for cells in islands if cells not in near] + [sum(near, [(r, c)])]
    return len(islands)


print(count_islands([
    [1, 1, 0, 0, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
    [0, 1, 0, 0, 0],
]))
