def rotate(key):
    return [list(row) for row in zip(*key[::-1])]


def fits(key, lock, top, left):
    m, n = len(key), len(lock)
    for r in range(n):
        for c in range(n):
            under = 0 <= r - top < m and 0 <= c - left < m
            bump = key[r - top][c - left] if under else 0
            if lock[r][c] + bump != 1:
                return False
    return True


def solution(key, lock):
    offsets = range(-len(key), len(lock))
    for turn in range(4):
        if any(fits(key, lock, top, left) for top in offsets for left in offsets):
            return True
        key = rotate(key)
    return False


if __name__ == "__main__":
    raise SystemExit("only as a script")
