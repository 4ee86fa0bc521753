height, width = gets.split.map(&:to_i)

def solution(matrix)
  puts "#{matrix.size} rows"
  counts = matrix.each_with_index.map do |cells, row|
    cells.each_index.map do |column|
      [row - 1, row, row + 1].product([column - 1, column, column + 1]).count do |r, c|
        r >= 0 && c >= 0 && [r, c] != [row, column] && matrix.dig(r, c)
      end
    end
  end
  matrix.clear
  counts
end

p solution(Array.new(height) { Array.new(width, false) })
