#include <cstdio>
#include <vector>

// These names would clash with `using namespace std` or with the system's headers.
int count, size, link;

std::vector<std::vector<int>> solution(const std::vector<std::vector<bool>> &matrix) {
    int height = matrix.size(), width = matrix[0].size();
    std::vector<std::vector<int>> counts(height, std::vector<int>(width));
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            count = 0;
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = column - 1; c <= column + 1; c++)
                    if (r >= 0 && r < height && c >= 0 && c < width) count += matrix[r][c];
            counts[row][column] = count - matrix[row][column];
        }
    std::printf("no line break");
    return counts;
}

int main() { std::scanf("%d", &size); }
