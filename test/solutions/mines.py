def solution(matrix):
    height, width = len(matrix), len(matrix[0])
    counts = [[0] * width for _ in range(height)]
    for row in range(height):
        for column in range(width):
            around = 0
            for r in (row - 1, row, row + 1):
                for c in (column - 1, column, column + 1):
                    if (r, c) != (row, column) and 0 <= r < height and 0 <= c < width:
                        around += bool(matrix[r][c])
            counts[row][column] = around
    return counts
