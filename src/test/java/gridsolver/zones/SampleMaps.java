package gridsolver.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Maps of any height and width, each of which stresses a different part of the solver. */
public final class SampleMaps {
  static final List<String> FAMILIES =
      List.of(
          "random",
          "row-snake",
          "column-snake",
          "pairs",
          "rings",
          "maze",
          "spiral",
          "staircases",
          "vertical-pairs",
          "squares",
          "oblongs",
          "exits",
          "comb",
          "streaks",
          "tangle");

  private static final List<Arrow> ARROWS = List.of(Arrow.UP, Arrow.DOWN, Arrow.LEFT, Arrow.RIGHT);

  public interface Rule {
    char arrowAt(int row, int column);
  }

  private SampleMaps() {}

  /** Sides may be odd, or too short for the pattern, which then has exits or loose ends. */
  public static List<String> make(String family, int height, int width, long seed) {
    return draw(height, width, rule(family, height, width, new Random(seed)));
  }

  static List<String> draw(int height, int width, Rule rule) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      rows.add(drawRow(row, width, rule));
    }
    return rows;
  }

  public static String drawRow(int row, int width, Rule rule) {
    StringBuilder letters = new StringBuilder(width);
    for (int column = 0; column < width; column++) {
      letters.append(rule.arrowAt(row, column));
    }
    return letters.toString();
  }

  public static Rule rule(String family, int height, int width, Random random) {
    return switch (family) {
      case "random" -> (row, column) -> anyArrow(random);
      case "row-snake" -> (row, column) -> snake(row, column, height, width);
      case "column-snake" -> (row, column) -> transposed(snake(column, row, width, height));
      case "pairs" -> (row, column) -> "RL".charAt(column % 2);
      case "vertical-pairs" -> (row, column) -> "DU".charAt(row % 2);
      case "squares" -> (row, column) -> "RDUL".charAt(row % 2 * 2 + column % 2);
      case "oblongs" -> (row, column) -> "RRDULL".charAt(row % 2 * 3 + column % 3);
      case "staircases" -> (row, column) -> "RU".charAt((row + column) % 2);
      case "exits" -> (row, column) -> height < width ? 'U' : 'L';
      case "comb" -> (row, column) -> column % 2 == 0 ? 'R' : column % 4 == 1 ? 'U' : 'D';
      case "rings" -> (row, column) -> ring(row, column, height, width);
      case "spiral" ->
          (row, column) ->
              row == column + 1 && ring(row, column, height, width) == 'U'
                  ? 'R'
                  : ring(row, column, height, width);
      case "maze" -> of(maze(height, width, random));
      case "streaks" -> of(streaks(height, width, random));
      case "tangle" -> of(tangle(height, width, random));
      default -> throw new IllegalArgumentException("No family is named " + family);
    };
  }

  /** Returns the map with {@code count} random cells given random arrows. */
  static List<String> withRandomChanges(List<String> rows, int count, Random random) {
    char[][] cells = rows.stream().map(String::toCharArray).toArray(char[][]::new);
    for (int done = 0; done < count; done++) {
      cells[random.nextInt(cells.length)][random.nextInt(cells[0].length)] = anyArrow(random);
    }
    return draw(cells.length, cells[0].length, of(cells));
  }

  static List<String> transposed(List<String> rows) {
    return draw(
        rows.get(0).length(),
        rows.size(),
        (row, column) -> transposed(rows.get(column).charAt(row)));
  }

  private static char transposed(char arrow) {
    return "LRUD".charAt("UDLR".indexOf(arrow));
  }

  static List<String> mirrored(List<String> rows) {
    int width = rows.get(0).length();
    return draw(
        rows.size(),
        width,
        (row, column) -> "UDRL".charAt("UDLR".indexOf(rows.get(row).charAt(width - 1 - column))));
  }

  private static Rule of(char[][] cells) {
    return (row, column) -> cells[row][column];
  }

  private static char anyArrow(Random random) {
    return "UDLR".charAt(random.nextInt(4));
  }

  /** To and fro along the rows, and back up the first column. */
  private static char snake(int row, int column, int height, int width) {
    if (column == 0 && row > 0) {
      return 'U';
    }
    if (row % 2 == 0) {
      return column < width - 1 ? 'R' : 'D';
    }
    return column > 1 || row == height - 1 ? 'L' : 'D';
  }

  private static char ring(int row, int column, int height, int width) {
    int depth = Math.min(Math.min(row, height - 1 - row), Math.min(column, width - 1 - column));
    if (column == depth && row > depth) {
      return 'U';
    }
    if (row == height - 1 - depth) {
      return 'L';
    }
    return column == width - 1 - depth ? 'D' : 'R';
  }

  /** Dug depth first, each cell pointing back: one zone, of long and winding paths. */
  private static char[][] maze(int height, int width, Random random) {
    char[][] cells = new char[height][width];
    cells[0][0] = 'R';
    int row = 0;
    int column = 0;
    List<Arrow> open = new ArrayList<>();
    while (true) {
      open.clear();
      for (Arrow arrow : ARROWS) {
        int fromRow = row - arrow.rowStep();
        int fromColumn = column - arrow.columnStep();
        boolean onMap = fromRow >= 0 && fromRow < height && fromColumn >= 0 && fromColumn < width;
        if (onMap && cells[fromRow][fromColumn] == 0) {
          open.add(arrow);
        }
      }
      if (!open.isEmpty()) {
        Arrow arrow = open.get(random.nextInt(open.size()));
        row -= arrow.rowStep();
        column -= arrow.columnStep();
        cells[row][column] = arrow.letter();
      } else if (row == 0 && column == 0) {
        return cells;
      } else {
        Arrow back = ARROWS.get("UDLR".indexOf(cells[row][column]));
        row += back.rowStep();
        column += back.columnStep();
      }
    }
  }

  /** Long straight strokes, drawn over one another. */
  private static char[][] streaks(int height, int width, Random random) {
    char[][] cells = maze(height, width, random);
    for (int stroke = 0; stroke < height * width / 16; stroke++) {
      Arrow arrow = ARROWS.get(random.nextInt(4));
      int row = random.nextInt(height);
      int column = random.nextInt(width);
      int length = random.nextInt(150);
      for (; length > 0 && row >= 0 && row < height && column >= 0 && column < width; length--) {
        cells[row][column] = arrow.letter();
        row += arrow.rowStep();
        column += arrow.columnStep();
      }
    }
    return cells;
  }

  /** The outlines of random trees of 2 x 2 blocks: winding loops of every length, and no tails. */
  private static char[][] tangle(int height, int width, Random random) {
    char[][] cells = new char[height + 2][width + 2];
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[row].length; column++) {
        cells[row][column] = "RDUL".charAt(row % 2 * 2 + column % 2);
      }
    }
    char[][] tree = maze((height + 1) / 2, (width + 1) / 2, random);
    for (int row = 0; row < height; row += 2) {
      for (int column = 0; column < width; column += 2) {
        char toward = tree[row / 2][column / 2];
        if (row + column > 0 && random.nextInt(100) > 0) {
          int top = toward == 'U' ? row - 2 : row;
          int left = toward == 'L' ? column - 2 : column;
          if (toward == 'U' || toward == 'D') {
            cells[top + 1][left + 1] = 'D';
            cells[top + 2][left] = 'U';
          } else {
            cells[top][left + 1] = 'R';
            cells[top + 1][left + 2] = 'L';
          }
        }
      }
    }
    return cells;
  }
}
