package gridsolver.api.game2048;

import gridsolver.api.TextWidth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/** Draws boards side by side for a terminal, on as many lines as they need. */
public final class BoardPanels {
  static final int GAP_WIDTH = " -L-> ".length();

  private static final int LINE_WIDTH = 80;

  /**
   * One board.
   *
   * @param move the letter of the move into it from the panel before, or none
   * @param marked which rows and columns to put in brackets
   */
  public record Panel(
      String title, String move, List<long[]> rows, BiPredicate<Integer, Integer> marked) {}

  private BoardPanels() {}

  public static String draw(List<Panel> panels) {
    int digits =
        panels.stream()
            .flatMap(panel -> panel.rows.stream())
            .flatMapToLong(Arrays::stream)
            .mapToInt(tile -> Long.toString(tile).length())
            .max()
            .orElseThrow();
    List<List<String>> frames = panels.stream().map(panel -> frame(panel, digits)).toList();
    int width = frames.stream().flatMap(List::stream).mapToInt(TextWidth::of).max().orElseThrow();
    int perLine = Replay.perLine(panels.size(), LINE_WIDTH / (GAP_WIDTH + width));
    int height = frames.get(0).size();
    StringBuilder text = new StringBuilder();
    for (int first = 0; first < panels.size(); first += perLine) {
      int end = Math.min(first + perLine, panels.size());
      for (int row = panels.get(0).title.isEmpty() ? 1 : 0; row < height; row++) {
        StringBuilder line = new StringBuilder();
        for (int index = first; index < end; index++) {
          String move = panels.get(index).move;
          if (!move.isEmpty() && row == height / 2) {
            line.append(" -").append(move).append("-> ");
          } else if (index > 0 || end < panels.size()) {
            // The start is indented only to line up with boards on later lines.
            line.append(" ".repeat(GAP_WIDTH));
          }
          String part = frames.get(index).get(row);
          line.append(part).append(TextWidth.padding(part, width));
        }
        text.append(line.toString().stripTrailing()).append('\n');
      }
      text.append(end < panels.size() ? "\n" : "");
    }
    return text.toString();
  }

  private static List<String> frame(Panel panel, int digits) {
    int columns = panel.rows.get(0).length;
    String edge = "+" + "-".repeat(width(columns, digits) - 2) + "+";
    List<String> lines = new ArrayList<>(List.of(panel.title, edge));
    for (int row = 0; row < panel.rows.size(); row++) {
      StringBuilder line = new StringBuilder("| ");
      for (int column = 0; column < columns; column++) {
        long tile = panel.rows.get(row)[column];
        String value = tile == 0 ? "." : Long.toString(tile);
        boolean marked = panel.marked.test(row, column);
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

  static int width(int columns, int digits) {
    return columns * (digits + 1) + 3;
  }
}
