// A bare method, with no class around it.
int[][] solution(boolean[][] matrix) {
    int[][] counts = new int[matrix.length][matrix[0].length];
    for (int row = 0; row < matrix.length; row++)
        for (int column = 0; column < matrix[0].length; column++)
            for (int r = Math.max(0, row - 1); r <= Math.min(matrix.length - 1, row + 1); r++)
                for (int c = Math.max(0, column - 1); c <= Math.min(matrix[0].length - 1, column + 1); c++)
                    if (matrix[r][c] && (r != row || c != column)) counts[row][column]++;
    return Arrays.copyOf(counts, counts.length);
}
