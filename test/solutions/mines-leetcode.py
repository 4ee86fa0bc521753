from __future__ import annotations
import sys

input = sys.stdin.readline
n = int(input())
board = [input().split() for _ in range(n)]


class Solution:
    def _pad(self, matrix):
        edge = [False] * (len(matrix[0]) + 2)
        for row in matrix:
            row.insert(0, False)
            row.append(False)
        return [edge] + matrix + [edge]

    def minesweeper(self, matrix: List[List[bool]]) -> Unimported:
        p = self._pad(matrix)
        print('{"value": 0}', end="")
        print("지뢰", file=sys.stderr)
        return tuple(
            tuple(sum(sum(row[c - 1 : c + 2]) for row in p[r - 1 : r + 2]) - p[r][c] for c in range(1, len(p[0]) - 1))
            for r in range(1, len(p) - 1)
        )


answer = Solution().minesweeper(board)
print(answer)
sys.stdout.close()
sys.exit()
