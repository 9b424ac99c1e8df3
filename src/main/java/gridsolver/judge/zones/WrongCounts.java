package gridsolver.judge.zones;

import java.util.stream.IntStream;

/** Well-known wrong ways to count zones. Each takes {@link Maps#targets}. */
public final class WrongCounts {
  private WrongCounts() {}

  public static long walks(int[] targets, boolean closedOnly) {
    boolean[] visited = new boolean[targets.length];
    long walks = 0;
    for (int start = 0; start < targets.length; start++) {
      if (!visited[start]) {
        int cell = start;
        for (; !visited[cell]; cell = targets[cell]) {
          visited[cell] = true;
        }
        walks += !closedOnly || cell == start ? 1 : 0;
      }
    }
    return walks;
  }

  public static long facingPairs(int[] targets) {
    return IntStream.range(0, targets.length)
        .filter(cell -> cell < targets[cell] && targets[targets[cell]] == cell)
        .count();
  }
}
