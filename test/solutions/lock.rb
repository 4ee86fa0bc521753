def solution(key, lock)
  offsets = (-key.size...lock.size).to_a
  cells = (0...lock.size).to_a.product((0...lock.size).to_a).sort_by { |r, c| lock[r][c] }
  4.times.any? do
    key = key.reverse.transpose
    offsets.product(offsets).any? do |top, left|
      cells.all? { |r, c| lock[r][c] + (r >= top && c >= left && key.dig(r - top, c - left) || 0) == 1 }
    end
  end
end

p solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]])
exit if __FILE__ == $0
