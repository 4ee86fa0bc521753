FACES = {
    "000010000", "100000001", "001000100", "100010001", "001010100",
    "101000101", "101010101", "101101101", "111000111",
}


def solution(matrix):
    height, width = len(matrix), len(matrix[0])
    total = 0
    for top in range(0, height, 3):
        for left in range(0, width, 3):
            block = "".join(str(matrix[top + r][left + c]) for r in range(3) for c in range(3))
            if block in FACES:
                total += block.count("1")
    return total


print(solution([[0, 0, 1], [0, 0, 0], [1, 0, 0]]))
