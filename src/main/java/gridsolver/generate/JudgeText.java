package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.zones.ArrowMap;

/** A case as the judge sends it: a header, then the rows, each line ending in a line feed. */
public final class JudgeText {
  private JudgeText() {}

  /** The judge has only square boards; any other gets both sides in its header, as a map does. */
  public static String of(Board board) {
    String columns = board.rows() == board.columns() ? "" : " " + board.columns();
    return board.rows() + columns + "\n" + board;
  }

  public static String of(ArrowMap map) {
    String header = map.rows() + " " + map.columns() + "\n";
    StringBuilder text = new StringBuilder(header.length() + map.rows() * (map.columns() + 1));
    text.append(header);
    for (int row = 0; row < map.rows(); row++) {
      text.append(map.row(row)).append('\n');
    }
    return text.toString();
  }
}
