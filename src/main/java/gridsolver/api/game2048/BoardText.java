package gridsolver.api.game2048;

import gridsolver.api.Svg;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws a game of 2048 for a terminal: boards side by side, with the moves between them. */
public final class BoardText {
  private static final int TITLE_WIDTH = "1000. Right".length();

  private BoardText() {}

  /** Whether any game of this many moves from this board is drawn in at most 4 MB. */
  public static boolean fits(Board start, int moves) {
    long total = 0;
    for (long[] row : start.toArray()) {
      for (long tile : row) {
        total += tile;
      }
    }
    // No tile can pass the total. A line feed counts double, as it does in a JSON string.
    int width =
        Math.max(TITLE_WIDTH, BoardPanels.width(start.columns(), Long.toString(total).length()))
            + BoardPanels.GAP_WIDTH
            + 2;
    return (moves + 1L) * (start.rows() + 5) * width <= Svg.MAX_BYTES;
  }

  public static String draw(Board start, List<Move> moves) {
    Replay replay = new Replay(start, moves);
    if (moves.isEmpty()) {
      return panels(start, moves, step -> "");
    }
    String key = replay.makesLargestTile() ? "[ ] " : "";
    return panels(start, moves, step -> step == 0 ? "Start" : step + ". " + replay.moveName(step))
        + "\n"
        + key
        + replay.outcome()
        + "\n";
  }

  /** The boards alone, each under the title of its step. The start is step 0. */
  public static String panels(Board start, List<Move> moves, IntFunction<String> title) {
    Replay replay = new Replay(start, moves);
    return BoardPanels.draw(
        IntStream.range(0, replay.steps())
            .mapToObj(
                step ->
                    new BoardPanels.Panel(
                        title.apply(step),
                        step == 0 ? "" : String.valueOf(replay.moveInto(step).letter()),
                        List.of(replay.board(step).toArray()),
                        (row, column) -> replay.isLargestTileMadeAt(step, row, column)))
            .toList());
  }
}
