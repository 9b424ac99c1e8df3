package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.Grids;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.game2048.SearchLog.NoTraceException;
import java.util.Arrays;
import java.util.List;

/**
 * What a program's run on a control board shows about how it searches and prints. Each claim of a
 * trace needs some of these facts.
 *
 * @param mixesLines whether a tile left both its row and its column, which takes several moves
 * @param restores whether moves along both axes were seen to start from the same board
 * @param rotates whether it prints its boards rotated or mirrored
 * @param printsEveryMove whether it prints the board after each first move that it makes
 * @param order its four moves in the order that it makes them; empty if that is not certain
 */
record Calibration(
    boolean mixesLines,
    boolean restores,
    boolean rotates,
    boolean printsEveryMove,
    List<Move> order) {
  private static final int MIN_SIDE = 6;

  /**
   * A board on which one move keeps the sum of each row or of each column, even if it slides or
   * merges wrongly: no tile is at an edge, and no line has unequal tiles. A second move changes
   * those sums. Every move merges, since some programs damage their saved board only then.
   *
   * @param side of the failing case, since a saved board may be too small only for large cases
   */
  static Board controlBoard(int side) {
    int size = Math.max(side, MIN_SIDE);
    long[][] tiles = new long[size][size];
    Arrays.fill(tiles[1], 1, 3, 32);
    Arrays.fill(tiles[2], 1, 3, 32);
    tiles[3][4] = 8;
    return Board.of(tiles);
  }

  static Calibration of(Board control, SearchLog log) throws NoTraceException {
    Cells start = new Cells(control.toArray());
    List<Cells> children = log.children();
    if (children.isEmpty()) {
      throw new NoTraceException("game2048.hint.no-next-level");
    }
    if (log.boards().size() == 1) {
      throw new NoTraceException("game2048.hint.same-boards");
    }
    List<Cells> moved = children.stream().filter(child -> !child.matches(start)).toList();
    long horizontal = countWithSums(moved, start.rowSums());
    long vertical = countWithSums(moved, start.columnSums());
    boolean mixesLines = horizontal + vertical < moved.size();
    // The program moves after it prints, or it prints an array that only later calls change.
    if (moved.isEmpty() || (mixesLines && children.get(0).matches(start))) {
      throw new NoTraceException("game2048.hint.not-yet-moved");
    }
    boolean restores = !mixesLines && horizontal > 0 && vertical > 0;
    boolean rotates = !mixesLines && !children.stream().allMatch(child -> isUpright(child, start));
    return new Calibration(
        mixesLines, restores, rotates, printsEveryMove(log), order(control, children));
  }

  private static boolean isUpright(Cells child, Cells start) {
    return child.rowSums().equals(start.rowSums()) || child.columnSums().equals(start.columnSums());
  }

  private static long countWithSums(List<Cells> boards, List<Long> sums) {
    return boards.stream()
        .filter(board -> board.orientations().map(Cells::rowSums).anyMatch(sums::equals))
        .count();
  }

  /**
   * All four moves are equally good on the control board. So prints are left out, or the search
   * ends early, if a level is skipped or some deeper board has more children than the first.
   */
  private static boolean printsEveryMove(SearchLog log) {
    int[] siblings = new int[log.nodes().size() + 1];
    int widest = 2;
    int previous = 0;
    for (SearchLog.Node node : log.nodes()) {
      if (node.level() > previous + 1) {
        return false;
      }
      previous = node.level();
      siblings[previous + 1] = 0;
      widest = Math.max(widest, ++siblings[previous]);
    }
    return log.children().size() >= Math.min(widest, Grids.MOVES.size());
  }

  private static List<Move> order(Board control, List<Cells> children) {
    List<Cells> legal =
        Grids.MOVES.stream().map(move -> new Cells(control.play(move).toArray())).toList();
    return children.size() == legal.size() && children.containsAll(legal)
        ? children.stream().map(child -> Grids.MOVES.get(legal.indexOf(child))).toList()
        : List.of();
  }
}
