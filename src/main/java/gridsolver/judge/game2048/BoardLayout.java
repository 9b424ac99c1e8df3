package gridsolver.judge.game2048;

import gridsolver.judge.diagnose.Cells;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the board lies in the text of one print statement. The array around it may be larger, be
 * indexed from 1, or have a border.
 *
 * @param oneLine whether the whole square array is printed as one row
 * @param widths the length of each row, down to the board's last; every print must have the same
 */
record BoardLayout(boolean oneLine, int top, int left, List<Integer> widths) {
  private static final Pattern ROW_END = Pattern.compile("[\\n\\[\\](){}]");

  /** A whole number, or a lone dot for an empty cell. */
  private static final Pattern CELL =
      Pattern.compile("(?<![\\w.])(?:(-?\\d{1,18})(?:\\.0*)?|\\.)(?![\\w.])");

  /** A label with a number in it, and a border. */
  private static final int MAX_ROWS_ABOVE = 2;

  /** The layout in which the text shows this board. */
  static Optional<BoardLayout> find(String text, Cells board) {
    for (boolean oneLine : List.of(false, true)) {
      List<long[]> rows = rows(text, oneLine);
      for (int top = 0; top <= MAX_ROWS_ABOVE && top + board.side() <= rows.size(); top++) {
        for (int left = 0; left <= 1; left++) {
          var layout = new BoardLayout(oneLine, top, left, widths(rows, top + board.side()));
          if (layout.read(text).equals(Optional.of(board))) {
            return Optional.of(layout);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Empty if the text has another shape. */
  Optional<Cells> read(String text) {
    List<long[]> rows = rows(text, oneLine);
    int right = left + widths.size() - top;
    if (!widths(rows, widths.size()).equals(widths)
        || widths.stream().skip(top).anyMatch(width -> width < right)) {
      return Optional.empty();
    }
    Stream<long[]> cells = rows.stream().limit(widths.size()).skip(top);
    return Optional.of(
        new Cells(cells.map(row -> Arrays.copyOfRange(row, left, right)).toArray(long[][]::new)));
  }

  static long[] numbers(String text) {
    return CELL.matcher(text)
        .results()
        .mapToLong(cell -> cell.group(1) == null ? 0 : Long.parseLong(cell.group(1)))
        .toArray();
  }

  private static List<long[]> rows(String text, boolean oneLine) {
    Stream<long[]> lines = ROW_END.splitAsStream(text).map(BoardLayout::numbers);
    List<long[]> rows = lines.filter(row -> row.length > 0).toList();
    if (!oneLine) {
      return rows;
    }
    long[] line = rows.stream().max(Comparator.comparingInt(row -> row.length)).orElse(new long[0]);
    int side = (int) Math.sqrt(line.length);
    return IntStream.range(0, side * side == line.length ? side : 0)
        .mapToObj(row -> Arrays.copyOfRange(line, row * side, (row + 1) * side))
        .toList();
  }

  private static List<Integer> widths(List<long[]> rows, int count) {
    return rows.stream().limit(count).map(row -> row.length).toList();
  }
}
