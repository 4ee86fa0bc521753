class Solution
  FACES = Set.new(%w[000010000 100000001 001000100 100010001 001010100 101000101 101010101 101101101 111000111])

  def sum_dice(matrix)
    blocks(matrix).select { |block| FACES.include?(block) }.sum { |block| block.count('1') }
  end

  private

  def blocks(matrix)
    matrix.each_slice(3).flat_map { |band| band.transpose.each_slice(3).map { |block| block.transpose.join } }
  end
end
