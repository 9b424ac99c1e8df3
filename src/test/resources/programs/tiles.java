import java.util.*;

class Main {
  static int n, best;

  static int[][] move(int[][] board, int direction) {
    int[][] next = new int[n][n];
    for (int i = 0; i < n; i++) {
      List<Integer> tiles = new ArrayList<>();
      for (int j = 0; j < n; j++) {
        int k = direction % 2 == 0 ? j : n - 1 - j;
        int tile = direction < 2 ? board[k][i] : board[i][k];
        if (tile != 0) tiles.add(tile);
      }
      for (int j = 0; j < tiles.size(); j++) {
        if (j + 1 < tiles.size() && tiles.get(j).equals(tiles.get(j + 1))) {
          tiles.set(j, tiles.remove(j + 1) * 2);
        }
        int k = direction % 2 == 0 ? j : n - 1 - j;
        next[direction < 2 ? k : i][direction < 2 ? i : k] = tiles.get(j);
        best = Math.max(best, tiles.get(j));
      }
    }
    return next;
  }

  static void search(int[][] board, int depth) {
    for (int direction = 0; depth < 5 && direction < 4; direction++) {
      search(move(board, direction), depth + 1);
    }
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int[][] board = new int[n][n];
    for (int[] row : board) for (int c = 0; c < n; c++) row[c] = in.nextInt();
    search(board, 0);
    System.out.println(best);
  }
}
