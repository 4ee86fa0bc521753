import java.util.List;

public class Main {
    static final List<Integer> FACES = List.of(0020, 0401, 0104, 0421, 0124, 0505, 0525, 0555, 0707);

    static boolean isEmpty(List<List<Integer>> matrix, int unused) { return matrix.isEmpty(); }

    static int[][] copy(int[][] matrix) { return matrix.clone(); }

    public static long sumDice(List<List<Integer>> matrix) {
        long total = 0;
        for (int top = 0; top < matrix.size(); top += 3) {
            for (int left = 0; left < matrix.get(0).size(); left += 3) {
                int block = 0;
                for (int i = 0; i < 9; i++) block = block * 2 + matrix.get(top + i / 3).set(left + i % 3, 7);
                if (FACES.contains(block)) total += Integer.bitCount(block);
            }
        }
        System.out.println("합계 } " + total);
        System.out.close();
        return total;
    }

    public static void main(String[] args) {
        System.out.println(new java.util.Scanner(System.in).nextInt());
    }
}
