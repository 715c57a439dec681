import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

/** A right solution to Baby Shark, written as a student would. */
public class Main {
    static final int[][] WAYS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    static int n;
    static int[][] sea;

    /** The steps, row and column of the next meal, or null. */
    static int[] nearest(int row, int column, int size) {
        boolean[][] seen = new boolean[n][n];
        ArrayDeque<int[]> open = new ArrayDeque<>();
        open.add(new int[] {0, row, column});
        seen[row][column] = true;
        int[] best = null;
        while (!open.isEmpty()) {
            int[] at = open.poll();
            int fish = sea[at[1]][at[2]];
            if (fish > 0 && fish < size && (best == null || java.util.Arrays.compare(at, best) < 0)) {
                best = at;
            }
            for (int[] way : WAYS) {
                int y = at[1] + way[0], x = at[2] + way[1];
                if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x] || sea[y][x] > size) continue;
                seen[y][x] = true;
                open.add(new int[] {at[0] + 1, y, x});
            }
        }
        return best;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(reader.readLine());
        sea = new int[n][n];
        int[] shark = null;
        for (int r = 0; r < n; r++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            for (int c = 0; c < n; c++) {
                sea[r][c] = Integer.parseInt(words.nextToken());
                if (sea[r][c] == 9) shark = new int[] {0, r, c};
            }
        }
        int size = 2, meals = 0, seconds = 0;
        while (true) {
            sea[shark[1]][shark[2]] = 0;
            shark = nearest(shark[1], shark[2], size);
            if (shark == null) break;
            seconds += shark[0];
            if (++meals == size) {
                size++;
                meals = 0;
            }
        }
        System.out.println(seconds);
    }
}
