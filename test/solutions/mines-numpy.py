import numpy as np


def solution(matrix):
    cells = np.array(matrix, dtype=int)
    padded = np.pad(cells, 1)
    height, width = cells.shape
    return sum(padded[r : r + height, c : c + width] for r in range(3) for c in range(3)) - cells
