# Lock and key. This passes the official example, and is wrong.
# Right-click and choose Check My Solution to see where.


def rotate(key):
    return [list(row) for row in zip(*key[::-1])]


def opens(key, lock, top, left):
    for row in range(len(lock)):
        for column in range(len(lock)):
            r, c = row - top, column - left
            bump = key[r][c] if 0 <= r < len(key) and 0 <= c < len(key) else 0
            if lock[row][column] + bump != 1:
                return False
    return True


def solution(key, lock):
    for _ in range(4):
        key = rotate(key)
        for top in range(len(lock)):
            for left in range(len(lock)):
                if opens(key, lock, top, left):
                    return True
    return False


print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))  # True
