package kakao.blind;

import java.util.*;

public class Solution {
    private int turns = 0;

    public boolean solution(int[][] key, int[][] lock) {
        for (; turns < 4; turns++, key = rotate(key))
            for (int top = -key.length; top < lock.length; top++)
                for (int left = -key.length; left < lock.length; left++)
                    if (fits(key, lock, top, left)) return true;
        return false;
    }

    private boolean fits(int[][] key, int[][] lock, int top, int left) {
        for (int r = 0; r < lock.length; r++)
            for (int c = 0; c < lock.length; c++) {
                boolean under = r >= top && c >= left && r - top < key.length && c - left < key.length;
                if (lock[r][c] + (under ? key[r - top][c - left] : 0) != 1) return false;
            }
        return true;
    }

    private int[][] rotate(int[][] key) {
        int[][] turned = new int[key.length][key.length];
        for (int r = 0; r < key.length; r++)
            for (int c = 0; c < key.length; c++) turned[c][key.length - 1 - r] = key[r][c];
        return turned;
    }
}
