package gridsolver.api.boards;

import gridsolver.api.picture.Svg;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.ArrayList;
import java.util.List;

/** Draws a game of 2048 for a terminal: boards side by side, with the moves between them. */
public final class BoardText {
  private static final int LINE_WIDTH = 80;
  private static final int MOVE_WIDTH = " -L-> ".length();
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
    int width = Math.max(TITLE_WIDTH, boardWidth(start.columns(), total)) + MOVE_WIDTH + 2;
    return (moves + 1L) * (start.rows() + 5) * width <= Svg.MAX_BYTES;
  }

  public static String draw(Board start, List<Move> moves) {
    Replay replay = new Replay(start, moves);
    if (moves.isEmpty()) {
      return String.join("\n", frame(replay, 0)) + "\n";
    }
    int width = boardWidth(start.columns(), replay.largestTile());
    for (int step = 0; step < replay.steps(); step++) {
      width = Math.max(width, title(replay, step).length());
    }
    int perLine = replay.stepsPerLine(LINE_WIDTH / (MOVE_WIDTH + width));
    StringBuilder text = new StringBuilder();
    for (int first = 0; first < replay.steps(); first += perLine) {
      appendLine(text, replay, first, Math.min(first + perLine, replay.steps()), width);
    }
    String key = replay.makesLargestTile() ? "[ ] " : "";
    text.append(key).append(replay.outcome()).append('\n');
    return text.toString();
  }

  /** Appends the steps from {@code first} to just before {@code end}, side by side. */
  private static void appendLine(StringBuilder text, Replay replay, int first, int end, int width) {
    List<List<String>> panels = new ArrayList<>();
    for (int step = first; step < end; step++) {
      List<String> panel = frame(replay, step);
      panel.add(0, title(replay, step));
      panels.add(panel);
    }
    int height = panels.get(0).size();
    for (int row = 0; row < height; row++) {
      StringBuilder line = new StringBuilder();
      for (int step = first; step < end; step++) {
        String part = panels.get(step - first).get(row);
        if (step > 0 && row == height / 2) {
          line.append(" -").append(replay.moveInto(step).letter()).append("-> ");
        } else if (step > 0 || end < replay.steps()) {
          // The start is indented only to line up with boards on later lines.
          line.append(" ".repeat(MOVE_WIDTH));
        }
        line.append(part).append(" ".repeat(width - part.length()));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    text.append('\n');
  }

  private static String title(Replay replay, int step) {
    return step == 0 ? "Start" : step + ". " + replay.moveName(step);
  }

  private static List<String> frame(Replay replay, int step) {
    Board board = replay.board(step);
    int digits = digits(replay.largestTile());
    String edge = "+" + "-".repeat(boardWidth(board.columns(), replay.largestTile()) - 2) + "+";
    List<String> lines = new ArrayList<>();
    lines.add(edge);
    for (int row = 0; row < board.rows(); row++) {
      StringBuilder line = new StringBuilder("| ");
      for (int column = 0; column < board.columns(); column++) {
        long tile = board.tile(row, column);
        String value = tile == 0 ? "." : Long.toString(tile);
        boolean marked = replay.isLargestTileMadeAt(step, row, column);
        if (marked) {
          // Neighbours share the space between them, so two marks in a row become one.
          int before = line.length() - 1;
          line.setCharAt(before, line.charAt(before) == ']' ? ' ' : '[');
        }
        line.append(" ".repeat(digits - value.length())).append(value).append(marked ? ']' : ' ');
      }
      lines.add(line.append('|').toString());
    }
    lines.add(edge);
    return lines;
  }

  private static int boardWidth(int columns, long largestTile) {
    return columns * (digits(largestTile) + 1) + 3;
  }

  private static int digits(long value) {
    return Long.toString(value).length();
  }
}
